/* The rules of a skirmish. A side's units act in the order of its list, Blue's and then Red's. In
 * its turn a unit may walk and then strike, and each of those is a move of its own. */
#ifndef MODELS_SKIRMISH_BATTLE_H
#define MODELS_SKIRMISH_BATTLE_H

#include "figures.h"

enum { BLUE, RED, SIDE_UNITS = 8, ALL_UNITS = 2 * SIDE_UNITS };
enum { MOST_ROUNDS = 999, TOO_FAR = UINT8_MAX };

/* A unit keeps its place in the list for the whole game. A fallen one is all zeros. */
typedef struct battle_unit {
    map_cell cell;
    uint16_t energy;
    uint8_t kind;
    uint8_t health;
    uint8_t grudges[SIDE_UNITS]; /* the damage that each living enemy has done to it */
} battle_unit;

typedef struct battle {
    battle_unit units[ALL_UNITS]; /* Blue's, then Red's */
    uint16_t round;               /* from 1 */
    uint8_t actor;                /* the unit whose turn it is */
    uint8_t has_walked;
} battle;

/* The model's data. */
typedef struct battle_rules {
    battle_figures figures;
    battle_map map;
    int rounds; /* after these it is a draw */
    battle opening;
    const uint8_t *marches; /* see evaluate.c */
    ferry_host host;        /* for the path finder */
} battle_rules;

/* ---- Units ---- */

static inline int side_of(int unit)
{
    return unit / SIDE_UNITS;
}

static inline const battle_unit *actor_of(const battle *now)
{
    return &now->units[now->actor];
}

/* The lists of the actor's side and of the other. */
static inline const battle_unit *allies_of(const battle *now)
{
    return now->units + side_of(now->actor) * SIDE_UNITS;
}

static inline const battle_unit *enemies_of(const battle *now)
{
    return now->units + !side_of(now->actor) * SIDE_UNITS;
}

static inline const unit_stats *stats_of(const battle_rules *rules, const battle_unit *unit)
{
    return &rules->figures.units[unit->kind];
}

static inline bool is_ranged(const battle_unit *unit)
{
    return unit->kind == ARCHER || unit->kind == MAGE;
}

/* Whether a unit is alive, and no further than `range` from the cell. */
static inline bool is_within(const battle_rules *rules, const battle_unit *unit, map_cell cell,
                             int range)
{
    return unit->health && map_distance(&rules->map, unit->cell, cell) <= range;
}

/* The living unit on a cell, or NULL. */
const battle_unit *skirmish_unit_at(const battle *now, map_cell cell);
/* The distance from a cell to the nearest enemy of the actor. */
int skirmish_enemy_distance(const battle_rules *rules, const battle *now, map_cell cell);
bool skirmish_side_lives(const battle *now, int side);

static inline bool skirmish_is_over(const battle_rules *rules, const battle *now)
{
    return now->round > rules->rounds || !skirmish_side_lives(now, !side_of(now->actor));
}

/* Blue's, once it is over. */
static inline int skirmish_result(const battle *now)
{
    return skirmish_side_lives(now, BLUE) - skirmish_side_lives(now, RED);
}

/* ---- Moves ---- */

/* A move is a verb and a cell. The verb of a strike is STRIKE plus the index of its skill. */
enum { WAIT, WALK, STRIKE };

static inline ferry_move move_of(int verb, map_cell cell)
{
    return (ferry_move)(verb * MAP_CELLS + cell);
}

static inline int move_verb(ferry_move move)
{
    return (int)(move / MAP_CELLS);
}

static inline map_cell move_cell(ferry_move move)
{
    return (map_cell)(move % MAP_CELLS);
}

static inline const unit_skill *skill_of(const battle_rules *rules, const battle *now,
                                         ferry_move strike)
{
    return &stats_of(rules, actor_of(now))->skills[move_verb(strike) - STRIKE];
}

typedef struct move_list {
    int count;
    ferry_move items[MAP_LONGEST_SIDE * MAP_LONGEST_SIDE];
} move_list;

/* Writes the cost of the cheapest walk to each cell, or TOO_FAR if that is over `pace`. Walls and
 * the living `blockers`, a side's list or NULL, are in the way. */
void skirmish_flood(const battle_rules *rules, const battle_unit *blockers, map_cell from, int pace,
                    uint8_t costs[MAP_CELLS]);
/* The actor's walks, by rows. It passes through allies, but stops only on a free cell. */
void skirmish_list_walks(const battle_rules *rules, const battle *now, move_list *walks);
/* The strikes that the actor can afford and that would hit an enemy, if it stood on `from`. */
void skirmish_list_strikes(const battle_rules *rules, const battle *now, map_cell from,
                           move_list *strikes);

/* What a strike does to each of the actor's enemies: never more than the health that is left. */
typedef struct strike_effect {
    uint8_t damage[SIDE_UNITS];
    int total, victims, kills;
} strike_effect;

strike_effect skirmish_effect(const battle_rules *rules, const battle *now, ferry_move strike);
/* The move must be legal. */
void skirmish_play(const battle_rules *rules, battle *now, ferry_move move);

#endif
