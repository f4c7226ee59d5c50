#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#define REPLACEMENT "\xEF\xBF\xBD"

enum { LONGEST_QUOTE = 120 };

/* The longest start of `text`, up to `most` bytes, that ends between characters. */
static size_t whole_characters(const char *text, size_t most)
{
    size_t length = 0;
    while (length < most && text[length]) length++;
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80) length--;
    return length;
}

/* How many bytes of a character lie at `text`, and whether that is all of it. */
static size_t first_character(const char *text, bool *whole)
{
    const unsigned char lead = (unsigned char)*text;
    const size_t needed = 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    size_t length = 1;
    while (length < needed && ((unsigned char)text[length] & 0xC0) == 0x80) length++;
    *whole = length == needed;
    return length;
}

/* A quotation that "%.40s" has shortened may end in part of a character. That becomes U+FFFD. */
PRINTF_LIKE(3, 0)
static void write_from(ferry_error *error, size_t start, const char *format, va_list arguments)
{
    char text[FERRY_MESSAGE_SIZE + 1];
    vsnprintf(text, sizeof text, format, arguments);
    size_t end = start;
    for (const char *next = text; *next;) {
        bool whole = false;
        const size_t taken = first_character(next, &whole);
        const size_t length = whole ? taken : sizeof REPLACEMENT - 1;
        if (end + length >= FERRY_MESSAGE_SIZE) break;
        memcpy(error->message + end, whole ? next : REPLACEMENT, length);
        end += length;
        next += taken;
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
    if (!recorded->code) return error_no_memory(error);
    return error_set(error, recorded->code, "%s", recorded->message);
}

int error_quote_length(const char *text)
{
    return (int)whole_characters(text, LONGEST_QUOTE);
}

void context_lack_memory(ferry_context *context)
{
    if (!context->error.code) error_no_memory(&context->error);
}
