/* The static evaluation. A whole side acts before the other replies, so a short search seldom sees
 * the reply. This therefore plays one more turn of every unit in outline: each hits the best enemy
 * that it could walk to, and nobody moves. */
#include "skirmish.h"

enum {
    LIFE_WORTH = 40,   /* in health: a unit hits as hard with 1 left as with all */
    ENERGY_WORTH = 8,  /* in the units of `worth`, as are the next two */
    CENTRE_WORTH = 12, /* of each step nearer the middle of the map */
    CHASE_WORTH = 20   /* to the side that is ahead, of each step between the armies */
};
static const double FORECAST_SHARE = 0.6; /* the rest is the battle as it stands */

/* ---- Marches: from each cell, the cost of getting beside each other on an empty map ---- */

static int march_index(const battle_map *map, map_cell from, map_cell to)
{
    int start = cell_row(from) * map->width + cell_column(from);
    return (start * map->height + cell_row(to)) * map->width + cell_column(to);
}

static void survey_from(const battle_rules *rules, map_cell from, uint8_t *marches)
{
    const battle_map *map = &rules->map;
    uint8_t costs[MAP_CELLS];
    skirmish_flood(rules, NULL, from, TOO_FAR - 1, costs);
    for (int i = 0; i < map->width * map->height; i++) {
        map_cell to = cell_at(i % map->width, i / map->width);
        map_cell around[MAP_MOST_NEIGHBOURS];
        uint8_t least = TOO_FAR;
        for (int side = map_neighbours(map, to, around); side-- > 0;)
            if (costs[around[side]] < least) least = costs[around[side]];
        marches[march_index(map, from, to)] = least;
    }
}

bool skirmish_survey(ferry_setup *setup, battle_rules *rules)
{
    int width = rules->map.width;
    int cells = width * rules->map.height;
    uint8_t *marches = ferry_setup_allocate(setup, (size_t)cells * (size_t)cells);
    for (int i = 0; marches && i < cells; i++)
        survey_from(rules, cell_at(i % width, i / width), marches);
    rules->marches = marches;
    return marches != NULL;
}

static int march(const battle_rules *rules, map_cell from, map_cell to)
{
    return rules->marches[march_index(&rules->map, from, to)];
}

/* ---- The forecast ---- */

static int worth(const battle_rules *rules, const battle_unit *unit, int health)
{
    return health > 0 ? stats_of(rules, unit)->attack * (LIFE_WORTH + health) : 0;
}

/* Blue's lead as a share of all that is left, from -1 to 1. */
static double lead(const battle_rules *rules, const battle *now, const int health[ALL_UNITS],
                   int extra)
{
    int totals[2] = {0};
    for (int i = 0; i < ALL_UNITS; i++)
        totals[side_of(i)] += worth(rules, &now->units[i], health[i]);
    return (double)(totals[BLUE] - totals[RED] + extra) / (totals[BLUE] + totals[RED] + abs(extra));
}

/* In hundredths of a point. */
static int hardest_hit(const unit_stats *stats, int energy)
{
    int power = 0;
    for (const unit_skill *skill = stats->skills; skill < stats->skills + SKILL_COUNT; skill++)
        if (skill->cost <= energy && skill->power > power) power = skill->power;
    return stats->attack * power;
}

static void forecast_turn(const battle_rules *rules, const battle *now, int striker, int pace,
                          int health[ALL_UNITS])
{
    const battle_unit *unit = &now->units[striker];
    const unit_stats *stats = stats_of(rules, unit);
    int hit = hardest_hit(stats, unit->energy);
    int victim = 0;
    int most_gain = 0;
    int most_damage = 0;
    for (int i = !side_of(striker) * SIDE_UNITS, end = i + SIDE_UNITS; i < end; i++) {
        const battle_unit *enemy = &now->units[i];
        if (health[i] <= 0 || (march(rules, unit->cell, enemy->cell) >= pace + stats->range &&
                               !is_within(rules, enemy, unit->cell, stats->range)))
            continue;
        int damage = hit * (100 - rules->figures.cover[rules->map.terrain[enemy->cell]]) / 10000;
        int gain = worth(rules, enemy, health[i]) - worth(rules, enemy, health[i] - damage);
        if (gain <= most_gain) continue;
        victim = i;
        most_gain = gain;
        most_damage = damage;
    }
    health[victim] -= most_damage;
}

/* ---- Small things, for when nobody is in reach ---- */

static int readiness(const battle_rules *rules, const battle *now)
{
    const battle_map *map = &rules->map;
    map_cell middle = cell_at(map->width / 2, map->height / 2);
    map_cell its_twin = cell_at((map->width - 1) / 2, (map->height - 1) / 2);
    int total = 0;
    for (int i = 0; i < ALL_UNITS; i++) {
        const battle_unit *unit = &now->units[i];
        if (!unit->health) continue;
        int steps = map_distance(map, unit->cell, middle) + map_distance(map, unit->cell, its_twin);
        int value = unit->energy * ENERGY_WORTH - steps * CENTRE_WORTH / 2;
        total += side_of(i) == BLUE ? value : -value;
    }
    return total;
}

/* How far a side's units are from their nearest enemies, in all. */
static int gap(const battle_rules *rules, const battle *now, int side)
{
    const battle_unit *hunters = now->units + side * SIDE_UNITS;
    const battle_unit *hunted = now->units + !side * SIDE_UNITS;
    int total = 0;
    for (int i = 0; i < SIDE_UNITS; i++) {
        int least = hunters[i].health ? 2 * MAP_LONGEST_SIDE : 0;
        for (int j = 0; least && j < SIDE_UNITS; j++) {
            int cost = hunted[j].health ? march(rules, hunters[i].cell, hunted[j].cell) : least;
            if (cost < least) least = cost;
        }
        total += least;
    }
    return total;
}

double skirmish_evaluate(ferry_context *context, const void *state)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    if (skirmish_is_over(rules, now)) return skirmish_result(now);
    int health[ALL_UNITS];
    for (int i = 0; i < ALL_UNITS; i++) health[i] = now->units[i].health;
    if (now->has_walked) forecast_turn(rules, now, now->actor, 0, health);

    double material = lead(rules, now, health, 0);
    int extra = readiness(rules, now);
    if (material > 0) extra -= gap(rules, now, BLUE) * CHASE_WORTH;
    if (material < 0) extra += gap(rules, now, RED) * CHASE_WORTH;
    double present = lead(rules, now, health, extra);

    for (int turn = 0; turn < ALL_UNITS; turn++) {
        int i = (now->actor + now->has_walked + turn) % ALL_UNITS;
        if (health[i] > 0)
            forecast_turn(rules, now, i, stats_of(rules, &now->units[i])->pace, health);
    }
    /* Short of 1, so that a real win is better than any guess. */
    return 0.95 * (present + FORECAST_SHARE * (lead(rules, now, health, extra) - present));
}
