/* A playout: one game from a state onwards, a move at a time, so that it can pause anywhere.
 *
 * Moves are drawn evenly, which is quickest. But among dozens of moves, most are pointless, and
 * such a game says nothing. So a guided playout takes the move that the model likes best.
 */
#ifndef FERRY_SEARCH_GAME_PLAYOUT_H
#define FERRY_SEARCH_GAME_PLAYOUT_H

#include "base/random.h"
#include "model/context.h"

typedef struct playout {
    model_context *ctx;
    random_stream stream;
    bool is_guided;
    uint32_t
        fixed_plies; /* if not 0: with an `evaluate`, it stops after these, at a player's turn */
    const void *state;
    ferry_turn turn;
    moves lists[2]; /* the state may lie in one, so its moves go in the other */
    moves *choices; /* that other one */
    ferry_turn root_player;
    ferry_turn last_player;
    uint32_t plies;
    size_t moves_seen;
    bool is_over;
    double payoff; /* when over: the first player's, or a guess at it */
} playout;

void playout_init(playout *run, model_context *ctx, random_stream stream);
/* Accepts a zeroed playout. */
void playout_free(playout *run);

/* `root` must stay in place until the playout is over. */
void playout_start(playout *run, const void *root, ferry_turn turn);

/* Goes on to a state that lies in `run->choices`, or else stays in place. */
static inline void playout_follow(playout *run, const void *state, ferry_turn next)
{
    run->state = state;
    run->turn = next;
    run->choices = &run->lists[run->choices == run->lists];
}

/* Makes a move of its own, which may end the playout. */
bool playout_advance(playout *run);

static inline void playout_end(playout *run, double payoff)
{
    run->is_over = true;
    run->payoff = payoff;
}

#endif
