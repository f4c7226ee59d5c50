/* The rules of skirmish, on positions whose outcome is worked out in the comments. */
#include "arena.h"

static void assert_leads(const char *ground, const char *state, const char *move, const char *next)
{
    fixture subject = arena_open(ground, state, NULL);
    fixture_play(subject, move);
    fixture_assert_text(subject, next);
    fixture_close(subject);
}

static void assert_moves(const char *ground, const char *state, const char *moves)
{
    fixture subject = arena_open(ground, state, NULL);
    fixture_assert_moves(subject, moves);
    fixture_close(subject);
}

static void each_kind_has_its_attack_and_range(void **unused)
{
    (void)unused;
    assert_leads(OPEN_FIELD, "Wa1 / Gb1", "attack-b1", "Wa1:80+20 / @Gb1:76+10^1=24 / 1");
    assert_leads(OPEN_FIELD, "Ca1 / Gb1", "attack-b1", "Ca1:70+20 / @Gb1:74+10^1=26 / 1");
    assert_leads(OPEN_FIELD, "Ga1 / Gb1", "attack-b1", "Ga1:100+20 / @Gb1:70+10^1=30 / 1");
    assert_leads(OPEN_FIELD, "Aa1 / Gd1", "attack-d1", "Aa1:50+20 / @Gd1:80+10^1=20 / 1");
    assert_leads(OPEN_FIELD, "Ma1 / Gc1", "attack-c1", "Ma1:40+20 / @Gc1:65+10^1=35 / 1");

    /* The enemies are 1, 2, 3 and 4 cells away, by Manhattan distance. */
    assert_moves(OPEN_FIELD, "@@Wa1 / Wb1 Wb2 Wc2 Wc3", "attack-b1 wait");
    assert_moves(OPEN_FIELD, "@@Ca1 / Wb1 Wb2 Wc2 Wc3", "attack-b1 wait");
    assert_moves(OPEN_FIELD, "@@Ga1 / Wb1 Wb2 Wc2 Wc3", "attack-b1 wait");
    assert_moves(OPEN_FIELD, "@@Ma1 / Wb1 Wb2 Wc2 Wc3", "attack-b1 attack-b2 wait");
    assert_moves(OPEN_FIELD, "@@Aa1 / Wb1 Wb2 Wc2 Wc3", "attack-b1 attack-b2 attack-c2 wait");
}

static void a_hexagon_has_six_neighbours(void **unused)
{
    (void)unused;
    assert_moves("grid hex\n" OPEN_FIELD, "@@Wb2 / Wa1 Wb1 Wc1 Wa2 Wc2 Wa3 Wb3 Wc3",
                 "attack-b1 attack-c1 attack-a2 attack-c2 attack-b3 attack-c3 wait");
    assert_moves("grid hex\n" OPEN_FIELD, "@@Wb3 / Wa2 Wb2 Wc2 Wa3 Wc3 Wa4 Wb4 Wc4",
                 "attack-a2 attack-b2 attack-a3 attack-c3 attack-a4 attack-b4 wait");
}

static void terrain_defends_and_allies_flank(void **unused)
{
    (void)unused;
    /* 24 less 20% is 19.2, less 30% is 16.8, and with 10% more is 26.4. */
    assert_leads(".&\n..", "Wa1 / Wb1", "attack-b1", "Wa1:80+20 / @Wb1:61+10^1=19 / 1");
    assert_leads(".^\n..", "Wa1 / Wb1", "attack-b1", "Wa1:80+20 / @Wb1:64+10^1=16 / 1");
    assert_leads(".~\n..", "Wa1 / Wb1", "attack-b1", "Wa1:80+20 / @Wb1:56+10^1=24 / 1");
    assert_leads("..\n..", "Wa1 Ab2 / Wb1", "attack-b1",
                 "Wa1:80+20 @Ab2:50+10 / Wb1:54+10^1=26 / 1");
}

static void a_walk_pays_for_terrain_and_passes_only_allies(void **unused)
{
    (void)unused;
    assert_moves(".&...\n^XXX.", "Wa1 / We2", "b1 c1 a2 wait");
    assert_moves(".....\n~XXX.", "Wa1 Wb1 / We2", "c1 d1 a2 wait");
    assert_moves(".....\n.XXX.", "Wa1 / Wb1", "attack-b1 a2 wait");
    assert_moves(".......\n.XXXXX.", "Ca1 / Wg2", "b1 c1 d1 e1 f1 a2 wait");
}

static void units_act_one_at_a_time(void **unused)
{
    (void)unused;
    const char *state = "Wa1 - Ag1 / Wa5";
    assert_leads(OPEN_FIELD, state, "a4", "@@Wa4:80+10 - Ag1:50+10 / Wa5:80+10 / 1");
    assert_leads(OPEN_FIELD, state, "a3", "Wa3:80+20 - @Ag1:50+10 / Wa5:80+10 / 1");
    assert_leads(OPEN_FIELD, "Wa1 / @Wa5+95 / 7", "wait", "@Wa1:80+10 / Wa5:80+100 / 8");
}

static void skills_take_energy_and_areas_spare_allies(void **unused)
{
    (void)unused;
    assert_moves(OPEN_FIELD, "@@Wa1+19 / Wb1", "attack-b1 wait");
    assert_moves(OPEN_FIELD, "@@Wa1+20 / Wb1", "attack-b1 bash-b1 wait");
    assert_moves(OPEN_FIELD, "@@Wa1+30 / Wb1", "attack-b1 bash-b1 whirl-a1 wait");
    assert_leads(OPEN_FIELD, "Wa1+25 / Wb1", "bash-b1", "Wa1:80+15 / @Wb1:44+10^1=36 / 1");
    /* 120% of 35 is 42. The ally on b1 is in the area, and e1 is outside it. */
    assert_leads(OPEN_FIELD, "Ma1+30 Ab1 / Wd1 Wc2 We1", "fireball-c1",
                 "Ma1:40+10 @Ab1:50+10 / Wd1:38+10^1=42 Wc2:38+10^1=42 We1:80+10 / 1");
}

static void grudges_add_up_and_end_with_the_offender(void **unused)
{
    (void)unused;
    assert_leads(OPEN_FIELD, "Wg7 @Wa1 / Gb1:50^1=10^2=24", "attack-b1",
                 "Wg7:80+10 Wa1:80+20 / @Gb1:26+10^1=10^2=48 / 1");
    assert_leads(OPEN_FIELD, "Wa1:20^1=35^2=24 / Mb1:5 Wg7", "attack-b1",
                 "Wa1:20+20^2=24 / - @Wg7:80+10 / 1");
}

static void assert_ends(const char *ground, const char *state, const char *move, int payoff)
{
    fixture subject = arena_open(ground, state, NULL);
    fixture_play(subject, move);
    assert_int_equal(ferry_position_turn(subject.position), FERRY_END_OVER);
    assert_true(ferry_position_payoff(subject.position) == payoff);
    fixture_close(subject);
}

static void a_side_with_no_units_loses_and_the_last_round_draws(void **unused)
{
    (void)unused;
    assert_ends(OPEN_FIELD, "Wa1 / Wb1:24", "attack-b1", 1);
    assert_ends(OPEN_FIELD, "Wa1:24 / @Wb1 / 30", "attack-a1", -1);
    assert_ends("rounds 4\n" OPEN_FIELD, "Wa1:25 / @Wb1 / 4", "attack-a1", 0);
}

static void a_strike_is_reported(void **unused)
{
    (void)unused;
    fixture subject = arena_open(OPEN_FIELD, "Wg7 @Ma1+40 / Wg6 Wd1:30", NULL);
    ferry_move move = 0;
    assert_int_equal(ferry_position_find_move(subject.position, "fireball-c1", &move, NULL), 0);
    const ferry_field *fields = ferry_position_move_fields(subject.position, move, NULL);
    assert_string_equal(arena_field(fields, "action")->text, "fireball");
    assert_string_equal(arena_field(fields, "at")->text, "c1");
    assert_true(arena_field(fields, "unit")->number == 2);
    assert_true(arena_field(fields, "energy")->number == 20);
    const ferry_field *hit = arena_field(fields, "hits")->first;
    assert_string_equal(arena_field(hit, "cell")->text, "d1");
    assert_true(arena_field(hit, "damage")->number == 30);
    assert_true(arena_field(hit, "health")->number == 0);
    assert_null(hit->next);
    fixture_close(subject);
}

static void bad_states_are_refused(void **unused)
{
    (void)unused;
    static const char *const rows[][2] = {
        {"Wa1 / Wa1", "two units stand on a1"},
        {"Wa1 / Wc1", "c1 is off the map"},
        {"Wa1 / Wb1", "b1 is a wall"},
        {"Wa1:81 / Wa2", "health must be a number from 1 to 80"},
        {"Wa1+101 / Wa2", "energy must be"},
        {"Wa1:70^1=11 / Wa2", "more than the health that was lost"},
        {"Wa1:70^2=10 / Wa2", "enemy 2, who is not there"},
        {"@Wa1 / @Wa2", "two units are marked"},
        {"Ka1 / Wa2", "W, C, G, A or M"},
        {"Wa1 / Wa2 / 32", "the round must be"},
        {"--------Wa1 / Wa2", "at most 8 units"},
        {"- / -", "no units"},
    };
    fixture subject = arena_open(".X\n..", "Wa1 / Wa2", NULL);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ferry_error error = {0};
        ferry_position_parse(subject.position, rows[i][0], &error);
        assert_error(&error, FERRY_BAD_INPUT, rows[i][1]);
    }
    fixture_close(subject);
}

/* In a space that is small enough to solve, the check compares `candidates` with the best moves. */
static void candidates_keep_a_best_move(void **unused)
{
    (void)unused;
    fixture subject = arena_open("rounds 2\n..&\n...", "Ma1:30+30 / Wc1:50 Ac2:20+30", NULL);
    const ferry_check_options options = {.size = sizeof options,
                                         .start = ferry_position_state(subject.position)};
    ferry_check *check = ferry_check_create(subject.model, &options, NULL);
    assert_int_equal(ferry_check_step(check, NULL, NULL), FERRY_OK);
    assert_true(ferry_check_status(check)->complete);
    assert_int_equal(ferry_check_status(check)->problem_count, 0);
    ferry_check_destroy(check);
    fixture_close(subject);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_attack_and_range),
        cmocka_unit_test(a_hexagon_has_six_neighbours),
        cmocka_unit_test(terrain_defends_and_allies_flank),
        cmocka_unit_test(a_walk_pays_for_terrain_and_passes_only_allies),
        cmocka_unit_test(units_act_one_at_a_time),
        cmocka_unit_test(skills_take_energy_and_areas_spare_allies),
        cmocka_unit_test(grudges_add_up_and_end_with_the_offender),
        cmocka_unit_test(a_side_with_no_units_loses_and_the_last_round_draws),
        cmocka_unit_test(a_strike_is_reported),
        cmocka_unit_test(bad_states_are_refused),
        cmocka_unit_test(candidates_keep_a_best_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
