#include "base/utf8.h"

#include <string.h>

utf8_character utf8_first(const char *text)
{
    static const uint32_t least_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const utf8_character invalid = {0xFFFD, 1, false};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return (utf8_character){bytes[0], 1, true};
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return invalid;

    const size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text[i])) return invalid;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_code[length] || code > 0x10FFFF || surrogate) return invalid;
    return (utf8_character){code, length, true};
}

size_t utf8_put(uint32_t code, char *bytes)
{
    static const unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t trailing = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = trailing; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[trailing] | code);
    return trailing + 1;
}

size_t utf8_cut(const char *text, size_t length)
{
    while (length > 0 && utf8_is_continuation(text[length])) length--;
    return length;
}

size_t utf8_bom_length(const char *text, size_t size)
{
    static const char mark[] = {'\xEF', '\xBB', '\xBF'};
    return size >= sizeof mark && memcmp(text, mark, sizeof mark) == 0 ? sizeof mark : 0;
}
