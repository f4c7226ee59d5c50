/* Which solvers work on a model: the one that was named, or for "auto" those that suit what the
 * model declares. */
#ifndef FERRY_SESSION_PORTFOLIO_H
#define FERRY_SESSION_PORTFOLIO_H

#include "search/solver.h"

enum { LINEUP_MOST = 7 };

enum {
    /* Its work serves every later question, so once it has run out it is not started again. */
    RECRUIT_LASTING = 1 << 0,
    /* It pays off only over several questions, and sits out a lone one. */
    RECRUIT_FOR_MANY = 1 << 1,
    /* It knows only some states, and those without search. So its turn lasts until it is done, and
     * it cannot stand in for solvers that ran out of memory. */
    RECRUIT_PARTIAL = 1 << 2,
    /* It needs little memory but more time, and sits out until another search runs out. */
    RECRUIT_RESERVE = 1 << 3,
    /* It keeps its whole share while its plan is too far above the bound for a proof to be near. */
    RECRUIT_IMPROVING = 1 << 4,
    RECRUIT_CHOOSER = 1 << 5 /* picks a move without searching, and puts no figure on it */
};

typedef struct recruit {
    const solver_type *type;
    uint32_t share;           /* of the nodes */
    uint32_t share_with_plan; /* once it has found a solution; 0 for the same */
    uint32_t traits;
    uint64_t most_nodes; /* it gives up if it has never finished after this many; 0 is no limit */
} recruit;

/* In the order in which they take turns, and in which they give way when memory is short. */
typedef struct lineup {
    recruit members[LINEUP_MOST];
    size_t count;
} lineup;

/* `name` may be NULL, for "auto". */
ferry_code lineup_choose(lineup *team, const char *name, const model_context *ctx,
                         ferry_error *error);
bool lineup_has(const lineup *team, const solver_type *type);
/* Puts the session's table before the rest. */
void lineup_lead_with_table(lineup *team);

#endif
