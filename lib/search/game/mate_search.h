/* Mate search: whether one player can force a win within a few plies. It is a plain depth-first
 * AND/OR search that uses none of the model's aids, so it sees exactly as far as it is told to.
 * Chance counts as an opponent. */
#ifndef FERRY_SEARCH_GAME_MATE_SEARCH_H
#define FERRY_SEARCH_GAME_MATE_SEARCH_H

#include "model/context.h"

enum { MATE_SEARCH_DEEPEST = 8 }; /* plies */

typedef struct mate_frame {
    moves children;
    size_t tried;
    bool chooses; /* the attacker moves, and so needs only one good child */
} mate_frame;

typedef struct mate_search {
    model_context *ctx;
    ferry_turn attacker;
    uint32_t plies;
    mate_frame frames[MATE_SEARCH_DEEPEST]; /* the first holds only the state asked about */
    uint32_t height;                        /* 0 once there is an answer */
    bool wins;
    double least_payoff; /* the attacker's, if they win */
} mate_search;

void mate_search_init(mate_search *mate, model_context *ctx);
void mate_search_free(mate_search *mate);

/* Asks about the state after a move. The plies count that move. */
bool mate_search_start(mate_search *mate, const void *next, ferry_turn attacker, uint32_t plies);
/* Visits one state. */
bool mate_search_advance(mate_search *mate);

static inline bool mate_search_is_done(const mate_search *mate)
{
    return mate->height == 0;
}

#endif
