/* Building a graph and solving it backwards.
 *
 * Both kinds of solving spread from the end states through one queue. A puzzle takes Dijkstra's
 * order, by cost and then moves. A game takes the greatest payoffs first, and the fewest plies: a
 * state is won when one move leads to a win, and lost when the last of them leads to a loss. What
 * is never reached is a draw, which is why cycles need no care. */
#include "space/graph.h"

#include <math.h>

enum { LINKS_PER_NODE = 8 }; /* following this many counts as one node of budget */

static bool is_game(const graph *net)
{
    return model_declares(net->ctx, FERRY_MODEL_GAME);
}

void graph_init(graph *net, model_context *ctx)
{
    *net = (graph){.ctx = ctx, .next_link = NO_LINK};
    net->weighted = !model_declares(ctx, FERRY_MODEL_GAME | FERRY_MODEL_UNIT_COST);
    net->has_chance = model_declares(ctx, FERRY_MODEL_CHANCE);
    column_init(&net->nodes, ctx->memory, sizeof(graph_node));
    column_init(&net->links, ctx->memory, net->has_chance ? sizeof(uint32_t) : sizeof(graph_link));
    column_init(&net->weights, ctx->memory, sizeof(int64_t));
    queue_init(&net->frontier, ctx->memory);
    expectation_init(&net->chance, ctx->memory);
}

void graph_free(graph *net)
{
    column_clear(&net->nodes);
    column_clear(&net->links);
    column_clear(&net->weights);
    queue_clear(&net->frontier);
    expectation_free(&net->chance);
}

/* A positive float's bits rise with it. */
static int64_t greatest_first(double payoff)
{
    float size = fabsf((float)payoff);
    int32_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    return -(int64_t)bits;
}

static bool reach(graph *net, uint32_t id, uint32_t plies)
{
    graph_node *node = graph_at(net, id);
    node->reached = true;
    node->plies = plies;
    queue_key key = {is_game(net) ? greatest_first(node->value) : node->cost, plies};
    return queue_push(&net->frontier, key, id);
}

bool graph_add_node(graph *net, uint32_t depth)
{
    if (net->has_chance && !column_push(&net->chance.limits)) return false;
    graph_node *node = column_push(&net->nodes);
    if (node) *node = (graph_node){.first_in = NO_LINK, .depth = depth};
    return node != NULL;
}

bool graph_describe(graph *net, uint32_t id, const void *state, ferry_turn turn, bool cut)
{
    graph_node *node = graph_at(net, id);
    node->turn = (uint8_t)turn;
    node->cut = cut;
    net->partial |= cut;
    if (turn == FERRY_END_OVER) node->value = model_payoff(net->ctx, state);
    if (graph_has_chance(net)) {
        net->chance.greatest_payoff = MAX(net->chance.greatest_payoff, fabs(node->value));
        return model_ok(net->ctx);
    }
    bool spreads = turn == FERRY_END_SOLVED || (turn == FERRY_END_OVER && node->value != 0);
    return model_ok(net->ctx) && (!spreads || reach(net, id, 0));
}

static bool add_forward_link(graph *net, graph_node *from, uint32_t to, int64_t weight)
{
    int64_t *kept = net->links.count < NO_LINK ? column_push(&net->weights) : NULL;
    if (!kept || !column_push_id(&net->links, to)) return false;
    *kept = weight;
    if (from->move_count++ == 0) from->first_out = (uint32_t)net->links.count - 1;
    return true;
}

bool graph_add_link(graph *net, uint32_t from, uint32_t to, const ferry_successor *move)
{
    if (graph_has_chance(net)) return add_forward_link(net, graph_at(net, from), to, move->weight);
    graph_link *link = net->links.count < NO_LINK ? column_push(&net->links) : NULL;
    if (!link) return false;
    graph_node *target = graph_at(net, to);
    *link = (graph_link){from, target->first_in};
    target->first_in = (uint32_t)net->links.count - 1;
    graph_at(net, from)->open_moves++;
    if (!net->weighted) return true;
    int64_t *weight = column_push(&net->weights);
    if (weight) *weight = move->weight;
    return weight && model_check_cost(net->ctx, move->weight);
}

static bool pass_cost_back(graph *net, const graph_node *after, uint32_t from, uint32_t link)
{
    graph_node *before = graph_at(net, from);
    int64_t weight =
        net->weighted ? COLUMN_AT(&net->weights, int64_t, link) : net->ctx->model.cost_scale;
    queue_key offer = {after->cost + weight, after->plies + 1};
    if (before->reached && !queue_key_less(offer, (queue_key){before->cost, before->plies}))
        return true;
    before->cost = offer.major;
    return model_check_cost(net->ctx, offer.major) && reach(net, from, after->plies + 1);
}

static bool pass_value_back(graph *net, const graph_node *after, uint32_t from)
{
    graph_node *before = graph_at(net, from);
    if (before->reached) return true;
    bool wins = after->value * turn_sign(before->turn) > 0;
    if (!wins && --before->open_moves > 0) return true;
    before->value = after->value;
    return reach(net, from, after->plies + 1);
}

bool graph_solve_step(graph *net, step_budget *budget)
{
    if (graph_has_chance(net)) return expectation_step(net, budget);
    while (!graph_is_solved(net) && budget_take(budget)) {
        if (net->next_link == NO_LINK) {
            net->current = queue_pop(&net->frontier);
            graph_node *popped = graph_at(net, net->current);
            if (!popped->settled) net->next_link = popped->first_in;
            popped->settled = true;
        }
        const graph_node *after = graph_at(net, net->current);
        for (int i = 0; i < LINKS_PER_NODE && net->next_link != NO_LINK; i++) {
            graph_link link = COLUMN_AT(&net->links, graph_link, net->next_link);
            if (!(is_game(net) ? pass_value_back(net, after, link.from)
                               : pass_cost_back(net, after, link.from, net->next_link)))
                return false;
            net->next_link = link.next_in;
        }
    }
    return true;
}

outcome graph_outcome(const graph *net, uint32_t id)
{
    const graph_node *node = graph_at(net, id);
    if (turn_is_end(node->turn)) return outcome_of_end(node->turn, is_game(net) ? node->value : 0);
    if (graph_has_chance(net)) return expectation_outcome(net, id);
    if (!node->reached) return net->partial ? UNKNOWN_OUTCOME : outcome_of_deadlock(is_game(net));
    outcome result = {FERRY_SOLVABLE, .optimal = !net->partial, .moves_left = node->plies};
    if (is_game(net)) {
        result.value = node->value * turn_sign(node->turn);
        result.verdict = verdict_of_value(result.value);
    } else {
        result.cost = node->cost;
    }
    return result;
}

bool graph_is_best(const graph *net, uint32_t from, uint32_t to, int64_t weight)
{
    if (graph_has_chance(net)) return expectation_is_best(net, from, to);
    outcome best = graph_outcome(net, from);
    if (turn_is_end(graph_at(net, from)->turn) || best.verdict == FERRY_UNKNOWN ||
        best.verdict == FERRY_DEAD)
        return false;
    int64_t cost = net->weighted ? weight : net->ctx->model.cost_scale;
    outcome given = outcome_before(graph_outcome(net, to), cost, graph_at(net, from)->turn,
                                   graph_at(net, to)->turn);
    return given.verdict == best.verdict && outcome_compare(&given, &best) == 0;
}
