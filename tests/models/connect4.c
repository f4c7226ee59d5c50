/* Connect Four's known answers. */
#include "fixture.h"

static void the_smallest_board_is_a_draw(void **unused)
{
    (void)unused;
    fixture game = fixture_open("connect4:size=4x4", NULL);
    ferry_space *space = fixture_space(game, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    assert_int_equal(ferry_space_census(space)->states, 161029);
    assert_int_equal(fixture_node(space, 0).verdict, FERRY_DRAW);
    ferry_space_destroy(space);
    fixture_close(game);
}

static void three_in_an_open_row_win(void **unused)
{
    (void)unused;
    fixture game = fixture_open("connect4", "4455");
    fixture_assert_text(game, "......./......./......./......./...OO../...XX..");
    ferry_session *session = fixture_session(game, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, FERRY_WIN);
    assert_int_equal(answer->moves_left, 3);
    assert_non_null(strstr("3 6", answer->move_name));
    ferry_session_destroy(session);
    fixture_close(game);
}

static void lines_end_at_the_edges_of_the_largest_board(void **unused)
{
    (void)unused;
    fixture game = fixture_open("connect4:size=8x7", "8888888");
    fixture_assert_moves(game, "1 2 3 4 5 6 7");
    fixture_close(game);
    /* X has the top three of one column and the bottom of the next. */
    game = fixture_open("connect4:size=8x7", "11217114151");
    assert_int_equal(ferry_position_turn(game.position), FERRY_TURN_SECOND);
    fixture_close(game);
    game = fixture_open("connect4:size=8x7", "15161728");
    assert_true(ferry_position_payoff(game.position) == -1);
    fixture_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_board_is_a_draw),
        cmocka_unit_test(three_in_an_open_row_win),
        cmocka_unit_test(lines_end_at_the_edges_of_the_largest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
