/* The explorer: breadth-first search of a whole space, a layer at a time.
 *
 * Visited states are kept in the store. When only counts are wanted of a model with a rank, they
 * are one bit for each rank instead, and only the states of two layers are kept. */
#ifndef FERRY_SPACE_EXPLORER_H
#define FERRY_SPACE_EXPLORER_H

#include "space/graph.h"
#include "store/store.h"

#include <ferry/space.h>

enum { BATCH_STATES = 64 };

/* Consecutive states of a layer, expanded. */
typedef struct batch {
    moves successors;
    size_t count;
    uint32_t ends[BATCH_STATES]; /* where each one's successors end */
    uint8_t turns[BATCH_STATES];
    bool cut[BATCH_STATES]; /* the depth limit left its moves out */
} batch;

typedef struct chunk chunk;

typedef struct space_explorer {
    model_context *ctx;
    ferry_space_options options;
    bool use_bitmap;
    store seen;
    sparse bitmap;
    state_list layers[2]; /* beside the bitmap: the layer being expanded, and the next */
    size_t next;          /* the first state of this layer that is still to expand */
    size_t layer_end;
    uint32_t depth;
    batch work;
    chunk *shared;    /* NULL until threads are first used */
    bool works_alone; /* there was no memory for that */
    LIST(uint64_t) depths;
    ferry_census census;
    bool explored;
    state_graph graph; /* with FERRY_SPACE_SOLVE */
} space_explorer;

/* `options->start` is given. Closing is needed after a failure too, and accepts a zeroed one. */
bool explorer_open(space_explorer *explorer, model_context *ctx,
                   const ferry_space_options *options);
void explorer_close(space_explorer *explorer);

/* Explores, and then solves if asked to. After a failure, only the census may be read. */
bool explorer_step(space_explorer *explorer, step_budget *budget);

static inline bool explorer_has(const space_explorer *explorer, uint32_t flag)
{
    return (explorer->options.flags & flag) != 0;
}

static inline bool explorer_is_done(const space_explorer *explorer)
{
    return explorer->explored && graph_is_solved(&explorer->graph);
}

static inline uint32_t explorer_find(space_explorer *explorer, const void *state)
{
    return store_find(&explorer->seen, state, explorer_has(explorer, FERRY_SPACE_SYMMETRY));
}

#endif
