/* Foresight: whether one player can force a win within a few plies. It is a plain depth-first
 * search that uses none of the model's aids, so it sees exactly as far as it is told to. Chance
 * counts as an opponent. */
#ifndef FERRY_SEARCH_GAME_MATE_SEARCH_H
#define FERRY_SEARCH_GAME_MATE_SEARCH_H

#include "model/context.h"

enum { FORESIGHT_FURTHEST = 8 }; /* plies */

typedef struct foresight_frame {
    moves children;
    size_t tried;
    bool chooses; /* the hopeful player moves, and so needs only one good child */
} foresight_frame;

typedef struct foresight {
    model_context *ctx;
    ferry_turn hopeful;
    uint32_t plies;
    foresight_frame frames[FORESIGHT_FURTHEST]; /* the first holds only the state asked about */
    uint32_t height;                            /* 0 once there is an answer */
    bool wins;
    double least_payoff; /* the hopeful player's, if they win */
} foresight;

void foresight_init(foresight *sight, model_context *ctx);
void foresight_free(foresight *sight);

/* Asks about the state after a move. The plies count that move. */
bool foresight_start(foresight *sight, const void *next, ferry_turn hopeful, uint32_t plies);
/* Visits one state. */
bool foresight_advance(foresight *sight);

static inline bool foresight_is_done(const foresight *sight)
{
    return sight->height == 0;
}

#endif
