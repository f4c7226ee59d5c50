/* The order of play: which moves there are, and what each leads to. */
#include "duel.h"

duel_state duel_opening(const duel_rules *rules)
{
    duel_state state = {.turn = 1};
    const double first = rules->weights[W_ENERGY_START];
    const double most = rules->weights[W_ENERGY_MOST];
    for (int side = 0; side < SIDES; side++) {
        state.fighters[side].health = (uint16_t)rules->builds[side].health;
        state.fighters[side].energy = (uint16_t)(first < most ? first : most);
    }
    return state;
}

bool duel_is_over(const duel *game)
{
    return !game->now.fighters[HERO].health || !game->now.fighters[FOE].health ||
           game->now.turn > duel_weight(game, W_TURNS);
}

/* The greater share of health wins, which covers a death as well as the last turn. */
double duel_payoff(const duel *game)
{
    const double lead = duel_health_percent(game, HERO) - duel_health_percent(game, FOE);
    return (lead > 0) - (lead < 0);
}

bool duel_has_trigger(const duel_skill *skill)
{
    return skill->trigger.health_under || skill->trigger.from_turn || skill->trigger.after_card;
}

static bool trigger_holds(const duel *game, const duel_trigger *trigger)
{
    const duel_kind last_card = duel_skill_of(game, game->now.played[0])->kind;
    return (!trigger->health_under || duel_health_percent(game, FOE) < trigger->health_under) &&
           game->now.turn >= trigger->from_turn &&
           (!trigger->after_card || trigger->after_card == last_card);
}

static duel_skill_set enemy_choices(const duel *game)
{
    if (duel_disabled_by(&game->now.fighters[FOE]) != EFFECTS) return DUEL_BIT(SKILL_IDLE);
    duel_skill_set known = duel_repertoire(game->rules->enemy, game->now.phase);
    if (game->rules->enemy == BERSERKER && !duel_rage(game)) known &= ~DUEL_BIT(SKILL_HEAVY);
    duel_skill_set choices = 0;
    for (uint32_t skill = SKILL_ATTACK; skill < SKILLS; skill++)
        if ((known & DUEL_BIT(skill)) && duel_is_ready(game, FOE, skill) &&
            trigger_holds(game, &duel_skill_of(game, skill)->trigger))
            choices |= DUEL_BIT(skill);
    return choices ? choices : DUEL_BIT(SKILL_IDLE);
}

duel_skill_set duel_choices(const duel *game)
{
    if (game->now.stage == STAGE_CHOOSE) return enemy_choices(game);
    duel_skill_set choices = 0;
    for (uint32_t card = CARD_STRIKE; card <= CARD_REST; card++)
        if (duel_is_ready(game, HERO, card)) choices |= DUEL_BIT(card);
    return choices;
}

bool duel_may_be_critical(const duel *game)
{
    if (duel_weight(game, W_CRITICAL_CHANCE) == 0) return false;
    if (game->now.stage == STAGE_ROLL) return true;
    duel ahead = {.rules = game->rules, .now = game->now};
    const bool acts = duel_tick(&ahead, FOE) == EFFECTS;
    const duel_intent due = ahead.now.intent;
    return acts && due.turns == 1 && duel_does_damage(duel_skill_of(game, due.skill)) &&
           !duel_pierces(due);
}

static void report_skip(duel *game, int side, duel_effect cause)
{
    duel_report(game, (duel_event){EVENT_SKIPPED, side, duel_effect_names[cause], 0, NULL});
}

static void begin_round(duel *game)
{
    game->now.turn++;
    game->now.stage = STAGE_PLAY;
    if (duel_is_over(game)) {
        duel_cancel_intent(game, "time");
        return;
    }
    const duel_effect skips = duel_tick(game, HERO);
    if (skips == EFFECTS || duel_is_over(game)) return;
    report_skip(game, HERO, skips);
    game->now.stage = STAGE_ACT;
}

static void resolve_card(duel *game, bool critical)
{
    duel_cast(game, HERO, duel_intend(game, HERO, game->now.played[0]), critical);
    game->now.stage = STAGE_ACT;
}

static void play_card(duel *game, uint32_t card)
{
    memmove(game->now.played + 1, game->now.played, CARDS_REMEMBERED - 1);
    game->now.played[0] = (uint8_t)card;
    if (duel_does_damage(duel_skill_of(game, card)))
        game->now.stage = STAGE_ROLL;
    else
        resolve_card(game, false);
}

static void take_enemy_turn(duel *game, bool critical)
{
    const duel_effect skips = duel_tick(game, FOE);
    const duel_intent intent = game->now.intent;
    game->now.stage = STAGE_CHOOSE;
    if (duel_is_over(game)) return;
    if (skips != EFFECTS) {
        report_skip(game, FOE, skips);
        duel_cancel_intent(game, duel_effect_names[skips]);
    } else if (intent.turns > 1) {
        const char *name = duel_skill_of(game, intent.skill)->name;
        duel_report(game, (duel_event){EVENT_CHARGING, FOE, name, --game->now.intent.turns, NULL});
        begin_round(game);
    } else {
        game->now.intent = (duel_intent){0};
        duel_cast(game, FOE, intent.skill ? intent : duel_intend(game, FOE, SKILL_IDLE), critical);
    }
}

void duel_play(duel *game, ferry_move move)
{
    switch (game->now.stage) {
    case STAGE_PLAY: play_card(game, move); break;
    case STAGE_ROLL: resolve_card(game, move == ROLL_CRITICAL); break;
    case STAGE_ACT: take_enemy_turn(game, move == ROLL_CRITICAL); break;
    default: game->now.intent = duel_intend(game, FOE, move); begin_round(game);
    }
}
