/* The team's plan, the dribble and the interception test. Blue's players are L, R, M and D. */
#include "ground.h"

enum { L, R, M, D };

typedef struct plan {
    point to[FERRY_SOCCER_PLAYERS];
} plan;

static plan plan_for(void **model, const char *text)
{
    ferry_soccer_match match = read_match(text);
    plan result;
    ferry_soccer_plan(rules_of(model), &match, result.to);
    return result;
}

static void forwards_take_the_two_emptiest_zones(void **model)
{
    /* Zones 0, 1 and 2 hold 1, 2 and 0 opponents, and one is in midfield. */
    plan p =
        plan_for(model, "@L0,0 R0,500 M-500,0 D-2000,0 / L2500,0 R2500,100 M2500,-1500 D0,-1500");
    assert_point(p.to[L], 2000, 1333);
    assert_point(p.to[R], 2000, -1333);
    assert_point(p.to[M], -125, 0); /* between the ball and the middle of the range */
    assert_point(p.to[D], -1001, 0);
}

static void the_side_pushes_up_behind_an_empty_midfield(void **model)
{
    plan p = plan_for(model,
                      "@L0,0 R0,500 M-500,0 D-2000,0 / L2500,0 R2500,100 M2500,-1500 D1001,-1500");
    assert_point(p.to[L], 2000, 1333);
    assert_point(p.to[R], 2000, 0); /* the nearer of two equals */
    assert_point(p.to[M], 2000, -1333);
    assert_point(p.to[D], -125, 0);
}

static void a_runner_keeps_a_passing_distance(void **model)
{
    plan p =
        plan_for(model, "@L2000,700 R0,0 M-500,0 D-2000,0 / L2500,-900 R2500,-1500 M2900,0 D0,0");
    assert_point(p.to[L], 3000, 0);    /* in its zone, so on to the goal */
    assert_point(p.to[R], 2000, -300); /* not 2000,0, which is 700 from the carrier */
}

#define BLUE_BACK "L500,-900 R200,900 M0,0 D-2500,0 / "

static void whoever_has_the_ball_in_or_near_its_range_goes_for_it(void **model)
{
    plan in = plan_for(model, BLUE_BACK "@L-1801,1000 R-500,0 M2000,0 D2500,0");
    assert_point(in.to[D], -1801, 1000);
    assert_point(in.to[M], -1500, 500); /* as near as it can get to the way to the goal */
    assert_point(in.to[L], 1001, 0);
    assert_point(in.to[R], 1001, 500);

    plan near = plan_for(model, BLUE_BACK "@L-1800,1000 R-500,0 M2000,0 D2500,0");
    assert_point(near.to[M], -1800, 1000);

    plan upfield = plan_for(model, BLUE_BACK "L-1800,1000 R-500,0 M2000,0 @D2500,-1000");
    assert_point(upfield.to[L], 2500, -1000);
    assert_point(upfield.to[R], 1001, 0);
    assert_point(upfield.to[D], -1001, -500);
}

static void forwards_come_back_against_three_and_four(void **model)
{
    plan three = plan_for(model, BLUE_BACK "@L-2000,1000 R-500,0 M1000,0 D1001,0");
    assert_point(three.to[L], 1001, 0);
    assert_point(three.to[R], -1500, 500);

    plan four = plan_for(model, BLUE_BACK "@L-2000,1000 R-500,0 M1000,0 D1000,0");
    assert_point(four.to[L], -1500, 0);
    assert_point(four.to[R], -1500, 500);
}

static void both_sides_go_for_a_loose_ball(void **model)
{
    ferry_soccer_match match = read_match(NULL);
    match.carrier = FERRY_SOCCER_NOBODY;
    match.ball = (point){100, 700};
    plan p;
    ferry_soccer_plan(rules_of(model), &match, p.to);
    assert_point(p.to[M], 100, 700);
    assert_point(p.to[FERRY_SOCCER_SIDE + M], 100, 700);
}

/* The carrier is on the centre spot, and is bound for `upfield`. */
static const point upfield = {2000, 0};

static ferry_soccer_match facing(point opponent)
{
    ferry_soccer_match match = read_match("@L0,0 R0,900 M-900,0 D-2000,0" RED_AWAY);
    match.players[FERRY_SOCCER_SIDE].at = opponent;
    return match;
}

static point step_past(void **model, point opponent)
{
    ferry_soccer_match match = facing(opponent);
    point next;
    ferry_soccer_dribble(rules_of(model), &match, L, &upfield, &next);
    return next;
}

/* At distance d, the slope is 2 * (800 - d) / 800, and the stride stays 65. */
static void a_dribble_swerves_more_as_an_opponent_is_nearer(void **model)
{
    assert_point(step_past(model, (point){480, 640}), 65, 0);
    assert_point(step_past(model, (point){360, 480}), 58, -29);
    assert_point(step_past(model, (point){240, 320}), 46, -46);
    assert_point(step_past(model, (point){120, 160}), 36, -54);
    assert_point(step_past(model, (point){240, -320}), 46, 46);
    assert_point(step_past(model, (point){400, 0}), 46, 46);
    assert_point(step_past(model, (point){-120, 160}), 65, 0);
}

static bool is_safe_past(void **model, point opponent)
{
    ferry_soccer_match match = facing(opponent);
    return ferry_soccer_is_safe(rules_of(model), &match, L, &upfield);
}

static void a_pass_is_unsafe_past_a_cotangent_of_three(void **model)
{
    assert_true(is_safe_past(model, (point){900, 300}));
    assert_false(is_safe_past(model, (point){901, 300}));
    assert_false(is_safe_past(model, (point){901, -300}));
    assert_false(is_safe_past(model, (point){2000, 0}));
    assert_true(is_safe_past(model, (point){2001, 0}));
    assert_true(is_safe_past(model, (point){-900, 10}));
}

static void only_soccer_has_soccer_rules(void **model)
{
    (void)model;
    ferry_error error;
    fixture other = fixture_open("tictactoe", NULL);
    assert_null(ferry_soccer_of(other.model, &error));
    assert_error(&error, FERRY_BAD_INPUT, "not the bundled soccer");
    fixture_close(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forwards_take_the_two_emptiest_zones),
        cmocka_unit_test(the_side_pushes_up_behind_an_empty_midfield),
        cmocka_unit_test(a_runner_keeps_a_passing_distance),
        cmocka_unit_test(whoever_has_the_ball_in_or_near_its_range_goes_for_it),
        cmocka_unit_test(forwards_come_back_against_three_and_four),
        cmocka_unit_test(both_sides_go_for_a_loose_ball),
        cmocka_unit_test(a_dribble_swerves_more_as_an_opponent_is_nearer),
        cmocka_unit_test(a_pass_is_unsafe_past_a_cotangent_of_three),
        cmocka_unit_test(only_soccer_has_soccer_rules),
    };
    return cmocka_run_group_tests(tests, open_soccer, close_soccer);
}
