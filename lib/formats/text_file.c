#include "formats/text_file.h"

#include "base/files.h"
#include "base/utf8.h"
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

/* Converts `size` bytes that start with a byte-order mark. Returns the length, or SIZE_MAX if the
 * text is damaged. Neither Windows nor Android before API 28 has iconv. */
static size_t utf16_to_utf8(const unsigned char *bytes, size_t size, char *utf8)
{
    const size_t high = bytes[0] == 0xFF;
    size_t length = 0;
    uint32_t lead = 0; /* the first half of a surrogate pair */
    for (size_t i = 2; i + 1 < size; i += 2) {
        const uint32_t unit = (uint32_t)bytes[i + high] << 8 | bytes[i + 1 - high];
        if ((lead != 0) != (unit >> 10 == 0xDC00 >> 10)) return SIZE_MAX;
        const uint32_t code = lead ? 0x10000 + ((lead & 0x3FF) << 10) + (unit & 0x3FF) : unit;
        lead = unit >> 10 == 0xD800 >> 10 ? unit : 0;
        if (!lead) length += utf8_put(code, utf8 + length);
    }
    return lead || size % 2 ? SIZE_MAX : length;
}

static bool convert_if_utf16(text_file *file, const char *name, ferry_error *error)
{
    if (strncmp(file->text, "\xFF\xFE", 2) != 0 && strncmp(file->text, "\xFE\xFF", 2) != 0)
        return true;
    char *utf8 = calloc(file->size / 2 * 3 + 1, 1);
    if (!utf8) return failure_of_memory(error);
    const size_t size = utf16_to_utf8((const unsigned char *)file->text, file->size, utf8);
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
    FILE *stream = files_open(path);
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
