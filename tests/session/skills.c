/* Skill levels against the true results of random games, and the session's dice. */
#include "support/random_game.h"

enum { PLIES_PLAYED = 8 };

static const ferry_skill LOWER_SKILLS[] = {FERRY_SKILL_EASY, FERRY_SKILL_NORMAL, FERRY_SKILL_HARD};

static ferry_session *open_player(const ferry_model *model, ferry_skill skill, uint64_t seed)
{
    ferry_session_options options = {.size = sizeof options, .skill = skill, .seed = seed};
    ferry_session *session = ferry_session_create(model, &options, NULL);
    assert_non_null(session);
    return session;
}

static uint32_t place_of(const ferry_session *session)
{
    return game_place(ferry_position_state(ferry_session_position(session)));
}

/* Calls `check` at each state of a random line of play, for each lower skill. */
static void walk(const random_game *game,
                 void (*check)(const random_game *, ferry_session *, ferry_skill))
{
    uint64_t seed = game->seed;
    for (size_t i = 0; i < COUNT_OF(LOWER_SKILLS); i++) {
        ferry_session *session = open_player(&game->model, LOWER_SKILLS[i], game->seed);
        const ferry_position *position = ferry_session_position(session);
        for (int ply = 0; ply < PLIES_PLAYED && ferry_position_move_count(position); ply++) {
            check(game, session, LOWER_SKILLS[i]);
            uint32_t index = random_below(&seed, ferry_position_move_count(position));
            assert_int_equal(
                ferry_session_play(session, ferry_position_move(position, index)->move, NULL),
                FERRY_OK);
        }
        ferry_session_destroy(session);
    }
}

/* ---- Tactics ---- */

static bool is_won_by(const game_node *node, ferry_turn player)
{
    return node->turn == FERRY_END_OVER &&
           node->truth.payoff * (player == FERRY_TURN_FIRST ? 1 : -1) > 0;
}

static bool wins_at_once(const random_game *game, const game_node *node)
{
    if (node->turn == FERRY_END_OVER) return false;
    for (uint32_t i = 0; i < node->move_count; i++)
        if (is_won_by(game_node_at(game, node->to[i]), node->turn)) return true;
    return false;
}

/* By the move itself, by the reply, or by every way of taking an extra turn. */
static bool hands_over_win(const random_game *game, const game_node *next, ferry_turn mover)
{
    ferry_turn other = mover == FERRY_TURN_FIRST ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
    if (next->turn != mover) return is_won_by(next, other) || wins_at_once(game, next);
    for (uint32_t i = 0; i < next->move_count; i++)
        if (!is_won_by(game_node_at(game, next->to[i]), other)) return false;
    return next->move_count > 0;
}

static unsigned wins_taken, losses_blocked, claims;

static void check_tactics(const random_game *game, ferry_session *session, ferry_skill skill)
{
    const game_node *node = game_node_at(game, place_of(session));
    ferry_move move = step_session(session, 0)->move;
    const game_node *chosen = game_node_at(game, game_play(game, place_of(session), move));
    if (wins_at_once(game, node)) {
        assert_true(is_won_by(chosen, node->turn));
        wins_taken++;
        return;
    }
    uint32_t blunders = 0;
    for (uint32_t i = 0; i < node->move_count; i++)
        blunders += hands_over_win(game, game_node_at(game, node->to[i]), node->turn);
    if (skill == FERRY_SKILL_EASY || blunders == 0 || blunders == node->move_count) return;
    assert_false(hands_over_win(game, chosen, node->turn));
    losses_blocked++;
}

static void walk_for_tactics(const random_game *game)
{
    walk(game, check_tactics);
}

static void test_wins_are_taken_and_losses_blocked(void **unused)
{
    (void)unused;
    for_random_games(200, walk_for_tactics);
    assert_true(wins_taken > 50 && losses_blocked > 50);
}

/* ---- Claims ---- */

static void check_claim(const ferry_answer *answer, game_result truth)
{
    if (answer->verdict == FERRY_UNKNOWN) {
        assert_false(answer->optimal);
        return;
    }
    claims++;
    ferry_verdict decided = truth.payoff > 0 ? FERRY_WIN : FERRY_LOSS;
    assert_int_equal(answer->verdict, truth.payoff == 0 ? FERRY_DRAW : decided);
    if (answer->verdict == FERRY_DRAW) return;
    int surplus = game_compare(truth, (game_result){answer->value, (uint32_t)answer->moves_left});
    if (answer->optimal) assert_int_equal(surplus, 0);
    assert_true(answer->verdict == FERRY_WIN ? surplus >= 0 : surplus <= 0);
}

static void check_claims(const random_game *game, ferry_session *session, ferry_skill skill)
{
    (void)skill;
    uint32_t place = place_of(session);
    ferry_session_ask(session, game->seed % 4 == 0 ? FERRY_ASK_GRADES : 0);
    const ferry_answer *answer = NULL;
    for (uint64_t slice = 1; !answer || !answer->finished; slice *= 2) {
        answer = step_session(session, slice);
        check_claim(answer, game_truth(game, place));
        if (answer->verdict == FERRY_WIN || answer->optimal)
            check_claim(answer, game_truth_of_move(game, place, answer->move));
    }
    const ferry_answer *grade = NULL;
    for (uint32_t i = 0; (grade = ferry_session_grade(session, i)); i++)
        check_claim(grade, game_truth_of_move(game, place, grade->move));
}

static void walk_for_claims(const random_game *game)
{
    walk(game, check_claims);
}

static void test_claims_are_true(void **unused)
{
    (void)unused;
    for_random_games(100, walk_for_claims);
    assert_true(claims > 100);
}

/* ---- Repeating ---- */

static void check_repeats(const random_game *game, ferry_session *session, ferry_skill skill)
{
    ferry_session *sliced = open_player(&game->model, FERRY_SKILL_PERFECT, game->seed);
    const void *state = ferry_position_state(ferry_session_position(session));
    assert_int_equal(ferry_session_reset(sliced, state, NULL), FERRY_OK);
    step_session(sliced, 50);
    assert_int_equal(ferry_session_set_skill(sliced, skill, NULL), FERRY_OK);
    while (!step_session(sliced, 7)->finished) continue;
    const ferry_answer *whole = step_session(session, 0);
    assert_int_equal(ferry_session_answer(sliced)->move, whole->move);
    assert_int_equal(ferry_session_answer(sliced)->nodes, whole->nodes);

    assert_int_equal(ferry_session_set_skill(sliced, FERRY_SKILL_PERFECT, NULL), FERRY_OK);
    assert_true(step_session(sliced, 0)->optimal);
    ferry_session_destroy(sliced);
}

static void walk_for_repeats(const random_game *game)
{
    walk(game, check_repeats);
}

static void test_history_and_slices_change_nothing(void **unused)
{
    (void)unused;
    for_random_games(20, walk_for_repeats);
}

/* ---- Dice: faces 1, 2 and 3 with likelihoods 1, 2 and 3, after which the game is over ---- */

static void start_die(ferry_context *context, void *state)
{
    (void)context;
    *(uint8_t *)state = 0;
}

static ferry_turn die_status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state ? FERRY_END_OVER : FERRY_TURN_CHANCE;
}

static void throw_die(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    (void)state;
    for (uint8_t face = 1; face <= 3; face++) ferry_emit(out, face, face, &face, 1);
}

static double die_payoff(ferry_context *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state;
}

static const ferry_model DIE = {.size = sizeof DIE,
                                .flags = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE,
                                .state_size = 1,
                                .start = start_die,
                                .status = die_status,
                                .expand = throw_die,
                                .payoff = die_payoff};

static ferry_move roll(ferry_session *session)
{
    ferry_move face = 0;
    assert_int_equal(ferry_session_roll(session, &face, NULL), FERRY_OK);
    return face;
}

static uint64_t series_of(ferry_session *session)
{
    uint64_t series = 0;
    for (int i = 0; i < 30; i++) series = series * 4 + roll(session);
    return series;
}

static void test_rolls_follow_the_likelihoods(void **unused)
{
    (void)unused;
    ferry_session *session = open_player(&DIE, FERRY_SKILL_PERFECT, 0);
    unsigned counts[4] = {0};
    for (int i = 0; i < 60000; i++) counts[roll(session)]++;
    for (unsigned face = 1; face <= 3; face++) /* four standard deviations */
        assert_in_range(counts[face], face * 10000 - 490, face * 10000 + 490);
    ferry_session_destroy(session);
}

static void test_the_seed_fixes_the_rolls(void **unused)
{
    (void)unused;
    ferry_session *session = open_player(&DIE, FERRY_SKILL_PERFECT, 1);
    ferry_session *other = open_player(&DIE, FERRY_SKILL_PERFECT, 2);
    uint64_t series = series_of(session);
    assert_true(series != series_of(other) && series != series_of(session));
    assert_int_equal(ferry_session_reset(session, NULL, NULL), FERRY_OK);
    assert_true(series == series_of(session));
    ferry_session_destroy(session);
    ferry_session_destroy(other);
}

static void test_refusals(void **unused)
{
    (void)unused;
    ferry_error error;
    ferry_session_options options = {.size = sizeof options, .skill = 4};
    assert_null(ferry_session_create(&DIE, &options, &error));
    assert_error(&error, FERRY_BAD_INPUT, "no skill has the code 4");

    ferry_session *session = open_player(&DIE, FERRY_SKILL_EASY, 0);
    ferry_session_set_skill(session, -1, &error);
    assert_error(&error, FERRY_BAD_INPUT, "no skill has the code -1");
    assert_false(step_session(session, 0)->has_move);
    ferry_move face = roll(session);
    assert_int_equal(ferry_session_play(session, face, NULL), FERRY_OK);
    ferry_session_roll(session, &face, &error);
    assert_error(&error, FERRY_BAD_INPUT, "chance has no move");
    ferry_session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(test_wins_are_taken_and_losses_blocked),
        game_test(test_claims_are_true),
        game_test(test_history_and_slices_change_nothing),
        cmocka_unit_test(test_rolls_follow_the_likelihoods),
        cmocka_unit_test(test_the_seed_fixes_the_rolls),
        cmocka_unit_test(test_refusals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
