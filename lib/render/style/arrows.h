/* A picture's arrows. All moves between two states share one, which reads better than an edge for
 * each, and where there are too many, some are left to be listed in their states. */
#ifndef RENDER_ARROWS_H
#define RENDER_ARROWS_H

#include "diagram.h"

/* The moves that go one way along an arrow. */
typedef struct arrow_way {
    const diagram_link *links;
    size_t count;
} arrow_way;

typedef struct arrow {
    uint32_t tail, head;   /* states; the tail is the earlier one if there are moves both ways */
    arrow_way forth, back; /* `forth` has at least one move */
    bool listed;           /* it is not drawn */
} arrow;

typedef struct arrow_list {
    arrow *items;
    size_t count;
    size_t listed; /* how many are */
} arrow_list;

typedef enum {
    KEEP_ALL,
    KEEP_USEFUL, /* less a puzzle's ways back towards the start, or a game's poorer moves */
    KEEP_TREE    /* one shortest way to each state */
} thinning;

/* Whether a state is only listed in those that lead to it, as lost ones are. */
bool arrows_is_folded(const render_job *job, const diagram *d, uint32_t id);
/* Leaves out moves into folded states. In the plain style, each move has an arrow to itself. */
arrow_list arrows_gather(render_job *job, const diagram *d);
/* Sets which are listed. The solution and the player's path never are. */
void arrows_thin(render_job *job, const diagram *d, arrow_list *arrows, thinning level);

bool arrows_is_on_solution(const arrow_way *way);
bool arrows_is_played(const arrow_way *way);

#endif
