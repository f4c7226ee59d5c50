/* An analysis as a JSON object. */
#include "analysis.h"

#include "census_out.h"
#include "io/json_out.h"
#include "verdict.h"

static void set_count(json_t *object, const char *key, uint64_t count, ferry_error *error)
{
    json_out_set(object, key, json_integer((json_int_t)count), error);
}

static void add_puzzle_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    set_count(object, "solutions", totals->solutions, error);
    if (totals->solutions == FERRY_MAX_SOLUTIONS) {
        json_out_set(object, "solutions_capped", json_true(), error);
        json_out_set(object, "log10_solutions", json_out_rounded(totals->log10_solutions), error);
    }
    if (totals->solutions)
        json_out_set(object, "difficulty", json_out_rounded(totals->difficulty), error);
    set_count(object, "solvable", totals->solvable, error);
    set_count(object, "dead", totals->dead, error);
}

static void add_game_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    set_count(object, "wins", totals->wins, error);
    set_count(object, "draws", totals->draws, error);
    set_count(object, "losses", totals->losses, error);
}

static void add_chance_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    set_count(object, "ahead", totals->ahead, error);
    set_count(object, "even", totals->level, error);
    set_count(object, "behind", totals->behind, error);
}

static json_t *hardest_json(const analysis *self, ferry_error *error)
{
    json_t *object = json_object();
    json_out_set(object, "state", json_out_text(self->hardest_text), error);
    verdict_add_figures(&self->hardest, object, error);
    set_count(object, "count", self->totals.hardest_count, error);
    return object;
}

void analysis_print_json(const analysis *self, ferry_error *error)
{
    const ferry_census *census = self->census;
    json_t *object = census_json(self->about, census, &self->shortfall, error);
    verdict_add_status(&self->start, object, error);
    verdict_add_figures(&self->start, object, error);
    if (analysis_is_whole(self) && subject_has_chance(self->about))
        add_chance_totals(object, &self->totals, error);
    else if (analysis_is_whole(self))
        (subject_is_game(self->about) ? add_game_totals : add_puzzle_totals)(object, &self->totals,
                                                                             error);
    if (self->hardest_text) json_out_set(object, "hardest", hardest_json(self, error), error);
    json_out_set(object, "stats", json_out_stats(census->nodes, self->seconds, census->peak_memory),
                 error);
    json_out_print(object, error);
}
