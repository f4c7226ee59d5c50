/* Tables of random puzzles and games, against the references. */
#include "session/saving.h"
#include "support/puzzle_session.h"
#include "support/random_game.h"
#include "support/watched_host.h"

static struct {
    int held, lacking, mirrored, variable;
} met;

static void assert_exact(const puzzle *p, int node, const ferry_table_hint *hint)
{
    const ferry_answer answer = {.verdict = hint->verdict,
                                 .optimal = 1,
                                 .moves_left = hint->moves_left,
                                 .cost = hint->cost,
                                 .has_move = hint->has_move,
                                 .move = hint->move};
    assert_sound(p, node, &answer);
}

static void check_lookups(puzzle *p)
{
    static reference expected;
    const ferry_space_options options = {.flags = (p->seed % 4 ? FERRY_SPACE_SYMMETRY : 0U) |
                                                  (p->seed % 3 ? 0U : FERRY_SPACE_PAST_GOAL)};
    reference_explore(p, &options, &expected);
    watched_host watch;
    saved file = save_table(&p->model, options.flags);
    ferry_table *table = open_table(&p->model, file, watch_host(&watch, 0));
    const uint64_t requests = watch.requests;
    assert_int_equal(ferry_table_count(table), expected.states);
    for (int node = 0; node < p->node_count; node++) {
        const int key = reference_key(expected.merge, node);
        const ferry_table_hint hint = look_up(table, puzzle_encode(p, node).bytes);
        assert_int_equal(hint.verdict != FERRY_UNKNOWN, expected.id[key] != NOWHERE);
        assert_exact(p, node, &hint);
        met.held += hint.has_move;
        met.lacking += hint.verdict == FERRY_UNKNOWN;
        met.mirrored += hint.has_move && key != node;
        met.variable += hint.has_move && (p->model.flags & FERRY_MODEL_VARIABLE_SIZE);
    }
    assert_int_equal(watch.requests, requests);
    ferry_table_close(table);
    assert_int_equal(watch.held, 0);
    saved_free(file);
}

static void lookups_are_exact_and_allocate_nothing(void **unused)
{
    (void)unused;
    for_random_puzzles(600, check_lookups);
    assert_true(met.held > 1000 && met.lacking > 1000 && met.mirrored > 100 && met.variable > 100);
}

static uint64_t ask_at(const puzzle *p, ferry_table *table, int node, uint64_t slice)
{
    const ferry_session_options options = {.size = sizeof options, .table = table};
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN | FERRY_ASK_GRADES);
    puzzle_session_reset(p, session, node);
    const ferry_answer *answer = puzzle_session_finish(p, session, slice);
    if (answer->has_move) {
        const bool held = look_up(table, puzzle_encode(p, node).bytes).has_move;
        assert_int_equal(answer->plan_length, answer->moves_left);
        assert_true(answer->optimal);
        /* The rules alone grade a move into a goal. */
        if (held && answer->moves_left > 1) assert_string_equal(answer->solver, "table");
    }
    for (uint32_t i = 0; i < answer->grade_count; i++) {
        const ferry_answer *grade = ferry_session_grade(session, i);
        const puzzle_move *move = puzzle_find_move(p, node, grade->move);
        assert_int_equal(grade->moves_left,
                         distance_before(p->to_goal[move->to], move->weight).moves);
    }
    const uint64_t digest = answer_digest(session);
    ferry_session_destroy(session);
    return digest;
}

static void check_sessions(puzzle *p)
{
    saved file = save_table(&p->model, FERRY_SPACE_SYMMETRY);
    ferry_table *table = open_table(&p->model, file, NULL);
    uint64_t seed = p->seed;
    for (int i = 0; i < 4; i++) {
        const int node = i ? (int)random_below(&seed, (uint32_t)p->node_count) : 0;
        assert_int_equal(ask_at(p, table, node, 1), ask_at(p, table, node, 0));
    }
    ferry_table_close(table);
    saved_free(file);
}

static void sessions_answer_in_the_table_and_search_outside_it(void **unused)
{
    (void)unused;
    for_random_puzzles(300, check_sessions);
}

static int scored_wins;

static void check_place(const random_game *game, uint32_t place, const ferry_table_hint *hint)
{
    const game_node *node = game_node_at(game, place);
    const game_result truth = game_truth(game, place);
    assert_int_equal(hint->has_move, node->turn != FERRY_END_OVER && node->move_count > 0);
    assert_true(hint->value == truth.payoff);
    assert_int_equal(hint->verdict == FERRY_OVER, node->turn == FERRY_END_OVER);
    if (!hint->has_move) return;
    assert_int_equal(hint->verdict == FERRY_WIN, truth.payoff > 0);
    assert_int_equal(hint->verdict == FERRY_LOSS, truth.payoff < 0);
    assert_int_equal(hint->moves_left, truth.payoff != 0 ? (int64_t)truth.plies : -1);
    assert_int_equal(game_compare(game_truth_of_move(game, place, hint->move), truth), 0);
    scored_wins += truth.payoff > 0 && truth.payoff != 1;
}

static void check_line(const random_game *game, uint32_t place, const ferry_answer *answer)
{
    assert_string_equal(answer->solver, "table");
    assert_true(answer->optimal && answer->plan_length > 0);
    if (answer->moves_left >= 0) assert_int_equal(answer->plan_length, answer->moves_left);
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        const game_result played = game_truth_of_move(game, place, answer->plan[i]);
        assert_int_equal(game_compare(played, game_truth(game, place)), 0);
        place = game_play(game, place, answer->plan[i]);
    }
}

static void check_game(const random_game *game)
{
    saved file = save_table(&game->model, FERRY_SPACE_SYMMETRY);
    ferry_table *table = open_table(&game->model, file, NULL);
    const ferry_session_options options = {.size = sizeof options, .table = table};
    ferry_session *session = ferry_session_create(&game->model, &options, NULL);
    const ferry_position *player = ferry_session_position(session);
    ferry_session_ask(session, FERRY_ASK_PLAN);
    uint64_t seed = game->seed;
    for (int step = 0; step < 60; step++) {
        const uint32_t place = game_place(ferry_position_state(player));
        const ferry_table_hint hint = look_up(table, ferry_position_state(player));
        check_place(game, place, &hint);
        if (!hint.has_move) {
            assert_int_equal(ferry_session_reset(session, NULL, NULL), FERRY_OK);
            continue;
        }
        check_line(game, place, step_session(session, 0));
        const uint32_t index = random_below(&seed, ferry_position_move_count(player));
        assert_int_equal(
            ferry_session_play(session, ferry_position_move(player, index)->move, NULL), FERRY_OK);
    }
    ferry_session_destroy(session);
    ferry_table_close(table);
    saved_free(file);
}

static void games_keep_their_values_and_best_lines(void **unused)
{
    (void)unused;
    for_random_games(500, check_game);
    assert_true(scored_wins > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(lookups_are_exact_and_allocate_nothing),
        puzzle_test(sessions_answer_in_the_table_and_search_outside_it),
        game_test(games_keep_their_values_and_best_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
