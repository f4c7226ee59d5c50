/* How the duel's enemies choose: base + type + situation + difficulty, added up by hand. */
#include "duel.h"

static void assert_near(double found, double expected)
{
    if (found < expected - 1e-6 || found > expected + 1e-6)
        fail_msg("%g is not %g", found, expected);
}

static ferry_agent *agent_for(fixture subject, ferry_skill skill, uint64_t seed)
{
    const ferry_agent_options options = {
        .size = sizeof options, .skill = skill, .seed = seed, .odds = 1};
    ferry_agent *agent = ferry_agent_create(subject.model, &options, NULL);
    assert_non_null(agent);
    return agent;
}

static const ferry_decision *decide(ferry_agent *agent, fixture subject)
{
    ferry_error error;
    const ferry_decision *decision =
        ferry_agent_decide(agent, ferry_position_state(subject.position), &error);
    if (!decision) fail_msg("%s", error.message);
    return decision;
}

/* `expected` lists each candidate and its score, with a ! after one that a trigger forces. */
static void expect_of(fixture subject, const char *expected)
{
    ferry_agent *agent = agent_for(subject, FERRY_SKILL_PERFECT, 0);
    const ferry_decision *decision = decide(agent, subject);
    char found[200] = "";
    for (uint32_t i = 0; i < decision->candidate_count; i++) {
        const ferry_candidate *each = &decision->candidates[i];
        const char *name = ferry_position_move_name(subject.position, each->move, NULL);
        snprintf(found + strlen(found), sizeof found - strlen(found), "%s%s %g%s", i ? ", " : "",
                 name + strlen("announce-"), each->score, each->forced ? "!" : "");
        if (each->forced) assert_int_equal(decision->chosen, i);
    }
    assert_string_equal(found, expected);
    ferry_agent_destroy(agent);
    fixture_close(subject);
}

static void expect(const char *spec, const char *clauses, const char *expected)
{
    char state[200];
    snprintf(state, sizeof state, "turn 1 choose / %s", clauses);
    expect_of(fixture_open(spec, state), expected);
}

static void the_aggressive_attack(void **unused)
{
    (void)unused;
    expect(AGGRESSIVE, "enemy 90 energy 3", "attack 100");
    expect(AGGRESSIVE, "enemy 90 energy 4", "attack 100, lunge 90");
    expect(AGGRESSIVE, "enemy 90 energy 4 / cooling lunge 1", "attack 100");
    expect(AGGRESSIVE, "enemy 27", "attack 100");
    expect(AGGRESSIVE, "enemy 26", "attack 100, defend 50"); /* 20 - 20 + 50 */
    expect_of(duel_weighted(AGGRESSIVE, "turn 1 choose / enemy 40", "aggressive.base.heal", 45),
              "attack 100, heal 15");
}

static void a_weak_hero_draws_attacks(void **unused)
{
    (void)unused;
    expect(AGGRESSIVE, "hero 21 / enemy 90 energy 4", "attack 100, lunge 90");
    expect(AGGRESSIVE, "hero 20 / enemy 90 energy 4", "attack 140, lunge 130");
    expect(AGGRESSIVE, "hero 13 / enemy 90 energy 4", "attack 140, lunge 230"); /* 9 and 13 */
    expect(AGGRESSIVE, "hero 9 guarded 1x12", "attack 240"); /* the guard will be gone by then */
}

/* With 2 more energy next turn, a hero who has 2 can smash for 18; otherwise a strike is 8. */
static void the_defensive_weigh_armour_and_threat(void **unused)
{
    (void)unused;
    expect(DEFENSIVE, "hero 70 energy 2", "fortify 80");
    expect(DEFENSIVE, "hero 70 energy 1", "fortify 80, attack 20");
    expect(DEFENSIVE, "hero 70 energy 2 / enemy 60 guarded 2x7", "fortify 80, attack 20");
    expect(DEFENSIVE, "hero 70 energy 2 / enemy 60 guarded 2x8", "attack 20");
    expect(DEFENSIVE, "hero 70 energy 2 / enemy 30", "fortify 80");
    expect(DEFENSIVE, "hero 70 energy 2 / enemy 29", "fortify 80, heal 60");
    expect(DEFENSIVE, "hero 70 energy 2 / enemy 17", "fortify 130, heal 60");
    /* A smash of 27 threatens 16 through armour of 11, 15 through 12 and 10 through 17. */
    expect(DEFENSIVE, "hero 70 strengthened 3x5 / enemy 60 guarded 2x9", "fortify 80");
    expect(DEFENSIVE, "hero 70 strengthened 3x5 / enemy 60 guarded 2x10", "attack -10");
    expect(DEFENSIVE, "hero 70 strengthened 3x5 / enemy 60 guarded 2x15", "attack -10");
    expect(DEFENSIVE, "hero 70 strengthened 3x5 / enemy 60 guarded 2x16", "attack 20");
}

static void the_strategic_read_the_last_three_cards(void **unused)
{
    (void)unused;
    expect(STRATEGIC, "played smash strike frost", "attack 60"); /* a mean cost of 3.33 */
    expect(STRATEGIC, "played smash strike bash", "parry 60");   /* of 3 */
    expect(STRATEGIC, "played frost strike guard strike", "parry 60");
    expect(STRATEGIC, "played guard strike guard", "focus 50");
    expect(STRATEGIC, "turn 2 / played guard strike guard", "attack 50");
    expect(STRATEGIC, "turn 3 / played guard strike rest", "parry 50");
    expect(STRATEGIC, "turn 4 / played guard strike rest", "focus 50");
    expect_of(duel_weighted(STRATEGIC, "turn 1 choose / enemy 40", "strategic.base.heal", 45),
              "focus 50, heal 45");

    static const char *const notes[][2] = {{"turn 1 choose played guard strike guard", "defending"},
                                           {"turn 1 choose played guard strike", "balanced"}};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        fixture subject = fixture_open(STRATEGIC, notes[i][0]);
        ferry_agent *agent = agent_for(subject, FERRY_SKILL_PERFECT, 0);
        assert_non_null(strstr(decide(agent, subject)->note, notes[i][1]));
        ferry_agent_destroy(agent);
        fixture_close(subject);
    }
}

static void the_berserker_rages(void **unused)
{
    (void)unused;
    expect(BERSERKER, "enemy 71", "attack 110");
    expect(BERSERKER, "enemy 70", "attack 110, heavy-attack 130");
    expect(BERSERKER, "enemy 50", "attack 110, heavy-attack 130");
    expect(BERSERKER, "enemy 49", "rage 0!, attack 110, heavy-attack 130");
    expect(BERSERKER, "enemy 49 / used rage 1", "attack 110, heavy-attack 130");
    const char *late = "turn 1 choose / enemy 29 / used rage 1";
    expect_of(duel_weighted(BERSERKER, late, "berserker.base.defend", 5),
              "attack 110, heavy-attack 130, defend 15");
    expect_of(duel_weighted(BERSERKER, late, "berserker.base.heal", 5),
              "attack 110, heavy-attack 130, heal 5");
}

static void triggers_read_the_turn_the_last_card_or_several_things(void **unused)
{
    (void)unused;
    expect(AGGRESSIVE, "turn 4 / enemy 90 energy 5", "attack 100, lunge 90");
    expect(AGGRESSIVE, "turn 5 / enemy 90 energy 5", "onslaught 30!, attack 100, lunge 90");
    expect(DEFENSIVE, "played smash strike", "fortify 80");
    expect(DEFENSIVE, "played strike smash", "disarm 0!, fortify 80");
    expect(STRATEGIC, "enemy 60 / played guard", "focus 50");
    expect(STRATEGIC, "enemy 59 / played rest", "focus 50");
    expect(STRATEGIC, "enemy 59 / played guard", "hex 0!, focus 50");
}

static void difficulty_sets_the_offset_and_the_noise(void **unused)
{
    (void)unused;
    /* A lead of 10 is lost with the chance (2n - 10)^2 / 8n^2, under a noise of n. */
    static const struct {
        ferry_skill skill;
        double offset, noise, upset;
    } levels[] = {{FERRY_SKILL_EASY, -10, 30, 25 / 72.0},
                  {FERRY_SKILL_NORMAL, 0, 15, 2 / 9.0},
                  {FERRY_SKILL_HARD, 10, 5, 0}};
    fixture subject = fixture_open(AGGRESSIVE, "turn 1 choose / enemy 90 energy 4");
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        ferry_agent *agent = agent_for(subject, levels[i].skill, i);
        const ferry_decision *decision = decide(agent, subject);
        assert_true(decision->offset == levels[i].offset && decision->noise == levels[i].noise);
        const ferry_candidate *lunge = &decision->candidates[1];
        assert_near(lunge->score - lunge->noise, 90 + levels[i].offset);
        assert_near(lunge->chance, levels[i].upset);
        ferry_agent_destroy(agent);
    }
    fixture_close(subject);
}

static void the_boss_draws_lots_by_phase(void **unused)
{
    (void)unused;
    expect(BOSS, "enemy 100", "attack 40, flame-slash 30, defend 30");
    expect(BOSS, "enemy 70 enraged", "heavy-attack 50, defend 20, flame-storm 20");
    expect(BOSS, "enemy 30 desperate", "frenzy 70, inferno 30");
    fixture subject = fixture_open(BOSS, "turn 1 choose / enemy 70 enraged");
    ferry_agent *agent = agent_for(subject, FERRY_SKILL_EASY, 0);
    assert_near(decide(agent, subject)->candidates[0].chance, 5 / 9.0);
    ferry_agent_destroy(agent);
    fixture_close(subject);
}

static double hero_value(fixture subject)
{
    ferry_session *session = fixture_session(subject, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, FERRY_EXPECTED);
    const double value = answer->value;
    ferry_session_destroy(session);
    fixture_close(subject);
    return value;
}

/* The hero is frozen, and leads when time runs out unless the boss's last blow takes 25 or more.
 * A frenzy is 18, so it must be critical: it wins in 0.3 + 0.7 x 0.1 of the games. */
static void hints_count_on_the_scripts_own_odds(void **unused)
{
    (void)unused;
    const char *state = "turn 29 play / hero 39 energy 0 frozen 1 / enemy 20 desperate";
    assert_near(hero_value(fixture_open(BOSS, state)), 1 - 2 * 0.37);
    assert_near(hero_value(duel_weighted(BOSS, state, "desperate.lot.inferno", 70)), 1 - 2 * 0.55);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_aggressive_attack),
        cmocka_unit_test(a_weak_hero_draws_attacks),
        cmocka_unit_test(the_defensive_weigh_armour_and_threat),
        cmocka_unit_test(the_strategic_read_the_last_three_cards),
        cmocka_unit_test(the_berserker_rages),
        cmocka_unit_test(triggers_read_the_turn_the_last_card_or_several_things),
        cmocka_unit_test(difficulty_sets_the_offset_and_the_noise),
        cmocka_unit_test(the_boss_draws_lots_by_phase),
        cmocka_unit_test(hints_count_on_the_scripts_own_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
