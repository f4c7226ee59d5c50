/* An answer as a JSON object. Scripts rely on these fields, and on the absence of those that do not
 * apply: `value` is always proven, and a guess is only ever an `estimate`. */
#include "answer.h"

#include "decision_out.h"
#include "fields_json.h"
#include "io/json_out.h"
#include "verdict.h"

/* What the answer and each of its grades have in common. */
static void add_outcome(json_t *object, const answer *self, const ferry_answer *found,
                        ferry_error *error)
{
    const ferry_position *position = self->about->position;
    verdict_add_status(found, object, error);
    if (found->has_move) {
        const char *name = ferry_position_move_name(position, found->move, error);
        json_out_set(object, "move", json_out_text(name), error);
        const char *next = answer_next_state(self, found->move, error);
        json_out_set(object, "next", json_out_text(next), error);
        fields_json_add(object, ferry_position_move_fields(position, found->move, error), error);
    }
    verdict_add_figures(found, object, error);
    if (found->estimated) json_out_set(object, "estimate", json_out_number(found->value), error);
}

/* A budget may end while a solution is being written out, and half of one is no plan. */
static bool has_plan(const ferry_answer *found)
{
    if (found->verdict == FERRY_SOLVABLE) return found->plan_length == found->moves_left;
    return found->plan_length > 0 || found->verdict == FERRY_SOLVED;
}

static json_t *plan_json(const answer *self, ferry_error *error)
{
    ferry_position *cursor = self->about->cursor;
    json_t *names = json_array();
    subject_rewind(self->about, error);
    for (uint32_t i = 0; i < self->found->plan_length && !error->code; i++) {
        const ferry_move move = self->found->plan[i];
        json_out_append(names, json_out_text(ferry_position_move_name(cursor, move, error)), error);
        ferry_position_play(cursor, move, error);
    }
    return names;
}

void answer_add_parts(const answer *self, json_t *object, ferry_error *error)
{
    if (!subject_rewind(self->about, error)) return;
    fields_json_add_parts(object, self->about->cursor, self->found->plan, self->found->plan_length,
                          error);
}

static json_t *options_json(const answer *self, ferry_error *error)
{
    json_t *options = json_array();
    const ferry_answer *grade = NULL;
    for (uint32_t i = 0; (grade = ferry_session_grade(self->about->session, i)); i++) {
        json_t *option = json_object();
        add_outcome(option, self, grade, error);
        json_out_append(options, option, error);
    }
    return options;
}

json_t *answer_json(const answer *self, ferry_error *error)
{
    const ferry_answer *found = self->found;
    const bool stuck = verdict_is_stuck(found->verdict);
    json_t *object = json_object();

    fields_json_add(object, ferry_position_facts(self->about->position, error), error);
    const char *state = ferry_position_text(self->about->position, error);
    json_out_set(object, "state", json_out_text(state), error);
    add_outcome(object, self, found, error);
    if (self->planned && has_plan(found)) {
        json_out_set(object, "plan", plan_json(self, error), error);
        answer_add_parts(self, object, error);
    }
    if (stuck && found->undo > 0) json_out_set(object, "undo", json_integer(found->undo), error);
    if (found->reason) json_out_set(object, "reason", json_out_text(found->reason), error);
    if (found->stop != FERRY_STOP_DONE)
        json_out_set(object, "stopped", json_string(ferry_stop_name(found->stop)), error);
    if (self->about->options->all)
        json_out_set(object, "options", options_json(self, error), error);
    if (found->against) json_out_set(object, "against", json_out_text(found->against), error);
    if (self->about->options->explain) decision_add_json(self->about, object, error);
    if (found->solver) json_out_set(object, "solver", json_string(found->solver), error);
    const ferry_patterns *patterns = self->about->patterns;
    const uint64_t memory =
        found->peak_memory + (patterns ? ferry_patterns_status(patterns)->peak_memory : 0);
    json_out_set(object, "stats", json_out_stats(found->nodes, self->seconds, memory), error);
    return object;
}
