/* Labels, as HTML tables of one column: a table spaces lines of different sizes evenly. */
#include "fonts.h"
#include "style.h"

static void add_row(canvas *c, const label_font *font, const char *text, const char *alignment)
{
    markup_format(&c->label, "<tr><td%s><font face=\"%s\" point-size=\"%d\" color=\"%s\">",
                  alignment, font->face, font->points, font->colour);
    escape_html(&c->label, text, font->columns);
    markup_add(&c->label, "</font></td></tr>");
}

void label_add_row(canvas *c, const label_font *font, const char *text)
{
    add_row(c, font, text, "");
}

void label_add_left_row(canvas *c, const label_font *font, const char *text)
{
    add_row(c, font, text, " align=\"left\" balign=\"left\"");
}

void label_attach(canvas *c, void *object, int padding)
{
    markup_format(&c->words, "<table border=\"0\" cellspacing=\"%d\" cellpadding=\"0\">%s</table>",
                  padding, markup_take(&c->label));
    const char *html = markup_take(&c->words);
    fonts_check(c->job, html);
    graphviz_set_label(object, html);
}

void label_set_tooltip(canvas *c, void *object)
{
    const char *text = markup_take(&c->words);
    ferry_format format = c->job->options.format;
    if (format != FERRY_FORMAT_SVG && format != FERRY_FORMAT_DOT) return;
    escape_tooltip(&c->label, text);
    graphviz_set(object, "tooltip", markup_take(&c->label));
}
