/* The carrier's moves, and the ticks that follow one. In a tick, every player picks a target from
 * the same positions and then all move at once, so neither side has the advantage of going first.
 */
#include "soccer.h"

void soccer_kick_off(soccer_match *match, int side)
{
    static const point places[SIDE] = {{-500, -900}, {-500, 900}, {-1000, 0}, {-2000, 0}};
    for (int i = 0; i < PLAYERS; i++)
        match->players[i] = (soccer_player){.at = seen_by(side_of(i), places[i % SIDE]),
                                            .role = (uint8_t)(i % SIDE)};
    match->carrier = (uint16_t)(first_of(side) + FERRY_SOCCER_MIDFIELDER);
    match->ball = match->players[match->carrier].at = point_at(0, 0);
}

point soccer_move_target(const soccer_match *match, ferry_move move)
{
    int side = side_of(match->carrier);
    int object = move_object(move);
    if (move_verb(move) == DRIBBLE) return soccer_dribble_target(match, match->carrier, object);
    if (move_verb(move) == PASS) return match->players[first_of(side) + object].at;
    return shot_target(side, object);
}

int soccer_list_moves(const ferry_soccer *rules, const soccer_match *match,
                      ferry_move moves[MOST_MOVES])
{
    int side = side_of(match->carrier);
    int count = 0;
    for (int zone = 0; zone < ATTACK_ZONES; zone++) moves[count++] = move_of(DRIBBLE, zone);
    for (int i = first_of(side); i < first_of(side) + SIDE; i++)
        if (i != match->carrier &&
            is_within(match->ball, match->players[i].at, rules->figures[PASS_RANGE]))
            moves[count++] = move_of(PASS, i % SIDE);
    for (int corner = LEFT; corner <= RIGHT; corner++)
        if (is_within(match->ball, shot_target(side, corner), rules->figures[SHOT_RANGE]))
            moves[count++] = move_of(SHOOT, corner);
    return count;
}

/* A move in progress. */
typedef struct play {
    const ferry_soccer *rules;
    soccer_match *match;
    const soccer_watcher *watcher;
    int side;
    int leader;      /* the dribbler, the receiver or the shooter */
    int zone;        /* that the leader makes for */
    point bound_for; /* of a kicked ball */
} play;

static void move_players(const play *now)
{
    const ferry_soccer *rules = now->rules;
    soccer_match *match = now->match;
    uint32_t leader = (uint32_t)now->leader;
    bool is_carried = match->carrier != NOBODY;
    point targets[PLAYERS];
    soccer_plan_attack(rules, match, now->leader, now->zone, targets);
    soccer_plan_defence(rules, match, !now->side, is_carried ? match->ball : now->bound_for,
                        targets);
    if (rules->is_human[now->side]) ferry_soccer_support(rules, match, leader, targets);
    if (!is_carried)
        targets[leader] =
            soccer_nearest_on_line(match->ball, now->bound_for, match->players[leader].at);

    point next[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        if (i == match->carrier)
            ferry_soccer_dribble(rules, match, leader, &targets[i], &next[i]);
        else
            next[i] = soccer_advance(match->players[i].at, targets[i], rules->figures[RUN_SPEED]);
    }
    for (int i = 0; i < PLAYERS; i++) soccer_update(rules, &match->players[i], next[i]);
    if (rules->is_human[now->side]) ferry_soccer_swap_roles(match, leader);
}

/* Who first reaches a ball that has come from `from`; or NOBODY. The defence wins a tie. */
static int first_touch(const play *now, point from, int contenders)
{
    const soccer_match *match = now->match;
    int first = NOBODY;
    int64_t least = INT64_MAX;
    for (int n = 0; n < contenders; n++) {
        int i = (first_of(!now->side) + n) % PLAYERS;
        point at = match->players[i].at;
        int64_t distance = squared_distance(from, at);
        if (distance >= least || !is_free(&match->players[i]) ||
            !is_within(at, soccer_nearest_on_line(from, match->ball, at),
                       now->rules->figures[REACH]))
            continue;
        least = distance;
        first = i;
    }
    return first;
}

static void give_ball(soccer_match *match, int player)
{
    match->carrier = (uint16_t)player;
    match->ball = match->players[player].at;
}

/* Returns whether the whistle has gone, for half time or full time. */
static bool end_tick(const play *now)
{
    int tick = ++now->match->tick;
    if (now->watcher) now->watcher->see(now->watcher->user, now->match);
    return tick == now->rules->ticks / 2 || tick == now->rules->ticks;
}

static soccer_outcome dribble_a_tick(const play *now)
{
    move_players(now);
    give_ball(now->match, now->leader);
    int tackler = first_touch(now, now->match->ball, SIDE);
    if (tackler == NOBODY) return KEPT;
    soccer_signal(now->rules, &now->match->players[now->leader], IS_TACKLED);
    give_ball(now->match, tackler);
    return TACKLED;
}

/* The ball goes first and the players then react, so a kick gains a tick on them. */
static soccer_outcome fly_a_tick(const play *now, bool is_shot)
{
    soccer_match *match = now->match;
    point from = match->ball;
    match->ball = soccer_advance(from, now->bound_for, now->rules->figures[BALL_SPEED]);
    int taker = first_touch(now, from, is_shot ? SIDE : PLAYERS);
    move_players(now);
    if (taker != NOBODY) {
        give_ball(match, taker);
        return side_of(taker) == now->side ? RECEIVED : INTERCEPTED;
    }
    if (!is_shot || !same_point(match->ball, now->bound_for)) return LOOSE;
    match->goals[now->side]++;
    return GOAL;
}

soccer_outcome soccer_play(const ferry_soccer *rules, soccer_match *match, ferry_move move,
                           const soccer_watcher *watcher)
{
    soccer_verb verb = move_verb(move);
    int side = side_of(match->carrier);
    int leader = verb == PASS ? first_of(side) + move_object(move) : match->carrier;
    int zone = verb == DRIBBLE ? move_object(move) : soccer_emptiest_zone(match, leader, 0);
    const play now = {rules, match, watcher, side, leader, zone, soccer_move_target(match, move)};
    if (verb != DRIBBLE) {
        soccer_signal(rules, &match->players[match->carrier], KICKS);
        match->carrier = NOBODY;
    }
    for (int ticks = 1;; ticks++) {
        soccer_outcome outcome =
            verb == DRIBBLE ? dribble_a_tick(&now) : fly_a_tick(&now, verb == SHOOT);
        bool has_whistled = end_tick(&now);
        if (has_whistled || outcome == GOAL) {
            soccer_kick_off(match, has_whistled ? RED : !side);
            return outcome == GOAL ? GOAL : WHISTLE;
        }
        if (outcome == KEPT ? ticks == rules->figures[DRIBBLE_TICKS] : outcome != LOOSE)
            return outcome;
    }
}
