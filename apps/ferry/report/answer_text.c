/* An answer for people: a page with the board for one state, or a line for each state of a batch.
 */
#include "answer_text.h"

#include "board_view.h"
#include "decision_text.h"
#include "io/terminal.h"
#include "verdict_text.h"

#include <string.h>

enum { HINT_PLAN_MOVES = 16 }; /* a hint shows no more of its plan */
enum { READABLE_STATE_WIDTH = 40 };

static const ferry_position *position_of(const answer_report *report)
{
    return ferry_session_position(report->session);
}

static const ferry_answer *answer_of(const answer_report *report)
{
    return ferry_session_answer(report->session);
}

static const char *move_name(const ferry_position *position, ferry_move move, ferry_error *error)
{
    const char *name = ferry_position_move_name(position, move, error);
    return name ? name : "";
}

static int wider(int width, const char *text)
{
    const int own = text ? terminal_width(text) : 0;
    return own > width ? own : width;
}

/* Below a board, long texts of the states that follow would only bury the moves. */
static bool shows_states(const answer_report *report, ferry_error *error)
{
    const char *state = ferry_position_text(position_of(report), error);
    if (state && terminal_width(state) <= READABLE_STATE_WIDTH) return true;
    const ferry_board *board = ferry_position_board(position_of(report), error);
    return board && !board->columns;
}

static void print_plan(const answer_report *report, uint32_t most, ferry_error *error)
{
    ferry_position *cursor = report->cursor;
    answer_rewind(report, error);
    for (uint32_t i = 0; i < answer_of(report)->plan_length && i < most && !error->code; i++) {
        const ferry_move move = answer_of(report)->plan[i];
        terminal_print(stdout, STYLE_PLAIN, "%s%s", i ? ", " : "", move_name(cursor, move, error));
        ferry_position_play(cursor, move, error);
    }
    if (answer_of(report)->plan_length > most) terminal_put(", ...");
}

static void print_next_move(const answer_report *report, ferry_error *error)
{
    const bool with_state = shows_states(report, error);
    const char *next = answer_next_state(report, answer_of(report)->move, error);
    if (!next) return;
    terminal_put("Play ");
    terminal_print(stdout, STYLE_STRONG, "%s", answer_of(report)->move_name);
    if (with_state && strcmp(next, answer_of(report)->move_name) != 0)
        terminal_print(stdout, STYLE_PLAIN, ", which leads to %s", next);
    terminal_put("\n");
}

static int widest_step(const answer_report *report, ferry_error *error)
{
    ferry_position *cursor = report->cursor;
    int width = 0;
    answer_rewind(report, error);
    for (uint32_t i = 0; i < answer_of(report)->plan_length && !error->code; i++) {
        width = wider(width, move_name(cursor, answer_of(report)->plan[i], error));
        ferry_position_play(cursor, answer_of(report)->plan[i], error);
    }
    return width;
}

static void print_steps(const answer_report *report, ferry_error *error)
{
    ferry_position *cursor = report->cursor;
    const int number_width = wider(0, terminal_count(answer_of(report)->plan_length).text);
    const bool with_states = shows_states(report, error);
    const int name_width = with_states ? widest_step(report, error) : 0;
    answer_rewind(report, error);
    for (uint32_t i = 0; i < answer_of(report)->plan_length && !error->code; i++) {
        const ferry_move move = answer_of(report)->plan[i];
        terminal_print(stdout, STYLE_FAINT, "  %*s. ", number_width, terminal_count(i + 1).text);
        terminal_column(STYLE_STRONG, move_name(cursor, move, error), name_width);
        if (ferry_position_play(cursor, move, error)) return;
        const char *state = with_states ? ferry_position_text(cursor, error) : NULL;
        if (state) terminal_print(stdout, STYLE_PLAIN, "  %s", state);
        terminal_put("\n");
    }
    terminal_put("\n");
}

static void print_parts(const answer_report *report, ferry_error *error)
{
    json_t *parts = json_object();
    answer_add_parts(report, parts, error);
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach(parts, name, text)
        terminal_line(stdout, STYLE_PLAIN, "%s: %s", name, json_string_value(text));
    json_decref(parts);
}

/* What the model says of itself, such as where its costs came from. */
static void print_facts(const answer_report *report, ferry_error *error)
{
    const ferry_field *facts = ferry_position_facts(position_of(report), error);
    bool any = false;
    for (const ferry_field *each = facts ? facts->first : NULL; each; each = each->next) {
        if (each->kind != FERRY_FIELD_TEXT) continue;
        terminal_print(stdout, STYLE_FAINT, "%s%s: %s", any ? "; " : "", each->name, each->text);
        any = true;
    }
    if (any) terminal_put("\n");
}

static void print_grades(const answer_report *report, ferry_error *error)
{
    const ferry_answer *grade = NULL;
    const bool with_states = shows_states(report, error);
    int name_width = 0;
    int state_width = 0;
    for (uint32_t i = 0; (grade = ferry_session_grade(report->session, i)); i++) {
        name_width = wider(name_width, move_name(position_of(report), grade->move, error));
        state_width = wider(state_width, answer_next_state(report, grade->move, error));
    }
    terminal_line(stdout, STYLE_PLAIN, "Every %s, best first:",
                  ferry_position_turn(position_of(report)) == FERRY_TURN_CHANCE ? "outcome"
                                                                                : "move");
    for (uint32_t i = 0; (grade = ferry_session_grade(report->session, i)); i++) {
        const char *next = answer_next_state(report, grade->move, error);
        if (!next) return;
        terminal_put("  ");
        terminal_column(STYLE_STRONG, move_name(position_of(report), grade->move, error),
                        name_width + 2);
        if (with_states) terminal_column(STYLE_PLAIN, next, state_width + 2);
        verdict_text_brief(grade);
        terminal_put("\n");
    }
}

void answer_print_advice(const command_context *context, const answer_report *report,
                         answer_detail detail, ferry_error *error)
{
    const ferry_answer *found = answer_of(report);
    const bool steps = detail == ANSWER_EVERY_STEP && found->plan_length > 0;
    if (steps)
        print_steps(report, error);
    else if (context_is_chances_turn(context))
        terminal_put("Chance moves next.\n");
    else if (found->has_move)
        print_next_move(report, error);
    verdict_text_full(context, found);
    terminal_put("\n");
    if (steps) print_parts(report, error);
    if (!steps && found->plan_length > 1) {
        terminal_put("Plan: ");
        print_plan(report, HINT_PLAN_MOVES, error);
        terminal_put("\n");
    }
    if (found->assumes && context_has_users_rules(context)) {
        verdict_text_assumptions(found);
        terminal_put("\n");
    }
    if (ferry_session_grade(report->session, 0)) {
        terminal_put("\n");
        print_grades(report, error);
    }
    if (report->explain) decision_print(report, error);
    if (found->nodes > 0 && found->solver)
        terminal_line(stdout, STYLE_FAINT, "(%s, %s node%s, %.3f s)", found->solver,
                      terminal_count(found->nodes).text, terminal_plural(found->nodes),
                      report->seconds);
}

static void print_line(const command_context *context, const answer_report *report,
                       answer_detail detail, ferry_error *error)
{
    const ferry_answer *found = answer_of(report);
    const char *heading = context_heading(context, error);
    if (!heading) return;
    terminal_print(stdout, STYLE_PLAIN, "%s", heading);
    terminal_put("\t");
    if (detail == ANSWER_EVERY_STEP && found->plan_length > 0)
        print_plan(report, UINT32_MAX, error);
    else
        terminal_print(stdout, STYLE_STRONG, "%s", found->has_move ? found->move_name : "-");
    terminal_put("\t");
    verdict_text_full(context, found);

    const ferry_answer *grade = NULL;
    for (uint32_t i = 0; (grade = ferry_session_grade(report->session, i)); i++) {
        terminal_put("\t");
        terminal_print(stdout, STYLE_PLAIN,
                       "%s: ", move_name(position_of(report), grade->move, error));
        verdict_text_brief(grade);
    }
    terminal_put("\n");
    if (report->explain) decision_print(report, error);
}

exit_status answer_print(const command_context *context, const answer_report *report,
                         answer_detail detail, ferry_error *error)
{
    if (context->options->json) {
        context_print_json(context, answer_json(report, error), error);
    } else if (context_is_one_of_many(context)) {
        print_line(context, report, detail, error);
    } else if (board_view_heading(context->model, context->position, error)) {
        answer_print_advice(context, report, detail, error);
        print_facts(report, error);
    }
    return error->code ? failure_status(error) : verdict_exit_status(answer_of(report));
}
