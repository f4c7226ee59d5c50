/* The scripted carrier. It scores each move from the present positions, and simulates none. */
#include "soccer.h"

enum { AMPLE_ROOM = 10 * METRE };

/* An opponent who chases from behind closes in slowly, so its distance counts three times. */
static bool is_pressed(const ferry_soccer *rules, const soccer_match *match, point target)
{
    int opponents = first_of(!side_of(match->carrier));
    for (int i = opponents; i < opponents + SIDE; i++) {
        const soccer_player *opponent = &match->players[i];
        bool is_ahead = dot(minus(target, match->ball), minus(opponent->at, match->ball)) > 0;
        int within = rules->figures[PRESSED_WITHIN] / (is_ahead ? 1 : 3);
        if (opponent->wait < rules->figures[DRIBBLE_TICKS] &&
            is_within(opponent->at, match->ball, within))
            return true;
    }
    return false;
}

/* How near the nearest opponent is to the line from `from` to `to`, up to AMPLE_ROOM. */
static int64_t room_around(const soccer_match *match, point from, point to)
{
    int opponents = first_of(!side_of(match->carrier));
    int64_t room = AMPLE_ROOM;
    for (int i = opponents; i < opponents + SIDE; i++) {
        point at = match->players[i].at;
        if (!is_free(&match->players[i])) continue;
        room = clamp(soccer_length(minus(at, soccer_nearest_on_line(from, to, at))), 0, room);
    }
    return room;
}

static void weigh_metres(ferry_scores *out, uint32_t weight, int64_t length)
{
    int64_t metres = length / METRE;
    if (metres) ferry_weigh(out, weight, (double)metres);
}

static void score_lane(const ferry_soccer *rules, const soccer_match *match, point target,
                       uint32_t unsafe, ferry_scores *out)
{
    if (!ferry_soccer_is_safe(rules, match, match->carrier, &target)) ferry_weigh(out, unsafe, 1);
    if (room_around(match, match->ball, target) <=
        rules->figures[REACH] + rules->figures[RUN_SPEED])
        ferry_weigh(out, KICK_BLOCKED, 1);
}

static void score_move(const ferry_soccer *rules, const soccer_match *match, ferry_move move,
                       ferry_scores *out)
{
    point target = soccer_move_target(match, move);
    point goal = goal_for(side_of(match->carrier));
    switch (move_verb(move)) {
    case DRIBBLE:
        ferry_weigh(out, DRIBBLE_BASE, 1);
        if (move_object(move) == soccer_emptiest_zone(match, match->carrier, 0))
            ferry_weigh(out, DRIBBLE_EMPTIEST, 1);
        if (is_pressed(rules, match, target)) ferry_weigh(out, DRIBBLE_PRESSED, 1);
        break;
    case PASS:
        ferry_weigh(out, PASS_BASE, 1);
        weigh_metres(out, PASS_GAIN,
                     soccer_length(minus(goal, match->ball)) - soccer_length(minus(goal, target)));
        weigh_metres(out, PASS_ROOM, room_around(match, target, target));
        score_lane(rules, match, target, PASS_UNSAFE, out);
        break;
    case SHOOT:
        ferry_weigh(out, SHOT_BASE, 1);
        score_lane(rules, match, target, SHOT_UNSAFE, out);
        break;
    }
}

void soccer_score(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out)
{
    const ferry_soccer *rules = context->data;
    if (skill == FERRY_SKILL_EASY) ferry_difficulty(out, 0, rules->weights[NOISE_EASY]);
    if (skill == FERRY_SKILL_NORMAL) ferry_difficulty(out, 0, rules->weights[NOISE_NORMAL]);
    if (skill == FERRY_SKILL_HARD) ferry_difficulty(out, 0, rules->weights[NOISE_HARD]);
    ferry_move moves[MOST_MOVES];
    int count = soccer_list_moves(rules, state, moves);
    for (int i = 0; i < count; i++) {
        ferry_propose(out, moves[i]);
        score_move(rules, state, moves[i], out);
    }
}
