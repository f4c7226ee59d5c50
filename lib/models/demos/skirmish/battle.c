#include "battle.h"

enum { MOST_STRIKES = SKILL_COUNT * (2 * MOST_RANGE + 1) * (2 * MOST_RANGE + 1) };
_Static_assert(MOST_STRIKES <= MAP_LONGEST_SIDE * MAP_LONGEST_SIDE, "a list holds every strike");
_Static_assert(sizeof(battle) == ALL_UNITS * (6 + SIDE_UNITS) + 4, "a state has no padding");

const battle_unit *skirmish_unit_at(const battle *now, map_cell cell)
{
    for (int i = 0; i < ALL_UNITS; i++)
        if (now->units[i].cell == cell) return &now->units[i];
    return NULL;
}

int skirmish_enemy_distance(const battle_rules *rules, const battle *now, map_cell cell)
{
    const battle_unit *enemies = enemies_of(now);
    int least = TOO_FAR;
    for (int i = 0; i < SIDE_UNITS; i++) {
        int distance = enemies[i].health ? map_distance(&rules->map, cell, enemies[i].cell) : least;
        if (distance < least) least = distance;
    }
    return least;
}

bool skirmish_side_lives(const battle *now, int side)
{
    for (int i = 0; i < SIDE_UNITS; i++)
        if (now->units[side * SIDE_UNITS + i].health) return true;
    return false;
}

/* ---- Walking ---- */

/* Dijkstra's algorithm, with a bucket for each cost (Dial, 1969). A cell costs the same to enter
 * from every side, so the first way that is found into it is the cheapest. */
void skirmish_flood(const battle_rules *rules, const battle_unit *blockers, map_cell from, int pace,
                    uint8_t costs[MAP_CELLS])
{
    map_cell first[TOO_FAR] = {from};
    map_cell after[MAP_CELLS];
    after[from] = 0;
    memset(costs, TOO_FAR, MAP_CELLS);
    costs[from] = 0;
    for (int i = 0; blockers && i < SIDE_UNITS; i++) costs[blockers[i].cell] = 0;

    for (int spent = 0; spent < pace; spent++)
        for (map_cell cell = first[spent]; cell; cell = after[cell]) {
            map_cell around[MAP_MOST_NEIGHBOURS];
            for (int i = map_neighbours(&rules->map, cell, around); i-- > 0;) {
                map_cell next = around[i];
                int cost = spent + rules->figures.cost[rules->map.terrain[next]];
                if (rules->map.terrain[next] == WALL || costs[next] != TOO_FAR || cost > pace)
                    continue;
                costs[next] = (uint8_t)cost;
                after[next] = first[cost];
                first[cost] = next;
            }
        }
    for (int i = 0; blockers && i < SIDE_UNITS; i++) costs[blockers[i].cell] = TOO_FAR;
}

/* The cells of the map that are at most so many columns and rows from a centre. */
typedef struct box {
    int left, top, right, bottom;
} box;

static box box_around(const battle_map *map, map_cell centre, int reach)
{
    int column = cell_column(centre);
    int row = cell_row(centre);
    return (box){column > reach ? column - reach : 0, row > reach ? row - reach : 0,
                 column + reach < map->width ? column + reach : map->width - 1,
                 row + reach < map->height ? row + reach : map->height - 1};
}

void skirmish_list_walks(const battle_rules *rules, const battle *now, move_list *walks)
{
    walks->count = 0;
    if (now->has_walked) return;
    const battle_unit *actor = actor_of(now);
    int pace = stats_of(rules, actor)->pace;
    uint8_t costs[MAP_CELLS];
    skirmish_flood(rules, enemies_of(now), actor->cell, pace, costs);
    for (int i = 0; i < SIDE_UNITS; i++) costs[allies_of(now)[i].cell] = TOO_FAR;

    box near = box_around(&rules->map, actor->cell, pace);
    for (int row = near.top; row <= near.bottom; row++)
        for (int column = near.left; column <= near.right; column++)
            if (costs[cell_at(column, row)] != TOO_FAR)
                walks->items[walks->count++] = move_of(WALK, cell_at(column, row));
}

/* ---- Striking ---- */

static bool can_cast(const battle *now, const unit_skill *skill, int enemy_distance)
{
    return skill->cost <= actor_of(now)->energy && enemy_distance <= skill->range + skill->radius;
}

static void list_areas(const battle_rules *rules, const battle *now, map_cell from, int verb,
                       move_list *strikes)
{
    const unit_skill *skill = skill_of(rules, now, move_of(verb, from));
    box near = box_around(&rules->map, from, skill->range);
    for (int row = near.top; row <= near.bottom; row++)
        for (int column = near.left; column <= near.right; column++) {
            map_cell cell = cell_at(column, row);
            if (map_distance(&rules->map, from, cell) <= skill->range &&
                skirmish_enemy_distance(rules, now, cell) <= skill->radius)
                strikes->items[strikes->count++] = move_of(verb, cell);
        }
}

void skirmish_list_strikes(const battle_rules *rules, const battle *now, map_cell from,
                           move_list *strikes)
{
    const battle_unit *enemies = enemies_of(now);
    int nearest = skirmish_enemy_distance(rules, now, from);
    strikes->count = 0;
    for (int verb = STRIKE; verb < STRIKE + SKILL_COUNT; verb++) {
        const unit_skill *skill = skill_of(rules, now, move_of(verb, from));
        if (!can_cast(now, skill, nearest)) continue;
        if (skill->radius) {
            list_areas(rules, now, from, verb, strikes);
            continue;
        }
        for (int i = 0; i < SIDE_UNITS; i++)
            if (is_within(rules, &enemies[i], from, skill->range))
                strikes->items[strikes->count++] = move_of(verb, enemies[i].cell);
    }
}

static int damage_to(const battle_rules *rules, const battle *now, const unit_skill *skill,
                     const battle_unit *victim)
{
    const battle_unit *actor = actor_of(now);
    int64_t flanking = 100;
    for (const battle_unit *ally = allies_of(now); ally < allies_of(now) + SIDE_UNITS; ally++)
        if (ally != actor && is_within(rules, ally, victim->cell, 1))
            flanking += rules->figures.flank_bonus;
    int exposure = 100 - rules->figures.cover[rules->map.terrain[victim->cell]];
    int damage =
        (int)(flanking * stats_of(rules, actor)->attack * skill->power * exposure / 1000000);
    if (damage < 1) return 1;
    return damage < victim->health ? damage : victim->health;
}

strike_effect skirmish_effect(const battle_rules *rules, const battle *now, ferry_move strike)
{
    const unit_skill *skill = skill_of(rules, now, strike);
    const battle_unit *enemies = enemies_of(now);
    strike_effect effect = {0};
    for (int i = 0; i < SIDE_UNITS; i++) {
        if (!is_within(rules, &enemies[i], move_cell(strike), skill->radius)) continue;
        effect.damage[i] = (uint8_t)damage_to(rules, now, skill, &enemies[i]);
        effect.total += effect.damage[i];
        effect.victims++;
        effect.kills += effect.damage[i] == enemies[i].health;
    }
    return effect;
}

/* ---- Playing ---- */

static void strike(const battle_rules *rules, battle *now, ferry_move move)
{
    battle_unit *allies = now->units + side_of(now->actor) * SIDE_UNITS;
    battle_unit *enemies = now->units + !side_of(now->actor) * SIDE_UNITS;
    strike_effect effect = skirmish_effect(rules, now, move);
    now->units[now->actor].energy -= (uint16_t)skill_of(rules, now, move)->cost;
    for (int i = 0; i < SIDE_UNITS; i++) {
        if (!effect.damage[i]) continue;
        enemies[i].health -= effect.damage[i];
        enemies[i].grudges[now->actor % SIDE_UNITS] += effect.damage[i];
        if (enemies[i].health) continue;
        enemies[i] = (battle_unit){0};
        for (int ally = 0; ally < SIDE_UNITS; ally++) allies[ally].grudges[i] = 0;
    }
}

static bool has_strike(const battle_rules *rules, const battle *now)
{
    int nearest = skirmish_enemy_distance(rules, now, actor_of(now)->cell);
    for (int i = 0; i < SKILL_COUNT; i++)
        if (can_cast(now, &stats_of(rules, actor_of(now))->skills[i], nearest)) return true;
    return false;
}

static void end_turn(const battle_rules *rules, battle *now)
{
    int energy = actor_of(now)->energy + rules->figures.energy_gain;
    now->units[now->actor].energy = (uint16_t)(energy < MOST_ENERGY ? energy : MOST_ENERGY);
    now->has_walked = false;
    do {
        now->actor = (uint8_t)((now->actor + 1) % ALL_UNITS);
        if (now->actor == 0) now->round++;
    } while (!actor_of(now)->health);
}

void skirmish_play(const battle_rules *rules, battle *now, ferry_move move)
{
    if (move_verb(move) >= STRIKE) strike(rules, now, move);
    if (move_verb(move) == WALK) {
        now->units[now->actor].cell = move_cell(move);
        now->has_walked = true;
        if (has_strike(rules, now)) return;
    }
    end_turn(rules, now);
}
