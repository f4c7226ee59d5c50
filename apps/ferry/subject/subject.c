/* Owns a model and every handle on it, so that they are replaced together. */
#include "subject.h"

#include "move_list.h"

#include <stdlib.h>

static void drop_model(subject *self)
{
    ferry_session_destroy(self->session);
    ferry_patterns_destroy(self->patterns);
    ferry_table_close(self->table);
    ferry_position_destroy(self->cursor);
    ferry_position_destroy(self->position);
    ferry_position_destroy(self->origin);
    ferry_model_close(self->model);
    self->session = NULL;
    self->patterns = NULL;
    self->table = NULL;
    self->cursor = self->position = self->origin = NULL;
    self->model = NULL;
}

static bool create_position(const subject *self, ferry_position **position, ferry_error *error)
{
    const ferry_position_options options = {
        .size = sizeof options,
        .past_goal = (self->options->space_flags & FERRY_SPACE_PAST_GOAL) != 0};
    *position = ferry_position_create(self->model, &options, error);
    return *position != NULL;
}

static bool load_table(subject *self, ferry_error *error)
{
    if (!self->options->table) return true;
    const ferry_table_options options = {.size = sizeof options, .memory = self->options->memory};
    self->table = ferry_table_load(self->model, self->options->table, &options, error);
    return self->table != NULL;
}

static bool open_model(subject *self, const char *state, ferry_error *error)
{
    ferry_model *model = source_model(&self->source, state, error);
    if (!model) return false;
    if (self->model && strcmp(self->model->identity, model->identity) == 0) {
        ferry_model_close(model);
        return true;
    }
    drop_model(self);
    self->model = model;
    if (create_position(self, &self->origin, error) &&
        create_position(self, &self->position, error) &&
        create_position(self, &self->cursor, error) && load_table(self, error))
        return true;
    drop_model(self);
    return false;
}

static bool is_shaped_by_state(const subject *self)
{
    return (self->source.type->flags & FERRY_TYPE_SHAPED_BY_STATE) != 0;
}

bool subject_load(subject *self, const command_options *options, ferry_error *error)
{
    *self = (subject){.options = options, .movers_skill = options->skill};
    if (!source_open(&self->source, options->model, options->refuse_plugins, error)) return false;
    self->source.weights = options->weights;
    return is_shaped_by_state(self) || open_model(self, NULL, error);
}

static bool play_moves(subject *self, const char *text, ferry_error *error)
{
    self->move_count = 0;
    if (!text) return true;
    free(self->moves);
    self->moves = calloc(strlen(text) + 1, sizeof *self->moves);
    if (!self->moves) return failure_of_memory(error);
    return move_list_play(self->position, text, self->moves, &self->move_count, error) ||
           failure_locate(error, "--after, move %zu", self->move_count + 1);
}

/* A level of a file is the same for every state, and finding it again means reading the file. */
static bool needs_new_model(const subject *self)
{
    const bool keeps_level = self->model && self->source.file.text && !self->source.bookmark;
    return is_shaped_by_state(self) && !keeps_level;
}

bool subject_place(subject *self, const char *state, const char *after, ferry_error *error)
{
    if (needs_new_model(self) && !open_model(self, state, error)) return false;
    const ferry_code code = state ? ferry_position_parse(self->origin, state, error)
                                  : ferry_position_set(self->origin, NULL, error);
    return !code &&
           !ferry_position_set(self->position, ferry_position_state(self->origin), error) &&
           play_moves(self, after, error);
}

bool subject_open(subject *self, const command_options *options, ferry_error *error)
{
    return subject_load(self, options, error) &&
           subject_place(self, options->state, options->after, error);
}

void subject_close(subject *self)
{
    drop_model(self);
    free(self->moves);
    source_close(&self->source);
}

ferry_space *subject_space(const subject *self, uint32_t flags, ferry_error *error)
{
    const ferry_space_options options = {.size = sizeof options,
                                         .flags = flags | self->options->space_flags,
                                         .start = ferry_position_state(self->position),
                                         .depth = self->options->depth,
                                         .store = self->options->store,
                                         .memory = self->options->memory,
                                         .threads = (uint32_t)self->options->threads};
    return ferry_space_create(self->model, &options, error);
}

bool subject_rewind(const subject *self, ferry_error *error)
{
    return !ferry_position_set(self->cursor, ferry_position_state(self->position), error);
}

/* The number of the level, under level=all; otherwise 0. */
static uint32_t level_in_series(const subject *self)
{
    return self->source.bookmark ? self->source.bookmark->level : 0;
}

bool subject_is_one_of_many(const subject *self)
{
    return self->options->batch || level_in_series(self);
}

const char *subject_heading(const subject *self, ferry_error *error)
{
    if (level_in_series(self)) return self->model->title;
    return ferry_position_text(self->position, error);
}

bool subject_is_game(const subject *self)
{
    return (self->model->flags & FERRY_MODEL_GAME) != 0;
}

bool subject_has_chance(const subject *self)
{
    return (self->model->flags & FERRY_MODEL_CHANCE) != 0;
}

bool subject_is_chances_turn(const subject *self)
{
    return ferry_position_turn(self->position) == FERRY_TURN_CHANCE;
}

const char *subject_player_name(const subject *self, ferry_turn turn)
{
    const bool second = turn == FERRY_TURN_SECOND;
    const char *name = self->model->player_names[second];
    if (name) return name;
    return second ? "the second player" : "the first player";
}

uint64_t subject_memory_left(const subject *self, const ferry_space *space)
{
    const uint64_t used = ferry_space_census(space)->peak_memory;
    return self->options->memory > used ? self->options->memory - used : 1;
}
