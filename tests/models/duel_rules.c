/* The duel's rules, each with a number worked out by hand. */
#include "duel.h"

static void play_all(fixture subject, const char *moves)
{
    char name[40];
    for (int length = 0; sscanf(moves, "%39s%n", name, &length) == 1; moves += length)
        fixture_play(subject, name);
}

static void expect_of(fixture subject, const char *moves, const char *part)
{
    play_all(subject, moves);
    const char *text = ferry_position_text(subject.position, NULL);
    if (!strstr(text, part)) fail_msg("after %s, \"%s\" lacks \"%s\"", moves, text, part);
    fixture_close(subject);
}

/* After the moves, the state's text holds `part`. */
static void expect(const char *spec, const char *state, const char *moves, const char *part)
{
    expect_of(fixture_open(spec, state), moves, part);
}

static void expect_choices(const char *spec, const char *state, const char *moves)
{
    fixture subject = fixture_open(spec, state);
    fixture_assert_moves(subject, moves);
    fixture_close(subject);
}

/* The story that the first legal move tells. */
static void expect_story(const char *spec, const char *state, const char *story)
{
    fixture subject = fixture_open(spec, state);
    const ferry_move move = ferry_position_move(subject.position, 0)->move;
    const ferry_field *fields = ferry_position_move_fields(subject.position, move, NULL);
    assert_string_equal(member(fields, "story")->text, story);
    fixture_close(subject);
}

static void damage_follows_the_formula(void **unused)
{
    (void)unused;
    /* A smash is 18, against armour of 1. */
    expect(AGGRESSIVE, "hero 70 energy 4", "smash hit", "enemy 73 ");
    expect(AGGRESSIVE, "hero 70 energy 4 weakened 2", "smash hit", "enemy 78 "); /* 12.5 */
    expect(AGGRESSIVE, "hero 70 energy 4 / enemy 90 vulnerable 2", "smash hit", "enemy 65 ");
    expect(AGGRESSIVE, "hero 70 energy 4", "smash critical", "enemy 56 ");
    /* (13.5 - 1) x 1.5 x 2 is 37.5; rounding at each step would give 36. */
    expect(AGGRESSIVE, "hero 70 energy 4 weakened 2 / enemy 90 vulnerable 2", "smash critical",
           "enemy 53 ");
    expect(AGGRESSIVE, "enemy 90 guarded 1x50", "strike hit", "enemy 89 ");
    expect(AGGRESSIVE, "enemy 90 guarded 1x50 vulnerable 1", "strike critical", "enemy 87 ");
}

static void one_blow_in_ten_is_critical(void **unused)
{
    (void)unused;
    static const char *const states[] = {"turn 1 roll / played strike",
                                         "turn 1 act / intent attack 7"};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        fixture subject = fixture_open(BOSS, states[i]);
        assert_int_equal(ferry_position_turn(subject.position), FERRY_TURN_CHANCE);
        assert_int_equal(ferry_position_move(subject.position, 0)->weight, 90);
        assert_int_equal(ferry_position_move(subject.position, 1)->weight, 10);
        fixture_close(subject);
    }
    expect(BOSS, states[1], "enemy-critical-attack", "hero 56 ");
    expect_choices(BOSS, "turn 1 act / intent defend 6", "enemy-defend");
}

static void rage_grows_as_health_falls(void **unused)
{
    (void)unused;
    expect(BERSERKER, "turn 1 choose / enemy 71", "announce-attack", "attack 5 in 1");
    expect(BERSERKER, "turn 1 choose / enemy 70", "announce-attack", "attack 7 in 1 rage 1");
    expect(BERSERKER, "turn 1 choose / enemy 41", "announce-attack", "attack 7 in 1 rage 1");
    expect(BERSERKER, "turn 1 choose / enemy 40", "announce-attack", "attack 10 in 1 rage 2");
    expect(BERSERKER, "turn 1 choose / enemy 11", "announce-attack", "attack 10 in 1 rage 2");
    expect(BERSERKER, "turn 1 choose / enemy 10", "announce-attack", "attack 15 in 1 rage 3");
    expect(BERSERKER, "turn 1 act / enemy 10 / intent attack 15 rage 3", "enemy-attack",
           "hero 55 energy 3 / enemy 8 ");
    expect(BERSERKER, "turn 1 act / hero 70 guarded 1x12 / intent attack 7 rage 1", "enemy-attack",
           "hero 69 ");
    /* Through armour, only the weakening counts: 10 x 0.75, and it cannot be critical. */
    const char *pierce = "turn 1 act / hero 70 guarded 1x12 vulnerable 2 / enemy 40 weakened 2 / "
                         "intent attack 10 rage 2";
    expect(BERSERKER, pierce, "enemy-attack", "hero 63 ");
    expect_choices(BERSERKER, pierce, "enemy-attack");
    /* Rage that comes after an announcement does not change it. */
    expect(BERSERKER, "enemy 71 / intent attack 5", "strike hit enemy-attack", "hero 65 ");
}

static void skills_have_costs_cooldowns_uses_and_scaling(void **unused)
{
    (void)unused;
    const char *round = "smash hit enemy-idle announce-attack";
    expect_choices(BOSS, "hero 70 energy 1", "strike guard expose rest");
    expect(AGGRESSIVE, "hero 70 energy 6", round, "hero 70 energy 4 ");
    expect(AGGRESSIVE, "hero 70 energy 6", round, "cooling smash 1");
    expect(BOSS, "hero 70 energy 5", "rest enemy-idle announce-attack", "hero 70 energy 6 ");
    expect_choices(BOSS, "hero 9 energy 4 / cooling smash 1 / used mend 2 bash 1",
                   "strike sap guard expose lull rest");
    expect(BOSS, "hero 9 / used mend 1", "mend", "hero 23 energy 0 ");
    expect(BOSS, "hero 65 / used mend 1", "mend", "hero 70 ");
    expect(BOSS, "hero 9 / used mend 1", "mend", "used mend 2");
    expect(AGGRESSIVE, "turn 1 choose / enemy 90 energy 4", "announce-lunge", "lunge 13 in 1");
    expect(STRATEGIC, "turn 1 choose / enemy 90 strengthened 2x6", "announce-attack", "attack 17 ");
    expect(AGGRESSIVE, "turn 5 choose / enemy 90 energy 5", "announce-onslaught", "22 in 2");
}

static void effects_act_and_wear_off(void **unused)
{
    (void)unused;
    expect(BOSS, "intent flame-slash 15", "guard enemy-flame-slash announce-attack",
           "hero 67 energy 4 / ");
    expect(STRATEGIC, "enemy 100 parrying 1x6", "strike hit", "hero 64 energy 2 / enemy 99 ");
    expect(BOSS, "intent attack 8", "sap hit enemy-attack", "hero 64 ");
    expect(BOSS, "enemy 100 asleep 2 / intent attack 7", "strike hit enemy-attack", "hero 63 ");
    expect(BOSS, "hero 70 energy 5 / intent attack 7",
           "frost enemy-skips announce-idle rest enemy-skips announce-attack rest enemy-attack",
           "hero 63 ");
    expect(BOSS, "turn 1 choose / hero 70 stunned 1", "announce-attack", "turn 2 act");
}

static void a_skipped_turn_or_a_death_cancels_the_intent(void **unused)
{
    (void)unused;
    static const char *const effects[] = {"stunned", "frozen", "asleep", "exhausted"};
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        char state[80];
        char story[80];
        snprintf(state, sizeof state, "turn 1 act / enemy 90 %s 1 / intent attack 9", effects[i]);
        snprintf(story, sizeof story, "Raider loses a turn. Raider's attack is cancelled (%s).",
                 effects[i]);
        expect(AGGRESSIVE, state, "enemy-skips", "choose / hero 70 energy 3 / enemy 90 energy 5");
        expect_story(AGGRESSIVE, state, story);
    }
    expect_story(AGGRESSIVE, "turn 1 roll / enemy 7 / intent attack 9 / played strike",
                 "Raider takes 7 from strike. Raider falls. Raider's attack is cancelled (death).");
}

static void each_phase_begins_once_at_its_threshold(void **unused)
{
    (void)unused;
    expect(BOSS, "enemy 78 / intent attack 7", "strike hit", "enemy 71 energy 3 / intent attack");
    expect(BOSS, "enemy 77 / intent attack 7", "strike hit", "enemy 70 energy 3 enraged / played");
    expect_story(BOSS, "turn 1 roll / enemy 77 / intent attack 7 / played strike",
                 "Inferno Lord takes 7 from strike. Inferno Lord is now enraged! "
                 "Inferno Lord's attack is cancelled (phase).");
    expect(BOSS, "enemy 38 enraged / intent defend 6", "strike hit",
           "31 energy 3 enraged / intent");
    expect(BOSS, "enemy 37 enraged", "strike hit", "enemy 30 energy 3 desperate");
    expect_story(BOSS, "turn 1 roll / hero 70 strengthened 1x50 / enemy 71 / played strike",
                 "Inferno Lord takes 47 from strike. Inferno Lord is now enraged! "
                 "Inferno Lord is now desperate!");
    /* With an attack of 20: 26, of which 150% is 39; and then 39, of which 140% is 54. */
    expect_of(duel_weighted(BOSS, "turn 1 choose / enemy 70 enraged", "boss.attack", 20),
              "announce-heavy-attack", "heavy-attack 39 ");
    expect_of(duel_weighted(BOSS, "turn 1 choose / enemy 30 desperate", "boss.attack", 20),
              "announce-frenzy", "frenzy 54 ");
}

static void a_phase_may_scale_health_and_cast_a_skill(void **unused)
{
    (void)unused;
    expect_of(duel_weighted(BOSS, "enemy 77", "enraged.health", 1.5), "strike hit", "enemy 105 ");
    expect("duel:enraged=flame-storm", "enemy 77", "strike hit", "hero 58 energy 2 burning 3x3");
    /* Healing back over the threshold does not bring the phase on again. */
    expect("duel:enraged=heal", "enemy 77", "strike hit", "enemy 82 energy 3 enraged");
    expect("duel:enraged=heal", "enemy 77 enraged", "strike hit", "enemy 70 energy 3 enraged");
}

#define STORM "announce-flame-storm rest enemy-charges rest enemy-flame-storm"
#define QUIET " announce-defend rest enemy-defend"

static void the_flame_storm_lands_after_two_turns_and_burns_for_three(void **unused)
{
    (void)unused;
    const char *state = "turn 1 choose / enemy 60 enraged";
    expect(BOSS, state, "announce-flame-storm rest enemy-charges", "hero 70 ");
    expect(BOSS, state, STORM, "hero 58 ");
    expect(BOSS, state, STORM QUIET, "hero 55 ");
    expect(BOSS, state, STORM QUIET QUIET QUIET QUIET, "hero 49 energy 6 / ");
    expect(BOSS, state, STORM QUIET QUIET, "cooling flame-storm 1");
    expect(BOSS, state, STORM QUIET QUIET QUIET " announce-flame-storm", "flame-storm 12 in 2");
    expect_choices(BOSS, "turn 1 choose / enemy 60 enraged / cooling flame-storm 1",
                   "announce-heavy-attack announce-defend");
}

static void the_inferno_lands_after_one_turn_and_exhausts(void **unused)
{
    (void)unused;
    expect(BOSS, "turn 1 choose / enemy 20 desperate",
           "announce-inferno rest enemy-inferno announce-idle rest enemy-skips announce-frenzy",
           "turn 4 play / hero 40 ");
}

static void expect_payoff(const char *spec, const char *state, int payoff)
{
    fixture subject = fixture_open(spec, state);
    assert_int_equal(ferry_position_turn(subject.position), FERRY_END_OVER);
    assert_true(ferry_position_payoff(subject.position) == payoff);
    fixture_close(subject);
}

static void the_greater_share_of_health_wins(void **unused)
{
    (void)unused;
    expect_payoff(AGGRESSIVE, "hero 1 / enemy 0", 1);
    expect_payoff(AGGRESSIVE, "hero 0 / enemy 1", -1);
    expect_payoff(AGGRESSIVE, "turn 31 / hero 35 / enemy 44", 1);
    expect_payoff(AGGRESSIVE, "turn 31 / hero 35 / enemy 45", 0);
}

static void impossible_states_are_refused(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {{"", "expected turn"},
                                           {"hero 71", "at most 70"},
                                           {"turn 32", "from 1 to 31"},
                                           {"enemy 70", "no longer probing"},
                                           {"intent inferno 30", "not among"},
                                           {"intent strike 8", "an enemy's skill"},
                                           {"intent attack 7 in 2", "from 1 to 1"},
                                           {"turn 1 roll / played guard", "a roll needs"},
                                           {"turn 1 choose / intent attack 7", "no intent yet"},
                                           {"hero 9 burning 2", "as in 2x3"},
                                           {"used mend 3", "from 0 to 2"},
                                           {"played frenzy", "hero's cards"}};
    fixture subject = fixture_open(BOSS, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ferry_error error = {0};
        ferry_position_parse(subject.position, cases[i][0], &error);
        assert_error(&error, FERRY_BAD_INPUT, cases[i][1]);
    }
    fixture_close(subject);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_follows_the_formula),
        cmocka_unit_test(one_blow_in_ten_is_critical),
        cmocka_unit_test(rage_grows_as_health_falls),
        cmocka_unit_test(skills_have_costs_cooldowns_uses_and_scaling),
        cmocka_unit_test(effects_act_and_wear_off),
        cmocka_unit_test(a_skipped_turn_or_a_death_cancels_the_intent),
        cmocka_unit_test(each_phase_begins_once_at_its_threshold),
        cmocka_unit_test(a_phase_may_scale_health_and_cast_a_skill),
        cmocka_unit_test(the_flame_storm_lands_after_two_turns_and_burns_for_three),
        cmocka_unit_test(the_inferno_lands_after_one_turn_and_exhausts),
        cmocka_unit_test(the_greater_share_of_health_wins),
        cmocka_unit_test(impossible_states_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
