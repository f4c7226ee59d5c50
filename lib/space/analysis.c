#include "space/analysis.h"

#include <math.h>

enum { TALLIES_PER_NODE = 16 }; /* looking at this many states counts as one node of budget */

typedef struct path_node {
    path_count in;
    uint32_t id;
} path_node;

void analysis_init(analysis_run *self, space_explorer *explorer)
{
    *self = (analysis_run){.explorer = explorer, .totals.hardest = FERRY_NO_NODE};
    column_init(&self->places, explorer->ctx->memory, sizeof(uint32_t));
    column_init(&self->route, explorer->ctx->memory, sizeof(path_node));
    moves_init(&self->successors, explorer->ctx);
}

void analysis_free(analysis_run *self)
{
    if (!self->explorer) return;
    column_clear(&self->places);
    column_clear(&self->route);
    moves_free(&self->successors);
    LIST_FREE(self->explorer->ctx->memory, &self->onward);
}

/* ---- The totals ---- */

static void consider_hardest(analysis_run *self, uint32_t id, const outcome *result)
{
    queue_key offer = {result->cost, (uint32_t)result->moves_left};
    queue_key held = {self->hardest.cost, (uint32_t)self->hardest.moves_left};
    if (self->totals.hardest_count == 0 || queue_key_less(held, offer)) {
        self->hardest = *result;
        self->totals.hardest = id;
        self->totals.hardest_count = 1;
    } else if (!queue_key_less(offer, held)) {
        self->totals.hardest_count++;
    }
}

static bool tally_next(analysis_run *self)
{
    uint32_t id = (uint32_t)self->places.count;
    outcome result = graph_outcome(&self->explorer->graph, id);
    self->totals.solvable += result.verdict == FERRY_SOLVABLE;
    self->totals.dead += result.verdict == FERRY_DEAD;
    self->totals.wins += result.verdict == FERRY_WIN;
    self->totals.draws += result.verdict == FERRY_DRAW;
    self->totals.losses += result.verdict == FERRY_LOSS;
    self->totals.unknown += result.verdict == FERRY_UNKNOWN;
    if (self->explorer->graph.has_chance && result.optimal &&
        graph_at(&self->explorer->graph, id)->turn < FERRY_TURN_CHANCE) {
        self->totals.ahead += result.value > 0;
        self->totals.level += result.value == 0;
        self->totals.behind += result.value < 0;
    }
    if (result.optimal && (result.verdict == FERRY_SOLVABLE || result.verdict == FERRY_WIN))
        consider_hardest(self, id, &result);
    return column_push_id(&self->places, NO_STATE);
}

/* ---- The walk ---- */

static double log2_of_sum(double log2_left, double log2_right)
{
    return fmax(log2_left, log2_right) + log2(1 + exp2(-fabs(log2_left - log2_right)));
}

static void add_paths(path_count *sum, const path_count *more)
{
    if (sum->count == 0) {
        *sum = *more;
        return;
    }
    sum->count = MIN(sum->count + more->count, (uint64_t)FERRY_MAX_SOLUTIONS);
    sum->log2_count = log2_of_sum(sum->log2_count, more->log2_count);
    sum->log2_chance = log2_of_sum(sum->log2_chance, more->log2_chance);
}

static bool arrive(analysis_run *self, uint32_t id, const path_count *by)
{
    if (graph_at(&self->explorer->graph, id)->turn == FERRY_END_SOLVED) {
        add_paths(&self->to_goal, by);
        return true;
    }
    uint32_t *place = &COLUMN_AT(&self->places, uint32_t, id);
    if (*place == NO_STATE) {
        path_node *added = column_push(&self->route);
        if (!added) return false;
        *added = (path_node){.id = id};
        *place = (uint32_t)self->route.count - 1;
    }
    add_paths(&COLUMN_AT(&self->route, path_node, *place).in, by);
    return true;
}

static bool begin_walk(analysis_run *self)
{
    outcome start = graph_outcome(&self->explorer->graph, 0);
    bool has_solution = start.verdict == FERRY_SOLVABLE || start.verdict == FERRY_SOLVED;
    return !has_solution || self->explorer->graph.partial ||
           arrive(self, 0, &(path_count){.count = 1});
}

/* Whether a wrong move could fool anyone: it does not lose on the spot, stay put or turn back. */
static bool is_tempting(const state_graph *graph, uint32_t from, uint32_t to)
{
    const graph_node *target = graph_at(graph, to);
    return target->turn != FERRY_END_LOST && to != from &&
           target->depth >= graph_at(graph, from)->depth;
}

/* Lists a state's best moves in `onward`, and counts the wrong ones that tempt. */
static bool sort_moves(analysis_run *self, uint32_t id, size_t *tempting)
{
    space_explorer *explorer = self->explorer;
    if (!moves_of(&self->successors, store_state(&explorer->seen, id))) return false;
    self->onward.count = 0;
    for (size_t i = 0; i < self->successors.out.count; i++) {
        int64_t cost = model_cost(explorer->ctx, &self->successors.out.items[i]);
        uint32_t to = explorer_find(explorer, moves_state(&self->successors, i));
        if (to == NO_STATE || !model_ok(explorer->ctx)) return model_refuse_change(explorer->ctx);
        if (!graph_is_best(&explorer->graph, id, to, cost))
            *tempting += is_tempting(&explorer->graph, id, to);
        else if (!LIST_PUSH(explorer->ctx->memory, &self->onward, to))
            return false;
    }
    return self->onward.count > 0 || model_refuse_change(explorer->ctx);
}

static bool walk_next(analysis_run *self)
{
    path_node here = COLUMN_AT(&self->route, path_node, self->walked++);
    size_t tempting = 0;
    if (!sort_moves(self, here.id, &tempting)) return false;
    here.in.log2_chance -= log2((double)(self->onward.count + tempting));
    for (size_t i = 0; i < self->onward.count; i++)
        if (!arrive(self, self->onward.items[i], &here.in)) return false;
    return true;
}

static bool tally_some(analysis_run *self, size_t states)
{
    for (int i = 0; i < TALLIES_PER_NODE && self->places.count < states; i++)
        if (!tally_next(self)) return false;
    return self->places.count < states || begin_walk(self);
}

bool analysis_step(analysis_run *self, step_budget *budget)
{
    size_t states = self->explorer->graph.nodes.count;
    while (!analysis_is_done(self) && budget_take(budget))
        if (!(self->places.count < states ? tally_some(self, states) : walk_next(self)))
            return false;
    return true;
}

ferry_analysis analysis_report(const analysis_run *self)
{
    ferry_analysis report = self->totals;
    report.solutions = self->to_goal.count;
    report.log10_solutions = self->to_goal.log2_count * log10(2);
    /* Rounding can put a certainty a hair above 1. */
    report.difficulty = self->to_goal.log2_chance < 0 ? -self->to_goal.log2_chance : 0;
    return report;
}
