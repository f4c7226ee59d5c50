/* The notation of the Towers of Hanoi, in which pegs are letters, and its picture. */
#include "hanoi.h"

static uint32_t peg_of(const hanoi_rules *rules, const void *state, uint32_t disc)
{
    return (uint32_t)(hanoi_load(rules, state) >> disc * rules->bits) & ((1U << rules->bits) - 1);
}

static char peg_letter(uint32_t peg)
{
    return (char)('A' + peg);
}

static bool scan_peg(const hanoi_rules *rules, const char **cursor, uint32_t *peg)
{
    for (*peg = 0; *peg < rules->pegs; ++*peg)
        if (scan_take(cursor, peg_letter(*peg))) return true;
    return false;
}

void hanoi_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const hanoi_rules *rules = context->data;
    for (uint32_t disc = 0; disc < rules->discs; disc++)
        ferry_text_add_char(out, peg_letter(peg_of(rules, state, disc)));
}

/* A list of discs for each peg, from either end, with 1 for the smallest: [[3,2],[1],[]]. */
static uint32_t read_stacks(ferry_context *context, const char *text, uint64_t *word)
{
    const hanoi_rules *rules = context->data;
    const grid_form form = {.cells = rules->discs < 10 ? GRID_OF_LETTERS : GRID_OF_WORDS,
                            .ragged = true};
    grid_text list;
    if (!models_read_grid(context, text, form, &list)) return 0;
    if (list.rows != rules->pegs)
        return models_fail(context,
                           "numbers could be discs or pegs; give a list of discs for each of the "
                           "%u pegs, as in [[3,2],[1],[]], or a peg's letter for each disc",
                           rules->pegs);
    uint64_t placed = 0;
    uint32_t count = 0;
    for (const grid_cell *cell = list.cells; cell < list.cells + list.count; cell++) {
        int32_t disc = 0;
        if (grid_cell_is_blank(cell)) continue;
        if (!grid_cell_number(cell, &disc) || disc < 1)
            return models_refuse_cell(context, cell, "a disc's number, from 1");
        if (disc > (int32_t)rules->discs)
            return models_fail(context, "it has disc %d, but the puzzle has discs=%u", disc,
                               rules->discs);
        if (placed >> disc & 1) return models_fail(context, "disc %d comes twice", disc);
        placed |= UINT64_C(1) << disc;
        *word |= (uint64_t)cell->row << (uint32_t)(disc - 1) * rules->bits;
        count++;
    }
    return count;
}

static uint32_t read_letters(ferry_context *context, const char *text, uint64_t *word)
{
    const hanoi_rules *rules = context->data;
    grid_text list;
    if (!models_read_grid(context, text, (grid_form){.ragged = true}, &list)) return 0;
    for (uint32_t disc = 0; disc < list.count; disc++) {
        const char *cursor = list.cells[disc].text;
        uint32_t peg = 0;
        if (!scan_peg(rules, &cursor, &peg))
            return models_fail(context, "expected a peg from A to %c, but found \"%s\"",
                               peg_letter(rules->pegs - 1), cursor);
        if (disc < rules->discs) *word |= (uint64_t)peg << disc * rules->bits;
    }
    return list.count;
}

void hanoi_parse_state(ferry_context *context, const char *text, void *state)
{
    const hanoi_rules *rules = context->data;
    uint64_t word = 0;
    uint32_t count =
        (strpbrk(text, "0123456789") ? read_stacks : read_letters)(context, text, &word);
    if (count != rules->discs)
        models_fail(context, "it places %u disc%s, but the puzzle has discs=%u", count,
                    models_plural(count), rules->discs);
    hanoi_store(rules, state, word);
}

void hanoi_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context, (void)state;
    ferry_text_add_char(out, peg_letter(move / HANOI_MOST_PEGS % HANOI_MOST_PEGS));
    ferry_text_add_char(out, '-');
    ferry_text_add_char(out, peg_letter(move % HANOI_MOST_PEGS));
}

/* Also reads AC, A>C and A->C. */
int32_t hanoi_parse_move(ferry_context *context, const void *state, const char *text,
                         ferry_move *move)
{
    (void)state;
    uint32_t from;
    uint32_t to;
    if (!scan_peg(context->data, &text, &from)) return 0;
    scan_take(&text, '-');
    scan_take(&text, '>');
    if (!scan_peg(context->data, &text, &to) || scan_peek(&text)) return 0;
    *move = hanoi_move(from, to);
    return 1;
}

/* Each disc reaches one cell further to each side than the last, and a cell parts two towers. */
void hanoi_draw(ferry_context *context, const void *state, ferry_board *out)
{
    static const ferry_colour colours[] = {FERRY_YELLOW, FERRY_RED,    FERRY_BLUE, FERRY_GREEN,
                                           FERRY_PURPLE, FERRY_ORANGE, FERRY_SKY};
    const hanoi_rules *rules = context->data;
    uint32_t pitch = 2 * rules->discs + 2;
    out->columns = rules->pegs * pitch - 1;
    out->rows = rules->discs + 1;
    out->flags = FERRY_BOARD_FINE;
    out->legend = "Pegs are lettered from the left: A-C moves the top disc of A to C.";

    for (uint32_t peg = 0; peg < rules->pegs; peg++)
        ferry_board_add(out, &(ferry_piece){peg * pitch + rules->discs, 0, 1, out->rows,
                                            FERRY_SHAPE_BLOCK, FERRY_GREY, "|"});
    uint32_t heights[HANOI_MOST_PEGS] = {0};
    for (uint32_t reach = rules->discs; reach > 0; reach--) {
        uint32_t peg = peg_of(rules, state, reach - 1);
        ferry_piece disc = {.column = peg * pitch + rules->discs - reach,
                            .row = rules->discs - heights[peg]++,
                            .width = 2 * reach + 1,
                            .shape = FERRY_SHAPE_BLOCK,
                            .colour = colours[(reach - 1) % (sizeof colours / sizeof colours[0])],
                            .text = "="};
        ferry_board_add(out, &disc);
    }
}

/* With three pegs the states form a Sierpinski triangle. The largest disc picks a corner's third of
 * it, within which the other two pegs change corners, and so on down. */
void hanoi_locate(ferry_context *context, const void *state, double *x, double *y)
{
    static const double corner_x[] = {0, -0.5, 0.5};
    static const double corner_y[] = {0, 0.8660254037844386, 0.8660254037844386};
    const hanoi_rules *rules = context->data;
    uint32_t corners[] = {0, 1, 2};
    *x = *y = 0;
    for (uint32_t disc = rules->discs; disc-- > 0;) {
        uint32_t peg = peg_of(rules, state, disc);
        *x = 2 * *x + corner_x[corners[peg]];
        *y = 2 * *y + corner_y[corners[peg]];
        uint32_t swapped = corners[(peg + 1) % 3];
        corners[(peg + 1) % 3] = corners[(peg + 2) % 3];
        corners[(peg + 2) % 3] = swapped;
    }
}
