/* The duel as a model. */
#include "duel.h"

#include "models/bundled.h"

_Static_assert(sizeof(duel_state) == 2 * (4 + 2 * EFFECTS) + 6 + 2 * SKILLS + CARDS_REMEMBERED + 3,
               "a state has no padding");

static void start(ferry_context *context, void *state)
{
    const duel_state opening = duel_opening(context->data);
    memcpy(state, &opening, sizeof opening);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    static const ferry_turn movers[STAGES] = {FERRY_TURN_FIRST, FERRY_TURN_CHANCE,
                                              FERRY_TURN_CHANCE, FERRY_TURN_SECOND};
    const duel game = duel_load(context, state);
    return duel_is_over(&game) ? FERRY_END_OVER : movers[game.now.stage];
}

static void emit(const duel *game, ferry_move move, int64_t weight, ferry_moves *out)
{
    duel next = *game;
    duel_play(&next, move);
    ferry_emit(out, move, weight, &next.now, sizeof next.now);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const duel game = duel_load(context, state);
    if (game.now.stage == STAGE_ROLL || game.now.stage == STAGE_ACT) {
        const int64_t odds =
            duel_may_be_critical(&game) ? (int64_t)duel_weight(&game, W_CRITICAL_CHANCE) : 0;
        emit(&game, ROLL_PLAIN, 100 - odds, out);
        if (odds) emit(&game, ROLL_CRITICAL, odds, out);
        return;
    }
    const duel_skill_set choices = duel_choices(&game);
    for (uint32_t skill = CARD_STRIKE; skill < SKILLS; skill++)
        if (choices & DUEL_BIT(skill)) emit(&game, skill, 1, out);
}

static double payoff(ferry_context *context, const void *state)
{
    const duel game = duel_load(context, state);
    return duel_payoff(&game);
}

static uint32_t read_cast(ferry_setup *setup, const char *phase)
{
    static const uint32_t skills[] = {NO_SKILL,     SKILL_FLAME_SLASH, SKILL_FLAME_STORM,
                                      SKILL_DEFEND, SKILL_HEAL,        SKILL_FOCUS,
                                      SKILL_HEX};
    return skills[ferry_setup_choice(setup, phase,
                                     "none|flame-slash|flame-storm|defend|heal|focus|hex")];
}

static void create(ferry_setup *setup, ferry_model *model)
{
    duel_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules) return;
    rules->enemy =
        ferry_setup_choice(setup, "enemy", "aggressive|defensive|strategic|berserker|boss");
    for (uint32_t phase = ENRAGED; phase < PHASES; phase++) {
        rules->phase_casts[phase] = read_cast(setup, duel_phase_names[phase]);
        if (rules->phase_casts[phase] && rules->enemy != INFERNO_LORD)
            models_fail(setup->context, "only the boss has phases, such as %s",
                        duel_phase_names[phase]);
    }
    if (!duel_read_figures(setup, rules)) return;
    if (rules->enemy == INFERNO_LORD) duel_build_machine(setup, rules);
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_GAME | FERRY_MODEL_CHANCE | FERRY_MODEL_ACYCLIC |
                 FERRY_MODEL_THREAD_SAFE | FERRY_MODEL_SCRIPTED_SECOND,
        .state_size = sizeof(duel_state),
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Duel with the %s", rules->builds[FOE].name),
        .legend = "A state shows the hero's health, the enemy's, and what the enemy intends.",
        .player_names = {rules->builds[HERO].name, rules->builds[FOE].name},
        .format_state = duel_format_state,
        .parse_state = duel_parse_state,
        .format_move = duel_format_move,
        .format_label = duel_format_label,
        .draw = duel_draw,
        .payoff = payoff,
        .payoff_limit = 1,
        .evaluate = duel_evaluate,
        .describe_move = duel_describe_move,
        .scripts = duel_scripts,
        .machines = rules->machines,
    };
}

static const ferry_param params[] = {
    {"enemy", "boss", "aggressive, defensive, strategic, berserker or boss"},
    {"enraged", "none", "a skill that the boss casts as this phase begins"},
    {"desperate", "none", "the same, for its last phase"},
    {NULL, NULL, NULL}};

const ferry_model_type duel_type = {
    .size = sizeof duel_type,
    .name = "duel",
    .version = 1,
    .summary = "A card battle against an enemy that announces its intents",
    .state_notation =
        "Clauses split by /, as in: turn 4 play / hero 52 energy 4 / enemy 61 enraged "
        "/ intent flame-storm 12 in 2. What is left out is as at the start.",
    .move_notation = "The hero names a card, such as strike. The enemy's move is its next intent, "
                     "such as announce-defend, which chance later carries out.",
    .params = params,
    .create = create,
};
