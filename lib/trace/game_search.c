/* Minimax, and fail-soft alpha-beta (Knuth and Moore, 1975), as in the chapter on games of Russell
 * and Norvig's Artificial Intelligence: A Modern Approach. There is no transposition table and no
 * ordering of moves. A chance node averages its children, each searched with a full window. */
#include "trace/game_search.h"

bool game_search_open(game_search *search, trace_tree *tree, bool prunes)
{
    *search = (game_search){.tree = tree, .prunes = prunes};
    return tree_add_root(tree);
}

void game_search_close(game_search *search)
{
    if (!search->tree) return;
    heap *memory = search->tree->ctx->memory;
    for (size_t i = 0; i < search->path.count; i++) LIST_FREE(memory, &search->path.items[i].line);
    LIST_FREE(memory, &search->path);
}

/* ---- Going down ---- */

static bool weigh_chances(trace_tree *tree, const ferry_trace_node *node)
{
    const ferry_successor *rolls = tree->successors.out.items;
    double total = 0;
    for (uint32_t i = 0; i < node->child_count; i++) {
        if (!model_check_likelihood(tree->ctx, rolls[i].weight)) return false;
        total += (double)rolls[i].weight;
    }
    for (uint32_t i = 0; i < node->child_count; i++)
        tree_node(tree, node->first_child + i)->weight = (double)rolls[i].weight / total;
    return true;
}

/* Keeps one of each set of symmetric children. */
static void merge_children(trace_tree *tree, ferry_trace_node *node)
{
    const uint32_t first = node->first_child;
    uint32_t end = first;
    for (uint32_t id = first; id < first + node->child_count; id++) {
        const ferry_trace_node *child = tree_node(tree, id);
        uint32_t twin = first;
        while (twin < end && tree_node(tree, twin)->state_id != child->state_id) twin++;
        if (twin == end)
            *tree_node(tree, end++) = *child;
        else
            tree_node(tree, twin)->weight += child->weight;
    }
    node->child_count = end - first;
    tree->nodes.count = end;
}

/* Without a depth, a line that comes round again is a draw, as endless play is. That is no longer
 * so once chance may lead out of the cycle. Such a tree has no end, and runs into a limit. */
static bool is_drawn_by_repetition(const trace_tree *tree, const ferry_trace_node *node)
{
    return !tree_has_flag(tree, FERRY_TRACE_LIMIT_DEPTH) &&
           !model_declares(tree->ctx, FERRY_MODEL_ACYCLIC | FERRY_MODEL_CHANCE) &&
           tree_closes_cycle(tree, node);
}

/* Gives the frame's node children, or else a value. */
static bool open_node(trace_tree *tree, game_frame *frame)
{
    ferry_trace_node *node = tree_node(tree, frame->known.node);
    double value = 0;
    node->fate = FERRY_FATE_END;
    if (turn_is_end(node->turn)) {
        value = model_payoff(tree->ctx, node->state);
    } else if (tree_stops_at(tree, node)) {
        node->fate = FERRY_FATE_LIMIT;
        value = model_evaluate(tree->ctx, node->state);
    } else if (!is_drawn_by_repetition(tree, node)) {
        if (!tree_expand(tree, frame->known.node) ||
            (node->turn == FERRY_TURN_CHANCE && !weigh_chances(tree, node)))
            return false;
        if (tree_has_flag(tree, FERRY_TRACE_SYMMETRY)) merge_children(tree, node);
        if (node->child_count) return true;
        node->fate = FERRY_FATE_END;
    }
    frame->known.value = value + 0.0; /* never -0 */
    frame->known.relation = FERRY_VALUE_EXACT;
    frame->known.finished = true;
    return model_ok(tree->ctx);
}

static game_frame next_frame(game_search *search)
{
    ferry_trace_update known = {0, FERRY_VALUE_PARTIAL, false, NAN, -INFINITY, INFINITY};
    if (search->path.count) {
        game_frame *parent = &LIST_LAST(&search->path);
        const ferry_trace_node *node = tree_node(search->tree, parent->known.node);
        known.node = node->first_child + parent->next_child++;
        if (node->turn != FERRY_TURN_CHANCE) {
            known.alpha = parent->known.alpha;
            known.beta = parent->known.beta;
        }
        tree_forget_from(search->tree, node->first_child + node->child_count);
    }
    return (game_frame){.known = known, .given_alpha = known.alpha, .given_beta = known.beta};
}

/* ---- Backing up ---- */

/* A value outside the given window is only a bound, unless nothing was cut on the way to it. */
static ferry_relation relation_of(const game_frame *frame, ferry_turn turn)
{
    const ferry_trace_update *known = &frame->known;
    if (turn == FERRY_TURN_CHANCE) return known->finished ? FERRY_VALUE_EXACT : FERRY_VALUE_PARTIAL;
    bool at_least = !frame->has_cuts || known->value > frame->given_alpha;
    bool at_most = !frame->has_cuts || known->value < frame->given_beta;
    if (!known->finished && turn == FERRY_TURN_FIRST) at_most = false;
    if (!known->finished && turn == FERRY_TURN_SECOND) at_least = false;
    if (at_least) return at_most ? FERRY_VALUE_EXACT : FERRY_VALUE_AT_LEAST;
    return at_most ? FERRY_VALUE_AT_MOST : FERRY_VALUE_PARTIAL;
}

/* Takes a finished child's value, and its line if that is the best so far. */
static bool take_value(game_search *search, game_frame *frame, game_frame *child)
{
    ferry_trace_update *known = &frame->known;
    const ferry_turn turn = tree_node(search->tree, known->node)->turn;
    const ferry_trace_node *below = tree_node(search->tree, child->known.node);
    const double value = child->known.value;
    if (turn == FERRY_TURN_CHANCE) {
        known->value = (isnan(known->value) ? 0 : known->value) + below->weight * value;
        return true;
    }
    if (!isnan(known->value) && turn_sign(turn) * value <= turn_sign(turn) * known->value)
        return true;
    known->value = value;
    if (search->prunes && turn == FERRY_TURN_FIRST) known->alpha = MAX(known->alpha, value);
    if (search->prunes && turn == FERRY_TURN_SECOND) known->beta = MIN(known->beta, value);
    const id_list beaten = frame->line;
    frame->line = child->line;
    child->line = beaten;
    return LIST_PUSH(search->tree->ctx->memory, &frame->line, below->move);
}

/* Returns from the last frame to the one before. */
static bool back_up(game_search *search)
{
    trace_tree *tree = search->tree;
    game_frame *child = &LIST_LAST(&search->path);
    game_frame *frame = child - 1;
    if (!take_value(search, frame, child)) return false;
    frame->has_cuts |= child->has_cuts;
    LIST_FREE(tree->ctx->memory, &child->line);
    search->path.count--;

    const ferry_trace_node *node = tree_node(tree, frame->known.node);
    if (frame->known.alpha >= frame->known.beta) {
        frame->has_cuts |= frame->next_child < node->child_count;
        while (frame->next_child < node->child_count)
            tree_node(tree, node->first_child + frame->next_child++)->fate = FERRY_FATE_CUT;
    }
    frame->known.finished = frame->next_child == node->child_count;
    frame->known.relation = relation_of(frame, node->turn);
    return tree_update(tree, &frame->known);
}

static void mark_plan(const trace_tree *tree)
{
    ferry_trace_node *node = tree_node(tree, 0);
    node->on_plan = true;
    for (size_t i = 0; i < tree->plan.count; i++) {
        uint32_t child = node->first_child;
        while (tree_node(tree, child)->move != tree->plan.items[i]) child++;
        node = tree_node(tree, child);
        node->on_plan = true;
    }
}

static bool finish(trace_tree *tree, const game_frame *root)
{
    for (size_t i = root->line.count; i > 0; i--)
        if (!LIST_PUSH(tree->ctx->memory, &tree->plan, root->line.items[i - 1])) return false;
    if (!tree_has_flag(tree, FERRY_TRACE_TOTALS_ONLY)) mark_plan(tree);
    tree->totals.stop = FERRY_STOP_DONE;
    tree->totals.value = root->known.value;
    tree->totals.proven = !tree->totals.limited;
    return true;
}

bool game_search_step(game_search *search)
{
    trace_tree *tree = search->tree;
    const game_frame next = next_frame(search);
    if (!LIST_PUSH(tree->ctx->memory, &search->path, next)) return false;
    game_frame *frame = &LIST_LAST(&search->path);
    tree->totals.generated++;
    tree->totals.largest_frontier = MAX(tree->totals.largest_frontier, search->path.count);
    if (!tree_visit(tree, next.known.node, 0, NAN) || !open_node(tree, frame) ||
        !tree_update(tree, &frame->known))
        return false;
    while (search->path.count > 1 && LIST_LAST(&search->path).known.finished)
        if (!back_up(search)) return false;
    return !search->path.items[0].known.finished || finish(tree, &search->path.items[0]);
}
