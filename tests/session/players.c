/* Players who follow hints, stray and take moves back, on random puzzles with every solver. */
#include "support/puzzle_session.h"

enum { LONGEST_WALK = 40 };

static void play(ferry_session *session, ferry_move move)
{
    assert_int_equal(ferry_session_play(session, move, NULL), FERRY_OK);
}

/* Returns false if there is no move. */
static bool play_at_random(ferry_session *session, uint64_t *seed)
{
    const ferry_position *position = ferry_session_position(session);
    uint32_t count = ferry_position_move_count(position);
    if (count) play(session, ferry_position_move(position, random_below(seed, count))->move);
    return count > 0;
}

static distance distance_of(const puzzle *p, const ferry_answer *answer)
{
    return (distance){(int64_t)(answer->cost * (double)p->model.cost_scale), answer->moves_left};
}

static void check_grade(const puzzle *p, const puzzle_move *move, const ferry_answer *grade)
{
    distance truth = distance_before(p->to_goal[move->to], move->weight);
    ferry_verdict after = reference_verdict(p, move->to);
    assert_int_equal(grade->verdict, after == FERRY_SOLVED ? FERRY_SOLVABLE : after);
    if (truth.moves < 0) return;
    assert_false(distance_less(distance_of(p, grade), truth));
    if (grade->optimal) assert_false(distance_less(truth, distance_of(p, grade)));
}

static void check_grades(const puzzle *p, const ferry_session *session, int node)
{
    const ferry_answer *answer = ferry_session_answer(session);
    bool exact = (p->model.flags & FERRY_MODEL_ADMISSIBLE) || !p->model.estimate;
    assert_int_equal(answer->grade_count,
                     ferry_position_move_count(ferry_session_position(session)));
    assert_null(ferry_session_grade(session, answer->grade_count));
    for (uint32_t i = 0; i < answer->grade_count; i++) {
        const ferry_answer *grade = ferry_session_grade(session, i);
        check_grade(p, puzzle_find_move(p, node, grade->move), grade);
        if (exact && grade->verdict == FERRY_SOLVABLE) assert_true(grade->optimal);
        for (uint32_t j = 0; j < i; j++) {
            const ferry_answer *better = ferry_session_grade(session, j);
            assert_int_not_equal(better->move, grade->move);
            assert_false(distance_less(distance_of(p, grade), distance_of(p, better)));
        }
    }
}

static int64_t moves_to_undo(const puzzle *p, const int *path, int length)
{
    for (int back = 1; back <= length; back++)
        if (p->to_goal[path[length - back]].moves >= 0) return back;
    return 0;
}

/* Some questions are skipped or left half done, so that the session has gaps in what it knows. */
static void wander(const puzzle *p, ferry_session_options options)
{
    uint64_t seed = p->seed;
    ferry_session *session = puzzle_session(p, &options, 0);
    int path[LONGEST_WALK] = {0};
    for (int turn = 0, length = 0; turn < LONGEST_WALK; turn++) {
        int node = path[length] = puzzle_session_node(p, session);
        uint32_t ask = random_below(&seed, 2 * FERRY_ASK_GRADES);
        assert_int_equal(ferry_session_history_length(session), length);
        assert_sound(p, node, ferry_session_answer(session));
        ferry_session_ask(session, ask & ~(uint32_t)FERRY_ASK_VERDICT_ONLY);
        if (random_below(&seed, 2)) assert_sound(p, node, step_session(session, 3));
        if (random_below(&seed, 2)) {
            const ferry_answer *answer = puzzle_session_finish(p, session, turn % 2 ? 5 : 0);
            if (p->to_goal[node].moves < 0)
                assert_int_equal(answer->undo, moves_to_undo(p, path, length));
            else if (ask & FERRY_ASK_PLAN)
                assert_int_equal(answer->plan_length, answer->moves_left);
            if (ask & FERRY_ASK_GRADES) check_grades(p, session, node);
        }
        if (random_below(&seed, 5) && play_at_random(session, &seed)) {
            length++;
            continue;
        }
        assert_int_equal(ferry_session_undo(session, NULL), length ? FERRY_OK : FERRY_BAD_INPUT);
        if (length) assert_int_equal(puzzle_session_node(p, session), path[--length]);
    }
    ferry_session_destroy(session);
}

/* Takes up to `most` hints, each of which must bring the goal nearer. */
static void follow(const puzzle *p, ferry_session *session, uint64_t nodes, int most)
{
    distance promised = {0, -1};
    for (int taken = 0; taken < most; taken++) {
        int node = puzzle_session_node(p, session);
        const ferry_answer *answer = step_session(session, nodes);
        while (answer->verdict == FERRY_UNKNOWN && promised.moves < 0) {
            assert_int_equal(answer->stop, FERRY_STOP_NODES);
            step_session(session, nodes);
        }
        assert_sound(p, node, answer);
        assert_false(distance_less(promised, distance_of(p, answer)));
        if (!answer->has_move) return;
        promised = distance_of(p, answer);
        promised.weight -= puzzle_find_move(p, node, answer->move)->weight;
        promised.moves--;
        play(session, answer->move);
    }
}

static void stray_and_follow(const puzzle *p, ferry_session_options options)
{
    static const uint64_t budgets[] = {1, 5, 0};
    uint64_t seed = p->seed;
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        ferry_session *session =
            puzzle_session(p, &options, random_below(&seed, 2 * FERRY_ASK_GRADES));
        for (int round = 0; round < 2; round++) {
            follow(p, session, budgets[i], 2);
            play_at_random(session, &seed);
        }
        bool solvable = p->to_goal[puzzle_session_node(p, session)].moves >= 0;
        follow(p, session, budgets[i], 10 * p->node_count);
        assert_int_equal(ferry_session_answer(session)->verdict == FERRY_SOLVED, solvable);
        ferry_session_destroy(session);
    }
}

static void ask_after_resets(const puzzle *p, ferry_session_options options)
{
    uint64_t seed = p->seed;
    uint32_t ask = FERRY_ASK_PLAN | FERRY_ASK_GRADES;
    ferry_session *used = puzzle_session(p, &options, ask);
    for (uint64_t round = 0; round < 6; round++) {
        int node = (int)random_below(&seed, (uint32_t)p->node_count);
        uint64_t nodes = round % 2 * 20;
        ferry_session *fresh = puzzle_session(p, &options, ask);
        puzzle_session_reset(p, fresh, node);
        puzzle_session_reset(p, used, node);
        assert_int_equal(step_session(used, nodes)->nodes, step_session(fresh, nodes)->nodes);
        assert_int_equal(answer_digest(used), answer_digest(fresh));
        assert_int_equal(ferry_session_history_length(used), 0);
        ferry_session_destroy(fresh);
        play_at_random(used, &seed);
        step_session(used, nodes);
    }
    ferry_session_destroy(used);
}

static void wandering_players_get_true_verdicts_grades_and_undo_counts(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(300, wander);
}

static void following_hints_ends_under_any_budget_and_after_straying(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(400, stray_and_follow);
}

static void a_reset_session_answers_like_a_new_one(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(200, ask_after_resets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(wandering_players_get_true_verdicts_grades_and_undo_counts),
        puzzle_test(following_hints_ends_under_any_budget_and_after_straying),
        puzzle_test(a_reset_session_answers_like_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
