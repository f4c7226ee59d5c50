/* An MCTS-minimax hybrid (after Baier and Winands, 2015), at the root only.
 *
 * Random playouts miss a threat that takes a few exact moves, and in a wide game the tree never
 * grows down to it. So the move that the playouts prefer is put to a null-window test, "does it
 * lose within so many plies?", two plies deeper each time. To refute every bad move would cost the
 * cube of the width. This needs only one move that survives, and looks for it near the last
 * refutation. */
#include "search/game/mcts_safety.h"

enum { MEMORY_SHARE = 32 }; /* of the cap */

void safety_init(safety_check *self, model_context *ctx)
{
    alpha_beta_init(&self->search, ctx, MEMORY_SHARE);
    moves_init(&self->choices, ctx);
}

void safety_free(safety_check *self)
{
    alpha_beta_free(&self->search);
    moves_free(&self->choices);
}

bool safety_begin(safety_check *self, const void *root)
{
    self->tested = NULL;
    self->has_refuter = false;
    self->nodes_before = self->search.nodes;
    tt_age(&self->search.table);
    return moves_of(&self->choices, root);
}

static bool comes_first(const safety_check *self, const mcts_node *left, const mcts_node *right,
                        uint32_t least_visits)
{
    if (left->visits != right->visits && MAX(left->visits, right->visits) >= least_visits)
        return left->visits > right->visits;
    if (left->safe_plies != right->safe_plies) return left->safe_plies > right->safe_plies;
    return self->has_refuter && llabs((long long)left->move - self->refuter) <
                                    llabs((long long)right->move - self->refuter);
}

mcts_node *safety_choose(const safety_check *self, const mcts_node *root, uint32_t least_visits)
{
    mcts_node *first = NULL;
    for (mcts_node *child = root->child; child; child = child->sibling) {
        if (child->is_refuted || score_is_loss(node_upper(child, turn_sign(root->turn)))) continue;
        if (!first || comes_first(self, child, first, least_visits)) first = child;
    }
    return first && first->safe_plies < MOST_SAFE_PLIES ? first : NULL;
}

bool safety_advance(safety_check *self, const mcts_node *root, mcts_node *child,
                    step_budget *budget)
{
    alpha_beta *search = &self->search;
    const ferry_moves *choices = &self->choices.out;
    if (child != self->tested) {
        size_t index = moves_find(&self->choices, child->move);
        if (index == choices->count) return model_refuse_change(search->ctx);
        alpha_beta_pose(search, (null_window_test){moves_state(&self->choices, index), root->turn,
                                                   1 - SCORE_LEAST_WIN, child->safe_plies + 2U});
        self->tested = child;
    }
    if (!alpha_beta_run(search, 1, budget)) return false;
    if (!alpha_beta_is_done(search)) return true;
    self->tested = NULL;
    score_bound found = alpha_beta_answer(search);
    child->is_refuted = score_is_loss(found.value);
    if (!child->is_refuted) {
        child->safe_plies = found.proven ? MOST_SAFE_PLIES : (uint8_t)search->test.depth;
        return true;
    }
    uint32_t refutation = alpha_beta_refutation(search);
    self->has_refuter = refutation && !search->ctx->model.candidates;
    if (self->has_refuter) self->refuter = choices->items[MIN(refutation, choices->count) - 1].move;
    return true;
}
