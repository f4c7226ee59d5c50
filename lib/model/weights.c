/* A model's weights: its defaults, with the user's overrides. */
#include "base/hash.h"
#include "base/spelling.h"
#include "model/setup.h"

#include <ferry/agent.h>

#include <stdio.h>

enum { MAX_SUGGESTIONS = 4 };

/* Whether it is a slip for the name, or for the name's end from a dot on. */
static bool is_near(const char *typed, const char *name, size_t *slips)
{
    bool is_closer = spelling_closer(typed, name, slips);
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.'))
        is_closer |= spelling_closer(typed, dot + 1, slips);
    return is_closer;
}

static void refuse_name(open_model *opened, const ferry_weight *table, const char *typed)
{
    SETUP_FAIL(opened, "%s has no weight \"%.*s\"", opened->type.name, error_quote_length(typed),
               typed);
    ferry_error *error = &opened->context.error;
    if (!table->name) error_append(error, "; it has none at all");
    size_t fewest = SIZE_MAX;
    for (const ferry_weight *each = table; each->name; each++) is_near(typed, each->name, &fewest);
    size_t named = 0;
    for (const ferry_weight *each = table; each->name && named < MAX_SUGGESTIONS; each++) {
        size_t limit = fewest + 1;
        if (fewest == SIZE_MAX ? strstr(each->name, typed) != NULL
                               : is_near(typed, each->name, &limit))
            error_append(error, "%s%s", named++ ? ", " : "; the nearest: ", each->name);
    }
}

static void override(open_model *opened, ferry_weight *table, const ferry_weight *given)
{
    const char *name = given->name ? given->name : "";
    ferry_weight *own = table;
    while (own->name && !text_alike(own->name, name)) own++;
    if (!own->name) {
        refuse_name(opened, table, name);
        return;
    }
    const bool bounded = own->least != 0 || own->most != 0;
    const double least = bounded ? own->least : -FERRY_MAX_WEIGHT;
    const double most = bounded ? own->most : FERRY_MAX_WEIGHT;
    if (given->value >= least && given->value <= most)
        own->value = given->value + 0.0;
    else
        SETUP_FAIL(opened, "%s: the weight \"%s\" must be from %.10g to %.10g, not %.10g",
                   opened->type.name, own->name, least, most, given->value);
}

static bool apply_overrides(open_model *opened, ferry_weight *table)
{
    const ferry_weight *given = opened->setup.options->weights;
    const uint32_t count = given ? opened->setup.options->weight_count : 0;
    for (uint32_t i = 0; i < count && !opened->context.error.code; i++) {
        override(opened, table, &given[i]);
        for (uint32_t j = 0; j < i && !opened->context.error.code; j++)
            if (text_alike(given[i].name, given[j].name))
                SETUP_FAIL(opened, "%s: the weight \"%.*s\" is given twice", opened->type.name,
                           error_quote_length(given[i].name), given[i].name);
    }
    return !opened->context.error.code;
}

/* A hash, since there may be hundreds, and of the bits, which no locale spells differently. */
static void settle_values(ferry_setup *setup, const double *values, size_t count)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        sum = hash_mix64(sum + bits + 1);
    }
    char text[17];
    snprintf(text, sizeof text, "%016llx", (unsigned long long)sum);
    ferry_setup_settle(setup, "#weights", text);
}

const double *ferry_setup_weights(ferry_setup *setup, const ferry_weight *defaults)
{
    open_model *opened = setup_owner(setup);
    size_t count = 0;
    while (defaults && defaults[count].name) count++;
    ferry_weight *table = ferry_setup_allocate(setup, (count + 1) * sizeof *table);
    double *values = ferry_setup_allocate(setup, count * sizeof *values);
    if (!table || !values) return NULL;
    if (count) memcpy(table, defaults, count * sizeof *table);
    if (!apply_overrides(opened, table)) return NULL;
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        values[i] = table[i].value;
        changed |= values[i] != defaults[i].value;
    }
    if (changed) settle_values(setup, values, count);
    opened->weights = table;
    return values;
}

bool weights_finish(open_model *opened)
{
    if (!opened->weights && opened->setup.options->weight_count)
        ferry_setup_weights(&opened->setup, NULL);
    if (opened->weights) opened->model.weights = opened->weights;
    return !opened->context.error.code;
}
