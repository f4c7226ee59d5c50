/* Every solver that fits a random puzzle, against the reference. */
#include "support/puzzle_session.h"

/* All promise a best solution, except A* when it is led by an estimate that may overshoot. */
static bool must_be_optimal(const puzzle *p, const char *solver)
{
    if (!strstr(solver, "astar") && strcmp(solver, "anytime") != 0) return true;
    return !p->model.estimate || (p->model.flags & FERRY_MODEL_ADMISSIBLE);
}

static uint64_t solve(const puzzle *p, const ferry_session_options *options, int node, uint32_t ask,
                      uint64_t slice)
{
    ferry_session *session = puzzle_session(p, options, ask);
    puzzle_session_reset(p, session, node);
    const ferry_answer *answer = puzzle_session_finish(p, session, slice);
    if (answer->verdict == FERRY_SOLVABLE) {
        if (ask & FERRY_ASK_PLAN) assert_int_equal(answer->plan_length, answer->moves_left);
        if (!(ask & FERRY_ASK_VERDICT_ONLY) && must_be_optimal(p, options->solver))
            assert_true(answer->optimal);
    }
    uint64_t digest = answer_digest(session);
    ferry_session_destroy(session);
    return digest;
}

static void check_slices(const puzzle *p, ferry_session_options options)
{
    static const uint32_t asks[] = {0, FERRY_ASK_PLAN, FERRY_ASK_VERDICT_ONLY,
                                    FERRY_ASK_PLAN | FERRY_ASK_GRADES};
    uint64_t seed = p->seed;
    for (size_t i = 0; i < COUNT_OF(asks); i++) {
        int node = (int)random_below(&seed, (uint32_t)p->node_count / 2);
        uint64_t whole = solve(p, &options, node, asks[i], 0);
        assert_int_equal(solve(p, &options, node, asks[i], 1), whole);
        assert_int_equal(solve(p, &options, node, asks[i], 7), whole);
    }
}

static void solvers_agree_with_the_reference_at_any_slice_size(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(600, check_slices);
}

static int bfs_refusals;

static void check_undeclared_costs(puzzle *p)
{
    bool equal_costs = p->model.flags & FERRY_MODEL_UNIT_COST;
    p->model.flags &= ~(uint32_t)FERRY_MODEL_UNIT_COST;
    ferry_session_options options = {.size = sizeof options, .solver = "bfs"};
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN);
    ferry_error error;
    if (ferry_session_step(session, NULL, &error)) {
        assert_error(&error, FERRY_BAD_INPUT, "differ in cost");
        assert_false(equal_costs);
        assert_sound(p, 0, ferry_session_answer(session));
        bfs_refusals++;
    } else {
        const ferry_answer *answer = puzzle_session_finish(p, session, 0);
        assert_true(answer->optimal || !answer->has_move);
    }
    ferry_session_destroy(session);
}

static void bfs_is_right_or_refuses_where_costs_are_not_declared(void **unused)
{
    (void)unused;
    for_random_puzzles(600, check_undeclared_costs);
    assert_true(bfs_refusals >= 100);
}

static struct {
    int verdicts[FERRY_DEAD + 1];
    int far, inconsistent, overshooting, free_moves;
} met;

static void survey(puzzle *p)
{
    const puzzle_node *start = &p->nodes[0];
    met.verdicts[reference_verdict(p, 0)]++;
    met.far += p->to_goal[0].moves >= 8;
    if (!p->model.estimate || p->to_goal[0].moves <= 0) return;
    met.overshooting += start->estimate > p->to_goal[0].weight;
    met.free_moves += start->moves[0].weight == 0;
    met.inconsistent +=
        (p->model.flags & FERRY_MODEL_ADMISSIBLE) &&
        start->estimate > start->moves[0].weight + p->nodes[start->moves[0].to].estimate;
}

/* The test above is only as good as its puzzles. */
static void the_puzzles_hold_every_hard_case(void **unused)
{
    (void)unused;
    for_random_puzzles(600, survey);
    for (int verdict = FERRY_SOLVABLE; verdict <= FERRY_DEAD; verdict++)
        assert_true(met.verdicts[verdict] >= 10);
    assert_true(met.far >= 50 && met.inconsistent >= 10);
    assert_true(met.overshooting >= 10 && met.free_moves >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(solvers_agree_with_the_reference_at_any_slice_size),
        puzzle_test(bfs_is_right_or_refuses_where_costs_are_not_declared),
        puzzle_test(the_puzzles_hold_every_hard_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
