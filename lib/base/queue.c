#include "base/queue.h"

#include "base/hash.h"

#define NONE UINT32_MAX

typedef struct run {
    queue_key key;
    uint32_t top; /* its newest link; NONE in a free run */
    uint32_t next_free;
} run;

typedef struct link {
    uint32_t id;
    uint32_t next;
} link;

static run *run_at(const queue *open, uint32_t index)
{
    return &COLUMN_AT(&open->runs, run, index);
}

static link *link_at(const queue *open, uint32_t index)
{
    return &COLUMN_AT(&open->links, link, index);
}

static uint32_t *order_at(const queue *open, size_t place)
{
    return &COLUMN_AT(&open->order, uint32_t, place);
}

static queue_key key_at(const queue *open, size_t place)
{
    return run_at(open, *order_at(open, place))->key;
}

void queue_init(queue *open, heap *memory)
{
    column_init(&open->runs, memory, sizeof(run));
    column_init(&open->links, memory, sizeof(link));
    column_init(&open->order, memory, sizeof(uint32_t));
    queue_clear(open);
}

void queue_clear(queue *open)
{
    column_clear(&open->runs);
    column_clear(&open->links);
    column_clear(&open->order);
    open->free_run = open->free_link = NONE;
    memset(open->cache, 0xFF, sizeof open->cache);
}

static uint32_t append_to(column *items)
{
    return items->count < NONE && column_push(items) ? (uint32_t)items->count - 1 : NONE;
}

static uint32_t start_run(queue *open, queue_key key)
{
    uint32_t index = open->free_run;
    if (index != NONE)
        open->free_run = run_at(open, index)->next_free;
    else
        index = append_to(&open->runs);
    if (index == NONE || !column_push(&open->order)) return NONE;
    *run_at(open, index) = (run){key, NONE, NONE};
    size_t place = open->order.count - 1;
    for (; place > 0 && queue_key_less(key, key_at(open, (place - 1) / 2)); place = (place - 1) / 2)
        *order_at(open, place) = *order_at(open, (place - 1) / 2);
    *order_at(open, place) = index;
    return index;
}

static uint32_t run_for(queue *open, queue_key key)
{
    uint64_t hash = hash_mix64((uint64_t)key.major * 1021 + (uint64_t)key.minor);
    uint32_t *cached = &open->cache[hash % QUEUE_CACHE_SIZE];
    if (*cached != NONE) {
        const run *known = run_at(open, *cached);
        if (known->top != NONE && known->key.major == key.major && known->key.minor == key.minor)
            return *cached;
    }
    return *cached = start_run(open, key);
}

bool queue_push(queue *open, queue_key key, uint32_t id)
{
    uint32_t fresh = open->free_link;
    if (fresh != NONE)
        open->free_link = link_at(open, fresh)->next;
    else
        fresh = append_to(&open->links);
    uint32_t index = fresh == NONE ? NONE : run_for(open, key);
    if (index == NONE) return false;
    run *home = run_at(open, index);
    *link_at(open, fresh) = (link){id, home->top};
    home->top = fresh;
    return true;
}

queue_key queue_least(const queue *open)
{
    assert(!queue_is_empty(open));
    return key_at(open, 0);
}

static void end_first_run(queue *open)
{
    uint32_t ended = *order_at(open, 0);
    run_at(open, ended)->next_free = open->free_run;
    open->free_run = ended;

    size_t count = --open->order.count;
    uint32_t last = *order_at(open, count);
    queue_key key = run_at(open, last)->key;
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && queue_key_less(key_at(open, child + 1), key_at(open, child));
        if (!queue_key_less(key_at(open, child), key)) break;
        *order_at(open, place) = *order_at(open, child);
    }
    *order_at(open, place) = last;
}

uint32_t queue_pop(queue *open)
{
    assert(!queue_is_empty(open));
    run *first = run_at(open, *order_at(open, 0));
    uint32_t index = first->top;
    link *taken = link_at(open, index);
    first->top = taken->next;
    taken->next = open->free_link;
    open->free_link = index;
    if (first->top == NONE) end_first_run(open);
    return taken->id;
}
