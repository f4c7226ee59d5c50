#include "model/context.h"

#include "base/sized.h"

#include <math.h>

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
    if ((model->flags & FERRY_MODEL_VARIABLE_SIZE) && model->state_size < sizeof(uint32_t))
        return "room in `state_size` for a state's length";
    return NULL;
}

static ferry_code check_model(const ferry_model *model, ferry_error *error)
{
    const char *missing = missing_part(model);
    if (missing) return error_set(error, FERRY_BAD_MODEL, "the model has no %s", missing);
    if (sized_check_flags(model->flags, FERRY_MODEL_SCRIPTED_SECOND, "ferry_model", error))
        return FERRY_BAD_INPUT;
    if (model->flags & RULES_LEFT_OUT)
        return error_set(error, FERRY_BAD_INPUT, "this build of Ferry is for puzzles only");
    if (model->state_size > FERRY_MAX_STATE_SIZE)
        return error_set(error, FERRY_PAST_LIMIT, "a state of %u bytes is past the limit of %d",
                         (unsigned)model->state_size, FERRY_MAX_STATE_SIZE);
    /* Searches add up unit costs unchecked, over at most 2^32 moves. */
    if ((model->flags & FERRY_MODEL_UNIT_COST) && model->cost_scale > INT64_C(1) << 28)
        return error_set(error, FERRY_PAST_LIMIT,
                         "with unit costs, `cost_scale` is past the limit of 2^28");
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

bool rules_open(rules *game, const ferry_model *model, heap *memory, ferry_error *error)
{
    *game = (rules){.memory = memory};
    ferry_model *own = &game->model;
    if (!sized_read(own, sizeof *own, model, "ferry_model", error) || check_model(own, error))
        return false;
    if (!own->cost_scale) own->cost_scale = 1;
    if (own->abstractions && !own->estimate) { /* so that it gets the solvers that use one */
        own->estimate = estimate_nothing;
        own->flags |= FERRY_MODEL_ADMISSIBLE;
    }
    game->context.data = own->data;
    game->fixed_size = rules_declare(game, FERRY_MODEL_VARIABLE_SIZE) ? 0 : own->state_size;
    game->legal_turns = legal_turns(own->flags);
    game->spare = rules_new_state(game);
    if (game->spare && own->open_scratch) {
        game->context.scratch = own->open_scratch(&game->context);
        game->has_scratch = rules_ok(game);
    }
    if (game->spare && rules_ok(game)) return true;
    rules_report(game, error);
    rules_close(game);
    return false;
}

void rules_close(rules *game)
{
    if (game->has_scratch && game->model.close_scratch) game->model.close_scratch(&game->context);
    if (game->layer_scratch) game->layer->close_scratch(game);
    rules_free_state(game, game->spare);
    game->layer_scratch = NULL;
    game->has_scratch = false;
    game->spare = NULL;
}

ferry_code rules_report(rules *game, ferry_error *error)
{
    ferry_code code = error_pass_on(error, &game->context.error);
    game->context.error.code = FERRY_OK;
    return code;
}

void *rules_new_state(const rules *game)
{
    return heap_allocate(game->memory, game->model.state_size);
}

void rules_free_state(const rules *game, void *state)
{
    heap_free(game->memory, state, game->model.state_size);
}

bool rules_load(rules *game, void *state, const void *from)
{
    if (!from) {
        game->model.start(&game->context, memset(state, 0, game->model.state_size));
        if (!rules_ok(game)) return false;
        from = state;
    }
    size_t length = rules_length(game, from);
    if (!game->fixed_size && (length < sizeof(uint32_t) || length > game->model.state_size))
        return RULES_FAIL(game, FERRY_BAD_MODEL, "a state's length is not from 4 to `state_size`");
    memmove(state, from, length);
    return true;
}

ferry_turn rules_refuse_turn(rules *game, ferry_turn turn)
{
    bool is_game = rules_declare(game, FERRY_MODEL_GAME);
    (void)RULES_FAIL(game, FERRY_BAD_MODEL, "`status` gave %d, which is not for %s", (int)turn,
                     is_game ? "a game with these flags" : "a puzzle");
    return is_game ? FERRY_END_OVER : FERRY_END_LOST;
}

double rules_payoff(rules *game, const void *state)
{
    double limit = rules_payoff_limit(game);
    double payoff = rules_ok(game) ? game->model.payoff(&game->context, state) : 0;
    if (fabs(payoff) <= limit) return payoff;
    return RULES_FAIL(game, FERRY_BAD_MODEL, "a payoff is not a number within `payoff_limit`");
}

bool rules_refuse_cost(rules *game, int64_t cost)
{
    if (cost < 0) return RULES_FAIL(game, FERRY_BAD_MODEL, "a move has a negative weight");
    return RULES_FAIL(game, FERRY_PAST_LIMIT, "costs add up to a weight past the limit of 2^60");
}

bool rules_refuse_change(rules *game)
{
    return RULES_FAIL(game, FERRY_BAD_MODEL,
                      "a state's moves changed between two calls, or `canonical` merges states "
                      "that are not symmetric");
}

bool rules_format_state(rules *game, const void *state, ferry_text *out)
{
    if (game->model.format_state) {
        game->model.format_state(&game->context, state, out);
    } else {
        const unsigned char *bytes = state;
        for (size_t i = 0; i < rules_length(game, state); i++) {
            ferry_text_add_char(out, "0123456789abcdef"[bytes[i] >> 4]);
            ferry_text_add_char(out, "0123456789abcdef"[bytes[i] & 15]);
        }
    }
    return rules_ok(game) && !out->failed;
}

bool rules_format_move(rules *game, const void *state, ferry_move move, ferry_text *out)
{
    if (game->model.format_move)
        game->model.format_move(&game->context, state, move, out);
    else
        ferry_text_add_int(out, move);
    return rules_ok(game) && !out->failed;
}
