/* Which kind of picture suits a diagram, and where its states go. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include "arrows.h"
#include "plane.h"

enum {
    LAYOUT_MOST_BOXES = 1000, /* when asked for; far fewer are chosen */
    LAYOUT_MOST_POINTS = 100000
};

typedef struct layout {
    ferry_engine engine; /* never FERRY_ENGINE_AUTO */
    arrow_list arrows;
    size_t minor_count; /* of the arrows */
    bool lattice;       /* all arrows shaped it, and not by rows */
    spot *spots;        /* by state, with arrows about 1 long; NULL in ranks, which `dot` places */
} layout;

/* Fails the job if the engine that was asked for cannot draw this diagram. */
layout layout_choose(render_job *job, const diagram *d);

/* How many places `dot` has to find along the arrows, which is what its time depends on. */
uint64_t layout_count_bends(const diagram *d, const arrow_list *arrows);

#endif
