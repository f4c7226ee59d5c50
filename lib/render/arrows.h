/* A picture's arrows. All moves between two states share one, which reads better and lays out a
 * hundred times faster than an edge each way. */
#ifndef RENDER_ARROWS_H
#define RENDER_ARROWS_H

#include "diagram.h"

/* The moves that go one way along an arrow. */
typedef struct arrow_way {
    const diagram_link *links;
    size_t count;
} arrow_way;

typedef struct arrow {
    uint32_t tail, head; /* the tail is the earlier state, until the arrow is turned */
    arrow_way forth, back;
    bool level; /* it runs to the right, rather than down */
    bool minor; /* it has no say in the layout */
} arrow;

typedef struct arrow_list {
    arrow *items;
    size_t count;
} arrow_list;

/* Whether a state is only listed beside those that lead to it, as lost ones are. */
bool arrows_is_folded(const render_job *job, const diagram *d, uint32_t id);
/* Leaves out moves into folded states. In the plain style, each move has an arrow to itself. */
arrow_list arrows_gather(render_job *job, const diagram *d);

/* Exchanges its tail and head, which changes none of its moves. */
void arrows_turn(arrow *a);
bool arrows_is_on_solution(const arrow *a);
/* By the solution or by the player. */
bool arrows_is_followed(const arrow *a);

static inline uint32_t arrows_rows_apart(const diagram *d, const arrow *a)
{
    uint32_t tail = d->nodes[a->tail].facts.depth;
    uint32_t head = d->nodes[a->head].facts.depth;
    return head > tail ? head - tail : tail - head;
}

#endif
