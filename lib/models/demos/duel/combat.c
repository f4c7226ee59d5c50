/* What changes a fighter: blows, healing, effects, the passing of turns and a boss's phases. */
#include "duel.h"

static int least(int a, int b)
{
    return a < b ? a : b;
}

void duel_report(duel *game, duel_event event)
{
    duel_log *log = game->log;
    if (log && log->count < MOST_EVENTS) log->events[log->count++] = event;
}

static void report(duel *game, duel_event_kind kind, int side, const char *name, int value)
{
    duel_report(game, (duel_event){kind, side, name, value, NULL});
}

/* Cancelling an idle intent changes nothing, so it is not reported. */
void duel_cancel_intent(duel *game, const char *cause)
{
    const duel_intent intent = game->now.intent;
    game->now.intent = (duel_intent){0};
    if (intent.skill == NO_SKILL || intent.skill == SKILL_IDLE) return;
    const char *name = duel_skill_of(game, intent.skill)->name;
    duel_report(game, (duel_event){EVENT_CANCELLED, FOE, name, intent.value, cause});
}

static void hurt(duel *game, int side, int damage, const char *source)
{
    duel_fighter *fighter = &game->now.fighters[side];
    if (!damage || !fighter->health) return;
    fighter->health = (uint16_t)(fighter->health - least(damage, fighter->health));
    fighter->turns[ASLEEP] = 0;
    report(game, EVENT_DAMAGE, side, source, damage);
    if (fighter->health) return;
    report(game, EVENT_DEATH, side, source, 0);
    duel_cancel_intent(game, "death");
}

static void heal(duel *game, int side, int most, const char *source)
{
    duel_fighter *fighter = &game->now.fighters[side];
    const int gain = least(most, duel_full_health(game, side) - fighter->health);
    fighter->health = (uint16_t)(fighter->health + gain);
    report(game, EVENT_HEAL, side, source, gain);
}

/* Effects do not stack: a second one takes the place of the first. */
static void lay_effect(duel *game, int caster, const duel_skill *skill)
{
    const int side = duel_lands_on_caster(skill->effect) ? caster : !caster;
    duel_fighter *fighter = &game->now.fighters[side];
    if (!fighter->health) return;
    fighter->turns[skill->effect] = (uint8_t)skill->turns;
    fighter->amounts[skill->effect] = (uint8_t)skill->amount;
    report(game, EVENT_EFFECT, side, duel_effect_names[skill->effect], skill->turns);
}

static void strike(duel *game, int side, duel_intent blow, bool critical)
{
    const char *name = duel_skill_of(game, blow.skill)->name;
    hurt(game, !side, duel_damage(game, side, blow, critical), name);
    const duel_fighter *defender = &game->now.fighters[!side];
    if (!defender->health) return;
    hurt(game, side, defender->amounts[PARRYING], duel_effect_names[PARRYING]);
    if (blow.rage == MOST_RAGE) hurt(game, side, (int)duel_weight(game, W_RAGE_RECOIL), "recoil");
}

static void take_effect(duel *game, int side, duel_intent action, bool critical)
{
    const duel_skill *skill = duel_skill_of(game, action.skill);
    if (duel_does_damage(skill)) strike(game, side, action, critical);
    if (skill->kind == KIND_HEAL) heal(game, side, action.value, skill->name);
    if (skill->turns) lay_effect(game, side, skill);
}

static void begin_phase(duel *game, uint32_t phase)
{
    duel_fighter *boss = &game->now.fighters[FOE];
    const int full_before = duel_full_health(game, FOE);
    game->now.phase = (uint8_t)phase;
    boss->health = (uint16_t)(boss->health * duel_full_health(game, FOE) / full_before);
    report(game, EVENT_PHASE, FOE, duel_phase_names[phase], (int)phase + 1);
    duel_cancel_intent(game, "phase");
    const uint32_t skill = game->rules->phase_casts[phase];
    if (skill != NO_SKILL && game->now.fighters[HERO].health)
        take_effect(game, FOE, duel_intend(game, FOE, skill), false);
}

/* One blow may pass several thresholds. */
static void begin_due_phases(duel *game)
{
    while (duel_next_phase(game) != game->now.phase) begin_phase(game, duel_next_phase(game));
}

void duel_cast(duel *game, int side, duel_intent action, bool critical)
{
    const duel_skill *skill = duel_skill_of(game, action.skill);
    duel_fighter *caster = &game->now.fighters[side];
    caster->energy = (uint16_t)(caster->energy - least(skill->cost, caster->energy));
    game->now.cooldowns[action.skill] = (uint8_t)skill->cooldown;
    if (game->now.used[action.skill] < skill->uses) game->now.used[action.skill]++;
    report(game, EVENT_ACTION, side, skill->name, action.value);
    take_effect(game, side, action, critical);
    begin_due_phases(game);
}

duel_effect duel_tick(duel *game, int side)
{
    duel_fighter *fighter = &game->now.fighters[side];
    hurt(game, side, fighter->amounts[BURNING], duel_effect_names[BURNING]);
    begin_due_phases(game);
    const duel_effect skips = duel_disabled_by(fighter);
    for (size_t i = 0; i < EFFECTS; i++)
        if (fighter->turns[i] && --fighter->turns[i] == 0) fighter->amounts[i] = 0;
    const size_t end = side == HERO ? SKILL_ATTACK : SKILLS;
    for (size_t i = side == HERO ? CARD_STRIKE : SKILL_ATTACK; i < end; i++)
        if (game->now.cooldowns[i]) game->now.cooldowns[i]--;
    fighter->energy = (uint16_t)least(fighter->energy + (int)duel_weight(game, W_ENERGY_GAIN),
                                      (int)duel_weight(game, W_ENERGY_MOST));
    return skips;
}
