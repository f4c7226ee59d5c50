/* Components are solved from the ends backwards. In one with cycles, each side's ceilings start at
 * its best way out, and *sweeps* lower each to what the state's moves allow, until they meet.
 *
 * Sweeps alone never end where play can go round for ever: the states of the cycle hold one
 * another's ceilings up. But endless play pays 0, so a ceiling above 0 needs *support*, a way out
 * that pays as much and that the other side cannot bar. A test of support drops the ceilings to 0,
 * and lets them rise again only from the ways out.
 *
 * Values alone do not make a plan either, since a move round the cycle keeps the value too. So each
 * state gets `plies`, the length of best play if the dice hurry it, and the side that is ahead must
 * lower that. It does not depend on the root, so hints from separate searches make progress too. */
#include "space/expectation.h"

#include "space/graph.h"

#include <math.h>

enum {
    VISITS_PER_NODE = 16, /* of budget */
    FIRST_PATIENCE = 16,  /* the sweeps before the first test of support */
    MOST_SWEEPS = 1 << 22
};

#define ENDLESS UINT32_MAX

/* Gaps between floor and ceiling, as shares of the payoffs at stake. */
static const double ROUNDING = 1e-14;       /* what a component may add */
static const double MOST_INHERITED = 1e-11; /* what it may take over from its ways out */
static const double PRECISION = 1e-9;       /* the widest that counts as solved */

void expectation_init(expectation *self, heap *memory)
{
    *self = (expectation){0};
    column_init(&self->limits, memory, sizeof(ceilings));
    column_init(&self->held, memory, sizeof(ceilings));
    components_init(&self->order, memory);
}

void expectation_free(expectation *self)
{
    column_clear(&self->limits);
    column_clear(&self->held);
    components_free(&self->order);
}

/* ---- One state, from its moves ---- */

static ceilings *limits_of(const graph *net, uint32_t id)
{
    return &COLUMN_AT(&net->chance.limits, ceilings, id);
}

static double gap_of(const ceilings *limits)
{
    return limits->of[0] + limits->of[1];
}

static bool is_precise(const graph *net, uint32_t id)
{
    return gap_of(limits_of(net, id)) <= PRECISION * net->chance.greatest_payoff;
}

/* Values that differ by less may differ only through rounding. */
static double noise_of(const graph *net)
{
    return ROUNDING * net->chance.greatest_payoff;
}

/* The ceilings after a node's moves, of which it has some. Where the dice are `kind`, they choose
 * for each side. */
SPECIALISED ceilings look_ahead(const graph *net, const graph_node *node, bool kind)
{
    bool averages = node->turn == FERRY_TURN_CHANCE && !kind;
    ceilings least = {{INFINITY, INFINITY}};
    ceilings most = {{-INFINITY, -INFINITY}};
    ceilings sum = {{0, 0}};
    double total = 0;
    for (uint32_t i = 0; i < node->move_count; i++) {
        const ceilings *after = limits_of(net, graph_target(net, node, i));
        double likelihood = averages ? (double)graph_likelihood(net, node, i) : 0;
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
static int lead_of(const graph *net, uint32_t id)
{
    const ceilings *limits = limits_of(net, id);
    double noise = noise_of(net);
    return (limits->of[1] < -noise) - (limits->of[0] < -noise);
}

/* Whether a player's move may be as good as the best, for all that the bounds tell. */
static bool keeps_value(const graph *net, uint32_t from, uint32_t to)
{
    int side = graph_at(net, from)->turn - FERRY_TURN_FIRST;
    double assured = -limits_of(net, from)->of[!side];
    return limits_of(net, to)->of[side] >= assured - noise_of(net);
}

static uint32_t plies_of(const graph *net, uint32_t id)
{
    const graph_node *node = graph_at(net, id);
    int lead = lead_of(net, id);
    if (node->move_count == 0 || lead == 0) return 0;
    bool by_chance = node->turn == FERRY_TURN_CHANCE;
    bool delays = !by_chance && lead != turn_sign(node->turn);
    uint32_t best = delays ? 0 : ENDLESS;
    for (uint32_t i = 0; i < node->move_count; i++) {
        uint32_t to = graph_target(net, node, i);
        if (!by_chance && !keeps_value(net, id, to)) continue;
        uint32_t after = graph_at(net, to)->plies;
        best = delays ? MAX(best, after) : MIN(best, after);
    }
    return best == ENDLESS ? ENDLESS : best + 1;
}

/* The roundest number between floor and ceiling, so that a half is not 0.49999999999999. */
static double tidy_value(const graph *net, uint32_t id)
{
    const ceilings *limits = limits_of(net, id);
    if (isinf(gap_of(limits))) return 0;
    double middle = (limits->of[0] - limits->of[1]) / 2;
    if (!is_precise(net, id)) return middle;
    double leeway = gap_of(limits) / 2 + ROUNDING * fabs(middle);
    double scale = 1;
    for (int decimals = 0; decimals < 16; decimals++) {
        double rounded = round(middle * scale) / scale;
        if (fabs(rounded - middle) <= leeway) return rounded + 0.0; /* never -0 */
        scale *= 10;
    }
    return middle;
}

/* ---- The passes over a component ---- */

static const expectation_pass SURVEY, OPEN, SWEEP, DROP, RAISE, MEASURE, SETTLE;

static bool survey(graph *net, uint32_t id)
{
    expectation *self = &net->chance;
    const graph_node *node = graph_at(net, id);
    for (uint32_t i = 0; i < node->move_count; i++) {
        uint32_t to = graph_target(net, node, i);
        if (node->turn == FERRY_TURN_CHANCE &&
            !model_check_likelihood(net->ctx, graph_likelihood(net, node, i)))
            return false;
        if (!graph_at(net, to)->settled) continue;
        const ceilings *after = limits_of(net, to);
        self->widest_exit = MAX(self->widest_exit, gap_of(after));
        for (int side = 0; side < SIDES; side++)
            self->best_exit.of[side] = MAX(self->best_exit.of[side], after->of[side]);
    }
    return true;
}

static const expectation_pass *after_survey(expectation *self)
{
    self->sweeps = 0;
    self->next_test = self->patience = FIRST_PATIENCE;
    return &OPEN;
}

static bool open_limits(graph *net, uint32_t id)
{
    graph_node *node = graph_at(net, id);
    node->plies = ENDLESS;
    ceilings *limits = limits_of(net, id);
    if (node->cut)
        *limits = (ceilings){{INFINITY, INFINITY}};
    else
        *limits =
            node->move_count ? net->chance.best_exit : (ceilings){{node->value, -node->value}};
    if (node->move_count == 0) node->plies = 0;
    net->chance.widest = MAX(net->chance.widest, gap_of(limits));
    return true;
}

static const expectation_pass *after_opening(expectation *self)
{
    if (isinf(self->widest)) return &SETTLE;
    return self->widest == 0 ? &MEASURE : &SWEEP;
}

static bool sweep(graph *net, uint32_t id)
{
    expectation *self = &net->chance;
    ceilings *limits = limits_of(net, id);
    ceilings allowed = look_ahead(net, graph_at(net, id), false);
    for (int side = 0; side < SIDES; side++) {
        double lowered = MIN(limits->of[side], allowed.of[side]);
        self->change += limits->of[side] - lowered;
        limits->of[side] = lowered;
    }
    self->widest = MAX(self->widest, gap_of(limits));
    return true;
}

static const expectation_pass *after_sweep(expectation *self)
{
    double stakes = gap_of(&self->best_exit);
    double enough = MIN(self->widest_exit, MOST_INHERITED * stakes) + ROUNDING * stakes;
    if (self->widest <= enough || ++self->sweeps == MOST_SWEEPS) return &MEASURE;
    self->swept = self->change;
    self->held.count = 0;
    return self->swept == 0 || self->sweeps >= self->next_test ? &DROP : &SWEEP;
}

static bool drop(graph *net, uint32_t id)
{
    ceilings *limits = limits_of(net, id);
    ceilings *held = column_push(&net->chance.held);
    if (!held) return false;
    *held = *limits;
    for (int side = 0; side < SIDES; side++) limits->of[side] = MIN(limits->of[side], 0);
    return true;
}

static const expectation_pass *after_drop(expectation *self)
{
    (void)self;
    return &RAISE;
}

static bool raise_supported(graph *net, uint32_t id)
{
    expectation *self = &net->chance;
    ceilings *limits = limits_of(net, id);
    const ceilings *held = &COLUMN_AT(&self->held, ceilings, self->visited);
    ceilings support = look_ahead(net, graph_at(net, id), true);
    for (int side = 0; side < SIDES; side++) {
        double raised = MAX(limits->of[side], MIN(support.of[side], held->of[side]));
        self->change += raised > limits->of[side];
        self->unsupported += held->of[side] - raised;
        limits->of[side] = raised;
    }
    return true;
}

/* Tests come at every sweep while they do the greater part, and otherwise ever more seldom. */
static const expectation_pass *after_raise(expectation *self)
{
    if (self->change > 0) return &RAISE;
    if (self->swept == 0 && self->unsupported == 0) return &MEASURE;
    self->patience = self->unsupported > self->swept ? 1 : self->patience * 2;
    self->next_test = self->sweeps + self->patience;
    return &SWEEP;
}

static bool measure(graph *net, uint32_t id)
{
    uint32_t plies = plies_of(net, id);
    net->chance.change += plies != graph_at(net, id)->plies;
    graph_at(net, id)->plies = plies;
    return true;
}

static const expectation_pass *after_measure(expectation *self)
{
    return self->change > 0 && self->order.size > 1 ? &MEASURE : &SETTLE;
}

static bool settle(graph *net, uint32_t id)
{
    graph_node *node = graph_at(net, id);
    if (node->move_count) node->value = tidy_value(net, id);
    node->settled = true;
    return true;
}

static const expectation_pass *after_settling(expectation *self)
{
    components_drop(&self->order);
    self->best_exit = (ceilings){{0, 0}};
    self->widest_exit = 0;
    return NULL;
}

static const expectation_pass SURVEY = {survey, after_survey};
static const expectation_pass OPEN = {open_limits, after_opening};
static const expectation_pass SWEEP = {sweep, after_sweep};
static const expectation_pass DROP = {drop, after_drop};
static const expectation_pass RAISE = {raise_supported, after_raise};
static const expectation_pass MEASURE = {measure, after_measure};
static const expectation_pass SETTLE = {settle, after_settling};

static bool advance(graph *net)
{
    expectation *self = &net->chance;
    if (self->order.size == 0) return components_advance(&self->order, net);
    if (!self->pass) self->pass = &SURVEY;
    if (!self->pass->visit(net, components_member(&self->order, self->visited))) return false;
    if (++self->visited < self->order.size) return true;
    self->pass = self->pass->next(self);
    self->visited = 0;
    self->widest = self->change = self->unsupported = 0;
    return true;
}

bool expectation_is_done(const graph *net)
{
    const components *order = &net->chance.order;
    return order->next_root == net->nodes.count && order->path.count == 0 && order->size == 0;
}

bool expectation_step(graph *net, step_budget *budget)
{
    while (!expectation_is_done(net) && budget_take(budget))
        for (int i = 0; i < VISITS_PER_NODE && !expectation_is_done(net); i++)
            if (!advance(net)) return false;
    return true;
}

/* ---- The results ---- */

outcome expectation_outcome(const graph *net, uint32_t id)
{
    const graph_node *node = graph_at(net, id);
    if (node->move_count == 0 && !node->cut) return outcome_of_deadlock(true);
    bool solved = is_precise(net, id);
    return (outcome){solved ? FERRY_EXPECTED : FERRY_UNKNOWN, .optimal = solved, .moves_left = -1,
                     .value = node->value * turn_sign(node->turn) + 0.0};
}

bool expectation_is_best(const graph *net, uint32_t from, uint32_t to)
{
    const graph_node *node = graph_at(net, from);
    if (node->move_count == 0 || node->turn == FERRY_TURN_CHANCE ||
        isinf(gap_of(limits_of(net, from))) || !keeps_value(net, from, to))
        return false;
    bool must_hurry = lead_of(net, from) == turn_sign(node->turn) && node->plies != ENDLESS;
    return !must_hurry || graph_at(net, to)->plies < node->plies;
}

bool expectation_falls(const graph *net, uint32_t from, uint32_t to)
{
    return !keeps_value(net, from, to);
}
