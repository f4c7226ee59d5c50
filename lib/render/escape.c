/* Graphviz reads a label twice: once as DOT or HTML, and again for its own escapes, such as \N and
 * &alpha;. So backslashes and ampersands are escaped in both kinds of label. */
#include "escape.h"

#include "base/utf8.h"

enum { LONGEST_DOT_RUN = 2000 }; /* characters; Graphviz's scanner fails on a run of 16 KB */

/* Each add_ function takes one character, and returns the bytes that it used up. */
static size_t add_valid(markup *out, const char *text)
{
    const utf8_character first = utf8_first(text);
    if (first.valid)
        markup_add_bytes(out, text, first.length);
    else
        markup_add(out, UTF8_REPLACEMENT);
    return first.length;
}

static size_t add_instead(markup *out, const char *substitute, size_t size)
{
    markup_add(out, substitute);
    return size;
}

/* What all labels share. XML, and so SVG, forbids control characters, U+FFFE and U+FFFF. */
static size_t add_to_label(markup *out, const char *text)
{
    if (*text == '\\') return add_instead(out, "\\\\", 1);
    if (*text == '&') return add_instead(out, "&amp;", 1);
    if (*text == '\t') return add_instead(out, " ", 1);
    if (text[0] == '\r' && text[1] == '\n') return 1;
    if ((unsigned char)*text < ' ' || *text == '\x7F') return add_instead(out, UTF8_REPLACEMENT, 1);
    if (strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0)
        return add_instead(out, UTF8_REPLACEMENT, 3);
    return add_valid(out, text);
}

static size_t add_to_dot(markup *out, const char *text)
{
    if (*text == '"') return add_instead(out, "\\\"", 1);
    if (*text == '\n') return add_instead(out, "\\n", 1);
    return add_to_label(out, text);
}

static size_t add_to_html(markup *out, const char *text)
{
    if (*text == '<') return add_instead(out, "&lt;", 1);
    if (*text == '>') return add_instead(out, "&gt;", 1);
    if (*text == ']') return add_instead(out, "&#93;", 1); /* alone, it upsets Graphviz's parser */
    return add_to_label(out, text);
}

/* A tooltip has its backslashes read once more than a label has. */
static size_t add_to_tooltip(markup *out, const char *text)
{
    if (*text == '\\') return add_instead(out, "\\\\\\\\", 1);
    return add_to_dot(out, text);
}

void escape_utf8(markup *out, const char *text)
{
    while (*text) text += add_valid(out, text);
}

static void add_quoted(markup *out, const char *text, size_t (*add)(markup *, const char *))
{
    markup_add(out, "\"");
    for (size_t count = 1; *text; count++) {
        text += add(out, text);
        if (count % LONGEST_DOT_RUN == 0) markup_add(out, "\\\n");
    }
    markup_add(out, "\"");
}

void escape_dot(markup *out, const char *text)
{
    add_quoted(out, text, add_to_dot);
}

void escape_tooltip(markup *out, const char *text)
{
    add_quoted(out, text, add_to_tooltip);
}

void escape_html(markup *out, const char *text)
{
    while (*text) text += add_to_html(out, text);
}
