/* UTF-8, for users' text, which may hold any bytes. It needs no locale: a host may have set any. */
#ifndef FERRY_BASE_UTF8_H
#define FERRY_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"

typedef struct utf8_character {
    uint32_t code;
    size_t length; /* in bytes; 1 where it is not valid */
    bool valid;
} utf8_character;

static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The character that the string `text` starts with. Overlong forms, surrogates and cut sequences
 * are invalid. */
utf8_character utf8_first(const char *text);

/* Writes a character in at most 4 bytes, and returns how many. */
size_t utf8_put(uint32_t code, char *bytes);

/* The greatest length, up to `length`, at which `text` can be cut between two characters. It reads
 * `text[length]`. */
size_t utf8_cut(const char *text, size_t length);

/* The length of the byte-order mark that `text` starts with, or 0. */
size_t utf8_bom_length(const char *text, size_t size);

#endif
