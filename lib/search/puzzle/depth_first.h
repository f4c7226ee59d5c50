/* One thread's part in IDA*: a depth-first search below one state, which can stop after any node.
 *
 * All of it lies in one stack of visits. A visit's children are written above it, so the path back
 * to the first state stays in place, and a second chain links the visits that still wait. */
#ifndef FERRY_SEARCH_PUZZLE_DEPTH_FIRST_H
#define FERRY_SEARCH_PUZZLE_DEPTH_FIRST_H

#include "base/atomic.h"
#include "base/queue.h"
#include "model/context.h"

/* The limits of one iteration. */
typedef struct f_bound {
    int64_t cost;        /* with the estimate */
    uint32_t free_moves; /* on one path; cost alone would not end a line of them */
    uint32_t iteration;  /* from 1, and never the same twice */
    queue_key to_beat;   /* the cost and length of the best plan */
} f_bound;

/* Children that lie on the stack and are not yet evaluated. */
typedef struct batch {
    uint32_t start, end; /* offsets */
    uint32_t visits;     /* whose children they are */
} batch;

/* Zeroed, it is idle. */
typedef struct dfs {
    byte_list stack;
    moves successors;
    uint32_t next;       /* the offset of the visit that is due; 0 if none is */
    uint32_t goal;       /* that of a goal which beats the plan; 0 if there is none */
    uint32_t origin;     /* the caller's name for the first state */
    bool hit_free_limit; /* the limit on free moves cut a line short */
    int64_t least_cut;   /* the least cost, with the estimate, that was left unsearched */
    uint64_t nodes;      /* for the caller to collect */
    byte_list table;     /* the transposition table */
    size_t slot_size;    /* in that */
    uint64_t compact_at; /* the height at which the fast path compacts the stack */
    batch pending;
    id_list entries;        /* in the pattern databases, for each of those */
    char apart[CACHE_LINE]; /* from the next thread's search */
} dfs;

/* Whether searches take the fast path, which looks for no repeated state but the one before. */
static inline bool dfs_has_fast_path(const model_context *ctx)
{
    return model_declares(ctx, FERRY_MODEL_FEW_CYCLES) &&
           model_declares(ctx, FERRY_MODEL_UNIT_COST) &&
           model_declares(ctx, FERRY_MODEL_ADMISSIBLE) && ctx->model.estimate && ctx->fixed_size &&
           !ctx->model.canonical;
}

/* Starts at `state`, which was reached from `before` at that cost and length. */
bool dfs_start(dfs *self, model_context *ctx, const void *before, const void *state,
               queue_key reached);
/* Visits up to `most` states. It stops early at a goal, with nothing left, or once `halt` is set.
 * `ctx` is the calling thread's, and may differ from call to call. */
bool dfs_run(dfs *self, model_context *ctx, const f_bound *limit, size_t most,
             const shared_int *halt);

/* The cost and length of the path to the goal. */
queue_key dfs_goal_key(const dfs *self);
/* The states on that path, from the first state's child to the goal. */
bool dfs_trace(const dfs *self, moves *path);

void dfs_free(dfs *self, model_context *ctx);

#endif
