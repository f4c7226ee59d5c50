#include "figures.h"

#include <ferry/agent.h>

/* clang-format off */
#define TERRAIN(name, cost, cover)                                                     \
    {name ".cost", cost, "the pace that it takes to enter", 1, 9},                     \
    {name ".cover", cover, "the percent of damage that it stops", 0, 100}
#define UNIT(name, health, attack, range, pace)                                        \
    {name ".health", health, "health at the start", 1, UINT8_MAX},                     \
    {name ".attack", attack, "the damage of a plain attack", 1, UINT8_MAX},            \
    {name ".range", range, "how far a plain attack reaches", 1, MOST_RANGE},           \
    {name ".pace", pace, "the cost of terrain that one move may cover", 0, 12}
#define SKILL(name, cost, power, range, radius)                                        \
    {name ".cost", cost, "the energy that it takes", 1, MOST_ENERGY},                  \
    {name ".power", power, "its damage, in percent of the unit's attack", 1, 1000},    \
    {name ".range", range, "how far away it may be cast", 0, MOST_RANGE},              \
    {name ".radius", radius, "how far its area spreads; 0 hits one unit", 0, 3}

static const ferry_weight defaults[] = {
    [TARGET_GENERAL] = {"target.general", 100, "the target is a general", 0, 0},
    [TARGET_WOUNDED] = {"target.wounded", 50, "the target is wounded", 0, 0},
    [TARGET_ATTACK] = {"target.attack", 0.5, "for each point of the target's attack", 0, 0},
    [TARGET_MATCHUP] = {"target.matchup", 20, "an archer or mage aims at a warrior or cavalry", 0, 0},
    [TARGET_DISTANCE] = {"target.distance", -2, "for each cell to the target", 0, 0},
    [CELL_MELEE] = {"cell.melee", 10, "a melee unit, for each cell nearer than the horizon", 0, 0},
    [CELL_IN_RANGE] = {"cell.in_range", 50, "a ranged unit in range, and not adjacent", 0, 0},
    [CELL_APPROACH] = {"cell.approach", 5, "a ranged unit out of range, for each cell nearer", 0, 0},
    [CELL_FOREST] = {"cell.forest", 10, "the cell is forest", 0, 0},
    [CELL_MOUNTAIN] = {"cell.mountain", 15, "the cell is mountain", 0, 0},
    [CELL_WATER] = {"cell.water", -100, "the cell is water", 0, 0},
    [CELL_RETREAT] = {"cell.retreat", 3, "a wounded unit, for each cell to the nearest enemy", 0, 0},
    [CELL_SHELTER] = {"cell.shelter", 30, "a wounded unit, on forest or mountain", 0, 0},
    [CELL_HORIZON] = {"cell.horizon", 10, "the distance at which approaching scores nothing", 0, 0},
    [WOUNDED_BELOW] = {"wounded.below", 30, "the percent of health under which a unit is wounded", 0, 100},
    [GRUDGE_PATH] = {"grudge.path", 100, "the move follows the path to the target", 0, 0},
    [GRUDGE_YIELD] = {"grudge.damage_per_energy", 100, "for each point of damage per energy", 0, 0},
    [TACTICS_DAMAGE] = {"tactics.damage", 2, "for each point of damage that the action leads to", 0, 0},
    [TACTICS_ENERGY] = {"tactics.energy", -0.5, "for each point of energy that it takes", 0, 0},
    [TACTICS_FOCUS] = {"tactics.focus", 60, "for the share of its health that a victim has lost", 0, 0},
    [TACTICS_SURROUND] = {"tactics.surround", 10, "for each ally beside a victim; twice if opposite", 0, 0},
    [TACTICS_PATH] = {"tactics.path", 20, "the move follows the path to the nearest enemy", 0, 0},
    [TACTICS_COVER] = {"tactics.cover", 0.3, "for each percent of cover on the cell", 0, 0},
    [TACTICS_STAND_OFF] = {"tactics.stand_off", 15, "a ranged unit strikes with no enemy beside it", 0, 0},
    [NOISE_EASY] = {"noise.easy", 30, "the most noise on a score at the skill easy", 0, 1e6},
    [NOISE_NORMAL] = {"noise.normal", 15, "the same at normal", 0, 1e6},
    [NOISE_HARD] = {"noise.hard", 5, "the same at hard", 0, 1e6},
    [ENERGY_START] = {"energy.start", 10, "a unit's energy at the start", 0, MOST_ENERGY},
    [ENERGY_GAIN] = {"energy.gain", 10, "what a unit gains each time it acts", 0, MOST_ENERGY},
    [FLANK_BONUS] = {"flank.bonus", 10, "the percent more damage for each ally beside the victim", 0, 100},

    TERRAIN("plain", 1, 0), TERRAIN("forest", 2, 20), TERRAIN("mountain", 3, 30), TERRAIN("water", 3, 0),

    UNIT("warrior", 80, 24, 1, 3),  SKILL("bash", 20, 150, 1, 0),   SKILL("whirl", 30, 120, 0, 1),
    UNIT("cavalry", 70, 26, 1, 5),  SKILL("charge", 20, 150, 1, 0), SKILL("trample", 30, 120, 0, 1),
    UNIT("general", 100, 30, 1, 3), SKILL("smite", 20, 150, 1, 0),  SKILL("sweep", 30, 120, 0, 1),
    UNIT("archer", 50, 20, 3, 3),   SKILL("snipe", 20, 150, 3, 0),  SKILL("volley", 30, 120, 3, 1),
    UNIT("mage", 40, 35, 2, 3),     SKILL("bolt", 20, 150, 2, 0),   SKILL("fireball", 30, 120, 2, 1),
    {0},
};
/* clang-format on */

/* Goes through the rules' figures in the table's order. */
typedef struct reader {
    ferry_setup *setup;
    const double *values;
    size_t next;
} reader;

static int take(reader *from)
{
    double value = from->values[from->next];
    if (value != (int)value)
        models_fail(from->setup->context, "the weight \"%s\" must be a whole number, not %s",
                    defaults[from->next].name, models_real(from->setup, value));
    from->next++;
    return (int)value;
}

/* The name of the unit or skill that the next figure belongs to. */
static const char *owner(const reader *from)
{
    const char *name = defaults[from->next].name;
    return models_phrase(from->setup, "%.*s", (int)strcspn(name, "."), name);
}

static void take_unit(reader *from, unit_stats *stats)
{
    stats->name = owner(from);
    stats->health = take(from);
    stats->attack = take(from);
    stats->range = take(from);
    stats->pace = take(from);
    stats->skills[PLAIN_ATTACK] = (unit_skill){"attack", .power = 100, .range = stats->range};
    for (unit_skill *skill = stats->skills + 1; skill < stats->skills + SKILL_COUNT; skill++) {
        skill->name = owner(from);
        skill->cost = take(from);
        skill->power = take(from);
        skill->range = take(from);
        skill->radius = take(from);
    }
}

bool skirmish_read_figures(ferry_setup *setup, battle_figures *figures)
{
    figures->weights = ferry_setup_weights(setup, defaults);
    if (!figures->weights) return false;
    reader from = {setup, figures->weights, ENERGY_START};
    figures->energy_start = take(&from);
    figures->energy_gain = take(&from);
    figures->flank_bonus = take(&from);
    for (int terrain = PLAIN; terrain < TERRAIN_COUNT; terrain++) {
        figures->cost[terrain] = take(&from);
        figures->cover[terrain] = take(&from);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) take_unit(&from, &figures->units[kind]);
    return !setup->context->error.code;
}
