/* One way to lay a figure out. A method places the boxes; then the arrows are routed, the names are
 * placed, and the result is scored, alike for every method. */
#ifndef RENDER_CANDIDATE_H
#define RENDER_CANDIDATE_H

#include "figure/figure.h"
#include "network.h"

typedef enum { AXIS_NONE, AXIS_ACROSS, AXIS_DOWN } flow_axis;

/* The places that a method has kept clear for an arrow to pass through. One alone begins a stem. */
typedef struct lane {
    spot *places;
    uint32_t count;
} lane;

typedef struct candidate {
    const figure *figure;
    const network *net; /* a tie for each arrow but the loops */
    bool all_names;     /* the optional ones too */
    spot gap;           /* to leave between boxes, for arrows and their names */

    rect *boxes;
    spot unit;      /* how many points a unit of the spots that it was made from has become */
    lane *lanes;    /* by arrow, or NULL */
    flow_axis axis; /* arrows leave and enter boxes on the sides that face along it */
    bool stems;     /* a named arrow ends in a stretch along the axis, which its name is beside */
    double bias;    /* the method's own cost, for what it shows less well than another */

    route *routes;
    rect *names;
    rect bounds;
    uint32_t boxes_crossed, names_lost;
    double cost;
} candidate;

static inline bool candidate_wants_name(const candidate *c, const figure_arrow *arrow)
{
    return arrow->name.first && (c->all_names || !arrow->name_is_optional);
}

/* ---- Methods. Each sets the boxes' centres, and leaves no two overlapping. ---- */

/* Each box's row: its distance from the start or, with `longest`, its longest way from there. NULL
 * if the job fails, or if there is a cycle and so no longest way. */
uint32_t *rows_assign(const figure *f, bool longest);
/* The order within the rows, which serves every direction and gap. */
typedef struct row_plan row_plan;
/* NULL if the job fails, or if there is too much to thread between the rows. */
row_plan *rows_order(const figure *f, const uint32_t *rows);
uint32_t rows_count(const row_plan *plan);
/* With more rows than `run`, they wind to and fro. */
void rows_place(candidate *c, row_plan *plan, ferry_direction direction, uint32_t run);

/* A tree around its root, in an ellipse that is `aspect` times as wide as it is high. */
void rings_place(candidate *c, double aspect);

/* Moves the boxes that are in the way of arrows, and leaves the rest nearly where they are. */
void anneal_in_place(candidate *c);

/* From spots that take no account of the boxes' sizes. Scales them until that `share` of the boxes
 * are clear of all others, and nudges the rest. */
void spacing_spread(candidate *c, const spot *spots, double share);

/* ---- What follows ---- */

void router_run(candidate *c);
void names_place(candidate *c);

#endif
