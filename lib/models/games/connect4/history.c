/* Whether a game of Connect Four can come to a board.
 *
 * The hard part is to find an order in which the players took turns. That is a search, made from
 * the bottom and from the top, since a fault near one end is slow to find from the other. Its work
 * is capped, and a board that neither search settles is given the benefit of the doubt. */
#include "connect4.h"

enum { MOST_STEPS = 20000, MEMORY_BITS = 11 };

/* *Piles* are a byte a column: its discs from the lowest bit on, 1 for X, and then a marker. */
typedef struct dealing {
    uint32_t steps;
    uint64_t dead_ends[1 << MEMORY_BITS];
} dealing;

/* Whether the piles can be emptied by taking the first disc of one, for each player in turn. It
 * recurses once for each disc. NOLINTNEXTLINE(misc-no-recursion) */
static bool can_deal(dealing *deal, uint64_t piles, bool is_x)
{
    if (piles == IN_EVERY_COLUMN(1) || ++deal->steps > MOST_STEPS) return true;
    uint64_t *dead_end = &deal->dead_ends[piles * 0x9E3779B97F4A7C15U >> (64 - MEMORY_BITS)];
    if (*dead_end == piles) return false;
    for (uint32_t shift = 0; shift < 64; shift += STEP_ACROSS) {
        uint64_t pile = piles >> shift & 0xFF;
        if (pile == 1 || (pile & 1) != is_x) continue;
        if (can_deal(deal, piles ^ (pile ^ pile >> 1) << shift, !is_x)) return true;
    }
    *dead_end = piles;
    return false;
}

static bool can_deal_from(uint64_t xs, uint64_t discs, bool from_top)
{
    uint64_t piles = 0;
    for (uint32_t column = 0; column < CONNECT4_MOST_COLUMNS; column++) {
        uint32_t height = connect4_count(discs & connect4_column(column));
        piles |= connect4_cell(column, height);
        for (uint32_t row = 0; row < height; row++)
            if (xs & connect4_cell(column, row))
                piles |= connect4_cell(column, from_top ? height - 1 - row : row);
    }
    dealing deal = {0};
    return can_deal(&deal, piles, !from_top || connect4_count(discs) % 2);
}

static bool has_order(uint64_t xs, uint64_t discs)
{
    return can_deal_from(xs, discs, false) && can_deal_from(xs, discs, true);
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

const char *connect4_why_impossible(uint64_t xs, uint64_t os)
{
    uint64_t discs = xs | os;
    if (!discs) return NULL;
    uint32_t x_count = connect4_count(xs);
    uint32_t o_count = connect4_count(os);
    bool x_was_last = x_count > o_count;
    if (o_count > x_count) return "O has more discs than X, but X moves first";
    if (x_count > o_count + 1)
        return "X has moved twice running: it may have only one disc more than O";
    if (connect4_has_line(xs) && connect4_has_line(os)) return "both players have four in a row";
    if (connect4_has_line(x_was_last ? os : xs))
        return x_was_last ? "X has moved after O won" : "O has moved after X won";
    uint64_t owned = x_was_last ? xs : os;
    uint64_t last = last_discs(owned, discs);
    if (!last && connect4_has_line(owned)) return "play has gone on after four in a row";
    for (; last; last &= last - 1)
        if (has_order(xs, discs ^ (last & (0 - last)))) return NULL;
    return "the players cannot have taken turns, X first, to stack the discs like this";
}
