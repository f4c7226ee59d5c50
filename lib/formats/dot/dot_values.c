/* Attributes as flags, numbers and text. Text undoes what escape.c does to a label. */
#include "dot_parse.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

static bool same_word(const char *text, const char *lower_case)
{
    for (; *lower_case; text++, lower_case++)
        if (tolower((unsigned char)*text) != *lower_case) return false;
    return !*text;
}

static char *find_value(void *object, const char *name)
{
    const int kind = agobjkind(object) == AGINEDGE ? AGEDGE : agobjkind(object);
    for (Agsym_t *each = NULL; (each = agnxtattr(agroot(object), kind, each));)
        if (same_word(each->name, name) && *agxget(object, each)) return agxget(object, each);
    return NULL;
}

const char *dot_value(void *object, const char *name)
{
    return find_value(object, name);
}

bool dot_value_is(void *object, const char *name, const char *wanted)
{
    const char *value = dot_value(object, name);
    return value && same_word(value, wanted);
}

bool dot_flag(ferry_setup *setup, void *object, const char *name)
{
    const char *value = dot_value(object, name);
    if (!value || same_word(value, "false") || same_word(value, "no") || same_word(value, "0"))
        return false;
    return same_word(value, "true") || same_word(value, "yes") || same_word(value, "1") ||
           dot_fail(setup, dot_line(object), "%s is true or false, not \"%s\"", name, value);
}

double dot_number(ferry_setup *setup, void *object, const char *name, double fallback)
{
    const char *value = dot_value(object, name);
    if (!value) return fallback;
    char *end = NULL;
    double number = strtod(value, &end);
    const bool has_digits = end != value;
    if (*end == '/') number /= strtod(end + 1, &end);
    if (has_digits && !end[strspn(end, " ")] && isfinite(number)) return number;
    dot_fail(setup, dot_line(object), "%s is a number such as 3, 2.5 or \"1/6\", not \"%s\"", name,
             value);
    return fallback;
}

char *dot_copy(ferry_setup *setup, const char *text)
{
    char *copy = ferry_setup_allocate(setup, strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

/* A stretch of a value: how long it is there, and what it stands for. */
typedef struct piece {
    size_t length;
    const char *meaning; /* NULL: its one byte, as it is */
} piece;

static piece read_entity(const char *text)
{
    static const char *const entities[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&nbsp;", " "}};
    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        const size_t length = strlen(entities[i][0]);
        if (strncmp(text, entities[i][0], length) == 0) return (piece){length, entities[i][1]};
    }
    return (piece){1, NULL};
}

static piece read_escape(const char *text, void *object)
{
    const int kind = agobjkind(object);
    const bool edge = kind == AGOUTEDGE || kind == AGINEDGE;
    if (text[1] == '\\') return (piece){2, "\\"};
    if (text[1] && strchr("nlr", text[1])) return (piece){2, "\n"};
    if (text[1] == 'N' && kind == AGNODE) return (piece){2, agnameof(object)};
    if (text[1] == 'T' && edge) return (piece){2, agnameof(agtail((Agedge_t *)object))};
    if (text[1] == 'H' && edge) return (piece){2, agnameof(aghead((Agedge_t *)object))};
    return (piece){1, NULL};
}

static piece read_tag(const char *text)
{
    const size_t length = strcspn(text, ">");
    const bool is_break = strncmp(text, "<br", 3) == 0 || strncmp(text, "<BR", 3) == 0;
    return (piece){length + (text[length] != '\0'), is_break ? "\n" : ""};
}

/* Returns the length, and writes the text unless `out` is NULL. */
static size_t unescape(void *object, char *value, char *out)
{
    const bool html = aghtmlstr(value);
    size_t length = 0;
    for (const char *at = value; *at;) {
        piece next = {1, NULL};
        if (*at == '&') next = read_entity(at);
        if (*at == '\\') next = read_escape(at, object);
        if (*at == '<' && html) next = read_tag(at);
        const size_t size = next.meaning ? strlen(next.meaning) : 1;
        if (out) memcpy(out + length, next.meaning ? next.meaning : at, size);
        length += size;
        at += next.length;
    }
    return length;
}

char *dot_text(ferry_setup *setup, void *object, const char *name)
{
    char *value = find_value(object, name);
    char *text = value ? ferry_setup_allocate(setup, unescape(object, value, NULL) + 1) : NULL;
    if (text) unescape(object, value, text);
    return text;
}
