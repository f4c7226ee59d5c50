/* Tic-tac-toe's known answers. */
#include "fixture.h"

static void the_counts_match(void **unused)
{
    (void)unused;
    ferry_census census = fixture_count("tictactoe", 0);
    assert_int_equal(census.states, 5478);
    assert_int_equal(census.moves, 16167);
    assert_int_equal(census.over, 958);
    assert_int_equal(fixture_count("tictactoe", FERRY_SPACE_SYMMETRY).states, 765);
}

static void the_values_match(void **unused)
{
    (void)unused;
    fixture game = fixture_open("tictactoe", NULL);
    ferry_space *space = fixture_space(game, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    int verdicts[FERRY_EXPECTED + 1] = {0};
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++)
        verdicts[fixture_node(space, id).verdict]++;
    assert_int_equal(verdicts[FERRY_WIN], 2836);
    assert_int_equal(verdicts[FERRY_DRAW], 1052);
    assert_int_equal(verdicts[FERRY_LOSS], 632);
    assert_int_equal(fixture_node(space, 0).verdict, FERRY_DRAW);
    ferry_space_destroy(space);
    fixture_close(game);
}

static void hints_for_both_sides_draw(void **unused)
{
    (void)unused;
    fixture game = fixture_open("tictactoe", NULL);
    ferry_session *session = fixture_session(game, 0);
    for (int ply = 0; ply < 9; ply++) {
        const ferry_answer *answer = step_session(session, 0);
        assert_int_equal(answer->verdict, FERRY_DRAW);
        assert_int_equal(ferry_session_play(session, answer->move, NULL), FERRY_OK);
    }
    assert_int_equal(step_session(session, 0)->verdict, FERRY_OVER);
    assert_true(ferry_position_payoff(ferry_session_position(session)) == 0);
    ferry_session_destroy(session);
    fixture_close(game);
}

static void a_lost_side_still_resists(void **unused)
{
    (void)unused;
    fixture game = fixture_open("tictactoe", "XO./.X./...");
    fixture_assert_picture(game, "XO \n"
                                 " X \n"
                                 "   \n");
    ferry_session *session = fixture_session(game, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, FERRY_LOSS);
    assert_true(answer->optimal);
    assert_int_equal(answer->moves_left, 4);
    assert_string_equal(answer->move_name, "9");
    ferry_session_destroy(session);
    fixture_close(game);
}

static void just_the_reachable_positions_are_read(void **unused)
{
    (void)unused;
    fixture game = fixture_open("tictactoe", NULL);
    ferry_space *space = fixture_space(game, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    int accepted = 0;
    for (int number = 0; number < 19683; number++) {
        char text[10] = "";
        for (int cell = 0, rest = number; cell < 9; cell++, rest /= 3) text[cell] = ".XO"[rest % 3];
        if (ferry_position_parse(game.position, text, NULL)) continue;
        fixture_find(space, ferry_position_state(game.position));
        accepted++;
    }
    assert_int_equal(accepted, 5478);
    ferry_space_destroy(space);
    fixture_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_match),
        cmocka_unit_test(the_values_match),
        cmocka_unit_test(hints_for_both_sides_draw),
        cmocka_unit_test(a_lost_side_still_resists),
        cmocka_unit_test(just_the_reachable_positions_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
