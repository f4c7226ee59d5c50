/* A figure as a sequence of marks, and the formats that write them. */
#ifndef RENDER_PAINT_H
#define RENDER_PAINT_H

#include "figure.h"
#include "markup.h"

#define POINTS_AN_INCH 72.0
#define POINTS_A_PIXEL 0.75      /* in a browser */
#define PAGE_LONGEST_SIDE 4090.0 /* pixels, unless the options give a size */

/* The sheet that a figure is drawn on: the drawing, its heading above, and margins. */
typedef struct page {
    rect area; /* in the figure's coordinates */
    text_block heading;
    spot heading_top;
    double zoom; /* pixels to a point; 0 unless the options give a size */
} page;

page page_of(const figure *f);

/* What the marks that follow belong to. With neither a box nor an arrow, it has only classes. */
typedef struct group {
    const figure_box *box;
    const figure_arrow *arrow;
    const char *classes;
} group;

typedef struct painter painter;
struct painter {
    const figure *figure;
    page page;
    markup out;
    void (*draw)(painter *self, const mark *m);
    /* These two may be NULL. Groups nest. */
    void (*open)(painter *self, const group *g);
    void (*close)(painter *self, const group *g);
    spot shift; /* to be added to each point, by paint_spot */
};

painter painter_create(const figure *f, void (*draw)(painter *self, const mark *m));
void paint_figure(painter *p);
void paint_artwork(painter *p, const artwork *art, spot origin);
/* The box's shape, with the given pen. */
void paint_frame(painter *p, const figure_box *box, pen with);

/* A mark's point, from the top left corner of the page; or with y growing upwards, as Graphviz and
 * TikZ have it, from the bottom left. */
spot paint_spot(const painter *p, spot point);
spot paint_spot_upwards(const painter *p, spot point);
/* To two decimals, which is faster than printf and shorter. `before` is added first. */
void paint_number(markup *out, const char *before, double number);

enum { PAINT_OUTLINE_POINTS = 25 };
/* A rectangle with its top and bottom corners rounded, in `points`. */
mark paint_outline(spot points[PAINT_OUTLINE_POINTS], pen with, rect where, double top_radius,
                   double bottom_radius);
double paint_head_length(const figure_arrow *arrow, arrow_head head);
/* "→" or another, for a line of the arrow's name that has a pointer. */
const char *paint_pointer(const figure_arrow *arrow, const text_line *line);

void svg_write(const figure *f);
void tikz_write(const figure *f);
/* It needs no layout. */
void mermaid_write(const figure *f);
void styled_dot_write(const figure *f);
/* PNG or PDF. */
void xdot_write(const figure *f);
/* A painter that adds xdot's drawing operations to its `out`. */
painter xdot_painter(const figure *f);

#endif
