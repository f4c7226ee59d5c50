#include "decision_out.h"

#include "io/json_out.h"
#include "io/terminal.h"

#include <stdlib.h>

typedef struct decision_log {
    const ferry_position *position;
    ferry_agent *agent;
    const ferry_decision *made;
    const ferry_candidate **ranked; /* those in the running first, and then by score */
} decision_log;

static int compare_candidates(const void *left_item, const void *right_item)
{
    const ferry_candidate *left = *(const ferry_candidate *const *)left_item;
    const ferry_candidate *right = *(const ferry_candidate *const *)right_item;
    if (!left->ruled_out != !right->ruled_out) return left->ruled_out ? 1 : -1;
    if (left->score != right->score) return left->score < right->score ? 1 : -1;
    return (left > right) - (left < right);
}

static bool has_choice(const subject *about)
{
    return (about->model->scripts || (subject_is_game(about) && about->model->evaluate)) &&
           ferry_position_turn(about->position) != FERRY_TURN_CHANCE &&
           ferry_position_move_count(about->position) > 0;
}

static bool open_log(decision_log *log, const subject *about, ferry_error *error)
{
    const ferry_agent_options options = {.size = sizeof options,
                                         .script = about->options->script,
                                         .skill = about->movers_skill,
                                         .seed = about->options->seed,
                                         .odds = 1};
    *log =
        (decision_log){about->position, .agent = ferry_agent_create(about->model, &options, error)};
    if (!log->agent) return false;
    log->made = ferry_agent_decide(log->agent, ferry_position_state(about->position), error);
    if (!log->made) return false;
    const size_t count = log->made->candidate_count;
    const size_t size = sizeof(const ferry_candidate *);
    log->ranked = (const ferry_candidate **)calloc(count, size);
    if (!log->ranked) return failure_of_memory(error);
    for (size_t i = 0; i < count; i++) log->ranked[i] = &log->made->candidates[i];
    qsort((void *)log->ranked, count, size, compare_candidates);
    return true;
}

static void close_log(decision_log *log)
{
    free((void *)log->ranked);
    ferry_agent_destroy(log->agent);
}

static const char *name_of(const decision_log *log, ferry_move move, ferry_error *error)
{
    const char *name = ferry_position_move_name(log->position, move, error);
    return name ? name : "";
}

/* The candidate's own terms, and then the difficulty's, so that they add up to its score. */
static bool term_at(const decision_log *log, const ferry_candidate *candidate, uint32_t index,
                    ferry_score_term *term)
{
    const uint32_t own = candidate->term_count;
    const uint32_t offsets = log->made->offset != 0;
    if (index < own)
        *term = candidate->terms[index];
    else if (index < own + offsets)
        *term = (ferry_score_term){"difficulty", log->made->offset};
    else
        *term = (ferry_score_term){"noise", candidate->noise};
    return index < own + offsets + (log->made->noise > 0);
}

/* ---- JSON ---- */

static json_t *candidate_json(const decision_log *log, const ferry_candidate *candidate,
                              ferry_error *error)
{
    json_t *terms = json_array();
    ferry_score_term term;
    for (uint32_t i = 0; term_at(log, candidate, i, &term); i++)
        json_out_append(terms,
                        json_pack("{so so}", "name", json_out_text(term.name), "value",
                                  json_out_number(term.value)),
                        error);
    return json_pack(
        "{so so so so so* so*}", "move", json_out_text(name_of(log, candidate->move, error)),
        "score", json_out_number(candidate->score), "chance", json_out_number(candidate->chance),
        "terms", terms, "forced", json_out_text(candidate->forced), "ruled_out",
        json_out_text(candidate->ruled_out));
}

static json_t *log_json(const decision_log *log, ferry_error *error)
{
    const ferry_decision *made = log->made;
    json_t *candidates = json_array();
    for (uint32_t i = 0; i < made->candidate_count; i++)
        json_out_append(candidates, candidate_json(log, log->ranked[i], error), error);
    return json_pack("{so so sb so* so}", "script", json_out_text(made->script), "move",
                     json_out_text(name_of(log, made->move, error)), "by_lot", made->by_lot, "note",
                     json_out_text(made->note), "candidates", candidates);
}

void decision_add_json(const subject *about, json_t *object, ferry_error *error)
{
    if (!has_choice(about)) return;
    decision_log log;
    if (open_log(&log, about, error))
        json_out_set(object, "decision", log_json(&log, error), error);
    close_log(&log);
}

/* ---- Text ---- */

static void print_candidate(const decision_log *log, const ferry_candidate *candidate, int width,
                            ferry_error *error)
{
    const bool chosen = candidate->move == log->made->move;
    fputs(chosen ? "> " : "  ", stdout);
    terminal_column(chosen ? STYLE_STRONG : STYLE_PLAIN, name_of(log, candidate->move, error),
                    width);
    printf(" %8.4g %6.1f%%", candidate->score, 100 * candidate->chance);
    ferry_score_term term;
    for (uint32_t i = 0; term_at(log, candidate, i, &term); i++)
        terminal_print(stdout, STYLE_PLAIN, "%s%s %+.4g", i ? ", " : "  ", term.name, term.value);
    if (candidate->ruled_out)
        terminal_print(stdout, STYLE_BAD, "  (ruled out: %s)", candidate->ruled_out);
    else if (candidate->forced)
        terminal_print(stdout, STYLE_GOOD, "  (forced: %s)", candidate->forced);
    putchar('\n');
}

static void print_log(const decision_log *log, ferry_error *error)
{
    const ferry_decision *made = log->made;
    terminal_print(stdout, STYLE_PLAIN, "The script \"%s\" %s ", made->script,
                   made->by_lot ? "draws lots, and gets" : "chooses");
    terminal_print(stdout, STYLE_STRONG, "%s", name_of(log, made->move, error));
    terminal_line(stdout, STYLE_PLAIN, "%s%s", made->note ? ": " : "",
                  made->note ? made->note : "");
    int width = terminal_width("move");
    for (uint32_t i = 0; i < made->candidate_count; i++) {
        const int own = terminal_width(name_of(log, made->candidates[i].move, error));
        if (own > width) width = own;
    }
    terminal_line(stdout, STYLE_FAINT, "  %-*s %8s %7s  terms", width, "move", "score", "chance");
    for (uint32_t i = 0; i < made->candidate_count; i++)
        print_candidate(log, log->ranked[i], width, error);
}

void decision_print(const subject *about, ferry_error *error)
{
    putchar('\n');
    if (!has_choice(about)) {
        puts("There is no decision log: no script has a choice to make here.");
        return;
    }
    decision_log log;
    if (open_log(&log, about, error)) print_log(&log, error);
    close_log(&log);
}
