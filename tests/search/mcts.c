/* Monte Carlo tree search, the random solver, and moves made with no time to think. */
#include "search/melee.h"
#include "support/random_game.h"

#include <ferry/models.h>

#include <math.h>

static ferry_session *open_session(const ferry_model *model, const char *solver, uint64_t seed,
                                   uint64_t memory)
{
    ferry_session_options options = {
        .size = sizeof options, .solver = solver, .seed = seed, .memory = memory};
    ferry_session *session = ferry_session_create(model, &options, NULL);
    assert_non_null(session);
    return session;
}

static void play(ferry_session *session, ferry_move move)
{
    assert_int_equal(ferry_session_play(session, move, NULL), FERRY_OK);
}

static void play_columns(ferry_session *session, const char *columns)
{
    for (; *columns; columns++) play(session, (ferry_move)(*columns - '0'));
}

static uint32_t place_of(const ferry_session *session)
{
    return game_place(ferry_position_state(ferry_session_position(session)));
}

/* ---- Random games ---- */

static void check_claim(const ferry_answer *answer, game_result truth)
{
    if (answer->verdict == FERRY_UNKNOWN) {
        assert_false(answer->optimal);
        return;
    }
    ferry_verdict decided = truth.payoff > 0 ? FERRY_WIN : FERRY_LOSS;
    assert_int_equal(answer->verdict, truth.payoff == 0 ? FERRY_DRAW : decided);
    uint32_t plies = answer->moves_left < 0 ? 0 : (uint32_t)answer->moves_left;
    int surplus = game_compare(truth, (game_result){answer->value, plies});
    if (answer->optimal) assert_int_equal(surplus, 0);
    assert_true(answer->verdict == FERRY_WIN ? surplus >= 0 : surplus <= 0);
}

static void check_answer(const random_game *game, const ferry_session *session)
{
    const ferry_answer *answer = ferry_session_answer(session);
    uint32_t place = place_of(session);
    assert_true(answer->has_move);
    check_claim(answer, game_truth(game, place));
    game_result given = game_truth_of_move(game, place, answer->move);
    if (answer->verdict != FERRY_LOSS || answer->optimal) check_claim(answer, given);
    for (uint32_t i = 0; i < answer->grade_count; i++) {
        const ferry_answer *grade = ferry_session_grade(session, i);
        check_claim(grade, game_truth_of_move(game, place, grade->move));
    }
    for (uint32_t i = 0; answer->optimal && i < answer->plan_length; i++) {
        given = game_truth_of_move(game, place, answer->plan[i]);
        assert_int_equal(game_compare(given, game_truth(game, place)), 0);
        place = game_play(game, place, answer->plan[i]);
    }
}

/* Thinks a little before each of some random moves. Gives a digest of the answers. */
static uint64_t walk(const random_game *game, uint64_t slice, uint64_t memory)
{
    enum { PLAYOUTS = 105 };
    ferry_session *session = open_session(&game->model, "mcts", game->seed, memory);
    ferry_session_ask(session, FERRY_ASK_PLAN | (game->seed % 2 ? FERRY_ASK_GRADES : 0));
    const ferry_position *at = ferry_session_position(session);
    const ferry_answer *answer = ferry_session_answer(session);
    uint64_t seed = game->seed;
    uint64_t digest = 0;
    for (int i = 0; i < 5 && ferry_position_move_count(at); i++) {
        while (answer->nodes < PLAYOUTS && !answer->finished) {
            step_session(session, slice);
            check_answer(game, session);
        }
        digest = (digest * 31 + answer->move) * 31 + (uint64_t)(int64_t)(answer->value * 1e9);
        play(session,
             ferry_position_move(at, random_below(&seed, ferry_position_move_count(at)))->move);
    }
    ferry_session_destroy(session);
    return digest;
}

static void check_slices(const random_game *game)
{
    uint64_t whole = walk(game, 105, 0);
    assert_int_equal(walk(game, 1, 0), whole);
    assert_int_equal(walk(game, 7, 0), whole);
    walk(game, 7, 16 << 10);
}

static void claims_are_true_at_any_slice_size(void **unused)
{
    (void)unused;
    for_random_games(400, check_slices);
}

static void check_solved(const random_game *game)
{
    if (!(game->model.flags & FERRY_MODEL_ACYCLIC)) return;
    ferry_session *session = open_session(&game->model, "mcts", 0, 0);
    ferry_session_ask(session, FERRY_ASK_PLAN | FERRY_ASK_GRADES);
    const ferry_answer *answer = step_session(session, 0);
    check_answer(game, session);
    assert_true(answer->optimal);
    for (uint32_t i = 0; i < answer->grade_count; i++)
        assert_true(ferry_session_grade(session, i)->optimal);
    ferry_session_destroy(session);
}

static void small_games_that_end_are_solved(void **unused)
{
    (void)unused;
    for_random_games(400, check_solved);
}

/* ---- Chance: one bet or another, and then a roll that wins or loses it ---- */

enum { BET_START, BET_LONG, BET_FAIR, BET_JACKPOT, BET_WON, BET_LOST };

static void bet_start(ferry_context *context, void *state)
{
    (void)context;
    *(uint8_t *)state = BET_START;
}

static ferry_turn bet_status(ferry_context *context, const void *state)
{
    (void)context;
    uint8_t at = *(const uint8_t *)state;
    if (at == BET_START) return FERRY_TURN_FIRST;
    return at >= BET_JACKPOT ? FERRY_END_OVER : FERRY_TURN_CHANCE;
}

static void bet_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    static const uint8_t next[][2] = {
        {BET_LONG, BET_FAIR}, {BET_JACKPOT, BET_LOST}, {BET_WON, BET_LOST}};
    static const int64_t odds[][2] = {{1, 1}, {1, 9}, {3, 1}};
    (void)context;
    uint8_t at = *(const uint8_t *)state;
    for (int i = 0; i < 2; i++) ferry_emit(out, next[at][i], odds[at][i], &next[at][i], 1);
}

static double bet_payoff(ferry_context *context, const void *state)
{
    static const double payoffs[] = {[BET_JACKPOT] = 5, [BET_WON] = 1, [BET_LOST] = -1};
    (void)context;
    return payoffs[*(const uint8_t *)state];
}

static void chance_is_weighed_and_proves_nothing(void **unused)
{
    (void)unused;
    const ferry_model bets = {.size = sizeof bets,
                              .flags = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE,
                              .state_size = 1,
                              .start = bet_start,
                              .status = bet_status,
                              .expand = bet_expand,
                              .payoff = bet_payoff};
    ferry_session *session = open_session(&bets, "mcts", 0, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, FERRY_UNKNOWN);
    assert_int_equal(answer->move, BET_FAIR);
    assert_true(fabs(answer->value - (0.75 - 0.25)) < 0.02);
    play(session, BET_LONG);
    step_session(session, 0);
    assert_false(answer->has_move);
    assert_true(fabs(answer->value - (0.1 * 5 - 0.9)) < 0.02);
    ferry_session_destroy(session);
}

/* ---- Connect Four ---- */

static ferry_model rules_alone(ferry_model model)
{
    model.evaluate = NULL;
    model.bounds = NULL;
    model.candidates = NULL;
    return model;
}

static void the_tree_is_kept_and_its_memory_reused(void **unused)
{
    (void)unused;
    enum { CAP = 1 << 20 };
    ferry_model *model = ferry_bundled_open("connect4", NULL, NULL);
    ferry_session *session = open_session(model, "mcts", 0, CAP);
    const ferry_answer *answer = step_session(session, 40000); /* fills the tree */
    play_columns(session, "44");
    assert_true(step_session(session, 1)->depth > 2);
    play_columns(session, "33");
    step_session(session, 40000);
    assert_true(answer->optimal);
    assert_int_equal(answer->moves_left, 3); /* three in a row, open at both ends */
    assert_true(answer->peak_memory <= CAP);
    ferry_session_destroy(session);
    ferry_model_close(model);
}

static void wins_are_taken_and_blocked_on_any_budget(void **unused)
{
    (void)unused;
    static const struct {
        const char *columns;
        ferry_move move;
    } cases[] = {{"72727", 7}, {"727272", 7}, {"77665", 4}};
    static const char *const solvers[] = {"auto", "mcts", "minimax"};
    ferry_model *full = ferry_bundled_open("connect4", NULL, NULL);
    const ferry_model bare = rules_alone(*full);
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(solvers) * 4; i++) {
        size_t which = i / 4 % COUNT_OF(cases);
        ferry_session *session = open_session(
            i % 2 ? full : &bare, solvers[i / 4 / COUNT_OF(cases)], i, i / 2 % 2 ? 16 << 10 : 0);
        play_columns(session, cases[which].columns);
        for (int nodes = 0; nodes < 300; nodes++)
            assert_int_equal(step_session(session, 1)->move, cases[which].move);
        ferry_session_destroy(session);
    }
    ferry_model_close(full);
}

static void moves_not_yet_graded_do_not_displace_the_hint(void **unused)
{
    (void)unused;
    ferry_model *model = ferry_bundled_open("connect4", NULL, NULL);
    ferry_session *session = open_session(model, "mcts", 0, 0);
    play_columns(session, "444");
    ferry_session_ask(session, FERRY_ASK_GRADES);
    const ferry_answer before = *step_session(session, 1000);
    assert_true(before.value < 0); /* so a move with no estimate would seem better */
    assert_true(step_session(session, 500)->value < 0);
    ferry_session_destroy(session);
    ferry_model_close(model);
}

/* ---- Matches ---- */

typedef struct player {
    const char *solver;
    uint64_t nodes; /* 0 for no step at all */
} player;

/* The first's wins less the second's. Sides alternate. */
static double lead_after(const ferry_model *model, int games, player first, player second)
{
    double lead = 0;
    for (int game = 0; game < games; game++) {
        const player sides[2] = {game % 2 ? second : first, game % 2 ? first : second};
        ferry_session *minds[2];
        for (int i = 0; i < 2; i++)
            minds[i] = open_session(model, sides[i].solver, (uint64_t)game, 0);
        const ferry_position *at = ferry_session_position(minds[0]);
        while (ferry_position_move_count(at)) {
            ferry_turn turn = ferry_position_turn(at);
            if (sides[turn].nodes) step_session(minds[turn], sides[turn].nodes);
            ferry_move move = ferry_session_answer(minds[turn])->move;
            for (int i = 0; i < 2; i++) play(minds[i], move);
        }
        lead += ferry_position_payoff(at) * (game % 2 ? -1 : 1);
        for (int i = 0; i < 2; i++) ferry_session_destroy(minds[i]);
    }
    return lead;
}

static void playouts_find_good_moves_without_an_evaluation(void **unused)
{
    (void)unused;
    ferry_model *full = ferry_bundled_open("connect4", NULL, NULL);
    const ferry_model bare = rules_alone(*full);
    assert_true(lead_after(&bare, 20, (player){"mcts", 300}, (player){"random", 1}) >= 18);
    assert_true(lead_after(&bare, 12, (player){"auto", 30000}, (player){"minimax", 30000}) >= 4);
    ferry_model_close(full);
}

static void a_wide_game_is_played_better_than_greedily(void **unused)
{
    (void)unused;
    assert_true(lead_after(&melee_model, 8, (player){"mcts", 150}, (player){"auto", 0}) >= 4);
}

static void random_moves_are_even_seeded_and_unproven(void **unused)
{
    (void)unused;
    ferry_model *model = ferry_bundled_open("tictactoe", NULL, NULL);
    int counts[10] = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        ferry_session *session = open_session(model, "random", seed, 0);
        const ferry_answer *answer = step_session(session, 0);
        ferry_move move = answer->move;
        assert_int_equal(answer->verdict, FERRY_UNKNOWN);
        counts[answer->move_name[0] - '0']++;
        assert_int_equal(ferry_session_reset(session, NULL, NULL), FERRY_OK);
        assert_int_equal(step_session(session, 0)->move, move);
        ferry_session_destroy(session);
    }
    for (int cell = 1; cell <= 9; cell++) assert_in_range(counts[cell], 60, 140);
    ferry_model_close(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(claims_are_true_at_any_slice_size),
        game_test(small_games_that_end_are_solved),
        cmocka_unit_test(chance_is_weighed_and_proves_nothing),
        cmocka_unit_test(the_tree_is_kept_and_its_memory_reused),
        cmocka_unit_test(wins_are_taken_and_blocked_on_any_budget),
        cmocka_unit_test(moves_not_yet_graded_do_not_displace_the_hint),
        cmocka_unit_test(playouts_find_good_moves_without_an_evaluation),
        cmocka_unit_test(a_wide_game_is_played_better_than_greedily),
        cmocka_unit_test(random_moves_are_even_seeded_and_unproven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
