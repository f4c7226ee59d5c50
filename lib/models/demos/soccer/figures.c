#include "figures.h"

#include "models/support.h"

#include <ferry/agent.h>

/* clang-format off */
static const ferry_weight defaults[] = {
    [DRIBBLE_BASE] = {"dribble", 40, "any dribble", 0, 0},
    [DRIBBLE_EMPTIEST] = {"dribble.emptiest", 10, "it makes for the emptiest zone", 0, 0},
    [DRIBBLE_PRESSED] = {"dribble.pressed", -70, "an opponent is about to tackle", 0, 0},
    [PASS_BASE] = {"pass", 10, "any pass", 0, 0},
    [PASS_GAIN] = {"pass.gain", 2, "for each metre that it brings the ball nearer the goal", 0, 0},
    [PASS_ROOM] = {"pass.room", 2, "for each metre of room that the receiver has, up to 10", 0, 0},
    [PASS_UNSAFE] = {"pass.unsafe", -100, "it fails the interception test", 0, 0},
    [SHOT_BASE] = {"shot", 150, "any shot", 0, 0},
    [SHOT_UNSAFE] = {"shot.unsafe", -160, "it fails the interception test", 0, 0},
    [KICK_BLOCKED] = {"kick.blocked", -50, "an opponent has the ball's line within reach", 0, 0},
    [NOISE_EASY] = {"noise.easy", 90, "how far a score may stray at that skill", 0, 1000},
    [NOISE_NORMAL] = {"noise.normal", 45, "how far a score may stray at that skill", 0, 1000},
    [NOISE_HARD] = {"noise.hard", 15, "how far a score may stray at that skill", 0, 1000},
    [RUN_SPEED] = {"speed.run", 70, "centimetres a tick, without the ball", 10, 500},
    [DRIBBLE_SPEED] = {"speed.dribble", 65, "centimetres a tick, with the ball", 10, 500},
    [BALL_SPEED] = {"speed.ball", 210, "centimetres a tick, of a pass or a shot", 10, 2000},
    [DRIBBLE_TICKS] = {"ticks.dribble", 4, "how long one dribble lasts", 1, 100},
    [KICKING_TICKS] = {"ticks.kicking", 3, "how long a kick keeps a player still", 1, 100},
    [DISPOSSESSED_TICKS] = {"ticks.dispossessed", 8, "how long a tackle does", 1, 100},
    [REACH] = {"reach", 80, "centimetres within which a player takes the ball", 10, 500},
    [PRESSED_WITHIN] = {"pressed.within", 550, "centimetres within which an opponent ahead presses", 0, 3000},
    [SWERVE_WITHIN] = {"swerve.within", 800, "centimetres within which an opponent is avoided", 1, 3000},
    [SWERVE_PERCENT] = {"swerve.percent", 200, "the sidestep at no distance, in percent of the step ahead", 0, 500},
    [NEAR_RANGE] = {"range.near", 300, "centimetres within which a ball is near a home range", 0, 6000},
    [PASS_DISTANCE] = {"pass.distance", 1000, "centimetres that a runner keeps from the carrier", 0, 2000},
    [PASS_RANGE] = {"pass.range", 3500, "centimetres that a pass can go", 100, 8000},
    [SHOT_RANGE] = {"shot.range", 1600, "centimetres that a shot can go", 100, 8000},
    [CONTROL_DISTANCE] = {"control.distance", 1500, "centimetres from the ball past which control moves on", 0, 8000},
    [AIM_NARROW] = {"aim.narrow", 15, "degrees within which a team-mate is sought first", 0, 90},
    [AIM_WIDE] = {"aim.wide", 45, "degrees within which one is sought next", 0, 90},
    [AIM_FACING] = {"aim.facing", 45, "degrees within which a player faces the goal", 0, 90},
    [WEIGHT_COUNT] = {0},
};
/* clang-format on */

bool soccer_read_figures(ferry_setup *setup, ferry_soccer *rules)
{
    rules->weights = ferry_setup_weights(setup, defaults);
    if (!rules->weights) return false;
    for (int i = FIRST_FIGURE; i < WEIGHT_COUNT; i++) {
        rules->figures[i] = (int)rules->weights[i];
        if (rules->figures[i] < rules->weights[i])
            return models_fail(setup->context, "the weight \"%s\" must be a whole number",
                               defaults[i].name);
    }
    rules->narrow = soccer_angle(rules->figures[AIM_NARROW]);
    rules->wide = soccer_angle(rules->figures[AIM_WIDE]);
    rules->facing = soccer_angle(rules->figures[AIM_FACING]);
    return true;
}
