#include "support/puzzle_session.h"

enum { MOST_SLICES = 10000000 };

static bool fits(const puzzle *p, const ferry_session_options *options)
{
    if (strcmp(options->solver, "random") == 0) return false; /* it solves nothing */
    /* It learns only while it searches that moves differ in cost. */
    if (strcmp(options->solver, "bfs") == 0) return p->model.flags & FERRY_MODEL_UNIT_COST;
    ferry_error error;
    ferry_session *session = ferry_session_create(&p->model, options, &error);
    if (!session) {
        assert_error(&error, FERRY_BAD_INPUT, "retrograde");
        return false;
    }
    ferry_session_destroy(session);
    return true;
}

void for_fitting_solvers(const puzzle *p, solver_check *check)
{
    ferry_session_options options = {.size = sizeof options, .solver = "auto"};
    options.store = (ferry_store)(p->seed % (p->model.rank ? 3 : 2));
    check(p, options);
    int fitting = 0;
    for (uint32_t i = 0; ferry_solver_name(i); i++) {
        options.solver = ferry_solver_name(i);
        if (strcmp(options.solver, "auto") == 0 || !fits(p, &options)) continue;
        check(p, options);
        fitting++;
    }
    assert_true(fitting >= 2);
}

static solver_check *running_check;

static void run_check(puzzle *p)
{
    for_fitting_solvers(p, running_check);
}

void for_puzzles_and_solvers(uint64_t count, solver_check *check)
{
    running_check = check;
    for_random_puzzles(count, run_check);
}

ferry_session *puzzle_session(const puzzle *p, const ferry_session_options *options, uint32_t ask)
{
    ferry_error error;
    ferry_session *session = ferry_session_create(&p->model, options, &error);
    if (!session) fail_msg("%s", error.message);
    ferry_session_ask(session, ask);
    return session;
}

void puzzle_session_reset(const puzzle *p, ferry_session *session, int node)
{
    puzzle_state state = puzzle_encode(p, node);
    assert_int_equal(ferry_session_reset(session, state.bytes, NULL), FERRY_OK);
}

int puzzle_session_node(const puzzle *p, const ferry_session *session)
{
    int node = puzzle_decode(p, ferry_position_state(ferry_session_position(session)));
    assert_int_not_equal(node, NOWHERE);
    return node;
}

const ferry_answer *puzzle_session_finish(const puzzle *p, ferry_session *session, uint64_t slice)
{
    const ferry_answer *answer = NULL;
    int slices = 0;
    do {
        answer = step_session(session, slice);
        assert_sound(p, puzzle_session_node(p, session), answer);
    } while (slice && answer->stop == FERRY_STOP_NODES && ++slices < MOST_SLICES);
    assert_int_equal(answer->stop, FERRY_STOP_DONE);
    assert_int_not_equal(answer->verdict, FERRY_UNKNOWN);
    return answer;
}

/* The plan is legal, and a whole one ends at a goal for the stated cost. */
static void assert_replays(const puzzle *p, int node, const ferry_answer *answer)
{
    int64_t weight = 0;
    assert_int_equal(answer->plan[0], answer->move);
    assert_true(answer->plan_length <= answer->moves_left);
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        const puzzle_move *move = puzzle_find_move(p, node, answer->plan[i]);
        weight += move->weight;
        node = move->to;
    }
    if (answer->plan_length < answer->moves_left) return;
    assert_int_equal(p->nodes[node].turn, FERRY_END_SOLVED);
    assert_true(answer->cost == puzzle_cost(p, weight));
}

void assert_sound(const puzzle *p, int node, const ferry_answer *answer)
{
    if (answer->verdict != FERRY_UNKNOWN)
        assert_int_equal(answer->verdict, reference_verdict(p, node));
    assert_int_equal(answer->has_move != 0, answer->verdict == FERRY_SOLVABLE);
    if (!answer->has_move) {
        assert_int_equal(answer->moves_left, answer->verdict == FERRY_SOLVED ? 0 : -1);
        assert_int_equal(answer->plan_length, 0);
        return;
    }
    const puzzle_move *move = puzzle_find_move(p, node, answer->move);
    distance claimed = {(int64_t)(answer->cost * (double)p->model.cost_scale), answer->moves_left};
    distance attainable = distance_before(p->to_goal[move->to], move->weight);
    assert_true(claimed.moves > 0 && attainable.moves > 0);
    assert_false(distance_less(claimed, attainable));
    if (answer->optimal) {
        assert_int_equal(claimed.weight, p->to_goal[node].weight);
        assert_int_equal(claimed.moves, p->to_goal[node].moves);
    }
    if (answer->plan_length) assert_replays(p, node, answer);
}

static uint64_t mix(uint64_t hash, int64_t value)
{
    return (hash ^ hash >> 31 ^ (uint64_t)value) * UINT64_C(0x100000001B3);
}

static uint64_t mix_result(uint64_t hash, const ferry_answer *answer)
{
    const int64_t fields[] = {answer->verdict,    answer->optimal,
                              answer->moves_left, (int64_t)(answer->cost * 1000),
                              answer->has_move,   answer->has_move ? answer->move : 0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) hash = mix(hash, fields[i]);
    return hash;
}

uint64_t answer_digest(const ferry_session *session)
{
    const ferry_answer *answer = ferry_session_answer(session);
    uint64_t hash = mix(mix(mix_result(1, answer), answer->stop), answer->undo);
    for (uint32_t i = 0; i < answer->plan_length; i++) hash = mix(hash, answer->plan[i]);
    for (uint32_t i = 0; i < answer->grade_count; i++)
        hash = mix_result(hash, ferry_session_grade(session, i));
    return hash;
}
