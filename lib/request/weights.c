#include "request/weights.h"

#include "base/utf8.h"
#include "formats/failure.h"
#include "formats/text_file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WEIGHTS = 4096, LONGEST_NAME = 200 };

static bool add(weight_list *list, const char *name, double value, ferry_error *error)
{
    if (list->count == MOST_WEIGHTS)
        return failure_set(error, FERRY_BAD_INPUT, "there are more than %d weights", MOST_WEIGHTS);
    ferry_weight *grown = realloc(list->items, (list->count + 1) * sizeof *grown);
    if (!grown) return failure_of_memory(error);
    list->items = grown;
    grown[list->count] = (ferry_weight){.name = strdup(name), .value = value};
    return grown[list->count++].name || failure_of_memory(error);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level makes the name longer */
static bool add_group(weight_list *list, const char *prefix, json_t *group, ferry_error *error)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(group, key, value)
    {
        char name[LONGEST_NAME + 1];
        if (snprintf(name, sizeof name, "%s%s%s", prefix ? prefix : "", prefix ? "." : "", key) >
            LONGEST_NAME)
            return failure_set(error, FERRY_BAD_INPUT, "the name \"%.40s...\" is past %d bytes",
                               name, LONGEST_NAME);
        if (!json_is_number(value) && !json_is_object(value))
            return failure_set(error, FERRY_BAD_INPUT, "the weight \"%s\" must be a number%s", name,
                               json_is_string(value) ? ", with no quotation marks" : "");
        if (json_is_object(value) ? !add_group(list, name, value, error)
                                  : !add(list, name, json_number_value(value), error))
            return false;
    }
    return true;
}

bool weights_read_json(weight_list *list, json_t *object, ferry_error *error)
{
    if (json_is_object(object)) return add_group(list, NULL, object, error);
    return failure_set(error, FERRY_BAD_INPUT,
                       "weights are one JSON object, from names to numbers: {\"name\": 10}");
}

static bool read_text(weight_list *list, const text_file *file, const char *path,
                      ferry_error *error)
{
    const size_t mark = utf8_bom_length(file->text, file->size);
    json_error_t fault;
    json_t *object = json_loadb(file->text + mark, file->size - mark,
                                JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (!object)
        return failure_set(error, FERRY_BAD_INPUT, "%.400s:%d: %s", path, fault.line, fault.text);
    const bool ok = weights_read_json(list, object, error) || failure_locate(error, "%.400s", path);
    json_decref(object);
    return ok;
}

bool weights_read_file(weight_list *list, const char *path, ferry_error *error)
{
    text_file file = {0};
    const bool ok = text_file_read(&file, path, error) && read_text(list, &file, path, error);
    free(file.text);
    return ok;
}

void weights_free(weight_list *list)
{
    for (uint32_t i = 0; i < list->count; i++) free((void *)list->items[i].name);
    free(list->items);
    *list = (weight_list){0};
}
