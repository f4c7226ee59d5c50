/* The three scripts of skirmish: a worked score or position for each term and rule. */
#include "arena.h"

#include <ferry/agent.h>

/* A script's decision in one position. */
typedef struct ruling {
    fixture subject;
    ferry_agent *agent;
    const ferry_decision *decision;
} ruling;

static ruling decide_in(const char *script, fixture subject)
{
    const ferry_agent_options options = {.size = sizeof options, .script = script};
    ruling made = {subject, ferry_agent_create(subject.model, &options, NULL), NULL};
    assert_non_null(made.agent);
    made.decision = ferry_agent_decide(made.agent, ferry_position_state(subject.position), NULL);
    assert_non_null(made.decision);
    return made;
}

static ruling decide(const char *script, const char *ground, const char *state)
{
    return decide_in(script, arena_open(ground, state, NULL));
}

static const ferry_candidate *candidate(ruling made, const char *name)
{
    ferry_move move = 0;
    assert_int_equal(ferry_position_find_move(made.subject.position, name, &move, NULL), FERRY_OK);
    uint32_t i = 0;
    while (i < made.decision->candidate_count && made.decision->candidates[i].move != move) i++;
    assert_true(i < made.decision->candidate_count);
    return &made.decision->candidates[i];
}

static void assert_score(ruling made, const char *name, double expected)
{
    double score = candidate(made, name)->score;
    if (score < expected - 1e-9 || score > expected + 1e-9)
        fail_msg("%s scores %g, not %g", name, score, expected);
}

/* This also ends the ruling. */
static void assert_chose(ruling made, const char *name)
{
    assert_string_equal(ferry_position_move_name(made.subject.position, made.decision->move, NULL),
                        name);
    ferry_agent_destroy(made.agent);
    fixture_close(made.subject);
}

/* ---- Scoring ---- */

static void scores_targets(void **unused)
{
    (void)unused;
    ruling made = decide("scoring", OPEN_FIELD, "Wb2 / Wa2:23 Wc2:24 Mb3 Gb1");
    assert_int_equal(made.decision->candidate_count, 4); /* with a target, it does not walk */
    assert_score(made, "attack-b1", 100 + 30 * 0.5 - 2);
    assert_score(made, "attack-a2", 50 + 24 * 0.5 - 2);
    assert_score(made, "attack-c2", 24 * 0.5 - 2); /* 24 of 80 is 30%, and not under */
    assert_score(made, "attack-b3", 35 * 0.5 - 2);
    assert_chose(made, "attack-b1");

    made = decide("scoring", OPEN_FIELD, "Aa1 / Wd1 Ca3 Ab1");
    assert_score(made, "attack-d1", 24 * 0.5 + 20 - 2 * 3);
    assert_score(made, "attack-a3", 26 * 0.5 + 20 - 2 * 2);
    assert_score(made, "attack-b1", 20 * 0.5 - 2);
    assert_chose(made, "attack-a3");

    made = decide("scoring", OPEN_FIELD, "Ma1 / Wb2");
    assert_score(made, "attack-b2", 24 * 0.5 + 20 - 2 * 2);
    assert_chose(made, "attack-b2");
}

static void a_target_with_a_negative_score_is_still_a_target(void **unused)
{
    (void)unused;
    const ferry_weight change = {.name = "target.distance", .value = -100};
    ruling made = decide_in("scoring", arena_open(OPEN_FIELD, "Wa1 / Wb1", &change));
    assert_score(made, "attack-b1", 24 * 0.5 - 100);
    assert_chose(made, "attack-b1");
}

#define CROSSROADS ".&........\n^.........\n.~........"

static void scores_cells(void **unused)
{
    (void)unused;
    ruling made = decide("scoring", CROSSROADS, "Wb2 / Wj2 Wj1");
    assert_score(made, "wait", (10 - 8) * 10);
    assert_score(made, "e2", (10 - 5) * 10);
    assert_score(made, "b1", (10 - 8) * 10 + 10); /* j1 is the nearer */
    assert_score(made, "a2", (10 - 9) * 10 + 15);
    assert_score(made, "b3", (10 - 9) * 10 - 100);
    assert_chose(made, "e2");

    made = decide("scoring", OPEN_FIELD, "Ab1 / Wf1");
    assert_score(made, "a1", (3 - 5 + 10) * 5);
    assert_score(made, "wait", (3 - 4 + 10) * 5);
    assert_score(made, "c1", 50);
    assert_score(made, "d1", 50);
    assert_score(made, "e1", 0);
    assert_chose(made, "c1");

    made = decide("scoring", CROSSROADS, "Wb2:23 / Wj2");
    assert_score(made, "e2", 50 + 3 * 5);
    assert_score(made, "b1", 10 + 10 + 3 * 9 + 30);
    assert_score(made, "a2", 10 + 15 + 3 * 9 + 30);
    assert_score(made, "b3", 10 - 100 + 3 * 9);
    assert_chose(made, "a2");
}

static void walks_and_then_attacks_or_is_done(void **unused)
{
    (void)unused;
    assert_chose(decide("scoring", OPEN_FIELD, "Wa1 / Wd1"), "c1");
    assert_chose(decide("scoring", OPEN_FIELD, "@@Wc1 / Wd1"), "attack-d1");
    assert_chose(decide("scoring", ".X.\n.X.", "Wa1 Wa2 / Wc1"), "wait");
}

/* ---- Grudge ---- */

static void hunts_the_worst_offender_that_it_can_reach(void **unused)
{
    (void)unused;
    assert_chose(decide("grudge", OPEN_FIELD, "Wd4:40^1=10^2=30 / Wd3 Wd7"), "d6");
    assert_chose(decide("grudge", OPEN_FIELD, "@@Wd6:40^1=10^2=30 / Wd5 Wd7"), "attack-d7");
    /* Allies fill both cells beside a1, which stops a warrior but not an archer. */
    assert_chose(decide("grudge", OPEN_FIELD, "Wd1:40^1=30^2=10 Wb1 Wa2 / Wa1 Wd5 We1"), "d4");
    assert_chose(decide("grudge", OPEN_FIELD, "Ad1:10^1=30^2=10 Wb1 Wa2 / Wa1 Wd5 We1"),
                 "attack-a1");
    assert_chose(decide("grudge", OPEN_FIELD, "Wa1 / Wa6 Wd1"), "c1");
    assert_chose(decide("grudge", ".X.\n.X.", "Wa1 / Wc1"), "wait");
}

static void follows_the_cheapest_path_until_in_range(void **unused)
{
    (void)unused;
    assert_chose(decide("grudge", OPEN_FIELD, "Aa1 / Wf1"), "c1");
    assert_chose(decide("grudge", OPEN_FIELD, "Ca1 / Wd1"), "c1");
    /* Every way round the wall starts by leading away, which the scoring opponent never does. */
    assert_chose(decide("grudge", ".X.\n.X.\n...", "Wa1 / Wc1"), "b3");
    assert_chose(decide("scoring", ".X.\n.X.\n...", "Wa1 / Wc1"), "wait");
    /* Over the mountains costs 7 and round them 5. Through one forest costs 4. */
    assert_chose(decide("grudge", ".^^..\n.....", "Wa1 / We1"), "c2");
    assert_chose(decide("grudge", ".&...\n.....", "Wa1 / We1"), "c1");
}

static void casts_the_affordable_skill_with_most_damage_per_energy(void **unused)
{
    (void)unused;
    /* A bolt does 52 for 20 energy, and a fireball 42 to each victim for 30. */
    ruling made = decide("grudge", OPEN_FIELD, "Md4+30 / Wd2 We3");
    assert_score(made, "bolt-d2", 100 * 52.0 / 20);
    assert_score(made, "fireball-d3", 100 * 84.0 / 30);
    assert_chose(made, "fireball-d3");
    assert_chose(decide("grudge", OPEN_FIELD, "Md4+30 / Wd2"), "bolt-d2");
    assert_chose(decide("grudge", OPEN_FIELD, "Md4+29 / Wd2 We3"), "bolt-d2");
    assert_chose(decide("grudge", OPEN_FIELD, "Md4+19 / Wd2 We3"), "attack-d2");
    /* At d5 it would cover three, but not the target. */
    assert_chose(decide("grudge", OPEN_FIELD, "Md4:10+30^1=30 / Wd2 We3 Wc5 Wd6 We5"),
                 "fireball-d3");
}

/* ---- Tactics ---- */

static void focuses_fire_surrounds_and_advances(void **unused)
{
    (void)unused;
    ruling made = decide("tactics", OPEN_FIELD, "Wb2+20 / Wa2 Wc2:50");
    assert_score(made, "attack-a2", 2 * 24);
    assert_score(made, "bash-c2", 2 * 36 - 0.5 * 20 + 60 * 30 / 80.0);
    assert_chose(made, "bash-c2");

    made = decide("tactics", OPEN_FIELD, "We6 Wc4 / Wd4");
    assert_score(made, "d5", 2 * 26 + 10);
    assert_score(made, "e4", 2 * 26 + 2 * 10);
    assert_chose(made, "e4");

    made = decide("tactics", ".X.\n.X.\n...", "Wa1 / Wc1");
    assert_score(made, "b3", 20);
    assert_chose(made, "b3");

    made = decide("tactics", "..&\n...", "Wb1 / Wc2");
    assert_score(made, "c1", 2 * 24 + 0.3 * 20);
    assert_chose(made, "c1");
}

static void rules_force_forbid_and_reward_in_order(void **unused)
{
    (void)unused;
    ruling made = decide("tactics", OPEN_FIELD, "Wd4 / Wc4:25 Me4:5");
    assert_string_equal(candidate(made, "attack-c4")->ruled_out, "take a kill");
    assert_chose(made, "attack-e4");

    made = decide("tactics", OPEN_FIELD, "Wd4 Gb4 / Wc4 Me4:5");
    assert_string_equal(candidate(made, "attack-e4")->ruled_out, "guard the general");
    assert_string_equal(candidate(made, "attack-c4")->forced, "guard the general");
    assert_chose(made, "attack-c4");

    made = decide("tactics", "...\n.XX", "Gb1:24 / Wc1");
    assert_string_equal(candidate(made, "attack-c1")->ruled_out, "keep the general out of danger");
    assert_chose(made, "a1");
    assert_chose(decide("tactics", "...\n.XX", "Gb1:25 / Wc1"), "attack-c1");

    made = decide("tactics", "~X.\n.X.", "Wa1 / Wc1");
    assert_string_equal(candidate(made, "wait")->ruled_out, "do not idle in water");
    assert_chose(made, "a2");

    made = decide("tactics", "...\n.XX", "Ab1 / Wc1");
    assert_score(made, "attack-c1", 2 * 20);
    assert_score(made, "a1", 2 * 20 + 15);
    assert_chose(made, "a1");
}

/* ---- Whole games ---- */

enum { GAME_TEXT = 16384 };

/* Every move is checked to be legal, and the game to end within its 30 rounds. */
static void record_game(const char *spec, const char *script, uint64_t seed, char text[GAME_TEXT])
{
    fixture subject = fixture_open(spec, NULL);
    const ferry_agent_options options = {
        .size = sizeof options, .script = script, .skill = FERRY_SKILL_EASY, .seed = seed};
    ferry_agent *agent = ferry_agent_create(subject.model, &options, NULL);
    size_t length = 0;
    for (int moves = 0; ferry_position_turn(subject.position) != FERRY_END_OVER; moves++) {
        assert_true(moves < 30 * 16 * 2);
        ferry_move move =
            ferry_agent_decide(agent, ferry_position_state(subject.position), NULL)->move;
        length += (size_t)snprintf(text + length, GAME_TEXT - length, "%u ", move);
        assert_int_equal(ferry_position_play(subject.position, move, NULL), FERRY_OK);
    }
    ferry_agent_destroy(agent);
    fixture_close(subject);
}

static void games_end_and_replay_from_their_seeds(void **unused)
{
    (void)unused;
    static const char *const scripts[] = {"scoring", "grudge", "tactics"};
    static char game[GAME_TEXT], again[GAME_TEXT];
    for (uint32_t seed = 0; seed < 24; seed++) {
        char spec[80];
        snprintf(spec, sizeof spec, "skirmish:seed=%u,grid=%s,units=%u", seed,
                 seed % 2 ? "hex" : "square", 5 + seed % 4);
        const char *script = scripts[seed % 3];
        record_game(spec, script, seed, game);
        record_game(spec, script, seed, again);
        assert_string_equal(game, again);
        if (script == scripts[1]) continue; /* it seldom has a close choice for noise to turn */
        record_game(spec, script, seed + 1, again);
        assert_string_not_equal(game, again);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_targets),
        cmocka_unit_test(a_target_with_a_negative_score_is_still_a_target),
        cmocka_unit_test(scores_cells),
        cmocka_unit_test(walks_and_then_attacks_or_is_done),
        cmocka_unit_test(hunts_the_worst_offender_that_it_can_reach),
        cmocka_unit_test(follows_the_cheapest_path_until_in_range),
        cmocka_unit_test(casts_the_affordable_skill_with_most_damage_per_energy),
        cmocka_unit_test(focuses_fire_surrounds_and_advances),
        cmocka_unit_test(rules_force_forbid_and_reward_in_order),
        cmocka_unit_test(games_end_and_replay_from_their_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
