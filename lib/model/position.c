/* Moving a position, and the public handle around one. Its text is in notation.c. */
#include "model/position.h"

#include "base/sized.h"

#include <math.h>

typedef struct position_handle {
    heap memory;
    rules game;
    ferry_position position;
} position_handle;

static bool standing_open(standing *place, rules *game)
{
    moves_init(&place->successors, game);
    place->state = rules_new_state(game);
    return place->state != NULL;
}

static void standing_close(standing *place, rules *game)
{
    moves_free(&place->successors);
    rules_free_state(game, place->state);
}

bool position_open(ferry_position *position, rules *game, bool past_goal)
{
    *position = (ferry_position){.game = game, .past_goal = past_goal};
    position->output = heap_allocate(game->memory, sizeof *position->output);
    return position->output && standing_open(&position->now, game) &&
           standing_open(&position->trial, game) && position_set(position, NULL);
}

void position_close(ferry_position *position)
{
    position_output *output = position->output;
    if (!output) return;
    standing_close(&position->now, position->game);
    standing_close(&position->trial, position->game);
    text_free(&output->state);
    text_free(&output->label);
    text_free(&output->move);
    fields_free(&output->fields, position->game->memory);
    canvas_free(&output->picture, position->game->memory);
    heap_free(position->game->memory, output, sizeof *output);
}

bool position_set(ferry_position *position, const void *state)
{
    rules *game = position->game;
    standing *trial = &position->trial;
    if (!rules_load(game, trial->state, state)) return false;
    trial->turn = rules_turn(game, trial->state);
    trial->payoff = trial->turn == FERRY_END_OVER ? rules_payoff(game, trial->state) : 0;
    moves_clear(&trial->successors);
    if (!turn_is_end(trial->turn) || (position->past_goal && trial->turn == FERRY_END_SOLVED))
        moves_add(&trial->successors, trial->state);
    if (!rules_ok(game)) return false;
    standing left = position->now;
    position->now = *trial;
    *trial = left;
    return true;
}

bool position_index_of(const ferry_position *position, ferry_move move, uint32_t *index)
{
    *index = (uint32_t)moves_find(&position->now.successors, move);
    return *index < ferry_position_move_count(position) ||
           RULES_FAIL(position->game, FERRY_BAD_INPUT, "no legal move here has the code %u",
                      (unsigned)move);
}

ferry_position *ferry_position_create(const ferry_model *model,
                                      const ferry_position_options *options, ferry_error *error)
{
    ferry_position_options own;
    if (!sized_read(&own, sizeof own, options, "ferry_position_options", error)) return NULL;
    position_handle *handle = heap_open_handle(own.host, 0, sizeof *handle, error);
    if (!handle) return NULL;
    if (rules_open(&handle->game, model, &handle->memory, error)) {
        if (position_open(&handle->position, &handle->game, own.past_goal != 0))
            return &handle->position;
        rules_report(&handle->game, error);
    }
    ferry_position_destroy(&handle->position);
    return NULL;
}

void ferry_position_destroy(ferry_position *position)
{
    if (!position) return;
    position_handle *handle = (void *)((char *)position - offsetof(position_handle, position));
    position_close(position);
    rules_close(&handle->game);
    heap_close_handle(&handle->memory, sizeof *handle);
}

ferry_code ferry_position_set(ferry_position *position, const void *state, ferry_error *error)
{
    return position_set(position, state) ? FERRY_OK : rules_report(position->game, error);
}

ferry_code ferry_position_play(ferry_position *position, ferry_move move, ferry_error *error)
{
    uint32_t index = 0;
    if (!position_index_of(position, move, &index)) return rules_report(position->game, error);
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
    if (canvas_draw(picture, position->game, position->now.state)) return &picture->board;
    rules_report(position->game, error);
    return NULL;
}

ferry_code ferry_position_locate(const ferry_position *position, double *x, double *y,
                                 ferry_error *error)
{
    rules *game = position->game;
    *x = *y = 0;
    if (game->model.locate) game->model.locate(&game->context, position->now.state, x, y);
    if (!isfinite(*x) || !isfinite(*y))
        ferry_fail(&game->context, FERRY_BAD_MODEL, "`locate` gave a number that is not finite");
    return rules_ok(game) ? FERRY_OK : rules_report(game, error);
}

static const ferry_field *finish_fields(const ferry_position *position, ferry_error *error)
{
    const ferry_field *all = fields_finish(&position->output->fields);
    if (!all) rules_report(position->game, error);
    return all;
}

const ferry_field *ferry_position_facts(const ferry_position *position, ferry_error *error)
{
    rules *game = position->game;
    ferry_fields *out = &position->output->fields;
    fields_begin(out, game);
    if (game->model.describe) game->model.describe(&game->context, out);
    return finish_fields(position, error);
}

const ferry_field *ferry_position_move_fields(const ferry_position *position, ferry_move move,
                                              ferry_error *error)
{
    rules *game = position->game;
    ferry_fields *out = &position->output->fields;
    fields_begin(out, game);
    uint32_t index = 0;
    if (position_index_of(position, move, &index) && game->model.describe_move)
        game->model.describe_move(&game->context, position->now.state, move, out);
    return finish_fields(position, error);
}
