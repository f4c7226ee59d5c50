#include "check/claims.h"

#include "check/problems.h"

static bool check_puzzle_claims(ferry_check *check, uint32_t id, const outcome *truth)
{
    model_context *ctx = &check->ctx;
    const void *state = check_state(check, id);
    int64_t estimate = model_estimate(ctx, state);
    if (!model_ok(ctx)) return false;
    const char *reason = ctx->model.why_dead ? ctx->model.why_dead(&ctx->context, state) : NULL;
    if (!model_ok(ctx)) return false;
    if (truth->verdict != FERRY_SOLVABLE && truth->verdict != FERRY_SOLVED) return true;
    double cost = check_cost(check, truth->cost);
    if (reason || estimate < 0)
        return check_report(check, FERRY_PROBLEM_DEAD, id,
                            "it is said to be dead (%s), but a goal can be reached at a cost "
                            "of %.15g",
                            reason ? reason : "the estimate is negative", cost);
    return estimate <= truth->cost || !model_declares(ctx, FERRY_MODEL_ADMISSIBLE) ||
           check_report(check, FERRY_PROBLEM_ESTIMATE, id,
                        "the estimate is %.15g, but a goal can be reached at a cost of %.15g",
                        check_cost(check, estimate), cost);
}

/* Above zero if the truth is better for the player to move than a bound; zero if they agree. */
static int compare_with_bound(const outcome *truth, double payoff, uint32_t plies)
{
    float value = (float)truth->value;
    if (value != (float)payoff) return value > (float)payoff ? 1 : -1;
    if (value == 0 || plies == 0 || truth->moves_left == plies) return 0;
    return (truth->moves_left < plies) == (value > 0) ? 1 : -1;
}

static bool check_bounds(ferry_check *check, uint32_t id, const outcome *truth)
{
    model_context *ctx = &check->ctx;
    double limit = model_payoff_limit(ctx);
    ferry_bounds told = {-limit, limit, 0, 0};
    ctx->model.bounds(&ctx->context, check_state(check, id), &told);
    if (!model_ok(ctx)) return false;
    if (truth->verdict == FERRY_UNKNOWN) return true;
    /* In a sample, the winner may have a still better line. */
    bool above = (truth->optimal || truth->value > 0) &&
                 compare_with_bound(truth, told.best_payoff, told.best_plies) > 0;
    bool below = (truth->optimal || truth->value < 0) &&
                 compare_with_bound(truth, told.worst_payoff, told.worst_plies) < 0;
    if (!above && !below) return true;
    return check_report(check, FERRY_PROBLEM_BOUNDS, id,
                        "`bounds` gives the player to move at %s %.7g (plies: %u), but play "
                        "gives %.7g (plies: %lld)",
                        above ? "best" : "worst", above ? told.best_payoff : told.worst_payoff,
                        (unsigned)(above ? told.best_plies : told.worst_plies), truth->value,
                        (long long)MAX(truth->moves_left, 0));
}

/* The edge that a candidate stands for; NULL if `expand` gave no such move. */
static const check_edge *edge_of_candidate(const ferry_check *check, uint32_t id, size_t index)
{
    const check_record *record = check_at(check, id);
    for (uint32_t i = 0; i < record->edge_count; i++) {
        const check_edge *edge = check_edge_at(check, record->first_edge + i);
        if (edge->move == check->first.out.items[index].move &&
            states_equal(&check->ctx, check_state(check, edge->to),
                         moves_state(&check->first, index)))
            return edge;
    }
    return NULL;
}

static bool check_candidates(ferry_check *check, uint32_t id, const outcome *truth)
{
    const state_graph *graph = &check->graph;
    moves_clear(&check->first);
    if (!moves_add_by(&check->first, check->ctx.model.candidates, check_state(check, id)))
        return false;
    bool may_keep_best = check_at(check, id)->edge_count == 0;
    for (size_t i = 0; i < check->first.out.count; i++) {
        const check_edge *edge = edge_of_candidate(check, id, i);
        if (!edge)
            return check_report(check, FERRY_PROBLEM_CANDIDATES, id,
                                "candidate %zu, of code %u, is not a move that `expand` gives",
                                i + 1, (unsigned)check->first.out.items[i].move);
        /* A sample refutes only a candidate that throws a proven win away for a proven loss. */
        double after = graph_at(graph, edge->to)->value;
        may_keep_best |= graph->partial ? truth->verdict != FERRY_WIN ||
                                              after * turn_sign(graph_at(graph, id)->turn) >= 0
                                        : graph_is_best(graph, id, edge->to, 1);
    }
    return may_keep_best || check_report(check, FERRY_PROBLEM_CANDIDATES, id,
                                         "`candidates` leaves out every best move");
}

bool check_claims(ferry_check *check, uint32_t id)
{
    const ferry_model *model = &check->ctx.model;
    outcome truth = graph_outcome(&check->graph, id);
    check->report.judged += truth.verdict != FERRY_UNKNOWN;
    if (!model_declares(&check->ctx, FERRY_MODEL_GAME))
        return truth.verdict == FERRY_LOST || check_puzzle_claims(check, id, &truth);
    return truth.verdict == FERRY_OVER ||
           ((!model->bounds || check_bounds(check, id, &truth)) &&
            (!model->candidates || check_candidates(check, id, &truth)));
}
