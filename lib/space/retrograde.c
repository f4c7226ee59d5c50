/* The retrograde solver: solves the whole space below the root, backwards from its ends
 * (space/graph.c).
 *
 * It is the only solver that is exact on games with cycles. Its work holds for every state that it
 * has met, so it goes on where it was when the player moves, and once done answers at once. */
#include "space/retrograde.h"

#include "space/explorer.h"

typedef struct retrograde {
    solver base;
    space_explorer explorer;
    moves successors;
    void *plan_end; /* the end of the plan so far, in the player's orientation */
    uint32_t at;    /* its id */
} retrograde;

static bool begin(solver *base)
{
    retrograde *self = (retrograde *)base;
    model_context *ctx = base->ctx;
    if (!self->plan_end) {
        moves_init(&self->successors, ctx);
        self->plan_end = state_new(ctx);
        if (!self->plan_end) return false;
    }
    state_copy(ctx, self->plan_end, base->root);
    self->at = self->explorer.ctx ? explorer_find(&self->explorer, base->root) : NO_STATE;
    if (self->at != NO_STATE) return model_ok(ctx);
    self->at = 0;
    explorer_close(&self->explorer);
    ferry_space_options options = {.flags = FERRY_SPACE_SOLVE | FERRY_SPACE_SYMMETRY,
                                   .start = base->root,
                                   .store = base->options->store};
    return explorer_open(&self->explorer, ctx, &options);
}

static bool follow_best_move(retrograde *self)
{
    model_context *ctx = self->base.ctx;
    if (!moves_of(&self->successors, self->plan_end)) return false;
    for (size_t i = 0; i < self->successors.out.count; i++) {
        const ferry_successor *move = &self->successors.out.items[i];
        uint32_t to = explorer_find(&self->explorer, moves_state(&self->successors, i));
        if (to == NO_STATE || !graph_is_best(&self->explorer.graph, self->at, to, move->weight))
            continue;
        state_copy(ctx, self->plan_end, moves_state(&self->successors, i));
        self->at = to;
        return LIST_PUSH(ctx->memory, &self->base.found->plan, move->move);
    }
    if (self->successors.out.count == 0 && model_declares(ctx, FERRY_MODEL_GAME)) {
        self->base.found->whole_plan = true;
        return true;
    }
    return model_refuse_change(ctx);
}

/* A line stops at an end, and where the dice are thrown. */
static bool line_ends(const retrograde *self)
{
    ferry_turn turn = graph_at(&self->explorer.graph, self->at)->turn;
    return turn_is_end(turn) || turn == FERRY_TURN_CHANCE;
}

static bool step(solver *base, step_budget *budget)
{
    retrograde *self = (retrograde *)base;
    const state_graph *graph = &self->explorer.graph;
    search_result *found = base->found;
    if (!explorer_step(&self->explorer, budget)) return false;
    if (!explorer_is_done(&self->explorer)) return true;
    if (found->plan.count == 0) {
        found->result = graph_outcome(graph, self->at);
        bool is_puzzle = !model_declares(base->ctx, FERRY_MODEL_GAME);
        if (is_puzzle && !model_check_cost(base->ctx, graph_at(graph, self->at)->cost))
            return false;
        found->whole_plan = line_ends(self);
        if (found->result.verdict == FERRY_UNKNOWN) found->depth = self->explorer.depth;
        base->finished = found->result.verdict == FERRY_DEAD || found->whole_plan;
    }
    /* The first move is free, so that no verdict is seen without it. */
    while (!base->finished && (found->plan.count == 0 || budget_take(budget))) {
        if (!follow_best_move(self)) return false;
        found->whole_plan |= line_ends(self) || (found->result.moves_left < 0 &&
                                                 found->plan.count >= LONGEST_DRAWN_LINE);
        base->finished = found->whole_plan || !(base->ask & FERRY_ASK_PLAN);
    }
    return true;
}

static void close_solver(solver *base)
{
    retrograde *self = (retrograde *)base;
    explorer_close(&self->explorer);
    moves_free(&self->successors);
    state_free(base->ctx, self->plan_end);
}

const solver_type retrograde_solver = {"retrograde", sizeof(retrograde), begin, step, close_solver};
