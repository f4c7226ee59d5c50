/* The river's known answers, by whole crossings and click by click. */
#include "fixture.h"

static void the_classic_puzzle_has_25_states(void **unused)
{
    (void)unused;
    ferry_census census = fixture_count("river", 0);
    assert_int_equal(census.states, 25);
    assert_int_equal(census.lost, 10);
    assert_int_equal(census.moves, 48);
}

static void other_sizes_match_known_figures(void **unused)
{
    (void)unused;
    static const struct {
        int priests, devils, boat, states, moves;
    } rows[] = {{3, 3, 2, 25, 11},        {4, 4, 3, 42, 9},  {5, 5, 3, 62, 11}, {5, 4, 2, 52, 15},
                {100, 100, 4, 2899, 197}, {4, 4, 2, 23, -1}, {6, 6, 3, 47, -1}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char spec[80];
        snprintf(spec, sizeof spec, "river:priests=%d,devils=%d,boat=%d", rows[i].priests,
                 rows[i].devils, rows[i].boat);
        assert_int_equal(fixture_count(spec, 0).states, rows[i].states);
        fixture_assert_distance(spec, NULL, rows[i].moves);
    }
}

/* Counts the lines of play of each length that end at each state, with no help from a solver. */
static void four_solutions_are_best(void **unused)
{
    (void)unused;
    enum { STATES = 25, BEST = 11 };
    fixture river = fixture_open("river", NULL);
    ferry_space *space = fixture_space(river, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    assert_int_equal(ferry_space_census(space)->states, STATES);
    uint64_t lines[BEST + 2][STATES] = {{1}};
    for (int length = 0; length <= BEST; length++) {
        uint64_t solutions = 0;
        for (uint32_t id = 0; id < STATES; id++) {
            ferry_position_set(river.position, fixture_node(space, id).state, NULL);
            if (ferry_position_turn(river.position) == FERRY_END_SOLVED)
                solutions += lines[length][id];
            for (uint32_t i = 0; i < ferry_position_move_count(river.position); i++)
                lines[length + 1][fixture_find(space, ferry_position_next(river.position, i))] +=
                    lines[length][id];
        }
        assert_int_equal(solutions, length == BEST ? 4 : 0);
    }
    ferry_space_destroy(space);
    fixture_close(river);
}

static void only_dd_and_pd_begin_a_best_solution(void **unused)
{
    (void)unused;
    fixture river = fixture_open("river", NULL);
    fixture_assert_moves(river, "D DD P PD PP");
    ferry_session *session = fixture_session(river, FERRY_ASK_GRADES);
    assert_int_equal(step_session(session, 0)->grade_count, 5);
    for (uint32_t i = 0; i < 5; i++) {
        const ferry_answer *grade = ferry_session_grade(session, i);
        const char *name = ferry_position_move_name(river.position, grade->move, NULL);
        assert_int_equal(grade->moves_left == 11, !strcmp(name, "DD") || !strcmp(name, "PD"));
    }
    ferry_session_destroy(session);
    fixture_close(river);
}

static void hints_give_the_textbook_solution(void **unused)
{
    (void)unused;
    static const char *const plan[] = {"DD", "D", "DD", "D", "PP", "PD",
                                       "PP", "D", "DD", "D", "DD"};
    fixture river = fixture_open("river", NULL);
    ferry_session *session = fixture_session(river, 0);
    for (size_t i = 0; i < COUNT_OF(plan); i++) {
        const ferry_answer *answer = step_session(session, 0);
        assert_string_equal(answer->move_name, plan[i]);
        assert_int_equal(ferry_session_play(session, answer->move, NULL), FERRY_OK);
    }
    assert_string_equal(ferry_position_text(ferry_session_position(session), NULL), "0P0D");
    ferry_session_destroy(session);
    fixture_close(river);
}

static void a_priest_rows_back_from_2p2d(void **unused)
{
    (void)unused;
    fixture river = fixture_open("river", "2P2D");
    ferry_session *session = fixture_session(river, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_string_equal(answer->move_name, "P");
    assert_int_equal(answer->moves_left, 10);
    assert_true(answer->optimal);
    ferry_session_destroy(session);
    fixture_close(river);
}

static void clicks_match_known_figures(void **unused)
{
    (void)unused;
    ferry_census census = fixture_count("river:clicks=true", 0);
    assert_int_equal(census.states, 90);
    assert_int_equal(census.lost, 20);
    fixture_assert_distance("river:clicks=true", NULL, 31);
    fixture_assert_distance("river:clicks=true", "1P3DB+PP", 33);
}

static void hints_lead_home_from_every_live_click(void **unused)
{
    (void)unused;
    fixture river = fixture_open("river:clicks=true", NULL);
    ferry_space *space = fixture_space(river, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    ferry_session *session = fixture_session(river, 0);
    int live = 0;
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
        ferry_node node = fixture_node(space, id);
        if (node.turn != FERRY_TURN_FIRST) continue;
        live++;
        assert_int_equal(ferry_session_reset(session, node.state, NULL), FERRY_OK);
        for (int64_t left = node.moves_left; left > 0; left--) {
            const ferry_answer *answer = step_session(session, 0);
            assert_int_equal(answer->moves_left, left);
            assert_int_equal(ferry_session_play(session, answer->move, NULL), FERRY_OK);
        }
        assert_int_equal(step_session(session, 0)->verdict, FERRY_SOLVED);
    }
    assert_int_equal(live, 69);
    ferry_session_destroy(session);
    ferry_space_destroy(space);
    fixture_close(river);
}

static void passengers_count_with_the_bank_where_the_boat_lies(void **unused)
{
    (void)unused;
    fixture river = fixture_open("river:clicks=true", "1P3DB+PP");
    fixture_assert_moves(river, "land-P sail");
    fixture_assert_picture(river, "P  PP     \n"
                                  "DDDBB~~   \n");
    fixture_play(river, "sail");
    fixture_assert_text(river, "1P3D+PP");
    fixture_assert_picture(river, "P    PP   \n"
                                  "DDD~~BB   \n");
    assert_int_equal(ferry_position_turn(river.position), FERRY_END_LOST);
    fixture_close(river);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_puzzle_has_25_states),
        cmocka_unit_test(other_sizes_match_known_figures),
        cmocka_unit_test(four_solutions_are_best),
        cmocka_unit_test(only_dd_and_pd_begin_a_best_solution),
        cmocka_unit_test(hints_give_the_textbook_solution),
        cmocka_unit_test(a_priest_rows_back_from_2p2d),
        cmocka_unit_test(clicks_match_known_figures),
        cmocka_unit_test(hints_lead_home_from_every_live_click),
        cmocka_unit_test(passengers_count_with_the_bank_where_the_boat_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
