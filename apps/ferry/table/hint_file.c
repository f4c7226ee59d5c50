#include "hint_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_FILE_BYTES = 256 << 20 };

static bool within_limit(const char *path, uint64_t size, ferry_error *error)
{
    return size <= MOST_FILE_BYTES ||
           failure_set(error, FERRY_PAST_LIMIT, "%s is past the limit of %d MiB", path,
                       MOST_FILE_BYTES >> 20);
}

/* In pieces, since a pipe has no size to check beforehand. JSON never holds a zero byte. */
static bool copy_text(FILE *file, const char *path, FILE *copy, ferry_error *error)
{
    char piece[BUFSIZ];
    size_t total = 0;
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;) {
        total += size;
        if (!within_limit(path, total, error)) return false;
        if (memchr(piece, '\0', size))
            return failure_set(error, FERRY_BAD_INPUT, "%s is not UTF-8 text; save it as UTF-8",
                               path);
        if (fwrite(piece, 1, size, copy) < size) return failure_of_memory(error);
    }
    if (ferror(file)) return failure_of_file(error, "read", path);
    return total > 0 || failure_set(error, FERRY_BAD_INPUT, "%s is empty", path);
}

static char *read_text(const char *path, ferry_error *error)
{
    struct stat about;
    if (stat(path, &about) == 0 && !within_limit(path, (uint64_t)about.st_size, error)) return NULL;
    FILE *file = fopen(path, "rb");
    if (!file) {
        failure_of_file(error, "read", path);
        return NULL;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *copy = open_memstream(&text, &size);
    bool ok = copy ? copy_text(file, path, copy, error) : failure_of_memory(error);
    if (copy && (fclose(copy) != 0 || !text) && ok) ok = failure_of_memory(error);
    fclose(file);
    if (ok) return text;
    free(text);
    return NULL;
}

static json_t *parse(const char *path, const char *text, ferry_error *error)
{
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    json_error_t fault;
    json_t *object = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (json_is_object(object)) return object;
    if (object) {
        failure_set(error, FERRY_BAD_INPUT, "%s: expected an object from state to move", path);
    } else if (json_error_code(&fault) == json_error_duplicate_key) {
        /* Jansson quotes only short keys, but it has stopped at the key's end. */
        int start = fault.position - 2;
        while (start > 0 && (text[start] != '"' || text[start - 1] == '\\')) start--;
        failure_set(error, FERRY_BAD_INPUT, "%s, line %d: %.*s is listed twice", path, fault.line,
                    fault.position - start, text + start);
    } else {
        failure_set(error, FERRY_BAD_INPUT, "%s, line %d: %s", path, fault.line, fault.text);
    }
    json_decref(object);
    return NULL;
}

static const char *own_spelling(const subject *about, const char *key, ferry_error *error)
{
    if (about->model->format_state && !about->model->parse_state) return key;
    if (ferry_position_parse(about->cursor, key, error)) return NULL;
    return ferry_position_text(about->cursor, error);
}

/* An entry is the key as it was typed, and the move. */
static bool add_hint(json_t *hints, const subject *about, const char *key, json_t *move,
                     ferry_error *error)
{
    if (json_is_null(move)) return true;
    if (!json_is_string(move) && !json_is_integer(move))
        return failure_set(error, FERRY_BAD_INPUT, "the hint for \"%.200s\" is not a move's name",
                           key);
    const char *state = own_spelling(about, key, error);
    if (!state) return false;
    const json_t *earlier = json_object_get(hints, state);
    if (earlier)
        return failure_set(error, FERRY_BAD_INPUT,
                           "one state is listed twice, as \"%.200s\" and as \"%.200s\"",
                           json_string_value(json_array_get(earlier, 0)), key);
    json_t *name = json_is_string(move)
                       ? json_incref(move)
                       : json_sprintf("%" JSON_INTEGER_FORMAT, json_integer_value(move));
    return json_object_set_new_nocheck(hints, state, json_pack("[so]", key, name)) == 0 ||
           failure_of_memory(error);
}

json_t *hint_file_read(const char *path, const subject *about, ferry_error *error)
{
    char *text = read_text(path, error);
    json_t *typed = text ? parse(path, text, error) : NULL;
    free(text);
    if (!typed) return NULL;
    json_t *hints = json_object();
    bool ok = hints || failure_of_memory(error);
    for (void *at = json_object_iter(typed); ok && at; at = json_object_iter_next(typed, at))
        ok = add_hint(hints, about, json_object_iter_key(at), json_object_iter_value(at), error);
    json_decref(typed);
    if (ok) return hints;
    failure_locate(error, "%s", path);
    json_decref(hints);
    return NULL;
}

const char *hint_file_lookup(void *hints, const void *state, const char *text)
{
    (void)state;
    return json_string_value(json_array_get(json_object_get(hints, text), 1));
}
