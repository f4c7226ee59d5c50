/* A card duel between a hero and one enemy. A round has up to four moves: the hero plays a card,
 * chance rolls for it if it does damage, chance carries out the enemy's intent, and the enemy
 * announces its next. Cards and the enemy's skills are rows of one table. */
#ifndef MODELS_DUEL_H
#define MODELS_DUEL_H

#include "models/support.h"
#include "weights.h"

enum { HERO, FOE, SIDES };
enum { AGGRESSIVE, DEFENSIVE, STRATEGIC, BERSERKER, INFERNO_LORD, ENEMY_TYPES };
enum { PROBING, ENRAGED, DESPERATE, PHASES };
enum { STAGE_PLAY, STAGE_ROLL, STAGE_ACT, STAGE_CHOOSE, STAGES };
enum { ROLL_PLAIN, ROLL_CRITICAL }; /* chance's moves; a player's is a skill */
enum { MOST_RAGE = 3, CARDS_REMEMBERED = 3, MOST_VALUE = 9999 };

typedef enum duel_kind {
    KIND_UNKNOWN,
    KIND_ATTACK,
    KIND_HEAVY,
    KIND_AREA,
    KIND_SPECIAL,
    KIND_DEFEND,
    KIND_HEAL,
    KIND_BUFF,
    KIND_DEBUFF,
    KIND_IDLE,
    KINDS
} duel_kind;

/* The first four cost their bearer its turn. */
typedef enum duel_effect {
    STUNNED,
    FROZEN,
    ASLEEP,
    EXHAUSTED,
    WEAKENED,
    VULNERABLE,
    BURNING,
    GUARDED,
    PARRYING,
    STRENGTHENED,
    EFFECTS
} duel_effect;

enum {
    NO_SKILL,
    CARD_STRIKE,
    CARD_SMASH,
    CARD_SAP,
    CARD_BASH,
    CARD_GUARD,
    CARD_MEND,
    CARD_EXPOSE,
    CARD_FROST,
    CARD_LULL,
    CARD_REST,
    SKILL_ATTACK,
    SKILL_HEAVY,
    SKILL_LUNGE,
    SKILL_ONSLAUGHT,
    SKILL_FLAME_SLASH,
    SKILL_FLAME_STORM,
    SKILL_FRENZY,
    SKILL_INFERNO,
    SKILL_DEFEND,
    SKILL_FORTIFY,
    SKILL_PARRY,
    SKILL_HEAL,
    SKILL_FOCUS,
    SKILL_RAGE,
    SKILL_DISARM,
    SKILL_HEX,
    SKILL_IDLE,
    SKILLS
};

typedef uint32_t duel_skill_set; /* a bit for each */
#define DUEL_BIT(skill) (UINT32_C(1) << (skill))

/* ---- The rules' figures ---- */

/* Every part that is not zero must hold. */
typedef struct duel_trigger {
    int health_under; /* per cent */
    int from_turn;
    duel_kind after_card;
} duel_trigger;

typedef struct duel_skill {
    const char *name;
    duel_kind kind;
    bool hits_all;
    int cost, cooldown, uses; /* no uses: no limit */
    int power, scaling;       /* the damage or healing is power + scaling % of attack */
    duel_effect effect;       /* only if it has turns */
    int turns, amount;
    duel_trigger trigger;
} duel_skill;

typedef struct duel_build {
    const char *name;
    int health, attack, armour;
} duel_build;

/* One of a phase's weighted choices. */
typedef struct duel_lot {
    uint32_t skill, weight;
} duel_lot;

enum { MOST_LOTS = 3 };

typedef struct duel_rules {
    uint32_t enemy;
    const double *weights;
    duel_build builds[SIDES];
    duel_skill skills[SKILLS];
    uint32_t phase_casts[PHASES];
    ferry_machine machines[2];
    ferry_machine_state phase_states[PHASES];
    const char *phase_events[PHASES - 1];
} duel_rules;

/* ---- The state ---- */

typedef struct duel_fighter {
    uint16_t health, energy;
    uint8_t turns[EFFECTS], amounts[EFFECTS];
} duel_fighter;

/* The value and the rage are fixed when it is announced, so the player sees what will happen. */
typedef struct duel_intent {
    uint16_t value;
    uint8_t skill, turns;
    uint16_t rage;
} duel_intent;

typedef struct duel_state {
    duel_fighter fighters[SIDES];
    duel_intent intent;
    uint8_t cooldowns[SKILLS], used[SKILLS];
    uint8_t played[CARDS_REMEMBERED]; /* the latest first */
    uint8_t turn, stage, phase;
} duel_state;

/* ---- What a move did ---- */

typedef enum duel_event_kind {
    EVENT_ACTION,
    EVENT_SKIPPED,
    EVENT_CHARGING,
    EVENT_DAMAGE,
    EVENT_HEAL,
    EVENT_EFFECT,
    EVENT_PHASE,
    EVENT_CANCELLED,
    EVENT_DEATH,
    EVENT_KINDS
} duel_event_kind;

typedef struct duel_event {
    duel_event_kind kind;
    int side;         /* whom it befell */
    const char *name; /* of the skill, effect or phase */
    int value;
    const char *cause; /* of a cancelling */
} duel_event;

enum { MOST_EVENTS = 24 }; /* a card that begins both phases, each with a skill, makes under 20 */

typedef struct duel_log {
    duel_event events[MOST_EVENTS];
    uint32_t count;
} duel_log;

/* A state at work. */
typedef struct duel {
    const duel_rules *rules;
    duel_state now;
    duel_log *log; /* NULL in a search */
} duel;

static inline duel duel_load(const ferry_context *context, const void *state)
{
    duel game = {.rules = context->data};
    memcpy(&game.now, state, sizeof game.now);
    return game;
}

static inline double duel_weight(const duel *game, uint32_t index)
{
    return game->rules->weights[index];
}

static inline const duel_skill *duel_skill_of(const duel *game, uint32_t skill)
{
    return &game->rules->skills[skill];
}

static inline bool duel_does_damage(const duel_skill *skill)
{
    return skill->kind >= KIND_ATTACK && skill->kind <= KIND_SPECIAL;
}

static inline bool duel_has_amount(duel_effect effect)
{
    return effect >= BURNING;
}

static inline bool duel_lands_on_caster(duel_effect effect)
{
    return effect == EXHAUSTED || effect >= GUARDED;
}

/* figures.c */
extern const char *const duel_effect_names[EFFECTS];
extern const char *const duel_phase_names[PHASES];
extern const duel_lot duel_lots[PHASES][MOST_LOTS + 1]; /* each row ends with NO_SKILL */
bool duel_read_figures(ferry_setup *setup, duel_rules *rules);
duel_skill_set duel_repertoire(uint32_t enemy, uint32_t phase);

/* fighter.c: what follows from a fighter's state */
int duel_full_health(const duel *game, int side);
double duel_health_percent(const duel *game, int side);
int duel_armour(const duel *game, int side);
int duel_rage(const duel *game);
int duel_attack(const duel *game, int side);
/* The effect that will cost it its next turn; or EFFECTS. */
duel_effect duel_disabled_by(const duel_fighter *fighter);
bool duel_is_ready(const duel *game, int side, uint32_t skill);
/* What the fighter would announce for the skill now. */
duel_intent duel_intend(const duel *game, int side, uint32_t skill);
bool duel_pierces(duel_intent blow);
int duel_damage(const duel *game, int attacker, duel_intent blow, bool critical);

/* combat.c: what changes it */
void duel_report(duel *game, duel_event event);
void duel_cancel_intent(duel *game, const char *cause);
/* Begins a fighter's turn. Returns the effect that makes it skip the turn; or EFFECTS. */
duel_effect duel_tick(duel *game, int side);
void duel_cast(duel *game, int side, duel_intent action, bool critical);

/* phases.c */
void duel_build_machine(ferry_setup *setup, duel_rules *rules);
/* The phase that the enemy's health calls for next, which may be the present one. */
uint32_t duel_next_phase(const duel *game);

/* turns.c */
duel_state duel_opening(const duel_rules *rules);
bool duel_is_over(const duel *game);
double duel_payoff(const duel *game);
bool duel_has_trigger(const duel_skill *skill);
/* The legal moves of the hero or the enemy, whichever is to move. */
duel_skill_set duel_choices(const duel *game);
/* On chance's turn: whether a blow is about to land that could be critical. */
bool duel_may_be_critical(const duel *game);
void duel_play(duel *game, ferry_move move);

/* script.c, evaluate.c */
extern const ferry_script duel_scripts[];
double duel_evaluate(ferry_context *context, const void *state);

/* notation.c, report.c, board.c */
typedef struct duel_phrase {
    char text[96];
} duel_phrase;

void duel_format_state(ferry_context *context, const void *state, ferry_text *out);
void duel_parse_state(ferry_context *context, const char *text, void *state);
void duel_format_label(ferry_context *context, const void *state, ferry_text *out);
void duel_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out);
/* "12 damage to all, burning 3x3" */
duel_phrase duel_action_phrase(const duel *game, duel_intent action);
duel_phrase duel_intent_phrase(const duel *game);
void duel_describe_move(ferry_context *context, const void *state, ferry_move move,
                        ferry_fields *out);
void duel_draw(ferry_context *context, const void *state, ferry_board *out);

#endif
