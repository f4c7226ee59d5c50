#include "script/scripted_side.h"

#include "script/choice.h"

#define CERTAIN 0x1p40 /* as a likelihood */

/* One caller's scratch: its own context on the game, to which each callback is passed on. */
typedef struct inner_game {
    model_context ctx;
    ferry_scores scores;
} inner_game;

static model_context *game_of(ferry_context *context)
{
    return &((inner_game *)context->scratch)->ctx;
}

static void pass_failure(ferry_context *context)
{
    model_context *game = game_of(context);
    if (!model_ok(game)) model_report(game, context->error.code ? NULL : &context->error);
}

static void *open_scratch(ferry_context *context)
{
    const scripted_side *fixed = context->data;
    inner_game *inner = heap_allocate(fixed->memory, sizeof *inner);
    if (!inner) {
        context_lack_memory(context);
    } else if (model_context_open(&inner->ctx, fixed->game, fixed->memory, &context->error)) {
        scores_init(&inner->scores, &inner->ctx);
        return inner;
    }
    heap_free(fixed->memory, inner, sizeof *inner);
    return NULL;
}

static void close_scratch(ferry_context *context)
{
    inner_game *inner = context->scratch;
    scores_free(&inner->scores);
    model_context_close(&inner->ctx);
    heap_free(inner->ctx.memory, inner, sizeof *inner);
}

static void start(ferry_context *context, void *state)
{
    state_load(game_of(context), state, NULL);
    pass_failure(context);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const scripted_side *fixed = context->data;
    const ferry_turn turn = model_turn(game_of(context), state);
    pass_failure(context);
    return turn == fixed->side ? FERRY_TURN_CHANCE : turn;
}

static bool emit_odds(ferry_scores *scored, const scripted_side *fixed, const void *state,
                      ferry_moves *out)
{
    if (!scores_collect(scored, &fixed->who, state, fixed->side)) return false;
    if (!scored->candidates.count) return true;
    moves *legal = &scored->legal;
    if (!choice_work_out_odds(scored) || !moves_of(legal, state)) return false;
    for (size_t i = 0; i < scored->candidates.count; i++) {
        const ferry_candidate *each = &scored->candidates.items[i];
        if (each->chance <= 0) continue;
        const size_t index = moves_find(legal, each->move);
        if (index == legal->out.count) return scores_refuse_move(scored, each->move);
        const void *next = moves_state(legal, index);
        const int64_t likelihood = (int64_t)(each->chance * CERTAIN);
        ferry_emit(out, each->move, MAX(likelihood, 1), next, state_length(scored->ctx, next));
    }
    return true;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const scripted_side *fixed = context->data;
    inner_game *inner = context->scratch;
    if (model_turn(&inner->ctx, state) != fixed->side)
        fixed->game->expand(&inner->ctx.context, state, out);
    else if (!emit_odds(&inner->scores, fixed, state, out))
        context_lack_memory(&inner->ctx.context);
    pass_failure(context);
}

static double payoff(ferry_context *context, const void *state)
{
    const double value = model_payoff(game_of(context), state);
    pass_failure(context);
    return value;
}

static double evaluate(ferry_context *context, const void *state)
{
    const double value = model_evaluate(game_of(context), state);
    pass_failure(context);
    return value;
}

static uint64_t rank(ferry_context *context, const void *state)
{
    const uint64_t number = model_rank(game_of(context), state);
    pass_failure(context);
    return number;
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    model_format_state(game_of(context), state, out);
    pass_failure(context);
}

/* `bounds` and `candidates` are left out, as they speak of best play; and so is `canonical`, as a
 * script need not treat mirror images alike. */
ferry_model scripted_side_model(const scripted_side *fixed)
{
    const ferry_model *game = fixed->game;
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = game->flags | FERRY_MODEL_CHANCE,
                         .state_size = game->state_size,
                         .data = fixed,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .format_state = format_state,
                         .open_scratch = open_scratch,
                         .close_scratch = close_scratch,
                         .rank = game->rank ? rank : NULL,
                         .rank_count = game->rank_count,
                         .payoff = payoff,
                         .payoff_limit = game->payoff_limit,
                         .evaluate = game->evaluate ? evaluate : NULL,
                         .scripts = game->scripts};
}
