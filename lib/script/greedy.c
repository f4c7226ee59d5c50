#include "script/greedy.h"

#include "script/choice.h"

typedef struct greedy {
    solver base;
    ferry_scores scored;
} greedy;

static bool begin(solver *base)
{
    greedy *self = (greedy *)base;
    if (!self->scored.ctx) scores_init(&self->scored, base->ctx);
    return true;
}

static bool choose(greedy *self, ferry_turn mover)
{
    solver *base = &self->base;
    model_context *ctx = base->ctx;
    const ferry_session_options *options = base->options;
    ferry_scores *scored = &self->scored;
    character who;
    if (character_choose(&who, &ctx->model, options->script, options->skill, &ctx->context.error) ||
        !scores_collect(scored, &who, base->root, mover))
        return false;
    if (!scored->candidates.count) return model_refuse_change(ctx);
    choice_draw(scored, base->root, options->seed);
    const ferry_move move = scored->decision.move;
    if (!moves_of(&scored->legal, base->root)) return false;
    if (moves_find(&scored->legal, move) == scored->legal.out.count)
        return scores_refuse_move(scored, move);
    base->found->depth = 1;
    return LIST_PUSH(ctx->memory, &base->found->plan, move);
}

static bool step(solver *base, step_budget *budget)
{
    if (!budget_take(budget)) return true;
    const ferry_turn mover = model_turn(base->ctx, base->root);
    base->finished = true;
    return model_ok(base->ctx) && (mover == FERRY_TURN_CHANCE || choose((greedy *)base, mover));
}

static void close_solver(solver *base)
{
    scores_free(&((greedy *)base)->scored);
}

const solver_type greedy_solver = {"greedy", sizeof(greedy), begin, step, close_solver};
