/* A self-contained HTML page: the script from apps/web/explorer, around one JSON object.
 * apps/web/explorer/data.d.ts describes that object. Long lists are written a row at a time. */
#ifndef RENDER_PAGE_H
#define RENDER_PAGE_H

#include "looks.h"
#include "style/style.h"

#include <ferry/trace.h>

#include <jansson.h>

/* The page, with @DATA@ where the object goes; empty in a build that had no npm. */
extern const unsigned char page_template[];

typedef struct page_writer {
    picture picture; /* the diagram of the page's states, and the figure that places them */
    markup out;
    looks looks;
    spot card;     /* the size of a state's card */
    bool has_rows; /* the open list has some */
} page_writer;

/* Refuses the options that a page cannot follow, and a build that lacks the template. */
void page_check(render_job *job);
/* Chooses the size of a card, and writes nothing yet. */
page_writer page_create(render_job *job, diagram *d);

/* In this order, with any number of lists between. All take over their JSON values. */
void page_begin(page_writer *w, const char *kind);
void page_begin_list(page_writer *w, const char *name);
void page_add_row(page_writer *w, json_t *row);
void page_end_list(page_writer *w);
/* `fields` is an object, to which all that every kind of page has is added. */
void page_end(page_writer *w, json_t *fields);

/* Without a fraction if it is whole; NULL if it is not finite. */
json_t *page_number(double value);
/* A place, to the nearest point. */
json_t *page_coordinate(double value);
/* Gives each state a box in the figure, at the model's own place for it, a card or so apart. */
void page_locate(page_writer *w);

/* ---- The explorer (space_layout.c, space_page.c) ---- */

/* Places the figure's boxes. Returns whether its arrows have routes between them too. */
bool page_lay_out(page_writer *w);
void page_write_space(render_job *job, diagram *d);

/* ---- The stepper (trace_page.c) ---- */

void page_write_trace(render_job *job, const ferry_trace *trace);

#endif
