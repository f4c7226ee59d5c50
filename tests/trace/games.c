/* Traces of random games, against their true values and against alpha-beta written recursively. */
#include "support/random_game.h"

#include <math.h>

enum { MOST_NODES = 5000 };

/* NULL if it is too long. */
static ferry_trace *trace_of(const random_game *game, const char *solver, uint32_t flags)
{
    const ferry_trace_options options = {.size = sizeof options,
                                         .flags = flags,
                                         .solver = solver,
                                         .depth = 5,
                                         .most_nodes = MOST_NODES};
    ferry_trace *trace = ferry_trace_create(&game->model, &options, NULL);
    const ferry_code code = ferry_trace_run(trace, NULL, NULL);
    if (!code) return trace;
    assert_int_equal(code, FERRY_PAST_LIMIT);
    ferry_trace_destroy(trace);
    return NULL;
}

static int finished;

static void check_value(const random_game *game)
{
    for (uint32_t i = 0; i < 8; i++) {
        const uint32_t flags =
            (i & 2 ? FERRY_TRACE_SYMMETRY : 0U) | (i & 4 ? FERRY_TRACE_TOTALS_ONLY : 0U);
        ferry_trace *trace = trace_of(game, ferry_trace_solver(&game->model, i & 1), flags);
        if (!trace) continue;
        const ferry_trace_summary *summary = ferry_trace_status(trace);
        assert_true(summary->proven && summary->value == game->nodes[0].truth.payoff);
        uint32_t place = 0;
        for (uint32_t k = 0; k < summary->plan_length; k++)
            place = game_play(game, place, summary->plan[k]);
        if (game_node_at(game, place)->turn == FERRY_END_OVER)
            assert_true(game_node_at(game, place)->truth.payoff == summary->value);
        finished++;
        ferry_trace_destroy(trace);
    }
}

static void the_value_is_the_true_one(void **unused)
{
    (void)unused;
    for_random_games(150, check_value);
    assert_true(finished > 500);
}

/* A minimax trace, whose tree is whole, and what it found. */
typedef struct whole_tree {
    ferry_trace *trace;
    double values[MOST_NODES];
    uint32_t order[MOST_NODES]; /* in which alpha-beta visits its nodes */
    uint32_t visits;
} whole_tree;

/* Russell and Norvig's MAX-VALUE and MIN-VALUE. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static double alpha_beta(whole_tree *tree, uint32_t id, double alpha, double beta)
{
    const ferry_trace_node *node = ferry_trace_node_at(tree->trace, id);
    tree->order[tree->visits++] = id;
    if (!node->child_count) return tree->values[id];
    const bool max = node->turn == FERRY_TURN_FIRST;
    double value = max ? -INFINITY : INFINITY;
    for (uint32_t i = 0; i < node->child_count; i++) {
        const double below = alpha_beta(tree, node->first_child + i, alpha, beta);
        if (max ? below > value : below < value) value = below;
        if (max ? value >= beta : value <= alpha) break;
        if (max && value > alpha) alpha = value;
        if (!max && value < beta) beta = value;
    }
    return value;
}

static void check_pruning(const random_game *game)
{
    static whole_tree whole;
    whole = (whole_tree){.trace = trace_of(game, "minimax", FERRY_TRACE_LIMIT_DEPTH)};
    assert_non_null(whole.trace);
    const ferry_trace_update *update = NULL;
    for (uint32_t i = 0; (update = ferry_trace_update_at(whole.trace, i)); i++)
        whole.values[update->node] = update->value;
    const double value = alpha_beta(&whole, 0, -INFINITY, INFINITY);

    ferry_trace *trace = trace_of(game, "alphabeta", FERRY_TRACE_LIMIT_DEPTH);
    assert_true(ferry_trace_status(trace)->value == value && whole.values[0] == value);
    assert_int_equal(ferry_trace_status(trace)->step_count, whole.visits);
    for (uint32_t i = 0; (update = ferry_trace_update_at(trace, i)); i++) {
        const ferry_trace_node *node = ferry_trace_node_at(trace, update->node);
        const uint32_t twin = whole.order[node->step - 1];
        assert_int_equal(game_place(node->state),
                         game_place(ferry_trace_node_at(whole.trace, twin)->state));
        /* All that an update claims is true. */
        const double truth = whole.values[twin];
        if (update->relation == FERRY_VALUE_EXACT) assert_true(truth == update->value);
        if (update->relation == FERRY_VALUE_AT_LEAST) assert_true(truth >= update->value);
        if (update->relation == FERRY_VALUE_AT_MOST) assert_true(truth <= update->value);
        assert_false(update->finished && update->relation == FERRY_VALUE_PARTIAL);
    }
    ferry_trace_destroy(trace);
    ferry_trace_destroy(whole.trace);
}

static void alpha_beta_cuts_as_the_textbook_does(void **unused)
{
    (void)unused;
    for_random_games(300, check_pruning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {game_test(the_value_is_the_true_one),
                                       game_test(alpha_beta_cuts_as_the_textbook_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
