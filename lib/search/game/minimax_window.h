/* The null-window test: alpha-beta search that asks only whether a move scores at least a target.
 *
 * The answer is a bound on the far side of the target or on it: from below if the move gets there,
 * from above if not. Plies in scores count from the root, the state in which the move is made.
 * A node is one state taken up for search, along with a first look at all its children. */
#ifndef FERRY_SEARCH_GAME_MINIMAX_WINDOW_H
#define FERRY_SEARCH_GAME_MINIMAX_WINDOW_H

#include "model/context.h"
#include "search/game/transposition.h"

enum { WINDOW_UNLIMITED = INT32_MAX }; /* as a depth */

typedef struct window_test {
    const void *next; /* the state that the move leads to */
    ferry_turn mover;
    score target;
    uint32_t depth; /* it counts that move */
} window_test;

/* The hashes of states that some thread is deep inside. They only steer the order of moves. */
enum { WINDOW_MARKS = 1024 };
typedef struct window_marks {
    _Atomic uint64_t hashes[WINDOW_MARKS];
} window_marks;

/* A state whose moves are being tried. Scores are those of its player to move. */
typedef struct window_frame {
    moves children; /* canonical and in order; those that a first look answered are left out */
    uint64_t hash;
    uint64_t nodes_before;
    score target;
    bound best;
    uint32_t depth; /* plies left to look, the next move included */
    uint32_t tried;
    uint32_t hash_move; /* the place, among the candidates, of the child to try first */
    ferry_turn mover;
} window_frame;

/* One thread's search. Zeroed apart from `ctx` and `table`, it is idle. */
typedef struct window_search {
    model_context *ctx;
    transposition_table *table;
    window_marks *marks; /* NULL while it works alone */
    tt_tally tally;
    /* A frame for each ply, which keeps its buffer. The first holds only the move under test. */
    LIST(window_frame) frames;
    uint32_t height; /* the frames in use; 0 once the test has its answer */
    uint32_t marked; /* the frames below this one have their marks set */
    uint64_t nodes;
} window_search;

/* Accepts a zeroed search. */
void window_free(window_search *search);

/* Drops the test at hand, if there is one. */
void window_abandon(window_search *search);
/* Takes up a test, at the cost of one node. */
bool window_start(window_search *search, const window_test *test);
/* Works until the test has its answer, or `nodes` has come to `last_node`. */
bool window_run(window_search *search, uint64_t last_node);
/* Leaves any state that another thread has answered by now, and marks those that it stays in. */
void window_sync(window_search *search, window_marks *marks);

static inline bool window_is_done(const window_search *search)
{
    return search->height == 0;
}

static inline bound window_answer(const window_search *search)
{
    return search->frames.items[0].best;
}

#endif
