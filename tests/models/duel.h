/* What the duel's suites share. The fighters, as health / attack / armour: the hero 70/10/0,
 * aggressive 90/9/1, defensive 60/10/2, strategic 100/11/1, berserker 100/5/0, the boss 100/7/1. */
#ifndef TESTS_MODELS_DUEL_H
#define TESTS_MODELS_DUEL_H

#include "fixture.h"

#include <ferry/agent.h>

#define BOSS "duel"
#define AGGRESSIVE "duel:enemy=aggressive"
#define DEFENSIVE "duel:enemy=defensive"
#define STRATEGIC "duel:enemy=strategic"
#define BERSERKER "duel:enemy=berserker"

static inline fixture duel_weighted(const char *spec, const char *text, const char *name,
                                    double value)
{
    const ferry_weight change = {.name = name, .value = value};
    const ferry_model_options options = {
        .size = sizeof options, .weights = &change, .weight_count = 1};
    ferry_error error;
    fixture subject = {ferry_bundled_open(spec, &options, &error), NULL};
    if (subject.model) subject.position = ferry_position_create(subject.model, NULL, &error);
    if (!subject.position || ferry_position_parse(subject.position, text, &error))
        fail_msg("%s", error.message);
    return subject;
}

/* NULL if the group has no such member. */
static inline const ferry_field *member(const ferry_field *group, const char *name)
{
    const ferry_field *each = group->first;
    while (each && strcmp(each->name, name) != 0) each = each->next;
    return each;
}

static inline bool says(const ferry_field *group, const char *name, const char *text)
{
    const ferry_field *found = member(group, name);
    return found && strcmp(found->text, text) == 0;
}

/* The first of a move's effects that has this type; or NULL. */
static inline const ferry_field *effect_of(const ferry_field *fields, const char *type)
{
    const ferry_field *list = member(fields, member(fields, "effects") ? "effects" : "upkeep");
    const ferry_field *each = list->first;
    while (each && !says(each, "type", type)) each = each->next;
    return each;
}

#endif
