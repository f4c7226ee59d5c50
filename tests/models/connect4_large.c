/* Connect Four's figures above a million states. */
#include "fixture.h"

static void assert_states(const char *spec, uint64_t states)
{
    fixture game = fixture_open(spec, NULL);
    ferry_space *space = fixture_space(game, 0, FERRY_STORE_AUTO, 0);
    assert_true(ferry_space_census(space)->complete);
    assert_int_equal(ferry_space_census(space)->states, states);
    ferry_space_destroy(space);
    fixture_close(game);
}

static void the_counts_match(void **unused)
{
    (void)unused;
    assert_states("connect4:size=5x4", 3945711);
    assert_states("connect4:size=5x5", 69763700);
    assert_states("connect4:size=6x4", 94910577);
}

static void the_standard_board_matches_by_depth(void **unused)
{
    (void)unused;
    static const uint64_t depths[] = {1,     7,     49,     238,    1120,    4263,
                                      16422, 54859, 184275, 558186, 1662623, 4568683};
    fixture game = fixture_open("connect4", NULL);
    ferry_space_options options = {
        .size = sizeof options, .flags = FERRY_SPACE_LIMIT_DEPTH, .depth = COUNT_OF(depths) - 1};
    ferry_space *space = ferry_space_create(game.model, &options, NULL);
    assert_int_equal(ferry_space_step(space, NULL, NULL), FERRY_OK);
    assert_int_equal(ferry_space_census(space)->depth_count, COUNT_OF(depths));
    assert_memory_equal(ferry_space_census(space)->depths, depths, sizeof depths);
    ferry_space_destroy(space);
    fixture_close(game);
}

static void minimax_proves_the_known_draws(void **unused)
{
    (void)unused;
    static const char *const specs[] = {"connect4:size=5x4", "connect4:size=5x5"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        fixture game = fixture_open(specs[i], NULL);
        ferry_session *session = fixture_session(game, 0);
        assert_int_equal(step_session(session, 0)->verdict, FERRY_DRAW);
        ferry_session_destroy(session);
        fixture_close(game);
    }
}

/* Every way to stack discs on 4x4. A column is a number: its discs as bits, under a marker. */
static void just_the_reachable_positions_are_read(void **unused)
{
    (void)unused;
    fixture game = fixture_open("connect4:size=4x4", NULL);
    ferry_space *space = fixture_space(game, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    int accepted = 0;
    for (int number = 0; number < 31 * 31 * 31 * 31; number++) {
        char text[] = "................";
        for (int column = 0, rest = number; column < 4; column++, rest /= 31)
            for (int row = 3, pile = rest % 31 + 1; pile > 1; row--, pile /= 2)
                text[row * 4 + column] = "OX"[pile % 2];
        if (ferry_position_parse(game.position, text, NULL)) continue;
        fixture_find(space, ferry_position_state(game.position));
        accepted++;
    }
    assert_int_equal(accepted, 161029);
    ferry_space_destroy(space);
    fixture_close(game);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_board_matches_by_depth),
        cmocka_unit_test(minimax_proves_the_known_draws),
        cmocka_unit_test(just_the_reachable_positions_are_read),
        cmocka_unit_test(the_counts_match),
    };
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
