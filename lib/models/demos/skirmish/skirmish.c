/* Skirmish: turn-based tactics for two sides, as a model. */
#include "skirmish.h"

#include "base/hash.h"
#include "models/bundled.h"
#include "path.h"
#include "scripts.h"

static void start(ferry_context *context, void *state)
{
    *(battle *)state = ((const battle_rules *)context->data)->opening;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const battle *now = state;
    if (skirmish_is_over(context->data, now)) return FERRY_END_OVER;
    return side_of(now->actor) == BLUE ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return skirmish_result(state);
}

static void emit(const battle_rules *rules, const battle *now, ferry_move move, ferry_moves *out)
{
    skirmish_play(rules, ferry_emit(out, move, 1, now, sizeof *now), move);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    move_list moves;
    skirmish_list_strikes(rules, now, actor_of(now)->cell, &moves);
    for (int i = 0; i < moves.count; i++) emit(rules, now, moves.items[i], out);
    skirmish_list_walks(rules, now, &moves);
    for (int i = 0; i < moves.count; i++) emit(rules, now, moves.items[i], out);
    emit(rules, now, WAIT, out);
}

static void emit_ranked(ferry_context *context, const battle *now, ferry_move move,
                        ferry_moves *out)
{
    battle next = *now;
    skirmish_play(context->data, &next, move);
    double scale = side_of(now->actor) == BLUE ? 1e6 : -1e6;
    ferry_emit(out, move, (int64_t)(skirmish_evaluate(context, &next) * scale), &next, sizeof next);
}

/* An area skill often hits the same enemies from several cells. */
static bool repeats_a_strike(const battle_rules *rules, const battle *now, const move_list *strikes,
                             int index)
{
    ferry_move strike = strikes->items[index];
    if (!skill_of(rules, now, strike)->radius) return false;
    strike_effect effect = skirmish_effect(rules, now, strike);
    for (int i = index - 1; i >= 0 && move_verb(strikes->items[i]) == move_verb(strike); i--) {
        strike_effect earlier = skirmish_effect(rules, now, strikes->items[i]);
        if (memcmp(earlier.damage, effect.damage, sizeof effect.damage) == 0) return true;
    }
    return false;
}

static void candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    const battle_rules *rules = context->data;
    const battle *now = state;
    move_list moves;
    skirmish_list_strikes(rules, now, actor_of(now)->cell, &moves);
    for (int i = 0; i < moves.count; i++)
        if (!repeats_a_strike(rules, now, &moves, i))
            emit_ranked(context, now, moves.items[i], out);
    skirmish_list_walks(rules, now, &moves);
    for (int i = 0; i < moves.count; i++) emit_ranked(context, now, moves.items[i], out);
    emit_ranked(context, now, WAIT, out);
}

static const ferry_script scripts[] = {
    {"scoring", "attacks the best target in range, or else walks to the best cell",
     skirmish_score_scoring, NULL},
    {"grudge", "hunts whoever hurt it most, with the skill that makes the most of its energy",
     skirmish_score_grudge, NULL},
    {"tactics", "surrounds, focuses fire and follows ordered rules, such as guarding the general",
     skirmish_score_tactics, skirmish_tactical_rules},
    {0},
};

/* A scenario is part of the model's identity, whatever the file's name or layout. */
static void settle(ferry_setup *setup, const battle_rules *rules)
{
    ferry_setup_settle(setup, "rounds", models_phrase(setup, "%d", rules->rounds));
    if (!setup->options->source) return;
    uint64_t hash = hash_fnv(HASH_FNV_START, rules->map.terrain, sizeof rules->map.terrain) ^
                    hash_fnv(HASH_FNV_START, &rules->opening, sizeof rules->opening);
    ferry_setup_settle(setup, "size",
                       models_phrase(setup, "%dx%d", rules->map.width, rules->map.height));
    ferry_setup_settle(setup, "grid", rules->map.is_hex ? "hex" : "square");
    ferry_setup_settle(setup, "scenario",
                       models_phrase(setup, "%016llx", (unsigned long long)hash));
}

static bool set_up(ferry_setup *setup, battle_rules *rules)
{
    const ferry_host *host = setup->options->host;
    if (host) memcpy(&rules->host, host, host->size < sizeof *host ? host->size : sizeof *host);
    rules->host.size = sizeof rules->host;
    rules->opening.round = 1;
    rules->rounds = (int)ferry_setup_int(setup, "rounds", 1, MOST_ROUNDS);
    rules->map.is_hex = ferry_setup_choice(setup, "grid", "square|hex");
    if (!skirmish_read_figures(setup, &rules->figures) ||
        !(setup->options->source ? skirmish_read_scenario : skirmish_generate)(setup, rules))
        return false;
    settle(setup, rules);
    return skirmish_survey(setup, rules);
}

static void create(ferry_setup *setup, ferry_model *model)
{
    battle_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !set_up(setup, rules)) return;
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC | FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(battle),
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Skirmish (%dx%d %s)", rules->map.width, rules->map.height,
                               rules->map.is_hex ? "hexes" : "squares"),
        .legend = "A state shows the unit to act, and the health of Blue and of Red.",
        .player_names = {side_name(BLUE), side_name(RED)},
        .format_state = skirmish_format_state,
        .parse_state = skirmish_parse_state,
        .format_move = skirmish_format_move,
        .format_label = skirmish_format_label,
        .draw = skirmish_draw,
        .open_scratch = skirmish_open_path_finder,
        .close_scratch = skirmish_close_path_finder,
        .payoff = payoff,
        .payoff_limit = 1,
        .evaluate = skirmish_evaluate,
        .candidates = candidates,
        .describe = skirmish_describe,
        .describe_move = skirmish_describe_move,
        .scripts = scripts,
    };
}

static const ferry_param params[] = {
    {"size", "10x10", "width x height of a generated map, each from 4 to 24"},
    {"grid", "square", "square or hex"},
    {"units", "5", "how many each side has on a generated map, from 1 to 8"},
    {"seed", "1", "which map is generated"},
    {"rounds", "30", "after so many the game is a draw"},
    {0},
};

static const char *const extensions[] = {".skirmish", NULL};

const ferry_model_type skirmish_type = {
    .size = sizeof skirmish_type,
    .name = "skirmish",
    .version = 1,
    .summary = "Turn-based tactics on squares or hexes; FILE.skirmish opens a scenario",
    .state_notation = "Blue's units / Red's units / the round: @Wc2:80+10 Ad1 / Gd8:76^1=24 / 3. "
                      "A unit is W, C, G, A or M and its cell, then :health, +energy and ^enemy="
                      "damage for each grudge. @ marks the unit to act, @@ if it has walked.",
    .move_notation = "A cell to walk to, such as c4; attack-c5, or a skill such as fireball-c5; "
                     "or wait.",
    .params = params,
    .extensions = extensions,
    .create = create,
};
