/* Moving a position, and the public handle around one. Its text is in notation.c. */
#include "model/position.h"

#include "base/sized.h"

#include <math.h>

typedef struct position_handle {
    heap memory;
    model_context ctx;
    ferry_position position;
} position_handle;

static bool expanded_state_open(expanded_state *place, model_context *ctx)
{
    moves_init(&place->successors, ctx);
    place->state = state_new(ctx);
    return place->state != NULL;
}

static void expanded_state_close(expanded_state *place, model_context *ctx)
{
    moves_free(&place->successors);
    state_free(ctx, place->state);
}

bool position_open(ferry_position *position, model_context *ctx, bool past_goal)
{
    *position = (ferry_position){.ctx = ctx, .past_goal = past_goal};
    position->output = heap_allocate(ctx->memory, sizeof *position->output);
    return position->output && expanded_state_open(&position->now, ctx) &&
           expanded_state_open(&position->trial, ctx) && position_set(position, NULL);
}

void position_close(ferry_position *position)
{
    position_output *output = position->output;
    if (!output) return;
    expanded_state_close(&position->now, position->ctx);
    expanded_state_close(&position->trial, position->ctx);
    text_free(&output->state);
    text_free(&output->label);
    text_free(&output->move);
    LIST_FREE(position->ctx->memory, &output->move_list);
    LIST_FREE(position->ctx->memory, &output->names.uses);
    LIST_FREE(position->ctx->memory, &output->names.slots);
    fields_free(&output->fields, position->ctx->memory);
    canvas_free(&output->picture, position->ctx->memory);
    heap_free(position->ctx->memory, output, sizeof *output);
}

bool position_set(ferry_position *position, const void *state)
{
    model_context *ctx = position->ctx;
    expanded_state *trial = &position->trial;
    if (!state_load(ctx, trial->state, state)) return false;
    trial->turn = model_turn(ctx, trial->state);
    trial->payoff = trial->turn == FERRY_END_OVER ? model_payoff(ctx, trial->state) : 0;
    moves_clear(&trial->successors);
    if (!turn_is_end(trial->turn) || (position->past_goal && trial->turn == FERRY_END_SOLVED))
        moves_add(&trial->successors, trial->state);
    if (!model_ok(ctx)) return false;
    expanded_state left = position->now;
    position->now = *trial;
    *trial = left;
    position->output->names.uses.count = 0;
    return true;
}

bool position_index_of(const ferry_position *position, ferry_move move, uint32_t *index)
{
    *index = (uint32_t)moves_find(&position->now.successors, move);
    return *index < ferry_position_move_count(position) ||
           MODEL_FAIL(position->ctx, FERRY_BAD_INPUT, "no legal move here has the code %u",
                      (unsigned)move);
}

bool position_is_idle(const ferry_position *position, ferry_move move)
{
    model_context *ctx = position->ctx;
    return ctx->model.is_idle && !turn_is_end(position->now.turn) &&
           moves_find(&position->now.successors, move) == ferry_position_move_count(position) &&
           ctx->model.is_idle(&ctx->context, position->now.state, move) && model_ok(ctx);
}

ferry_position *ferry_position_create(const ferry_model *model,
                                      const ferry_position_options *options, ferry_error *error)
{
    ferry_position_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_position_options", error)) return NULL;
    position_handle *handle = heap_open_handle(own.host, 0, sizeof *handle, error);
    if (!handle) return NULL;
    if (model_context_open(&handle->ctx, model, &handle->memory, error)) {
        if (position_open(&handle->position, &handle->ctx, own.past_goal != 0))
            return &handle->position;
        model_report(&handle->ctx, error);
    }
    ferry_position_destroy(&handle->position);
    return NULL;
}

void ferry_position_destroy(ferry_position *position)
{
    if (!position) return;
    position_handle *handle = (void *)((char *)position - offsetof(position_handle, position));
    position_close(position);
    model_context_close(&handle->ctx);
    heap_close_handle(&handle->memory, sizeof *handle);
}

ferry_code ferry_position_set(ferry_position *position, const void *state, ferry_error *error)
{
    return position_set(position, state) ? FERRY_OK : model_report(position->ctx, error);
}

ferry_code ferry_position_play(ferry_position *position, ferry_move move, ferry_error *error)
{
    if (position_is_idle(position, move)) return FERRY_OK;
    uint32_t index = 0;
    if (!position_index_of(position, move, &index)) return model_report(position->ctx, error);
    return ferry_position_set(position, ferry_position_next(position, index), error);
}

const void *ferry_position_state(const ferry_position *position)
{
    return position->now.state;
}

ferry_turn ferry_position_turn(const ferry_position *position)
{
    return position->now.turn;
}

double ferry_position_payoff(const ferry_position *position)
{
    return position->now.payoff;
}

uint32_t ferry_position_move_count(const ferry_position *position)
{
    return (uint32_t)position->now.successors.out.count;
}

const ferry_successor *ferry_position_move(const ferry_position *position, uint32_t index)
{
    if (index >= ferry_position_move_count(position)) return NULL;
    return &position->now.successors.out.items[index];
}

const void *ferry_position_next(const ferry_position *position, uint32_t index)
{
    if (index >= ferry_position_move_count(position)) return NULL;
    return moves_state(&position->now.successors, index);
}

const ferry_board *ferry_position_board(const ferry_position *position, ferry_error *error)
{
    canvas *picture = &position->output->picture;
    if (canvas_draw(picture, position->ctx, position->now.state)) return &picture->board;
    model_report(position->ctx, error);
    return NULL;
}

ferry_code ferry_position_locate(const ferry_position *position, double *x, double *y,
                                 ferry_error *error)
{
    model_context *ctx = position->ctx;
    *x = *y = 0;
    if (ctx->model.locate) ctx->model.locate(&ctx->context, position->now.state, x, y);
    if (!isfinite(*x) || !isfinite(*y))
        ferry_fail(&ctx->context, FERRY_BAD_MODEL, "`locate` gave a number that is not finite");
    return model_ok(ctx) ? FERRY_OK : model_report(ctx, error);
}

static const ferry_field *finish_fields(const ferry_position *position, ferry_error *error)
{
    const ferry_field *all = fields_finish(&position->output->fields);
    if (!all) model_report(position->ctx, error);
    return all;
}

const ferry_field *ferry_position_facts(const ferry_position *position, ferry_error *error)
{
    model_context *ctx = position->ctx;
    ferry_fields *out = &position->output->fields;
    fields_begin(out, ctx);
    if (ctx->model.describe) ctx->model.describe(&ctx->context, out);
    return finish_fields(position, error);
}

const ferry_field *ferry_position_move_fields(const ferry_position *position, ferry_move move,
                                              ferry_error *error)
{
    model_context *ctx = position->ctx;
    ferry_fields *out = &position->output->fields;
    fields_begin(out, ctx);
    uint32_t index = 0;
    if (!position_is_idle(position, move) && position_index_of(position, move, &index) &&
        ctx->model.describe_move)
        ctx->model.describe_move(&ctx->context, position->now.state, move, out);
    return finish_fields(position, error);
}
