/* Where the player can walk. A search asks this of every successor, so it is most of its time. */
#include "sokoban.h"

/* It queues a cell without a branch. */
sokoban_cell sokoban_walk(const sokoban_rules *rules, sokoban_cell from, sokoban_marks *marks)
{
    const sokoban_square *squares = rules->squares;
    sokoban_cell queue[SOKOBAN_MOST_FLOOR + 1];
    sokoban_cell first = from;
    queue[0] = from;
    marks->at[from] = SOKOBAN_WALKED;
    for (size_t done = 0, count = 1; done < count; done++) {
        sokoban_cell cell = queue[done];
        if (cell < first) first = cell;
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
            sokoban_cell next = squares[cell].next[way];
            uint8_t mark = marks->at[next];
            queue[count] = next;
            count += mark == SOKOBAN_FREE;
            marks->at[next] = (uint8_t)(mark + (mark == SOKOBAN_FREE));
        }
    }
    return first;
}

/* Where walking is free, only the player's region matters, and its first cell stands for it. */
void sokoban_canonical(ferry_context *context, void *state)
{
    const sokoban_rules *rules = context->data;
    sokoban_cell *cells = state;
    sokoban_marks marks;
    sokoban_mark_boxes(rules, cells, &marks);
    cells[0] = sokoban_walk(rules, cells[0], &marks);
}

/* ---- The same for a small grid, at a bit for each place ---- */

static void flip(uint64_t *bits, size_t place)
{
    bits[place / 64] ^= UINT64_C(1) << place % 64;
}

static size_t first_place(const uint64_t *bits)
{
    size_t place = 0;
    for (; !*bits; bits++) place += 64;
    uint64_t lowest = *bits & (0 - *bits);
    for (uint32_t half = 32; half > 0; half /= 2) place += lowest >> (place % 64 + half) ? half : 0;
    return place;
}

/* Spreads the region a step every way at once, until it stops growing. Walls end each row, so
 * nothing wraps around. */
static void canonical_by_bits(ferry_context *context, void *state)
{
    const sokoban_rules *rules = context->data;
    sokoban_cell *cells = state;
    uint64_t open[SOKOBAN_SMALL_WORDS];
    uint64_t region[SOKOBAN_SMALL_WORDS + 1] = {0};
    memcpy(open, rules->floor_bits, sizeof open);
    for (uint32_t i = 1; i <= rules->boxes; i++) flip(open, sokoban_place(rules, cells[i]));
    flip(region, sokoban_place(rules, cells[0]));

    uint32_t width = rules->width;
    size_t words = sokoban_place(rules, rules->floor - 1) / 64 + 1;
    for (uint64_t grown = 1; grown;) {
        grown = 0;
        uint64_t before = 0;
        for (size_t i = 0; i < words; i++) {
            uint64_t now = region[i];
            uint64_t after = region[i + 1];
            uint64_t wider = now | now >> 1 | after << 63 | before >> 63 | now << width |
                             before >> (64 - width) | now >> width | after << (64 - width);
            wider &= open[i];
            wider |= open[i] & ~(open[i] + wider); /* the carry runs on to the right */
            grown |= wider ^ now;
            region[i] = wider;
            before = now;
        }
    }
    cells[0] = rules->cells[first_place(region)];
}

void sokoban_use_bits_if_small(sokoban_rules *rules, ferry_model *model)
{
    if (rules->width >= 64 || rules->width * rules->height > 64 * SOKOBAN_SMALL_WORDS) return;
    for (uint32_t cell = 0; cell < rules->floor; cell++)
        flip(rules->floor_bits, sokoban_place(rules, cell));
    model->canonical = canonical_by_bits;
}
