#include "request/answer_json.h"

#include "request/decision_json.h"
#include "request/fields_json.h"
#include "request/json_out.h"

bool answer_rewind(const answer_report *report, ferry_error *error)
{
    const void *state = ferry_position_state(ferry_session_position(report->session));
    return !ferry_position_set(report->cursor, state, error);
}

const char *answer_next_state(const answer_report *report, ferry_move move, ferry_error *error)
{
    if (!answer_rewind(report, error) || ferry_position_play(report->cursor, move, error))
        return NULL;
    return ferry_position_text(report->cursor, error);
}

static bool has_figures(ferry_verdict verdict)
{
    return verdict_has_cost(verdict) || verdict_has_value(verdict);
}

void answer_add_status(const ferry_answer *answer, json_t *object, ferry_error *error)
{
    json_out_set(object, "status", json_string(ferry_verdict_name(answer->verdict)), error);
    if (has_figures(answer->verdict))
        json_out_set(object, "optimal", json_boolean(answer->optimal), error);
}

void answer_add_figures(const ferry_answer *answer, json_t *object, ferry_error *error)
{
    const ferry_verdict verdict = answer->verdict;
    if (has_figures(verdict) && answer->moves_left >= 0)
        json_out_set(object, "moves_left", json_integer(answer->moves_left), error);
    if (verdict_has_cost(verdict))
        json_out_set(object, "cost", json_out_number(answer->cost), error);
    if (verdict_has_value(verdict))
        json_out_set(object, "value", json_out_number(answer->value), error);
    if (verdict == FERRY_OVER)
        json_out_set(object, "payoff", json_out_number(answer->value), error);
}

/* What the answer and each of its grades have in common. */
static void add_outcome(json_t *object, const answer_report *report, const ferry_answer *answer,
                        ferry_error *error)
{
    const ferry_position *position = ferry_session_position(report->session);
    answer_add_status(answer, object, error);
    if (answer->has_move) {
        const char *name = ferry_position_move_name(position, answer->move, error);
        json_out_set(object, "move", json_out_text(name), error);
        const char *next = answer_next_state(report, answer->move, error);
        json_out_set(object, "next", json_out_text(next), error);
        fields_json_add(object, ferry_position_move_fields(position, answer->move, error), error);
    }
    answer_add_figures(answer, object, error);
    if (answer->estimated) json_out_set(object, "estimate", json_out_number(answer->value), error);
}

/* A budget may end while a solution is being written out, and half of one is no plan. */
static bool has_plan(const ferry_answer *answer)
{
    if (answer->verdict == FERRY_SOLVABLE) return answer->plan_length == answer->moves_left;
    return answer->plan_length > 0 || answer->verdict == FERRY_SOLVED;
}

static json_t *plan_json(const answer_report *report, ferry_error *error)
{
    const ferry_answer *answer = ferry_session_answer(report->session);
    json_t *names = json_array();
    answer_rewind(report, error);
    for (uint32_t i = 0; i < answer->plan_length && !error->code; i++) {
        const char *name = ferry_position_move_name(report->cursor, answer->plan[i], error);
        json_out_append(names, json_out_text(name), error);
        ferry_position_play(report->cursor, answer->plan[i], error);
    }
    return names;
}

void answer_add_parts(const answer_report *report, json_t *object, ferry_error *error)
{
    const ferry_answer *answer = ferry_session_answer(report->session);
    if (answer_rewind(report, error))
        fields_json_add_parts(object, report->cursor, answer->plan, answer->plan_length, error);
}

static json_t *options_json(const answer_report *report, ferry_error *error)
{
    json_t *options = json_array();
    const ferry_answer *grade = NULL;
    for (uint32_t i = 0; (grade = ferry_session_grade(report->session, i)); i++) {
        json_t *option = json_object();
        add_outcome(option, report, grade, error);
        json_out_append(options, option, error);
    }
    return options;
}

/* The names of FERRY_DECLARED_ `flags`, unless there are none. */
static void add_declarations(json_t *object, const char *key, uint32_t flags, ferry_error *error)
{
    if (!flags) return;
    json_t *names = json_array();
    for (uint32_t flag = 1; ferry_declaration_name(flag); flag <<= 1)
        if (flags & flag) json_out_append(names, json_string(ferry_declaration_name(flag)), error);
    json_out_set(object, key, names, error);
}

json_t *answer_json(const answer_report *report, ferry_error *error)
{
    const ferry_answer *answer = ferry_session_answer(report->session);
    const ferry_position *position = ferry_session_position(report->session);
    json_t *object = json_object();

    fields_json_add(object, ferry_position_facts(position, error), error);
    json_out_set(object, "state", json_out_text(ferry_position_text(position, error)), error);
    add_outcome(object, report, answer, error);
    if (answer->arbitrary) json_out_set(object, "arbitrary", json_true(), error);
    if (answer->has_guess) json_out_set(object, "guess", json_out_text(answer->guess_name), error);
    if ((report->ask & FERRY_ASK_PLAN) && has_plan(answer)) {
        json_out_set(object, "plan", plan_json(report, error), error);
        answer_add_parts(report, object, error);
    }
    if (verdict_is_stuck(answer->verdict) && answer->undo > 0)
        json_out_set(object, "undo", json_integer(answer->undo), error);
    if (answer->reason) json_out_set(object, "reason", json_out_text(answer->reason), error);
    if (answer->stop != FERRY_STOP_DONE)
        json_out_set(object, "stopped", json_string(ferry_stop_name(answer->stop)), error);
    add_declarations(object, "assumes", answer->assumes, error);
    add_declarations(object, "advice", answer->advice, error);
    if (report->ask & FERRY_ASK_GRADES)
        json_out_set(object, "options", options_json(report, error), error);
    if (answer->against) json_out_set(object, "against", json_out_text(answer->against), error);
    if (report->explain) decision_add_json(report->model, position, report->script, object, error);
    if (answer->solver) json_out_set(object, "solver", json_string(answer->solver), error);
    json_out_set(object, "stats",
                 json_out_stats(answer->nodes, report->seconds, answer->peak_memory), error);
    return object;
}
