/* Role swaps, control switching, support runs and aim assist. */
#include "ground.h"

#include <math.h>

enum { L, R, M, D };

static void a_defender_past_halfway_swaps_with_the_midfielder(void **model)
{
    (void)model;
    ferry_soccer_match match = read_match("L900,0 R900,900 M-500,0 @D0,0 / L0,9 R0,9 M0,9 D-1,900");
    assert_false(ferry_soccer_swap_roles(&match, D));
    assert_false(ferry_soccer_swap_roles(&match, L));
    match.players[D].at.x = 1;
    assert_true(ferry_soccer_swap_roles(&match, D));
    assert_int_equal(match.players[D].role, FERRY_SOCCER_MIDFIELDER);
    assert_int_equal(match.players[M].role, FERRY_SOCCER_DEFENDER);
    assert_false(ferry_soccer_swap_roles(&match, D));
    assert_true(ferry_soccer_swap_roles(&match, FERRY_SOCCER_SIDE + D));
}

static void only_a_human_side_swaps_and_supports_in_the_model(void **model)
{
    (void)model;
    const char *const specs[] = {"soccer", "soccer:human=red", "soccer:human=blue"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        bool is_human = i == 2;
        fixture game = fixture_open(specs[i], "L1000,0 R2000,1333 M-500,0 @D-100,0" RED_AWAY);
        fixture_play(game, "dribble-1");
        assert_int_equal(match_of(game)->players[D].role,
                         is_human ? FERRY_SOCCER_MIDFIELDER : FERRY_SOCCER_DEFENDER);
        /* Support is in the nearest zone, 1. The plan leaves that one to the carrier. */
        assert_int_equal(match_of(game)->players[L].at.y == 0, is_human);
        fixture_close(game);
    }
}

static void control_moves_on_when_too_far_or_out_of_view(void **model)
{
    const ferry_soccer *rules = rules_of(model);
    ferry_soccer_match match = read_match("L1500,0 R900,1201 M-400,0 D-2000,0 / @L0,0" RED_REST);
    assert_int_equal(ferry_soccer_control(rules, &match, L, NULL), L);
    assert_int_equal(ferry_soccer_control(rules, &match, R, NULL), M);
    ferry_soccer_area view = {{-1500, -1000}, {1500, 1000}};
    assert_int_equal(ferry_soccer_control(rules, &match, L, &view), L);
    view.most.x--;
    assert_int_equal(ferry_soccer_control(rules, &match, L, &view), M);
    assert_int_equal(ferry_soccer_control(rules, &match, 7, NULL), 4);
}

static void team_mates_run_to_the_zones_beside(void **model)
{
    point to[FERRY_SOCCER_PLAYERS] = {[D] = {7, 7}};
    ferry_soccer_match match = read_match("@L1500,0 R1500,1500 M900,-1500 D-2000,0" RED_AWAY);
    ferry_soccer_support(rules_of(model), &match, L, to);
    assert_point(to[R], 2000, 1333);
    assert_point(to[M], 2000, -1333);
    assert_point(to[D], 7, 7);

    match.players[L].at = (point){2000, -1500};
    ferry_soccer_support(rules_of(model), &match, L, to);
    assert_point(to[R], 2000, 0);
    assert_point(to[M], 0, 0);

    /* Only midfield is beside the defence, so they spread across it. */
    ferry_soccer_support(rules_of(model), &match, D, to);
    assert_point(to[L], 0, 0);
    assert_point(to[R], 0, -1333);
    assert_point(to[M], 0, 1333);
}

static void a_support_run_keeps_the_lane_clear(void **model)
{
    point to[FERRY_SOCCER_PLAYERS];
    ferry_soccer_match match =
        read_match("@L2000,-1500 R1500,0 M0,0 D-2000,0 / L2000,-1000" RED_REST);
    ferry_soccer_support(rules_of(model), &match, L, to);
    /* Every spot at x = 2000 is behind the opponent. At 2666,0 the cotangent is 1500 / 666. */
    assert_point(to[R], 2666, 0);
}

static ferry_soccer_kick aim(void **model, const char *text, point direction)
{
    ferry_soccer_match match = read_match(text);
    ferry_soccer_kick kick;
    ferry_soccer_aim(rules_of(model), &match, match.carrier, &direction, &kick);
    return kick;
}

#define MATES_BEHIND " R-2000,900 M-2000,0 D-2000,-900"

static void in_the_box_a_shot_goes_to_the_side_that_scores(void **model)
{
    ferry_soccer_kick kick =
        aim(model, "@L2000,0" MATES_BEHIND " / L2800,-200" RED_REST, (point){9, -3});
    assert_int_equal(kick.kind, FERRY_SOCCER_SHOT);
    assert_point(kick.target, 3000, 300);
    kick = aim(model, "@L2000,0" MATES_BEHIND " / L2800,200" RED_REST, (point){9, 3});
    assert_point(kick.target, 3000, -300);
    /* An open goal takes the side aimed at. */
    assert_point(aim(model, "@L1800,0" MATES_BEHIND RED_AWAY, (point){1, 1}).target, 3000, 300);
    assert_point(aim(model, "@L1800,0" MATES_BEHIND RED_AWAY, (point){1, -1}).target, 3000, -300);
    kick = aim(model, "L0,0 R0,0 M0,0 D-2800,-200 / @L-2000,0" RED_REST, (point){0, 0});
    assert_point(kick.target, -3000, 300);
}

static void otherwise_it_is_no_shot(void **model)
{
    assert_int_equal(aim(model, "@L1799,0" MATES_BEHIND RED_AWAY, (point){1, 0}).kind,
                     FERRY_SOCCER_AS_AIMED);
    assert_int_equal(aim(model, "@L2000,1101" MATES_BEHIND RED_AWAY, (point){1, -1}).kind,
                     FERRY_SOCCER_AS_AIMED);
    assert_int_equal(aim(model, "@L2000,0" MATES_BEHIND RED_AWAY, (point){100, 101}).kind,
                     FERRY_SOCCER_AS_AIMED);
}

/* tan 15° is 0.26795. */
static void a_pass_goes_to_the_nearest_within_15_then_45_degrees(void **model)
{
    const point ahead = {1, 0};
    assert_int_equal(aim(model, "@L0,0 R2000,0 M1000,267 D300,300" RED_AWAY, ahead).receiver, M);
    assert_int_equal(aim(model, "@L0,0 R2000,0 M1000,268 D300,300" RED_AWAY, ahead).receiver, R);
    ferry_soccer_kick kick = aim(model, "@L0,0 R-900,0 M1000,268 D300,-300" RED_AWAY, ahead);
    assert_int_equal(kick.kind, FERRY_SOCCER_PASS);
    assert_int_equal(kick.receiver, D);
    assert_point(kick.target, 300, -300);

    kick = aim(model, "@L0,0 R-900,0 M0,900 D-300,-300" RED_AWAY, (point){3, -4});
    assert_int_equal(kick.kind, FERRY_SOCCER_AS_AIMED);
    assert_int_equal(kick.receiver, FERRY_SOCCER_NOBODY);
    assert_point(kick.target, 2100, -2800);
}

static int16_t random_within(uint64_t *seed, int limit)
{
    return (int16_t)((int)random_below(seed, 2 * (uint32_t)limit + 1) - limit);
}

static void the_cone_agrees_with_the_c_library_for_any_stick(void **model)
{
    ferry_soccer_match match = read_match("@L0,0 R0,0 M0,0 D0,0" RED_AWAY);
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        point stick = {random_within(&seed, INT16_MAX), random_within(&seed, INT16_MAX)};
        point mate = {random_within(&seed, 3000), random_within(&seed, 2000)};
        if (i == 0) stick = (point){INT16_MIN, INT16_MIN};
        match.players[R].at = mate;
        ferry_soccer_kick kick;
        ferry_soccer_aim(rules_of(model), &match, L, &stick, &kick);
        double cosine = cos(atan2(stick.y, stick.x) - atan2(mate.y, mate.x));
        assert_int_equal(kick.kind == FERRY_SOCCER_PASS, cosine > sqrt(0.5));
        if (kick.kind == FERRY_SOCCER_AS_AIMED)
            assert_in_range(lround(hypot(kick.target.x, kick.target.y)), 3499, 3501);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defender_past_halfway_swaps_with_the_midfielder),
        cmocka_unit_test(only_a_human_side_swaps_and_supports_in_the_model),
        cmocka_unit_test(control_moves_on_when_too_far_or_out_of_view),
        cmocka_unit_test(team_mates_run_to_the_zones_beside),
        cmocka_unit_test(a_support_run_keeps_the_lane_clear),
        cmocka_unit_test(in_the_box_a_shot_goes_to_the_side_that_scores),
        cmocka_unit_test(otherwise_it_is_no_shot),
        cmocka_unit_test(a_pass_goes_to_the_nearest_within_15_then_45_degrees),
        cmocka_unit_test(the_cone_agrees_with_the_c_library_for_any_stick),
    };
    return cmocka_run_group_tests(tests, open_soccer, close_soccer);
}
