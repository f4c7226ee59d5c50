/* A buffer doubles when full. The arena keeps the old copies, which at worst doubles the cost. */
#include "markup.h"

#include <stdarg.h>
#include <stdio.h>

/* Lengthens the string by `size` bytes, and returns where they go. */
static char *extend(markup *out, size_t size)
{
    size_t length = out->length + size;
    if (length >= out->capacity) {
        size_t capacity = 2 * length + 64;
        char *bytes = job_allocate(out->job, capacity, 1);
        if (!bytes) return NULL;
        if (out->length) memcpy(bytes, out->bytes, out->length);
        out->bytes = bytes;
        out->capacity = capacity;
    }
    out->length = length;
    out->bytes[length] = '\0';
    return out->bytes + length - size;
}

void markup_add_bytes(markup *out, const char *bytes, size_t size)
{
    char *end = extend(out, size);
    if (end) memcpy(end, bytes, size);
}

void markup_add(markup *out, const char *string)
{
    markup_add_bytes(out, string, strlen(string));
}

void markup_format(markup *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *end = extend(out, size);
    if (!end) return;
    va_start(arguments, format);
    (void)vsnprintf(end, size + 1, format, arguments);
    va_end(arguments);
}

const char *markup_take(markup *out)
{
    const char *string = out->length ? out->bytes : "";
    out->length = 0;
    return string;
}
