/* What a puzzle may supply to guide a search, however misleading, against the reference: `goal`,
 * `reversible`, `candidates`, `atoms` and `progress`. And what a session does with unproven plans.
 */
#include "support/puzzle_session.h"
#include "support/watched_host.h"

static const char *const SOLVERS[] = {"auto", "width", "bidirectional"};

static uint32_t noise(const puzzle *p, int node, uint32_t bound)
{
    uint64_t seed = (p->seed * PUZZLE_MOST_NODES + (uint64_t)node) * UINT64_C(0x9E3779B97F4A7C15);
    return random_below(&seed, bound);
}

/* About two moves in three, so that many states lose their only way to a goal. */
static void candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    const puzzle *p = context->data;
    const int node = puzzle_decode(p, state);
    for (int i = 0; i < p->nodes[node].move_count; i++) {
        const puzzle_move *move = &p->nodes[node].moves[i];
        if (noise(p, node + move->to * 7, 3) == 0) continue;
        const puzzle_state next = puzzle_encode(p, move->to);
        uint32_t size = p->model.state_size;
        if (p->model.flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&size, next.bytes, sizeof size);
        ferry_emit(out, move->code, move->weight, next.bytes, size);
    }
}

static size_t atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room)
{
    const int node = puzzle_decode(context->data, state);
    const size_t count = noise(context->data, node, 20);
    for (size_t i = 0; i < count && i < room; i++)
        out[i] = (ferry_atom){(uint32_t)i / 3, (uint32_t)node >> i & 7};
    return count;
}

static int64_t progress(ferry_context *context, const void *state)
{
    static const int64_t VALUES[] = {INT64_MIN, -1, 0, 1, 2, INT64_MAX};
    return VALUES[noise(context->data, puzzle_decode(context->data, state), COUNT_OF(VALUES))];
}

static void goal(ferry_context *context, void *state)
{
    const puzzle *p = context->data;
    memcpy(state, puzzle_encode(p, p->node_count - 2).bytes, p->model.state_size);
}

static void add_move(puzzle *p, int from, int to, int64_t weight)
{
    puzzle_node *node = &p->nodes[from];
    node->moves[node->move_count] = (puzzle_move){(ferry_move)node->move_count, to, weight};
    node->move_count++;
}

/* Replaces the moves with pairs that undo each other, and leaves one goal. */
static void make_reversible(puzzle *p)
{
    const int mirrors = p->model.canonical ? 2 : 1;
    bool open[PUZZLE_MOST_NODES];
    for (int node = 0; node < p->node_count; node++) {
        const bool is_goal = reference_key(mirrors == 2, node) == p->node_count - 2;
        if (p->nodes[node].turn == FERRY_END_SOLVED && !is_goal)
            p->nodes[node].turn = FERRY_TURN_FIRST;
        p->nodes[node].move_count = 0;
        open[node] = true;
    }
    uint64_t seed = p->seed;
    for (int i = 0; i < 3 * p->node_count / 2 / mirrors; i++) {
        const int from = (int)random_below(&seed, (uint32_t)p->node_count);
        const int to = (int)random_below(&seed, (uint32_t)p->node_count);
        const int64_t weight =
            p->model.flags & FERRY_MODEL_UNIT_COST ? p->model.cost_scale : random_below(&seed, 5);
        if (p->nodes[from].move_count + p->nodes[to].move_count > PUZZLE_MOST_MOVES - 2) continue;
        for (int side = 0; side < mirrors; side++) {
            add_move(p, from ^ side, to ^ side, weight);
            add_move(p, to ^ side, from ^ side, weight);
        }
    }
    reference_distances(p, open, false, p->to_goal);
    p->model.estimate = NULL;
    p->model.why_dead = NULL;
    p->model.flags &= ~(uint32_t)(FERRY_MODEL_ACYCLIC | FERRY_MODEL_ADMISSIBLE);
    p->model.flags |= FERRY_MODEL_REVERSIBLE;
}

static void add_guidance(puzzle *p)
{
    p->model.goal = goal;
    if (p->seed % 3 == 0) make_reversible(p);
    if (p->seed % 4 != 0) p->model.candidates = candidates;
    if (p->seed % 5 < 3) p->model.atoms = atoms;
    if (p->seed % 7 < 4) p->model.progress = progress;
}

static const ferry_answer *step_to_end(const puzzle *p, ferry_session *session, uint64_t slice)
{
    const ferry_answer *answer = NULL;
    do {
        answer = step_session(session, slice);
        const int node = puzzle_session_node(p, session);
        assert_sound(p, node, answer);
        if (!answer->has_guess) continue;
        assert_int_equal(answer->verdict, FERRY_UNKNOWN);
        puzzle_find_move(p, node, answer->guess);
    } while (!answer->finished);
    return answer;
}

static uint64_t solve(const puzzle *p, const char *solver, uint64_t slice)
{
    const ferry_session_options options = {.size = sizeof options, .solver = solver};
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN);
    const ferry_answer *answer = step_to_end(p, session, slice);
    if (strcmp(solver, "bidirectional") != 0 || p->model.flags & FERRY_MODEL_REVERSIBLE) {
        /* The backward half may run out first, and "dead" never rests on that. */
        if (strcmp(solver, "bidirectional") != 0 || p->to_goal[0].moves >= 0)
            assert_int_equal(answer->verdict, reference_verdict(p, 0));
        assert_true(answer->optimal || !answer->has_move);
    }
    const uint64_t digest = answer_digest(session);
    ferry_session_destroy(session);
    return digest;
}

static void check_proofs(puzzle *p)
{
    add_guidance(p);
    for (size_t i = 0; i < COUNT_OF(SOLVERS); i++)
        assert_int_equal(solve(p, SOLVERS[i], 3), solve(p, SOLVERS[i], 0));
}

static void guidance_changes_no_proof_at_any_slice_size(void **unused)
{
    (void)unused;
    for_random_puzzles(700, check_proofs);
}

static int unproven_stops;

static void check_within(puzzle *p)
{
    if (p->to_goal[0].moves <= 0) return;
    p->model.candidates = candidates;
    const double within = puzzle_cost(p, p->to_goal[0].weight + 1 + noise(p, 0, 8));
    ferry_session *session = puzzle_session(p, NULL, FERRY_ASK_PLAN);
    assert_int_equal(ferry_session_set_within(session, within, NULL), FERRY_OK);
    const ferry_answer *answer = puzzle_session_finish(p, session, 0);
    assert_true(answer->cost <= within);
    unproven_stops += !answer->optimal;
    assert_int_equal(ferry_session_set_within(session, 0, NULL), FERRY_OK);
    assert_true(puzzle_session_finish(p, session, 0)->optimal);
    ferry_session_destroy(session);
}

static void within_stops_at_a_plan_that_is_good_enough(void **unused)
{
    (void)unused;
    for_random_puzzles(400, check_within);
    assert_true(unproven_stops >= 5);
}

static int repairs;

static void check_straying(puzzle *p)
{
    ferry_session *session = puzzle_session(p, NULL, FERRY_ASK_PLAN);
    uint64_t seed = p->seed;
    for (int node = 0; p->to_goal[node].moves > 0 && random_below(&seed, 10);) {
        const ferry_answer *answer = puzzle_session_finish(p, session, 0);
        const puzzle_node *from = &p->nodes[node];
        const puzzle_move *move = &from->moves[random_below(&seed, (uint32_t)from->move_count)];
        bool is_repair = move->code != answer->move;
        for (int i = 0; i < p->nodes[move->to].move_count; i++)
            is_repair &= p->nodes[move->to].moves[i].to != node;
        assert_int_equal(ferry_session_play(session, move->code, NULL), FERRY_OK);
        node = move->to;
        assert_sound(p, node, answer);
        repairs += is_repair && answer->has_move;
    }
    ferry_session_destroy(session);
}

static void a_plan_is_repaired_without_a_step_where_there_is_no_way_back(void **unused)
{
    (void)unused;
    for_random_puzzles(400, check_straying);
    assert_true(repairs >= 100);
}

static int memory_stops;

static void check_memory(puzzle *p)
{
    add_guidance(p);
    for (size_t i = 0; i < COUNT_OF(SOLVERS); i++) {
        watched_host watch;
        const ferry_session_options options = {.size = sizeof options,
                                               .solver = SOLVERS[i],
                                               .host = watch_host(&watch, 0),
                                               .memory = 100000 + noise(p, 1, 400000)};
        ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN);
        if (p->seed % 2) watch.refused_request = watch.requests + 1 + noise(p, 2, 80);
        memory_stops += step_to_end(p, session, 50)->stop == FERRY_STOP_MEMORY;
        ferry_session_destroy(session);
        assert_true(watch.peak <= options.memory);
        assert_int_equal(watch.held, 0);
    }
}

static void a_lack_of_memory_gives_no_wrong_answer_and_no_leak(void **unused)
{
    (void)unused;
    for_random_puzzles(500, check_memory);
    assert_true(memory_stops >= 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(guidance_changes_no_proof_at_any_slice_size),
        puzzle_test(within_stops_at_a_plan_that_is_good_enough),
        puzzle_test(a_plan_is_repaired_without_a_step_where_there_is_no_way_back),
        puzzle_test(a_lack_of_memory_gives_no_wrong_answer_and_no_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
