/* The work goes in rounds, each twice as long as the last. A round grows the graph, by
 * breadth-first search and by random walks, and then draws what conclusions it can. So there are
 * figures early, and the passes over the whole graph cost only a constant factor in all. */
#include "design/survey.h"

enum {
    FIRST_ROUND_NODES = 256,
    /* States are too many if there are this many to a position, and that many within par. */
    MANY_TO_A_POSITION = 12,
    MANY_STATES = 400000
};

static const double ROUNDING_ERROR = 1e-9; /* in a difficulty, or a chance */

enum {
    OF_BEST_PATHS = METRIC_BIT(PAR) | METRIC_BIT(SOLUTIONS) | METRIC_BIT(DIFFICULTY),
    OF_THE_PLAYER = METRIC_BIT(FINISH_CHANCE) | METRIC_BIT(DOOMED_MOVES),
    OF_FATES = ALL_METRICS & ~OF_BEST_PATHS
};

static bool wants(const survey *self, uint32_t metrics)
{
    return (self->found->open & metrics) != 0;
}

static double as_cost(const survey *self, int64_t weight)
{
    return (double)weight / (double)self->ctx.model.cost_scale;
}

static bool is_hopeless(const survey *self)
{
    return self->found->report.verdict == FERRY_DEAD || self->found->report.verdict == FERRY_LOST;
}

/* ---- A plan ---- */

bool survey_offer_plan(survey *self, const ferry_move *plan, uint32_t length)
{
    if (!LIST_RESIZE(&self->memory, &self->plan, length)) return false;
    if (length) memcpy(self->plan.items, plan, length * sizeof *plan);
    self->plan_place = 0;
    state_copy(&self->ctx, self->plan_state, self->start);
    return true;
}

static bool has_plan_to_add(const survey *self)
{
    return wants(self, OF_FATES) && self->plan_place < self->plan.count;
}

static bool add_plan(survey *self, step_budget *budget)
{
    level_graph *graph = &self->graph;
    while (has_plan_to_add(self) && budget_take(budget)) {
        const uint32_t id = store_find(&graph->seen, self->plan_state, graph->merged);
        if (id == NO_STATE) return model_refuse_change(&self->ctx);
        if (!level_graph_expand(graph, id) || !moves_of(&self->plan_moves, self->plan_state))
            return false;
        const size_t index = moves_find(&self->plan_moves, self->plan.items[self->plan_place++]);
        if (index == self->plan_moves.out.count) return model_refuse_change(&self->ctx);
        state_copy(&self->ctx, self->plan_state, moves_state(&self->plan_moves, index));
    }
    return true;
}

/* ---- Breadth-first search ---- */

static bool can_grow(const survey *self)
{
    return !level_graph_is_whole(&self->graph) && self->found->open;
}

static bool grow(survey *self, step_budget *budget)
{
    level_graph *graph = &self->graph;
    const bool finds_par = model_declares(&self->ctx, FERRY_MODEL_UNIT_COST);
    while (can_grow(self) && level_graph_tick(graph, budget))
        if (!level_graph_grow(graph)) return false;

    const bool is_whole = level_graph_is_whole(graph);
    const double positions = (double)graph->nodes.count;
    findings_bound(self->found, FERRY_METRIC_POSITIONS, positions, is_whole ? positions : INFINITY);
    if (graph->goal_depth != NO_DEPTH) {
        if (finds_par) findings_note_plan(self->found, graph->goal_depth, graph->goal_depth, true);
    } else if (is_whole) {
        findings_note_hopeless(
            self->found, level_at(graph, 0)->turn == FERRY_END_LOST ? FERRY_LOST : FERRY_DEAD);
    } else if (finds_par && !is_hopeless(self)) {
        findings_bound(self->found, FERRY_METRIC_PAR, level_graph_known_depth(graph) + 1, INFINITY);
    }
    return true;
}

/* ---- Best solutions ---- */

static void note_paths(survey *self, const best_paths *paths)
{
    const onward_paths *all = best_paths_from_start(paths);
    const double low = MAX(0, -all->log2_best_chance);
    const double high = -all->log2_worst_chance;
    findings_note_plan(self->found, as_cost(self, paths->par.major), paths->par.minor, true);
    findings_note_solutions(self->found, all->count, all->log2_count * log10(2));
    if (high - low < ROUNDING_ERROR)
        findings_fix(self->found, FERRY_METRIC_DIFFICULTY, low);
    else
        findings_bound(self->found, FERRY_METRIC_DIFFICULTY, low, high);
}

static bool has_par(const survey *self)
{
    return self->found->measures[FERRY_METRIC_PAR].certainty == FERRY_EXACT;
}

/* Whether the graph has the depth of every node that a best solution moves from. */
static bool has_depths(const survey *self, const level_graph *graph)
{
    return (int64_t)level_graph_known_depth(graph) + 1 >= self->paths.par.minor;
}

static bool needs_paths(const survey *self)
{
    return wants(self, OF_BEST_PATHS) && !self->positions_within_par &&
           (has_par(self) || self->graph.goal_depth != NO_DEPTH);
}

static bool begin_paths(survey *self)
{
    if (self->paths.graph) {
        if (best_paths_are_done(&self->paths)) best_paths_count_again(&self->paths);
        return true;
    }
    /* A hair over, as the cost has been through a division. */
    const double par = self->found->measures[FERRY_METRIC_PAR].high *
                       (double)self->ctx.model.cost_scale * (1 + 4 * DBL_EPSILON);
    return best_paths_begin(&self->paths, &self->graph,
                            has_par(self) && par < (double)MAX_COST ? (int64_t)par : MAX_COST);
}

static bool find_paths(survey *self, step_budget *budget)
{
    if (!best_paths_step(&self->paths, budget)) return false;
    if (best_paths_are_done(&self->paths)) note_paths(self, &self->paths);
    return true;
}

static bool has_paths(const survey *self)
{
    return self->paths.graph && best_paths_are_done(&self->paths);
}

/* ---- The same without symmetry ---- */

static bool needs_unmerged(const survey *self)
{
    return wants(self, METRIC_BIT(DIFFICULTY)) && self->graph.merged && has_paths(self) &&
           has_depths(self, &self->graph);
}

static bool begin_unmerged(survey *self)
{
    if (self->unmerged.ctx) return true;
    const ferry_census *census = &self->graph.census;
    for (uint32_t depth = 0; depth < census->depth_count && depth <= self->paths.par.minor; depth++)
        self->positions_within_par += census->depths[depth];
    return level_graph_open(&self->unmerged, &self->ctx, self->start, false);
}

/* The states to a position only grow in number with the depth, so their total can be foreseen. */
static bool foresees_too_many(survey *self)
{
    const ferry_census *positions = &self->graph.census;
    const ferry_census *states = &self->unmerged.census;
    while (self->depths_so_far < MIN(states->depth_count, positions->depth_count))
        self->positions_so_far += positions->depths[self->depths_so_far++];
    const double ratio = (double)states->states / (double)self->positions_so_far;
    return !self->exhausts && ratio > MANY_TO_A_POSITION &&
           ratio * (double)self->positions_within_par > MANY_STATES;
}

static bool search_unmerged(survey *self, step_budget *budget)
{
    level_graph *graph = &self->unmerged;
    best_paths *paths = &self->unmerged_paths;
    while (!has_depths(self, graph) && !self->has_too_many_states) {
        if (!level_graph_tick(graph, budget)) return true;
        if (!level_graph_grow(graph)) return false;
        self->has_too_many_states = foresees_too_many(self);
    }
    if (!self->has_too_many_states) {
        if ((!paths->graph && !best_paths_begin(paths, graph, self->paths.par.major)) ||
            !best_paths_step(paths, budget))
            return false;
        if (!best_paths_are_done(paths)) return true;
        note_paths(self, paths);
    }
    self->found->open &= ~METRIC_BIT(DIFFICULTY);
    best_paths_free(paths);
    level_graph_close(graph);
    return true;
}

/* ---- Fates ---- */

static bool needs_fates(const survey *self)
{
    return wants(self, OF_FATES);
}

static bool begin_fates(survey *self)
{
    fates_free(&self->fates);
    return fates_begin(&self->fates, &self->graph);
}

static bool has_fates(const survey *self)
{
    return fates_are_done(&self->fates);
}

static double depth_or_infinity(uint32_t depth)
{
    return depth == NO_DEPTH ? INFINITY : (double)depth;
}

static bool find_fates(survey *self, step_budget *budget)
{
    const fate_pass *fates = &self->fates;
    if (!fates_step(&self->fates, budget)) return false;
    if (!has_fates(self)) return true;
    const level_node *start = level_at(&self->graph, 0);
    const double dead = (double)fates->dead;
    findings_bound(self->found, FERRY_METRIC_DEAD_POSITIONS, dead,
                   level_graph_is_whole(&self->graph) ? dead : INFINITY);
    if (level_is_safe(start))
        findings_note_safe(self->found);
    else if (level_is_dead(start))
        findings_note_hopeless(self->found, FERRY_DEAD);
    else if (start->fate & FATE_GOAL)
        findings_bound(self->found, FERRY_METRIC_FIRST_FATAL,
                       depth_or_infinity(fates->first_doubtful),
                       depth_or_infinity(fates->first_dead));
    return true;
}

/* ---- The simple player ---- */

static bool needs_chances(const survey *self)
{
    return wants(self, OF_THE_PLAYER) && level_graph_is_whole(&self->graph) && !self->chances.fates;
}

static bool begin_chances(survey *self)
{
    return absorption_begin(&self->chances, &self->fates);
}

static bool has_chances(const survey *self)
{
    return absorption_is_done(&self->chances);
}

static bool find_chances(survey *self, step_budget *budget)
{
    const absorption *sums = &self->chances;
    if (!absorption_step(&self->chances, budget)) return false;
    if (!absorption_has_converged(sums)) return true;
    /* There is a goal and a dead state, however the sums have been rounded. */
    const double chance = sums->finished / (sums->finished + sums->stuck);
    findings_fix(self->found, FERRY_METRIC_FINISH_CHANCE,
                 MAX(DBL_MIN, MIN(chance, 1 - ROUNDING_ERROR)));
    findings_fix(self->found, FERRY_METRIC_DOOMED_MOVES,
                 sums->stuck > 0 ? sums->doomed_moves / sums->stuck : 0);
    return true;
}

static bool needs_samples(const survey *self)
{
    return wants(self, OF_THE_PLAYER);
}

static bool needs_exploring(const survey *self)
{
    return needs_samples(self) && !self->walks_are_enough && !level_graph_is_whole(&self->graph);
}

static bool begin_exploring(survey *self)
{
    walks_begin(&self->walks, true);
    return true;
}

static bool explore(survey *self, step_budget *budget)
{
    return walks_step(&self->walks, budget);
}

static bool begin_sampling(survey *self)
{
    walks_begin(&self->walks, false);
    return true;
}

static bool has_walked(const survey *self)
{
    return walks_are_done(&self->walks);
}

static bool sample(survey *self, step_budget *budget)
{
    walk_sample *walks = &self->walks;
    findings *found = self->found;
    if (!walks_step(walks, budget)) return false;
    if (!has_walked(self)) return true;
    findings_sample(found, FERRY_METRIC_FINISH_CHANCE, walks_finish_chance(walks));
    found->report.samples = walks->count;
    if (level_at(&self->graph, 0)->fate & FATE_GOAL) {
        findings_sample(found, FERRY_METRIC_DOOMED_MOVES, walks_doomed_moves(walks));
        findings_bound(found, FERRY_METRIC_FIRST_FATAL, 1,
                       depth_or_infinity(walks->tally.first_dead));
    }
    self->walks_are_enough = !walks_enlarge(walks);
    if (self->walks_are_enough && level_graph_is_whole(&self->graph))
        found->open &= ~(uint32_t)OF_THE_PLAYER;
    return true;
}

/* ---- Forced states ---- */

static bool needs_forced(const survey *self)
{
    return wants(self, METRIC_BIT(FORCED_STATES)) && (level_at(&self->graph, 0)->fate & FATE_GOAL);
}

static bool begin_forced(survey *self)
{
    forced_free(&self->forced);
    return forced_begin(&self->forced, &self->graph);
}

static bool has_forced(const survey *self)
{
    return self->forced.phase == FORCED_DONE;
}

static bool find_forced(survey *self, step_budget *budget)
{
    const id_list *proven = &self->forced.proven;
    if (!forced_step(&self->forced, budget)) return false;
    if (!has_forced(self)) return true;
    for (uint32_t i = 0; i < proven->count; i++) {
        const void *state = store_state(&self->graph.seen, proven->items[i]);
        if (!findings_set_forced(self->found, i, state, state_length(&self->ctx, state)))
            return heap_refuse(&self->memory, HEAP_AT_CAP);
    }
    findings_bound(self->found, FERRY_METRIC_FORCED_STATES, (double)proven->count,
                   self->forced.possible);
    return true;
}

/* ---- Rounds ---- */

typedef struct stage {
    bool (*is_needed)(const survey *self);
    bool (*begin)(survey *self); /* or NULL */
    bool (*step)(survey *self, step_budget *budget);
    bool (*is_over)(const survey *self); /* NULL: once it is no longer needed */
    bool is_rationed;                    /* it also ends when its share of the round is spent */
} stage;

static const stage stages[] = {
    {has_plan_to_add, NULL, add_plan, NULL, false},
    {can_grow, NULL, grow, NULL, true},
    {needs_paths, begin_paths, find_paths, has_paths, true},
    {needs_exploring, begin_exploring, explore, has_walked, false},
    {needs_fates, begin_fates, find_fates, has_fates, false},
    {needs_chances, begin_chances, find_chances, has_chances, false},
    {needs_samples, begin_sampling, sample, has_walked, false},
    {needs_forced, begin_forced, find_forced, has_forced, false},
    {needs_unmerged, begin_unmerged, search_unmerged, NULL, true},
};

static void next_stage(survey *self)
{
    self->has_begun_stage = false;
    self->stage = (self->stage + 1) % COUNT_OF(stages);
    if (self->stage != 0) return;
    self->round_nodes = MIN(2 * self->round_nodes, UINT32_MAX);
    self->is_done = !self->found->open;
}

bool survey_step(survey *self, step_budget *budget)
{
    while (!self->is_done) {
        const stage *now = &stages[self->stage];
        if (!self->has_begun_stage) {
            if (!now->is_needed(self)) {
                next_stage(self);
                continue;
            }
            if (now->begin && !now->begin(self)) return false;
            self->has_begun_stage = true;
            self->stage_nodes = now->is_rationed ? self->round_nodes : UINT64_MAX;
        }
        const uint64_t before = budget->spent;
        const uint64_t outer_pause = budget_pause_after(budget, self->stage_nodes);
        const bool ok = now->step(self, budget);
        budget_resume(budget, outer_pause);
        if (!ok) return false;
        self->stage_nodes -= budget->spent - before;
        const bool is_over = now->is_over ? now->is_over(self) : !now->is_needed(self);
        if (!is_over && self->stage_nodes) return true;
        next_stage(self);
    }
    return true;
}

survey *survey_open(const ferry_model *model, const ferry_rating_options *options, findings *found,
                    ferry_error *error)
{
    survey *self = heap_open_handle(options->host, options->memory, sizeof *self, error);
    if (!self) return NULL;
    self->found = found;
    self->start = options->start;
    self->exhausts = (options->flags & FERRY_RATING_EXHAUST) != 0;
    self->round_nodes = FIRST_ROUND_NODES;
    walks_init(&self->walks, &self->graph, options->seed);
    if (model_context_open(&self->ctx, model, &self->memory, error)) {
        moves_init(&self->plan_moves, &self->ctx);
        self->plan_state = state_new(&self->ctx);
        if (self->plan_state && level_graph_open(&self->graph, &self->ctx, self->start, true))
            return self;
        model_report(&self->ctx, error);
    }
    survey_close(self);
    return NULL;
}

void survey_close(survey *self)
{
    if (!self) return;
    best_paths_free(&self->unmerged_paths);
    level_graph_close(&self->unmerged);
    forced_free(&self->forced);
    absorption_free(&self->chances);
    fates_free(&self->fates);
    best_paths_free(&self->paths);
    level_graph_close(&self->graph);
    moves_free(&self->plan_moves);
    LIST_FREE(&self->memory, &self->plan);
    state_free(&self->ctx, self->plan_state);
    model_context_close(&self->ctx);
    heap_close_handle(&self->memory, sizeof *self);
}
