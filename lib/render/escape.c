/* Graphviz reads a label twice: once as DOT or HTML, and again for its own escapes, such as \N and
 * &alpha;. So backslashes and ampersands are escaped in both kinds of label. */
#include "escape.h"

#define REPLACEMENT "\xEF\xBF\xBD"

enum {
    LONGEST_DOT_RUN = 2000, /* characters; Graphviz's scanner fails on a run of 16 KB */
    LONGEST_TOOLTIP = 1000,
    MOST_LINES = 24
};

size_t escape_character_size(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    unsigned lead = bytes[0];
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    if ((lead == 0xE0 && bytes[1] < 0xA0) || (lead == 0xF0 && bytes[1] < 0x90)) return 0;
    if ((lead == 0xED && bytes[1] > 0x9F) || (lead == 0xF4 && bytes[1] > 0x8F)) return 0;
    size_t size = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    for (size_t i = 1; i < size; i++)
        if ((bytes[i] & 0xC0) != 0x80) return 0;
    return size;
}

/* Each add_ function takes one character, and returns the bytes that it used up. */
static size_t add_valid(markup *out, const char *text)
{
    size_t size = escape_character_size(text);
    if (size == 0) {
        markup_add(out, REPLACEMENT);
        return 1;
    }
    markup_add_bytes(out, text, size);
    return size;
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
    if ((unsigned char)*text < ' ' || *text == '\x7F') return add_instead(out, REPLACEMENT, 1);
    if (strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0)
        return add_instead(out, REPLACEMENT, 3);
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
    if (*text == '\n') return add_instead(out, "\\n", 1);
    return add_to_label(out, text);
}

void escape_utf8(markup *out, const char *text)
{
    while (*text) text += add_valid(out, text);
}

void escape_dot(markup *out, const char *text)
{
    markup_add(out, "\"");
    for (size_t count = 1; *text; count++) {
        text += add_to_dot(out, text);
        if (count % LONGEST_DOT_RUN == 0) markup_add(out, "\\\n");
    }
    markup_add(out, "\"");
}

void escape_tooltip(markup *out, const char *text)
{
    for (size_t count = 0; *text && count < LONGEST_TOOLTIP; count++)
        text += add_to_tooltip(out, text);
    if (*text) markup_add(out, "…");
}

/* Where the line that starts at `text` should end: after a space or a comma, if one is in reach. */
static const char *line_end(const char *text, size_t columns)
{
    const char *gap = NULL;
    for (size_t column = 0; *text && *text != '\n'; column++) {
        if (column >= columns) return gap && *text != ' ' ? gap : text;
        if (column > 0 && *text == ' ') gap = text;
        if (*text == ',') gap = text + 1;
        column += (unsigned char)*text >= 0xE3; /* from U+3000 on, most are twice as wide */
        size_t size = escape_character_size(text);
        text += size ? size : 1;
    }
    return text;
}

void escape_html(markup *out, const char *text, size_t columns)
{
    for (int line = 1;; line++) {
        const char *end = line_end(text, columns);
        size_t length_before = out->length;
        while (text < end) text += add_to_html(out, text);
        if (out->length == length_before) markup_add(out, " ");
        if (*text == '\n' || *text == ' ') text++;
        if (!*text) return;
        if (line == MOST_LINES) break;
        markup_add(out, "<br/>");
    }
    markup_add(out, "…");
}
