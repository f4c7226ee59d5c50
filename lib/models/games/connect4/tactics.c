/* Bounds, move ordering and static evaluation for Connect Four. A player's threats are the free
 * cells that would complete a line of theirs, whether or not a disc can land there yet. "Following"
 * is the follow-up strategy of Allis (1988). */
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

/* The cells to play on after which the other player, whose threats are `dangers`, cannot win at
 * once. */
static inline uint64_t safe_cells(uint64_t playable, uint64_t dangers)
{
    uint64_t forced = playable & dangers;
    if (forced & (forced - 1)) return 0;
    return (forced ? forced : playable) & ~(dangers >> STEP_UP);
}

/* ---- Following ----
 *
 * The player who has just moved can *follow* the other, the leader: answer each disc with the one
 * on top of it, or, where a column has an odd number of cells free, with the first of another such
 * column. That keeps every second row from the top for the follower, if the count of free cells is
 * even. If it is odd, a threat on one of the other rows makes up for that: its column is then
 * followed up to the threat, and the odd number of cells above never come into play. */

/* The cells that following can keep; 0 if the player who has just moved cannot follow. */
static inline uint64_t rows_to_keep(const connect4_rules *rules, uint64_t dangers, uint32_t left)
{
    if (left % 2 == 0) return rules->follower_rows;
    uint64_t off_rows = dangers & ~rules->follower_rows;
    uint64_t first = off_rows & (0 - off_rows);
    return first ? rules->follower_rows ^ (first | connect4_under(first)) : 0;
}

/* In each column, the cells up to the lowest of `ends`, or all where there is none. */
static inline uint64_t cells_up_to(uint64_t ends)
{
    ends |= IN_EVERY_COLUMN(0x80);
    return ends ^ (ends - IN_EVERY_COLUMN(1));
}

/* The lines of `leader` that are not completed just after one of `follower` right under them. */
static inline uint64_t lines_in_time(uint64_t leader, uint64_t follower, uint32_t step)
{
    return connect4_lines_along(leader, step) & ~(connect4_lines_along(follower, step) << STEP_UP);
}

/* Lowers the mover's best result to what being followed allows. */
static inline void bound_by_following(connect4_board board, uint64_t free_cells, uint64_t dangers,
                                      uint64_t rows, ferry_bounds *known)
{
    uint64_t in_play = free_cells & cells_up_to(dangers & rows);
    uint64_t kept = in_play & rows & ~board.tops;
    uint64_t leader = board.mine | (in_play ^ kept);
    uint64_t follower = board.theirs | kept;
    if (lines_in_time(leader, follower, STEP_ACROSS) |
        lines_in_time(leader, follower, STEP_RISING) |
        lines_in_time(leader, follower, STEP_FALLING) | connect4_lines_along(leader, STEP_UP))
        return;
    /* Each kept threat is two cells that end the game, so only one such pair is ever filled. */
    uint32_t ends = connect4_count(dangers & kept);
    known->best_payoff = connect4_has_line(follower) ? -1 : 0;
    known->best_plies = connect4_count(in_play) - (ends ? 2 * (ends - 1) : 0);
}

/* ---- Bounds and candidates ---- */

/* The same bounds for a state that many plies earlier, from which the players took turns. */
static inline ferry_bounds bounds_before(ferry_bounds later, uint32_t plies)
{
    uint32_t worst_plies = later.worst_plies + plies;
    uint32_t best_plies = later.best_plies + plies;
    if (plies % 2)
        return (ferry_bounds){-later.best_payoff, -later.worst_payoff, best_plies, worst_plies};
    return (ferry_bounds){later.worst_payoff, later.best_payoff, worst_plies, best_plies};
}

/* The bounds of a position in which neither player wins with their next disc. */
static inline ferry_bounds quiet_bounds(const connect4_rules *rules, connect4_board board,
                                        uint64_t dangers)
{
    uint64_t free_cells = free_cells_of(rules, board);
    uint32_t left = connect4_count(free_cells);
    ferry_bounds known = {left < 4 ? 0 : -1, left < 3 ? 0 : 1, 4, 3};
    uint64_t rows = rows_to_keep(rules, dangers, left);
    if (rows) bound_by_following(board, free_cells, dangers, rows, &known);
    return known;
}

/* For a mover who cannot win at once. While only one move is safe, it is played. */
static inline ferry_bounds bounds_past_forced_moves(const connect4_rules *rules,
                                                    connect4_board board)
{
    uint64_t free_cells = free_cells_of(rules, board);
    for (uint32_t plies = 0; free_cells; plies++) {
        uint64_t dangers = threats_of(board.theirs, free_cells);
        uint64_t safe = safe_cells(board.tops & free_cells, dangers);
        if (!safe) return bounds_before((ferry_bounds){-1, -1, 2, 2}, plies);
        if (safe & (safe - 1)) return bounds_before(quiet_bounds(rules, board, dangers), plies);
        board = (connect4_board){board.theirs, board.mine | safe, board.tops + safe};
        free_cells ^= safe;
    }
    return (ferry_bounds){0, 0, 0, 0};
}

void connect4_bounds(ferry_context *context, const void *state, ferry_bounds *bounds)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    bool wins = threats_of(board.mine, free_cells_of(rules, board)) & board.tops;
    *bounds = wins ? (ferry_bounds){1, 1, 1, 1} : bounds_past_forced_moves(rules, board);
}

/* Most threats first, and best if one must be answered at once. But a disc right under a threat
 * that was there before only gives that away, and comes last. */
static inline int64_t priority_of(connect4_board board, uint64_t free_cells, uint64_t threats,
                                  uint64_t cell)
{
    uint64_t after = threats_of(board.mine | cell, free_cells ^ cell);
    uint32_t worth = 2 * connect4_count(after) + ((after & (board.tops + cell)) != 0);
    return threats & cell << STEP_UP ? 0 : 1 + worth;
}

/* A win if there is one, or else the safe moves. */
void connect4_candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    uint64_t free_cells = free_cells_of(rules, board);
    uint64_t playable = board.tops & free_cells;
    uint64_t threats = threats_of(board.mine, free_cells);
    uint64_t chosen = threats & playable;
    if (!chosen) chosen = safe_cells(playable, threats_of(board.theirs, free_cells));
    if (!chosen) chosen = playable;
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
        ferry_emit(out, columns[i] + 1, priority_of(board, free_cells, threats, cell), &next,
                   sizeof next);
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
    uint64_t xs = connect4_first_moves(board) ? board.mine : board.theirs;
    uint64_t os = xs ^ board.mine ^ board.theirs;
    int32_t lead = strength_of(xs, free_cells, IN_EVERY_COLUMN(0x55)) -
                   strength_of(os, free_cells, IN_EVERY_COLUMN(0xAA));
    return (double)lead / ((lead < 0 ? -lead : lead) + HALF_A_WIN);
}
