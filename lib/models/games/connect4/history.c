/* Whether a game of Connect Four can come to a board.
 *
 * The hard part is to find an order in which the players took turns. That is a search, made from
 * the bottom and from the top, since a fault near one end is slow to find from the other. Its work
 * is capped, and a board that neither search settles is accepted. */
#include "connect4.h"

enum { MOST_STEPS = 20000, MEMORY_BITS = 11 };

/* `piles` has a byte a column: its discs from the lowest bit on, 1 for the first player, and then a
 * marker bit. */
typedef struct order_search {
    uint32_t steps;
    uint64_t dead_ends[1 << MEMORY_BITS];
} order_search;

/* Whether the piles can be emptied by taking the first disc of one, for each player in turn. It
 * recurses once for each disc. NOLINTNEXTLINE(misc-no-recursion) */
static bool can_empty(order_search *search, uint64_t piles, bool is_first)
{
    if (piles == IN_EVERY_COLUMN(1) || ++search->steps > MOST_STEPS) return true;
    uint64_t *dead_end = &search->dead_ends[piles * 0x9E3779B97F4A7C15U >> (64 - MEMORY_BITS)];
    if (*dead_end == piles) return false;
    for (uint32_t shift = 0; shift < 64; shift += STEP_ACROSS) {
        uint64_t pile = piles >> shift & 0xFF;
        if (pile == 1 || (pile & 1) != is_first) continue;
        if (can_empty(search, piles ^ (pile ^ pile >> 1) << shift, !is_first)) return true;
    }
    *dead_end = piles;
    return false;
}

static bool has_order_from(uint64_t firsts, uint64_t discs, bool from_top)
{
    uint64_t piles = 0;
    for (uint32_t column = 0; column < CONNECT4_MOST_COLUMNS; column++) {
        uint32_t height = connect4_count(discs & connect4_column(column));
        piles |= connect4_cell(column, height);
        for (uint32_t row = 0; row < height; row++)
            if (firsts & connect4_cell(column, row))
                piles |= connect4_cell(column, from_top ? height - 1 - row : row);
    }
    order_search search = {0};
    return can_empty(&search, piles, !from_top || connect4_count(discs) % 2);
}

static bool has_order(uint64_t firsts, uint64_t discs)
{
    return has_order_from(firsts, discs, false) && has_order_from(firsts, discs, true);
}

/* The discs that can have been played last: on top, and part of every line of their owner. */
static uint64_t last_discs(uint64_t owned, uint64_t discs)
{
    uint64_t last = 0;
    for (uint64_t rest = owned & ~(discs >> STEP_UP); rest; rest &= rest - 1) {
        uint64_t disc = rest & (0 - rest);
        if (!connect4_has_line(owned ^ disc)) last |= disc;
    }
    return last;
}

bool connect4_check_history(ferry_context *context, uint64_t firsts, uint64_t seconds)
{
    const char *letters = ((const connect4_rules *)context->data)->letters;
    const uint64_t discs = firsts | seconds;
    const uint32_t counts[] = {connect4_count(firsts), connect4_count(seconds)};
    if (!discs) return true;
    if (!marks_check_turns(context, letters, counts,
                           (bool[]){connect4_has_line(firsts), connect4_has_line(seconds)}))
        return false;
    uint64_t owned = counts[0] > counts[1] ? firsts : seconds;
    uint64_t last = last_discs(owned, discs);
    if (!last && connect4_has_line(owned))
        return models_fail(context, "play has gone on after four in a row");
    for (; last; last &= last - 1)
        if (has_order(firsts, discs ^ (last & (0 - last)))) return true;
    return models_fail(
        context, "the players cannot have taken turns, %c first, to stack the discs like this",
        letters[0]);
}
