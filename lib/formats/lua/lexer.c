#include "lexer.h"

#include "base/text.h"

#include <assert.h>

static bool is_word_character(char character)
{
    const char letter = text_lower(character);
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
}

/* The length of "[[" or "[==[" at `text`, or of the same with `bracket` as ']'; else 0. */
static size_t long_bracket(const char *text, char bracket)
{
    if (*text != bracket) return 0;
    const size_t level = strspn(text + 1, "=");
    return text[1 + level] == bracket ? level + 2 : 0;
}

static token read_long_string(const char **at)
{
    const size_t width = long_bracket(*at, '[');
    const char *start = *at + width;
    const char *end = start;
    for (; long_bracket(end, ']') != width; end++) assert(*end);
    *at = end + width;
    return (token){TOKEN_STRING, start, (size_t)(end - start)};
}

static token read_quoted_string(const char **at)
{
    const char *start = *at + 1;
    const char *end = start;
    for (; *end != **at; end += *end == '\\' ? 2 : 1) assert(*end);
    *at = end + 1;
    return (token){TOKEN_STRING, start, (size_t)(end - start)};
}

static void skip_blanks_and_comments(const char **at)
{
    for (;;) {
        *at += strspn(*at, " \t\n\v\f");
        if (strncmp(*at, "--", 2) != 0) return;
        *at += 2;
        if (long_bracket(*at, '['))
            read_long_string(at);
        else
            *at += strcspn(*at, "\n");
    }
}

token lexer_next(const char **at)
{
    skip_blanks_and_comments(at);
    const char *start = *at;
    if (!*start) return (token){TOKEN_END, start, 0};
    if (*start == '"' || *start == '\'') return read_quoted_string(at);
    if (long_bracket(start, '[')) return read_long_string(at);
    if (!is_word_character(*(*at)++)) return (token){TOKEN_SYMBOL, start, 1};
    while (is_word_character(**at)) ++*at;
    return (token){TOKEN_WORD, start, (size_t)(*at - start)};
}

bool token_is(token found, token_kind kind, const char *text)
{
    return found.kind == kind && found.length == strlen(text) &&
           memcmp(found.text, text, found.length) == 0;
}

bool token_is_like(token found, token_kind kind, const char *text)
{
    return found.kind == kind && text_span_alike(found.text, found.length, text);
}
