/* What follows from a fighter's state: its figures, and the damage that it would do. */
#include "duel.h"

enum { PIERCING_RAGE = 2, SPECIAL_DELAY = 2 };

/* The nudge keeps a product such as 100 x 1.15 from falling just short of a whole number. */
static int round_down(double value)
{
    return value < MOST_VALUE ? (int)(value + 1e-9) : MOST_VALUE;
}

int duel_full_health(const duel *game, int side)
{
    int health = game->rules->builds[side].health;
    for (uint32_t i = 0; side == FOE && i < game->now.phase; i++)
        health = round_down(health * duel_weight(game, W_ENRAGED_HEALTH + i));
    return health;
}

double duel_health_percent(const duel *game, int side)
{
    return 100.0 * game->now.fighters[side].health / duel_full_health(game, side);
}

int duel_armour(const duel *game, int side)
{
    const uint8_t *amounts = game->now.fighters[side].amounts;
    return game->rules->builds[side].armour + amounts[GUARDED] + amounts[PARRYING];
}

int duel_rage(const duel *game)
{
    if (game->rules->enemy != BERSERKER) return 0;
    const double health = duel_health_percent(game, FOE);
    uint32_t rage = MOST_RAGE;
    while (rage > 0 && health > duel_weight(game, W_RAGE_1_FROM + rage - 1)) rage--;
    return (int)rage;
}

int duel_attack(const duel *game, int side)
{
    double attack =
        game->rules->builds[side].attack + game->now.fighters[side].amounts[STRENGTHENED];
    if (side == HERO) return round_down(attack);
    for (uint32_t i = 0; i < game->now.phase; i++)
        attack *= duel_weight(game, W_ENRAGED_ATTACK + i);
    const uint32_t rage = (uint32_t)duel_rage(game);
    if (rage) attack *= 1 + duel_weight(game, W_RAGE_1_ATTACK + rage - 1) / 100;
    return round_down(attack);
}

duel_effect duel_disabled_by(const duel_fighter *fighter)
{
    for (duel_effect effect = STUNNED; effect <= EXHAUSTED; effect++)
        if (fighter->turns[effect]) return effect;
    return EFFECTS;
}

bool duel_is_ready(const duel *game, int side, uint32_t skill)
{
    const duel_skill *row = duel_skill_of(game, skill);
    const duel_fighter *fighter = &game->now.fighters[side];
    if (row->kind == KIND_HEAL && fighter->health == duel_full_health(game, side)) return false;
    return row->cost <= fighter->energy && !game->now.cooldowns[skill] &&
           (!row->uses || game->now.used[skill] < row->uses);
}

duel_intent duel_intend(const duel *game, int side, uint32_t skill)
{
    const duel_skill *row = duel_skill_of(game, skill);
    duel_intent intent = {.skill = (uint8_t)skill,
                          .turns = row->kind == KIND_SPECIAL ? SPECIAL_DELAY : 1};
    if (duel_does_damage(row) || row->kind == KIND_HEAL)
        intent.value =
            (uint16_t)round_down(row->power + duel_attack(game, side) * row->scaling / 100.0);
    else
        intent.value = (uint16_t)(row->amount ? row->amount : row->turns);
    if (side == FOE && duel_does_damage(row)) intent.rage = (uint16_t)duel_rage(game);
    return intent;
}

bool duel_pierces(duel_intent blow)
{
    return blow.rage >= PIERCING_RAGE;
}

int duel_damage(const duel *game, int attacker, duel_intent blow, bool critical)
{
    if (!duel_does_damage(duel_skill_of(game, blow.skill))) return 0;
    const int defender = !attacker;
    double damage = blow.value;
    if (game->now.fighters[attacker].turns[WEAKENED]) damage *= duel_weight(game, W_WEAKENED);
    if (duel_pierces(blow)) return round_down(damage);
    damage -= duel_armour(game, defender);
    if (damage < 1) damage = 1;
    if (game->now.fighters[defender].turns[VULNERABLE]) damage *= duel_weight(game, W_VULNERABLE);
    if (critical) damage *= duel_weight(game, W_CRITICAL);
    return round_down(damage);
}
