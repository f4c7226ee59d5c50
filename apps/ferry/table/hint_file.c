#include "hint_file.h"

#include "base/compiler.h"
#include "base/files.h"
#include "base/utf8.h"
#include "formats/failure.h"
#include "formats/system.h"
#include "io/output.h"
#include "request/hints.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FILE_BYTES = 256 << 20 };

static bool within_limit(const char *path, uint64_t size, ferry_error *error)
{
    return size <= MOST_FILE_BYTES ||
           failure_set(error, FERRY_PAST_LIMIT, "%s is past the limit of %d MiB", path,
                       MOST_FILE_BYTES >> 20);
}

/* In pieces, since a pipe has no size to check beforehand. JSON never holds a zero byte. */
static bool read_pieces(FILE *file, const char *path, char **text, ferry_error *error)
{
    size_t size = 0;
    for (size_t room = BUFSIZ; !feof(file); room = MIN(2 * room, (size_t)MOST_FILE_BYTES + 1)) {
        char *grown = realloc(*text, room + 1);
        if (!grown) return failure_of_memory(error);
        *text = grown;
        size += fread(grown + size, 1, room - size, file);
        grown[size] = '\0';
        if (ferror(file)) return failure_of_file(error, "read", path);
        if (!within_limit(path, size, error)) return false;
        if (strlen(grown) < size)
            return failure_set(error, FERRY_BAD_INPUT, "%s is not UTF-8 text; save it as UTF-8",
                               path);
    }
    return size > 0 || failure_set(error, FERRY_BAD_INPUT, "%s is empty", path);
}

static char *read_text(const char *path, ferry_error *error)
{
    uint64_t size = 0;
    if (system_file_size(path, "read", &size, &(ferry_error){0}) &&
        !within_limit(path, size, error))
        return NULL;
    FILE *file = files_open(path);
    char *text = NULL;
    const bool read =
        file ? read_pieces(file, path, &text, error) : failure_of_file(error, "read", path);
    if (file) fclose(file);
    if (read) return text;
    free(text);
    return NULL;
}

static json_t *parse(const char *path, const char *text, ferry_error *error)
{
    text += utf8_bom_length(text, strlen(text));
    json_error_t fault;
    json_t *object = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (object) return object;
    if (json_error_code(&fault) == json_error_duplicate_key) {
        /* Jansson quotes only short keys, but it has stopped at the key's end. */
        int start = fault.position - 2;
        while (start > 0 && (text[start] != '"' || text[start - 1] == '\\')) start--;
        failure_set(error, FERRY_BAD_INPUT, "%s, line %d: %.*s is listed twice", path, fault.line,
                    fault.position - start, text + start);
    } else {
        failure_set(error, FERRY_BAD_INPUT, "%s, line %d: %s", path, fault.line, fault.text);
    }
    return NULL;
}

json_t *hint_file_read(const char *path, const ferry_model *model, ferry_position *cursor,
                       ferry_error *error)
{
    char *text = output_protect(path, error) ? read_text(path, error) : NULL;
    json_t *typed = text ? parse(path, text, error) : NULL;
    free(text);
    if (!typed) return NULL;
    json_t *hints = hints_read(typed, model, cursor, error);
    json_decref(typed);
    if (!hints) failure_locate(error, "%s", path);
    return hints;
}
