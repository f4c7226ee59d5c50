/* A subject's session: which solver, skill and script the options mean, and for whom. */
#include "subject.h"

#include "move_list.h"
#include "thinking.h"

#include <stdlib.h>
#include <strings.h>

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
