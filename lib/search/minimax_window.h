/* The null-window test: alpha-beta search that asks only whether a move scores at least a target.
 *
 * The answer is a bound on the far side of the target or on it: from below if the move gets there,
 * from above if not. Plies in scores count from the root, the state in which the move is made. */
#ifndef FERRY_SEARCH_MINIMAX_WINDOW_H
#define FERRY_SEARCH_MINIMAX_WINDOW_H

#include "core/meter.h"
#include "core/rules.h"
#include "search/transposition.h"

enum { WINDOW_UNLIMITED = INT32_MAX }; /* as a depth */

/* A state whose moves are being tried. Scores are those of its player to move. */
typedef struct window_frame {
    moves children; /* canonical and in order, each with its hash as its weight */
    uint64_t hash;
    uint64_t nodes_before;
    score target;
    bound best;
    uint32_t depth; /* plies left to look, the next move included */
    uint32_t tried;
    uint32_t favourite; /* the child to try first */
    ferry_turn mover;
} window_frame;

typedef struct window_search {
    rules *game;
    double payoff_limit;
    transposition_table table;
    /* A frame for each ply, which keeps its buffer. The first holds only the move under test. */
    LIST(window_frame) frames;
    uint32_t height; /* the frames in use; 0 once the test has its answer */
    uint64_t nodes;
} window_search;

/* The least and the greatest that a score can be. */
typedef struct score_range {
    score worst, best;
} score_range;

void window_init(window_search *search, rules *game, uint64_t table_bytes);
/* Accepts a zeroed search. */
void window_free(window_search *search);

/* What is known without search of a root on a player's turn, and its moves worth trying, the most
 * promising first and in its own orientation. */
bool window_open_root(window_search *search, const void *root, score_range *known, moves *choices);

/* Sets up the test of a move by `mover` that leads to `next`. The depth counts that move. */
bool window_start(window_search *search, ferry_turn mover, const void *next, score target,
                  uint32_t depth);
/* Works until the test has its answer, or the meter grants no more. */
bool window_step(window_search *search, meter *gauge);

static inline bool window_is_done(const window_search *search)
{
    return search->height == 0;
}

static inline bound window_answer(const window_search *search)
{
    return search->frames.items[0].best;
}

#endif
