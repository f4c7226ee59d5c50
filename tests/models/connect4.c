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

static ferry_bounds bounds_at(fixture game, const void *state)
{
    ferry_context context = {.data = game.model->data};
    ferry_bounds told = {-1, 1, 0, 0};
    game.model->bounds(&context, state, &told);
    return told;
}

/* Plays that many random moves from the start, none of which wins or lets the other player win. */
static void play_quietly(fixture game, uint32_t plies, uint64_t *seed)
{
    for (uint32_t played = 0, tries = 0; played < plies; tries++) {
        if (tries % (8 * plies) == 0) {
            assert_int_equal(ferry_position_set(game.position, NULL, NULL), FERRY_OK);
            played = 0;
        }
        uint32_t index = random_below(seed, ferry_position_move_count(game.position));
        ferry_bounds next = bounds_at(game, ferry_position_next(game.position, index));
        if (next.worst_payoff > 0 && next.worst_plies == 1) continue;
        ferry_move move = ferry_position_move(game.position, index)->move;
        assert_int_equal(ferry_position_play(game.position, move, NULL), FERRY_OK);
        played++;
    }
}

/* Greater is better: a sooner win, or a later loss. */
static int64_t worth_of(double payoff, int64_t plies)
{
    return (int64_t)payoff * (100 - plies);
}

/* Returns how many states' bounds foretell a result more than four plies away. */
static uint32_t assert_bounds_hold(fixture game)
{
    ferry_space *space = fixture_space(game, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    uint32_t far_sighted = 0;
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
        ferry_node truth = fixture_node(space, id);
        if (truth.verdict == FERRY_OVER) continue;
        ferry_bounds told = bounds_at(game, truth.state);
        int64_t worth = worth_of(truth.value, truth.moves_left);
        assert_true(worth_of(told.worst_payoff, told.worst_plies) <= worth);
        assert_true(worth_of(told.best_payoff, told.best_plies) >= worth);
        far_sighted += told.best_payoff < 0 && told.best_plies > 4;
    }
    ferry_space_destroy(space);
    return far_sighted;
}

/* What following proves depends on whether the width and the height are odd. */
static void bounds_hold_in_random_endings(void **unused)
{
    (void)unused;
    enum { ENDINGS = 40, CELLS_LEFT = 14 };
    static const struct {
        const char *spec;
        uint32_t cells;
    } boards[] = {{"connect4:size=7x6", 42},
                  {"connect4:size=6x6", 36},
                  {"connect4:size=7x5", 35},
                  {"connect4:size=4x7", 28},
                  {"connect4:size=8x7", 56}};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        fixture game = fixture_open(boards[i].spec, NULL);
        uint32_t far_sighted = 0;
        for (int ending = 0; ending < ENDINGS; ending++) {
            play_quietly(game, boards[i].cells - CELLS_LEFT, &seed);
            far_sighted += assert_bounds_hold(game);
        }
        assert_true(far_sighted > 0);
        fixture_close(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_board_is_a_draw),
        cmocka_unit_test(three_in_an_open_row_win),
        cmocka_unit_test(lines_end_at_the_edges_of_the_largest_board),
        cmocka_unit_test(bounds_hold_in_random_endings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
