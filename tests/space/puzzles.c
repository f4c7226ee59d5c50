/* Spaces of random puzzles against the reference, under every mix of options. */
#include "support/puzzle_reference.h"
#include "support/watched_host.h"

static reference expected;

static ferry_space *open_space(const puzzle *p, const ferry_space_options *options)
{
    ferry_error error;
    ferry_space *space = ferry_space_create(&p->model, options, &error);
    if (!space) fail_msg("%s", error.message);
    return space;
}

static void finish(ferry_space *space, uint64_t slice)
{
    const ferry_census *census = ferry_space_census(space);
    assert_int_equal(census->stop, FERRY_STOP_PENDING);
    for (uint64_t spent = 0; step_space(space, slice)->stop != FERRY_STOP_DONE;) {
        assert_int_equal(census->stop, FERRY_STOP_NODES);
        assert_int_equal(census->nodes, spent += slice);
        assert_true(slice > 0 && census->states <= (uint64_t)expected.states);
    }
}

static void check_census(const ferry_census *census)
{
    assert_int_equal(census->states, expected.states);
    assert_int_equal(census->moves, expected.moves);
    assert_int_equal(census->solved, expected.solved);
    assert_int_equal(census->lost, expected.lost);
    assert_int_equal(census->cut, expected.cut_count);
    assert_int_equal(census->complete, expected.cut_count == 0);
    assert_int_equal(census->depth_count, expected.depth_count);
    for (int depth = 0; depth < expected.depth_count; depth++)
        assert_int_equal(census->depths[depth], expected.depths[depth]);
}

static void check_best_moves(const puzzle *p, const ferry_space *space, int node)
{
    distance best = expected.to_goal[node];
    for (int i = 0; i < p->nodes[node].move_count; i++) {
        const puzzle_move *move = &p->nodes[node].moves[i];
        int to = reference_key(expected.merge, move->to);
        distance given = distance_before(expected.to_goal[to], move->weight);
        assert_int_equal(ferry_space_is_best(space, (uint32_t)expected.id[node],
                                             (uint32_t)expected.id[to], move->weight),
                         best.moves > 0 && !distance_less(best, given));
    }
}

static void check_node(const puzzle *p, const ferry_space *space, int id)
{
    int node = expected.order[id];
    distance best = expected.to_goal[node];
    ferry_node got = {.size = sizeof got};
    assert_int_equal(ferry_space_node(space, (uint32_t)id, &got, NULL), FERRY_OK);
    assert_int_equal(puzzle_decode(p, got.state), node);
    assert_int_equal(got.turn, p->nodes[node].turn);
    assert_int_equal(got.depth, expected.depth[node]);
    assert_int_equal(got.cut, expected.cut[node]);
    assert_int_equal(got.moves_left, best.moves);
    bool may_be_unknown = expected.cut_count && best.moves < 0 && got.turn == FERRY_TURN_FIRST;
    if (!may_be_unknown || got.verdict != FERRY_UNKNOWN)
        assert_int_equal(got.verdict, reference_verdict(p, node));
    if (best.moves < 0) return;
    assert_true(got.cost == puzzle_cost(p, best.weight));
    assert_true(got.optimal ? !distance_less(p->to_goal[node], best) : expected.cut_count > 0);
    check_best_moves(p, space, node);
}

static void check_solution(const puzzle *p, ferry_space *space)
{
    for (int id = 0; id < expected.states; id++) check_node(p, space, id);
    for (int node = 0; node < p->node_count; node++) {
        puzzle_state state = puzzle_encode(p, node);
        uint32_t id = 0;
        assert_int_equal(ferry_space_find(space, state.bytes, &id, NULL), FERRY_OK);
        assert_int_equal(id, (uint32_t)expected.id[reference_key(expected.merge, node)]);
    }
}

static void check_space(const puzzle *p, ferry_space *space)
{
    check_census(ferry_space_census(space));
    if (ferry_space_settings(space)->flags & FERRY_SPACE_SOLVE) check_solution(p, space);
}

static void check_every_option(puzzle *p)
{
    static const uint64_t slices[] = {1, 7, 0};
    uint64_t seed = p->seed;
    for (uint32_t flags = 0; flags < 2 * FERRY_SPACE_LIMIT_DEPTH; flags++) {
        puzzle_state start = puzzle_encode(p, (int)random_below(&seed, (uint32_t)p->node_count));
        ferry_space_options options = {.size = sizeof options,
                                       .flags = flags,
                                       .start = random_below(&seed, 2) ? start.bytes : NULL,
                                       .depth = random_below(&seed, 9)};
        reference_explore(p, &options, &expected);
        for (size_t i = 0; i < COUNT_OF(slices); i++) {
            options.store = (ferry_store)((p->seed + i) % (p->model.rank ? 3 : 2));
            ferry_space *space = open_space(p, &options);
            finish(space, slices[i]);
            check_space(p, space);
            ferry_space_destroy(space);
        }
    }
}

static void spaces_match_at_any_slice_size_and_in_any_store(void **unused)
{
    (void)unused;
    for_random_puzzles(300, check_every_option);
}

/* Returns whether there was memory enough, and then the space must be right. */
static bool solve_within(const puzzle *p, watched_host *watch, uint64_t cap)
{
    ferry_space_options options = {.size = sizeof options,
                                   .flags = p->seed % 4 ? FERRY_SPACE_SOLVE : 0,
                                   .memory = cap,
                                   .host = &watch->host};
    ferry_error error;
    ferry_space *space = ferry_space_create(&p->model, &options, &error);
    bool done = space && step_space(space, 0)->stop == FERRY_STOP_DONE;
    if (done) {
        reference_explore(p, &options, &expected);
        check_space(p, space);
        assert_true(ferry_space_census(space)->peak_memory >= watch->peak);
    } else if (space) {
        assert_int_equal(step_space(space, 0)->stop, FERRY_STOP_MEMORY);
    } else {
        assert_error(&error, FERRY_NO_MEMORY, "memory");
    }
    ferry_space_destroy(space);
    assert_int_equal(watch->held, 0);
    return done;
}

static void check_caps(puzzle *p)
{
    watched_host watch;
    bool done = false;
    for (uint64_t cap = 500; !done; cap += cap / 4) {
        watch_host(&watch, 0);
        done = solve_within(p, &watch, cap);
        assert_true(watch.peak <= cap && cap < 64 << 20);
    }
}

static void the_memory_cap_is_never_passed(void **unused)
{
    (void)unused;
    for_random_puzzles(100, check_caps);
}

static void check_refusals(puzzle *p)
{
    watched_host watch = {.requests = 1};
    for (uint64_t request = 1; watch.requests >= watch.refused_request; request++) {
        watch_host(&watch, request);
        assert_true(solve_within(p, &watch, 0) || watch.requests >= request);
    }
}

static void any_allocation_may_be_refused(void **unused)
{
    (void)unused;
    for_random_puzzles(60, check_refusals);
}

static void check_failure(puzzle *p)
{
    ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_SOLVE};
    reference_explore(p, &options, &expected);
    p->broken = expected.order[expected.states / 2];
    if (p->nodes[p->broken].turn != FERRY_TURN_FIRST) return;
    ferry_space *space = open_space(p, &options);
    for (int step = 0; step < 2; step++) {
        ferry_error error = {0};
        assert_int_equal(ferry_space_step(space, NULL, &error), FERRY_SYSTEM);
        assert_error(&error, FERRY_SYSTEM, PUZZLE_FAILURE);
        assert_false(ferry_space_census(space)->complete);
    }
    ferry_space_destroy(space);
}

static void a_failing_model_keeps_failing_with_its_message(void **unused)
{
    (void)unused;
    for_random_puzzles(50, check_failure);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(spaces_match_at_any_slice_size_and_in_any_store),
        puzzle_test(the_memory_cap_is_never_passed),
        puzzle_test(any_allocation_may_be_refused),
        puzzle_test(a_failing_model_keeps_failing_with_its_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
