/* TikZ. The file is a whole document by itself, and only a picture where \input finds TikZ loaded.
 * Each box is also a node of its name, such as n7, for a reader's own notes to point at. */
#include "base/utf8.h"
#include "paint.h"

#include <inttypes.h>

/* TeX has a fixed memory, and no length above 16,383 points. */
enum { MOST_BYTES = 700000 };
#define LONGEST_SIDE 5000.0

/* pdfLaTeX shows a character that it lacks by its number, rather than stop. */
static const char OPENING[] =
    "\\ifdefined\\tikzpicture\\let\\ferryend\\relax\\else\n"
    "\\documentclass{article}\n"
    "\\usepackage{tikz}\n"
    "\\ifdefined\\Umathcode\n"
    "  \\usepackage{fontspec}\n"
    "  \\def\\ferryfirst#1#2{\\def\\found{}\\foreach\\name in{#2}{%\n"
    "    \\IfFontExistsTF{\\name}{\\xdef\\found{\\name}\\breakforeach}{}}%\n"
    "    \\ifx\\found\\empty\\else\\expanded{\\unexpanded{#1}{\\found}}\\fi}\n"
    "  \\ferryfirst\\setsansfont{Liberation Sans,Arial}\n"
    "  \\ferryfirst{\\newfontfamily\\ferrysymbols}{DejaVu Sans,Segoe UI Symbol,Apple Symbols}\n"
    "  \\ferryfirst{\\newfontfamily\\ferrywide}{WenQuanYi Micro Hei,Noto Sans CJK SC,%\n"
    "    Microsoft YaHei,PingFang SC}\n"
    "\\fi\n"
    "\\def\\ferryend{\\end{document}}\n"
    "\\begin{document}\n"
    "\\fi\n"
    "\\begingroup\n"
    "\\providecommand\\ferrysymbols{}\\providecommand\\ferrywide{}\n"
    "\\def\\ferrychar#1#2#3{\\ifdefined\\Umathcode{#1#2}\\else\n"
    "  \\ifcsname u8:\\detokenize{#2}\\endcsname#2\\else{\\tiny U+#3}\\fi\\fi}\n"
    "\\def\\ferrytext#1#2#3{\\sbox2{\\fontsize{#1}{#1}\\selectfont#3}%\n"
    "  \\ifdim\\wd2>#2bp\\resizebox{#2bp}{\\height}{\\usebox2}\\else\\usebox2\\fi}\n";

static const char CLOSING[] =
    "\\end{tikzpicture}}%\n"
    "\\ifx\\ferryend\\relax\\noindent\n"
    "  \\ifdim\\wd0>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox0}\\else\\usebox0\\fi\n"
    "\\else\n"
    "  \\ifdefined\\pagewidth\\let\\pdfpagewidth\\pagewidth\\let\\pdfpageheight\\pageheight\\fi\n"
    "  \\global\\pdfpagewidth\\wd0 \\global\\pdfpageheight\\ht0\n"
    "  \\hoffset-1in \\voffset-1in \\shipout\\box0\n"
    "\\fi\n"
    "\\endgroup\\ferryend\n";

static const struct {
    uint32_t code;
    const char *command;
} SYMBOLS[] = {{0xB7, "cdot"},        {0xD7, "times"},       {0x3B1, "alpha"},
               {0x3B2, "beta"},       {0x3B5, "varepsilon"}, {0x2026, "ldots"},
               {0x2190, "leftarrow"}, {0x2191, "uparrow"},   {0x2192, "rightarrow"},
               {0x2193, "downarrow"}, {0x2212, "relax-"},    {0x221E, "infty"},
               {0x2264, "leq"},       {0x2265, "geq"},       {'\\', "backslash"},
               {'<', "relax<"},       {'>', "relax>"},       {'|', "vert"},
               {'{', "lbrace"},       {'}', "rbrace"},       {'~', "sim"}};

static void add_character(markup *out, const char *text, utf8_character c)
{
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (SYMBOLS[i].code != c.code) continue;
        markup_format(out, "$\\%s$", SYMBOLS[i].command);
        return;
    }
    if (c.code > '~')
        markup_format(out, "\\ferrychar{%s}{%.*s}{%04" PRIX32 "}",
                      c.code >= 0x2E80  ? "\\ferrywide"
                      : c.code >= 0x530 ? "\\ferrysymbols"
                                        : "",
                      (int)c.length, text, c.code);
    else if (strchr("#$%& ", *text))
        markup_format(out, "\\%c", *text);
    else if (strchr("_^\"", *text))
        markup_format(out, "{\\ttfamily\\char%d}", *text);
    else if (strchr("-`'!?,", *text))
        markup_format(out, "%c\\kern0pt ", *text); /* or two would make a ligature */
    else
        markup_add_bytes(out, text, 1);
}

static void add_colour(markup *out, const char *key, colour value)
{
    if (value == COLOUR_NONE) return;
    markup_format(out, "%s={rgb,255:red,%" PRIu32 ";green,%" PRIu32 ";blue,%" PRIu32 "},", key,
                  value >> 16 & 255, value >> 8 & 255, value & 255);
    if (value >> 24) markup_format(out, "%s opacity=%.2f,", key, 1 - (value >> 24) / 255.0);
}

static double scale_of(const page *sheet)
{
    const double longest = MAX(sheet->area.width, sheet->area.height);
    return MIN(sheet->zoom > 0 ? sheet->zoom * POINTS_A_PIXEL : 1, LONGEST_SIDE / longest);
}

static void add_length(painter *p, const char *before, double length)
{
    paint_number(&p->out, before, length * scale_of(&p->page));
}

static void add_spot(painter *p, const char *before, spot point)
{
    point = paint_spot_upwards(p, point);
    markup_add(&p->out, before);
    add_length(p, "(", point.x);
    add_length(p, ",", point.y);
    markup_add(&p->out, ")");
}

/* The document's font may be wider than Helvetica, so a line is narrowed to the room that it has.
 */
static void draw_text(painter *p, const mark *m)
{
    static const char *const faces[] = {"", "\\bfseries ", "\\slshape ", "\\ttfamily "};
    const text_line *line = m->line;
    markup_add(&p->out, "\\node[");
    add_colour(&p->out, "text", line->font.ink);
    add_spot(p, "anchor=base] at ", m->points[0]);
    add_length(p, " {\\ferrytext{", line->font.size);
    add_length(p, "}{", line->width + 0.3 * line->font.size);
    markup_format(&p->out, "}{%s", faces[line->font.face]);
    utf8_character c;
    for (const char *at = line->text; *at; at += c.length)
        add_character(&p->out, at, c = utf8_first(at));
    markup_add(&p->out, "}};\n");
}

static void draw(painter *p, const mark *m)
{
    static const char *const styles[] = {"", "dashed,", "dotted,"};
    if (m->kind == MARK_TEXT) {
        draw_text(p, m);
        return;
    }
    markup_format(&p->out, "\\path[%s", styles[m->pen.style]);
    add_colour(&p->out, "draw", m->pen.line);
    add_colour(&p->out, "fill", m->pen.fill);
    add_length(p, "line width=", m->pen.width);
    add_spot(p, "bp] ", m->points[0]);
    if (m->kind == MARK_ELLIPSE) {
        add_length(p, " ellipse (", m->points[1].x);
        add_length(p, " and ", m->points[1].y);
        markup_add(&p->out, ");\n");
        return;
    }
    static const char *const joints[] = {" .. ", " .. controls ", " and "};
    for (uint32_t i = 1; i < m->count; i++)
        add_spot(p, m->kind == MARK_CURVES ? joints[i % 3] : " -- ", m->points[i]);
    markup_add(&p->out, m->kind == MARK_CURVES ? ";\n" : " -- cycle;\n");
}

static void open_group(painter *p, const group *g)
{
    if (!g->box || g->box->shape == BOX_POINT) return;
    add_length(p, "\\node[minimum width=", g->box->place.width);
    add_length(p, "bp,minimum height=", g->box->place.height);
    markup_format(&p->out, "bp] (%c%" PRIu32, g->box->letter, g->box->number);
    add_spot(p, ") at ", g->box->place.centre);
    markup_add(&p->out, " {};\n");
}

void tikz_write(const figure *f)
{
    painter p = painter_create(f, draw);
    p.open = open_group;
    add_spot(&p,
             "\\sbox0{\\begin{tikzpicture}[x=1bp,y=1bp,inner sep=0,font=\\sffamily]\n"
             "\\useasboundingbox ",
             rect_low(&p.page.area));
    add_spot(&p, " rectangle ", rect_high(&p.page.area));
    markup_add(&p.out, ";\n");
    paint_figure(&p);
    const char *picture = markup_take(&p.out);
    if (strlen(picture) > MOST_BYTES)
        job_fail(f->job, FERRY_PAST_LIMIT,
                 "the diagram is too large for TikZ, as TeX would run out of memory; a PDF holds "
                 "it, for \\includegraphics");
    if (strstr(picture, "{\\ferrywide}") || strstr(picture, "{\\ferrysymbols}"))
        job_write_string(f->job, "% !TEX program = lualatex\n");
    job_write_string(f->job, OPENING);
    job_write_string(f->job, picture);
    job_write_string(f->job, CLOSING);
}
