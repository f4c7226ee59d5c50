/* Interval iteration for stochastic games, with deflation of end components (Kelmendi, Krämer,
 * Křetínský and Weininger, 2018), one strongly connected component at a time from the ends back.
 *
 * Each state has an upper bound for each side; one side's, negated, is the other's lower bound.
 * They start at the component's best exit, and Bellman sweeps lower them until they meet. A value
 * is reported only then, never because it has stopped changing.
 *
 * Sweeps alone do not converge where play can go round for ever, since the states of the cycle hold
 * one another's bounds up. But endless play pays 0, so a bound above 0 needs an exit that pays as
 * much and that the other side cannot bar. Deflation here does not list the end components: it
 * drops every bound to 0, and lets them rise again only from the exits.
 *
 * Values alone do not make a plan, since a move round the cycle keeps the value too. So each state
 * also gets `plies`, the length of best play with the quickest rolls, which the side that is ahead
 * must lower. It does not depend on the root, so hints from separate searches make progress too. */
#include "space/expectation.h"

#include "space/graph.h"

#include <math.h>

enum {
    VISITS_PER_NODE = 16, /* of budget */
    FIRST_DEFLATION = 16, /* sweeps before it */
    /* A cycle needs about 30 for each time that play can be expected to go round it. */
    MOST_SWEEPS = 1 << 22
};

#define ENDLESS UINT32_MAX

/* Gaps between the lower and upper bound, as shares of the payoffs at stake. */
static const double ROUNDING = 1e-14;       /* what a component may add */
static const double MOST_INHERITED = 1e-11; /* what it may take over from its ways out */
static const double PRECISION = 1e-9;       /* the widest that counts as solved */

void expectation_init(expectation *self, heap *memory)
{
    *self = (expectation){0};
    column_init(&self->bounds, memory, sizeof(upper_bounds));
    column_init(&self->held, memory, sizeof(upper_bounds));
}

void expectation_free(expectation *self)
{
    column_clear(&self->bounds);
    column_clear(&self->held);
    components_free(&self->order);
}

/* ---- One state, from its moves ---- */

static upper_bounds *bounds_of(const state_graph *graph, uint32_t id)
{
    return &COLUMN_AT(&graph->chance.bounds, upper_bounds, id);
}

static double gap_of(const upper_bounds *bounds)
{
    return bounds->of[0] + bounds->of[1];
}

static bool is_precise(const state_graph *graph, uint32_t id)
{
    return gap_of(bounds_of(graph, id)) <= PRECISION * graph->chance.greatest_payoff;
}

/* Values that differ by less may differ only through rounding. */
static double noise_of(const state_graph *graph)
{
    return ROUNDING * graph->chance.greatest_payoff;
}

/* The bounds that a node's moves allow; it has some. With `best_roll`, chance gives each side its
 * best outcome instead of the mean. */
SPECIALISED upper_bounds bellman_update(const state_graph *graph, const graph_node *node,
                                        bool best_roll)
{
    bool averages = node->turn == FERRY_TURN_CHANCE && !best_roll;
    upper_bounds least = {{INFINITY, INFINITY}};
    upper_bounds most = {{-INFINITY, -INFINITY}};
    upper_bounds sum = {{0, 0}};
    double total = 0;
    for (uint32_t i = 0; i < node->move_count; i++) {
        const upper_bounds *after = bounds_of(graph, graph_target(graph, node, i));
        double likelihood = averages ? (double)graph_likelihood(graph, node, i) : 0;
        total += likelihood;
        for (int side = 0; side < SIDES; side++) {
            least.of[side] = MIN(least.of[side], after->of[side]);
            most.of[side] = MAX(most.of[side], after->of[side]);
            sum.of[side] += likelihood * after->of[side];
        }
    }
    for (int side = 0; side < SIDES; side++) {
        if (node->turn == FERRY_TURN_FIRST + !side) most.of[side] = least.of[side];
        /* Rounding must not let the mean of equal values drift, round after round. */
        if (averages) most.of[side] = MAX(least.of[side], MIN(sum.of[side] / total, most.of[side]));
    }
    return most;
}

/* 1 or -1 if the first player is sure to expect more or less than a draw; else 0. */
static int lead_of(const state_graph *graph, uint32_t id)
{
    const upper_bounds *bounds = bounds_of(graph, id);
    double noise = noise_of(graph);
    return (bounds->of[1] < -noise) - (bounds->of[0] < -noise);
}

/* Whether a player's move may be as good as the best, for all that the bounds tell. */
static bool keeps_value(const state_graph *graph, uint32_t from, uint32_t to)
{
    int side = graph_at(graph, from)->turn - FERRY_TURN_FIRST;
    double assured = -bounds_of(graph, from)->of[!side];
    return bounds_of(graph, to)->of[side] >= assured - noise_of(graph);
}

static uint32_t plies_of(const state_graph *graph, uint32_t id)
{
    const graph_node *node = graph_at(graph, id);
    int lead = lead_of(graph, id);
    if (node->move_count == 0 || lead == 0) return 0;
    bool by_chance = node->turn == FERRY_TURN_CHANCE;
    bool delays = !by_chance && lead != turn_sign(node->turn);
    uint32_t best = delays ? 0 : ENDLESS;
    for (uint32_t i = 0; i < node->move_count; i++) {
        uint32_t to = graph_target(graph, node, i);
        if (!by_chance && !keeps_value(graph, id, to)) continue;
        uint32_t after = graph_at(graph, to)->plies;
        best = delays ? MAX(best, after) : MIN(best, after);
    }
    return best == ENDLESS ? ENDLESS : best + 1;
}

/* The roundest number between the bounds, so that a half is not 0.49999999999999. */
static double tidy_value(const state_graph *graph, uint32_t id)
{
    const upper_bounds *bounds = bounds_of(graph, id);
    if (isinf(gap_of(bounds))) return 0;
    double middle = (bounds->of[0] - bounds->of[1]) / 2;
    if (!is_precise(graph, id)) return middle;
    double leeway = gap_of(bounds) / 2 + ROUNDING * fabs(middle);
    double scale = 1;
    for (int decimals = 0; decimals < 16; decimals++) {
        double rounded = round(middle * scale) / scale;
        if (fabs(rounded - middle) <= leeway) return rounded + 0.0; /* never -0 */
        scale *= 10;
    }
    return middle;
}

/* ---- The passes over a component ---- */

static const expectation_pass FIND_EXITS, START, SWEEP, DROP, RAISE, MEASURE, SETTLE;

static bool find_exits(state_graph *graph, uint32_t id)
{
    expectation *self = &graph->chance;
    const graph_node *node = graph_at(graph, id);
    for (uint32_t i = 0; i < node->move_count; i++) {
        uint32_t to = graph_target(graph, node, i);
        if (node->turn == FERRY_TURN_CHANCE &&
            !model_check_likelihood(graph->ctx, graph_likelihood(graph, node, i)))
            return false;
        if (!graph_at(graph, to)->settled) continue;
        const upper_bounds *after = bounds_of(graph, to);
        self->widest_exit = MAX(self->widest_exit, gap_of(after));
        for (int side = 0; side < SIDES; side++)
            self->best_exit.of[side] = MAX(self->best_exit.of[side], after->of[side]);
    }
    return true;
}

static const expectation_pass *after_finding_exits(expectation *self)
{
    self->sweeps = 0;
    self->next_deflation = self->deflation_interval = FIRST_DEFLATION;
    return &START;
}

static bool start_bounds(state_graph *graph, uint32_t id)
{
    graph_node *node = graph_at(graph, id);
    node->plies = ENDLESS;
    upper_bounds *bounds = bounds_of(graph, id);
    if (node->cut)
        *bounds = (upper_bounds){{INFINITY, INFINITY}};
    else
        *bounds = node->move_count ? graph->chance.best_exit
                                   : (upper_bounds){{node->value, -node->value}};
    if (node->move_count == 0) node->plies = 0;
    graph->chance.widest = MAX(graph->chance.widest, gap_of(bounds));
    return true;
}

static const expectation_pass *after_starting(expectation *self)
{
    if (isinf(self->widest)) return &SETTLE;
    return self->widest == 0 ? &MEASURE : &SWEEP;
}

static bool sweep(state_graph *graph, uint32_t id)
{
    expectation *self = &graph->chance;
    upper_bounds *bounds = bounds_of(graph, id);
    upper_bounds allowed = bellman_update(graph, graph_at(graph, id), false);
    for (int side = 0; side < SIDES; side++) {
        double lowered = MIN(bounds->of[side], allowed.of[side]);
        self->change += bounds->of[side] - lowered;
        bounds->of[side] = lowered;
    }
    self->widest = MAX(self->widest, gap_of(bounds));
    return true;
}

static const expectation_pass *after_sweep(expectation *self)
{
    double stakes = gap_of(&self->best_exit);
    double enough = MIN(self->widest_exit, MOST_INHERITED * stakes) + ROUNDING * stakes;
    if (self->widest <= enough || ++self->sweeps == MOST_SWEEPS) return &MEASURE;
    self->swept = self->change;
    self->held.count = 0;
    return self->swept == 0 || self->sweeps >= self->next_deflation ? &DROP : &SWEEP;
}

static bool drop(state_graph *graph, uint32_t id)
{
    upper_bounds *bounds = bounds_of(graph, id);
    upper_bounds *held = column_push(&graph->chance.held);
    if (!held) return false;
    *held = *bounds;
    for (int side = 0; side < SIDES; side++) bounds->of[side] = MIN(bounds->of[side], 0);
    return true;
}

static const expectation_pass *after_drop(expectation *self)
{
    (void)self;
    return &RAISE;
}

static bool raise_from_exits(state_graph *graph, uint32_t id)
{
    expectation *self = &graph->chance;
    upper_bounds *bounds = bounds_of(graph, id);
    const upper_bounds *held = &COLUMN_AT(&self->held, upper_bounds, self->visited);
    upper_bounds reachable = bellman_update(graph, graph_at(graph, id), true);
    for (int side = 0; side < SIDES; side++) {
        double raised = MAX(bounds->of[side], MIN(reachable.of[side], held->of[side]));
        self->change += raised > bounds->of[side];
        self->deflated += held->of[side] - raised;
        bounds->of[side] = raised;
    }
    return true;
}

/* Deflation follows every sweep while it lowers more than they do, and otherwise ever more seldom.
 */
static const expectation_pass *after_raise(expectation *self)
{
    if (self->change > 0) return &RAISE;
    if (self->swept == 0 && self->deflated == 0) return &MEASURE;
    self->deflation_interval = self->deflated > self->swept ? 1 : self->deflation_interval * 2;
    self->next_deflation = self->sweeps + self->deflation_interval;
    return &SWEEP;
}

static bool measure(state_graph *graph, uint32_t id)
{
    uint32_t plies = plies_of(graph, id);
    graph->chance.change += plies != graph_at(graph, id)->plies;
    graph_at(graph, id)->plies = plies;
    return true;
}

static const expectation_pass *after_measure(expectation *self)
{
    return self->change > 0 && self->order.size > 1 ? &MEASURE : &SETTLE;
}

static bool settle(state_graph *graph, uint32_t id)
{
    components_finish_member(&graph->chance.order, graph->chance.visited);
    graph_node *node = graph_at(graph, id);
    if (node->move_count) node->value = tidy_value(graph, id);
    node->settled = true;
    return true;
}

static const expectation_pass *after_settling(expectation *self)
{

    self->best_exit = (upper_bounds){{0, 0}};
    self->widest_exit = 0;
    return NULL;
}

static const expectation_pass FIND_EXITS = {find_exits, after_finding_exits};
static const expectation_pass START = {start_bounds, after_starting};
static const expectation_pass SWEEP = {sweep, after_sweep};
static const expectation_pass DROP = {drop, after_drop};
static const expectation_pass RAISE = {raise_from_exits, after_raise};
static const expectation_pass MEASURE = {measure, after_measure};
static const expectation_pass SETTLE = {settle, after_settling};

static bool next_move(const void *graph, uint32_t id, uint32_t *move, uint32_t *target)
{
    const graph_node *node = graph_at(graph, id);
    if (*move == node->move_count) return false;
    *target = graph_target(graph, node, (*move)++);
    return true;
}

static bool advance(state_graph *graph)
{
    expectation *self = &graph->chance;
    if (!self->order.graph &&
        !components_init(&self->order, graph->ctx->memory, graph, next_move, graph->nodes.count))
        return false;
    if (self->order.size == 0) return components_advance(&self->order);
    if (!self->pass) self->pass = &FIND_EXITS;
    if (!self->pass->visit(graph, components_member(&self->order, self->visited))) return false;
    if (++self->visited < self->order.size) return true;
    self->pass = self->pass->next(self);
    self->visited = 0;
    self->widest = self->change = self->deflated = 0;
    return true;
}

bool expectation_is_done(const state_graph *graph)
{
    return graph->nodes.count == 0 || components_are_done(&graph->chance.order);
}

bool expectation_step(state_graph *graph, step_budget *budget)
{
    while (!expectation_is_done(graph) && budget_take(budget))
        for (int i = 0; i < VISITS_PER_NODE && !expectation_is_done(graph); i++)
            if (!advance(graph)) return false;
    return true;
}

/* ---- The results ---- */

outcome expectation_outcome(const state_graph *graph, uint32_t id)
{
    const graph_node *node = graph_at(graph, id);
    if (node->move_count == 0 && !node->cut) return outcome_of_deadlock(true);
    bool solved = is_precise(graph, id);
    return (outcome){solved ? FERRY_EXPECTED : FERRY_UNKNOWN, .optimal = solved, .moves_left = -1,
                     .value = node->value * turn_sign(node->turn) + 0.0};
}

bool expectation_is_best(const state_graph *graph, uint32_t from, uint32_t to)
{
    const graph_node *node = graph_at(graph, from);
    if (node->move_count == 0 || node->turn == FERRY_TURN_CHANCE ||
        isinf(gap_of(bounds_of(graph, from))) || !keeps_value(graph, from, to))
        return false;
    bool must_hurry = lead_of(graph, from) == turn_sign(node->turn) && node->plies != ENDLESS;
    return !must_hurry || graph_at(graph, to)->plies < node->plies;
}

bool expectation_falls(const state_graph *graph, uint32_t from, uint32_t to)
{
    return !keeps_value(graph, from, to);
}
