/* Splits Lua source into tokens, just finely enough to tell code from strings and comments. The
 * text must be one that Lua has compiled. */
#ifndef FERRY_LUA_LEXER_H
#define FERRY_LUA_LEXER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum token_kind {
    TOKEN_END,
    TOKEN_WORD,   /* a name, a keyword, or a run of a number's digits and letters */
    TOKEN_STRING, /* without its quotes or brackets; escapes are left as they are */
    TOKEN_SYMBOL  /* one character */
} token_kind;

typedef struct token {
    token_kind kind;
    const char *text;
    size_t length;
} token;

/* Reads the token at or after `*at`, and moves past it. */
token lexer_next(const char **at);
bool token_is(token found, token_kind kind, const char *text);
/* The same, whatever the case of its letters. */
bool token_is_like(token found, token_kind kind, const char *text);

#endif
