/* The static evaluation. A duel is a race, so it compares the turns that each fighter can last.
 * That changes little from one stage of a round to the next, which matters because the lines of a
 * search stop at different stages. */
#include "duel.h"

#define KEPT_WORTH 0.8   /* of a card that is still to be played, against its full effect */
#define ENERGY_WORTH 0.2 /* in turns of the hero's damage */
#define GOOD_LEAD 3.0    /* in turns: the lead that is valued at one half */
#define SUREST 0.95      /* a guess stays short of a result */

static double at_least_one(double value)
{
    return value < 1 ? 1 : value;
}

/* The mean damage of a turn, with no effects on either side. */
static double pace(const duel *game, int side)
{
    const double attack = game->rules->builds[side].attack;
    const uint32_t enemy = game->rules->enemy;
    /* The berserker and the boss hit harder as they lose health, so their late attack counts most.
     */
    const bool escalates = side == FOE && (enemy == BERSERKER || enemy == INFERNO_LORD);
    return at_least_one(attack * (escalates ? 2 : 1.1) - game->rules->builds[!side].armour);
}

/* The health that effects and unused skills are worth. */
static double staying_power(const duel *game, int side, duel_skill_set skills)
{
    const duel_fighter *self = &game->now.fighters[side];
    const duel_fighter *other = &game->now.fighters[!side];
    const double blow = pace(game, !side);
    /* The hero's effects have ticked for this round, and the enemy's have not. */
    const int weakened = other->turns[WEAKENED] - (side == HERO && other->turns[WEAKENED]);
    double health = self->health - self->turns[BURNING] * self->amounts[BURNING];
    health += blow * weakened * (1 - duel_weight(game, W_WEAKENED));
    health -= blow * self->turns[VULNERABLE] * (duel_weight(game, W_VULNERABLE) - 1) * KEPT_WORTH;
    for (uint32_t skill = CARD_STRIKE; skill < SKILLS; skill++) {
        const duel_skill *row = duel_skill_of(game, skill);
        if (!(skills & DUEL_BIT(skill)) || !row->uses) continue;
        double gain = row->kind == KIND_HEAL ? row->power : 0;
        if (row->turns && row->effect <= ASLEEP) gain = blow * (row->effect == FROZEN ? 2 : 1);
        if (!duel_does_damage(row)) gain -= blow; /* the turn that it takes */
        if (gain > 0) health += KEPT_WORTH * gain * (row->uses - game->now.used[skill]);
    }
    return health;
}

/* How many more turns the hero has than if the enemy simply kept its pace. */
static double respite(const duel *game)
{
    const duel_fighter *enemy = &game->now.fighters[FOE];
    const duel_effect disabled = duel_disabled_by(enemy);
    if (disabled != EFFECTS) return disabled == ASLEEP ? 1 : enemy->turns[disabled];
    if (game->now.stage == STAGE_CHOOSE) return 0;
    const duel_intent intent = game->now.intent;
    const duel_skill *skill = duel_skill_of(game, intent.skill);
    double harm = duel_damage(game, FOE, intent, false);
    if (skill->effect == BURNING) harm += skill->turns * skill->amount;
    if (!duel_does_damage(skill)) harm = intent.value;
    const int turns = intent.turns ? intent.turns : 1;
    return turns + (skill->effect == EXHAUSTED) - harm / pace(game, FOE);
}

double duel_evaluate(ferry_context *context, const void *state)
{
    duel game = duel_load(context, state);
    while (!duel_is_over(&game) && (game.now.stage == STAGE_ROLL || game.now.stage == STAGE_ACT))
        duel_play(&game, ROLL_PLAIN);
    if (game.now.stage == STAGE_CHOOSE && !duel_is_over(&game)) duel_tick(&game, HERO);
    if (duel_is_over(&game)) return SUREST * duel_payoff(&game);

    const duel_skill_set cards = DUEL_BIT(SKILL_ATTACK) - DUEL_BIT(CARD_STRIKE);
    const duel_skill_set skills = duel_repertoire(game.rules->enemy, game.now.phase);
    const duel_fighter *enemy = &game.now.fighters[FOE];
    const double hero_lasts = staying_power(&game, HERO, cards) / pace(&game, FOE) + respite(&game);
    const double shield = enemy->turns[GUARDED] * enemy->amounts[GUARDED] * KEPT_WORTH;
    const double enemy_lasts = (staying_power(&game, FOE, skills) + shield) / pace(&game, HERO) -
                               ENERGY_WORTH * game.now.fighters[HERO].energy;
    const double lead = hero_lasts - enemy_lasts;
    return SUREST * lead / (GOOD_LEAD + (lead < 0 ? -lead : lead));
}
