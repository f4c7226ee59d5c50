#include "search/game/mate_search.h"

#include <float.h>

void mate_search_init(mate_search *mate, model_context *ctx)
{
    *mate = (mate_search){.ctx = ctx};
    for (size_t i = 0; i < MATE_SEARCH_DEEPEST; i++) moves_init(&mate->frames[i].children, ctx);
}

void mate_search_free(mate_search *mate)
{
    for (size_t i = 0; i < MATE_SEARCH_DEEPEST; i++) moves_free(&mate->frames[i].children);
}

bool mate_search_start(mate_search *mate, const void *next, ferry_turn attacker, uint32_t plies)
{
    assert(plies > 0 && plies <= MATE_SEARCH_DEEPEST);
    mate->attacker = attacker;
    mate->plies = plies;
    mate->least_payoff = DBL_MAX;
    mate->height = 1;
    mate->frames[0].tried = 0;
    return moves_hold(&mate->frames[0].children, next, false);
}

/* Hands a child's result down through every frame that it decides. */
static void back_up(mate_search *mate, bool wins)
{
    for (; mate->height > 0; mate->height--) {
        mate_frame *frame = &mate->frames[mate->height - 1];
        if (wins != frame->chooses && ++frame->tried < frame->children.out.count) return;
    }
    mate->wins = wins;
}

static bool open_frame(mate_search *mate, const void *state, ferry_turn turn)
{
    mate_frame *frame = &mate->frames[mate->height];
    if (!moves_of(&frame->children, state)) return false;
    frame->tried = 0;
    frame->chooses = turn == mate->attacker;
    if (frame->children.out.count > 0)
        mate->height++;
    else
        back_up(mate, false);
    return true;
}

bool mate_search_advance(mate_search *mate)
{
    assert(!mate_search_is_done(mate));
    const mate_frame *top = &mate->frames[mate->height - 1];
    const void *state = moves_state(&top->children, top->tried);
    ferry_turn turn = model_turn(mate->ctx, state);
    if (!turn_is_end(turn) && mate->height < mate->plies) return open_frame(mate, state, turn);
    double payoff = turn_is_end(turn) ? model_payoff(mate->ctx, state) : 0;
    payoff *= turn_sign(mate->attacker);
    if (payoff > 0) mate->least_payoff = MIN(mate->least_payoff, payoff);
    back_up(mate, payoff > 0);
    return model_ok(mate->ctx);
}
