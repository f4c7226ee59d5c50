/* Every solver of games against a plain reference, on random games. */
#include "support/random_game.h"

static const char *const SOLVERS[] = {"minimax", "retrograde", "auto"};

typedef struct trial {
    const random_game *game;
    ferry_session *session;
    bool exact; /* false where minimax alone meets cycles, and may prove only wins and losses */
} trial;

static trial open_trial(const random_game *game, const char *solver, uint32_t ask, uint64_t memory)
{
    ferry_session_options options = {.size = sizeof options, .solver = solver, .memory = memory};
    ferry_session *session = ferry_session_create(&game->model, &options, NULL);
    assert_non_null(session);
    ferry_session_ask(session, ask);
    bool acyclic = game->model.flags & FERRY_MODEL_ACYCLIC;
    return (trial){game, session, acyclic || strcmp(solver, "minimax") != 0};
}

static uint32_t place_of(const trial *t)
{
    return game_place(ferry_position_state(ferry_session_position(t->session)));
}

static ferry_verdict verdict_of(game_result truth)
{
    if (truth.payoff == 0) return FERRY_DRAW;
    return truth.payoff > 0 ? FERRY_WIN : FERRY_LOSS;
}

static void check_exact(game_result truth, double value, int64_t moves_left)
{
    assert_true(value == truth.payoff);
    assert_int_equal(moves_left, truth.payoff == 0 ? -1 : (int64_t)truth.plies);
}

/* Whatever an answer claims, at any moment, is true. */
static void check_claim(const ferry_answer *answer, game_result truth)
{
    if (answer->verdict == FERRY_UNKNOWN) {
        assert_false(answer->optimal);
        return;
    }
    assert_int_equal(answer->verdict, verdict_of(truth));
    if (answer->optimal) check_exact(truth, answer->value, answer->moves_left);
    if (answer->moves_left < 0) return;
    int surplus = game_compare(truth, (game_result){answer->value, (uint32_t)answer->moves_left});
    assert_true(answer->verdict == FERRY_WIN ? surplus >= 0 : surplus <= 0);
}

static void check_final(const trial *t, const ferry_answer *answer, game_result truth)
{
    check_claim(answer, truth);
    if (t->exact) assert_true(answer->optimal);
    if (truth.payoff != 0) assert_int_equal(answer->verdict, verdict_of(truth));
}

static void check_move(const trial *t, const ferry_answer *answer)
{
    game_result truth = game_truth(t->game, place_of(t));
    game_result given = game_truth_of_move(t->game, place_of(t), answer->move);
    if (answer->optimal) assert_int_equal(game_compare(given, truth), 0);
    if (answer->verdict != FERRY_UNKNOWN) assert_int_equal(verdict_of(given), answer->verdict);
}

static const ferry_answer *solve(const trial *t, uint64_t slice)
{
    const ferry_answer *answer = NULL;
    do {
        answer = step_session(t->session, slice);
        check_claim(answer, game_truth(t->game, place_of(t)));
        if (answer->has_move) check_move(t, answer);
    } while (answer->stop == FERRY_STOP_NODES);
    assert_int_equal(answer->stop, FERRY_STOP_DONE);
    return answer;
}

static void check_line(const trial *t, const ferry_answer *answer)
{
    uint32_t place = place_of(t);
    assert_true(answer->plan_length > 0);
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        game_result given = game_truth_of_move(t->game, place, answer->plan[i]);
        assert_int_equal(game_compare(given, game_truth(t->game, place)), 0);
        place = game_play(t->game, place, answer->plan[i]);
    }
    if (!t->exact) return; /* the line stops at the first move that cannot be proven best */
    if (answer->verdict != FERRY_DRAW) assert_int_equal(answer->plan_length, answer->moves_left);
    if (t->game->model.flags & FERRY_MODEL_ACYCLIC)
        assert_int_equal(game_node_at(t->game, place)->move_count, 0);
}

static void check_grades(const trial *t, const ferry_answer *answer)
{
    uint32_t place = place_of(t);
    assert_int_equal(answer->grade_count, game_node_at(t->game, place)->move_count);
    game_result previous = game_truth(t->game, place);
    for (uint32_t i = 0; i < answer->grade_count; i++) {
        const ferry_answer *grade = ferry_session_grade(t->session, i);
        game_result truth = game_truth_of_move(t->game, place, grade->move);
        check_final(t, grade, truth);
        if (t->exact) assert_true(game_compare(previous, truth) >= 0);
        previous = truth;
    }
}

/* Plays a few moves, hinted and random, and checks the whole answer before each. Gives a digest of
 * the answers' moves and node counts. */
static uint64_t check_walk(trial t, uint64_t slice)
{
    uint64_t seed = t.game->seed;
    uint64_t digest = 0;
    for (int i = 0; i < 4 && game_node_at(t.game, place_of(&t))->move_count; i++) {
        const ferry_answer *answer = solve(&t, slice);
        assert_true(answer->has_move);
        check_final(&t, answer, game_truth(t.game, place_of(&t)));
        if (answer->optimal) check_line(&t, answer);
        check_grades(&t, answer);
        digest = (digest * 31 + answer->move) * 31 + answer->nodes;
        const ferry_answer *other =
            ferry_session_grade(t.session, random_below(&seed, answer->grade_count));
        ferry_move move = random_below(&seed, 2) ? answer->move : other->move;
        assert_int_equal(ferry_session_play(t.session, move, NULL), FERRY_OK);
    }
    ferry_session_destroy(t.session);
    return digest;
}

static void check_slices(const random_game *game)
{
    const uint32_t ask = FERRY_ASK_PLAN | FERRY_ASK_GRADES;
    for (size_t i = 0; i < COUNT_OF(SOLVERS); i++) {
        uint64_t whole = check_walk(open_trial(game, SOLVERS[i], ask, 0), 0);
        assert_int_equal(check_walk(open_trial(game, SOLVERS[i], ask, 0), 1), whole);
        assert_int_equal(check_walk(open_trial(game, SOLVERS[i], ask, 0), 7), whole);
    }
}

static void answers_are_true_at_any_slice_size(void **unused)
{
    (void)unused;
    for_random_games(600, check_slices);
}

static void check_without_table(const random_game *game)
{
    if (!(game->model.flags & FERRY_MODEL_ACYCLIC)) return;
    check_walk(open_trial(game, "minimax", FERRY_ASK_PLAN | FERRY_ASK_GRADES, 100 << 10), 0);
}

static void minimax_needs_no_room_for_a_table(void **unused)
{
    (void)unused;
    for_random_games(300, check_without_table);
}

/* The winner follows hints, and the loser plays at random. */
static void check_following(const random_game *game)
{
    uint64_t seed = game->seed;
    double payoff = game->nodes[0].truth.payoff;
    ferry_turn winner = payoff > 0 ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    for (size_t i = 0; payoff != 0 && i < COUNT_OF(SOLVERS); i++) {
        trial t = open_trial(game, SOLVERS[i], FERRY_ASK_VERDICT_ONLY, 0);
        const ferry_position *at = ferry_session_position(t.session);
        for (int plies = 0; ferry_position_move_count(at); plies++) {
            assert_true(plies < 4 * GAME_MOST_NODES);
            uint32_t any = random_below(&seed, ferry_position_move_count(at));
            const ferry_answer *answer = solve(&t, 0);
            bool wins = ferry_position_turn(at) == winner;
            assert_int_equal(answer->verdict, wins ? FERRY_WIN : FERRY_LOSS);
            ferry_move move = wins ? answer->move : ferry_position_move(at, any)->move;
            assert_int_equal(ferry_session_play(t.session, move, NULL), FERRY_OK);
        }
        assert_true(ferry_position_payoff(at) * payoff > 0);
        ferry_session_destroy(t.session);
    }
}

static void following_a_proven_win_ends_in_a_win(void **unused)
{
    (void)unused;
    for_random_games(1500, check_following);
}

static void check_space(const random_game *game)
{
    ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_SOLVE};
    if (game->seed % 2) options.flags |= FERRY_SPACE_SYMMETRY;
    ferry_space *space = ferry_space_create(&game->model, &options, NULL);
    assert_non_null(space);
    while (step_space(space, game->seed % 3 * 4)->stop == FERRY_STOP_NODES) continue;
    assert_true(ferry_space_census(space)->complete);
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
        ferry_node node = {.size = sizeof node};
        assert_int_equal(ferry_space_node(space, id, &node, NULL), FERRY_OK);
        game_result truth = game_truth(game, game_place(node.state));
        assert_true(node.optimal && node.value == truth.payoff);
        assert_int_equal(node.verdict,
                         node.turn == FERRY_END_OVER ? FERRY_OVER : verdict_of(truth));
        if (node.turn != FERRY_END_OVER) check_exact(truth, node.value, node.moves_left);
    }
    ferry_space_destroy(space);
}

static void solved_spaces_are_true(void **unused)
{
    (void)unused;
    for_random_games(1500, check_space);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(answers_are_true_at_any_slice_size),
        game_test(minimax_needs_no_room_for_a_table),
        game_test(following_a_proven_win_ends_in_a_win),
        game_test(solved_spaces_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
