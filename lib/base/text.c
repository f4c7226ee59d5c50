#include "base/text.h"

void text_begin(ferry_text *text, heap *memory)
{
    text->memory = memory;
    text->characters.count = 0;
    text->failed = false;
}

void text_add_bytes(ferry_text *text, const char *bytes, size_t length)
{
    size_t start = text->characters.count;
    if (!LIST_RESERVE(text->memory, &text->characters, start + length + 1)) {
        text->failed = true;
        return;
    }
    memcpy(text->characters.items + start, bytes, length);
    text->characters.count += length;
    text->characters.items[start + length] = '\0';
}

const char *text_string(const ferry_text *text)
{
    if (text->failed) return NULL;
    return text->characters.count ? text->characters.items : "";
}

void text_free(ferry_text *text)
{
    LIST_FREE(text->memory, &text->characters);
}

/* These two ignore the locale, which <ctype.h> would let change the bytes of UTF-8. */
bool text_is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

char text_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

bool text_span_alike(const char *left, size_t left_length, const char *right)
{
    for (const char *end = left + left_length;; left++, right++) {
        while (left < end && text_is_space(*left)) left++;
        while (text_is_space(*right)) right++;
        if (left == end || !*right) return left == end && !*right;
        if (text_lower(*left) != text_lower(*right)) return false;
    }
}

bool text_alike(const char *left, const char *right)
{
    return text_span_alike(left, strlen(left), right);
}
