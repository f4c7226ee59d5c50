/* Traces of random puzzles, against Bellman-Ford and against the algorithms written the other usual
 * way: recursively, or over a plain list. */
#include "support/puzzle_reference.h"

enum { MOST_VISITS = 3000 };

typedef struct oracle {
    const puzzle *p;
    int order[MOST_VISITS];
    int visits;
    bool marked[PUZZLE_MOST_NODES];
    int64_t next_bound;
} oracle;

static int64_t weight_of(const puzzle *p, const puzzle_move *move)
{
    if (!(p->model.flags & FERRY_MODEL_UNIT_COST)) return move->weight;
    return p->model.cost_scale ? p->model.cost_scale : 1;
}

/* -1 where the search may not go. */
static int64_t estimate_of(const puzzle *p, int node, bool informed)
{
    if (p->nodes[node].turn == FERRY_END_LOST) return -1;
    if (!informed || !p->model.estimate || p->nodes[node].turn == FERRY_END_SOLVED) return 0;
    return p->nodes[node].estimate;
}

/* Whether the search ends here. */
static bool visit(oracle *o, int node)
{
    o->order[o->visits++] = node;
    return o->p->nodes[node].turn == FERRY_END_SOLVED || o->visits == MOST_VISITS;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool recursive_dfs(oracle *o, int node)
{
    o->marked[node] = true;
    if (visit(o, node)) return true;
    const puzzle_node *from = &o->p->nodes[node];
    for (int i = 0; i < from->move_count && from->turn == FERRY_TURN_FIRST; i++) {
        const int to = from->moves[i].to;
        if (!o->marked[to] && estimate_of(o->p, to, false) >= 0 && recursive_dfs(o, to))
            return true;
    }
    return false;
}

/* A round of IDA*, or if not `informed` of iterative deepening. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool bounded_dfs(oracle *o, int node, int64_t g, int64_t bound, bool informed)
{
    if (visit(o, node)) return true;
    if (estimate_of(o->p, node, informed) < 0) return false;
    if (!informed && g == bound) return o->next_bound = bound + 1, false;
    o->marked[node] = true;
    const puzzle_node *from = &o->p->nodes[node];
    for (const puzzle_move *move = from->moves; move < from->moves + from->move_count; move++) {
        const int64_t h = estimate_of(o->p, move->to, informed);
        const int64_t next = g + (informed ? weight_of(o->p, move) : 1);
        if (h < 0 || o->marked[move->to]) continue;
        if (next + h > bound && next + h < o->next_bound) o->next_bound = next + h;
        if (next + h <= bound && bounded_dfs(o, move->to, next, bound, informed)) return true;
    }
    return o->marked[node] = false;
}

static void deepen(oracle *o, bool informed)
{
    int64_t bound = estimate_of(o->p, 0, informed) < 0 ? 0 : estimate_of(o->p, 0, informed);
    for (; bound != INT64_MAX; bound = o->next_bound) {
        o->next_bound = INT64_MAX;
        if (bounded_dfs(o, 0, 0, bound, informed)) return;
    }
}

/* The open list is scanned for the least by_g * g + by_h * h, and the oldest among those. */
static void best_first(oracle *o, int by_g, int by_h)
{
    static int open[PUZZLE_MOST_NODES];
    static int64_t g[PUZZLE_MOST_NODES];
    int count = 1;
    g[0] = open[0] = 0;
    o->marked[0] = true;
    while (count) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (by_g * (g[open[i]] - g[open[best]]) <
                by_h * (estimate_of(o->p, open[best], true) - estimate_of(o->p, open[i], true)))
                best = i;
        const int node = open[best];
        memmove(open + best, open + best + 1, (size_t)(--count - best) * sizeof *open);
        if (visit(o, node) || estimate_of(o->p, node, by_h) < 0) return;
        const puzzle_node *from = &o->p->nodes[node];
        for (const puzzle_move *move = from->moves; move < from->moves + from->move_count; move++) {
            const int64_t cost = g[node] + weight_of(o->p, move);
            int at = 0;
            while (at < count && open[at] != move->to) at++;
            const bool may_improve = by_g || (by_h && at < count);
            if (estimate_of(o->p, move->to, by_h) < 0 ||
                (o->marked[move->to] && !(may_improve && cost < g[move->to])))
                continue;
            if (at < count)
                memmove(open + at, open + at + 1, (size_t)(--count - at) * sizeof *open);
            open[count++] = move->to;
            g[move->to] = cost;
            o->marked[move->to] = true;
        }
    }
}

static void run_oracle(oracle *o, const char *solver)
{
    const bool by_h = strstr(solver, "astar") || strcmp(solver, "gbfs") == 0;
    if (strcmp(solver, "dfs") == 0)
        recursive_dfs(o, 0);
    else if (strncmp(solver, "id", 2) == 0)
        deepen(o, by_h);
    else
        best_first(o, !strstr(solver, "bfs"), by_h);
}

/* It may be unfinished, after MOST_VISITS. */
static ferry_trace *trace_of(const puzzle *p, const char *solver, uint32_t flags)
{
    const ferry_trace_options options = {.size = sizeof options, .flags = flags, .solver = solver};
    ferry_trace *trace = ferry_trace_create(&p->model, &options, NULL);
    assert_non_null(trace);
    const ferry_budget slice = {.size = sizeof slice, .nodes = 10};
    for (int i = 0; i < MOST_VISITS / 10; i++)
        assert_int_equal(ferry_trace_run(trace, &slice, NULL), FERRY_OK);
    return trace;
}

static void assert_result(const puzzle *p, const ferry_trace_summary *summary)
{
    if (summary->stop != FERRY_STOP_DONE) return;
    assert_int_equal(summary->solved, p->to_goal[0].moves >= 0);
    int node = 0;
    int64_t weight = 0;
    for (uint32_t i = 0; i < summary->plan_length; i++) {
        const puzzle_move *move = puzzle_find_move(p, node, summary->plan[i]);
        weight += weight_of(p, move);
        node = move->to;
    }
    assert_int_equal(summary->solved, p->nodes[node].turn == FERRY_END_SOLVED);
    assert_true(summary->cost == puzzle_cost(p, weight));
    if (summary->solved && summary->proven) assert_int_equal(weight, p->to_goal[0].weight);
    if (strcmp(summary->solver, "ucs") == 0) assert_true(summary->proven);
}

/* The head of each frontier is the next node visited. */
static void assert_frontiers(const ferry_trace *trace)
{
    static uint32_t nodes[MOST_VISITS * PUZZLE_MOST_MOVES];
    const ferry_trace_summary *summary = ferry_trace_status(trace);
    for (uint32_t i = 1; i < summary->step_count && summary->stop == FERRY_STOP_DONE; i++) {
        const uint32_t count = ferry_trace_frontier(trace, i, nodes, UINT32_MAX);
        const ferry_trace_step *next = ferry_trace_step_at(trace, i + 1);
        assert_int_equal(count, ferry_trace_step_at(trace, i)->frontier_size);
        assert_true(count <= summary->largest_frontier);
        assert_int_equal(next->node, count ? nodes[0] : next->root);
    }
}

static void check_solvers(puzzle *p)
{
    static oracle o;
    for (uint32_t i = 0; ferry_trace_solver(&p->model, i); i++) {
        const char *solver = ferry_trace_solver(&p->model, i);
        o = (oracle){.p = p};
        run_oracle(&o, solver);
        ferry_trace *trace = trace_of(p, solver, 0);
        const ferry_trace_summary *summary = ferry_trace_status(trace);
        assert_int_equal(summary->step_count, o.visits);
        for (uint32_t step = 1; step <= summary->step_count; step++) {
            const uint32_t id = ferry_trace_step_at(trace, step)->node;
            assert_int_equal(puzzle_decode(p, ferry_trace_node_at(trace, id)->state),
                             o.order[step - 1]);
        }
        assert_result(p, summary);
        assert_frontiers(trace);
        assert_int_equal(summary->generated, summary->node_count);

        ferry_trace *totals = trace_of(p, solver, FERRY_TRACE_TOTALS_ONLY);
        assert_result(p, ferry_trace_status(totals));
        assert_int_equal(ferry_trace_status(totals)->generated, summary->generated);
        assert_int_equal(ferry_trace_status(totals)->largest_frontier, summary->largest_frontier);
        assert_null(ferry_trace_node_at(totals, 0));
        ferry_trace_destroy(totals);
        ferry_trace_destroy(trace);

        trace = trace_of(p, solver, FERRY_TRACE_SYMMETRY | FERRY_TRACE_EARLY_GOAL);
        assert_result(p, ferry_trace_status(trace));
        assert_frontiers(trace);
        ferry_trace_destroy(trace);
    }
}

static void each_solver_visits_in_the_textbook_order(void **unused)
{
    (void)unused;
    for_random_puzzles(150, check_solvers);
}

static int refusals;

static void check_fitting_depth(puzzle *p)
{
    for (uint32_t i = 0; ferry_trace_solver(&p->model, i); i++) {
        ferry_trace_options options = {
            .size = sizeof options, .solver = ferry_trace_solver(&p->model, i), .most_nodes = 30};
        ferry_trace *trace = ferry_trace_create(&p->model, &options, NULL);
        refusals += ferry_trace_run(trace, NULL, NULL) == FERRY_PAST_LIMIT;
        options.flags = FERRY_TRACE_LIMIT_DEPTH;
        options.depth = ferry_trace_status(trace)->fitting_depth;
        ferry_trace_destroy(trace);
        trace = ferry_trace_create(&p->model, &options, NULL);
        assert_int_equal(ferry_trace_run(trace, NULL, NULL), FERRY_OK);
        ferry_trace_destroy(trace);
    }
}

static void a_refusal_names_a_depth_that_fits(void **unused)
{
    (void)unused;
    for_random_puzzles(100, check_fitting_depth);
    assert_true(refusals > 50);
}

static void check_failures(puzzle *p)
{
    p->broken = 0;
    ferry_error error = {0};
    ferry_trace *trace = ferry_trace_create(&p->model, NULL, NULL);
    const bool expands = p->nodes[0].turn == FERRY_TURN_FIRST && estimate_of(p, 0, true) >= 0;
    for (int again = 0; again < 2 && expands; again++) {
        assert_int_equal(ferry_trace_run(trace, NULL, &error), FERRY_SYSTEM);
        assert_string_equal(error.message, PUZZLE_FAILURE);
    }
    ferry_trace_destroy(trace);
    p->broken = NOWHERE;

    for (uint64_t memory = 1000; memory < 400000; memory += memory / 4) {
        const ferry_trace_options options = {.size = sizeof options, .memory = memory};
        trace = ferry_trace_create(&p->model, &options, &error);
        if (!trace) {
            assert_int_equal(error.code, FERRY_NO_MEMORY);
            continue;
        }
        assert_int_equal(ferry_trace_run(trace, NULL, NULL), FERRY_OK);
        assert_true(ferry_trace_status(trace)->peak_memory <= memory);
        assert_result(p, ferry_trace_status(trace));
        ferry_trace_destroy(trace);
    }
}

static void failures_are_passed_on_and_memory_is_capped(void **unused)
{
    (void)unused;
    for_random_puzzles(20, check_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {puzzle_test(each_solver_visits_in_the_textbook_order),
                                       puzzle_test(a_refusal_names_a_depth_that_fits),
                                       puzzle_test(failures_are_passed_on_and_memory_is_capped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
