#include "search/game/mcts_report.h"

/* Among cycles, a player could follow wins that are not the quickest round and round. A win in one
 * is always seen, so one of up to this many plies cannot be put off. */
enum { SURELY_QUICKEST = 2 };

bool tree_has_verdict(const mcts_tree *tree)
{
    const mcts_node *root = tree->root;
    if (node_is_settled(root)) return true;
    if (model_declares(tree->ctx, FERRY_MODEL_CHANCE)) return false;
    int sign = turn_sign(root->turn);
    score sure = node_floor(root, sign);
    if (!score_is_win(sure)) return score_is_loss(node_ceiling(root, sign));
    return model_declares(tree->ctx, FERRY_MODEL_ACYCLIC) || score_plies(sure) <= SURELY_QUICKEST;
}

/* The child that sets its parent's floor for the player of `sign`: with the mover's sign the
 * safest move, and with the other the one that leaves most hope. */
static const mcts_node *child_at_floor(const mcts_node *parent, int sign)
{
    const mcts_node *child = parent->child;
    while (score_delayed(node_floor(child, sign), 1) != node_floor(parent, sign))
        child = child->sibling;
    return child;
}

static bool report_proof(const mcts_tree *tree, search_result *found)
{
    const mcts_node *node = tree->root;
    int sign = turn_sign(node->turn);
    bool is_exact = node_is_settled(node);
    bool has_chance = model_declares(tree->ctx, FERRY_MODEL_CHANCE);
    int winner = score_is_loss(node_ceiling(node, sign)) ? -sign : sign;
    int64_t plies = 0;
    for (; node->child; plies++) {
        /* In a draw both sides have to keep to their floor. */
        node = child_at_floor(node, is_exact ? turn_sign(node->turn) : winner);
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

/* Among the moves that could beat the floor, and of those a proven loss only if there is no other.
 */
static const mcts_node *most_visited(const mcts_node *parent)
{
    int sign = turn_sign(parent->turn);
    score beaten = node_floor(parent, sign);
    if (!score_is_loss(node_ceiling(parent, sign))) beaten = MAX(beaten, -SCORE_LEAST_WIN);
    const mcts_node *most = NULL;
    for (const mcts_node *child = parent->child; child; child = child->sibling)
        if (score_delayed(node_ceiling(child, sign), 1) > beaten &&
            (!most || child->visits > most->visits))
            most = child;
    return most;
}

/* The most visited move, unless another is sure to win, or to do as well as that seems to. */
static const mcts_node *best_child(const mcts_node *parent)
{
    int sign = turn_sign(parent->turn);
    score sure = node_floor(parent, sign);
    const mcts_node *most = most_visited(parent);
    bool plays_safe = !most || (parent->turn != FERRY_TURN_CHANCE && sure >= 0 &&
                                (sure > 0 || most->mean * sign <= 0));
    return plays_safe ? child_at_floor(parent, sign) : most;
}

bool tree_report(const mcts_tree *tree, uint32_t least_visits, search_result *found)
{
    const mcts_node *root = tree->root;
    result_clear(found);
    if (!root->child) return true;
    if (tree_has_verdict(tree)) return report_proof(tree, found);
    bool is_roll = root->turn == FERRY_TURN_CHANCE;
    const mcts_node *chosen = is_roll ? root : best_child(root);
    int sign = turn_sign(root->turn);
    if (chosen->visits < least_visits && node_floor(chosen, sign) < 0) return true;
    found->result.value = chosen->mean == 0 ? 0 : chosen->mean * sign;
    found->playouts = root->visits;
    for (const mcts_node *node = root; node->child; node = best_child(node)) found->depth++;
    return is_roll || LIST_PUSH(tree->ctx->memory, &found->plan, chosen->move);
}
