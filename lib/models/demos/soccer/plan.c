/* The team's plan: home ranges, zone attack and zone defence. Ranges are as their side sees them.
 */
#include "soccer.h"

/* How far back the midfielder goes, and a forward who helps: 5 metres into the defence. */
enum { DEEPEST_X = -ZONE_X - 5 * METRE };

static area home_range(int role)
{
    if (role == FERRY_SOCCER_LEFT_FORWARD) return (area){{ZONE_X + 1, -TOUCHLINE}, {GOAL_LINE, 0}};
    if (role == FERRY_SOCCER_RIGHT_FORWARD) return (area){{ZONE_X + 1, 0}, {GOAL_LINE, TOUCHLINE}};
    if (role == FERRY_SOCCER_DEFENDER) return zone_area(DEFENCE);
    return (area){{DEEPEST_X, -TOUCHLINE}, {ZONE_X, TOUCHLINE}};
}

static int opponents_in(const soccer_match *match, int side, int zone)
{
    int count = 0;
    for (int i = first_of(!side); i < first_of(!side) + SIDE; i++)
        count += zone_at(side, match->players[i].at) == zone;
    return count;
}

static int opponents_upfield(const soccer_match *match, int side)
{
    return opponents_in(match, side, MIDFIELD) + opponents_in(match, side, DEFENCE);
}

/* ---- Attack ---- */

int soccer_emptiest_zone(const soccer_match *match, int player, unsigned taken)
{
    int side = side_of(player);
    int best = 0;
    int64_t least = INT64_MAX;
    for (int zone = 0; zone < ATTACK_ZONES; zone++) {
        if (taken >> zone & 1) continue;
        int64_t rank = (int64_t)opponents_in(match, side, zone) * INT32_MAX +
                       squared_distance(match->players[player].at, zone_centre(side, zone));
        if (rank >= least) continue;
        least = rank;
        best = zone;
    }
    return best;
}

point soccer_dribble_target(const soccer_match *match, int player, int zone)
{
    int side = side_of(player);
    return zone_at(side, match->players[player].at) == zone ? goal_for(side)
                                                            : zone_centre(side, zone);
}

/* The spot, pushed out to a passing distance: towards the centre spot, if there is no other room.
 */
static point keep_distance(const ferry_soccer *rules, point spot, point carrier)
{
    int distance = rules->figures[PASS_DISTANCE];
    if (is_within(spot, carrier, distance - 1)) {
        point pushed = plus(carrier, soccer_resize(minus(spot, carrier), distance));
        if (!same_point(spot, carrier) && is_inside(pushed, whole_pitch())) return pushed;
        return soccer_advance(carrier, point_at(0, 0), distance);
    }
    return spot;
}

void soccer_plan_attack(const ferry_soccer *rules, const soccer_match *match, int leader, int zone,
                        point *targets)
{
    enum { ALL_TAKEN = (1 << ATTACK_ZONES) - 1 };
    int side = side_of(leader);
    bool pushes_up = opponents_upfield(match, side) == 0;
    unsigned taken = 1U << zone;
    targets[leader] = soccer_dribble_target(match, leader, zone);
    /* In order of role, so that the forwards choose their zones first. */
    for (int role = 0; role < SIDE; role++) {
        int i = soccer_player_in_role(match, side, role);
        if (i == leader) continue;
        if (is_forward(&match->players[i]) || (pushes_up && role == FERRY_SOCCER_MIDFIELDER)) {
            int own = taken == ALL_TAKEN ? zone : soccer_emptiest_zone(match, i, taken);
            taken |= 1U << own;
            targets[i] = keep_distance(rules, zone_centre(side, own), match->players[leader].at);
        } else {
            area range = home_range(pushes_up ? FERRY_SOCCER_MIDFIELDER : role);
            point post = midpoint(centre_of(range), seen_by(side, match->ball));
            targets[i] = seen_by(side, confine(post, range));
        }
    }
}

/* ---- Defence ---- */

/* Of the two forwards, the one nearer its own goal line. */
static int deeper_forward(const soccer_match *match, int side)
{
    int left = soccer_player_in_role(match, side, FERRY_SOCCER_LEFT_FORWARD);
    int right = soccer_player_in_role(match, side, FERRY_SOCCER_RIGHT_FORWARD);
    point lead = seen_by(side, minus(match->players[left].at, match->players[right].at));
    return lead.x > 0 ? right : left;
}

void soccer_plan_defence(const ferry_soccer *rules, const soccer_match *match, int side,
                         point bound_for, point *targets)
{
    int invaders = opponents_upfield(match, side);
    int helper = invaders == SIDE - 1 ? deeper_forward(match, side) : NOBODY;
    point cover = seen_by(side, midpoint(match->ball, goal_for(!side)));
    for (int i = first_of(side); i < first_of(side) + SIDE; i++) {
        const soccer_player *player = &match->players[i];
        area range = home_range(player->role);
        point ball = soccer_nearest_on_line(match->ball, bound_for, player->at);
        /* A forward who comes back has its range stretched along its own wing. */
        if (is_forward(player) && (invaders == SIDE || i == helper)) range.least.x = DEEPEST_X;
        point nearest = seen_by(side, confine(seen_by(side, ball), range));
        bool goes = is_within(ball, nearest, rules->figures[NEAR_RANGE]);
        targets[i] = goes ? ball : seen_by(side, confine(cover, range));
    }
}

void ferry_soccer_plan(const ferry_soccer *rules, const ferry_soccer_match *match,
                       ferry_soccer_point targets[FERRY_SOCCER_PLAYERS])
{
    int carrier = match->carrier;
    for (int side = BLUE; side <= RED; side++) {
        if (side_of(carrier) == side)
            soccer_plan_attack(rules, match, carrier, soccer_emptiest_zone(match, carrier, 0),
                               targets);
        else
            soccer_plan_defence(rules, match, side, match->ball, targets);
    }
}
