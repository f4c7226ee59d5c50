/* Whole duels: what is announced happens, every game ends, and a seed replays. */
#include "duel.h"

enum { GAMES = 60, LONGEST_GAME = 4 * 30 };

static const char *const specs[] = {
    BOSS, AGGRESSIVE, DEFENSIVE, STRATEGIC, BERSERKER, "duel:enraged=heal,desperate=flame-storm"};

/* What a player who sees only the reports has been told to expect. */
typedef struct promise {
    char skill[20]; /* empty if there is none */
    double value, turns;
    uint32_t kept, cancelled;
} promise;

static void check_action(promise *due, const ferry_field *action)
{
    if (says(action, "type", "skipped")) {
        assert_string_equal(due->skill, ""); /* its cancelling was reported */
        return;
    }
    assert_string_equal(member(action, "name")->text, *due->skill ? due->skill : "idle");
    if (!*due->skill) return;
    due->turns--;
    assert_int_equal(says(action, "type", "charging"), due->turns > 0);
    if (due->turns > 0) return;
    assert_true(member(action, "value")->number == due->value);
    *due->skill = '\0';
    due->kept++;
}

static void follow(promise *due, const ferry_field *fields, bool announces)
{
    const ferry_field *action = member(fields, "action");
    const ferry_field *cancelled = effect_of(fields, "cancelled");
    const ferry_field *intent = member(fields, "intents")->first;
    const bool acted = action && says(action, "who", "enemy");
    const bool skipped = acted && says(action, "type", "skipped");
    if (acted && !skipped) check_action(due, action);
    if (cancelled && !announces) {
        assert_string_equal(member(cancelled, "name")->text, due->skill);
        assert_true(skipped || !intent || effect_of(fields, "phase"));
        *due->skill = '\0';
        due->cancelled++;
    }
    if (skipped) check_action(due, action);
    if (announces) assert_string_equal(due->skill, "");
    if (!announces || !intent || says(intent, "kind", "idle")) return;
    snprintf(due->skill, sizeof due->skill, "%s", member(intent, "skill")->text);
    due->value = member(intent, "value")->number;
    due->turns = member(intent, "turns")->number;
}

static void every_game_ends_and_intents_come_true_or_are_reported(void **unused)
{
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        fixture subject = fixture_open(specs[i], NULL);
        ferry_position *at = subject.position;
        promise due = {0};
        uint64_t seed = i;
        for (int game = 0; game < GAMES; game++) {
            ferry_position_set(at, NULL, NULL);
            for (int moves = 0; ferry_position_turn(at) != FERRY_END_OVER; moves++) {
                assert_in_range(moves, 0, LONGEST_GAME - 1);
                const uint32_t index = random_below(&seed, ferry_position_move_count(at));
                const ferry_move move = ferry_position_move(at, index)->move;
                follow(&due, ferry_position_move_fields(at, move, NULL),
                       ferry_position_turn(at) == FERRY_TURN_SECOND);
                assert_int_equal(ferry_position_play(at, move, NULL), FERRY_OK);
            }
            assert_string_equal(due.skill, "");
        }
        assert_true(due.kept > GAMES && due.cancelled > GAMES / 2);
        fixture_close(subject);
    }
}

static void an_intent_has_a_kind_a_target_and_an_icon(void **unused)
{
    (void)unused;
    static const char *const cases[][6] = {
        {BOSS, "turn 1", "rest", "unknown", "none", "question"},
        {BOSS, "turn 1 choose", "announce-attack", "attack", "hero", "sword"},
        {BOSS, "turn 1 choose", "announce-defend", "defend", "enemy", "shield"},
        {BOSS, "turn 1 choose enemy 9 desperate", "announce-frenzy", "heavy", "hero", "hammer"},
        {BOSS, "turn 1 choose enemy 9 desperate", "announce-inferno", "area", "all", "burst"},
        {BOSS, "turn 1 choose enemy 50 enraged", "announce-flame-storm", "special", "all", "star"},
        {BOSS, "turn 1 choose enemy 99 frozen 1", "announce-idle", "idle", "none", "hourglass"},
        {DEFENSIVE, "turn 1 choose enemy 9", "announce-heal", "heal", "enemy", "heart"},
        {DEFENSIVE, "turn 1 choose played smash", "announce-disarm", "debuff", "hero",
         "arrow-down"},
        {STRATEGIC, "turn 1 choose", "announce-focus", "buff", "enemy", "arrow-up"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fixture subject = fixture_open(cases[i][0], cases[i][1]);
        ferry_move move = 0;
        assert_int_equal(ferry_position_find_move(subject.position, cases[i][2], &move, NULL), 0);
        const ferry_field *intent =
            member(ferry_position_move_fields(subject.position, move, NULL), "intents")->first;
        assert_string_equal(member(intent, "kind")->text, cases[i][3]);
        assert_string_equal(member(intent, "target")->text, cases[i][4]);
        assert_string_equal(member(intent, "icon")->text, cases[i][5]);
        fixture_close(subject);
    }
}

/* A hash of every state in a game between the scripts. */
static uint64_t replay(const ferry_model *model, uint64_t seed)
{
    const ferry_session_options options = {.size = sizeof options,
                                           .solver = "greedy",
                                           .seed = seed,
                                           .opponent_skill = FERRY_SKILL_EASY};
    ferry_session *session = ferry_session_create(model, &options, NULL);
    assert_non_null(session);
    uint64_t hash = 0;
    while (ferry_position_turn(ferry_session_position(session)) != FERRY_END_OVER) {
        ferry_move move = 0;
        if (ferry_position_turn(ferry_session_position(session)) == FERRY_TURN_CHANCE)
            assert_int_equal(ferry_session_roll(session, &move, NULL), FERRY_OK);
        else
            move = step_session(session, 0)->move;
        assert_int_equal(ferry_session_play(session, move, NULL), FERRY_OK);
        for (const char *c = ferry_position_text(ferry_session_position(session), NULL); *c; c++)
            hash = hash * 31 + (unsigned char)*c;
    }
    ferry_session_destroy(session);
    return hash;
}

static void a_seed_replays_exactly(void **unused)
{
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        fixture subject = fixture_open(specs[i], NULL);
        const uint64_t first = replay(subject.model, 0);
        bool seeds_differ = false;
        for (uint64_t seed = 0; seed < 5; seed++) {
            const uint64_t game = replay(subject.model, seed);
            assert_int_equal(replay(subject.model, seed), game);
            seeds_differ = seeds_differ || game != first;
        }
        assert_true(seeds_differ);
        fixture_close(subject);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_ends_and_intents_come_true_or_are_reported),
        cmocka_unit_test(an_intent_has_a_kind_a_target_and_an_icon),
        cmocka_unit_test(a_seed_replays_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
