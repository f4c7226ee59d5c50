/* Breadth-first, depth-first, uniform-cost and greedy search, A* (Hart, Nilsson and Raphael, 1968),
 * and iterative deepening with IDA* (Korf, 1985), as in chapter 3 of Russell and Norvig's
 * Artificial Intelligence: A Modern Approach. All are one loop: take a node from the frontier, test
 * it, and expand it. They differ in the frontier's order, and in which children they admit. */
#include "trace/puzzle_search.h"

#include <stdlib.h>

#define NO_LIMIT INT64_MAX

static bool is_informed(const puzzle_search *search)
{
    return search->algorithm >= TRACE_GBFS;
}

static bool is_iterative(const puzzle_search *search)
{
    return search->algorithm == TRACE_IDDFS || search->algorithm == TRACE_IDASTAR;
}

/* Such a search remembers only its path. With a table of reached states, a depth limit would hide a
 * goal behind a state that depth-first search first met by a long way round. */
static bool is_tree_like(const puzzle_search *search)
{
    return is_iterative(search) ||
           (search->algorithm == TRACE_DFS && tree_has_flag(search->tree, FERRY_TRACE_LIMIT_DEPTH));
}

static bool stops_on_sight(const puzzle_search *search, const ferry_trace_node *node)
{
    return search->algorithm == TRACE_BFS && node->turn == FERRY_END_SOLVED &&
           tree_has_flag(search->tree, FERRY_TRACE_EARLY_GOAL);
}

static double as_cost(const puzzle_search *search, int64_t weight)
{
    return (double)weight / (double)search->tree->ctx->model.cost_scale;
}

static int64_t path_cost(const puzzle_search *search, uint32_t id)
{
    return COLUMN_AT(&search->path_costs, int64_t, id);
}

/* Ties go to the node that was generated first. */
static queue_key frontier_key(const puzzle_search *search, uint32_t id, int64_t estimate)
{
    const ferry_trace_node *node = tree_node(search->tree, id);
    switch (search->algorithm) {
    case TRACE_BFS: return (queue_key){stops_on_sight(search, node) ? -1 : 0, id};
    case TRACE_UCS:
    case TRACE_ASTAR: return (queue_key){path_cost(search, id) + estimate, id};
    case TRACE_GBFS: return (queue_key){estimate, id};
    default: return (queue_key){-(int64_t)node->depth, id};
    }
}

/* ---- Admitting a node to the frontier ---- */

/* Gives a new node its g, h and f. The estimate is -1 where no goal can be reached. */
static bool evaluate(puzzle_search *search, uint32_t id, int64_t cost, int64_t *estimate)
{
    model_context *ctx = search->tree->ctx;
    ferry_trace_node *node = tree_node(search->tree, id);
    if (!model_check_cost(ctx, cost) || !column_reserve(&search->path_costs, (size_t)id + 1))
        return false;
    COLUMN_AT(&search->path_costs, int64_t, id) = cost;
    node->g = as_cost(search, cost);
    *estimate = node->turn == FERRY_END_LOST ? -1 : 0;
    if (search->algorithm == TRACE_UCS) node->f = node->g;
    if (!is_informed(search)) return true;
    if (node->turn == FERRY_TURN_FIRST) *estimate = model_own_estimate(ctx, node->state);
    node->h = node->f = *estimate < 0 ? INFINITY : as_cost(search, *estimate);
    if (*estimate >= 0 && search->algorithm != TRACE_GBFS)
        node->f = as_cost(search, cost + *estimate);
    return model_ok(ctx);
}

/* Whether a node is worth keeping, though its state was reached before. */
static bool supersedes(const puzzle_search *search, uint32_t id, uint32_t earlier_id)
{
    const ferry_trace_node *earlier = tree_node(search->tree, earlier_id);
    const bool waiting = earlier->fate == FERRY_FATE_WAITING;
    const bool cheaper = path_cost(search, id) < path_cost(search, earlier_id);
    switch (search->algorithm) {
    case TRACE_BFS: return false;
    /* This gives the order of the recursive form. */
    case TRACE_DFS: return waiting && earlier->depth < tree_node(search->tree, id)->depth;
    case TRACE_GBFS: return waiting && cheaper;
    default: return cheaper;
    }
}

/* Marks a node as repeated, or makes it its state's latest. */
static bool check_reached(puzzle_search *search, uint32_t id)
{
    trace_tree *tree = search->tree;
    ferry_trace_node *node = tree_node(tree, id);
    while (search->reached.count <= node->state_id)
        if (!column_push_id(&search->reached, FERRY_NO_NODE)) return false;
    uint32_t *latest = &COLUMN_AT(&search->reached, uint32_t, node->state_id);
    if (*latest != FERRY_NO_NODE && !supersedes(search, id, *latest)) {
        node->fate = FERRY_FATE_REPEATED;
        return true;
    }
    if (*latest != FERRY_NO_NODE && tree_node(tree, *latest)->fate == FERRY_FATE_WAITING) {
        tree_node(tree, *latest)->fate = FERRY_FATE_REPLACED;
        tree_node(tree, *latest)->step = (uint32_t)tree->steps.count;
        search->frontier_size--;
    }
    *latest = id;
    return true;
}

static bool enter_frontier(puzzle_search *search, uint32_t id, int64_t estimate)
{
    trace_tree *tree = search->tree;
    const frontier_stay stay = {frontier_key(search, id, estimate), (uint32_t)tree->steps.count,
                                UINT32_MAX};
    search->frontier_size++;
    return queue_push(&search->frontier, stay.key, id) &&
           (tree_has_flag(tree, FERRY_TRACE_TOTALS_ONLY) || id == search->root ||
            LIST_PUSH(tree->ctx->memory, &search->stays, stay));
}

static bool admit(puzzle_search *search, uint32_t id, int64_t cost)
{
    trace_tree *tree = search->tree;
    ferry_trace_node *node = tree_node(tree, id);
    int64_t estimate = 0;
    tree->totals.generated++;
    if (!evaluate(search, id, cost, &estimate)) return false;
    if (id == search->root) /* it is visited even if it is lost, so that a trace has a step */
        search->limit = MAX(search->limit, estimate);
    else if (estimate < 0)
        node->fate = FERRY_FATE_LOST;
    else if (is_tree_like(search) && tree_closes_cycle(tree, node))
        node->fate = FERRY_FATE_REPEATED;
    else if (search->algorithm == TRACE_IDASTAR && cost + estimate > search->limit)
        node->fate = FERRY_FATE_OVER_BOUND;

    if (node->fate == FERRY_FATE_OVER_BOUND)
        search->next_limit = MIN(search->next_limit, cost + estimate);
    if (node->fate == FERRY_FATE_WAITING && !is_tree_like(search) && !check_reached(search, id))
        return false;
    return node->fate != FERRY_FATE_WAITING || enter_frontier(search, id, estimate);
}

static bool expand(puzzle_search *search, uint32_t id)
{
    trace_tree *tree = search->tree;
    if (!tree_expand(tree, id)) return false;
    ferry_trace_node *node = tree_node(tree, id);
    for (uint32_t i = 0; i < node->child_count; i++) {
        ferry_trace_node *child = tree_node(tree, node->first_child + i);
        const int64_t cost = model_cost(tree->ctx, &tree->successors.out.items[i]);
        child->weight = as_cost(search, cost);
        if (!admit(search, node->first_child + i, path_cost(search, id) + cost)) return false;
        if (stops_on_sight(search, child)) node->child_count = i + 1;
    }
    tree->nodes.count = (size_t)node->first_child + node->child_count;
    return model_ok(tree->ctx);
}

/* ---- Beginning and ending ---- */

static bool start_round(puzzle_search *search, int64_t limit)
{
    trace_tree *tree = search->tree;
    tree_forget_from(tree, 0);
    search->root = (uint32_t)tree->nodes.count;
    search->limit = limit;
    search->next_limit = NO_LIMIT;
    return tree_add_root(tree) && admit(search, search->root, 0);
}

bool puzzle_search_open(puzzle_search *search, trace_tree *tree, puzzle_algorithm algorithm)
{
    *search = (puzzle_search){.tree = tree, .algorithm = algorithm};
    queue_init(&search->frontier, tree->ctx->memory);
    column_init(&search->path_costs, tree->ctx->memory, sizeof(int64_t));
    column_init(&search->reached, tree->ctx->memory, sizeof(uint32_t));
    return start_round(search, 0);
}

void puzzle_search_close(puzzle_search *search)
{
    if (!search->tree) return;
    queue_clear(&search->frontier);
    column_clear(&search->path_costs);
    column_clear(&search->reached);
    LIST_FREE(search->tree->ctx->memory, &search->stays);
}

static bool finds_cheapest(const puzzle_search *search)
{
    const model_context *ctx = search->tree->ctx;
    switch (search->algorithm) {
    case TRACE_BFS:
    case TRACE_IDDFS: return model_declares(ctx, FERRY_MODEL_UNIT_COST);
    case TRACE_UCS: return !search->tree->totals.limited;
    case TRACE_ASTAR:
    case TRACE_IDASTAR:
        return !search->tree->totals.limited &&
               (!ctx->model.estimate || model_declares(ctx, FERRY_MODEL_ADMISSIBLE));
    default: return false;
    }
}

static bool take_plan(puzzle_search *search, uint32_t goal)
{
    trace_tree *tree = search->tree;
    if (!LIST_RESIZE(tree->ctx->memory, &tree->plan, tree_node(tree, goal)->depth)) return false;
    for (uint32_t id = goal; id != FERRY_NO_NODE; id = tree_node(tree, id)->parent) {
        ferry_trace_node *node = tree_node(tree, id);
        node->on_plan = true;
        if (node->depth) tree->plan.items[node->depth - 1] = node->move;
    }
    tree->totals.solved = true;
    tree->totals.cost = tree_node(tree, goal)->g;
    return true;
}

static int by_key(const void *left_item, const void *right_item)
{
    const frontier_stay *left = left_item;
    const frontier_stay *right = right_item;
    return (int)queue_key_less(right->key, left->key) - (int)queue_key_less(left->key, right->key);
}

static void finish(puzzle_search *search)
{
    ferry_trace_summary *totals = &search->tree->totals;
    totals->stop = FERRY_STOP_DONE;
    totals->proven = totals->solved ? finds_cheapest(search) : !totals->limited;
    for (size_t i = 0; i < search->stays.count; i++) {
        frontier_stay *stay = &search->stays.items[i];
        const uint32_t left = tree_node(search->tree, (uint32_t)stay->key.minor)->step;
        if (left) stay->left = left;
    }
    if (search->stays.count)
        qsort(search->stays.items, search->stays.count, sizeof(frontier_stay), by_key);
}

/* ---- The loop ---- */

static uint32_t take_from_frontier(puzzle_search *search)
{
    trace_tree *tree = search->tree;
    uint32_t id = queue_pop(&search->frontier);
    while (tree_node(tree, id)->fate == FERRY_FATE_REPLACED) id = queue_pop(&search->frontier);
    search->frontier_size--;
    if (is_tree_like(search) && id != search->root) {
        /* All that came after its siblings has been searched. */
        const ferry_trace_node *parent = tree_node(tree, tree_node(tree, id)->parent);
        tree_forget_from(tree, parent->first_child + parent->child_count);
    }
    return id;
}

static double shown_limit(const puzzle_search *search)
{
    if (!is_iterative(search)) return NAN;
    return is_informed(search) ? as_cost(search, search->limit) : (double)search->limit;
}

bool puzzle_search_step(puzzle_search *search)
{
    trace_tree *tree = search->tree;
    if (!search->frontier_size && !start_round(search, search->next_limit)) return false;
    const uint32_t id = take_from_frontier(search);
    ferry_trace_node *node = tree_node(tree, id);
    if (!tree_visit(tree, id, search->root, shown_limit(search))) return false;

    if (node->turn == FERRY_END_SOLVED) {
        node->fate = FERRY_FATE_GOAL;
        if (!take_plan(search, id)) return false;
    } else if (node->turn == FERRY_END_LOST || isinf(node->h)) {
        node->fate = FERRY_FATE_END;
    } else if (tree_stops_at(tree, node)) {
        node->fate = FERRY_FATE_LIMIT;
    } else if (search->algorithm == TRACE_IDDFS && node->depth == search->limit) {
        node->fate = FERRY_FATE_LIMIT;
        search->next_limit = search->limit + 1;
    } else if (!expand(search, id)) {
        return false;
    }

    tree_note_frontier(tree, search->frontier_size);
    if (tree->totals.solved || (!search->frontier_size && search->next_limit == NO_LIMIT))
        finish(search);
    return true;
}

uint32_t puzzle_search_frontier(const puzzle_search *search, uint32_t step, uint32_t *nodes,
                                uint32_t room)
{
    uint32_t count = 0;
    for (size_t i = 0; i < search->stays.count && count < room; i++) {
        const frontier_stay *stay = &search->stays.items[i];
        if (stay->entered <= step && step < stay->left) nodes[count++] = (uint32_t)stay->key.minor;
    }
    return count;
}
