/* A figure: boxes, arrows between them, and a caption. It knows nothing of states or moves.
 *
 * Fill one in, give it to layout_figure (layout/layout.h), and then to figure_write, which draws it
 * in the job's format and at the job's size. All its memory is the job's. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "layout/plane.h"
#include "text.h"

/* Colour never speaks alone: each meaning also has a word, a line style or a weight. */
enum {
    INK_TEXT = 0x1c2128,
    INK_NOTE = 0x474e58,
    INK_LINE = 0x868e99,
    INK_GRID = 0xb4bac2,
    INK_FAINT = 0xc9ced6,
    INK_BLUE = 0x0b62b0,
    INK_ORANGE = 0xb45309,
    INK_PLAYER = 0xa3218e,
    INK_RED = 0xb8352a,
    INK_PALE_RED = 0xd98f88,
    FILL_WHITE = 0xffffff,
    FILL_BLUE = 0xd7eafd,
    FILL_FIRST = 0xa6cbf2, /* the players' fills are 10% apart in lightness, for grey print */
    FILL_SECOND = 0xffdfb5,
    FILL_GREEN = 0xd4f0dc,
    FILL_RED = 0xfdeeec,
    FILL_GREY = 0xe7e9ec
};

typedef enum { LINE_SOLID, LINE_DASHED, LINE_DOTTED } line_style;

typedef struct pen {
    colour line, fill; /* either may be COLOUR_NONE */
    double width;
    line_style style;
} pen;

static inline pen pen_solid(colour line, colour fill, double width)
{
    return (pen){line, fill, width, LINE_SOLID};
}

static inline pen pen_fill(colour fill)
{
    return pen_solid(COLOUR_NONE, fill, 0);
}

/* The few things that a format has to be able to draw. */
typedef enum {
    MARK_POLYGON,
    MARK_CURVES,  /* a start, and three points for each cubic Bézier curve */
    MARK_ELLIPSE, /* the centre, and the two radii */
    MARK_TEXT     /* the middle of the baseline */
} mark_kind;

typedef struct mark {
    mark_kind kind;
    pen pen;
    spot *points;
    uint32_t count;
    const text_line *line; /* of text */
    struct mark *next;
} mark;

/* A small drawing, such as a board, with its origin at the top left. Starts zeroed. */
typedef struct artwork {
    mark *first, *last;
    double width, height;
} artwork;

/* Each copies what it is given. */
void artwork_add(render_job *job, artwork *art, mark_kind kind, pen with, spot *points,
                 uint32_t count);
void artwork_add_rect(render_job *job, artwork *art, pen with, rect where, double radius);
/* One line, centred on `centre`. */
void artwork_add_text(render_job *job, artwork *art, const font *face, const char *text,
                      spot centre);

#define CORNER_RADIUS 8.0
#define OUTLINE_GAP 3.0 /* between the two of a double outline */

typedef enum {
    BOX_ROUNDED,
    BOX_CUT_CORNERS,
    BOX_POINT, /* a disc, as wide as `place` says */
} box_shape;

typedef struct figure_box {
    char letter; /* with the number, its name in the output, such as n7 */
    uint32_t number;
    const char *classes, *tooltip; /* or NULL */
    box_shape shape;
    bool double_outline;
    pen pen;
    artwork art;       /* at the top */
    text_block text;   /* below that */
    text_block losses; /* in a red band at the foot */
    spot home;         /* where the model puts it, in any unit */
    rect place;        /* set by the layout */
} figure_box;

typedef enum { HEAD_NONE, HEAD_FULL, HEAD_SMALL /* and grey: the less important way */ } arrow_head;

/* A line through its corners, which are rounded. It runs from the rim of one box to another's. */
typedef struct route {
    spot *corners;
    uint32_t corner_count;
    double rounding; /* how far from a corner its curve may begin */
    spot *trace;     /* the same as short straight steps, for testing what it meets */
    uint32_t trace_count;
    rect hull;
} route;

typedef struct figure_arrow {
    uint32_t from, to; /* boxes */
    const char *classes, *tooltip;
    pen pen;
    colour halo;           /* of a wider line beneath it; 0 for none */
    arrow_head head, tail; /* at `to`, and at `from` */
    bool both_ways;        /* it can be followed from `to` as well */
    bool strong;           /* part of the line that the eye follows: kept straight and clear */
    text_block name;
    bool name_is_optional; /* such names are all left out if they would crowd the figure */
    route route;           /* set by the layout, as is the next */
    rect name_place;       /* of no width if the name is left out */
} figure_arrow;

typedef struct sentence {
    const char *text;
    struct sentence *next;
} sentence;

typedef enum {
    FLOW_ANY,
    FLOW_ONE_WAY, /* it is hard to read unless its arrows run one way, as a game's do */
    FLOW_WINDING  /* it is a single line, to be wound to and fro */
} figure_flow;

typedef struct figure {
    render_job *job;
    figure_box *boxes; /* the first is the start */
    figure_arrow *arrows;
    uint32_t box_count, arrow_count;
    const char *title; /* or NULL */
    sentence *caption;
    bool has_homes; /* the boxes go at their `home` */
    figure_flow flow;
    artwork backdrop; /* beneath all else. With homes, it is in their unit until laid out */
    artwork overlay;  /* over all else */
    rect bounds;      /* of the drawing, less the caption; set by the layout */
} figure;

/* With room for so many. On failure the job has failed, and the figure is empty. */
figure figure_create(render_job *job, size_t most_boxes, size_t most_arrows);
/* An empty box, named by a letter and a number; an arrow with one head. */
figure_box *figure_add_box(figure *f, char letter, uint32_t number);
figure_arrow *figure_add_arrow(figure *f, uint32_t from, uint32_t to);
/* Adds a sentence to the caption, unless it is NULL. */
void figure_say(figure *f, const char *text);

/* The size that a box's contents need. */
void figure_measure_box(figure_box *box);
/* Where its artwork has its origin, and where its red band lies. */
spot figure_art_origin(const figure_box *box);
rect figure_losses_band(const figure_box *box);
/* The title and the caption, wrapped for a drawing of this size. The options' caption stands in for
 * the figure's. */
text_block figure_heading(const figure *f, double width, double height);

/* Takes the backdrop from the unit of the homes to points, and widens the bounds to hold it. */
void figure_scale_backdrop(figure *f, spot unit, spot shift);

/* The most pixels that a point of a laid-out figure can get. */
double figure_zoom(const figure *f);
void figure_write(const figure *f);

#endif
