/* Which solvers work on a model: the one that was named, or for "auto" those that suit what the
 * model declares. */
#ifndef FERRY_SESSION_PORTFOLIO_H
#define FERRY_SESSION_PORTFOLIO_H

#include "search/solver.h"

enum { PORTFOLIO_MAX_ENTRIES = 8 };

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
    ENTRY_POLICY = 1 << 5, /* picks a move without searching, and puts no figure on it */
    /* It seeks plans, not proofs, and takes up any solver's plan. When memory runs short it
     * goes into reserve, so that it costs no proof. */
    ENTRY_SATISFICING = 1 << 6
};

typedef struct portfolio_entry {
    const solver_type *type;
    uint32_t share;           /* of the nodes */
    uint32_t share_with_plan; /* once it has found a solution; 0 for the same */
    uint32_t traits;
    uint64_t max_nodes;   /* it gives up if it has never finished after this many; 0 is no limit */
    uint64_t joins_after; /* it is in reserve until a question has taken so many nodes */
    /* After `early_nodes` of its own on a question, unless that is 0, it has at most this share. */
    uint64_t early_nodes;
    uint32_t late_share;
} portfolio_entry;

/* In the order in which they take turns, and in which they give way when memory is short. */
typedef struct portfolio {
    portfolio_entry entries[PORTFOLIO_MAX_ENTRIES];
    size_t count;
} portfolio;

/* `name` may be NULL, for "auto". */
ferry_code portfolio_choose(portfolio *solvers, const char *name, const model_context *ctx,
                            ferry_error *error);
/* An entry's share of the nodes, given those that it has had on this question, its plan, and the
 * best lower bound. */
uint32_t portfolio_share(const portfolio_entry *entry, uint64_t nodes, const outcome *plan,
                         int64_t least_cost);
/* Puts the session's table before the rest. */
void portfolio_prepend_table(portfolio *solvers);

#endif
