#include "player_spec.h"

#include "request/quantity.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_SECONDS 0.1

enum {
    KEY_NODES,
    KEY_TIME,
    KEY_SKILL,
    KEY_THREADS,
    KEY_SCRIPT,
    KEY_AGAINST,
    KEY_MEMORY,
    KEY_COUNT
};

static char *trimmed(char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length && text[length - 1] == ' ') text[--length] = '\0';
    return text;
}

/* The match puts in the opponent's true side, game by game. */
static bool take_against(command_options *player, const char *value, ferry_error *error)
{
    int32_t by_script = 0;
    if (!quantity_choice(value, "best|script", &by_script, error)) return false;
    player->scripted = by_script ? FERRY_SCRIPTED_SECOND : FERRY_SCRIPTED_NONE;
    return true;
}

static bool take(command_options *player, int32_t key, char *value, ferry_error *error)
{
    switch (key) {
    case KEY_NODES: return quantity_count(value, 1, INT64_MAX, &player->nodes, error);
    case KEY_TIME: return quantity_duration(value, &player->seconds, error);
    case KEY_SKILL: return quantity_skill(value, &player->skill, error);
    case KEY_THREADS: return quantity_count(value, 1, FERRY_MAX_THREADS, &player->threads, error);
    case KEY_SCRIPT: player->script = value; return true; /* it lies in the copy of the spec */
    case KEY_AGAINST: return take_against(player, value, error);
    default: return quantity_size(value, &player->memory, error);
    }
}

/* Cuts the text at the separator, and moves `rest` past that; or to NULL if there is none. */
static char *take_until(char **rest, char separator)
{
    char *taken = *rest;
    *rest = strchr(taken, separator);
    if (*rest) *(*rest)++ = '\0';
    return taken;
}

static bool read_setting(command_options *player, char *setting, bool *given, ferry_error *error)
{
    const char *name = trimmed(take_until(&setting, '='));
    int32_t key = 0;
    if (!quantity_choice(name, "nodes|time|skill|threads|script|against|memory", &key, error))
        return false;
    if (!setting) return failure_set(error, FERRY_BAD_INPUT, "%s needs = and a value", name);
    if (given[key]) return failure_set(error, FERRY_BAD_INPUT, "%s is given twice", name);
    given[key] = true;
    return take(player, key, trimmed(setting), error) || failure_locate(error, "%s", name);
}

/* A budget in the spec replaces both of the command's, and one of nodes makes play repeat. */
static void settle(command_options *player, const bool *given)
{
    if (given[KEY_NODES] && !given[KEY_TIME]) player->seconds = 0;
    if (given[KEY_TIME] && !given[KEY_NODES]) player->nodes = 0;
    if (player->nodes && !given[KEY_THREADS]) player->threads = 1;
    const bool unbounded =
        !player->nodes && player->seconds == 0 && player->skill == FERRY_SKILL_PERFECT;
    if (unbounded && !given[KEY_TIME] && !player->no_time_limit) player->seconds = DEFAULT_SECONDS;
}

bool player_spec_read(const char *spec, command_options *player, ferry_error *error)
{
    char *settings = strdup(spec);
    player->solver = settings;
    if (!settings) return failure_of_memory(error);
    take_until(&settings, ':');
    bool given[KEY_COUNT] = {false};
    while (settings)
        if (!read_setting(player, take_until(&settings, ','), given, error)) return false;
    settle(player, given);
    return true;
}
