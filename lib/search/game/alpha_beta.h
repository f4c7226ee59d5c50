/* One null-window test: alpha-beta search that asks only whether a move scores at least a target.
 *
 * The answer is a lower bound on the score if the move reaches the target, and an upper bound if
 * not. Plies in scores count from the root, the state in which the move is made.
 * A node is one state taken up for search, along with the cutoff tests on all its children. */
#ifndef FERRY_SEARCH_GAME_ALPHA_BETA_H
#define FERRY_SEARCH_GAME_ALPHA_BETA_H

#include "base/budget.h"
#include "model/context.h"
#include "search/game/transposition.h"

enum { UNLIMITED_DEPTH = INT32_MAX }; /* as a depth */

typedef struct null_window_test {
    const void *next; /* the state that the move leads to */
    ferry_turn mover;
    score target;
    uint32_t depth; /* it counts that move */
} null_window_test;

/* A state whose moves are being tried. Scores are those of its player to move. */
typedef struct alpha_beta_frame {
    moves children; /* canonical and in order; those answered without search are left out */
    uint64_t hash;
    uint64_t nodes_before;
    score target;
    score_bound best;
    uint32_t depth; /* plies left to look, the next move included */
    uint32_t tried;
    uint32_t hash_move; /* the place, among the candidates, of the child to try first */
    uint32_t killer;    /* the place of the last move that reached its target at this ply, plus 1 */
    bool uses_killers;
    ferry_turn mover;
} alpha_beta_frame;

typedef struct alpha_beta {
    model_context *ctx;
    transposition_table table;
    null_window_test test;
    bool has_started; /* on that test */
    /* A frame for each ply, which keeps its buffer. The first holds only the move under test. */
    LIST(alpha_beta_frame) frames;
    uint32_t height; /* the frames in use */
    uint64_t nodes;
} alpha_beta;

/* Allocates nothing yet. The table takes that fraction of the memory cap, or of 2 GiB without one.
 */
void alpha_beta_init(alpha_beta *search, model_context *ctx, uint32_t memory_divisor);
/* Accepts a zeroed search. */
void alpha_beta_free(alpha_beta *search);

/* Replaces the test. Its state must stay in place until it is done. */
void alpha_beta_pose(alpha_beta *search, null_window_test test);
/* Works until the test is done, or for `nodes`, at least 1, which it charges to the budget. */
bool alpha_beta_run(alpha_beta *search, uint64_t nodes, step_budget *budget);

static inline bool alpha_beta_is_done(const alpha_beta *search)
{
    return search->has_started && search->height == 0;
}

static inline score_bound alpha_beta_answer(const alpha_beta *search)
{
    assert(alpha_beta_is_done(search));
    return search->frames.items[0].best;
}

/* After a test that failed: the place of the reply that refuted the move, plus 1; 0 if unknown. */
static inline uint32_t alpha_beta_refutation(const alpha_beta *search)
{
    return search->frames.count > 1 ? search->frames.items[1].killer : 0;
}

/* How far a move's place among the candidates is from a killer's; the furthest if there is none. */
static inline uint32_t killer_distance(uint32_t killer, size_t place)
{
    return killer ? (uint32_t)llabs((long long)killer - 1 - (long long)place) : UINT32_MAX;
}

#endif
