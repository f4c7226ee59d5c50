/* A Sokoban state as XSB rows, both ways, and as a picture. */
#include "sokoban.h"

#include "xsb.h"

static char letter_at(const sokoban_rules *rules, const sokoban_marks *marks, sokoban_cell player,
                      size_t place)
{
    sokoban_cell cell = rules->cells[place];
    char scenery = rules->scenery[place];
    if (cell == player) return scenery == '.' ? '+' : '@';
    if (cell != rules->floor && marks->at[cell] == SOKOBAN_BLOCKED)
        return scenery == '.' ? '*' : '$';
    return scenery;
}

static void write_rows(const sokoban_rules *rules, const void *state, char between, ferry_text *out)
{
    const sokoban_cell *cells = state;
    sokoban_marks marks;
    sokoban_mark_boxes(rules, cells, &marks);
    for (size_t row = 0; row < rules->height; row++) {
        if (row) ferry_text_add_char(out, between);
        size_t first = row * rules->width;
        size_t end = first + rules->width;
        while (end > first && letter_at(rules, &marks, cells[0], end - 1) == ' ') end--;
        if (end == first) ferry_text_add_char(out, '-'); /* an empty row would be passed over */
        for (size_t place = first; place < end; place++)
            ferry_text_add_char(out, letter_at(rules, &marks, cells[0], place));
    }
}

void sokoban_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    write_rows(context->data, state, '|', out);
}

void sokoban_format_level(ferry_context *context, const void *state, ferry_text *out)
{
    write_rows(context->data, state, '\n', out);
    ferry_text_add(out, "\n\n");
}

/* Where the pieces go, as the rows are read. */
typedef struct placing {
    sokoban_cell *state;
    uint32_t players, boxes;
} placing;

static bool place_letter(ferry_context *context, placing *placed, size_t place, char letter)
{
    const sokoban_rules *rules = context->data;
    uint32_t row = (uint32_t)(place / rules->width) + 1;
    uint32_t column = (uint32_t)(place % rules->width) + 1;
    if (sokoban_scenery(letter) != rules->scenery[place])
        return models_fail(context,
                           "its walls and goals differ from the level's at row %u, column %u", row,
                           column);
    bool is_player = sokoban_is_player(letter);
    if (!is_player && !sokoban_is_box(letter)) return true;
    sokoban_cell cell = rules->cells[place];
    if (cell == rules->floor || (is_player && rules->squares[cell].is_sealed))
        return models_fail(context, "row %u, column %u is outside the level's floor", row, column);
    if (is_player) {
        placed->players++;
        placed->state[0] = cell;
    } else if (++placed->boxes <= rules->boxes) {
        placed->state[placed->boxes] = cell;
    }
    return true;
}

void sokoban_parse_state(ferry_context *context, const char *text, void *state)
{
    const sokoban_rules *rules = context->data;
    xsb_grid grid;
    if (!xsb_read_rows(context, text, &grid)) return;
    if (grid.width != rules->width || grid.height != rules->height) {
        models_fail(context, "it is %u wide and %u high, but the level is %u by %u", grid.width,
                    grid.height, rules->width, rules->height);
        return;
    }
    placing placed = {.state = state};
    for (size_t place = 0; place < (size_t)rules->width * rules->height; place++)
        if (!place_letter(context, &placed, place, grid.cells[place])) return;
    if (placed.players != 1)
        models_fail(context, "it has %u players, and needs one", placed.players);
    else if (placed.boxes != rules->boxes)
        models_fail(context, "its boxes number %u, and the level's %u", placed.boxes, rules->boxes);
}

static ferry_piece piece_for(char letter)
{
    switch (letter) {
    case '#': return (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_GREY};
    case '$': return (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_ORANGE};
    case '*': return (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_GREEN};
    case '.': return (ferry_piece){.shape = FERRY_SHAPE_MARK, .colour = FERRY_GREEN};
    case '+': return (ferry_piece){.shape = FERRY_SHAPE_DISC, .colour = FERRY_PURPLE};
    default: return (ferry_piece){.shape = FERRY_SHAPE_DISC, .colour = FERRY_BLUE};
    }
}

void sokoban_draw(ferry_context *context, const void *state, ferry_board *out)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *cells = state;
    sokoban_marks marks;
    sokoban_mark_boxes(rules, cells, &marks);
    out->columns = rules->width;
    out->rows = rules->height;
    out->flags = FERRY_BOARD_FINE;
    out->legend = "The round piece pushes boxes onto the dots. A box on a dot is green.";
    for (uint32_t place = 0; place < rules->width * rules->height; place++) {
        char letter = letter_at(rules, &marks, cells[0], place);
        if (letter == ' ') continue;
        ferry_piece piece = piece_for(letter);
        piece.column = place % rules->width;
        piece.row = place / rules->width;
        piece.text[0] = letter;
        ferry_board_add(out, &piece);
    }
}
