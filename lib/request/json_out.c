/* Thin helpers over Jansson. */
#include "request/json_out.h"

#include "base/utf8.h"
#include "formats/failure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static json_t *repaired_text(const char *text)
{
    const size_t replacement_size = sizeof UTF8_REPLACEMENT - 1;
    char *repaired = malloc(strlen(text) * replacement_size + 1);
    if (!repaired) return NULL;
    size_t used = 0;
    while (*text) {
        const utf8_character next = utf8_first(text);
        const size_t size = next.valid ? next.length : replacement_size;
        memcpy(repaired + used, next.valid ? text : UTF8_REPLACEMENT, size);
        used += size;
        text += next.length;
    }
    json_t *string = json_stringn(repaired, used);
    free(repaired);
    return string;
}

json_t *json_out_text(const char *text)
{
    if (!text) return NULL;
    json_t *string = json_string(text);
    return string ? string : repaired_text(text);
}

json_t *json_out_number(double number)
{
    if (!isfinite(number)) return json_null();
    const bool whole = fabs(number) < 0x1p53 && number == (double)(json_int_t)number;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

json_t *json_out_rounded(double number)
{
    return json_out_number(round(number * 1e6) / 1e6);
}

json_t *json_out_stats(uint64_t nodes, double seconds, uint64_t peak_memory)
{
    const json_int_t microseconds = (json_int_t)(seconds * 1e6);
    return json_pack("{sI sf sI}", "nodes", (json_int_t)nodes, "seconds",
                     (double)microseconds / 1e6, "memory", (json_int_t)peak_memory);
}

void json_out_set(json_t *object, const char *key, json_t *value, ferry_error *error)
{
    if (json_object_set_new(object, key, value) != 0 && !error->code) failure_of_memory(error);
}

void json_out_append(json_t *array, json_t *value, ferry_error *error)
{
    if (json_array_append_new(array, value) != 0 && !error->code) failure_of_memory(error);
}

void json_out_count(json_t *object, const char *key, uint64_t count, ferry_error *error)
{
    json_out_set(object, key, json_integer((json_int_t)count), error);
}

json_t *json_out_checked(json_t *value, ferry_error *error)
{
    if (!value && !error->code) failure_of_memory(error);
    if (!error->code) return value;
    json_decref(value);
    return NULL;
}

char *json_out_line(json_t *value, ferry_error *error)
{
    char *line = error->code ? NULL : json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(15));
    if (!line && !error->code) failure_of_memory(error);
    json_decref(value);
    return line;
}
