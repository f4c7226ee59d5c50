#include "base/pasted_text.h"

#include "base/compiler.h"
#include "base/utf8.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* clang-format off */
/* The first range that holds a code point counts. */
static const struct {
    uint32_t first, last;
    char ascii;
} lookalikes[] = {
    /* Spaces, and marks with no width. */
    {0x00A0, 0x00A0, ' '}, {0x2000, 0x200A, ' '}, {0x202F, 0x202F, ' '}, {0x3000, 0x3000, ' '},
    {0x001A, 0x001A, 0}, {0x200B, 0x200F, 0}, {0x2060, 0x2060, 0}, {0x20E3, 0x20E3, 0},
    {0xFE00, 0xFE0F, 0}, {0xFEFF, 0xFEFF, 0}, {0x2028, 0x2029, '\n'},
    /* Punctuation. */
    {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'}, {0x2018, 0x2019, '\''}, {0x201C, 0x201D, '"'},
    {0x3001, 0x3001, ','}, {0x3010, 0x3010, '['}, {0x3011, 0x3011, ']'},
    /* Box drawing. */
    {0x2502, 0x2503, '|'}, {0x2551, 0x2551, '|'}, {0x2500, 0x257F, '='},
    /* Dots, empty squares, and the character for "empty". */
    {0x00B7, 0x00B7, '.'}, {0x2022, 0x2022, '.'}, {0x25A1, 0x25A2, '.'}, {0x26AA, 0x26AB, '.'},
    {0x2B1B, 0x2B1C, '.'}, {0x3002, 0x3002, '.'}, {0x30FB, 0x30FB, '.'}, {0x7A7A, 0x7A7A, '.'},
    /* Crosses, rings, and red and yellow discs. */
    {0x00D7, 0x00D7, 'X'}, {0x2715, 0x2718, 'X'}, {0x274C, 0x274C, 'X'}, {0x25CB, 0x25CB, 'O'},
    {0x25EF, 0x25EF, 'O'}, {0x2B55, 0x2B55, 'O'}, {0x3007, 0x3007, 'O'}, {0x1F534, 0x1F534, 'R'},
    {0x1F7E1, 0x1F7E1, 'Y'},
};
/* clang-format on */

int pasted_ascii(uint32_t code)
{
    if (code >= 0xFF01 && code <= 0xFF5E) return (int)(code - 0xFF01) + '!'; /* full width */
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (code >= lookalikes[i].first && code <= lookalikes[i].last) return lookalikes[i].ascii;
    return code < 0x80 ? (int)code : PASTED_NO_MATCH;
}

static bool copy_as_ascii(const char *text, char *out, size_t size)
{
    size_t used = 0;
    while (*text) {
        utf8_character next = utf8_first(text);
        int ascii = next.valid ? pasted_ascii(next.code) : PASTED_NO_MATCH;
        if (used + next.length >= size) return false;
        if (strncmp(text, "\\n", 2) == 0) {
            next.length = 2;
            ascii = '\n';
        }
        if (ascii == PASTED_NO_MATCH) {
            memcpy(out + used, text, next.length);
            used += next.length;
        } else if (ascii != PASTED_INVISIBLE) {
            out[used++] = (char)(ascii == '\r' || ascii == '\v' || ascii == '\f' ? '\n' : ascii);
        }
        text += next.length;
    }
    out[used] = '\0';
    return true;
}

static void erase(char *at, size_t length)
{
    memmove(at, at + length, strlen(at + length) + 1);
}

/* Erases from each `opening` up to one of `ends`. */
static void erase_all(char *text, const char *opening, const char *ends)
{
    for (char *at = strstr(text, opening); at; at = strstr(at, opening))
        erase(at, strcspn(at, ends));
}

/* A Markdown fence may name a language on its line. */
static void erase_fences(char *text)
{
    for (char *at = strchr(text, '`'); at; at = strchr(at, '`')) {
        size_t ticks = strspn(at, "`");
        size_t name = strspn(at + ticks, LETTERS);
        erase(at, ticks + (ticks >= 3 && at[ticks + name] == '\n' ? name : 0));
    }
}

/* "int board[3][3] =", "Start:" or {"board": on the first line. */
static void erase_name(char *text)
{
    text += strspn(text, " \t\n");
    size_t length = strcspn(text, "=:|\n");
    if (text[length] != '=' && text[length] != ':') return;
    if (strcspn(text, LETTERS) < length) erase(text, length + strspn(text + length, "=:"));
}

/* "np.array" or "vec!" before a bracket, or "new int[3][3]" before a brace. */
static void erase_constructor(char *text)
{
    text += strspn(text, " \t\n");
    size_t length = strspn(text, LETTERS ".!_");
    if (strncmp(text, "new ", 4) == 0 && strchr(text, '{'))
        erase(text, strcspn(text, "{"));
    else if (length >= 3 && (text[length] == '(' || text[length] == '['))
        erase(text, length);
}

bool pasted_clean(const char *text, char *out, size_t size)
{
    if (!copy_as_ascii(text, out, size)) return false;
    erase_fences(out);
    for (char *at = out; (at = strstr(at, "\"\"\""));) erase(at, 3);
    erase_name(out);
    erase_constructor(out);
    if (strpbrk(out, "[{(")) {
        erase_all(out, "dtype=", ")");
        erase_all(out, "// ", "\n");
        if (!strpbrk(out, "\"'")) erase_all(out, " # ", "\n");
    }
    return true;
}
