/* Levels drawn from random puzzles' own spaces, against the reference: each that meets the target
 * comes just once, and in an order that the size of the steps does not change. */
#include "support/puzzle_reference.h"
#include "support/watched_host.h"

enum { LEAST_PAR = 1, MOST_PAR = 4, MOST_NODES = 200 };

static bool meets_target(const puzzle *p, int node)
{
    const double par = puzzle_cost(p, p->to_goal[node].weight);
    return p->to_goal[node].moves > 0 && par >= LEAST_PAR && par <= MOST_PAR;
}

static ferry_generator_options options_for(const puzzle *p)
{
    return (ferry_generator_options){.size = sizeof(ferry_generator_options),
                                     .flags = FERRY_GENERATE_PAR,
                                     .model = &p->model,
                                     .least_par = LEAST_PAR,
                                     .most_par = MOST_PAR,
                                     .seed = p->seed};
}

static int generate_all(const puzzle *p, uint64_t slice, int *levels)
{
    const ferry_generator_options options = options_for(p);
    const ferry_budget budget = {.size = sizeof budget, .nodes = slice};
    ferry_generator *generator = ferry_generator_create(&options, NULL);
    assert_non_null(generator);
    const ferry_generator_report *report = ferry_generator_status(generator);
    int count = 0;
    while (!report->exhausted) {
        assert_int_equal(ferry_generator_step(generator, &budget, NULL), FERRY_OK);
        if (!report->level) continue;
        const int node = puzzle_decode(p, report->level->state);
        assert_true(count < MOST_NODES && meets_target(p, node));
        assert_int_equal(report->level->moves_left, p->to_goal[node].moves);
        levels[count++] = node;
    }
    ferry_generator_destroy(generator);
    return count;
}

static void check_series(puzzle *p)
{
    if (p->node_count > MOST_NODES) return;
    static reference space;
    const ferry_space_options whole = {.size = sizeof whole,
                                       .flags = FERRY_SPACE_SYMMETRY | FERRY_SPACE_PAST_GOAL};
    reference_explore(p, &whole, &space);
    int at_once[MOST_NODES] = {0}, in_slices[MOST_NODES] = {0}, times[PUZZLE_MOST_NODES] = {0};
    const int count = generate_all(p, 0, at_once);
    assert_int_equal(generate_all(p, 1 + p->seed % 5, in_slices), count);
    assert_memory_equal(at_once, in_slices, sizeof at_once);
    for (int i = 0; i < count; i++) times[reference_key(space.merge, at_once[i])]++;
    for (int i = 0; i < space.states; i++)
        assert_int_equal(times[space.order[i]], meets_target(p, space.order[i]));
}

static void each_level_comes_once(void **unused)
{
    (void)unused;
    for_random_puzzles(300, check_series);
}

static void refuse_each_allocation(puzzle *p)
{
    if (p->node_count > MOST_NODES) return;
    const ferry_budget budget = {.size = sizeof budget, .nodes = 10000};
    watched_host watch = {.requests = 1};
    for (uint64_t request = 1; watch.requests >= watch.refused_request; request++) {
        ferry_generator_options options = options_for(p);
        options.host = watch_host(&watch, request);
        ferry_error error = {0};
        ferry_generator *generator = ferry_generator_create(&options, &error);
        if (generator && !ferry_generator_step(generator, &budget, &error)) {
            const ferry_level *level = ferry_generator_status(generator)->level;
            assert_true(!level || meets_target(p, puzzle_decode(p, level->state)));
        }
        if (error.code) assert_int_equal(error.code, FERRY_NO_MEMORY);
        ferry_generator_destroy(generator);
        assert_int_equal(watch.held, 0);
    }
}

static void any_allocation_may_be_refused(void **unused)
{
    (void)unused;
    for_random_puzzles(60, refuse_each_allocation);
}

int main(void)
{
    const struct CMUnitTest tests[] = {puzzle_test(each_level_comes_once),
                                       puzzle_test(any_allocation_may_be_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
