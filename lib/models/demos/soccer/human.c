/* Help for a human: role swaps, control switching, support runs and aim assist. */
#include "soccer.h"

int32_t ferry_soccer_swap_roles(ferry_soccer_match *match, uint32_t human)
{
    int side = side_of((int)human);
    soccer_player *player = &match->players[human];
    if (player->role != FERRY_SOCCER_DEFENDER || seen_by(side, player->at).x <= 0) return 0;
    int midfielder = soccer_player_in_role(match, side, FERRY_SOCCER_MIDFIELDER);
    match->players[midfielder].role = FERRY_SOCCER_DEFENDER;
    player->role = FERRY_SOCCER_MIDFIELDER;
    return 1;
}

uint32_t ferry_soccer_control(const ferry_soccer *rules, const ferry_soccer_match *match,
                              uint32_t human, const ferry_soccer_area *view)
{
    point at = match->players[human].at;
    if (is_within(at, match->ball, rules->figures[CONTROL_DISTANCE]) &&
        (!view || is_inside(at, *view)))
        return human;
    int first = first_of(side_of((int)human));
    uint32_t nearest = human;
    for (int i = first; i < first + SIDE; i++)
        if (squared_distance(match->players[i].at, match->ball) <
            squared_distance(match->players[nearest].at, match->ball))
            nearest = (uint32_t)i;
    return nearest;
}

/* ---- Support runs ---- */

/* The zones that share an edge with each, as bits. */
static const unsigned beside[ZONES] = {
    1U << 1 | 1U << MIDFIELD,   1U << 0 | 1U << 2 | 1U << MIDFIELD,
    1U << 1 | 1U << MIDFIELD,   [MIDFIELD] = 1U << 0 | 1U << 1 | 1U << 2 | 1U << DEFENCE,
    [DEFENCE] = 1U << MIDFIELD,
};

/* Where a runner may wait, in thirds of a zone's size from its centre. */
static const point spots[] = {{0, 0},  {0, -1}, {0, 1},   {1, 0}, {-1, 0},
                              {1, -1}, {1, 1},  {-1, -1}, {-1, 1}};
enum { SPOTS = sizeof spots / sizeof *spots };

static int nearest_zone(const soccer_match *match, int player, unsigned zones)
{
    int best = 0;
    int64_t least = INT64_MAX;
    for (int zone = 0; zone < ZONES; zone++) {
        point centre = zone_centre(side_of(player), zone);
        int64_t distance = squared_distance(match->players[player].at, centre);
        if (!(zones >> zone & 1) || distance >= least) continue;
        least = distance;
        best = zone;
    }
    return best;
}

/* The zone's first spot with a clear lane, or else its least risky. It is added to `used`. */
static point open_spot(const ferry_soccer *rules, const soccer_match *match, uint32_t human,
                       int zone, unsigned *used)
{
    area box = zone_area(zone);
    point size = minus(box.most, box.least);
    point best = {0};
    int chosen = SPOTS;
    int64_t least = 0;
    for (int i = 0; i < SPOTS && least >= 0; i++) {
        if (*used >> i & 1) continue;
        point offset = point_at(spots[i].x * size.x / 3, spots[i].y * size.y / 3);
        point spot = seen_by(side_of((int)human), plus(centre_of(box), offset));
        bool is_clear = ferry_soccer_is_safe(rules, match, human, &spot);
        int64_t risk = is_clear ? -1 : soccer_risk(match, (int)human, spot);
        if (chosen < SPOTS && risk >= least) continue;
        least = risk;
        best = spot;
        chosen = i;
    }
    *used |= 1U << chosen;
    return best;
}

void ferry_soccer_support(const ferry_soccer *rules, const ferry_soccer_match *match,
                          uint32_t human, ferry_soccer_point targets[FERRY_SOCCER_PLAYERS])
{
    int side = side_of((int)human);
    /* The defence is the defender's. */
    unsigned zones = beside[zone_at(side, match->players[human].at)] & ~(1U << DEFENCE);
    unsigned vacant = zones;
    unsigned used[ZONES] = {0};
    for (int role = 0; role < FERRY_SOCCER_DEFENDER; role++) {
        int i = soccer_player_in_role(match, side, role);
        if (i == (int)human) continue;
        int zone = nearest_zone(match, i, vacant ? vacant : zones);
        vacant &= ~(1U << zone);
        targets[i] = open_spot(rules, match, human, zone, &used[zone]);
    }
}

/* ---- Aim assist ---- */

static bool can_shoot(const ferry_soccer *rules, int side, point at, point aim)
{
    const area box = {{BOX_X, -BOX_Y}, {GOAL_LINE, BOX_Y}};
    return is_inside(seen_by(side, at), box) &&
           soccer_is_in_cone(aim, minus(goal_for(side), at), rules->facing);
}

/* The corner that the interception test likes better; if both are safe, the one aimed at. */
static point scoring_corner(const ferry_soccer *rules, const soccer_match *match, uint32_t human,
                            point aim)
{
    int side = side_of((int)human);
    point left = shot_target(side, LEFT);
    point right = shot_target(side, RIGHT);
    if (ferry_soccer_is_safe(rules, match, human, &left) &&
        ferry_soccer_is_safe(rules, match, human, &right))
        return cross(minus(goal_for(side), match->players[human].at), aim) > 0 ? right : left;
    return soccer_risk(match, (int)human, right) < soccer_risk(match, (int)human, left) ? right
                                                                                        : left;
}

static int nearest_in_cone(const soccer_match *match, int human, point aim, angle cone)
{
    int nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = first_of(side_of(human)); i < first_of(side_of(human)) + SIDE; i++) {
        point way = minus(match->players[i].at, match->players[human].at);
        int64_t distance = dot(way, way);
        if (distance == 0 || distance >= least || !soccer_is_in_cone(aim, way, cone)) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

void ferry_soccer_aim(const ferry_soccer *rules, const ferry_soccer_match *match, uint32_t human,
                      const ferry_soccer_point *aim, ferry_soccer_kick *kick)
{
    int side = side_of((int)human);
    point at = match->players[human].at;
    point way = aim->x || aim->y ? *aim : goal_for(side);
    if (can_shoot(rules, side, at, way)) {
        *kick = (ferry_soccer_kick){FERRY_SOCCER_SHOT, NOBODY,
                                    scoring_corner(rules, match, human, way)};
        return;
    }
    int mate = nearest_in_cone(match, (int)human, way, rules->narrow);
    if (mate == NOBODY) mate = nearest_in_cone(match, (int)human, way, rules->wide);
    if (mate != NOBODY)
        *kick = (ferry_soccer_kick){FERRY_SOCCER_PASS, (uint32_t)mate, match->players[mate].at};
    else
        *kick = (ferry_soccer_kick){FERRY_SOCCER_AS_AIMED, NOBODY,
                                    plus(at, soccer_resize(way, rules->figures[PASS_RANGE]))};
}
