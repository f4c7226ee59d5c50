#include "search/game/mate_search.h"

#include <float.h>

void foresight_init(foresight *sight, model_context *ctx)
{
    *sight = (foresight){.ctx = ctx};
    for (size_t i = 0; i < FORESIGHT_FURTHEST; i++) moves_init(&sight->frames[i].children, ctx);
}

void foresight_free(foresight *sight)
{
    for (size_t i = 0; i < FORESIGHT_FURTHEST; i++) moves_free(&sight->frames[i].children);
}

bool foresight_start(foresight *sight, const void *next, ferry_turn hopeful, uint32_t plies)
{
    sight->hopeful = hopeful;
    sight->plies = plies;
    sight->least_payoff = DBL_MAX;
    sight->height = 1;
    sight->frames[0].tried = 0;
    return moves_hold(&sight->frames[0].children, next, false);
}

/* Hands a child's result down through every frame that it decides. */
static void take_in(foresight *sight, bool wins)
{
    for (; sight->height > 0; sight->height--) {
        foresight_frame *frame = &sight->frames[sight->height - 1];
        if (wins != frame->chooses && ++frame->tried < frame->children.out.count) return;
    }
    sight->wins = wins;
}

static bool open_frame(foresight *sight, const void *state, ferry_turn turn)
{
    foresight_frame *frame = &sight->frames[sight->height];
    if (!moves_of(&frame->children, state)) return false;
    frame->tried = 0;
    frame->chooses = turn == sight->hopeful;
    if (frame->children.out.count > 0)
        sight->height++;
    else
        take_in(sight, false);
    return true;
}

bool foresight_advance(foresight *sight)
{
    const foresight_frame *top = &sight->frames[sight->height - 1];
    const void *state = moves_state(&top->children, top->tried);
    ferry_turn turn = model_turn(sight->ctx, state);
    if (!turn_is_end(turn) && sight->height < sight->plies) return open_frame(sight, state, turn);
    double payoff = turn_is_end(turn) ? model_payoff(sight->ctx, state) : 0;
    payoff *= turn_sign(sight->hopeful);
    if (payoff > 0) sight->least_payoff = MIN(sight->least_payoff, payoff);
    take_in(sight, payoff > 0);
    return model_ok(sight->ctx);
}
