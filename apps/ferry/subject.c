/* Owns a model and every handle on it, so that they are replaced together. */
#include "subject.h"

#include "move_list.h"
#include "thinking.h"

#include <stdlib.h>
#include <strings.h>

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

static bool offer_plan(const subject *self, ferry_error *error)
{
    const char *text = self->options->plan;
    if (!text) return true;
    ferry_move *plan = calloc(strlen(text) + 1, sizeof *plan);
    if (!plan) return failure_of_memory(error);
    size_t length = 0;
    bool ok =
        subject_rewind(self, error) && (move_list_play(self->cursor, text, plan, &length, error) ||
                                        failure_locate(error, "--plan, move %zu", length + 1));
    if (ok && length && ferry_session_offer_plan(self->session, plan, (uint32_t)length, error))
        ok = failure_locate(error, "--plan");
    free(plan);
    return ok;
}

static bool has_scripted_side(const subject *self, const command_options *options)
{
    if (options->scripted) return options->scripted != FERRY_SCRIPTED_NONE;
    return (self->model->flags & FERRY_MODEL_SCRIPTED_SECOND) && !self->table;
}

/* Unless a solver is named, the move that is explained is the move that is hinted. */
static const char *solver_of(const subject *self, const command_options *options)
{
    const bool by_script =
        options->explain && self->model->scripts && !has_scripted_side(self, options);
    return !options->solver && by_script ? "greedy" : options->solver;
}

/* Outside a match, --skill is the scripted side's, and a search against it does its best. */
static ferry_skill skill_of(const subject *self, const command_options *options)
{
    const bool searches = !options->solver || strcasecmp(options->solver, "greedy") != 0;
    if (searches && !options->opponent && has_scripted_side(self, options))
        return FERRY_SKILL_PERFECT;
    return options->skill;
}

ferry_session *subject_new_session(const subject *self, const command_options *options,
                                   ferry_error *error)
{
    const command_options *opponent = options->opponent ? options->opponent : options;
    const ferry_session_options chosen = {.size = sizeof chosen,
                                          .store = options->store,
                                          .solver = solver_of(self, options),
                                          .table = self->table,
                                          .seed = options->seed,
                                          .skill = skill_of(self, options),
                                          .script = options->script,
                                          .scripted = options->scripted,
                                          .opponent_script = opponent->script,
                                          .opponent_skill = opponent->skill,
                                          .memory = options->memory - thinking_pattern_memory(self),
                                          .threads = (uint32_t)options->threads};
    return ferry_session_create(self->model, &chosen, error);
}

ferry_session *subject_session(subject *self, ferry_error *error)
{
    if (!self->session) self->session = subject_new_session(self, self->options, error);
    if (!self->session) return NULL;
    if (ferry_session_reset(self->session, ferry_position_state(self->origin), error)) return NULL;
    for (size_t i = 0; i < self->move_count; i++)
        if (ferry_session_play(self->session, self->moves[i], error)) return NULL;
    return offer_plan(self, error) ? self->session : NULL;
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

bool subject_follow_session(const subject *self, ferry_error *error)
{
    const void *state = ferry_position_state(ferry_session_position(self->session));
    return !ferry_position_set(self->position, state, error);
}

bool subject_is_scripts_turn(const subject *self)
{
    const ferry_scripted side = ferry_session_scripted(self->session);
    const ferry_turn turn = ferry_position_turn(self->position);
    return (side == FERRY_SCRIPTED_FIRST && turn == FERRY_TURN_FIRST) ||
           (side == FERRY_SCRIPTED_SECOND && turn == FERRY_TURN_SECOND);
}

ferry_skill subject_hint_skill(const subject *self)
{
    return subject_is_scripts_turn(self) ? self->options->skill : FERRY_SKILL_PERFECT;
}

bool subject_set_skill(subject *self, ferry_skill skill, ferry_error *error)
{
    self->movers_skill = skill;
    if (subject_is_scripts_turn(self))
        return !ferry_session_set_opponent_skill(self->session, skill, error);
    return !ferry_session_set_opponent_skill(self->session, self->options->skill, error) &&
           !ferry_session_set_skill(self->session, skill, error);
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
