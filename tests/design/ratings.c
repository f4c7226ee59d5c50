/* The figures of random puzzles against plain references: at every step, each lies within the
 * bounds that are claimed for it, and at the end it is exact. */
#include "support/puzzle_reference.h"
#include "support/watched_host.h"

#include <math.h>

enum { METRICS = FERRY_METRIC_DEAD_POSITIONS + 1, MOST_NODES = 200 };

static reference space;
static double truth[METRICS]; /* NAN where there is no reference */

static bool goes_on(const puzzle *p, int node)
{
    return p->nodes[node].turn == FERRY_TURN_FIRST;
}

static bool is_dead(const puzzle *p, int node)
{
    return goes_on(p, node) && p->to_goal[node].moves < 0;
}

/* Value iteration, from below. */
static double finish_chance(const puzzle *p)
{
    double chance[PUZZLE_MOST_NODES] = {0};
    for (double change = 1; change > 1e-14;) {
        change = 0;
        for (int i = space.states - 1; i >= 0; i--) {
            const int node = space.order[i];
            double sum = 0, count = 0;
            for (int k = 0; goes_on(p, node) && k < p->nodes[node].move_count; k++) {
                const int to = reference_key(space.merge, p->nodes[node].moves[k].to);
                if (to == node || p->nodes[to].turn == FERRY_END_LOST) continue;
                sum += chance[to];
                count++;
            }
            const double now = count > 0 ? sum / count : p->nodes[node].turn == FERRY_END_SOLVED;
            change = fmax(change, now - chance[node]);
            chance[node] = now;
        }
    }
    return chance[0];
}

static double first_fatal(const puzzle *p)
{
    for (int i = 1; i < space.states; i++)
        if (is_dead(p, space.order[i])) return space.depth[space.order[i]];
    return INFINITY;
}

static bool reaches_goal_without(const puzzle *p, int barred)
{
    bool seen[PUZZLE_MOST_NODES] = {true};
    int queue[PUZZLE_MOST_NODES] = {0};
    for (int next = 0, count = 1; next < count; next++) {
        const puzzle_node *node = &p->nodes[queue[next]];
        if (node->turn == FERRY_END_SOLVED) return true;
        for (int k = 0; goes_on(p, queue[next]) && k < node->move_count; k++) {
            const int to = reference_key(space.merge, node->moves[k].to);
            if (to != barred && !seen[to]) queue[count++] = to;
            seen[to] = true;
        }
    }
    return false;
}

static void work_out_truth(const puzzle *p)
{
    const ferry_space_options whole = {.size = sizeof whole, .flags = FERRY_SPACE_SYMMETRY};
    reference_explore(p, &whole, &space);
    for (int i = 0; i < METRICS; i++) truth[i] = NAN;
    if (p->to_goal[0].moves <= 0) return;
    double dead = 0, forced = 0;
    for (int i = 1; i < space.states; i++) {
        dead += is_dead(p, space.order[i]);
        forced += goes_on(p, space.order[i]) && !reaches_goal_without(p, space.order[i]);
    }
    truth[FERRY_METRIC_PAR] = puzzle_cost(p, p->to_goal[0].weight);
    truth[FERRY_METRIC_FINISH_CHANCE] = finish_chance(p);
    truth[FERRY_METRIC_FIRST_FATAL] = first_fatal(p);
    truth[FERRY_METRIC_FORCED_STATES] = forced;
    truth[FERRY_METRIC_POSITIONS] = space.states;
    truth[FERRY_METRIC_DEAD_POSITIONS] = dead;
}

static void check_bounds(const ferry_rating *rating, bool is_done)
{
    for (ferry_metric each = 0; each < METRICS; each++) {
        const ferry_measure *known = ferry_rating_measure(rating, each);
        if (isnan(truth[each]) || (!is_done && known->certainty < FERRY_BOUNDED)) continue;
        if (known->low > truth[each] + 1e-6 || known->high < truth[each] - 1e-6 ||
            (is_done && known->certainty != FERRY_EXACT))
            fail_msg("%s is %g, not %s from %g to %g", ferry_metric_name(each), truth[each],
                     ferry_certainty_name(known->certainty), known->low, known->high);
    }
}

static ferry_rating *rate(const puzzle *p, uint32_t space_flags, uint64_t slice)
{
    const ferry_rating_options options = {
        .size = sizeof options, .flags = FERRY_RATING_TOTALS, .space_flags = space_flags};
    const ferry_budget budget = {.size = sizeof budget, .nodes = slice};
    ferry_rating *rating = ferry_rating_create(&p->model, &options, NULL);
    assert_non_null(rating);
    for (bool is_done = false; !is_done;) {
        assert_int_equal(ferry_rating_step(rating, &budget, NULL), FERRY_OK);
        is_done = ferry_rating_status(rating)->stop == FERRY_STOP_DONE;
        check_bounds(rating, is_done);
    }
    return rating;
}

/* The released analysis is the reference for these two. */
static void add_released_figures(const puzzle *p)
{
    const ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_ANALYZE};
    ferry_analysis found = {.size = sizeof found};
    ferry_space *whole = ferry_space_create(&p->model, &options, NULL);
    assert_int_equal(ferry_space_step(whole, NULL, NULL), FERRY_OK);
    assert_int_equal(ferry_space_analysis(whole, &found, NULL), FERRY_OK);
    ferry_space_destroy(whole);
    truth[FERRY_METRIC_SOLUTIONS] = (double)found.solutions;
    truth[FERRY_METRIC_DIFFICULTY] = found.difficulty;
}

static void check_figures(puzzle *p)
{
    if (p->node_count > MOST_NODES) return;
    work_out_truth(p);
    if (p->to_goal[0].moves > 0) add_released_figures(p);
    ferry_rating *at_once = rate(p, 0, 0);
    ferry_rating *in_slices = rate(p, FERRY_SPACE_SYMMETRY, 1 + p->seed % 7);
    assert_int_equal(ferry_rating_status(at_once)->verdict, reference_verdict(p, 0));
    for (ferry_metric each = 0; each < METRICS; each++) {
        const ferry_measure *one = ferry_rating_measure(at_once, each);
        const ferry_measure *other = ferry_rating_measure(in_slices, each);
        if (one->certainty != other->certainty || fabs(one->value - other->value) > 1e-9)
            fail_msg("%s is %.17g at once, and %.17g in slices", ferry_metric_name(each),
                     one->value, other->value);
    }
    ferry_rating_destroy(at_once);
    ferry_rating_destroy(in_slices);
}

static void figures_match_the_references(void **unused)
{
    (void)unused;
    for_random_puzzles(600, check_figures);
}

static void refuse_each_allocation(puzzle *p)
{
    if (p->node_count > MOST_NODES) return;
    work_out_truth(p);
    watched_host watch = {.requests = 1};
    for (uint64_t request = 1; watch.requests >= watch.refused_request; request++) {
        const ferry_rating_options options = {.size = sizeof options,
                                              .flags = FERRY_RATING_TOTALS,
                                              .host = watch_host(&watch, request)};
        ferry_error error = {0};
        ferry_rating *rating = ferry_rating_create(&p->model, &options, &error);
        if (rating && !ferry_rating_step(rating, NULL, &error)) check_bounds(rating, false);
        if (error.code) assert_int_equal(error.code, FERRY_NO_MEMORY);
        ferry_rating_destroy(rating);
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
    const struct CMUnitTest tests[] = {puzzle_test(figures_match_the_references),
                                       puzzle_test(any_allocation_may_be_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
