#include "model/context.h"

#include "base/sized.h"

#include <math.h>
#include <stdio.h>

static const char *missing_part(const ferry_model *model)
{
    if (!model->state_size) return "`state_size`";
    if (!model->start) return "`start`";
    if (!model->status) return "`status`";
    if (!model->expand) return "`expand`";
    if (model->rank && !model->rank_count) return "`rank_count` for its `rank`";
    if ((model->flags & FERRY_MODEL_GAME) && !model->payoff) return "`payoff`, which a game needs";
    if ((model->flags & FERRY_MODEL_CHANCE) && !(model->flags & FERRY_MODEL_GAME))
        return "FERRY_MODEL_GAME flag, which chance needs";
    if ((model->flags & FERRY_MODEL_REVERSIBLE) && !model->goal)
        return "`goal`, which `reversible` needs";
    if ((model->flags & FERRY_MODEL_VARIABLE_SIZE) && model->state_size < sizeof(uint32_t))
        return "room in `state_size` for a state's length";
    return NULL;
}

static ferry_code check_model(const ferry_model *model, ferry_error *error)
{
    const char *missing = missing_part(model);
    if (missing) return error_set(error, FERRY_BAD_MODEL, "the model has no %s", missing);
    if (sized_check_flags(model->flags, FERRY_MODEL_ANY_START, "ferry_model", error))
        return FERRY_BAD_INPUT;
    if (model->state_size > FERRY_MAX_STATE_SIZE)
        return error_set(error, FERRY_PAST_LIMIT, "a state of %u bytes is past the limit of %d",
                         (unsigned)model->state_size, FERRY_MAX_STATE_SIZE);
    /* Searches add up unit costs unchecked, over at most 2^32 moves. */
    if ((model->flags & FERRY_MODEL_UNIT_COST) && model->cost_scale > INT64_C(1) << 30)
        return error_set(error, FERRY_PAST_LIMIT,
                         "with unit costs, `cost_scale` is past the limit of 2^30");
    if (model->cost_scale < 0 || !(model->payoff_limit >= 0))
        return error_set(error, FERRY_BAD_MODEL, "`cost_scale` or `payoff_limit` is negative");
    return FERRY_OK;
}

static uint32_t legal_turns(uint32_t flags)
{
    if (!(flags & FERRY_MODEL_GAME))
        return 1U << FERRY_TURN_FIRST | 1U << FERRY_END_SOLVED | 1U << FERRY_END_LOST;
    uint32_t turns = 1U << FERRY_TURN_FIRST | 1U << FERRY_TURN_SECOND | 1U << FERRY_END_OVER;
    return flags & FERRY_MODEL_CHANCE ? turns | 1U << FERRY_TURN_CHANCE : turns;
}

static int64_t estimate_nothing(ferry_context *context, const void *state)
{
    (void)context, (void)state;
    return 0;
}

bool model_context_open(model_context *ctx, const ferry_model *model, heap *memory,
                        ferry_error *error)
{
    *ctx = (model_context){.memory = memory};
    ferry_model *own = &ctx->model;
    if (!sized_read(own, sizeof *own, model, "ferry_model", error) || check_model(own, error))
        return false;
    if (!own->cost_scale) own->cost_scale = 1;
    if (own->abstractions && !own->estimate) { /* so that it gets the solvers that use one */
        own->estimate = estimate_nothing;
        own->flags |= FERRY_MODEL_ADMISSIBLE;
    }
    ctx->context.data = own->data;
    ctx->fixed_size = model_declares(ctx, FERRY_MODEL_VARIABLE_SIZE) ? 0 : own->state_size;
    ctx->legal_turns = legal_turns(own->flags);
    ctx->spare = state_new(ctx);
    if (ctx->spare && own->open_scratch) {
        ctx->context.scratch = own->open_scratch(&ctx->context);
        ctx->has_scratch = model_ok(ctx);
    }
    if (ctx->spare && model_ok(ctx)) return true;
    model_report(ctx, error);
    model_context_close(ctx);
    return false;
}

void model_context_close(model_context *ctx)
{
    if (ctx->has_scratch && ctx->model.close_scratch) ctx->model.close_scratch(&ctx->context);
    state_free(ctx, ctx->spare);
    ctx->has_scratch = false;
    ctx->spare = NULL;
}

ferry_code model_report(model_context *ctx, ferry_error *error)
{
    const ferry_code code =
        model_ok(ctx) ? heap_report(ctx->memory, error) : error_pass_on(error, &ctx->context.error);
    model_recover(ctx);
    return code;
}

void *state_new(const model_context *ctx)
{
    return heap_allocate(ctx->memory, ctx->model.state_size);
}

void state_free(const model_context *ctx, void *state)
{
    heap_free(ctx->memory, state, ctx->model.state_size);
}

bool state_load(model_context *ctx, void *state, const void *from)
{
    if (!from) {
        ctx->model.start(&ctx->context, memset(state, 0, ctx->model.state_size));
        if (!model_ok(ctx)) return false;
        from = state;
    }
    size_t length = state_length(ctx, from);
    if (!ctx->fixed_size && (length < sizeof(uint32_t) || length > ctx->model.state_size))
        return MODEL_FAIL(ctx, FERRY_BAD_MODEL, "a state's length is not from 4 to `state_size`");
    memmove(state, from, length);
    return true;
}

ferry_turn model_refuse_turn(model_context *ctx, ferry_turn turn)
{
    bool is_game = model_declares(ctx, FERRY_MODEL_GAME);
    (void)MODEL_FAIL(ctx, FERRY_BAD_MODEL, "`status` gave %d, which is not for %s", (int)turn,
                     is_game ? "a game with these flags" : "a puzzle");
    return is_game ? FERRY_END_OVER : FERRY_END_LOST;
}

double model_payoff(model_context *ctx, const void *state)
{
    double limit = model_payoff_limit(ctx);
    double payoff = model_ok(ctx) ? ctx->model.payoff(&ctx->context, state) : 0;
    if (fabs(payoff) <= limit) return payoff;
    return MODEL_FAIL(
        ctx, FERRY_BAD_MODEL,
        "the state \"%s\" has the payoff %g, which is not a number within the `payoff_limit` of %g",
        model_quote_state(ctx, state).text, payoff, limit);
}

bool model_refuse_cost(model_context *ctx, int64_t cost)
{
    if (cost < 0) return MODEL_FAIL(ctx, FERRY_BAD_MODEL, "a move has a negative weight");
    return MODEL_FAIL(ctx, FERRY_PAST_LIMIT,
                      "costs add up to more than the limit of %.4g; use a larger unit of cost",
                      (double)MAX_COST / (double)ctx->model.cost_scale);
}

bool model_refuse_change(model_context *ctx)
{
    return MODEL_FAIL(ctx, FERRY_BAD_MODEL,
                      "a state's moves changed between two calls, or `canonical` merges states "
                      "that are not symmetric");
}

bool model_format_state(model_context *ctx, const void *state, ferry_text *out)
{
    if (ctx->model.format_state) {
        ctx->model.format_state(&ctx->context, state, out);
    } else {
        const unsigned char *bytes = state;
        for (size_t i = 0; i < state_length(ctx, state); i++) {
            ferry_text_add_char(out, "0123456789abcdef"[bytes[i] >> 4]);
            ferry_text_add_char(out, "0123456789abcdef"[bytes[i] & 15]);
        }
    }
    return model_ok(ctx) && !out->failed;
}

quoted_state model_quote_state(model_context *ctx, const void *state)
{
    quoted_state quoted = {"?"};
    ferry_text text = {0};
    text_begin(&text, ctx->memory);
    if (model_ok(ctx) && model_format_state(ctx, state, &text)) {
        const char *whole = text_string(&text);
        const int length = error_quote_length(whole);
        snprintf(quoted.text, sizeof quoted.text, "%.*s%s", length, whole,
                 whole[length] ? "..." : "");
    }
    text_free(&text);
    return quoted;
}

bool model_format_move(model_context *ctx, const void *state, ferry_move move, ferry_text *out)
{
    if (ctx->model.format_move)
        ctx->model.format_move(&ctx->context, state, move, out);
    else
        ferry_text_add_int(out, move);
    return model_ok(ctx) && !out->failed;
}
