/* An answer for people: a page with the board for one state, or a line for each state of a batch.
 */
#include "answer.h"

#include "board_view.h"
#include "decision_out.h"
#include "io/terminal.h"
#include "verdict_text.h"

enum { HINT_PLAN_MOVES = 16 }; /* a hint shows no more of its plan */
enum { READABLE_STATE_WIDTH = 40 };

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
static bool shows_states(const answer *self, ferry_error *error)
{
    const char *state = ferry_position_text(self->about->position, error);
    if (state && terminal_width(state) <= READABLE_STATE_WIDTH) return true;
    const ferry_board *board = ferry_position_board(self->about->position, error);
    return board && !board->columns;
}

static void print_plan(const answer *self, uint32_t most, ferry_error *error)
{
    ferry_position *cursor = self->about->cursor;
    subject_rewind(self->about, error);
    for (uint32_t i = 0; i < self->found->plan_length && i < most && !error->code; i++) {
        const ferry_move move = self->found->plan[i];
        terminal_print(stdout, STYLE_PLAIN, "%s%s", i ? ", " : "", move_name(cursor, move, error));
        ferry_position_play(cursor, move, error);
    }
    if (self->found->plan_length > most) fputs(", ...", stdout);
}

static void print_next_move(const answer *self, ferry_error *error)
{
    const bool with_state = shows_states(self, error);
    const char *next = answer_next_state(self, self->found->move, error);
    if (!next) return;
    fputs("Play ", stdout);
    terminal_print(stdout, STYLE_STRONG, "%s", self->found->move_name);
    if (with_state && strcmp(next, self->found->move_name) != 0)
        terminal_print(stdout, STYLE_PLAIN, ", which leads to %s", next);
    putchar('\n');
}

static int widest_step(const answer *self, ferry_error *error)
{
    ferry_position *cursor = self->about->cursor;
    int width = 0;
    subject_rewind(self->about, error);
    for (uint32_t i = 0; i < self->found->plan_length && !error->code; i++) {
        width = wider(width, move_name(cursor, self->found->plan[i], error));
        ferry_position_play(cursor, self->found->plan[i], error);
    }
    return width;
}

static void print_steps(const answer *self, ferry_error *error)
{
    ferry_position *cursor = self->about->cursor;
    const int number_width = wider(0, terminal_count(self->found->plan_length).text);
    const bool with_states = shows_states(self, error);
    const int name_width = with_states ? widest_step(self, error) : 0;
    subject_rewind(self->about, error);
    for (uint32_t i = 0; i < self->found->plan_length && !error->code; i++) {
        const ferry_move move = self->found->plan[i];
        terminal_print(stdout, STYLE_FAINT, "  %*s. ", number_width, terminal_count(i + 1).text);
        terminal_column(STYLE_STRONG, move_name(cursor, move, error), name_width);
        if (ferry_position_play(cursor, move, error)) return;
        const char *state = with_states ? ferry_position_text(cursor, error) : NULL;
        if (state) terminal_print(stdout, STYLE_PLAIN, "  %s", state);
        putchar('\n');
    }
    putchar('\n');
}

static void print_parts(const answer *self, ferry_error *error)
{
    json_t *parts = json_object();
    answer_add_parts(self, parts, error);
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach(parts, name, text)
        terminal_line(stdout, STYLE_PLAIN, "%s: %s", name, json_string_value(text));
    json_decref(parts);
}

static void print_grades(const answer *self, ferry_error *error)
{
    const subject *about = self->about;
    const ferry_answer *grade = NULL;
    const bool with_states = shows_states(self, error);
    int name_width = 0;
    int state_width = 0;
    for (uint32_t i = 0; (grade = ferry_session_grade(about->session, i)); i++) {
        name_width = wider(name_width, move_name(about->position, grade->move, error));
        state_width = wider(state_width, answer_next_state(self, grade->move, error));
    }
    terminal_line(stdout, STYLE_PLAIN, "Every %s, best first:",
                  subject_is_chances_turn(self->about) ? "outcome" : "move");
    for (uint32_t i = 0; (grade = ferry_session_grade(about->session, i)); i++) {
        const char *next = answer_next_state(self, grade->move, error);
        if (!next) return;
        fputs("  ", stdout);
        terminal_column(STYLE_STRONG, move_name(about->position, grade->move, error),
                        name_width + 2);
        if (with_states) terminal_column(STYLE_PLAIN, next, state_width + 2);
        verdict_text_brief(grade);
        putchar('\n');
    }
}

void answer_text_advice(const answer *self, answer_detail detail, ferry_error *error)
{
    const ferry_answer *found = self->found;
    const bool steps = detail == ANSWER_EVERY_STEP && found->plan_length > 0;
    if (steps)
        print_steps(self, error);
    else if (subject_is_chances_turn(self->about))
        puts("Chance moves next.");
    else if (found->has_move)
        print_next_move(self, error);
    verdict_text_full(self->about, found);
    putchar('\n');
    if (steps) print_parts(self, error);
    if (!steps && found->plan_length > 1) {
        fputs("Plan: ", stdout);
        print_plan(self, HINT_PLAN_MOVES, error);
        putchar('\n');
    }
    if (ferry_session_grade(self->about->session, 0)) {
        putchar('\n');
        print_grades(self, error);
    }
    if (self->about->options->explain) decision_print(self->about, error);
    if (found->nodes > 0 && found->solver)
        terminal_line(stdout, STYLE_FAINT, "(%s, %s node%s, %.3f s)", found->solver,
                      terminal_count(found->nodes).text, terminal_plural(found->nodes),
                      self->seconds);
}

void answer_text_page(const answer *self, answer_detail detail, ferry_error *error)
{
    if (board_view_heading(self->about->model, self->about->position, error))
        answer_text_advice(self, detail, error);
}

void answer_text_line(const answer *self, answer_detail detail, ferry_error *error)
{
    const subject *about = self->about;
    const ferry_answer *found = self->found;
    const char *heading = subject_heading(about, error);
    if (!heading) return;
    terminal_print(stdout, STYLE_PLAIN, "%s", heading);
    putchar('\t');
    if (detail == ANSWER_EVERY_STEP && found->plan_length > 0)
        print_plan(self, UINT32_MAX, error);
    else
        terminal_print(stdout, STYLE_STRONG, "%s", found->has_move ? found->move_name : "-");
    putchar('\t');
    verdict_text_full(about, found);

    const ferry_answer *grade = NULL;
    for (uint32_t i = 0; (grade = ferry_session_grade(about->session, i)); i++) {
        putchar('\t');
        terminal_print(stdout, STYLE_PLAIN, "%s: ", move_name(about->position, grade->move, error));
        verdict_text_brief(grade);
    }
    putchar('\n');
    if (about->options->explain) decision_print(about, error);
}
