/* Satisficing search: some plan soon, and a better one with the time left.
 *
 * No one measure suits every puzzle, so a width search runs on each, by turns, until one reaches a
 * goal. Then they take turns with beam searches and a search of the plan's neighbourhood, each
 * larger than its last. Turns go to whichever has had the least work for its successes, much as
 * Fast Downward boosts an open list that makes progress (Helmert, 2006). All work on one search
 * graph, which also takes in any better plan that was found elsewhere.
 *
 * It proves something only if it has expanded the whole graph by every legal move. */
#include "search/puzzle/satisficing.h"

#include "search/puzzle/beam.h"
#include "search/puzzle/declarations.h"
#include "search/puzzle/dive.h"
#include "search/puzzle/neighbourhood.h"
#include "search/puzzle/search_tree.h"
#include "search/puzzle/width.h"

#include <assert.h>

static const width_recipe RECIPES[] = {
    {MEASURE_ESTIMATE, BY_PLACE, false},  {MEASURE_PROGRESS, BY_PLACE, false},
    {MEASURE_GOAL, BY_PLACE, false},      {MEASURE_GAPS, BY_PLACE, false},
    {MEASURE_RUNS, BY_NEIGHBOUR, false},  {MEASURE_RUNS, BY_PLACE, true},
    {MEASURE_BITS, BY_PLACE, false},      {MEASURE_RISES, BY_NEIGHBOUR, false},
    {MEASURE_FALLS, BY_NEIGHBOUR, false}, {MEASURE_MOVES, BY_PLACE, true},
    {MEASURE_BREAKS, BY_PLACE, false},
};
enum { WIDTH_COUNT = COUNT_OF(RECIPES) };

/* The searches that better a plan: a beam for each recipe, and then these. */
enum { NEIGHBOURHOOD = WIDTH_COUNT, MORE_WIDTH, IMPROVER_COUNT, NO_SEARCH = IMPROVER_COUNT };
enum { MOST_SUCCESSES = 31, MOST_DIVING_SUCCESSES = 2, EVEN_SUCCESSES = 7, FLAT_NODES = 4 };
enum { FIRST_SIZE = 2, MOST_SIZE = 1 << 24 };

typedef enum phase { SEARCHING, IMPORTING, EXPORTING } phase;

typedef struct search_record {
    bool takes_turns;
    uint64_t nodes;
    uint32_t successes;
    uint32_t size; /* of its next beam or neighbourhood */
} search_record;

typedef struct satisficer {
    solver base;
    search_graph graph;
    evaluator measures;
    bool is_exhausted; /* the whole graph is expanded */

    novelty_table novelty;
    width_search widths[WIDTH_COUNT];
    search_record width_records[WIDTH_COUNT];

    bool is_improving;
    search_record records[IMPROVER_COUNT];
    size_t running;       /* the search whose turn it is, or NO_SEARCH */
    queue_key turn_began; /* the plan at the start of that turn */
    uint64_t width_nodes; /* left in a turn of MORE_WIDTH */
    beam_search beam;
    neighbourhood_search neighbourhood;

    /* A plan goes into or out of the graph by replay from the true root, a move for each node. */
    phase doing;
    queue_key best; /* the plan last replayed */
    search_result replayed;
    id_list path; /* on the way out: the nodes still to come, the next one last */
    uint32_t at;  /* on the way in: the walker's node */
    void *walker;
    moves successors;
} satisficer;

static const queue_key NO_PLAN = {INT64_MAX, 0};

static queue_key plan_key(const search_result *found)
{
    if (!found || !found->whole_plan || found->result.verdict != FERRY_SOLVABLE) return NO_PLAN;
    return (queue_key){found->result.cost, found->result.moves_left};
}

static queue_key goal_key(const search_graph *graph)
{
    return graph->goal == NO_STATE ? NO_PLAN : node_key(graph_node_at(graph, graph->goal));
}

static size_t next_turn(const search_record *records, size_t count)
{
    size_t chosen = count;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        uint64_t work = records[i].nodes * MOST_SUCCESSES /
                        (1 + MIN(records[i].successes, (uint32_t)MOST_SUCCESSES));
        if (!records[i].takes_turns || work >= least) continue;
        chosen = i;
        least = work;
    }
    assert(chosen < count);
    return chosen;
}

/* ---- The first plan ---- */

static void free_width_searches(satisficer *self)
{
    novelty_free(&self->novelty);
    for (size_t i = 0; i < WIDTH_COUNT; i++) width_free(&self->widths[i]);
}

static bool restart(satisficer *self, bool uses_candidates)
{
    model_context *ctx = self->base.ctx;
    free_width_searches(self);
    self->is_exhausted = self->is_improving = self->measures.has_goal = false;
    self->doing = SEARCHING;
    self->best = NO_PLAN;
    if (ctx->model.goal &&
        !(read_goal(&self->successors) &&
          evaluator_set_goal(&self->measures, moves_state(&self->successors, 0))))
        return false;
    if (!search_graph_restart(&self->graph, ctx, self->base.root, uses_candidates) ||
        !evaluator_read(&self->measures, graph_state(&self->graph, 0), BY_PLACE) ||
        !novelty_init(&self->novelty, ctx->memory, &self->measures.atoms))
        return false;
    for (uint32_t i = 0; i < WIDTH_COUNT; i++) {
        self->width_records[i] =
            (search_record){.takes_turns = evaluator_offers(&self->measures, RECIPES[i].kind)};
        if (!width_start(&self->widths[i], RECIPES[i], i, &self->graph)) return false;
    }
    return true;
}

/* The guess is the first move towards the best state of the search that is doing best. */
static bool update_guess(satisficer *self, const width_search *search)
{
    for (size_t i = 0; i < WIDTH_COUNT; i++)
        if (self->widths[i].records > search->records) return true;
    if (!search_graph_trace(&self->graph, search->nearest, &self->path) ||
        !moves_of(&self->successors, self->base.root))
        return false;
    const moves *legal = &self->successors;
    size_t index = cheapest_move_to(legal, graph_state(&self->graph, LIST_LAST(&self->path)));
    if (index == legal->out.count) return model_refuse_change(self->base.ctx);
    self->base.has_guess = true;
    self->base.guess = legal->out.items[index].move;
    return model_ok(self->base.ctx);
}

/* A dive is for when the others are lost, since its plans are long. Once there is a plan, all the
 * measures that ever fell get the same share. */
static uint32_t count_successes(const satisficer *self, const width_search *search)
{
    if (self->is_improving) return search->records ? EVEN_SUCCESSES : 0;
    return MIN(search->records, search->recipe.dives ? MOST_DIVING_SUCCESSES : UINT32_MAX);
}

static bool advance_width(satisficer *self)
{
    const size_t turn = next_turn(self->width_records, WIDTH_COUNT);
    width_search *search = &self->widths[turn];
    const uint32_t nearest = search->nearest;
    const bool stepped = search->recipe.kind == MEASURE_MOVES
                             ? dive_step(search, &self->graph)
                             : width_step(search, &self->graph, &self->measures, &self->novelty);
    if (!stepped) return false;
    self->width_records[turn].nodes++;
    self->width_records[turn].successes = count_successes(self, search);
    self->is_exhausted = width_is_done(search);
    return self->is_improving || search->nearest == nearest || update_guess(self, search);
}

/* ---- Better plans ---- */

static void start_improving(satisficer *self)
{
    self->is_improving = true;
    self->running = NO_SEARCH;
    self->measures.has_goal = true; /* the plan's end, set at each turn */
    for (size_t i = 0; i < IMPROVER_COUNT; i++)
        self->records[i] = (search_record){.takes_turns = true, .size = FIRST_SIZE};
    for (size_t i = 0; i < WIDTH_COUNT; i++) {
        /* A beam is blind on a measure that never fell. */
        search_record *width = &self->width_records[i];
        const bool is_flat = width->nodes > FLAT_NODES && width->successes == 0;
        self->records[i].takes_turns = evaluator_offers(&self->measures, RECIPES[i].kind) &&
                                       !is_flat && RECIPES[i].kind != MEASURE_MOVES;
        width->successes = count_successes(self, &self->widths[i]);
        width->takes_turns &= !RECIPES[i].dives;
    }
}

static bool start_turn(satisficer *self)
{
    search_graph *graph = &self->graph;
    self->running = next_turn(self->records, IMPROVER_COUNT);
    self->turn_began = goal_key(graph);
    const uint32_t size = self->records[self->running].size;
    if (self->running == NEIGHBOURHOOD)
        return neighbourhood_start(&self->neighbourhood, size, graph);
    self->width_nodes = size * (uint64_t)self->turn_began.minor;
    return self->running == MORE_WIDTH ||
           (evaluator_set_goal(&self->measures, graph_state(graph, graph->goal)) &&
            beam_start(&self->beam, RECIPES[self->running], size, graph));
}

static bool turn_is_done(const satisficer *self)
{
    switch (self->running) {
    case NEIGHBOURHOOD: return neighbourhood_is_done(&self->neighbourhood);
    case MORE_WIDTH: return self->width_nodes == 0;
    default: return beam_is_done(&self->beam);
    }
}

static bool continue_turn(satisficer *self)
{
    switch (self->running) {
    case NEIGHBOURHOOD: return neighbourhood_step(&self->neighbourhood, &self->graph);
    case MORE_WIDTH: self->width_nodes--; return advance_width(self);
    default: return beam_step(&self->beam, &self->graph, &self->measures);
    }
}

static void end_turn(satisficer *self)
{
    search_record *record = &self->records[self->running];
    const bool succeeded = queue_key_less(goal_key(&self->graph), self->turn_began);
    const bool is_local = self->running == NEIGHBOURHOOD;
    record->successes += succeeded;
    /* A new plan has a new neighbourhood, but a beam of the same width would find the same. */
    if (!succeeded || !is_local) record->size = MIN(2 * record->size, (uint32_t)MOST_SIZE);
    self->is_exhausted = is_local && neighbourhood_is_whole(&self->neighbourhood);
    self->running = NO_SEARCH;
}

static bool improve_plan(satisficer *self)
{
    if (!self->is_improving) start_improving(self);
    if (self->running == NO_SEARCH && !start_turn(self)) return false;
    self->records[self->running].nodes++;
    if (!turn_is_done(self)) return continue_turn(self);
    if (!graph_is_settled(&self->graph)) return search_graph_settle(&self->graph);
    end_turn(self);
    return true;
}

/* ---- Plans into and out of the graph ---- */

static bool start_import(satisficer *self)
{
    self->doing = IMPORTING;
    self->best = plan_key(self->base.incumbent);
    self->at = 0;
    state_copy(self->base.ctx, self->walker, self->base.root);
    return result_copy(&self->replayed, self->base.incumbent, self->base.ctx->memory);
}

static bool import_move(satisficer *self)
{
    model_context *ctx = self->base.ctx;
    moves *legal = &self->successors;
    if (!moves_of(legal, self->walker)) return false;
    size_t index = moves_find(legal, *result_plan(&self->replayed));
    if (index == legal->out.count) return model_refuse_change(ctx);
    state_copy(ctx, self->walker, moves_state(legal, index));
    self->at = search_graph_add_step(&self->graph, self->at, self->walker,
                                     model_cost(ctx, &legal->out.items[index]));
    if (self->at == NO_STATE) return false;
    self->replayed.plan_start++;
    if (!result_plan_length(&self->replayed) || node_is_end(graph_node_at(&self->graph, self->at)))
        self->doing = SEARCHING;
    return true;
}

static bool start_export(satisficer *self)
{
    self->doing = EXPORTING;
    self->best = goal_key(&self->graph);
    result_clear(&self->replayed);
    self->replayed.result = (outcome){.verdict = FERRY_SOLVABLE};
    self->replayed.whole_plan = true;
    state_copy(self->base.ctx, self->walker, self->base.root);
    return search_graph_trace(&self->graph, self->graph.goal, &self->path);
}

static bool export_move(satisficer *self)
{
    solver *base = &self->base;
    const void *next = graph_state(&self->graph, self->path.items[--self->path.count]);
    if ((self->graph.uses_candidates && !check_candidates(base->ctx, self->walker)) ||
        !plan_extend(&self->replayed, &self->successors, self->walker, next))
        return false;
    if (self->path.count > 0) return true;
    self->doing = SEARCHING;
    /* A candidate may have claimed less than its legal move costs. */
    if (queue_key_less(plan_key(&self->replayed), plan_key(base->found)))
        result_swap(base->found, &self->replayed);
    base->finished = (base->ask & FERRY_ASK_VERDICT_ONLY) != 0;
    return true;
}

/* ---- The solver ---- */

static bool conclude(satisficer *self)
{
    solver *base = &self->base;
    if (self->graph.uses_candidates) return restart(self, false);
    if (self->graph.goal == NO_STATE) {
        base->finished = true;
        if (!queue_key_less(self->best, NO_PLAN)) solver_finish_dead(base);
    } else if (queue_key_less(goal_key(&self->graph), plan_key(base->found))) {
        return start_export(self);
    } else {
        base->finished = base->found->result.optimal = true;
    }
    return true;
}

/* One node's work. */
static bool advance(satisficer *self)
{
    if (self->doing == IMPORTING) return import_move(self);
    if (self->doing == EXPORTING) return export_move(self);
    const bool has_better = queue_key_less(goal_key(&self->graph), self->best);
    if ((has_better || self->is_exhausted) && !graph_is_settled(&self->graph))
        return search_graph_settle(&self->graph);
    if (has_better) return start_export(self);
    if (self->is_exhausted) return conclude(self);
    if (queue_key_less(plan_key(self->base.incumbent), self->best)) return start_import(self);
    return self->graph.goal == NO_STATE ? advance_width(self) : improve_plan(self);
}

static bool step(solver *base, step_budget *budget)
{
    while (!base->finished && budget_take(budget))
        if (!advance((satisficer *)base)) return false;
    return true;
}

static bool begin(solver *base)
{
    satisficer *self = (satisficer *)base;
    if (!self->walker) {
        self->measures.ctx = base->ctx;
        moves_init(&self->successors, base->ctx);
        self->walker = state_new(base->ctx);
    }
    return self->walker && restart(self, base->ctx->model.candidates != NULL);
}

static void close_solver(solver *base)
{
    satisficer *self = (satisficer *)base;
    free_width_searches(self);
    neighbourhood_free(&self->neighbourhood);
    evaluator_free(&self->measures);
    search_graph_free(&self->graph);
    moves_free(&self->successors);
    beam_free(&self->beam);
    if (!base->ctx) return;
    result_free(&self->replayed, base->ctx->memory);
    LIST_FREE(base->ctx->memory, &self->path);
    state_free(base->ctx, self->walker);
}

const solver_type width_solver = {"width", sizeof(satisficer), begin, step, close_solver};
