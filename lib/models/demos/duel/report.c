/* What a move did, as fields for a game to animate and as sentences for a player to read. */
#include "duel.h"

#include <stdarg.h>
#include <stdio.h>

static const char *const side_names[SIDES] = {"hero", "enemy"};

static const struct {
    const char *name, *icon;
} kinds[KINDS] = {[KIND_UNKNOWN] = {"unknown", "question"}, [KIND_ATTACK] = {"attack", "sword"},
                  [KIND_HEAVY] = {"heavy", "hammer"},       [KIND_AREA] = {"area", "burst"},
                  [KIND_SPECIAL] = {"special", "star"},     [KIND_DEFEND] = {"defend", "shield"},
                  [KIND_HEAL] = {"heal", "heart"},          [KIND_BUFF] = {"buff", "arrow-up"},
                  [KIND_DEBUFF] = {"debuff", "arrow-down"}, [KIND_IDLE] = {"idle", "hourglass"}};

typedef struct writer {
    char *text;
    size_t size;
} writer;

static PRINTF_ARGS(2, 3) void append(const writer *out, const char *format, ...)
{
    const size_t used = strlen(out->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(out->text + used, out->size - used, format, arguments);
    va_end(arguments);
}

duel_phrase duel_action_phrase(const duel *game, duel_intent action)
{
    const duel_skill *skill = duel_skill_of(game, action.skill);
    duel_phrase phrase = {""};
    const writer out = {phrase.text, sizeof phrase.text};
    if (duel_does_damage(skill))
        append(&out, "%d damage%s%s", action.value, skill->hits_all ? " to all" : "",
               duel_pierces(action) ? " through armour" : "");
    if (skill->kind == KIND_HEAL) append(&out, "heals %d", action.value);
    if (skill->kind == KIND_IDLE) append(&out, "does nothing");
    if (!skill->turns) return phrase;
    append(&out, "%s%s", *phrase.text ? ", then " : "", duel_effect_names[skill->effect]);
    if (skill->amount) append(&out, " by %d", skill->amount);
    append(&out, " for %d turn%s", skill->turns, models_plural((uint32_t)skill->turns));
    return phrase;
}

duel_phrase duel_intent_phrase(const duel *game)
{
    const duel_intent intent = game->now.intent;
    duel_phrase phrase = {""};
    const writer out = {phrase.text, sizeof phrase.text};
    append(&out, "%s", duel_skill_of(game, intent.skill)->name);
    if (intent.turns > 1) append(&out, " in %d turns", intent.turns);
    if (intent.skill) append(&out, ": %s", duel_action_phrase(game, intent).text);
    return phrase;
}

static const char *target_of(const duel_skill *skill)
{
    if (skill->hits_all) return "all";
    if (skill->kind == KIND_UNKNOWN || skill->kind == KIND_IDLE) return "none";
    return side_names[duel_does_damage(skill) || skill->kind == KIND_DEBUFF ? HERO : FOE];
}

static void describe_intents(const duel *game, ferry_fields *out)
{
    const duel_intent intent = game->now.intent;
    const duel_skill *skill = duel_skill_of(game, intent.skill);
    ferry_fields_list(out, "intents");
    if (!duel_is_over(game)) {
        ferry_fields_group(out, NULL);
        ferry_fields_text(out, "skill", skill->name);
        ferry_fields_text(out, "kind", kinds[skill->kind].name);
        ferry_fields_text(out, "target", target_of(skill));
        ferry_fields_number(out, "value", intent.value);
        ferry_fields_text(out, "text", duel_intent_phrase(game).text);
        ferry_fields_text(out, "icon", kinds[skill->kind].icon);
        ferry_fields_number(out, "turns", intent.turns);
        ferry_fields_end(out);
    }
    ferry_fields_end(out);
}

static void describe_event(const duel_event *event, const char *name, ferry_fields *out)
{
    static const char *const names[EVENT_KINDS] = {
        "skill", "skipped", "charging", "damage", "heal", "effect", "phase", "cancelled", "death"};
    ferry_fields_group(out, name);
    ferry_fields_text(out, "type", names[event->kind]);
    ferry_fields_text(out, "who", side_names[event->side]);
    ferry_fields_text(out, "name", event->name);
    ferry_fields_number(out, "value", event->value);
    if (event->cause) ferry_fields_text(out, "cause", event->cause);
    ferry_fields_end(out);
}

static void narrate_event(const duel *game, const duel_event *event, const writer *out)
{
    const char *name = event->name;
    if (event->kind == EVENT_ACTION) return; /* the move's own name says it */
    append(out, "%s%s", *out->text ? " " : "", game->rules->builds[event->side].name);
    switch (event->kind) {
    case EVENT_SKIPPED: append(out, " loses a turn."); break;
    case EVENT_CHARGING: append(out, " prepares the %s.", name); break;
    case EVENT_DAMAGE: append(out, " takes %d from %s.", event->value, name); break;
    case EVENT_HEAL: append(out, " heals %d.", event->value); break;
    case EVENT_EFFECT: append(out, " is %s.", name); break;
    case EVENT_PHASE: append(out, " is now %s!", name); break;
    case EVENT_CANCELLED: append(out, "'s %s is cancelled (%s).", name, event->cause); break;
    default: append(out, " falls.");
    }
}

void duel_describe_move(ferry_context *context, const void *state, ferry_move move,
                        ferry_fields *out)
{
    duel_log log = {0};
    duel game = duel_load(context, state);
    const uint8_t stage = game.now.stage;
    game.log = &log;
    duel_play(&game, move);

    /* The first action is the mover's own. A later one is the hero skipping the next turn. */
    const duel_event *action = NULL;
    for (uint32_t i = 0; i < log.count && !action && stage != STAGE_CHOOSE; i++)
        if (log.events[i].kind <= EVENT_CHARGING) action = &log.events[i];
    if (action) describe_event(action, "action", out);

    char story[512] = "";
    ferry_fields_list(out, stage == STAGE_CHOOSE ? "upkeep" : "effects");
    for (const duel_event *event = log.events; event < log.events + log.count; event++) {
        if (event != action) describe_event(event, NULL, out);
        narrate_event(&game, event, &(writer){story, sizeof story});
    }
    ferry_fields_end(out);
    describe_intents(&game, out);
    if (*story) ferry_fields_text(out, "story", story);
}
