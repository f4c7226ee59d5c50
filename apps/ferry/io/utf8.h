/* Reads users' text a character at a time, whatever bytes it holds. */
#ifndef UTF8_H
#define UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"

typedef struct utf8_character {
    uint32_t code;
    size_t length; /* in bytes; 1 where it is not valid */
    bool valid;
} utf8_character;

/* The character that `text` starts with. */
utf8_character utf8_first(const char *text);

#endif
