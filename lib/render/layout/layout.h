/* Which kind of picture suits a diagram, and where its states go. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include "arrows.h"
#include "markup.h"
#include "plane.h"

enum {
    LAYOUT_MOST_BOXES = 1000, /* when asked for; far fewer are chosen */
    LAYOUT_MOST_POINTS = 100000
};

typedef enum layout_shape {
    LAYOUT_WEB,  /* every arrow counts */
    LAYOUT_ROWS, /* moves back towards the start, or a game's poorer ones, may be minor */
    LAYOUT_TREE, /* all but one shortest way to each state are minor */
    LAYOUT_RINGS /* such a tree, with a ring for each depth */
} layout_shape;

typedef struct layout {
    ferry_engine engine; /* never FERRY_ENGINE_AUTO */
    arrow_list arrows;
    size_t minor_count; /* of the arrows */
    bool downhill;      /* in ranks: `dot` chooses the rows, and every move runs down */
    layout_shape shape;
    spot *spots; /* by state, with arrows about 1 long; NULL in ranks, which `dot` places */
} layout;

/* Fails the job if the engine that was asked for cannot draw this diagram. */
layout layout_choose(render_job *job, const diagram *d);

/* Adds a sentence on the minor arrows, if there are any. `fate` is such as "Left out". */
void layout_explain_minor(const layout *plan, const char *fate, markup *notes);

/* How many places `dot` has to find along the arrows, which is what its time depends on. */
uint64_t layout_count_bends(const diagram *d, const arrow_list *arrows);

#endif
