/* IDA* on random graphs that are large enough for its threads, against Bellman-Ford. */
#include "support/testing.h"

enum { NODES = 30000, MOVES = 3, FAR = -1, WIDE_STATE = 12 };

typedef enum costs { UNIT, SMALL_OR_FREE, FINE_GRAINED, ALL_FREE, COST_KINDS } costs;

typedef struct distance {
    int64_t cost, moves;
} distance;

/* Node 0 is the start, and the last one the goal. A state starts with its node. */
static struct {
    uint32_t to[NODES][MOVES];
    int64_t weight[NODES][MOVES];
    int64_t estimate[NODES];
    distance to_goal[NODES];
    uint32_t state_size;
    bool has_goal;
    uint32_t broken; /* expanding it fails */
} graph;

static uint32_t node_of(const void *state)
{
    uint32_t node;
    memcpy(&node, state, sizeof node);
    return node;
}

static bool is_lost(uint32_t node)
{
    return node % 64 == 1;
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    if (graph.has_goal && node_of(state) == NODES - 1) return FERRY_END_SOLVED;
    return is_lost(node_of(state)) ? FERRY_END_LOST : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    uint32_t node = node_of(state);
    if (is_lost(node)) ferry_fail(context, FERRY_BAD_MODEL, "a lost state was expanded");
    if (node == graph.broken) ferry_fail(context, FERRY_BAD_MODEL, "the bridge is out");
    for (uint32_t move = 0; move < MOVES; move++) {
        const uint32_t next[WIDE_STATE / sizeof(uint32_t)] = {graph.to[node][move]};
        ferry_emit(out, move, graph.weight[node][move], next, graph.state_size);
    }
}

static int64_t estimate(ferry_context *context, const void *state)
{
    (void)context;
    return graph.estimate[node_of(state)];
}

static bool relax(uint32_t node, uint32_t move)
{
    distance *known = &graph.to_goal[node];
    distance after = graph.to_goal[graph.to[node][move]];
    distance offer = {after.cost + graph.weight[node][move], after.moves + 1};
    bool is_better = known->moves == FAR || offer.cost < known->cost ||
                     (offer.cost == known->cost && offer.moves < known->moves);
    if (after.moves == FAR || is_lost(node) || !is_better) return false;
    *known = offer;
    return true;
}

static void find_distances(void)
{
    for (uint32_t node = 0; node < NODES; node++) graph.to_goal[node] = (distance){0, FAR};
    if (graph.has_goal) graph.to_goal[NODES - 1].moves = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < NODES * MOVES; i++) changed |= relax(i / MOVES, i % MOVES);
    }
}

static int64_t random_weight(uint64_t *seed, costs kind)
{
    if (kind == UNIT) return 1;
    if (kind == FINE_GRAINED) return 1 + random_below(seed, 1000000000);
    return kind == ALL_FREE ? 0 : random_below(seed, 4);
}

/* The estimate is weak and inconsistent. */
static ferry_model make_puzzle(uint64_t seed, bool has_goal)
{
    costs kind = (costs)(seed % COST_KINDS);
    uint32_t flags = FERRY_MODEL_ADMISSIBLE | FERRY_MODEL_THREAD_SAFE;
    if (kind == UNIT) flags |= FERRY_MODEL_UNIT_COST;
    if (seed / COST_KINDS % 3) flags |= FERRY_MODEL_FEW_CYCLES;
    graph.state_size = seed / COST_KINDS % 2 ? sizeof(uint64_t) : WIDE_STATE;
    graph.has_goal = has_goal;
    graph.broken = NODES;
    for (uint32_t i = 0; i < NODES * MOVES; i++) {
        graph.to[i / MOVES][i % MOVES] = i < MOVES ? i + 2 : random_below(&seed, NODES - 1);
        graph.weight[i / MOVES][i % MOVES] = random_weight(&seed, kind);
    }
    graph.to[NODES / 2][0] = NODES - 1;
    find_distances();
    for (uint32_t node = 0; node < NODES; node++)
        graph.estimate[node] = graph.to_goal[node].cost * random_below(&seed, 3) / 8;
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = flags,
                         .state_size = graph.state_size,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .estimate = estimate};
}

static ferry_session *open_session(const ferry_model *model, ferry_session_options options)
{
    ferry_error error;
    options.size = sizeof options;
    ferry_session *session = ferry_session_create(model, &options, &error);
    if (!session) fail_msg("%s", error.message);
    ferry_session_ask(session, FERRY_ASK_PLAN);
    return session;
}

static void assert_best(const ferry_answer *answer)
{
    const distance best = graph.to_goal[0];
    assert_int_equal(answer->stop, FERRY_STOP_DONE);
    assert_int_equal(answer->verdict, best.moves == FAR ? FERRY_DEAD : FERRY_SOLVABLE);
    if (best.moves == FAR) return;
    assert_true(answer->optimal && answer->cost == (double)best.cost);
    assert_int_equal(answer->plan_length, best.moves);
    uint32_t node = 0;
    int64_t cost = 0;
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        cost += graph.weight[node][answer->plan[i]];
        node = graph.to[node][answer->plan[i]];
    }
    assert_int_equal(node, NODES - 1);
    assert_int_equal(cost, best.cost);
}

/* Checks the answer and every bound on the way, and gives the nodes that it took. */
static uint64_t solve(const ferry_model *model, ferry_session_options options, uint64_t slice)
{
    ferry_session *session = open_session(model, options);
    const ferry_answer *answer = NULL;
    uint64_t nodes = 0;
    do {
        answer = step_session(session, slice);
        assert_true(!slice || answer->nodes - nodes <= slice);
        assert_true(graph.to_goal[0].moves == FAR ||
                    answer->least_cost <= (double)graph.to_goal[0].cost);
        nodes = answer->nodes;
    } while (answer->stop == FERRY_STOP_NODES);
    assert_best(answer);
    ferry_session_destroy(session);
    return nodes;
}

static ferry_session_options on_threads(uint32_t threads)
{
    return (ferry_session_options){.solver = "idastar", .threads = threads};
}

static void it_is_optimal_at_any_thread_count_and_slice_size(void **unused)
{
    (void)unused;
    int long_searches = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const ferry_model model = make_puzzle(seed, true);
        uint64_t nodes = solve(&model, on_threads(1), 0);
        assert_int_equal(solve(&model, on_threads(1), 37), nodes);
        solve(&model, on_threads(2), 0);
        solve(&model, on_threads(3), 5000);
        long_searches += nodes > 12000;
        /* A threshold that crept would take a sweep for each of thousands of costs. */
        assert_true(nodes < UINT64_C(40) * NODES);
    }
    assert_true(long_searches >= 4);
}

static void it_proves_a_space_with_cycles_dead(void **unused)
{
    (void)unused;
    for (uint64_t seed = 1; seed <= COST_KINDS; seed++) {
        const ferry_model model = make_puzzle(seed, false);
        solve(&model, on_threads(1 + seed % 2), 0);
    }
}

static void auto_moves_on_to_it_when_memory_runs_out(void **unused)
{
    (void)unused;
    int starved = 0;
    for (uint64_t seed = 0; seed < COST_KINDS; seed++) {
        const ferry_model model = make_puzzle(seed, true);
        ferry_session_options options = {.solver = "astar", .memory = 400 << 10};
        ferry_session *session = open_session(&model, options);
        starved += step_session(session, 0)->stop == FERRY_STOP_MEMORY;
        ferry_session_destroy(session);
        options.solver = "auto";
        solve(&model, options, 0);
    }
    assert_true(starved >= 2);
}

static void a_failure_on_any_thread_is_reported(void **unused)
{
    (void)unused;
    const ferry_model model = make_puzzle(COST_KINDS, false);
    for (uint32_t i = 0; i < 8; i++) {
        graph.broken = 0; /* then a node that can be reached, some way off */
        for (uint32_t step = 0; step < 20 + i; step++) {
            const uint32_t *next = graph.to[graph.broken];
            graph.broken = next[is_lost(next[0])];
        }
        ferry_session *session = open_session(&model, on_threads(3));
        ferry_error error;
        if (ferry_session_step(session, NULL, &error))
            assert_error(&error, FERRY_BAD_MODEL, "the bridge is out");
        else
            fail_msg("node %u was never expanded", graph.broken);
        ferry_session_destroy(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_optimal_at_any_thread_count_and_slice_size),
        cmocka_unit_test(it_proves_a_space_with_cycles_dead),
        cmocka_unit_test(auto_moves_on_to_it_when_memory_runs_out),
        cmocka_unit_test(a_failure_on_any_thread_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
