/* What Connect Four tells minimax without search. A player's *threats* are the free cells that
 * would complete a line of theirs, whether or not a disc can land there yet. */
#include "connect4.h"

static inline uint64_t completions_along(uint64_t discs, uint32_t step)
{
    uint64_t after_two = discs << step & discs << 2 * step;
    uint64_t before_two = discs >> step & discs >> 2 * step;
    return (after_two & (discs << 3 * step | discs >> step)) |
           (before_two & (discs >> 3 * step | discs << step));
}

static inline uint64_t threats_of(uint64_t discs, uint64_t free_cells)
{
    uint64_t stacked = discs << STEP_UP & discs << 2 * STEP_UP & discs << 3 * STEP_UP;
    return (stacked | completions_along(discs, STEP_ACROSS) |
            completions_along(discs, STEP_RISING) | completions_along(discs, STEP_FALLING)) &
           free_cells;
}

static inline uint64_t free_cells_of(const connect4_rules *rules, connect4_board board)
{
    return rules->cells ^ board.mine ^ board.theirs;
}

/* The cells to play on after which the other player cannot win at once. */
static inline uint64_t safe_cells(connect4_board board, uint64_t free_cells)
{
    uint64_t dangers = threats_of(board.theirs, free_cells);
    uint64_t playable = board.tops & free_cells;
    uint64_t forced = playable & dangers;
    if (forced & (forced - 1)) return 0;
    return (forced ? forced : playable) & ~(dangers >> STEP_UP);
}

/* The lines of `leader` that are not completed just after one of `follower` right under them. */
static inline uint64_t lines_in_time(uint64_t leader, uint64_t follower, uint32_t step)
{
    return connect4_lines_along(leader, step) & ~(connect4_lines_along(follower, step) << STEP_UP);
}

/* Whoever is due the last cell can *follow*: answer each disc with the one on top of it, or, where
 * a column has an odd number of cells free, with the first of another such column. That keeps every
 * second row from the top for the follower. Gives the payoff that it is sure to earn. */
static inline int payoff_of_following(const connect4_rules *rules, uint64_t leader,
                                      uint64_t follower, uint64_t tops)
{
    uint64_t free_cells = rules->cells ^ leader ^ follower;
    uint64_t kept = free_cells & rules->follower_rows & ~tops;
    leader |= free_cells ^ kept;
    follower |= kept;
    if (lines_in_time(leader, follower, STEP_ACROSS) |
        lines_in_time(leader, follower, STEP_RISING) |
        lines_in_time(leader, follower, STEP_FALLING) | connect4_lines_along(leader, STEP_UP))
        return -1;
    return connect4_has_line(follower);
}

/* The bounds of a position in which neither player wins with their next disc. */
static inline ferry_bounds quiet_bounds(const connect4_rules *rules, connect4_board board,
                                        uint32_t left)
{
    ferry_bounds known = {left < 4 ? 0 : -1, left < 3 ? 0 : 1, 4, 3};
    if (left % 2) {
        int sure = payoff_of_following(rules, board.theirs, board.mine, board.tops);
        if (sure >= 0) return (ferry_bounds){sure, known.best_payoff, left, known.best_plies};
    } else {
        int sure = payoff_of_following(rules, board.mine, board.theirs, board.tops);
        if (sure >= 0) return (ferry_bounds){known.worst_payoff, -sure, known.worst_plies, left};
    }
    return known;
}

void connect4_bounds(ferry_context *context, const void *state, ferry_bounds *bounds)
{
    connect4_board board = connect4_load(state);
    uint64_t free_cells = free_cells_of(context->data, board);
    if (threats_of(board.mine, free_cells) & board.tops) {
        *bounds = (ferry_bounds){1, 1, 1, 1};
    } else if (!safe_cells(board, free_cells)) {
        *bounds = (ferry_bounds){-1, -1, 2, 2};
    } else {
        *bounds = quiet_bounds(context->data, board, connect4_count(free_cells));
    }
}

/* A win if there is one, or else the safe moves: first those that leave the most threats. */
void connect4_candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    uint64_t free_cells = free_cells_of(rules, board);
    uint64_t chosen = threats_of(board.mine, free_cells) & board.tops;
    if (!chosen) chosen = safe_cells(board, free_cells);
    if (!chosen) chosen = board.tops & free_cells;
    /* Listing the columns first saves a branch on each that cannot be predicted. */
    uint32_t columns[CONNECT4_MOST_COLUMNS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < rules->width; i++) {
        columns[count] = rules->centre_first[i];
        count += (chosen & connect4_column(columns[count])) != 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint64_t cell = chosen & connect4_column(columns[i]);
        uint64_t next = connect4_after(board, cell);
        uint32_t threats = connect4_count(threats_of(board.mine | cell, free_cells ^ cell));
        ferry_emit(out, columns[i] + 1, threats, &next, sizeof next);
    }
}

/* ---- The guess ---- */

enum { DISC_WORTH = 1, THREAT_WORTH = 4, TIMELY_THREAT_WORTH = 8, HALF_A_WIN = 40 };

/* Each disc counts once for every line through it that can still be completed. */
static uint32_t prospects_along(uint64_t discs, uint64_t usable, uint32_t step)
{
    uint64_t starts = connect4_lines_along(usable, step);
    uint32_t count = 0;
    for (uint32_t i = 0; i < 4; i++) count += connect4_count(starts & discs >> i * step);
    return count;
}

static int32_t strength_of(uint64_t discs, uint64_t free_cells, uint64_t timely_rows)
{
    uint64_t usable = discs | free_cells;
    uint64_t threats = threats_of(discs, free_cells);
    uint32_t prospects = prospects_along(discs, usable, STEP_ACROSS) +
                         prospects_along(discs, usable, STEP_RISING) +
                         prospects_along(discs, usable, STEP_FALLING);
    return (int32_t)(DISC_WORTH * prospects + THREAT_WORTH * connect4_count(threats) +
                     TIMELY_THREAT_WORTH * connect4_count(threats & timely_rows));
}

/* As the board fills up, the odd rows tend to fall to X and the even ones to O. */
double connect4_evaluate(ferry_context *context, const void *state)
{
    connect4_board board = connect4_load(state);
    uint64_t free_cells = free_cells_of(context->data, board);
    uint64_t xs = connect4_x_moves(board) ? board.mine : board.theirs;
    uint64_t os = xs ^ board.mine ^ board.theirs;
    int32_t lead = strength_of(xs, free_cells, IN_EVERY_COLUMN(0x55)) -
                   strength_of(os, free_cells, IN_EVERY_COLUMN(0xAA));
    return (double)lead / ((lead < 0 ? -lead : lead) + HALF_A_WIN);
}
