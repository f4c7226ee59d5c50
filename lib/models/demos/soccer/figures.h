/* What a designer tunes: the model's weights, and the whole numbers read from them. */
#ifndef MODELS_SOCCER_FIGURES_H
#define MODELS_SOCCER_FIGURES_H

#include "geometry.h"

#include <ferry/model_type.h>

enum {
    /* The terms of the carrier's script. */
    DRIBBLE_BASE,
    DRIBBLE_EMPTIEST,
    DRIBBLE_PRESSED,
    PASS_BASE,
    PASS_GAIN,
    PASS_ROOM,
    PASS_UNSAFE,
    SHOT_BASE,
    SHOT_UNSAFE,
    KICK_BLOCKED,
    NOISE_EASY,
    NOISE_NORMAL,
    NOISE_HARD,
    /* The figures of the rules, which are whole numbers. */
    FIRST_FIGURE,
    RUN_SPEED = FIRST_FIGURE,
    DRIBBLE_SPEED,
    BALL_SPEED,
    DRIBBLE_TICKS,
    KICKING_TICKS,
    DISPOSSESSED_TICKS,
    REACH,
    PRESSED_WITHIN,
    SWERVE_WITHIN,
    SWERVE_PERCENT,
    NEAR_RANGE,
    PASS_DISTANCE,
    PASS_RANGE,
    SHOT_RANGE,
    CONTROL_DISTANCE,
    AIM_NARROW,
    AIM_WIDE,
    AIM_FACING,
    WEIGHT_COUNT
};

struct ferry_soccer {
    const double *weights;
    int figures[WEIGHT_COUNT]; /* from FIRST_FIGURE on */
    angle narrow, wide, facing;
    int ticks;
    bool is_human[2];
};

bool soccer_read_figures(ferry_setup *setup, ferry_soccer *rules);

#endif
