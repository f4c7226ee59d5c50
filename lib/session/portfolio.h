/* Which solvers work on a model: the one that was named, or for "auto" those that suit what the
 * model declares. */
#ifndef FERRY_SESSION_PORTFOLIO_H
#define FERRY_SESSION_PORTFOLIO_H

#include "search/solver.h"

enum { PORTFOLIO_MAX_ENTRIES = 7 };

enum {
    /* Its work serves every later question, so once it has run out it is not started again. */
    ENTRY_PERSISTENT = 1 << 0,
    /* It pays off only over several questions, and sits out a lone one. */
    ENTRY_MULTI_QUERY = 1 << 1,
    /* It knows only some states, and those without search. So its turn lasts until it is done, and
     * it cannot stand in for solvers that ran out of memory. */
    ENTRY_PARTIAL = 1 << 2,
    /* It needs little memory but more time, and sits out until another search runs out. */
    ENTRY_RESERVE = 1 << 3,
    /* It keeps its whole share while its plan is too far above the bound for a proof to be near. */
    ENTRY_IMPROVING = 1 << 4,
    ENTRY_POLICY = 1 << 5 /* picks a move without searching, and puts no figure on it */
};

typedef struct portfolio_entry {
    const solver_type *type;
    uint32_t share;           /* of the nodes */
    uint32_t share_with_plan; /* once it has found a solution; 0 for the same */
    uint32_t traits;
    uint64_t max_nodes; /* it gives up if it has never finished after this many; 0 is no limit */
} portfolio_entry;

/* In the order in which they take turns, and in which they give way when memory is short. */
typedef struct portfolio {
    portfolio_entry entries[PORTFOLIO_MAX_ENTRIES];
    size_t count;
} portfolio;

/* `name` may be NULL, for "auto". */
ferry_code portfolio_choose(portfolio *solvers, const char *name, const model_context *ctx,
                            ferry_error *error);
bool portfolio_has(const portfolio *solvers, const solver_type *type);
/* Puts the session's table before the rest. */
void portfolio_prepend_table(portfolio *solvers);

#endif
