#include "search/game/mcts_tree.h"

enum { MOST_NODES_SCANNED = 4096 }; /* for a new root, which must not take a frame to find */

void tree_init(mcts_tree *tree, model_context *ctx, uint64_t bytes)
{
    double limit = model_payoff_limit(ctx);
    *tree = (mcts_tree){.ctx = ctx,
                        .most_nodes = (size_t)(bytes / sizeof(mcts_node)),
                        .widest_result = score_of_result(limit, 1)};
    column_init(&tree->nodes, ctx->memory, sizeof(mcts_node));
}

void tree_free(mcts_tree *tree)
{
    column_clear(&tree->nodes);
}

/* ---- Nodes ---- */

static void drop_siblings(mcts_tree *tree, mcts_node *first)
{
    if (!first) return;
    mcts_node *last = first;
    while (last->sibling) last = last->sibling;
    last->sibling = tree->dropped;
    tree->dropped = first;
}

static mcts_node *take_node(mcts_tree *tree)
{
    mcts_node *node = tree->dropped;
    if (!node) return tree->nodes.count < tree->most_nodes ? column_push(&tree->nodes) : NULL;
    tree->dropped = node->sibling;
    drop_siblings(tree, node->child);
    return node;
}

static uint64_t key_of(const mcts_tree *tree, const void *state)
{
    size_t length = state_length(tree->ctx, state);
    if (!tree_holds_states(tree)) return hash_bytes(state, length, 0);
    uint64_t key = 0;
    memcpy(&key, state, length);
    return key;
}

static mcts_node *make_leaf(mcts_tree *tree, const void *state, ferry_move move)
{
    mcts_node *leaf = take_node(tree);
    if (!leaf) return NULL;
    *leaf = (mcts_node){.worst = -tree->widest_result,
                        .best = tree->widest_result,
                        .key = key_of(tree, state),
                        .move = move,
                        .turn = (uint8_t)model_turn(tree->ctx, state)};
    if (!turn_is_end(leaf->turn)) return leaf;
    leaf->mean = model_payoff(tree->ctx, state);
    leaf->worst = leaf->best = score_of_result(leaf->mean, 0);
    return leaf;
}

bool node_narrow(mcts_node *parent)
{
    score worst = parent->child->worst;
    score best = parent->child->best;
    /* Whoever moves, chance included, may bring about their best; only a player is sure to. */
    bool first_moves = parent->turn == FERRY_TURN_FIRST;
    bool second_moves = parent->turn == FERRY_TURN_SECOND;
    for (const mcts_node *child = parent->child->sibling; child; child = child->sibling) {
        worst = first_moves ? MAX(worst, child->worst) : MIN(worst, child->worst);
        best = second_moves ? MIN(best, child->best) : MAX(best, child->best);
    }
    worst = score_delayed(worst, 1);
    best = score_delayed(best, 1);
    if (worst == parent->worst && best == parent->best) return false;
    parent->worst = worst;
    parent->best = best;
    parent->mean = node_clamp(parent, parent->mean);
    return true;
}

bool tree_grow(mcts_tree *tree, mcts_node *leaf, const moves *choices)
{
    mcts_node *first = NULL;
    mcts_node **link = &first;
    for (size_t i = 0; i < choices->out.count; i++, link = &(*link)->sibling) {
        *link = make_leaf(tree, moves_state(choices, i), choices->out.items[i].move);
        if (*link) continue;
        drop_siblings(tree, first);
        tree->is_full = true;
        return model_ok(tree->ctx);
    }
    leaf->child = first;
    if (first) {
        node_narrow(leaf);
    } else {
        leaf->turn = FERRY_END_OVER;
        leaf->worst = leaf->best = 0;
        leaf->mean = 0;
    }
    return model_ok(tree->ctx);
}

/* ---- From one question to the next ---- */

static mcts_node *child_with(const mcts_node *parent, uint64_t key)
{
    mcts_node *child = parent->child;
    while (child && child->key != key) child = child->sibling;
    return child;
}

/* Breadth first from the root: the nearest node with such a child, or NULL. */
static mcts_node *find_parent(const mcts_tree *tree, uint64_t key)
{
    heap *memory = tree->ctx->memory;
    LIST(mcts_node *) queue = {0};
    mcts_node *parent = tree->root;
    for (size_t next = 0, scanned = 0; parent && !child_with(parent, key); next++) {
        for (mcts_node *child = parent->child; child; child = child->sibling, scanned++)
            if (child->child && !LIST_PUSH(memory, &queue, child)) break;
        parent = next < queue.count && scanned < MOST_NODES_SCANNED ? queue.items[next] : NULL;
    }
    LIST_FREE(memory, &queue);
    return parent;
}

/* The top node takes the place of `node`, which lies below it, and all else is dropped. */
static void promote(mcts_tree *tree, mcts_node *node)
{
    mcts_node kept = *node;
    kept.sibling = node->child = NULL;
    drop_siblings(tree, tree->top->child);
    *tree->top = kept;
}

static mcts_node *find_root(mcts_tree *tree, uint64_t key)
{
    mcts_node *top = tree->top;
    if (top->child) node_narrow(top); /* searches below a child did not reach it */
    if (top->key == key) return top;
    if (child_with(top, key)) return child_with(top, key);
    mcts_node *parent = find_parent(tree, key);
    if (!parent) return NULL;
    promote(tree, parent);
    return child_with(top, key);
}

bool tree_move_root(mcts_tree *tree, const void *state)
{
    tree->is_full = false;
    mcts_node *known = tree->top ? find_root(tree, key_of(tree, state)) : NULL;
    if (!known) {
        drop_siblings(tree, tree->top);
        known = tree->top = make_leaf(tree, state, 0);
    }
    tree->root = known;
    return known && model_ok(tree->ctx);
}

/* ---- The answer ---- */

/* Among cycles, a player could follow wins that are not the quickest round and round. A win in one
 * is always seen, so one of up to this many plies cannot be put off. */
enum { SURELY_QUICKEST = 2 };

bool tree_has_verdict(const mcts_tree *tree)
{
    const mcts_node *root = tree->root;
    if (node_is_settled(root)) return true;
    if (model_declares(tree->ctx, FERRY_MODEL_CHANCE)) return false;
    int sign = turn_sign(root->turn);
    score sure = node_lower(root, sign);
    if (!score_is_win(sure)) return score_is_loss(node_upper(root, sign));
    return model_declares(tree->ctx, FERRY_MODEL_ACYCLIC) || score_plies(sure) <= SURELY_QUICKEST;
}

/* The child that sets its parent's lower bound for the player of `sign`: with the mover's sign the
 * safest move, and with the other the one that leaves most hope. */
static const mcts_node *child_at_lower_bound(const mcts_node *parent, int sign)
{
    const mcts_node *child = parent->child;
    while (score_delayed(node_lower(child, sign), 1) != node_lower(parent, sign))
        child = child->sibling;
    return child;
}

static bool report_proof(const mcts_tree *tree, search_result *found)
{
    const mcts_node *node = tree->root;
    int sign = turn_sign(node->turn);
    bool is_exact = node_is_settled(node);
    bool has_chance = model_declares(tree->ctx, FERRY_MODEL_CHANCE);
    int winner = score_is_loss(node_upper(node, sign)) ? -sign : sign;
    int64_t plies = 0;
    for (; node->child; plies++) {
        /* In a draw both sides have to keep to their lower bound. */
        node = child_at_lower_bound(node, is_exact ? turn_sign(node->turn) : winner);
        bool is_foretold =
            plies == 0 ? tree->root->turn != FERRY_TURN_CHANCE : is_exact && !has_chance;
        if (is_foretold && !LIST_PUSH(tree->ctx->memory, &found->plan, node->move)) return false;
    }
    double value = node->mean == 0 ? 0 : node->mean * sign;
    found->result = (outcome){has_chance ? FERRY_EXPECTED : verdict_of_value(value), is_exact,
                              .moves_left = value == 0 || has_chance ? -1 : plies, .value = value};
    found->whole_plan = is_exact;
    return true;
}

static int safety_of(const mcts_node *node)
{
    return node->is_refuted ? -1 : MIN(node->safe_plies, SAFE_ENOUGH);
}

/* Among the safest moves that could beat the lower bound, and of those a proven loss only if there
 * is no other. */
static const mcts_node *most_visited(const mcts_node *parent)
{
    int sign = turn_sign(parent->turn);
    score beaten = node_lower(parent, sign);
    if (!score_is_loss(node_upper(parent, sign))) beaten = MAX(beaten, -SCORE_LEAST_WIN);
    const mcts_node *most = NULL;
    for (const mcts_node *child = parent->child; child; child = child->sibling) {
        if (score_delayed(node_upper(child, sign), 1) <= beaten) continue;
        int safer = most ? safety_of(child) - safety_of(most) : 1;
        if (safer > 0 || (safer == 0 && child->visits > most->visits)) most = child;
    }
    return most;
}

/* The most visited move, unless another is sure to win, or to do as well as that seems to. */
static const mcts_node *best_child(const mcts_node *parent)
{
    int sign = turn_sign(parent->turn);
    score sure = node_lower(parent, sign);
    const mcts_node *most = most_visited(parent);
    bool plays_safe = !most || (parent->turn != FERRY_TURN_CHANCE && sure >= 0 &&
                                (sure > 0 || most->is_refuted || most->mean * sign <= 0));
    return plays_safe ? child_at_lower_bound(parent, sign) : most;
}

/* Whether the model or a proof tells some of the root's moves from others. */
static bool moves_are_told_apart(const mcts_tree *tree)
{
    int sign = turn_sign(tree->root->turn);
    for (const mcts_node *child = tree->root->child; child; child = child->sibling)
        if (child->is_refuted || node_lower(child, sign) >= 0 || node_upper(child, sign) <= 0)
            return true;
    return can_rank_moves(tree->ctx) || !tree->root->child->sibling;
}

bool tree_report(const mcts_tree *tree, uint32_t least_visits, bool informative,
                 search_result *found)
{
    const mcts_node *root = tree->root;
    result_clear(found);
    if (!root->child) return true;
    if (tree_has_verdict(tree)) return report_proof(tree, found);
    bool is_roll = root->turn == FERRY_TURN_CHANCE;
    const mcts_node *chosen = is_roll ? root : best_child(root);
    int sign = turn_sign(root->turn);
    bool is_sampled = chosen->visits >= least_visits || node_lower(chosen, sign) >= 0;
    if (is_sampled) {
        found->result.value = chosen->mean == 0 ? 0 : chosen->mean * sign;
        found->playouts = root->visits;
        for (const mcts_node *node = root; node->child; node = best_child(node)) found->depth++;
    } else if (!is_roll && safety_of(chosen) > 0) {
        found->depth = chosen->safe_plies;
    } else {
        return true;
    }
    found->arbitrary = !(is_sampled && informative) && !moves_are_told_apart(tree);
    return is_roll || LIST_PUSH(tree->ctx->memory, &found->plan, chosen->move);
}
