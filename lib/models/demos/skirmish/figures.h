/* Every figure that a designer can tune, as indices into the model's weights. */
#ifndef MODELS_SKIRMISH_FIGURES_H
#define MODELS_SKIRMISH_FIGURES_H

#include "map.h"

typedef enum unit_kind { WARRIOR, CAVALRY, GENERAL, ARCHER, MAGE, KIND_COUNT } unit_kind;

/* A unit's plain attack, and then its two skills. */
enum { PLAIN_ATTACK, SKILL_COUNT = 3 };

typedef struct unit_skill {
    const char *name;
    int cost;   /* energy */
    int power;  /* percent of the unit's attack */
    int range;  /* to the cell that it is cast at */
    int radius; /* of the area around that cell */
} unit_skill;

typedef struct unit_stats {
    const char *name;
    int health, attack, range, pace;
    unit_skill skills[SKILL_COUNT];
} unit_stats;

enum { MOST_RANGE = 6, MOST_ENERGY = 100 };

enum {
    /* The scripts' figures. */
    TARGET_GENERAL,
    TARGET_WOUNDED,
    TARGET_ATTACK,
    TARGET_MATCHUP,
    TARGET_DISTANCE,
    CELL_MELEE,
    CELL_IN_RANGE,
    CELL_APPROACH,
    CELL_FOREST,
    CELL_MOUNTAIN,
    CELL_WATER,
    CELL_RETREAT,
    CELL_SHELTER,
    CELL_HORIZON,
    WOUNDED_BELOW,
    GRUDGE_PATH,
    GRUDGE_YIELD,
    TACTICS_DAMAGE,
    TACTICS_ENERGY,
    TACTICS_FOCUS,
    TACTICS_SURROUND,
    TACTICS_PATH,
    TACTICS_COVER,
    TACTICS_STAND_OFF,
    NOISE_EASY,
    NOISE_NORMAL,
    NOISE_HARD,
    /* The rules' figures, which are whole numbers. Those of terrain and units follow. */
    ENERGY_START,
    ENERGY_GAIN,
    FLANK_BONUS
};

typedef struct battle_figures {
    const double *weights;
    int energy_start, energy_gain;
    int flank_bonus;          /* percent */
    int cost[TERRAIN_COUNT];  /* of entering a cell */
    int cover[TERRAIN_COUNT]; /* percent of damage that it stops */
    unit_stats units[KIND_COUNT];
} battle_figures;

/* Takes the defaults, with the user's overrides. */
bool skirmish_read_figures(ferry_setup *setup, battle_figures *figures);

#endif
