/* Widths are those of Helvetica, which Arial and Liberation Sans share. With no font to consult, a
 * figure is laid out the same in every format and on every machine. */
#include "text.h"

#include "base/utf8.h"
#include "markup.h"

enum { MOST_LINES = 24, MOST_CHARACTERS = 4000, FIRST_WIDE = 0x2E80 };

/* In thousandths of an em, from the space to the tilde. */
static const uint16_t ASCII_WIDTHS[] = {
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};

static double ems_of(font_face face, uint32_t code)
{
    if (code >= 0x1F000) return 1.3; /* emoji */
    if (code >= FIRST_WIDE) return 1;
    if (code >= 0x300 && code < 0x370) return 0; /* combining marks */
    if (face == FACE_MONOSPACE) return code < 0x2600 ? 0.6 : 0.9;
    if (code == 0xB7) return 0.33;
    if (code > '~') return code < 0x2000 ? 0.68 : 1;
    const bool widens = face == FACE_BOLD && code > '9';
    return (code < ' ' ? 0 : ASCII_WIDTHS[code - ' '] + (widens ? 45 : 0)) / 1000.0;
}

double text_width(const font *face, const char *text)
{
    double ems = 0;
    for (utf8_character c; *text; text += c.length) {
        c = utf8_first(text);
        ems += ems_of(face->face, c.code);
    }
    return ems * face->size;
}

/* XML, and so SVG, forbids control characters, U+FFFE and U+FFFF. */
const char *text_clean(render_job *job, const char *text, size_t most)
{
    markup out = {.job = job};
    for (utf8_character c; *text && most; text += c.length, most--) {
        c = utf8_first(text);
        if (text[0] == '\r' && text[1] == '\n') continue;
        if (*text == '\t')
            markup_add(&out, " ");
        else if (!c.valid || (c.code < ' ' && c.code != '\n') || c.code == 0x7F ||
                 c.code == 0xFFFE || c.code == 0xFFFF)
            markup_add(&out, UTF8_REPLACEMENT);
        else
            markup_add_bytes(&out, text, c.length);
    }
    if (*text) markup_add(&out, "…");
    return markup_take(&out);
}

/* Chinese and Japanese break between any two characters, but not before a closing mark. */
static bool may_break_before(const char *text, uint32_t previous)
{
    const utf8_character c = utf8_first(text);
    if (*text == ' ' || previous == ',') return true;
    char alone[5] = "";
    memcpy(alone, text, c.length);
    return c.code >= FIRST_WIDE && !strstr("，。、：；）！？", alone) && previous != 0xFF08;
}

static const char *line_end(const font *face, const char *start)
{
    const char *at = start, *gap = NULL;
    double ems = 0;
    for (utf8_character c = {0}; *at && *at != '\n'; at += c.length) {
        if (at > start && may_break_before(at, c.code)) gap = at;
        c = utf8_first(at);
        ems += ems_of(face->face, c.code);
        if (ems > face->wrap && at > start) return gap ? gap : at;
    }
    return at;
}

void text_block_add_pointing(render_job *job, text_block *block, const font *face, const char *text,
                             text_pointer pointer)
{
    text = text_clean(job, text, MOST_CHARACTERS);
    for (int count = 1; count <= MOST_LINES && (*text || count == 1); count++) {
        const char *end = line_end(face, text);
        const size_t length = (size_t)(end - text);
        text_line *line = job_allocate(job, 1, sizeof *line);
        char *bytes = job_allocate(job, length + sizeof "…", 1);
        if (!bytes) return;
        memcpy(bytes, text, length);
        text = end + (*end == '\n' || *end == ' ');
        if (*text && count == MOST_LINES) memcpy(bytes + length, "…", sizeof "…");

        *line = (text_line){bytes, *face, text_width(face, bytes), pointer, NULL};
        if (pointer) line->width += TEXT_POINTER * face->size;
        pointer = POINTS_NOWHERE;
        *(block->last ? &block->last->next : &block->first) = line;
        block->last = line;
        block->width = MAX(block->width, line->width);
        block->height += TEXT_LEADING * face->size;
    }
}

void text_block_add(render_job *job, text_block *block, const font *face, const char *text)
{
    text_block_add_pointing(job, block, face, text, POINTS_NOWHERE);
}
