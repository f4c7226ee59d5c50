/* A priority queue of state ids, for integer costs of any scale.
 *
 * In most searches a few keys are shared by very many states. So ids with one key form a run, a
 * linked stack, and only runs go in the binary heap; a small cache finds the run for a key. With
 * few keys this is a bucket queue, and each operation takes constant time. With many it is a
 * plain heap. Nothing depends on the size of the costs. */
#ifndef FERRY_BASE_QUEUE_H
#define FERRY_BASE_QUEUE_H

#include "base/column.h"

/* The least `major` comes out first; among those, the least `minor`. */
typedef struct queue_key {
    int64_t major;
    int64_t minor;
} queue_key;

enum { QUEUE_CACHE_SIZE = 256 };

typedef struct queue {
    column runs;
    column links;
    column order; /* the heap, of runs */
    uint32_t free_run;
    uint32_t free_link;
    uint32_t cache[QUEUE_CACHE_SIZE];
} queue;

static inline bool queue_key_less(queue_key left, queue_key right)
{
    return left.major != right.major ? left.major < right.major : left.minor < right.minor;
}

void queue_init(queue *open, heap *memory);
/* Gives back its memory and leaves it empty. Accepts a zeroed queue. */
void queue_clear(queue *open);

static inline bool queue_is_empty(const queue *open)
{
    return open->order.count == 0;
}

bool queue_push(queue *open, queue_key key, uint32_t id);
/* These two need a queue that is not empty. */
queue_key queue_least(const queue *open);
uint32_t queue_pop(queue *open);

#endif
