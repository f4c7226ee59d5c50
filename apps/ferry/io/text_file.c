/* Only regular files are read: a pipe or a device could hold up `ferry serve` for ever. */
#include "text_file.h"

#include "failure.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool measure(const char *path, size_t *size, ferry_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0) return failure_of_file(error, "read", path);
    if (!S_ISREG(facts.st_mode))
        return failure_set(error, FERRY_BAD_INPUT, "cannot read %.400s: it is %s", path,
                           S_ISDIR(facts.st_mode) ? "a folder" : "not a regular file");
    if (facts.st_size > (off_t)TEXT_FILE_MAX_MEGABYTES << 20)
        return failure_set(error, FERRY_PAST_LIMIT,
                           "%.400s is too large: a model's file holds at most %d MiB", path,
                           TEXT_FILE_MAX_MEGABYTES);
    *size = (size_t)facts.st_size;
    return true;
}

static bool read_bytes(text_file *file, const char *path, size_t size, ferry_error *error)
{
    file->text = calloc(size + 1, 1);
    if (!file->text) return failure_of_memory(error);
    FILE *stream = fopen(path, "rb");
    if (!stream) return failure_of_file(error, "read", path);
    file->size = fread(file->text, 1, size, stream);
    const bool ok = !ferror(stream) || failure_of_file(error, "read", path);
    fclose(stream);
    return ok;
}

static bool is_utf16(const text_file *file)
{
    return strncmp(file->text, "\xFF\xFE", 2) == 0 || strncmp(file->text, "\xFE\xFF", 2) == 0;
}

static bool convert_utf16(text_file *file, const char *path, ferry_error *error)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) return failure_of_file(error, "convert", path);
    size_t room = file->size / 2 * 3;
    char *utf8 = calloc(room + 1, 1);
    char *from = file->text;
    char *to = utf8;
    const bool converted = utf8 && iconv(converter, &from, &file->size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    if (!utf8) return failure_of_memory(error);
    free(file->text);
    *file = (text_file){utf8, (size_t)(to - utf8)};
    return converted ||
           failure_set(error, FERRY_BAD_INPUT, "%.400s is damaged UTF-16; save it as UTF-8", path);
}

bool text_file_read(text_file *file, const char *path, ferry_error *error)
{
    *file = (text_file){0};
    size_t size = 0;
    return measure(path, &size, error) && read_bytes(file, path, size, error) &&
           (!is_utf16(file) || convert_utf16(file, path, error));
}
