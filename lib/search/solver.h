/* The search contract: what every solver is to the session that runs it.
 *
 * A solver is an object with explicit stacks. It is given a root, and then stepped under a budget
 * until it says that it has finished. At every return, `found` holds the best that it knows. What
 * it finds may depend on the nodes that it was granted in all, but not on how they were sliced. */
#ifndef FERRY_SEARCH_SOLVER_H
#define FERRY_SEARCH_SOLVER_H

#include "base/budget.h"
#include "search/result.h"

#include <ferry/session.h>

enum { LONGEST_DRAWN_LINE = 100 }; /* best play in a draw may go on for ever */

/* The first member of every solver's own struct, which starts zeroed apart from this. */
typedef struct solver {
    model_context *ctx;
    const ferry_session_options *options;
    /* The question. The root has legal moves, and stays in place until the next one. */
    const void *root;
    uint32_t ask;
    search_result *found; /* cleared before each `begin` */
    bool finished;
    bool is_urgent; /* it is at brief work that comes first, and gets further turns until done */
    int64_t least_cost; /* puzzles: no solution is cheaper */
    /* The best that any solver, or an earlier question, knows. It changes only between turns. */
    const search_result *incumbent;
    /* Puzzles, while there is no plan: the root's move towards the most promising state seen. */
    bool has_guess;
    ferry_move guess;
} solver;

typedef struct solver_type {
    const char *name;
    size_t size;
    /* Takes up the question, keeping whatever earlier work still holds. After this or `step`
     * fails, only `close` is called. */
    bool (*begin)(solver *self);
    /* Works until it has finished, or the budget grants no more. */
    bool (*step)(solver *self, step_budget *budget);
    void (*close)(solver *self);
} solver_type;

/* Ends a puzzle's search with the proof that no goal can be reached. */
static inline void solver_finish_dead(solver *self)
{
    self->found->result = outcome_of_deadlock(false);
    self->finished = true;
}

#endif
