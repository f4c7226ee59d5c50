/* Text that a model writes, and the forgiving comparison of text that a person types. */
#ifndef FERRY_BASE_TEXT_H
#define FERRY_BASE_TEXT_H

#include "base/list.h"

#include <ferry/model.h>

struct ferry_text {
    LIST(char) characters; /* the count leaves out the closing NUL */
    heap *memory;
    bool failed;
};

/* Empties it, keeping its memory. A zeroed text may be begun. */
void text_begin(ferry_text *text, heap *memory);
void text_add_bytes(ferry_text *text, const char *bytes, size_t length);
/* All that was added since text_begin; NULL if memory ran out on the way. */
const char *text_string(const ferry_text *text);
void text_free(ferry_text *text);

bool text_is_space(char character);
char text_lower(char character);
/* Equal but for spaces and the case of ASCII letters. */
bool text_alike(const char *left, const char *right);
bool text_span_alike(const char *left, size_t left_length, const char *right);

#endif
