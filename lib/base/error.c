#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 120 };

/* A quotation that "%.40s" has shortened may end in part of a character. That becomes U+FFFD. */
PRINTF_ARGS(3, 0)
static void write_from(ferry_error *error, size_t start, const char *format, va_list arguments)
{
    char text[FERRY_MESSAGE_SIZE + 1];
    vsnprintf(text, sizeof text, format, arguments);
    size_t end = start;
    for (const char *next = text; *next;) {
        const utf8_character first = utf8_first(next);
        const size_t length = first.valid ? first.length : sizeof UTF8_REPLACEMENT - 1;
        if (end + length >= FERRY_MESSAGE_SIZE) break;
        memcpy(error->message + end, first.valid ? next : UTF8_REPLACEMENT, length);
        end += length;
        next += first.length;
        while (!first.valid && utf8_is_continuation(*next)) next++;
    }
    error->message[end] = '\0';
}

ferry_code error_set(ferry_error *error, ferry_code code, const char *format, ...)
{
    if (!error) return code;
    va_list arguments;
    va_start(arguments, format);
    write_from(error, 0, format, arguments);
    va_end(arguments);
    error->code = code;
    return code;
}

void error_append(ferry_error *error, const char *format, ...)
{
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    write_from(error, strlen(error->message), format, arguments);
    va_end(arguments);
}

ferry_code error_no_memory(ferry_error *error)
{
    return error_set(error, FERRY_NO_MEMORY, "out of memory");
}

ferry_code error_pass_on(ferry_error *error, const ferry_error *recorded)
{
    assert(recorded->code);
    return error_set(error, recorded->code, "%s", recorded->message);
}

int error_quote_length(const char *text)
{
    return (int)utf8_cut(text, MIN(strlen(text), (size_t)LONGEST_QUOTE));
}

void context_lack_memory(ferry_context *context)
{
    if (!context->error.code) error_no_memory(&context->error);
}
