/* Dijkstra's algorithm (1959) by cost and then moves, pruned by an admissible estimate, and a count
 * of the shortest paths in the reverse of its order. Every move adds to the key, so the best moves
 * form no cycle, even where they cost nothing. */
#include "design/best_paths.h"

typedef struct label {
    int64_t cost;
    uint32_t moves; /* NO_DEPTH until it is reached */
    uint32_t place; /* among the settled; or NO_STATE */
} label;

typedef struct settled_node {
    onward_paths onward;
    uint32_t id;
} settled_node;

static label *label_of(const best_paths *paths, uint32_t id)
{
    return &COLUMN_AT(&paths->labels, label, id);
}

static queue_key key_of(const label *known)
{
    return (queue_key){known->cost, known->moves};
}

static bool offer(best_paths *paths, uint32_t id, queue_key key)
{
    label *known = label_of(paths, id);
    if (key.major > paths->most_cost || level_at(paths->graph, id)->turn == FERRY_END_LOST ||
        !queue_key_less(key, key_of(known)))
        return true;
    *known = (label){key.major, (uint32_t)key.minor, NO_STATE};
    return queue_push(&paths->open, key, id);
}

static bool add_label(best_paths *paths)
{
    label *fresh = column_push(&paths->labels);
    if (fresh) *fresh = (label){INT64_MAX, NO_DEPTH, NO_STATE};
    return fresh != NULL;
}

bool best_paths_begin(best_paths *paths, level_graph *graph, int64_t most_cost)
{
    heap *memory = graph->ctx->memory;
    *paths = (best_paths){.graph = graph, .most_cost = most_cost, .is_searching = true};
    queue_init(&paths->open, memory);
    column_init(&paths->labels, memory, sizeof(label));
    column_init(&paths->settled, memory, sizeof(settled_node));
    return add_label(paths) && offer(paths, 0, (queue_key){0, 0});
}

void best_paths_free(best_paths *paths)
{
    queue_clear(&paths->open);
    column_clear(&paths->labels);
    column_clear(&paths->settled);
}

/* ---- Forwards ---- */

/* The estimate is asked only where that may spare an expansion. */
static bool is_beyond_par(const best_paths *paths, uint32_t id, int64_t cost)
{
    model_context *ctx = paths->graph->ctx;
    if (level_at(paths->graph, id)->expanded) return false;
    const int64_t estimate = model_own_estimate(ctx, store_state(&paths->graph->seen, id));
    return estimate < 0 ||
           (model_declares(ctx, FERRY_MODEL_ADMISSIBLE) && cost + estimate > paths->most_cost);
}

static bool settle_next(best_paths *paths)
{
    level_graph *graph = paths->graph;
    const queue_key key = queue_least(&paths->open);
    const uint32_t id = queue_pop(&paths->open);
    const level_node *node = level_at(graph, id);
    const bool is_goal = node->turn == FERRY_END_SOLVED;
    if (label_of(paths, id)->place != NO_STATE) return true;
    if (!node->expanded) level_graph_spend_node(graph);
    if (!is_goal && (paths->has_par || is_beyond_par(paths, id, key.major)))
        return model_ok(graph->ctx);

    settled_node *added = column_push(&paths->settled);
    if (!added) return false;
    *added = (settled_node){.id = id};
    label_of(paths, id)->place = (uint32_t)paths->settled.count - 1;
    if (is_goal) {
        paths->has_par = true;
        paths->par = key;
        return true;
    }
    if (!level_graph_expand(graph, id)) return false;
    while (paths->labels.count < graph->nodes.count)
        if (!add_label(paths)) return false;
    for (uint32_t edge = 0; edge < node->edge_count; edge++)
        if (!offer(paths, level_target(graph, node, edge),
                   (queue_key){key.major + level_cost(graph, node, edge), key.minor + 1}))
            return false;
    return true;
}

static bool search(best_paths *paths)
{
    if (paths->labels.count < paths->graph->nodes.count) return add_label(paths);
    if (!queue_is_empty(&paths->open) &&
        !(paths->has_par && queue_key_less(paths->par, queue_least(&paths->open))))
        return settle_next(paths);
    queue_clear(&paths->open);
    paths->is_searching = false;
    best_paths_count_again(paths);
    return paths->has_par ||
           MODEL_FAIL(paths->graph->ctx, FERRY_BAD_MODEL,
                      "a solution was lost: the estimate overrates, or `canonical` merges states "
                      "that are not symmetric");
}

/* ---- Backwards ---- */

/* The fewest moves from the start to a node, so far as they are known. */
typedef struct depth_range {
    uint32_t least, most;
} depth_range;

static depth_range depth_of(const best_paths *paths, uint32_t id)
{
    const level_graph *graph = paths->graph;
    const uint32_t depth = level_at(graph, id)->depth;
    if (depth != NO_DEPTH) return (depth_range){depth, graph->merged ? NO_DEPTH : depth};
    return (depth_range){level_graph_known_depth(graph) + 1,
                         graph->merged ? NO_DEPTH : label_of(paths, id)->moves};
}

static double log2_of_sum(double log2_left, double log2_right)
{
    return fmax(log2_left, log2_right) + log2(1 + exp2(-fabs(log2_left - log2_right)));
}

static void add_paths(onward_paths *sum, const onward_paths *more)
{
    if (sum->count == 0) {
        *sum = *more;
        return;
    }
    sum->count = MIN(sum->count + more->count, (uint64_t)FERRY_MAX_SOLUTIONS);
    sum->log2_count = log2_of_sum(sum->log2_count, more->log2_count);
    sum->log2_best_chance = log2_of_sum(sum->log2_best_chance, more->log2_best_chance);
    sum->log2_worst_chance = log2_of_sum(sum->log2_worst_chance, more->log2_worst_chance);
}

/* The paths on from an edge, if it is a best move; otherwise NULL. */
static const onward_paths *paths_after(const best_paths *paths, uint32_t id, uint32_t edge)
{
    const level_node *node = level_at(paths->graph, id);
    const label *from = label_of(paths, id);
    const label *to = label_of(paths, level_target(paths->graph, node, edge));
    if (to->place == NO_STATE || to->moves != from->moves + 1 ||
        to->cost != from->cost + level_cost(paths->graph, node, edge))
        return NULL;
    const onward_paths *onward = &COLUMN_AT(&paths->settled, settled_node, to->place).onward;
    return onward->count ? onward : NULL;
}

/* A wrong move tempts unless it loses at once, stays put or leads to a lesser depth. A merged node
 * has the depth of its nearest state, which leaves that in doubt for the others. */
static void count_choices(const best_paths *paths, settled_node *here)
{
    const level_graph *graph = paths->graph;
    const level_node *node = level_at(graph, here->id);
    depth_range own = depth_of(paths, here->id);
    own.most = MIN(own.most, label_of(paths, here->id)->moves);
    if (model_declares(graph->ctx, FERRY_MODEL_UNIT_COST)) own.least = own.most;
    uint32_t sure = 0;
    uint32_t doubtful = 0;
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const uint32_t to = level_target(graph, node, edge);
        if (level_at(graph, to)->turn == FERRY_END_LOST) continue;
        const depth_range next = depth_of(paths, to);
        if (to == here->id)
            doubtful += graph->merged;
        else if (next.least >= own.most || paths_after(paths, here->id, edge))
            sure++;
        else
            doubtful += next.most >= own.least;
    }
    here->onward.log2_best_chance -= log2(sure);
    here->onward.log2_worst_chance -= log2(sure + doubtful);
}

static void count_previous(best_paths *paths)
{
    settled_node *here = &COLUMN_AT(&paths->settled, settled_node, --paths->uncounted);
    const level_node *node = level_at(paths->graph, here->id);
    here->onward = (onward_paths){.count = node->turn == FERRY_END_SOLVED};
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const onward_paths *after = paths_after(paths, here->id, edge);
        if (after) add_paths(&here->onward, after);
    }
    if (here->onward.count && node->edge_count) count_choices(paths, here);
}

void best_paths_count_again(best_paths *paths)
{
    paths->uncounted = paths->settled.count;
}

const onward_paths *best_paths_from_start(const best_paths *paths)
{
    return &COLUMN_AT(&paths->settled, settled_node, 0).onward;
}

bool best_paths_step(best_paths *paths, step_budget *budget)
{
    while (!best_paths_are_done(paths) && level_graph_tick(paths->graph, budget)) {
        if (!paths->is_searching)
            count_previous(paths);
        else if (!search(paths))
            return false;
    }
    return true;
}
