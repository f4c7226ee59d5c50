/* The fighters and their skills, and the weights through which a designer changes them. */
#include "duel.h"

const char *const duel_effect_names[EFFECTS] = {"stunned",  "frozen",      "asleep",  "exhausted",
                                                "weakened", "vulnerable",  "burning", "guarded",
                                                "parrying", "strengthened"};
const char *const duel_phase_names[PHASES] = {"probing", "enraged", "desperate"};

enum { HERO_BUILD = ENEMY_TYPES, BUILDS };

static const char *const build_keys[BUILDS] = {"aggressive", "defensive", "strategic",
                                               "berserker",  "boss",      "hero"};
static const duel_build default_builds[BUILDS] = {
    [AGGRESSIVE] = {"Raider", 90, 9, 1},          [DEFENSIVE] = {"Sentinel", 60, 10, 2},
    [STRATEGIC] = {"Tactician", 100, 11, 1},      [BERSERKER] = {"Berserker", 100, 5, 0},
    [INFERNO_LORD] = {"Inferno Lord", 100, 7, 1}, [HERO_BUILD] = {"Hero", 70, 10, 0}};

/* clang-format off */
static const duel_skill default_skills[SKILLS] = {
    [NO_SKILL]    = {"unknown", .kind = KIND_UNKNOWN},
    [CARD_STRIKE] = {"strike", .kind = KIND_ATTACK, .cost = 1, .scaling = 80},
    [CARD_SMASH]  = {"smash", .kind = KIND_HEAVY, .cost = 4, .cooldown = 2, .scaling = 180},
    [CARD_SAP]    = {"sap", .kind = KIND_ATTACK, .cost = 2, .cooldown = 3, .scaling = 60,
                     .effect = WEAKENED, .turns = 3},
    [CARD_BASH]   = {"bash", .kind = KIND_ATTACK, .cost = 4, .uses = 1, .scaling = 60,
                     .effect = STUNNED, .turns = 1},
    [CARD_GUARD]  = {"guard", .kind = KIND_DEFEND, .cost = 1, .effect = GUARDED, .turns = 1, .amount = 12},
    [CARD_MEND]   = {"mend", .kind = KIND_HEAL, .cost = 3, .uses = 2, .power = 14},
    [CARD_EXPOSE] = {"expose", .kind = KIND_DEBUFF, .cost = 1, .cooldown = 4,
                     .effect = VULNERABLE, .turns = 4},
    [CARD_FROST]  = {"frost", .kind = KIND_DEBUFF, .cost = 5, .uses = 1, .effect = FROZEN, .turns = 2},
    [CARD_LULL]   = {"lull", .kind = KIND_DEBUFF, .cost = 4, .uses = 1, .effect = ASLEEP, .turns = 2},
    [CARD_REST]   = {"rest", .kind = KIND_IDLE},

    [SKILL_ATTACK]      = {"attack", .kind = KIND_ATTACK, .scaling = 100},
    [SKILL_HEAVY]       = {"heavy-attack", .kind = KIND_HEAVY, .scaling = 150},
    [SKILL_LUNGE]       = {"lunge", .kind = KIND_ATTACK, .cost = 4, .cooldown = 3, .power = 4,
                           .scaling = 100},
    [SKILL_ONSLAUGHT]   = {"onslaught", .kind = KIND_SPECIAL, .cost = 5, .uses = 1, .scaling = 250,
                           .trigger = {.from_turn = 5}},
    [SKILL_FLAME_SLASH] = {"flame-slash", .kind = KIND_ATTACK, .power = 3, .scaling = 100},
    [SKILL_FLAME_STORM] = {"flame-storm", .kind = KIND_SPECIAL, .hits_all = true, .cooldown = 3,
                           .power = 12, .effect = BURNING, .turns = 3, .amount = 3},
    [SKILL_FRENZY]      = {"frenzy", .kind = KIND_HEAVY, .scaling = 140},
    [SKILL_INFERNO]     = {"inferno", .kind = KIND_AREA, .hits_all = true, .power = 30,
                           .effect = EXHAUSTED, .turns = 1},
    [SKILL_DEFEND]      = {"defend", .kind = KIND_DEFEND, .effect = GUARDED, .turns = 1, .amount = 6},
    [SKILL_FORTIFY]     = {"fortify", .kind = KIND_DEFEND, .effect = GUARDED, .turns = 3, .amount = 8},
    [SKILL_PARRY]       = {"parry", .kind = KIND_DEFEND, .effect = PARRYING, .turns = 1, .amount = 6},
    [SKILL_HEAL]        = {"heal", .kind = KIND_HEAL, .cost = 3, .cooldown = 2, .uses = 2, .power = 12},
    [SKILL_FOCUS]       = {"focus", .kind = KIND_BUFF, .effect = STRENGTHENED, .turns = 4, .amount = 6},
    [SKILL_RAGE]        = {"rage", .kind = KIND_BUFF, .uses = 1, .effect = STRENGTHENED, .turns = 5,
                           .amount = 2, .trigger = {.health_under = 50}},
    [SKILL_DISARM]      = {"disarm", .kind = KIND_DEBUFF, .cost = 3, .cooldown = 5, .effect = WEAKENED,
                           .turns = 4, .trigger = {.after_card = KIND_HEAVY}},
    [SKILL_HEX]         = {"hex", .kind = KIND_DEBUFF, .cost = 3, .uses = 1, .effect = VULNERABLE,
                           .turns = 4, .trigger = {.health_under = 60, .after_card = KIND_DEFEND}},
    [SKILL_IDLE]        = {"idle", .kind = KIND_IDLE},
};
/* clang-format on */

const duel_lot duel_lots[PHASES][MOST_LOTS + 1] = {
    [PROBING] = {{SKILL_ATTACK, W_LOT_PROBING_ATTACK},
                 {SKILL_FLAME_SLASH, W_LOT_PROBING_FLAME_SLASH},
                 {SKILL_DEFEND, W_LOT_PROBING_DEFEND}},
    [ENRAGED] = {{SKILL_HEAVY, W_LOT_ENRAGED_HEAVY_ATTACK},
                 {SKILL_DEFEND, W_LOT_ENRAGED_DEFEND},
                 {SKILL_FLAME_STORM, W_LOT_ENRAGED_FLAME_STORM}},
    [DESPERATE] = {{SKILL_FRENZY, W_LOT_DESPERATE_FRENZY},
                   {SKILL_INFERNO, W_LOT_DESPERATE_INFERNO}}};

duel_skill_set duel_repertoire(uint32_t enemy, uint32_t phase)
{
    static const duel_skill_set of_type[INFERNO_LORD] = {
        [AGGRESSIVE] = DUEL_BIT(SKILL_DEFEND) | DUEL_BIT(SKILL_LUNGE) | DUEL_BIT(SKILL_ONSLAUGHT),
        [DEFENSIVE] = DUEL_BIT(SKILL_FORTIFY) | DUEL_BIT(SKILL_DISARM),
        [STRATEGIC] = DUEL_BIT(SKILL_PARRY) | DUEL_BIT(SKILL_FOCUS) | DUEL_BIT(SKILL_HEX),
        [BERSERKER] = DUEL_BIT(SKILL_DEFEND) | DUEL_BIT(SKILL_HEAVY) | DUEL_BIT(SKILL_RAGE)};
    if (enemy != INFERNO_LORD)
        return of_type[enemy] | DUEL_BIT(SKILL_ATTACK) | DUEL_BIT(SKILL_HEAL);
    duel_skill_set skills = 0;
    for (const duel_lot *lot = duel_lots[phase]; lot->skill; lot++) skills |= DUEL_BIT(lot->skill);
    return skills;
}

/* ---- Each figure above as a weight ---- */

enum { MOST_FIGURES = 3 * BUILDS + 9 * SKILLS };

typedef struct figure_list {
    ferry_setup *setup;
    ferry_weight *rows; /* after the fixed weights */
    int *places[MOST_FIGURES];
    uint32_t count;
} figure_list;

static void offer(figure_list *list, const char *owner, int *place, ferry_weight row)
{
    row.name = models_phrase(list->setup, "%s.%s", owner, row.name);
    row.value = *place;
    list->rows[list->count] = row;
    list->places[list->count++] = place;
}

static void offer_build(figure_list *list, const char *key, duel_build *build)
{
    offer(list, key, &build->health, (ferry_weight){"health", 0, "at the start", 1, 999});
    offer(list, key, &build->attack, (ferry_weight){"attack", 0, "what skills scale by", 0, 99});
    offer(list, key, &build->armour, (ferry_weight){"armour", 0, "taken off each blow", 0, 99});
}

/* Only the figures that a skill has, which keeps the list short. */
static void offer_skill(figure_list *list, duel_skill *skill)
{
    const struct {
        int *place;
        ferry_weight row;
    } figures[] = {
        {&skill->cost, {"cost", 0, "in energy", 0, 99}},
        {&skill->cooldown, {"cooldown", 0, "turns until it can be chosen again", 0, 99}},
        {&skill->uses, {"uses", 0, "in one duel", 1, 99}},
        {&skill->power, {"power", 0, "damage or healing", 0, 999}},
        {&skill->scaling, {"scaling", 0, "per cent of attack", 0, 999}},
        {&skill->turns, {"turns", 0, "that its effect lasts", 1, 99}},
        {&skill->amount, {"amount", 0, "of its effect", 1, 99}},
        {&skill->trigger.health_under, {"under", 0, "the trigger's per cent of health", 1, 100}},
        {&skill->trigger.from_turn, {"from", 0, "the trigger's first turn", 1, 250}},
    };
    for (size_t i = 0; i < sizeof figures / sizeof figures[0]; i++)
        if (*figures[i].place) offer(list, skill->name, figures[i].place, figures[i].row);
}

static bool is_whole(ferry_setup *setup, const char *name, double value)
{
    return value == (int)value ||
           models_fail(setup->context, "the weight \"%s\" must be a whole number", name);
}

bool duel_read_figures(ferry_setup *setup, duel_rules *rules)
{
    ferry_weight *rows =
        ferry_setup_allocate(setup, (DUEL_WEIGHTS + MOST_FIGURES + 1) * sizeof *rows);
    if (!rows) return false;
    duel_build builds[BUILDS];
    memcpy(builds, default_builds, sizeof builds);
    memcpy(rules->skills, default_skills, sizeof rules->skills);
    memcpy(rows, duel_weights, sizeof duel_weights);

    figure_list list = {.setup = setup, .rows = rows + DUEL_WEIGHTS};
    for (size_t i = 0; i < BUILDS; i++) offer_build(&list, build_keys[i], &builds[i]);
    for (size_t i = 0; i < SKILLS; i++) offer_skill(&list, &rules->skills[i]);
    if (setup->context->error.code) return false;
    const double *values = rules->weights = ferry_setup_weights(setup, rows);
    if (!values) return false;

    for (uint32_t i = W_TURNS; i <= W_CRITICAL_CHANCE; i++)
        if (!is_whole(setup, rows[i].name, values[i])) return false;
    for (uint32_t i = 0; i < list.count; i++) {
        if (!is_whole(setup, list.rows[i].name, values[DUEL_WEIGHTS + i])) return false;
        *list.places[i] = (int)values[DUEL_WEIGHTS + i];
    }
    rules->builds[HERO] = builds[HERO_BUILD];
    rules->builds[FOE] = builds[rules->enemy];
    return is_whole(setup, rows[W_RAGE_RECOIL].name, values[W_RAGE_RECOIL]);
}
