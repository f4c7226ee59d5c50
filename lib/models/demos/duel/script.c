/* The script: how each type of enemy scores its next intent, and a simple hero to measure by. */
#include "duel.h"

enum { RULE_TRIGGER };
enum { TO_ATTACK, TO_DEFEND, TO_HEAL, PURPOSES };

static const ferry_rule rules[] = {{"a skill is triggered", FERRY_RULE_FORCE, 0}, {NULL, 0, 0}};

typedef struct deliberation {
    const duel *game;
    duel ahead; /* as the hero's next turn begins */
    duel_skill_set legal, proposed;
    ferry_scores *out;
} deliberation;

static bool is_under(const duel *game, int side, uint32_t limit)
{
    return duel_health_percent(game, side) < duel_weight(game, limit);
}

static void weigh_type(const deliberation *self, uint32_t purpose)
{
    const uint32_t type = self->game->rules->enemy;
    ferry_weigh(self->out, W_AGGRESSIVE_TYPE_ATTACK + type * PURPOSES + purpose, 1);
}

static void weigh_type_and_situation(const deliberation *self, uint32_t skill)
{
    const duel *game = self->game;
    const duel_skill *row = duel_skill_of(game, skill);
    if (duel_does_damage(row)) {
        weigh_type(self, TO_ATTACK);
        const int damage = duel_damage(&self->ahead, FOE, duel_intend(game, FOE, skill), false);
        if (damage >= self->ahead.now.fighters[HERO].health) ferry_weigh(self->out, W_KILL, 1);
        if (is_under(game, HERO, W_DANGER_UNDER)) ferry_weigh(self->out, W_FINISH, 1);
    } else if (row->kind == KIND_DEFEND) {
        weigh_type(self, TO_DEFEND);
        if (is_under(game, FOE, W_DANGER_UNDER)) ferry_weigh(self->out, W_DANGER, 1);
    } else if (row->kind == KIND_HEAL) {
        weigh_type(self, TO_HEAL);
    }
}

static bool propose(deliberation *self, uint32_t skill)
{
    if (!(self->legal & DUEL_BIT(skill))) return false;
    self->proposed |= DUEL_BIT(skill);
    ferry_propose(self->out, skill);
    return true;
}

static void consider(deliberation *self, uint32_t skill, uint32_t base)
{
    if (duel_weight(self->game, base) == 0 || !propose(self, skill)) return;
    ferry_weigh(self->out, base, 1);
    weigh_type_and_situation(self, skill);
}

static void consider_healing(deliberation *self, uint32_t base)
{
    if (is_under(self->game, FOE, W_HURT_UNDER)) consider(self, SKILL_HEAL, base);
}

/* The most damage that the hero could deal next turn, short of a critical hit. */
static int threat(const duel *ahead)
{
    int most = 0;
    for (uint32_t card = CARD_STRIKE; card <= CARD_REST; card++) {
        if (!duel_is_ready(ahead, HERO, card)) continue;
        const int damage = duel_damage(ahead, HERO, duel_intend(ahead, HERO, card), false);
        if (damage > most) most = damage;
    }
    return most;
}

static void think_aggressively(deliberation *self)
{
    consider(self, SKILL_ATTACK, W_AGGRESSIVE_ATTACK);
    consider(self, SKILL_LUNGE, W_AGGRESSIVE_SKILL);
    if (is_under(self->game, FOE, W_DANGER_UNDER))
        consider(self, SKILL_DEFEND, W_AGGRESSIVE_DEFEND);
    consider_healing(self, W_AGGRESSIVE_HEAL);
}

static void think_defensively(deliberation *self)
{
    const duel *game = self->game;
    const int feared = threat(&self->ahead);
    if (duel_armour(game, FOE) < duel_weight(game, W_THIN_UNDER) ||
        feared > duel_weight(game, W_THREAT_OVER))
        consider(self, SKILL_FORTIFY, W_DEFENSIVE_DEFEND);
    consider_healing(self, W_DEFENSIVE_HEAL);
    if (feared < duel_weight(game, W_THREAT_UNDER))
        consider(self, SKILL_ATTACK, W_DEFENSIVE_ATTACK);
}

static void think_strategically(deliberation *self)
{
    static const uint32_t cycle[] = {SKILL_FOCUS, SKILL_ATTACK, SKILL_PARRY};
    const duel *game = self->game;
    int cards = 0;
    int cost = 0;
    int attacks = 0;
    int guards = 0;
    for (; cards < CARDS_REMEMBERED && game->now.played[cards]; cards++) {
        const duel_skill *card = duel_skill_of(game, game->now.played[cards]);
        cost += card->cost;
        attacks += duel_does_damage(card);
        guards += card->kind == KIND_DEFEND;
    }
    if (cost > cards * duel_weight(game, W_CONTROL_OVER)) {
        ferry_note(self->out, "the hero plays for control");
        consider(self, SKILL_ATTACK, W_STRATEGIC_CONTROL);
    } else if (100 * attacks > cards * duel_weight(game, W_RUSH_OVER)) {
        ferry_note(self->out, "the hero is rushing");
        consider(self, SKILL_PARRY, W_STRATEGIC_RUSH);
    } else {
        const bool defends = 100 * guards > cards * duel_weight(game, W_DEFENCE_OVER);
        ferry_note(self->out, defends ? "the hero is defending" : "the hero's play is balanced");
        consider(self, cycle[(game->now.turn - 1) % 3], W_STRATEGIC_CYCLE);
    }
    consider_healing(self, W_STRATEGIC_HEAL);
}

static void think_furiously(deliberation *self)
{
    consider(self, SKILL_ATTACK, W_BERSERKER_ATTACK);
    consider(self, SKILL_HEAVY, W_BERSERKER_HEAVY);
    if (is_under(self->game, FOE, W_DANGER_UNDER)) consider(self, SKILL_DEFEND, W_BERSERKER_DEFEND);
    consider_healing(self, W_BERSERKER_HEAL);
}

static void score_by_type(deliberation *self, ferry_skill level)
{
    static void (*const minds[INFERNO_LORD])(deliberation *) = {
        think_aggressively, think_defensively, think_strategically, think_furiously};
    const duel *game = self->game;
    self->ahead = *game;
    duel_tick(&self->ahead, HERO);
    for (uint32_t skill = SKILL_ATTACK; skill < SKILLS; skill++) {
        if (!duel_has_trigger(duel_skill_of(game, skill)) || !propose(self, skill)) continue;
        weigh_type_and_situation(self, skill);
        ferry_match_rule(self->out, RULE_TRIGGER);
    }
    minds[game->rules->enemy](self);
    if (!self->proposed && propose(self, SKILL_ATTACK)) {
        ferry_note(self->out, "nothing else is called for");
        weigh_type_and_situation(self, SKILL_ATTACK);
    }
    if (level == FERRY_SKILL_PERFECT) return;
    const uint32_t offset = W_EASY_OFFSET + 2 * (uint32_t)(level - FERRY_SKILL_EASY);
    ferry_difficulty(self->out, duel_weight(game, offset), duel_weight(game, offset + 1));
}

static void score_by_phase(deliberation *self)
{
    const uint32_t phase = self->game->now.phase;
    ferry_by_lot(self->out);
    ferry_note(self->out, duel_phase_names[phase]);
    for (const duel_lot *lot = duel_lots[phase]; lot->skill; lot++)
        if (propose(self, lot->skill)) ferry_weigh(self->out, lot->weight, 1);
}

/* The simple hero counts only what a card gains at once: damage dealt, or health when in danger. */
static void score_cards(deliberation *self)
{
    const duel *game = self->game;
    for (uint32_t card = CARD_STRIKE; card <= CARD_REST; card++) {
        if (!propose(self, card)) continue;
        const duel_intent action = duel_intend(game, HERO, card);
        const int damage = duel_damage(game, HERO, action, false);
        if (damage) ferry_term(self->out, "damage", damage);
        if (damage >= game->now.fighters[FOE].health) ferry_weigh(self->out, W_KILL, 1);
        if (duel_skill_of(game, card)->kind == KIND_HEAL && is_under(game, HERO, W_DANGER_UNDER))
            ferry_term(self->out, "healing", action.value);
    }
}

static void score(ferry_context *context, const void *state, ferry_skill level, ferry_scores *out)
{
    const duel game = duel_load(context, state);
    deliberation self = {.game = &game, .legal = duel_choices(&game), .out = out};
    if (game.now.stage == STAGE_PLAY)
        score_cards(&self);
    else if (propose(&self, SKILL_IDLE))
        ferry_note(out, "it cannot act next turn");
    else if (game.rules->enemy == INFERNO_LORD)
        score_by_phase(&self);
    else
        score_by_type(&self, level);
}

const ferry_script duel_scripts[] = {
    {"character", "the enemy plays to its type; the hero takes the most damage on offer", score,
     rules},
    {NULL, NULL, NULL, NULL}};
