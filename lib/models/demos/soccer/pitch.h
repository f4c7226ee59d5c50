/* The pitch, as a side sees it when attacking to the right. `seen_by` turns it round for Red.
 *
 *     +-------+-------+-------+
 *     |       |       |   0   |
 *     ]   4   |   3   |   1   [
 *     |       |       |   2   |
 *     +-------+-------+-------+
 */
#ifndef MODELS_SOCCER_PITCH_H
#define MODELS_SOCCER_PITCH_H

#include "geometry.h"

enum { BLUE, RED };
enum { SIDE = FERRY_SOCCER_SIDE, PLAYERS = FERRY_SOCCER_PLAYERS, NOBODY = FERRY_SOCCER_NOBODY };
enum { ATTACK_ZONES = 3, MIDFIELD = 3, DEFENCE = 4, ZONES = 5 };
enum { LEFT, RIGHT };

enum {
    GOAL_LINE = FERRY_SOCCER_GOAL_LINE,
    TOUCHLINE = FERRY_SOCCER_TOUCHLINE,
    ZONE_X = GOAL_LINE / 3, /* where midfield ends */
    ZONE_Y = TOUCHLINE / 3, /* where zone 1 does */
    POST = 350,
    SHOT_Y = 300, /* shots go just inside a post */
    BOX_X = 1800,
    BOX_Y = 1100,
    METRE = 100
};

static inline int side_of(int player)
{
    return player / SIDE;
}

/* A side's players are SIDE numbers in a row, from this one. */
static inline int first_of(int side)
{
    return side * SIDE;
}

static inline const char *side_name(int side)
{
    return side == BLUE ? "Blue" : "Red";
}

/* It is its own inverse. */
static inline point seen_by(int side, point p)
{
    return side == BLUE ? p : point_at(-p.x, -p.y);
}

static inline area whole_pitch(void)
{
    return (area){{-GOAL_LINE, -TOUCHLINE}, {GOAL_LINE, TOUCHLINE}};
}

static inline area zone_area(int zone)
{
    static const area zones[ZONES] = {
        {{ZONE_X + 1, -TOUCHLINE}, {GOAL_LINE, -ZONE_Y - 1}},
        {{ZONE_X + 1, -ZONE_Y}, {GOAL_LINE, ZONE_Y}},
        {{ZONE_X + 1, ZONE_Y + 1}, {GOAL_LINE, TOUCHLINE}},
        [MIDFIELD] = {{-ZONE_X, -TOUCHLINE}, {ZONE_X, TOUCHLINE}},
        [DEFENCE] = {{-GOAL_LINE, -TOUCHLINE}, {-ZONE_X - 1, TOUCHLINE}},
    };
    return zones[zone];
}

/* These take and give true positions. */

static inline int zone_at(int side, point p)
{
    p = seen_by(side, p);
    if (p.x <= ZONE_X) return p.x < -ZONE_X ? DEFENCE : MIDFIELD;
    return (p.y >= -ZONE_Y) + (p.y > ZONE_Y);
}

static inline point zone_centre(int side, int zone)
{
    return seen_by(side, centre_of(zone_area(zone)));
}

/* The middle of the goal that the side attacks. */
static inline point goal_for(int side)
{
    return seen_by(side, point_at(GOAL_LINE, 0));
}

static inline point shot_target(int side, int corner)
{
    return seen_by(side, point_at(GOAL_LINE, corner == LEFT ? -SHOT_Y : SHOT_Y));
}

#endif
