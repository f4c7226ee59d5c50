#include "script/scripted_side.h"

#include "script/choice.h"

#define CERTAIN 0x1p40 /* as a likelihood */

static const scripted_side *side_of(const rules *game)
{
    return (const scripted_side *)game->layer;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const scripted_side *fixed = side_of(rules_of(context));
    const ferry_turn turn = fixed->layer.status(context, state);
    return fixed->as_chance && turn == fixed->side ? FERRY_TURN_CHANCE : turn;
}

static ferry_scores *scores_of(rules *game)
{
    if (game->layer_scratch) return game->layer_scratch;
    game->layer_scratch = heap_allocate(game->memory, sizeof(ferry_scores));
    if (game->layer_scratch) scores_init(game->layer_scratch, game);
    return game->layer_scratch;
}

static bool emit_odds(rules *game, const void *state, ferry_moves *out)
{
    const scripted_side *fixed = side_of(game);
    ferry_scores *scored = scores_of(game);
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
        ferry_emit(out, each->move, MAX(weight, 1), next, rules_length(game, next));
    }
    return true;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    rules *game = rules_of(context);
    const scripted_side *fixed = side_of(game);
    if (!fixed->as_chance || fixed->layer.status(context, state) != fixed->side)
        fixed->layer.expand(context, state, out);
    else if (!emit_odds(game, state, out))
        context_lack_memory(context);
}

static void close_scratch(rules *game)
{
    scores_free(game->layer_scratch);
    heap_free(game->memory, game->layer_scratch, sizeof(ferry_scores));
}

void scripted_side_attach(scripted_side *fixed, rules *game)
{
    ferry_model *model = &game->model;
    fixed->layer = (overlay){model->status, model->expand, close_scratch};
    game->layer = &fixed->layer;
    game->legal_turns |= 1U << FERRY_TURN_CHANCE;
    model->flags |= FERRY_MODEL_CHANCE;
    model->status = status;
    model->expand = expand;
    /* The first two speak of best play, and a script need not treat mirror images alike. */
    model->bounds = NULL;
    model->candidates = NULL;
    model->canonical = NULL;
}
