/* Text in a figure: wrapped into lines and measured. Any bytes may go in, and each line comes out
 * as valid UTF-8 with no control characters. The format that writes it does the escaping. */
#ifndef RENDER_TEXT_H
#define RENDER_TEXT_H

#include "job.h"

/* 0xTTRRGGBB, where TT is the transparency. */
typedef uint32_t colour;
#define COLOUR_NONE 0xFF000000U

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_ITALIC, FACE_MONOSPACE } font_face;

typedef struct font {
    font_face face;
    colour ink;
    double size;
    double wrap; /* the width of the longest line, in ems */
} font;

/* A line of an arrow's name may open with a small arrow, since its two ways have different names.
 */
typedef enum { POINTS_NOWHERE, POINTS_FORWARD, POINTS_BACK } text_pointer;

typedef struct text_line {
    const char *text;
    font font;
    double width;
    text_pointer pointer;
    struct text_line *next;
} text_line;

/* Starts zeroed. */
typedef struct text_block {
    text_line *first, *last;
    double width, height;
} text_block;

#define TEXT_LEADING 1.2  /* ems from one line to the next */
#define TEXT_ASCENT 0.95  /* ems from the top of a line to its baseline */
#define TEXT_POINTER 1.15 /* ems that a pointer takes */

/* Adds the lines that `text` wraps into. A very long text is shortened. */
void text_block_add(render_job *job, text_block *block, const font *face, const char *text);
void text_block_add_pointing(render_job *job, text_block *block, const font *face, const char *text,
                             text_pointer pointer);
double text_width(const font *face, const char *text);
/* With U+FFFD for what is not text, and cut after `most` characters. Line breaks stay. */
const char *text_clean(render_job *job, const char *text, size_t most);

#endif
