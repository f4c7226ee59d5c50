/* The weights that are not a fighter's or a skill's own. */
#ifndef MODELS_DUEL_WEIGHTS_H
#define MODELS_DUEL_WEIGHTS_H

#include <ferry/agent.h>

enum {
    /* The rules. */
    W_TURNS,
    W_ENERGY_START,
    W_ENERGY_GAIN,
    W_ENERGY_MOST,
    W_CRITICAL_CHANCE,
    W_CRITICAL,
    W_WEAKENED,
    W_VULNERABLE,
    /* Each of these runs is indexed by the level of rage, less one. */
    W_RAGE_1_FROM,
    W_RAGE_2_FROM,
    W_RAGE_3_FROM,
    W_RAGE_1_ATTACK,
    W_RAGE_2_ATTACK,
    W_RAGE_3_ATTACK,
    W_RAGE_RECOIL,
    /* Each pair is indexed by the phase, less one. */
    W_ENRAGED_FROM,
    W_DESPERATE_FROM,
    W_ENRAGED_ATTACK,
    W_DESPERATE_ATTACK,
    W_ENRAGED_HEALTH,
    W_DESPERATE_HEALTH,
    /* The Inferno Lord's weighted choices. */
    W_LOT_PROBING_ATTACK,
    W_LOT_PROBING_FLAME_SLASH,
    W_LOT_PROBING_DEFEND,
    W_LOT_ENRAGED_HEAVY_ATTACK,
    W_LOT_ENRAGED_DEFEND,
    W_LOT_ENRAGED_FLAME_STORM,
    W_LOT_DESPERATE_FRENZY,
    W_LOT_DESPERATE_INFERNO,
    /* Three for each type in turn: attack, defend, heal. */
    W_AGGRESSIVE_TYPE_ATTACK,
    W_AGGRESSIVE_TYPE_DEFEND,
    W_AGGRESSIVE_TYPE_HEAL,
    W_DEFENSIVE_TYPE_ATTACK,
    W_DEFENSIVE_TYPE_DEFEND,
    W_DEFENSIVE_TYPE_HEAL,
    W_STRATEGIC_TYPE_ATTACK,
    W_STRATEGIC_TYPE_DEFEND,
    W_STRATEGIC_TYPE_HEAL,
    W_BERSERKER_TYPE_ATTACK,
    W_BERSERKER_TYPE_DEFEND,
    W_BERSERKER_TYPE_HEAL,
    /* Base scores. One of 0 leaves its move out. */
    W_AGGRESSIVE_ATTACK,
    W_AGGRESSIVE_SKILL,
    W_AGGRESSIVE_DEFEND,
    W_AGGRESSIVE_HEAL,
    W_DEFENSIVE_DEFEND,
    W_DEFENSIVE_HEAL,
    W_DEFENSIVE_ATTACK,
    W_STRATEGIC_CONTROL,
    W_STRATEGIC_RUSH,
    W_STRATEGIC_CYCLE,
    W_STRATEGIC_HEAL,
    W_BERSERKER_ATTACK,
    W_BERSERKER_HEAVY,
    W_BERSERKER_DEFEND,
    W_BERSERKER_HEAL,
    /* The situation. */
    W_KILL,
    W_FINISH,
    W_DANGER,
    W_DANGER_UNDER,
    W_HURT_UNDER,
    W_THIN_UNDER,
    W_THREAT_OVER,
    W_THREAT_UNDER,
    W_CONTROL_OVER,
    W_RUSH_OVER,
    W_DEFENCE_OVER,
    /* A pair for each level, in the order of ferry_skill. */
    W_EASY_OFFSET,
    W_EASY_NOISE,
    W_NORMAL_OFFSET,
    W_NORMAL_NOISE,
    W_HARD_OFFSET,
    W_HARD_NOISE,
    DUEL_WEIGHTS
};

extern const ferry_weight duel_weights[DUEL_WEIGHTS];

#endif
