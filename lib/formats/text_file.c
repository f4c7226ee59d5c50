#include "formats/text_file.h"

#include "formats/failure.h"
#include "formats/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool allocate(text_file *file, const char *name, uint64_t size, ferry_error *error)
{
    if (size > (uint64_t)TEXT_FILE_MAX_MEGABYTES << 20)
        return failure_set(error, FERRY_PAST_LIMIT,
                           "%.400s is too large: a model's file holds at most %d MiB", name,
                           TEXT_FILE_MAX_MEGABYTES);
    *file = (text_file){calloc((size_t)size + 1, 1), (size_t)size};
    if (!file->text) failure_of_memory(error);
    return file->text != NULL;
}

static bool convert_if_utf16(text_file *file, const char *name, ferry_error *error)
{
    if (strncmp(file->text, "\xFF\xFE", 2) != 0 && strncmp(file->text, "\xFE\xFF", 2) != 0)
        return true;
    char *utf8 = calloc(file->size / 2 * 3 + 1, 1);
    if (!utf8) return failure_of_memory(error);
    const size_t size = system_utf16_to_utf8(file->text, file->size, utf8);
    free(file->text);
    *file = (text_file){utf8, size == SIZE_MAX ? 0 : size};
    return size != SIZE_MAX ||
           failure_set(error, FERRY_BAD_INPUT, "%.400s is damaged UTF-16; save it as UTF-8", name);
}

bool text_file_read(text_file *file, const char *path, ferry_error *error)
{
    *file = (text_file){0};
    uint64_t size = 0;
    if (!system_file_size(path, "read", &size, error) || !allocate(file, path, size, error))
        return false;
    FILE *stream = fopen(path, "rb");
    if (!stream) return failure_of_file(error, "read", path);
    file->size = fread(file->text, 1, file->size, stream);
    const bool read = !ferror(stream) || failure_of_file(error, "read", path);
    fclose(stream);
    return read && convert_if_utf16(file, path, error);
}

bool text_file_copy(text_file *file, const char *name, const void *bytes, size_t size,
                    ferry_error *error)
{
    *file = (text_file){0};
    if (!allocate(file, name, size, error)) return false;
    memcpy(file->text, bytes, size);
    return convert_if_utf16(file, name, error);
}
