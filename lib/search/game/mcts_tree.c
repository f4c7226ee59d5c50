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
                        .turn = model_turn(tree->ctx, state)};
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

/* The top node takes the place of `heir`, which lies below it, and all else is dropped. */
static void hand_down(mcts_tree *tree, mcts_node *heir)
{
    mcts_node kept = *heir;
    kept.sibling = heir->child = NULL;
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
    hand_down(tree, parent);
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
