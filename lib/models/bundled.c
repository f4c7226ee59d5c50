/* The table of bundled types. A model listed here is known to every command, and is put through
 * the conformance tests. */
#include <ferry/models.h>

#include "models/bundled.h"
#include "models/support.h"

#include <stdio.h>

static const ferry_model_type *const types[] = {
#ifdef BUNDLED_TYPES /* from the build option FERRY_MODELS */
    BUNDLED_TYPES
#else
    &river_type,   &jugs_type,     &hanoi_type,   &tiles_type,     &rushhour_type,
    &klotski_type, &grid_type,     &sokoban_type, &tictactoe_type, &connect4_type,
    &duel_type,    &skirmish_type, &soccer_type,
#endif
        NULL};

enum { TYPE_COUNT = sizeof types / sizeof types[0] - 1, LONGEST_QUOTE = 200 };

const ferry_model_type *ferry_bundled_type(uint32_t index)
{
    return index < TYPE_COUNT ? types[index] : NULL;
}

static bool is_named(const ferry_model_type *type, const char *name, size_t length)
{
    const char *cursor = name;
    for (const char *letter = type->name; *letter; letter++)
        if (!scan_take(&cursor, scan_upper(*letter))) return false;
    scan_peek(&cursor);
    return cursor == name + length;
}

static void refuse_name(const char *name, size_t length, ferry_error *error)
{
    char names[FERRY_MESSAGE_SIZE] = "";
    for (size_t i = 0; i < TYPE_COUNT; i++) {
        size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", types[i]->name);
    }
    ferry_context context = {0};
    if (length > LONGEST_QUOTE)
        models_fail(&context, "no model has so long a name; the bundled ones are %s", names);
    else
        models_fail(&context, "unknown model \"%.*s\"; the bundled ones are %s", (int)length, name,
                    names);
    *error = context.error;
}

static const ferry_model_type *find(const char *name, size_t length, ferry_error *error)
{
    for (size_t i = 0; i < TYPE_COUNT; i++)
        if (is_named(types[i], name, length)) return types[i];
    if (error) refuse_name(name, length, error);
    return NULL;
}

const ferry_model_type *ferry_bundled_find(const char *name, ferry_error *error)
{
    return name ? find(name, strlen(name), error) : find("", 0, error);
}

ferry_model *ferry_bundled_open(const char *spec, const ferry_model_options *options,
                                ferry_error *error)
{
    if (!spec) spec = "";
    size_t length = strcspn(spec, ":");
    const ferry_model_type *type = find(spec, length, error);
    if (!type) return NULL;
    if (spec[length] != ':') return ferry_model_open(type, options, error);

    /* The caller's `size` is kept, so that ferry_model_open still judges it. */
    ferry_model_options merged = {.size = sizeof merged};
    if (options) {
        uint32_t size = options->size < merged.size ? options->size : merged.size;
        memcpy(&merged, options, size);
        merged.size = size;
    }
    merged.params = spec + length + 1;
    return ferry_model_open(type, &merged, error);
}
