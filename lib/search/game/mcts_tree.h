/* The tree of a Monte Carlo search: what playouts suggest of each state, and what is proven of it.
 *
 * Nodes hold only the smallest states, so their size does not depend on the model; a search replays
 * the moves to others. What is proven is a range of scores, narrowed from the ends of the game
 * upwards. That covers draws, scored endings and extra turns alike. Everything is seen by the first
 * player. */
#ifndef FERRY_SEARCH_GAME_MCTS_TREE_H
#define FERRY_SEARCH_GAME_MCTS_TREE_H

#include "base/column.h"
#include "base/random.h"
#include "search/game/evaluation.h"
#include "search/result.h"

enum {
    SAFE_ENOUGH = 4, /* plies; enough to see a fork coming */
    MOST_SAFE_PLIES = 32
};

typedef struct mcts_node {
    struct mcts_node *sibling; /* the next, in falling order of priority */
    struct mcts_node *child;   /* the first; NULL in a leaf */
    score worst, best;         /* plies count from this node */
    double mean;               /* payoff, over its visits; where the game is over, the true one */
    uint64_t key;              /* its state if that fits, and else a hash of it */
    uint32_t visits;
    float exploration; /* 1 / sqrt(visits), its factor in UCB1's exploration term */
    ferry_move move;   /* that leads here */
    uint8_t turn;
    /* What mcts_safety.h found out about that move, for the player who makes it. */
    uint8_t safe_plies; /* it does not lose within so many */
    bool is_refuted;
} mcts_node;

typedef struct mcts_tree {
    model_context *ctx;
    mcts_node *root;
    /* The root or its parent, which keeps the other moves' trees for their grades. */
    mcts_node *top;
    /* A list of siblings, with all below them. They are taken apart only as nodes are needed, so
     * dropping most of a large tree takes no time. */
    mcts_node *dropped;
    column nodes;
    size_t most_nodes;
    bool is_full;
    score widest_result; /* the best that an unknown state could hold */
} mcts_tree;

void tree_init(mcts_tree *tree, model_context *ctx, uint64_t bytes);
/* Accepts a zeroed tree. */
void tree_free(mcts_tree *tree);

static inline bool tree_holds_states(const mcts_tree *tree)
{
    return tree->ctx->model.state_size <= sizeof tree->root->key;
}

/* Makes `state` the root. If it lies near the last one, all that is known below it is kept. */
bool tree_move_root(mcts_tree *tree, const void *state);

/* Gives a leaf a child for each of `choices`, in order, and narrows its range; with no choices it
 * is a draw. Without room the leaf stays one, and the tree is full: that is no failure. */
bool tree_grow(mcts_tree *tree, mcts_node *leaf, const moves *choices);

/* Brings a parent's range up to date with its children's, and tells whether it changed. */
bool node_narrow(mcts_node *parent);

/* Whether the root's range amounts to a win, a draw or a loss that may be announced. */
bool tree_has_verdict(const mcts_tree *tree);

/* An estimate needs `least_visits` of its move. Until then `found` has only a move that was found
 * safe, if there is one. `informative` is whether the playouts' payoffs have differed at all. */
bool tree_report(const mcts_tree *tree, uint32_t least_visits, bool informative,
                 search_result *found);

static inline bool node_is_settled(const mcts_node *node)
{
    return node->worst == node->best;
}

/* The proven lower and upper bound, for the player whose turn_sign is `sign`. */
static inline score node_lower(const mcts_node *node, int sign)
{
    return sign > 0 ? node->worst : -node->best;
}

static inline score node_upper(const mcts_node *node, int sign)
{
    return -node_lower(node, -sign);
}

/* The nearest payoff that the node's range allows. */
static inline double node_clamp(const mcts_node *node, double payoff)
{
    double least = score_payoff(node->worst);
    double most = score_payoff(node->best);
    return MAX(least, MIN(payoff, most));
}

#endif
