/* The session as a game loop uses it: reported states, progress, cancelling, and work that lasts.
 */
#include "support/puzzle_session.h"

enum { LONGEST_WALK = 30 };

static void set_node(const puzzle *p, ferry_session *session, int node)
{
    puzzle_state state = puzzle_encode(p, node);
    assert_int_equal(ferry_session_set_state(session, state.bytes, NULL), FERRY_OK);
    assert_int_equal(puzzle_session_node(p, session), node);
}

static bool leads_to(const puzzle *p, int from, int to)
{
    if (p->nodes[from].turn != FERRY_TURN_FIRST) return false;
    for (int i = 0; i < p->nodes[from].move_count; i++)
        if (p->nodes[from].moves[i].to == to) return true;
    return false;
}

/* The history that reporting `node` should leave. Returns its length in moves. */
static int follow_report(const puzzle *p, int *path, int length, int node)
{
    if (node != path[length] && leads_to(p, path[length], node)) {
        path[length + 1] = node;
        return length + 1;
    }
    while (length > 0 && path[length] != node) length--;
    path[length] = node;
    return length;
}

static int pick_node(const puzzle *p, const int *path, int length, uint64_t *seed)
{
    const puzzle_node *here = &p->nodes[path[length]];
    uint32_t kind = random_below(seed, 6);
    if (kind == 0) return path[random_below(seed, (uint32_t)length + 1)];
    if (kind == 1 || here->move_count == 0) return (int)random_below(seed, (uint32_t)p->node_count);
    return here->moves[random_below(seed, (uint32_t)here->move_count)].to;
}

static void report_states(const puzzle *p, ferry_session_options options)
{
    uint64_t seed = p->seed;
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN);
    int path[LONGEST_WALK + 1] = {0};
    for (int turn = 0, length = 0; turn < LONGEST_WALK; turn++) {
        int node = pick_node(p, path, length, &seed);
        length = follow_report(p, path, length, node);
        set_node(p, session, node);
        assert_int_equal(ferry_session_history_length(session), length);
        assert_sound(p, node, ferry_session_answer(session));
        if (turn % 3)
            assert_sound(p, node, step_session(session, 4));
        else
            puzzle_session_finish(p, session, 0);
    }
    ferry_session_destroy(session);
}

static void reported_states_are_moves_undos_or_jumps(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(120, report_states);
}

static void report_every_frame(const puzzle *p, ferry_session_options options)
{
    ferry_session *quiet = puzzle_session(p, &options, FERRY_ASK_PLAN);
    ferry_session *chatty = puzzle_session(p, &options, FERRY_ASK_PLAN);
    step_session(quiet, 0);
    double bound = 0;
    const ferry_answer *answer = NULL;
    do {
        set_node(p, chatty, 0);
        ferry_session_ask(chatty, FERRY_ASK_PLAN);
        answer = step_session(chatty, 3);
        assert_true(answer->least_cost >= bound);
        bound = answer->least_cost;
        if (p->to_goal[0].moves >= 0) assert_true(bound <= puzzle_cost(p, p->to_goal[0].weight));
    } while (answer->stop != FERRY_STOP_DONE);
    if (answer->optimal) assert_true(bound == answer->cost);
    assert_int_equal(answer_digest(chatty), answer_digest(quiet));
    assert_int_equal(answer->nodes, ferry_session_answer(quiet)->nodes);
    ferry_session_destroy(quiet);
    ferry_session_destroy(chatty);
}

static void repeating_a_report_loses_no_work_and_the_bound_rises(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(120, report_every_frame);
}

static void cancel_midway(const puzzle *p, ferry_session_options options)
{
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_GRADES);
    ferry_answer before = *step_session(session, 5);
    ferry_session_cancel(session);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->stop,
                     before.stop == FERRY_STOP_DONE ? FERRY_STOP_DONE : FERRY_STOP_CANCELLED);
    assert_int_equal(answer->nodes, before.nodes);
    assert_true(answer->has_move >= before.has_move);
    assert_sound(p, 0, answer);
    ferry_session_ask(session, FERRY_ASK_GRADES);
    assert_int_equal(puzzle_session_finish(p, session, 0)->verdict, reference_verdict(p, 0));
    ferry_session_destroy(session);
}

static void a_cancel_keeps_the_answer_until_asked_again(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(120, cancel_midway);
}

static void follow_proven_plan(const puzzle *p, ferry_session_options options)
{
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN);
    const ferry_answer *answer = step_session(session, 0);
    while (answer->optimal && answer->has_move) {
        set_node(p, session,
                 puzzle_find_move(p, puzzle_session_node(p, session), answer->move)->to);
        assert_int_equal(answer->stop, FERRY_STOP_DONE);
        assert_true(answer->optimal);
    }
    ferry_session_destroy(session);
}

static void following_a_proven_plan_needs_no_step(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(120, follow_proven_plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(reported_states_are_moves_undos_or_jumps),
        puzzle_test(repeating_a_report_loses_no_work_and_the_bound_rises),
        puzzle_test(a_cancel_keeps_the_answer_until_asked_again),
        puzzle_test(following_a_proven_plan_needs_no_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
