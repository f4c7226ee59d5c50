/* The notation of Klotski, and its picture. Like pieces are interchangeable, so letters cannot stay
 * with them; a move names a piece by its first cell in reading order instead. */
#include "klotski.h"

static const char LETTERS[KLOTSKI_MOST_PIECES + 1] = "ABCDEFGHIJKLMNPQRSTUVWYZ";

static bool same_pieces(const klotski_rules *a, const klotski_rules *b)
{
    if (a->ground.width != b->ground.width || a->ground.height != b->ground.height ||
        a->floor != b->floor || a->count != b->count)
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (a->slots[i].shape != b->slots[i].shape) return false;
    return true;
}

void klotski_parse_state(ferry_context *context, const char *text, void *state)
{
    const klotski_rules *rules = context->data;
    klotski_rules typed = {.target = rules->target, .has_goal = rules->has_goal};
    if (!klotski_read(context, text, &typed)) return;
    if (same_pieces(&typed, rules))
        memcpy(state, typed.start, typed.count);
    else
        models_fail(context,
                    "its size, pieces or walls are not those that the model was opened with");
}

/* Pieces after the first are lettered in reading order. */
void klotski_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const klotski_rules *rules = context->data;
    const uint8_t *corners = state;
    char letters[KLOTSKI_MOST_PIECES] = {klotski_target(rules)};
    const char *unused = LETTERS;
    for (uint32_t cell = 0; cell < rules->ground.width * rules->ground.height; cell++) {
        uint32_t i = 0;
        while (i < rules->count && !(rules->slots[i].shape << corners[i] & blocks_bit(cell))) i++;
        if (i < rules->count && !letters[i]) {
            unused += *unused == letters[0];
            letters[i] = *unused++;
        }
        if (cell > 0 && cell % rules->ground.width == 0) ferry_text_add_char(out, '/');
        ferry_text_add_char(out, (char)(i < rules->count ? letters[i] : rules->ground.cells[cell]));
    }
}

/* Leaves the cell's name in the piece's text. */
static void name_cell(const klotski_rules *rules, uint32_t cell, ferry_piece *piece)
{
    uint32_t width = rules->ground.width;
    models_label(piece, "%c%u", (char)('a' + cell % width), cell / width + 1);
}

bool klotski_scan_cell(const klotski_rules *rules, const char **cursor, uint32_t *cell)
{
    uint32_t column = (uint32_t)(scan_peek(cursor) - 'A');
    uint32_t row = 0;
    if (column >= rules->ground.width) return false;
    ++*cursor;
    if (!scan_number(cursor, &row) || row < 1 || row > rules->ground.height) return false;
    *cell = (row - 1) * rules->ground.width + column;
    return true;
}

void klotski_format_move(ferry_context *context, const void *state, ferry_move move,
                         ferry_text *out)
{
    (void)state;
    ferry_piece name;
    name_cell(context->data, move / KLOTSKI_FROM_UNIT, &name);
    ferry_text_add(out, name.text);
    ferry_text_add_char(out, '-');
    name_cell(context->data, move % KLOTSKI_FROM_UNIT, &name);
    ferry_text_add(out, name.text);
}

int32_t klotski_parse_move(ferry_context *context, const void *state, const char *text,
                           ferry_move *move)
{
    (void)state;
    uint32_t from = 0;
    uint32_t to = 0;
    if (!klotski_scan_cell(context->data, &text, &from)) return false;
    if (scan_take(&text, '-')) scan_take(&text, '>');
    if (!klotski_scan_cell(context->data, &text, &to) || scan_peek(&text)) return false;
    *move = from * KLOTSKI_FROM_UNIT + to;
    return true;
}

/* As few rectangles as a greedy cover takes: one, for a rectangular piece. */
static void draw_piece(const klotski_rules *rules, uint64_t cells, ferry_piece piece,
                       ferry_board *out)
{
    uint32_t width = rules->ground.width;
    name_cell(rules, blocks_first(cells), &piece);
    while (cells) {
        uint32_t first = blocks_first(cells);
        piece.column = first % width;
        piece.row = first / width;
        piece.width = piece.height = 0;
        while (piece.column + piece.width < width && cells >> (first + piece.width) & 1)
            piece.width++;
        uint64_t strip = (blocks_bit(piece.width) - 1) << first;
        for (; piece.row + piece.height < rules->ground.height && (cells & strip) == strip;
             strip <<= width) {
            cells &= ~strip;
            piece.height++;
        }
        ferry_board_add(out, &piece);
    }
}

/* Each shape has a colour, and each piece shows the name that a move knows it by. */
void klotski_draw(ferry_context *context, const void *state, ferry_board *out)
{
    static const ferry_colour paints[] = {FERRY_YELLOW, FERRY_GREEN, FERRY_BLUE, FERRY_PURPLE,
                                          FERRY_SKY};
    const klotski_rules *rules = context->data;
    const uint8_t *corners = state;
    ferry_piece piece = {.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_RED};
    blocks_draw_walls(&rules->ground, out);
    out->legend = "The red piece must reach the goal. Each piece is named by its first cell, with "
                  "a1 at the top left.";
    for (uint32_t i = 0, shapes = 0; i < rules->count; i++) {
        if (i > 0 && i == rules->slots[i].first_alike)
            piece.colour = paints[shapes++ % (sizeof paints / sizeof paints[0])];
        draw_piece(rules, rules->slots[i].shape << corners[i], piece, out);
    }
}
