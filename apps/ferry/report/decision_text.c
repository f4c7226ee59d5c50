/* Printed from the log's JSON, so that the two forms agree. */
#include "decision_text.h"

#include "io/terminal.h"
#include "request/decision_json.h"

#include <string.h>

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static void print_candidate(const json_t *candidate, const char *chosen_move, int width)
{
    const bool chosen = strcmp(text_of(candidate, "move"), chosen_move) == 0;
    terminal_put("%s", chosen ? "> " : "  ");
    terminal_column(chosen ? STYLE_STRONG : STYLE_PLAIN, text_of(candidate, "move"), width);
    terminal_put(" %8.4g %6.1f%%", number_of(candidate, "score"),
                 100 * number_of(candidate, "chance"));
    const json_t *terms = json_object_get(candidate, "terms");
    for (size_t i = 0; i < json_array_size(terms); i++) {
        const json_t *term = json_array_get(terms, i);
        terminal_print(stdout, STYLE_PLAIN, "%s%s %+.4g", i ? ", " : "  ", text_of(term, "name"),
                       number_of(term, "value"));
    }
    if (text_of(candidate, "ruled_out"))
        terminal_print(stdout, STYLE_BAD, "  (ruled out: %s)", text_of(candidate, "ruled_out"));
    else if (text_of(candidate, "forced"))
        terminal_print(stdout, STYLE_GOOD, "  (forced: %s)", text_of(candidate, "forced"));
    terminal_put("\n");
}

static void print_log(const json_t *log)
{
    const char *note = text_of(log, "note");
    terminal_print(stdout, STYLE_PLAIN, "The script \"%s\" %s ", text_of(log, "script"),
                   json_is_true(json_object_get(log, "by_lot")) ? "draws lots, and gets"
                                                                : "chooses");
    terminal_print(stdout, STYLE_STRONG, "%s", text_of(log, "move"));
    terminal_line(stdout, STYLE_PLAIN, "%s%s", note ? ": " : "", note ? note : "");
    const json_t *candidates = json_object_get(log, "candidates");
    int width = terminal_width("move");
    for (size_t i = 0; i < json_array_size(candidates); i++)
        width = MAX(width, terminal_width(text_of(json_array_get(candidates, i), "move")));
    terminal_line(stdout, STYLE_FAINT, "  %-*s %8s %7s  terms", width, "move", "score", "chance");
    for (size_t i = 0; i < json_array_size(candidates); i++)
        print_candidate(json_array_get(candidates, i), text_of(log, "move"), width);
}

void decision_print(const answer_report *report, ferry_error *error)
{
    json_t *holder = json_object();
    decision_add_json(report->model, ferry_session_position(report->session), report->script,
                      holder, error);
    const json_t *log = json_object_get(holder, "decision");
    terminal_put("\n");
    if (log && !error->code)
        print_log(log);
    else if (!error->code)
        terminal_put("There is no decision log: no script has a choice to make here.\n");
    json_decref(holder);
}
