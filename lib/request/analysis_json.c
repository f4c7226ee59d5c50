#include "request/analysis_json.h"

#include "request/answer_json.h"
#include "request/json_out.h"
#include "request/space_json.h"

#include <math.h>

static ferry_answer par_answer(ferry_verdict verdict, int64_t moves_left, const ferry_measure *par)
{
    return (ferry_answer){.stop = FERRY_STOP_DONE,
                          .verdict = verdict,
                          .optimal = par->certainty == FERRY_EXACT,
                          .moves_left = moves_left,
                          .cost = par->value};
}

bool level_summarise(level_summary *summary, const ferry_model *model, const ferry_rating *rating,
                     ferry_position *cursor, ferry_error *error)
{
    const ferry_rating_report *report = ferry_rating_status(rating);
    *summary = (level_summary){.model = model,
                               .rating = rating,
                               .report = report,
                               .census = ferry_rating_census(rating),
                               .totals.size = sizeof summary->totals,
                               .start = par_answer(report->verdict, report->moves_left,
                                                   ferry_rating_measure(rating, FERRY_METRIC_PAR)),
                               .cursor = cursor};
    if (summary->census->stop != FERRY_STOP_DONE) return true;
    ferry_node start = {.size = sizeof start};
    ferry_node hardest = {.size = sizeof hardest};
    if (ferry_rating_totals(rating, &summary->totals, &start, &hardest, error)) return false;
    summary->whole = summary->census->complete;
    summary->start = space_node_answer(&start);
    summary->hardest = space_node_answer(&hardest);
    summary->hardest_state = hardest.state;
    return true;
}

const char *level_state_text(const level_summary *summary, const void *state, ferry_error *error)
{
    if (ferry_position_set(summary->cursor, state, error)) return NULL;
    return ferry_position_text(summary->cursor, error);
}

/* ---- Figures ---- */

/* A chance keeps nine digits however small it is, so only a certainty shows as 0 or 1. */
static json_t *figure_number(ferry_metric metric, double number)
{
    if (metric != FERRY_METRIC_FINISH_CHANCE || number == 0)
        return number < 0x1p53 ? json_out_rounded(number) : json_out_number(number);
    const double scale = pow(10, 9 - ceil(log10(number)));
    return json_out_number(isfinite(scale) ? round(number * scale) / scale : number);
}

static void add_figure(json_t *figures, ferry_metric metric, const ferry_measure *measure,
                       ferry_error *error)
{
    if (!measure->certainty) return;
    json_out_set(figures, ferry_metric_name(metric),
                 json_pack("{ss so so so}", "certainty", ferry_certainty_name(measure->certainty),
                           "value", figure_number(metric, measure->value), "low",
                           figure_number(metric, measure->low), "high",
                           figure_number(metric, measure->high)),
                 error);
}

static void add_value(json_t *object, ferry_metric metric, const ferry_measure *measure,
                      ferry_error *error)
{
    if (measure->certainty && isfinite(measure->value))
        json_out_set(object, ferry_metric_name(metric), figure_number(metric, measure->value),
                     error);
}

static const ferry_measure *measure_of(const level_summary *summary, ferry_metric metric)
{
    return ferry_rating_measure(summary->rating, metric);
}

static bool is_exact(const level_summary *summary, ferry_metric metric)
{
    return measure_of(summary, metric)->certainty == FERRY_EXACT;
}

static void add_solutions(json_t *object, uint64_t count, double log10_count, ferry_error *error)
{
    json_out_count(object, "solutions", count, error);
    if (count < FERRY_MAX_SOLUTIONS) return;
    json_out_set(object, "solutions_capped", json_true(), error);
    json_out_set(object, "log10_solutions", json_out_rounded(log10_count), error);
}

static void add_forced(json_t *object, const level_summary *summary, ferry_error *error)
{
    json_t *states = json_array();
    for (uint32_t i = 0; i < summary->report->forced_count && !error->code; i++) {
        const void *state = ferry_rating_forced_state(summary->rating, i);
        json_out_append(states, json_out_text(level_state_text(summary, state, error)), error);
    }
    json_out_set(object, "forced", states, error);
}

static void add_figures(json_t *object, const level_summary *summary, ferry_error *error)
{
    const ferry_rating_report *report = summary->report;
    if (is_exact(summary, FERRY_METRIC_SOLUTIONS))
        add_solutions(object, report->solutions, report->log10_solutions, error);
    /* Before all positions are known, its bounds may be too far apart for one number. */
    if (is_exact(summary, FERRY_METRIC_DIFFICULTY) || is_exact(summary, FERRY_METRIC_POSITIONS))
        add_value(object, FERRY_METRIC_DIFFICULTY, measure_of(summary, FERRY_METRIC_DIFFICULTY),
                  error);
    for (ferry_metric each = FERRY_METRIC_FINISH_CHANCE; each <= FERRY_METRIC_DOOMED_MOVES; each++)
        if (each != FERRY_METRIC_FIRST_FATAL || isfinite(measure_of(summary, each)->high))
            add_value(object, each, measure_of(summary, each), error);
    if (measure_of(summary, FERRY_METRIC_FORCED_STATES)->certainty)
        add_forced(object, summary, error);

    json_t *figures = json_object();
    bool is_sampled = false;
    for (ferry_metric each = 0; ferry_metric_name(each); each++) {
        add_figure(figures, each, measure_of(summary, each), error);
        is_sampled |= measure_of(summary, each)->certainty == FERRY_SAMPLED;
    }
    json_out_set(object, "figures", figures, error);
    if (is_sampled) json_out_count(object, "samples", report->samples, error);
}

/* ---- Totals ---- */

static void add_puzzle_totals(json_t *object, const level_summary *summary, ferry_error *error)
{
    const ferry_analysis *totals = &summary->totals;
    json_out_count(object, "solvable", totals->solvable, error);
    json_out_count(object, "dead", totals->dead, error);
}

static void add_game_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    json_out_count(object, "wins", totals->wins, error);
    json_out_count(object, "draws", totals->draws, error);
    json_out_count(object, "losses", totals->losses, error);
}

static void add_chance_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    json_out_count(object, "ahead", totals->ahead, error);
    json_out_count(object, "even", totals->level, error);
    json_out_count(object, "behind", totals->behind, error);
}

static json_t *hardest_json(const level_summary *summary, ferry_error *error)
{
    json_t *object = json_object();
    const char *state = level_state_text(summary, summary->hardest_state, error);
    json_out_set(object, "state", json_out_text(state), error);
    answer_add_figures(&summary->hardest, object, error);
    json_out_count(object, "count", summary->totals.hardest_count, error);
    return object;
}

json_t *analysis_json(const level_summary *summary, const ferry_position *start, double seconds,
                      ferry_error *error)
{
    const uint32_t flags = summary->model->flags;
    const ferry_rating_report *report = summary->report;
    json_t *object = space_census_json(summary->census, start, error);
    json_object_del(object, "stopped");
    if (report->stop != FERRY_STOP_DONE)
        json_out_set(object, "stopped", json_string(ferry_stop_name(report->stop)), error);
    else if (summary->start.verdict == FERRY_UNKNOWN)
        json_out_set(object, "stopped", json_string("depth"), error);
    answer_add_status(&summary->start, object, error);
    answer_add_figures(&summary->start, object, error);
    if (!(flags & FERRY_MODEL_GAME)) add_figures(object, summary, error);
    if (summary->whole && (flags & FERRY_MODEL_CHANCE))
        add_chance_totals(object, &summary->totals, error);
    else if (summary->whole && (flags & FERRY_MODEL_GAME))
        add_game_totals(object, &summary->totals, error);
    else if (summary->whole)
        add_puzzle_totals(object, summary, error);
    if (summary->hardest_state)
        json_out_set(object, "hardest", hardest_json(summary, error), error);
    json_out_set(object, "stats", json_out_stats(report->nodes, seconds, report->peak_memory),
                 error);
    return object;
}

json_t *generated_level_json(const ferry_level *level, ferry_error *error)
{
    const ferry_answer best = par_answer(level->moves_left < 0 ? FERRY_UNKNOWN : FERRY_SOLVABLE,
                                         level->moves_left, &level->par);
    json_t *object = json_object();
    json_t *figures = json_object();
    if (level->text) json_out_set(object, "state", json_out_text(level->text), error);
    if (level->params) json_out_set(object, "params", json_out_text(level->params), error);
    answer_add_status(&best, object, error);
    answer_add_figures(&best, object, error);
    if (level->solutions.certainty == FERRY_EXACT)
        add_value(object, FERRY_METRIC_SOLUTIONS, &level->solutions, error);
    add_value(object, FERRY_METRIC_FINISH_CHANCE, &level->finish_chance, error);
    add_figure(figures, FERRY_METRIC_PAR, &level->par, error);
    add_figure(figures, FERRY_METRIC_SOLUTIONS, &level->solutions, error);
    add_figure(figures, FERRY_METRIC_FINISH_CHANCE, &level->finish_chance, error);
    json_out_set(object, "figures", figures, error);
    return object;
}
