/* States' texts and boards as JSON. Boards have most of their pieces in common, so each distinct
 * piece is listed once, and a board is a list of their numbers. */
#ifndef RENDER_PAGE_LOOKS_H
#define RENDER_PAGE_LOOKS_H

#include "markup.h"

#include <jansson.h>

/* Values that rows refer to by number. Starts zeroed. */
typedef struct catalogue {
    struct catalogue_entry *entries;
    json_t *values; /* an array, in the order of their numbers; NULL while there are none */
} catalogue;

/* The number of the value with this key. If it is `json_array_size(c->values)`, it is new, and the
 * caller is to give the value to catalogue_add. */
uint32_t catalogue_number(render_job *job, catalogue *c, const void *key, size_t size);
void catalogue_add(render_job *job, catalogue *c, json_t *value);
/* Hands over the array. */
json_t *catalogue_take(catalogue *c);

typedef struct looks {
    render_job *job;
    markup scratch;
    catalogue pieces, sprites;
    const ferry_outline *outlines;
} looks;

/* Any bytes, as a valid string; NULL for NULL. */
json_t *looks_text(looks *all, const char *text);
/* `board` may be NULL. */
json_t *looks_row(looks *all, const char *text, const char *label, const ferry_board *board);
/* Hands over what the rows refer to, as an object. */
json_t *looks_take(looks *all);

/* Each takes over `value`, and fails the job if that or its container is NULL. */
void page_append(render_job *job, json_t *array, json_t *value);
void page_merge(render_job *job, json_t *object, json_t *value);

#endif
