/* A pack of rated levels, to be sorted and drawn. */
#ifndef FERRY_REQUEST_PACK_H
#define FERRY_REQUEST_PACK_H

#include <ferry/render.h>

#include <stdbool.h>

enum { PACK_METRICS = FERRY_METRIC_DEAD_POSITIONS + 1 };

/* Zeroed, it stands for a level that could not be rated. */
typedef struct pack_entry {
    ferry_measure measures[PACK_METRICS];
    char name[40]; /* or empty */
    /* Only for drawing. The entry owns both; the model is NULL if it is another's. */
    ferry_model *model;
    ferry_position *position;
    size_t place;          /* in which it was added, from 0 */
    ferry_metric sort_key; /* here, as qsort passes nothing else */
} pack_entry;

/* Starts zeroed. */
typedef struct level_pack {
    pack_entry *entries;
    size_t count, room;
} level_pack;

typedef ferry_code pack_renderer(const ferry_pack_level *levels, uint32_t count, ferry_metric curve,
                                 const ferry_render_options *options, ferry_writer writer,
                                 void *user, ferry_error *error);

/* Takes over what the entry owns, unless it fails. */
bool pack_add(level_pack *pack, pack_entry *entry, ferry_error *error);
void pack_entry_free(pack_entry *entry);
void pack_free(level_pack *pack);

/* Easiest first. Ties go by par, and then keep their order. */
void pack_sort(level_pack *pack, ferry_metric metric);
/* Draws the entries that have positions. Those without a name are numbered by their places. */
bool pack_draw(const level_pack *pack, ferry_metric curve, pack_renderer *render,
               const ferry_render_options *options, ferry_writer writer, void *user,
               ferry_error *error);

#endif
