/* Moves played out, the script, and whole matches. */
#include "ground.h"

enum { L, R, M, D, RED_L, RED_R, RED_M, RED_D };

static ferry_soccer_match after(const char *text, const char *moves)
{
    fixture game = fixture_open("soccer", text);
    char name[16];
    for (int length = 0; sscanf(moves, "%15s%n", name, &length) == 1; moves += length)
        fixture_play(game, name);
    ferry_soccer_match match = *match_of(game);
    fixture_close(game);
    return match;
}

static void a_player_runs_and_then_stands(void **unused)
{
    (void)unused;
    ferry_soccer_match match = after("@L0,0 R2000,1200+ M-500,0 D-2000,0" RED_AWAY, "dribble-1");
    assert_int_equal(match.tick, 4);
    assert_point(match.ball, 260, 0);
    assert_int_equal(match.players[L].state, FERRY_SOCCER_RUNNING);
    assert_point(match.players[D].at, -1720, 0);
    assert_point(match.players[R].at, 2000, 1333);
    assert_int_equal(match.players[R].state, FERRY_SOCCER_STANDING);
}

static void a_kicker_is_still_for_three_ticks(void **unused)
{
    (void)unused;
    ferry_soccer_match match = after("@L0,0+ R420,0 M-500,0 D-2000,0" RED_AWAY, "pass-2");
    assert_int_equal(match.tick, 2);
    assert_int_equal(match.carrier, R);
    assert_int_equal(match.players[L].state, FERRY_SOCCER_KICKING);
    match = after("@L0,0+ R630,0 M-500,0 D-2000,0" RED_AWAY, "pass-2");
    assert_int_equal(match.players[L].state, FERRY_SOCCER_STANDING);
    assert_point(match.players[L].at, 0, 0);
}

static void a_tackled_player_is_out_of_play_for_eight_ticks(void **unused)
{
    (void)unused;
    const char *text =
        "@L0,0 R2900,1900 M2900,1900 D2900,1900 / L2900,-1900 R2900,-1900 M100,0 D2900,-1900";
    ferry_soccer_match match = after(text, "dribble-1");
    assert_int_equal(match.tick, 1);
    assert_int_equal(match.carrier, RED_M);
    assert_int_equal(match.players[L].state, FERRY_SOCCER_DISPOSSESSED);
    assert_point(match.players[L].at, 32, 56); /* a slope of 1.75 */
    assert_int_equal(after(text, "dribble-1 dribble-1").players[L].wait, 4);
    match = after(text, "dribble-1 dribble-1 dribble-1");
    assert_int_equal(match.players[L].state, FERRY_SOCCER_STANDING);
    assert_point(match.players[L].at, 32, 56);
}

#define LONG_PASS "@L0,0 R2000,0 M-500,0 D-2000,0 / L-2900,1900 R-2900,1900 D2900,1900 "

/* The test calls both safe. But from 300 away, four strides bring the line within reach. */
static void some_safe_passes_are_cut_out(void **unused)
{
    (void)unused;
    ferry_soccer_match match = after(LONG_PASS "M900,300", "pass-2");
    assert_int_equal(match.carrier, 7);
    assert_int_equal(match.tick, 5);
    match = after(LONG_PASS "M900,1500", "pass-2");
    assert_int_equal(match.carrier, R);
    assert_int_equal(match.tick, 10);
}

static void kicks_have_a_range(void **unused)
{
    (void)unused;
    fixture game = fixture_open("soccer", "@L1400,-300 R0,0 M-2100,-300 D-2101,-300" RED_AWAY);
    fixture_assert_moves(game, "dribble-0 dribble-1 dribble-2 pass-2 pass-3 shoot-left");
    fixture_close(game);
}

#define CHANCE "@L2160,-300 R0,0 M-500,0 D-2000,0"

static void a_shot_scores_unless_it_is_blocked(void **unused)
{
    (void)unused;
    ferry_soccer_match match = after(CHANCE RED_AWAY, "shoot-left");
    assert_int_equal(match.goals[0], 1);
    assert_int_equal(match.tick, 4);
    assert_int_equal(match.carrier, RED_M);
    assert_point(match.ball, 0, 0);
    match = after(CHANCE " / L2800,-300" RED_REST, "shoot-left");
    assert_int_equal(match.goals[0], 0);
    assert_int_equal(match.carrier, RED_L);
}

static void red_kicks_off_the_second_half(void **unused)
{
    (void)unused;
    ferry_soccer_match match = after(CHANCE RED_AWAY " / 0-0 / 297", "shoot-left");
    assert_int_equal(match.goals[0], 0);
    assert_int_equal(match.tick, 300);
    assert_int_equal(match.carrier, RED_M);
}

static void the_lead_at_full_time_wins(void **unused)
{
    (void)unused;
    const char *const texts[] = {CHANCE RED_AWAY " / 0-3 / 596", CHANCE RED_AWAY " / 1-2 / 596",
                                 CHANCE RED_AWAY " / 4-2 / 596"};
    for (int i = 0; i < 3; i++) {
        fixture game = fixture_open("soccer", texts[i]);
        fixture_play(game, "shoot-left");
        assert_int_equal(ferry_position_turn(game.position), FERRY_END_OVER);
        assert_float_equal(ferry_position_payoff(game.position), i - 1, 0);
        fixture_close(game);
    }
}

static double worth(const char *text)
{
    fixture game = fixture_open("soccer", text);
    double value = game.model->evaluate(&(ferry_context){.data = game.model->data}, match_of(game));
    fixture_close(game);
    return value;
}

static void a_goal_is_worth_more_than_any_attack(void **unused)
{
    (void)unused;
    assert_true(worth(NULL) > 0);
    assert_true(worth(CHANCE RED_AWAY) > worth(NULL));
    assert_true(worth("L0,0 R0,0 M0,0 D0,0 / @L-2900,0" RED_REST " / 1-0 / 9") >
                worth(CHANCE RED_AWAY));
}

static void assert_choice(const char *text, const char *move, double score)
{
    fixture game = fixture_open("soccer", text);
    ferry_agent *agent = ferry_agent_create(game.model, NULL, NULL);
    const ferry_decision *decision = ferry_agent_decide(agent, match_of(game), NULL);
    assert_string_equal(ferry_position_move_name(game.position, decision->move, NULL), move);
    assert_float_equal(decision->candidates[decision->chosen].score, score, 0);
    ferry_agent_destroy(agent);
    fixture_close(game);
}

static void the_script_scores_as_its_table_says(void **unused)
{
    (void)unused;
    assert_choice("@L0,0 R-900,0 M-900,0 D-2000,0 / L2000,0 R2000,-900 M-2900,0 D-2900,0",
                  "dribble-2", 40 + 10);
    assert_choice(LONG_PASS "M900,1500", "pass-2", 10 + 2 * 20 + 2 * 10);
    assert_choice(LONG_PASS "M901,300", "dribble-1", 40 + 10);
    /* Pressed, it passes back. */
    assert_choice("@L0,0 R-1000,0 M-2000,0 D-2500,0 / L300,0" RED_REST, "pass-2",
                  10 - 2 * 10 + 2 * 10);
    assert_choice(CHANCE " / L2800,-500" RED_REST, "shoot-right", 150);
}

/* Plays a match with noisy choices, and returns a hash of every state in it. */
static uint64_t play_from(uint64_t seed)
{
    fixture game = fixture_open("soccer", NULL);
    ferry_agent_options options = {
        .size = sizeof options, .skill = FERRY_SKILL_NORMAL, .seed = seed};
    ferry_agent *agent = ferry_agent_create(game.model, &options, NULL);
    uint64_t hash = 0;
    while (ferry_position_turn(game.position) != FERRY_END_OVER) {
        ferry_move move = ferry_agent_decide(agent, match_of(game), NULL)->move;
        assert_int_equal(ferry_position_play(game.position, move, NULL), FERRY_OK);
        for (const char *c = ferry_position_text(game.position, NULL); *c; c++)
            hash = hash * 31 + (unsigned char)*c;
    }
    ferry_agent_destroy(agent);
    fixture_close(game);
    return hash;
}

static void a_match_replays_from_its_seed(void **unused)
{
    (void)unused;
    assert_int_equal(play_from(7), play_from(7));
    assert_int_not_equal(play_from(7), play_from(8));
    /* Recorded, not worked out: it shows that every platform plays the same match. */
    assert_int_equal(play_from(7), UINT64_C(0x1A17217ACB8232B4));
}

static point turned(point p)
{
    return (point){(int16_t)-p.x, (int16_t)-p.y};
}

static ferry_soccer_match with_sides_swapped(const ferry_soccer_match *match)
{
    ferry_soccer_match other = {.ball = turned(match->ball),
                                .carrier = match->carrier ^ FERRY_SOCCER_SIDE,
                                .tick = match->tick,
                                .goals = {match->goals[1], match->goals[0]}};
    for (int i = 0; i < FERRY_SOCCER_PLAYERS; i++) {
        other.players[i] = match->players[i ^ FERRY_SOCCER_SIDE];
        other.players[i].at = turned(other.players[i].at);
    }
    return other;
}

static void random_matches_end_and_favour_neither_side(void **unused)
{
    (void)unused;
    for (uint64_t round = 0; round < 20; round++) {
        const char *spec = round % 2 ? "soccer:human=both" : "soccer";
        fixture game = fixture_open(spec, NULL);
        fixture mirror = fixture_open(spec, NULL);
        for (uint64_t seed = round; ferry_position_turn(game.position) != FERRY_END_OVER;) {
            ferry_soccer_match swapped = with_sides_swapped(match_of(game));
            uint32_t choice = random_below(&seed, ferry_position_move_count(game.position));
            ferry_move move = ferry_position_move(game.position, choice)->move;
            assert_int_equal(ferry_position_set(mirror.position, &swapped, NULL), FERRY_OK);
            assert_int_equal(ferry_position_play(mirror.position, move, NULL), FERRY_OK);
            assert_int_equal(ferry_position_play(game.position, move, NULL), FERRY_OK);
            assert_in_range(match_of(game)->tick, swapped.tick + 1, 600);
            if (match_of(game)->tick % 300 == 0) continue; /* the whistle gives Red the ball */
            swapped = with_sides_swapped(match_of(game));
            assert_memory_equal(match_of(mirror), &swapped, sizeof swapped);
        }
        fixture_close(game);
        fixture_close(mirror);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_runs_and_then_stands),
        cmocka_unit_test(a_kicker_is_still_for_three_ticks),
        cmocka_unit_test(a_tackled_player_is_out_of_play_for_eight_ticks),
        cmocka_unit_test(some_safe_passes_are_cut_out),
        cmocka_unit_test(kicks_have_a_range),
        cmocka_unit_test(a_shot_scores_unless_it_is_blocked),
        cmocka_unit_test(red_kicks_off_the_second_half),
        cmocka_unit_test(the_lead_at_full_time_wins),
        cmocka_unit_test(a_goal_is_worth_more_than_any_attack),
        cmocka_unit_test(the_script_scores_as_its_table_says),
        cmocka_unit_test(a_match_replays_from_its_seed),
        cmocka_unit_test(random_matches_end_and_favour_neither_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
