/* Attributes as flags, numbers and text. Text undoes what escape.c does to a label. */
#include "dot_parse.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>

static char *find_value(void *object, const char *name)
{
    const int kind = agobjkind(object) == AGINEDGE ? AGEDGE : agobjkind(object);
    for (Agsym_t *each = NULL; (each = agnxtattr(agroot(object), kind, each));)
        if (text_alike(each->name, name) && *agxget(object, each)) return agxget(object, each);
    return NULL;
}

const char *dot_value(void *object, const char *name)
{
    return find_value(object, name);
}

bool dot_value_is(void *object, const char *name, const char *wanted)
{
    const char *value = dot_value(object, name);
    return value && text_alike(value, wanted);
}

bool dot_flag(ferry_setup *setup, void *object, const char *name)
{
    const char *value = dot_value(object, name);
    if (!value || text_alike(value, "false") || text_alike(value, "no") || text_alike(value, "0"))
        return false;
    return text_alike(value, "true") || text_alike(value, "yes") || text_alike(value, "1") ||
           dot_fail(setup, dot_line(object), "%s is true or false, not \"%s\"", name, value);
}

bool dot_is_invisible(void *object)
{
    const char *style = dot_value(object, "style");
    const bool edge = agobjkind(object) != AGNODE;
    return (style && strstr(style, "invis")) ||
           (edge && !dot_value(object, "label") && dot_value_is(object, "color", "transparent"));
}

dot_direction dot_direction_of(Agedge_t *edge)
{
    const char *given = dot_value(edge, "dir");
    if (!given) return agisdirected(agroot(edge)) ? DOT_FORWARD : DOT_BOTH_WAYS;
    if (text_alike(given, "forward")) return DOT_FORWARD;
    if (text_alike(given, "back")) return DOT_BACK;
    return text_alike(given, "both") || text_alike(given, "none") ? DOT_BOTH_WAYS : DOT_UNKNOWN_WAY;
}

const char *dot_scan_number(const char *text, double *number)
{
    char *end = NULL;
    double read = strtod(text, &end);
    if (end == text) return NULL;
    char *after = end;
    const double divisor = *end == '/' ? strtod(end + 1, &after) : 1;
    if (after > end + 1) read /= divisor, end = after;
    if (!isfinite(read)) return NULL;
    *number = read;
    return end + strspn(end, " \t\n");
}

double dot_number(ferry_setup *setup, void *object, const char *name, double fallback)
{
    const char *value = dot_shown(setup, object, name);
    if (!value || text_alike(value, "")) return fallback;
    double number = 0;
    const char *rest = dot_scan_number(value, &number);
    if (rest && !*rest) return number;
    dot_fail(setup, dot_line(object), "%s is a number such as 3, 2.5 or \"1/6\", not \"%s\"", name,
             value);
    return fallback;
}

char *dot_copy(ferry_setup *setup, const char *text)
{
    char *copy = ferry_setup_allocate(setup, strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

/* Text that is first measured, with no `bytes`, and then written. */
typedef struct decoded {
    char *bytes;
    size_t length;
} decoded;

static void put(decoded *out, const char *text)
{
    if (out->bytes) memcpy(out->bytes + out->length, text, strlen(text));
    out->length += strlen(text);
}

/* False if a backslash and this letter mean nothing for the object. */
static bool put_escape(decoded *out, char letter, void *object)
{
    const int kind = agobjkind(object);
    Agedge_t *edge = kind == AGOUTEDGE || kind == AGINEDGE ? object : NULL;
    if (letter == '\\') {
        put(out, "\\");
    } else if (letter && strchr("nlr", letter)) {
        put(out, "\n");
    } else if (letter == 'G') {
        put(out, dot_graph_name(agroot(object)));
    } else if (letter == 'N' && kind == AGNODE) {
        put(out, agnameof(object));
    } else if (letter && strchr("THE", letter) && edge) {
        if (letter != 'H') put(out, agnameof(agtail(edge)));
        if (letter == 'E') put(out, agisdirected(agroot(edge)) ? "->" : "--");
        if (letter != 'T') put(out, agnameof(aghead(edge)));
    } else {
        return false;
    }
    return true;
}

static void decode(decoded *out, void *object, char *value)
{
    const bool html = aghtmlstr(value);
    for (const char *at = value; *at;) {
        char character[5] = {*at};
        const size_t entity = *at == '&' ? dot_decode_entity(at, character) : 0;
        if (*at == '\\' && put_escape(out, at[1], object)) {
            at += 2;
        } else if (*at == '<' && html) {
            if (strncmp(at, "<br", 3) == 0 || strncmp(at, "<BR", 3) == 0) put(out, "\n");
            at += strcspn(at, ">");
            at += *at == '>';
        } else {
            put(out, character);
            at += entity ? entity : 1;
        }
    }
}

const char *dot_graph_name(Agraph_t *drawn)
{
    const char *name = agnameof(drawn);
    return name && *name != '%' ? name : ""; /* cgraph makes up names that start with % */
}

char *dot_text(ferry_setup *setup, void *object, const char *name)
{
    char *value = find_value(object, name);
    if (!value) return NULL;
    decoded text = {0};
    decode(&text, object, value);
    text = (decoded){.bytes = ferry_setup_allocate(setup, text.length + 1)};
    if (text.bytes) decode(&text, object, value);
    return text.bytes;
}

const char *dot_shown(ferry_setup *setup, void *object, const char *name)
{
    const char *value = dot_value(object, name);
    return value && strpbrk(value, "<&\\") ? dot_text(setup, object, name) : value;
}
