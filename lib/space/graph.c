/* Retrograde analysis (Bellman, 1965; Thompson, 1986), extended to any payoffs and to puzzles.
 *
 * Both kinds of solving spread from the end states through one queue. A puzzle takes Dijkstra's
 * order, by cost and then moves. A game takes the greatest payoffs first, and the fewest plies: a
 * state is won when one move leads to a win, and lost when the last of them leads to a loss. What
 * is never reached is a draw, which is why cycles need no care. */
#include "space/graph.h"

#include <math.h>

/* A state off the best plan may cost more than MAX_COST without failing the whole space. Costs stop
 * here, where one more move cannot overflow, and a state that gets here stays unknown. */
#define SATURATED_COST (INT64_MAX - MAX_COST)

enum { LINKS_PER_NODE = 8 }; /* following this many counts as one node of budget */

static bool is_game(const state_graph *graph)
{
    return model_declares(graph->ctx, FERRY_MODEL_GAME);
}

void graph_init(state_graph *graph, model_context *ctx)
{
    *graph = (state_graph){.ctx = ctx, .next_link = NO_LINK};
    graph->has_costs = !model_declares(ctx, FERRY_MODEL_GAME | FERRY_MODEL_UNIT_COST);
    graph->has_chance = model_declares(ctx, FERRY_MODEL_CHANCE);
    column_init(&graph->nodes, ctx->memory, sizeof(graph_node));
    column_init(&graph->links, ctx->memory,
                graph->has_chance ? sizeof(uint32_t) : sizeof(graph_link));
    column_init(&graph->weights, ctx->memory, sizeof(int64_t));
    queue_init(&graph->frontier, ctx->memory);
    expectation_init(&graph->chance, ctx->memory);
}

void graph_free(state_graph *graph)
{
    column_clear(&graph->nodes);
    column_clear(&graph->links);
    column_clear(&graph->weights);
    queue_clear(&graph->frontier);
    expectation_free(&graph->chance);
}

/* A positive float's bits rise with it. */
static int64_t greatest_first(double payoff)
{
    float size = fabsf((float)payoff);
    int32_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    return -(int64_t)bits;
}

static bool reach(state_graph *graph, uint32_t id, uint32_t plies)
{
    graph_node *node = graph_at(graph, id);
    node->reached = true;
    node->plies = plies;
    queue_key key = {is_game(graph) ? greatest_first(node->value) : node->cost, plies};
    return queue_push(&graph->frontier, key, id);
}

bool graph_add_node(state_graph *graph, uint32_t depth)
{
    if (graph->has_chance && !column_push(&graph->chance.bounds)) return false;
    graph_node *node = column_push(&graph->nodes);
    if (node) *node = (graph_node){.first_in = NO_LINK, .depth = depth};
    return node != NULL;
}

bool graph_describe(state_graph *graph, uint32_t id, const void *state, ferry_turn turn, bool cut)
{
    graph_node *node = graph_at(graph, id);
    node->turn = (uint8_t)turn;
    node->cut = cut;
    graph->partial |= cut;
    if (turn == FERRY_END_OVER) node->value = model_payoff(graph->ctx, state);
    if (graph_has_chance(graph)) {
        graph->chance.greatest_payoff = MAX(graph->chance.greatest_payoff, fabs(node->value));
        return model_ok(graph->ctx);
    }
    bool spreads = turn == FERRY_END_SOLVED || (turn == FERRY_END_OVER && node->value != 0);
    return model_ok(graph->ctx) && (!spreads || reach(graph, id, 0));
}

static bool add_forward_link(state_graph *graph, graph_node *from, uint32_t to, int64_t weight)
{
    int64_t *kept = graph->links.count < NO_LINK ? column_push(&graph->weights) : NULL;
    if (!kept || !column_push_id(&graph->links, to)) return false;
    *kept = weight;
    if (from->move_count++ == 0) from->first_out = (uint32_t)graph->links.count - 1;
    return true;
}

bool graph_add_link(state_graph *graph, uint32_t from, uint32_t to, const ferry_successor *move)
{
    if (graph_has_chance(graph))
        return add_forward_link(graph, graph_at(graph, from), to, move->weight);
    graph_link *link = graph->links.count < NO_LINK ? column_push(&graph->links) : NULL;
    if (!link) return false;
    graph_node *target = graph_at(graph, to);
    *link = (graph_link){from, target->first_in};
    target->first_in = (uint32_t)graph->links.count - 1;
    graph_at(graph, from)->open_moves++;
    if (!graph->has_costs) return true;
    int64_t *cost = column_push(&graph->weights);
    if (cost) *cost = move->weight;
    return cost && model_check_cost(graph->ctx, move->weight);
}

static bool pass_cost_back(state_graph *graph, const graph_node *after, uint32_t from,
                           uint32_t link)
{
    graph_node *before = graph_at(graph, from);
    int64_t cost =
        graph->has_costs ? COLUMN_AT(&graph->weights, int64_t, link) : graph->ctx->model.cost_scale;
    queue_key offer = {MIN(after->cost + cost, SATURATED_COST), after->plies + 1};
    if (before->reached && !queue_key_less(offer, (queue_key){before->cost, before->plies}))
        return true;
    before->cost = offer.major;
    return reach(graph, from, after->plies + 1);
}

static bool pass_value_back(state_graph *graph, const graph_node *after, uint32_t from)
{
    graph_node *before = graph_at(graph, from);
    if (before->reached) return true;
    bool wins = after->value * turn_sign(before->turn) > 0;
    assert(before->open_moves > 0);
    if (!wins && --before->open_moves > 0) return true;
    before->value = after->value;
    return reach(graph, from, after->plies + 1);
}

bool graph_solve_step(state_graph *graph, step_budget *budget)
{
    if (graph_has_chance(graph)) return expectation_step(graph, budget);
    while (!graph_is_solved(graph) && budget_take(budget)) {
        if (graph->next_link == NO_LINK) {
            graph->current = queue_pop(&graph->frontier);
            graph_node *popped = graph_at(graph, graph->current);
            if (!popped->settled) graph->next_link = popped->first_in;
            popped->settled = true;
        }
        const graph_node *after = graph_at(graph, graph->current);
        for (int i = 0; i < LINKS_PER_NODE && graph->next_link != NO_LINK; i++) {
            graph_link link = COLUMN_AT(&graph->links, graph_link, graph->next_link);
            if (!(is_game(graph) ? pass_value_back(graph, after, link.from)
                                 : pass_cost_back(graph, after, link.from, graph->next_link)))
                return false;
            graph->next_link = link.next_in;
        }
    }
    return is_game(graph) || !graph_is_solved(graph) || graph->nodes.count == 0 ||
           model_check_cost(graph->ctx, graph_at(graph, 0)->cost);
}

outcome graph_outcome(const state_graph *graph, uint32_t id)
{
    const graph_node *node = graph_at(graph, id);
    if (turn_is_end(node->turn))
        return outcome_of_end(node->turn, is_game(graph) ? node->value : 0);
    if (graph_has_chance(graph)) return expectation_outcome(graph, id);
    if (!node->reached)
        return graph->partial ? UNKNOWN_OUTCOME : outcome_of_deadlock(is_game(graph));
    if (!is_game(graph) && node->cost == SATURATED_COST)
        return (outcome){FERRY_UNKNOWN, .moves_left = -1, .cost = node->cost};
    outcome result = {FERRY_SOLVABLE, .optimal = !graph->partial, .moves_left = node->plies};
    if (is_game(graph)) {
        result.value = node->value * turn_sign(node->turn);
        result.verdict = verdict_of_value(result.value);
    } else {
        result.cost = node->cost;
    }
    return result;
}

bool graph_is_best(const state_graph *graph, uint32_t from, uint32_t to, int64_t weight)
{
    if (graph_has_chance(graph)) return expectation_is_best(graph, from, to);
    outcome best = graph_outcome(graph, from);
    if (turn_is_end(graph_at(graph, from)->turn) || best.verdict == FERRY_UNKNOWN ||
        best.verdict == FERRY_DEAD)
        return false;
    int64_t cost = graph->has_costs ? weight : graph->ctx->model.cost_scale;
    outcome given = outcome_before(graph_outcome(graph, to), cost, graph_at(graph, from)->turn,
                                   graph_at(graph, to)->turn);
    return given.verdict == best.verdict && outcome_compare(&given, &best) == 0;
}
