/* Monte Carlo tree search: UCT (Kocsis and Szepesvári, 2006) with proven bounds on each node's
 * score (score-bounded MCTS: Cazenave and Saffidine, 2010) and progressive widening.
 *
 * A visit goes down the tree by UCB1, expands the leaf if that was visited before, plays on from
 * there, and adds the payoff to every node on its way. It advances an expansion at a time. On the
 * way down the proven bounds make a window, as in alpha-beta. A move outside it can change nothing
 * above and is not visited, so a small acyclic game ends up solved exactly.
 *
 * It uses one thread, and merges neither transpositions nor symmetric states. */
#include "search/game/mcts.h"

#include "search/game/mcts_safety.h"
#include "search/game/playout.h"
#include "search/random_move.h"

#include <float.h>
#include <math.h>

enum {
    MEMORY_SHARE = 2, /* of the cap */
    PORTFOLIO_MEMORY_SHARE = 8,
    MOST_BYTES = 1 << 30,
    DEEPEST = 4096, /* plies below the root */
    /* Growing costs more than a quick playout, so further down than this it waits for a few. */
    NEAR_ROOT = 3,
    VISITS_TO_GROW = 4,
    /* A move is named only once it has been grown, and so is known not to lose at once. In a
     * portfolio it must also be worth more than what a shallow search says. */
    LEAST_VISITS = 2,
    PORTFOLIO_LEAST_VISITS = 16,
    /* In a portfolio, the safety check gets one node in this many. In a wide game it first runs
     * ahead of all else until some move is SAFE_ENOUGH, for at most so many nodes a move. */
    SAFETY_SHARE = 4,
    URGENT_NODES_PER_MOVE = 64,
    MOST_IDLE_VISITS = 1 << 18, /* the search ends after so many that add no node */
    WIDENING = 3,         /* ranked moves are let in one by one, up to this times sqrt(visits) */
    SPREAD_MEMORY = 1024, /* playouts */
    CLOCK_INTERVAL = 16   /* expansions */
};

/* UCT's constant, in standard deviations of the payoff, so that it suits any scale. */
static const double EXPLORATION = 1.4;
static const double LEAST_SPREAD = 0.02; /* of the largest payoff */

typedef struct mcts {
    solver base;
    mcts_tree tree;
    playout run;
    bool in_portfolio;
    safety_check safety;
    bool checks_safety;
    uint64_t expansions;  /* since this root was taken up */
    uint32_t idle_visits; /* since the tree last grew */
    /* The recent playouts. */
    uint32_t sampled;
    double average, variance, largest;
    /* The visit. */
    LIST(mcts_node *) path; /* empty between visits */
    bool is_in_tree;
    score low, high; /* the window, with plies counted from the end of the path */
    double exploration;
} mcts;

/* ---- Down the tree ---- */

/* Within 0.06 below the natural logarithm, read off a float's bits: quicker than the C library's,
 * and the same everywhere. */
static float rough_log(float number)
{
    return (float)(score_float_bits(number) - score_float_bits(1)) * (0.693147F * 0x1p-23F);
}

/* Among the children that are refuted, or among those that are not. */
static mcts_node *select_child(const mcts *self, const mcts_node *parent, bool refuted)
{
    int sign = turn_sign(parent->turn);
    float visits = (float)parent->visits + 1;
    double scale = self->exploration * sqrtf(rough_log(visits));
    uint32_t width = UINT32_MAX;
    if (can_rank_moves(self->base.ctx)) width = (uint32_t)(WIDENING * sqrtf(visits));
    mcts_node *best = NULL;
    double most = -INFINITY;
    for (mcts_node *child = parent->child; child && width; child = child->sibling) {
        if (child->best <= self->low || child->worst >= self->high) continue;
        if (child->is_refuted != refuted) continue;
        if (child->visits == 0) return child;
        double ucb = child->mean * sign + scale * child->exploration;
        best = ucb > most ? child : best;
        most = MAX(most, ucb);
        width--;
    }
    return best;
}

static mcts_node *roll_child(mcts *self, const mcts_node *parent)
{
    const moves *choices = self->run.choices;
    if (choices->out.count == 0) return NULL;
    ferry_move move = choices->out.items[draw_by_likelihood(choices, &self->run.stream)].move;
    mcts_node *child = parent->child;
    while (child && child->move != move) child = child->sibling;
    return child;
}

static void open_window(mcts *self)
{
    self->low = -SCORE_INFINITE;
    self->high = SCORE_INFINITE;
}

/* Ends the visit if nothing below the node can matter. */
static void narrow_window(mcts *self, const mcts_node *node)
{
    self->low = MAX(self->low, node->worst);
    self->high = MIN(self->high, node->best);
    if (self->low >= self->high) playout_end(&self->run, node->mean);
}

static bool enter(mcts *self, mcts_node *node)
{
    narrow_window(self, node);
    return LIST_PUSH(self->base.ctx->memory, &self->path, node);
}

static const void *state_after(const moves *choices, ferry_move move)
{
    size_t index = moves_find(choices, move);
    return index < choices->out.count ? moves_state(choices, index) : NULL;
}

static bool descend(mcts *self, const mcts_node *parent)
{
    playout *run = &self->run;
    bool is_roll = parent->turn == FERRY_TURN_CHANCE;
    bool holds_states = tree_holds_states(&self->tree);
    if ((is_roll || !holds_states) && !moves_of(run->choices, run->state)) return false;
    self->low = score_delayed(self->low, -1);
    self->high = score_delayed(self->high, -1);
    if (is_roll) open_window(self); /* every outcome counts in an average */
    mcts_node *child = is_roll ? roll_child(self, parent) : select_child(self, parent, false);
    if (!child && !is_roll) child = select_child(self, parent, true);
    const void *state = NULL;
    if (child) state = holds_states ? &child->key : state_after(run->choices, child->move);
    if (!state) return model_refuse_change(self->base.ctx);
    playout_follow(run, state, child->turn);
    return model_ok(self->base.ctx) && enter(self, child);
}

/* ---- Growth ---- */

static bool should_expand(const mcts *self, const mcts_node *leaf)
{
    if (leaf == self->tree.root) return true;
    if (self->tree.is_full || self->path.count > DEEPEST) return false;
    bool is_eager = self->run.is_guided || self->path.count <= NEAR_ROOT;
    return leaf->visits >= (is_eager ? 1 : VISITS_TO_GROW);
}

/* Equal moves are shuffled, or the model's first would always have a head start. */
static bool order_choices(mcts *self, ferry_turn mover)
{
    moves *choices = self->run.choices;
    if (!rank_moves(choices, self->run.state, mover)) return false;
    size_t count = choices->out.count;
    ferry_successor *items = choices->out.items;
    /* Once a wide state has been met, playouts are guided. */
    self->run.is_guided |= count >= WIDE && can_rank_moves(self->base.ctx);
    sort_by_priority(items, count);
    for (size_t i = 1, first_equal = 0; i < count; i++) {
        if (items[i].weight != items[first_equal].weight) first_equal = i;
        size_t other =
            first_equal + random_below(&self->run.stream, (uint32_t)(i - first_equal) + 1);
        ferry_successor held = items[i];
        items[i] = items[other];
        items[other] = held;
    }
    return true;
}

static bool grow(mcts *self, mcts_node *leaf)
{
    playout *run = &self->run;
    if (!(leaf->turn == FERRY_TURN_CHANCE ? moves_of(run->choices, run->state)
                                          : order_choices(self, leaf->turn)))
        return false;
    if (!tree_grow(&self->tree, leaf, run->choices)) return false;
    if (self->tree.is_full && !leaf->child) return leaf != self->tree.root;
    self->idle_visits = 0;
    for (size_t above = self->path.count - 1; above-- > 0;)
        if (!node_narrow(self->path.items[above])) break;
    narrow_window(self, leaf);
    return true;
}

/* ---- Visits ---- */

static bool start_visit(mcts *self)
{
    playout_start(&self->run, self->base.root, self->tree.root->turn);
    self->is_in_tree = true;
    double spread = MAX(sqrt(self->variance), self->largest * LEAST_SPREAD);
    self->exploration = EXPLORATION * MAX(spread, FLT_MIN);
    open_window(self);
    return enter(self, self->tree.root);
}

static void note_spread(mcts *self, double payoff)
{
    self->sampled += self->sampled < SPREAD_MEMORY;
    double rate = 1.0 / self->sampled;
    double deviation = payoff - self->average;
    self->average += rate * deviation;
    self->variance = (1 - rate) * (self->variance + rate * deviation * deviation);
    self->largest = MAX(self->largest, fabs(payoff));
}

static void end_visit(mcts *self)
{
    double payoff = node_clamp(LIST_LAST(&self->path), self->run.payoff);
    note_spread(self, payoff);
    for (size_t i = self->path.count; i-- > 0;) {
        mcts_node *node = self->path.items[i];
        node->visits += node->visits < UINT32_MAX;
        node->exploration = 1 / sqrtf((float)node->visits);
        /* A player who is sure of more than this playout gave would not have played it. */
        payoff = node_clamp(node, payoff);
        if (!turn_is_end(node->turn)) node->mean += (payoff - node->mean) / node->visits;
    }
    self->path.count = 0;
    self->idle_visits++;
}

static bool advance(mcts *self)
{
    if (self->path.count == 0 && !start_visit(self)) return false;
    if (self->is_in_tree) {
        mcts_node *node = LIST_LAST(&self->path);
        if (node->child) return descend(self, node);
        if (should_expand(self, node)) return grow(self, node);
        self->is_in_tree = false;
    }
    return playout_advance(&self->run);
}

/* The root's child on which the safety check should spend the next node; NULL for the playouts. */
static mcts_node *child_to_check(mcts *self)
{
    const mcts_node *root = self->tree.root;
    if (!self->checks_safety || !root->child) return NULL;
    uint64_t nodes = safety_nodes(&self->safety);
    bool is_due = nodes * (SAFETY_SHARE - 1) <= self->expansions;
    if (!is_due && !self->base.is_urgent) return NULL;
    mcts_node *child = safety_choose(&self->safety, root, PORTFOLIO_LEAST_VISITS);
    self->base.is_urgent &= child && child->safe_plies < SAFE_ENOUGH &&
                            nodes < URGENT_NODES_PER_MOVE * self->safety.choices.out.count;
    return is_due || self->base.is_urgent ? child : NULL;
}

/* ---- The solver ---- */

static bool has_answer(const mcts *self)
{
    bool verdict_will_do =
        (self->base.ask & FERRY_ASK_VERDICT_ONLY) && !(self->base.ask & FERRY_ASK_PLAN);
    return verdict_will_do ? tree_has_verdict(&self->tree) : node_is_settled(self->tree.root);
}

static bool report(mcts *self)
{
    uint32_t least_visits = self->in_portfolio ? PORTFOLIO_LEAST_VISITS : LEAST_VISITS;
    return tree_report(&self->tree, least_visits, self->variance > 0, self->base.found);
}

static bool begin(mcts *self, bool in_portfolio)
{
    solver *base = &self->base;
    model_context *ctx = base->ctx;
    if (!self->tree.ctx) {
        uint64_t bytes = ctx->memory->cap / (in_portfolio ? PORTFOLIO_MEMORY_SHARE : MEMORY_SHARE);
        tree_init(&self->tree, ctx, MIN(bytes, (uint64_t)MOST_BYTES));
        safety_init(&self->safety, ctx);
        playout_init(&self->run, ctx, (random_stream){hash_mix64(base->options->seed)});
    }
    self->in_portfolio = in_portfolio;
    self->idle_visits = 0;
    self->path.count = 0;
    if (!tree_move_root(&self->tree, base->root)) return false;
    self->expansions = 0;
    self->checks_safety = in_portfolio && !model_declares(ctx, FERRY_MODEL_CHANCE);
    if (self->checks_safety && !safety_begin(&self->safety, base->root)) return false;
    base->is_urgent = self->checks_safety && self->safety.choices.out.count >= WIDE;
    base->finished = has_answer(self);
    return report(self);
}

static bool begin_alone(solver *base)
{
    return begin((mcts *)base, false);
}

static bool begin_in_portfolio(solver *base)
{
    return begin((mcts *)base, true);
}

static bool step(solver *base, step_budget *budget)
{
    mcts *self = (mcts *)base;
    for (uint32_t done = 1; !base->finished && budget_available(budget, 1); done++) {
        mcts_node *unchecked = child_to_check(self);
        if (unchecked) {
            if (!safety_advance(&self->safety, self->tree.root, unchecked, budget)) return false;
            continue;
        }
        if (!advance(self)) return false;
        self->expansions++;
        budget->spent += self->in_portfolio || self->run.is_over;
        if (done % CLOCK_INTERVAL == 0) budget_watch_clock(budget);
        if (!self->run.is_over) continue;
        end_visit(self);
        base->finished = has_answer(self) || self->idle_visits >= MOST_IDLE_VISITS;
    }
    bool is_starved = base->finished && self->tree.is_full && !has_answer(self);
    return report(self) && (!is_starved || self->in_portfolio);
}

static void close_solver(solver *base)
{
    mcts *self = (mcts *)base;
    tree_free(&self->tree);
    playout_free(&self->run);
    safety_free(&self->safety);
    LIST_FREE(base->ctx->memory, &self->path);
}

const solver_type mcts_solver = {"mcts", sizeof(mcts), begin_alone, step, close_solver};
const solver_type mcts_partner_solver = {"mcts", sizeof(mcts), begin_in_portfolio, step,
                                         close_solver};
