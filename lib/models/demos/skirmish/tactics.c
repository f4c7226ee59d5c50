/* The tactical opponent judges a walk by the best strike that would follow it. Its terms make units
 * surround a victim and focus their fire; its rules come before any score. */
#include "path.h"
#include "scripts.h"

enum { KEEP_GENERAL_SAFE, GUARD_GENERAL, TAKE_KILL, AVOID_WATER, STAND_OFF };

const ferry_rule skirmish_tactical_rules[] = {
    [KEEP_GENERAL_SAFE] = {"keep the general out of danger", FERRY_RULE_FORBID, 0},
    [GUARD_GENERAL] = {"guard the general", FERRY_RULE_FORCE, 0},
    [TAKE_KILL] = {"take a kill", FERRY_RULE_FORCE, 0},
    [AVOID_WATER] = {"do not idle in water", FERRY_RULE_FORBID, 0},
    [STAND_OFF] = {"shoot from a distance", FERRY_RULE_REWARD, TACTICS_STAND_OFF},
    {0},
};

/* A strike from some cell. All zeros if there is none. */
typedef struct blow {
    int damage, energy, surround;
    double focus;
    bool guards, kills;
} blow;

static bool threatens_general(const battle_rules *rules, const battle *now,
                              const battle_unit *enemy)
{
    for (const battle_unit *ally = allies_of(now); ally < allies_of(now) + SIDE_UNITS; ally++)
        if (ally->kind == GENERAL &&
            is_within(rules, ally, enemy->cell, stats_of(rules, enemy)->range))
            return true;
    return false;
}

static bool are_opposite(const battle_map *map, map_cell one, map_cell middle, map_cell other)
{
    return cell_row(one) + cell_row(other) == 2 * cell_row(middle) &&
           map_axis(map, one) + map_axis(map, other) == 2 * map_axis(map, middle);
}

/* The allies that would stand around the victim with the actor. One that is opposite counts twice.
 */
static int count_encirclers(const battle_rules *rules, const battle *now, map_cell from,
                            const battle_unit *victim)
{
    if (is_ranged(actor_of(now))) return 0;
    int count = 0;
    for (const battle_unit *ally = allies_of(now); ally < allies_of(now) + SIDE_UNITS; ally++)
        if (ally != actor_of(now) && is_within(rules, ally, victim->cell, 1))
            count += 1 + are_opposite(&rules->map, ally->cell, victim->cell, from);
    return count;
}

static blow judge(const battle_rules *rules, const battle *now, map_cell from, ferry_move strike)
{
    strike_effect effect = skirmish_effect(rules, now, strike);
    blow result = {effect.total, skill_of(rules, now, strike)->cost, .kills = effect.kills > 0};
    for (int i = 0; i < SIDE_UNITS; i++) {
        const battle_unit *victim = &enemies_of(now)[i];
        if (!effect.damage[i]) continue;
        result.focus += 1 - (double)victim->health / stats_of(rules, victim)->health;
        result.surround += count_encirclers(rules, now, from, victim);
        result.guards |= threatens_general(rules, now, victim);
    }
    return result;
}

static double worth_of(const double *weights, const blow *strike)
{
    return strike->damage * weights[TACTICS_DAMAGE] + strike->energy * weights[TACTICS_ENERGY] +
           strike->focus * weights[TACTICS_FOCUS] + strike->surround * weights[TACTICS_SURROUND];
}

/* In the order that the rules and terms will give once the unit is there. */
static bool is_better(const double *weights, const blow *one, const blow *other)
{
    if (one->guards != other->guards) return one->guards;
    if (one->kills != other->kills) return one->kills;
    return worth_of(weights, one) > worth_of(weights, other);
}

static blow best_blow(const battle_rules *rules, const battle *now, map_cell from)
{
    move_list strikes;
    skirmish_list_strikes(rules, now, from, &strikes);
    blow best = {0};
    for (int i = 0; i < strikes.count; i++) {
        blow next = judge(rules, now, from, strikes.items[i]);
        if (is_better(rules->figures.weights, &next, &best)) best = next;
    }
    return best;
}

/* Whether the plain attacks of all enemies that have the cell in range would kill the actor. */
static bool is_deadly(const battle_rules *rules, const battle *now, map_cell cell)
{
    int threat = 0;
    for (const battle_unit *enemy = enemies_of(now); enemy < enemies_of(now) + SIDE_UNITS; enemy++)
        if (is_within(rules, enemy, cell, stats_of(rules, enemy)->range))
            threat += stats_of(rules, enemy)->attack;
    return threat >= actor_of(now)->health;
}

/* A move that leaves the actor on `cell`, with the strike that it is or that follows it. */
static void propose(const battle_rules *rules, const battle *now, ferry_move move, map_cell cell,
                    blow strike, ferry_scores *out)
{
    const battle_unit *actor = actor_of(now);
    map_terrain terrain = rules->map.terrain[cell];
    ferry_propose(out, move);
    if (strike.damage) ferry_weigh(out, TACTICS_DAMAGE, strike.damage);
    if (strike.energy) ferry_weigh(out, TACTICS_ENERGY, strike.energy);
    if (strike.focus > 0) ferry_weigh(out, TACTICS_FOCUS, strike.focus);
    if (strike.surround) ferry_weigh(out, TACTICS_SURROUND, strike.surround);
    if (rules->figures.cover[terrain])
        ferry_weigh(out, TACTICS_COVER, rules->figures.cover[terrain]);

    if (actor->kind == GENERAL && !strike.kills && is_deadly(rules, now, cell))
        ferry_match_rule(out, KEEP_GENERAL_SAFE);
    if (strike.guards) ferry_match_rule(out, GUARD_GENERAL);
    if (strike.kills) ferry_match_rule(out, TAKE_KILL);
    if (terrain == WATER && move == WAIT) ferry_match_rule(out, AVOID_WATER);
    if (strike.damage && is_ranged(actor) && skirmish_enemy_distance(rules, now, cell) > 1)
        ferry_match_rule(out, STAND_OFF);
}

static ferry_move find_advance(ferry_context *context, const battle *now)
{
    static const uint8_t all_alike[SIDE_UNITS];
    battle_path path;
    if (now->has_walked || !skirmish_find_quarry(context, now, all_alike, &path)) return WAIT;
    return skirmish_follow_path(context->data, now, &path);
}

void skirmish_score_tactics(ferry_context *context, const void *state, ferry_skill skill,
                            ferry_scores *out)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    map_cell here = actor_of(now)->cell;
    move_list moves;
    set_noise(rules, skill, out);
    skirmish_list_strikes(rules, now, here, &moves);
    for (int i = 0; i < moves.count; i++)
        propose(rules, now, moves.items[i], here, judge(rules, now, here, moves.items[i]), out);

    ferry_move advance = find_advance(context, now);
    skirmish_list_walks(rules, now, &moves);
    for (int i = 0; i < moves.count; i++) {
        map_cell cell = move_cell(moves.items[i]);
        blow strike = best_blow(rules, now, cell);
        propose(rules, now, moves.items[i], cell, strike, out);
        if (moves.items[i] == advance && !strike.damage) ferry_weigh(out, TACTICS_PATH, 1);
    }
    propose(rules, now, WAIT, here, (blow){0}, out);
}
