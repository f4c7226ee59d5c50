/* States and moves as text. A state is clauses, each led by a word:
 *
 *     turn 4 play / hero 52 energy 4 burning 2x3 / enemy 61 energy 6 enraged /
 *     intent flame-storm 12 in 2 / cooling smash 1 / used mend 1 / played strike mend smash
 *
 * What is left out is as at the start. */
#include "duel.h"

static const char *const stage_names[STAGES] = {"play", "roll", "act", "choose"};
static const char *const side_names[SIDES] = {"hero", "enemy"};

static void add_word(ferry_text *out, const char *word)
{
    ferry_text_add_char(out, ' ');
    ferry_text_add(out, word);
}

static void add_pair(ferry_text *out, const char *word, int number)
{
    add_word(out, word);
    ferry_text_add_char(out, ' ');
    ferry_text_add_int(out, number);
}

static void format_fighter(const duel *game, int side, ferry_text *out)
{
    const duel_fighter *fighter = &game->now.fighters[side];
    add_word(out, "/");
    add_pair(out, side_names[side], fighter->health);
    add_pair(out, "energy", fighter->energy);
    for (duel_effect effect = STUNNED; effect < EFFECTS; effect++) {
        if (!fighter->turns[effect]) continue;
        add_pair(out, duel_effect_names[effect], fighter->turns[effect]);
        if (!duel_has_amount(effect)) continue;
        ferry_text_add_char(out, 'x');
        ferry_text_add_int(out, fighter->amounts[effect]);
    }
}

static void format_counts(const duel *game, const char *lead, const uint8_t *counts,
                          ferry_text *out)
{
    for (uint32_t skill = 0; skill < SKILLS; skill++) {
        if (!counts[skill]) continue;
        ferry_text_add(out, lead);
        add_pair(out, duel_skill_of(game, skill)->name, counts[skill]);
        lead = "";
    }
}

void duel_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const duel game = duel_load(context, state);
    const duel_state *now = &game.now;
    ferry_text_add(out, "turn ");
    ferry_text_add_int(out, now->turn);
    add_word(out, stage_names[now->stage]);
    format_fighter(&game, HERO, out);
    format_fighter(&game, FOE, out);
    if (now->phase) add_word(out, duel_phase_names[now->phase]);
    if (now->intent.skill) {
        add_word(out, "/ intent");
        add_pair(out, duel_skill_of(&game, now->intent.skill)->name, now->intent.value);
        add_pair(out, "in", now->intent.turns);
        if (now->intent.rage) add_pair(out, "rage", now->intent.rage);
    }
    format_counts(&game, " / cooling", now->cooldowns, out);
    format_counts(&game, " / used", now->used, out);
    if (now->played[0]) add_word(out, "/ played");
    for (size_t i = CARDS_REMEMBERED; i-- > 0;)
        if (now->played[i]) add_word(out, duel_skill_of(&game, now->played[i])->name);
}

void duel_format_label(ferry_context *context, const void *state, ferry_text *out)
{
    const duel game = duel_load(context, state);
    ferry_text_add_int(out, game.now.fighters[HERO].health);
    add_pair(out, "v", game.now.fighters[FOE].health);
    if (game.now.intent.skill) add_word(out, duel_skill_of(&game, game.now.intent.skill)->name);
}

static const char *enemy_deed(const duel *game)
{
    duel ahead = *game;
    if (duel_tick(&ahead, FOE) != EFFECTS) return "skips";
    if (ahead.now.intent.turns > 1) return "charges";
    return duel_skill_of(game, ahead.now.intent.skill ? ahead.now.intent.skill : SKILL_IDLE)->name;
}

void duel_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    const duel game = duel_load(context, state);
    if (game.now.stage == STAGE_ROLL) {
        ferry_text_add(out, move == ROLL_CRITICAL ? "critical" : "hit");
    } else if (game.now.stage == STAGE_ACT) {
        ferry_text_add(out, move == ROLL_CRITICAL ? "enemy-critical-" : "enemy-");
        ferry_text_add(out, enemy_deed(&game));
    } else {
        if (game.now.stage == STAGE_CHOOSE) ferry_text_add(out, "announce-");
        ferry_text_add(out, duel_skill_of(&game, move < SKILLS ? move : NO_SKILL)->name);
    }
}

/* ---- Reading ---- */

typedef struct reader {
    ferry_context *context;
    const char *cursor;
    duel game;
} reader;

static bool take_word(reader *self, const char *word)
{
    scan_gap(&self->cursor);
    const char *next = self->cursor;
    if (!scan_word(&next, word) || *next == '-') return false;
    self->cursor = next;
    return true;
}

static bool take_one_of(reader *self, const char *const *words, uint32_t count, uint32_t *index)
{
    for (*index = 0; *index < count; ++*index)
        if (take_word(self, words[*index])) return true;
    return false;
}

/* NO_SKILL if none is next. */
static uint8_t take_skill(reader *self)
{
    for (uint32_t skill = CARD_STRIKE; skill < SKILLS; skill++)
        if (take_word(self, duel_skill_of(&self->game, skill)->name)) return (uint8_t)skill;
    return NO_SKILL;
}

/* After a failure it gives `least`. */
static uint32_t read_number(reader *self, const char *what, uint32_t least, uint32_t most)
{
    uint32_t number = 0;
    if (!scan_number(&self->cursor, &number))
        scan_expected(self->context, self->cursor, what);
    else if (number < least || number > most)
        models_fail(self->context, "%s must be from %u to %u", what, least, most);
    return self->context->error.code ? least : number;
}

static void read_turn(reader *self)
{
    const uint32_t last = (uint32_t)duel_weight(&self->game, W_TURNS);
    uint32_t stage = 0;
    self->game.now.turn = (uint8_t)read_number(self, "the turn", 1, last + 1);
    if (take_one_of(self, stage_names, STAGES, &stage)) self->game.now.stage = (uint8_t)stage;
}

static void read_effect(reader *self, duel_fighter *fighter, duel_effect effect)
{
    fighter->turns[effect] = (uint8_t)read_number(self, "an effect's turns", 1, 99);
    if (!duel_has_amount(effect)) return;
    if (!scan_take(&self->cursor, 'X'))
        scan_expected(self->context, self->cursor, "turns and an amount, as in 2x3");
    fighter->amounts[effect] = (uint8_t)read_number(self, "an effect's amount", 1, 99);
}

static void read_fighter(reader *self, uint32_t side)
{
    duel_fighter *fighter = &self->game.now.fighters[side];
    const uint32_t most_energy = (uint32_t)duel_weight(&self->game, W_ENERGY_MOST);
    fighter->health = (uint16_t)read_number(self, "health", 0, MOST_VALUE);
    for (uint32_t index = 0; !self->context->error.code;) {
        if (take_word(self, "energy"))
            fighter->energy = (uint16_t)read_number(self, "energy", 0, most_energy);
        else if (take_one_of(self, duel_effect_names, EFFECTS, &index))
            read_effect(self, fighter, (duel_effect)index);
        else if (side == FOE && take_one_of(self, duel_phase_names, PHASES, &index))
            self->game.now.phase = (uint8_t)index;
        else
            return;
    }
}

static void read_intent(reader *self)
{
    duel_intent *intent = &self->game.now.intent;
    const uint8_t skill = take_skill(self);
    if (skill < SKILL_ATTACK) scan_expected(self->context, self->cursor, "an enemy's skill");
    const duel_intent usual = duel_intend(&self->game, FOE, skill);
    *intent = (duel_intent){.skill = skill, .turns = usual.turns};
    intent->value = (uint16_t)read_number(self, "the intent's value", 0, MOST_VALUE);
    if (take_word(self, "in"))
        intent->turns = (uint8_t)read_number(self, "the turns to go", 1, usual.turns);
    if (take_word(self, "rage")) intent->rage = (uint16_t)read_number(self, "rage", 1, MOST_RAGE);
}

static void read_counts(reader *self, bool of_uses)
{
    uint8_t *counts = of_uses ? self->game.now.used : self->game.now.cooldowns;
    for (uint8_t skill = take_skill(self); skill; skill = take_skill(self)) {
        const duel_skill *row = duel_skill_of(&self->game, skill);
        const uint32_t most = (uint32_t)(of_uses ? row->uses : row->cooldown);
        counts[skill] = (uint8_t)read_number(self, of_uses ? "uses" : "a cooldown", 0, most);
    }
}

static void read_played(reader *self)
{
    uint8_t *played = self->game.now.played;
    for (uint8_t card = take_skill(self); card; card = take_skill(self)) {
        if (card > CARD_REST)
            models_fail(self->context, "%s is not one of the hero's cards",
                        duel_skill_of(&self->game, card)->name);
        memmove(played + 1, played, CARDS_REMEMBERED - 1);
        played[0] = card;
    }
}

static void read_clause(reader *self)
{
    uint32_t side = 0;
    if (take_word(self, "turn"))
        read_turn(self);
    else if (take_one_of(self, side_names, SIDES, &side))
        read_fighter(self, side);
    else if (take_word(self, "intent"))
        read_intent(self);
    else if (take_word(self, "cooling"))
        read_counts(self, false);
    else if (take_word(self, "used"))
        read_counts(self, true);
    else if (take_word(self, "played"))
        read_played(self);
    else
        scan_expected(self->context, self->cursor,
                      "turn, hero, enemy, intent, cooling, used or played");
}

static bool is_possible(ferry_context *context, const duel *game)
{
    const duel_state *now = &game->now;
    const duel_skill_set known =
        duel_repertoire(game->rules->enemy, now->phase) | DUEL_BIT(SKILL_IDLE) | DUEL_BIT(NO_SKILL);
    if (now->phase && game->rules->enemy != INFERNO_LORD)
        return models_fail(context, "only the boss has phases");
    for (int side = 0; side < SIDES; side++)
        if (now->fighters[side].health > duel_full_health(game, side))
            return models_fail(context, "the %s has at most %d health", side_names[side],
                               duel_full_health(game, side));
    if (duel_next_phase(game) != now->phase)
        return models_fail(context, "with so little health, the enemy is no longer %s",
                           duel_phase_names[now->phase]);
    if (!(known & DUEL_BIT(now->intent.skill)))
        return models_fail(context, "%s is not among this enemy's choices",
                           duel_skill_of(game, now->intent.skill)->name);
    if (now->stage == STAGE_CHOOSE && now->intent.skill)
        return models_fail(context, "an enemy that is to choose has no intent yet");
    if (now->stage == STAGE_ROLL && !duel_does_damage(duel_skill_of(game, now->played[0])))
        return models_fail(context, "a roll needs the last card played to do damage");
    return true;
}

void duel_parse_state(ferry_context *context, const char *text, void *state)
{
    reader self = {context, text, {.rules = context->data, .now = duel_opening(context->data)}};
    do {
        read_clause(&self);
        scan_gap(&self.cursor);
    } while (*self.cursor && !context->error.code);
    if (!context->error.code && is_possible(context, &self.game))
        memcpy(state, &self.game.now, sizeof self.game.now);
}
