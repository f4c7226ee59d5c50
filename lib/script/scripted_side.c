#include "script/scripted_side.h"

#include "script/choice.h"

#define CERTAIN 0x1p40 /* as a likelihood */

static const scripted_side *side_of(const model_context *ctx)
{
    return (const scripted_side *)ctx->layer;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const scripted_side *fixed = side_of(model_context_of(context));
    const ferry_turn turn = fixed->layer.status(context, state);
    return fixed->as_chance && turn == fixed->side ? FERRY_TURN_CHANCE : turn;
}

static ferry_scores *scores_of(model_context *ctx)
{
    if (ctx->layer_scratch) return ctx->layer_scratch;
    ctx->layer_scratch = heap_allocate(ctx->memory, sizeof(ferry_scores));
    if (ctx->layer_scratch) scores_init(ctx->layer_scratch, ctx);
    return ctx->layer_scratch;
}

static bool emit_odds(model_context *ctx, const void *state, ferry_moves *out)
{
    const scripted_side *fixed = side_of(ctx);
    ferry_scores *scored = scores_of(ctx);
    if (!scored || !scores_collect(scored, &fixed->who, state, fixed->side)) return false;
    if (!scored->candidates.count) return true;
    moves *legal = &scored->legal;
    moves_clear(legal);
    if (!choice_work_out_odds(scored) || !moves_add_by(legal, fixed->layer.expand, state))
        return false;
    for (size_t i = 0; i < scored->candidates.count; i++) {
        const ferry_candidate *each = &scored->candidates.items[i];
        if (each->chance <= 0) continue;
        const size_t index = moves_find(legal, each->move);
        if (index == legal->out.count) return scores_refuse_move(scored, each->move);
        const void *next = moves_state(legal, index);
        const int64_t weight = (int64_t)(each->chance * CERTAIN);
        ferry_emit(out, each->move, MAX(weight, 1), next, state_length(ctx, next));
    }
    return true;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    model_context *ctx = model_context_of(context);
    const scripted_side *fixed = side_of(ctx);
    if (!fixed->as_chance || fixed->layer.status(context, state) != fixed->side)
        fixed->layer.expand(context, state, out);
    else if (!emit_odds(ctx, state, out))
        context_lack_memory(context);
}

static void close_scratch(model_context *ctx)
{
    scores_free(ctx->layer_scratch);
    heap_free(ctx->memory, ctx->layer_scratch, sizeof(ferry_scores));
}

void scripted_side_attach(scripted_side *fixed, model_context *ctx)
{
    ferry_model *model = &ctx->model;
    fixed->layer = (overlay){model->status, model->expand, close_scratch};
    ctx->layer = &fixed->layer;
    ctx->legal_turns |= 1U << FERRY_TURN_CHANCE;
    model->flags |= FERRY_MODEL_CHANCE;
    model->status = status;
    model->expand = expand;
    /* The first two speak of best play, and a script need not treat mirror images alike. */
    model->bounds = NULL;
    model->candidates = NULL;
    model->canonical = NULL;
}
