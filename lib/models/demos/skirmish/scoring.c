/* The scoring opponent attacks the best target in range. With none it goes to the best cell, which
 * may be its own, and is then asked again. It uses no skills. */
#include "scripts.h"

static bool is_wounded(const battle_rules *rules, const battle_unit *unit)
{
    return unit->health * 100 <
           rules->figures.weights[WOUNDED_BELOW] * stats_of(rules, unit)->health;
}

static void score_target(const battle_rules *rules, const battle_unit *actor,
                         const battle_unit *target, ferry_scores *out)
{
    ferry_propose(out, move_of(STRIKE + PLAIN_ATTACK, target->cell));
    if (target->kind == GENERAL) ferry_weigh(out, TARGET_GENERAL, 1);
    if (is_wounded(rules, target)) ferry_weigh(out, TARGET_WOUNDED, 1);
    ferry_weigh(out, TARGET_ATTACK, stats_of(rules, target)->attack);
    if (is_ranged(actor) && (target->kind == WARRIOR || target->kind == CAVALRY))
        ferry_weigh(out, TARGET_MATCHUP, 1);
    ferry_weigh(out, TARGET_DISTANCE, map_distance(&rules->map, actor->cell, target->cell));
}

static void score_cell(const battle_rules *rules, const battle *now, map_cell cell,
                       ferry_scores *out)
{
    const battle_unit *actor = actor_of(now);
    int range = stats_of(rules, actor)->range;
    int distance = skirmish_enemy_distance(rules, now, cell);
    double nearness = rules->figures.weights[CELL_HORIZON] - distance;
    if (!is_ranged(actor))
        ferry_weigh(out, CELL_MELEE, nearness);
    else if (distance > range)
        ferry_weigh(out, CELL_APPROACH, range + nearness);
    else if (distance > 1)
        ferry_weigh(out, CELL_IN_RANGE, 1);

    map_terrain terrain = rules->map.terrain[cell];
    if (terrain == FOREST) ferry_weigh(out, CELL_FOREST, 1);
    if (terrain == MOUNTAIN) ferry_weigh(out, CELL_MOUNTAIN, 1);
    if (terrain == WATER) ferry_weigh(out, CELL_WATER, 1);

    if (!is_wounded(rules, actor)) return;
    ferry_weigh(out, CELL_RETREAT, distance);
    if (terrain == FOREST || terrain == MOUNTAIN) ferry_weigh(out, CELL_SHELTER, 1);
}

void skirmish_score_scoring(ferry_context *context, const void *state, ferry_skill skill,
                            ferry_scores *out)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    const battle_unit *actor = actor_of(now);
    int range = stats_of(rules, actor)->range;
    set_noise(rules, skill, out);
    if (skirmish_enemy_distance(rules, now, actor->cell) <= range) {
        for (int i = 0; i < SIDE_UNITS; i++)
            if (is_within(rules, &enemies_of(now)[i], actor->cell, range))
                score_target(rules, actor, &enemies_of(now)[i], out);
        return;
    }
    move_list walks;
    skirmish_list_walks(rules, now, &walks);
    for (int i = 0; i < walks.count; i++) {
        ferry_propose(out, walks.items[i]);
        score_cell(rules, now, move_cell(walks.items[i]), out);
    }
    ferry_propose(out, WAIT);
    score_cell(rules, now, actor->cell, out);
}
