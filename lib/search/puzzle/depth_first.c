/* The cost-bounded depth-first search inside IDA* (Korf, 1985), in two forms. The general one cuts
 * cycles and keeps a transposition table (Reinefeld and Marsland, 1994). The fast path is for
 * puzzles with few cycles, and only avoids taking a move straight back. */
#include "search/puzzle/depth_first.h"

#include "base/hash.h"
#include "search/puzzle/search_tree.h"

#include <assert.h>

enum { TABLE_BYTES = 1 << 18, TABLE_SHARE_OF_CAP = 32, BATCH_VISITS = 16 };
enum { LEAST_COMPACT_BYTES = 1 << 17, COMPACT_GROWTH = 4 };

typedef struct visit {
    int64_t cost;
    uint32_t length;
    union {
        uint32_t free_moves;
        uint32_t new_offset; /* on the fast path, which has none; 0 except in `compact` */
    };
    uint32_t parent;  /* an offset. At 0 lies the state before the first */
    uint32_t waiting; /* the visit that is due after this one's subtree */
    unsigned char state[];
} visit;

typedef struct transposition {
    int64_t cost;
    uint32_t length;
    uint32_t iteration;
    unsigned char state[];
} transposition;

static size_t padded(size_t bytes)
{
    return (bytes + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
}

static visit *visit_at(const dfs *self, size_t offset)
{
    return (visit *)(void *)(self->stack.items + offset);
}

static size_t visit_size(size_t state_size)
{
    return sizeof(visit) + padded(state_size);
}

static bool reserve(dfs *self, model_context *ctx, size_t bytes)
{
    return bytes <= self->stack.capacity ||
           (bytes <= UINT32_MAX && LIST_RESERVE(ctx->memory, &self->stack, bytes));
}

static bool put(dfs *self, model_context *ctx, size_t offset, const visit *head, const void *state)
{
    if (!reserve(self, ctx, offset + visit_size(state_length(ctx, state)))) return false;
    *visit_at(self, offset) = *head;
    state_copy(ctx, visit_at(self, offset)->state, state);
    return true;
}

/* Where states vary in length, `state_size` is only a limit, and may be thousands of times too
 * large. So slots are sized by a real state, with room to grow, and the table starts
 * afresh when one outgrows them. */
static bool fit_table(dfs *self, model_context *ctx, const void *sample)
{
    if (self->table.items && sizeof(transposition) + state_length(ctx, sample) <= self->slot_size)
        return true;
    LIST_FREE(ctx->memory, &self->table);
    size_t bytes = (size_t)MIN(ctx->memory->cap / TABLE_SHARE_OF_CAP, (uint64_t)TABLE_BYTES);
    size_t longest = MIN(2 * state_length(ctx, sample), (size_t)ctx->model.state_size);
    self->slot_size = sizeof(transposition) + padded(longest);
    size_t count = MAX(bytes / self->slot_size, 1);
    self->table.items = heap_allocate(ctx->memory, count * self->slot_size);
    if (!self->table.items) return false;
    self->table.count = count;
    self->table.capacity = count * self->slot_size;
    return true;
}

bool dfs_start(dfs *self, model_context *ctx, const void *before, const void *state,
               queue_key reached)
{
    if (!self->successors.ctx) moves_init(&self->successors, ctx);
    self->next = (uint32_t)visit_size(state_length(ctx, before));
    self->pending = (batch){0};
    self->compact_at = LEAST_COMPACT_BYTES;
    visit first = {.cost = reached.major, .length = (uint32_t)reached.minor};
    return put(self, ctx, 0, &(visit){0}, before) && put(self, ctx, self->next, &first, state);
}

/* ---- The fast path ----
 *
 * With pattern databases, most of a node's time would be spent waiting for their entries. So the
 * children of several visits are first only written down, with their entries asked for, and are
 * evaluated together afterwards. `size` is that of a state. */

SPECIALISED bool generate_children(dfs *self, model_context *ctx, uint32_t at, size_t size)
{
    const uint32_t stride = (uint32_t)visit_size(size);
    const ferry_moves *out = &self->successors.out;
    batch *open = &self->pending;
    if (open->visits++ == 0) open->start = open->end = at + stride;
    if (!moves_of(&self->successors, visit_at(self, at)->state) ||
        !reserve(self, ctx, open->end + out->count * stride))
        return false;
    const visit *from = visit_at(self, at);
    const unsigned char *before = visit_at(self, from->parent)->state;
    const visit head = {
        .cost = from->cost + ctx->model.cost_scale, .length = from->length + 1, .parent = at};
    uint32_t end = open->end;
    for (size_t i = 0, count = out->count; i < count; i++) {
        visit *child = visit_at(self, end);
        *child = head;
        memcpy(child->state, out->states + i * size, size);
        end += memcmp(child->state, before, size) ? stride : 0;
    }
    open->end = end;
    return true;
}

SPECIALISED bool fetch_entries(dfs *self, model_context *ctx, size_t size)
{
    const uint32_t stride = (uint32_t)visit_size(size);
    const batch open = self->pending;
    const lookups *patterns = ctx->patterns;
    size_t room = (size_t)(open.end - open.start) / stride * patterns->count + FERRY_MAX_LOOKUPS;
    if (!LIST_RESERVE(ctx->memory, &self->entries, room)) return false;
    uint32_t *entries = self->entries.items;
    for (uint32_t at = open.start; at < open.end; at += stride, entries += patterns->count)
        if (!lookups_fetch(patterns, &ctx->context, visit_at(self, at)->state, entries))
            return false;
    return true;
}

/* Whether a child stays is hard to predict, so each is moved down, and kept without a branch. */
SPECIALISED bool evaluate_children(dfs *self, model_context *ctx, int64_t limit, size_t size)
{
    const uint32_t stride = (uint32_t)visit_size(size);
    if (ctx->patterns && !fetch_entries(self, ctx, size)) return false;
    const batch open = self->pending;
    uint32_t top = open.start;
    uint32_t next = self->next;
    uint64_t least_cut = (uint64_t)self->least_cut;
    for (uint32_t at = open.start, index = 0; at < open.end; at += stride, index++) {
        const visit *child = visit_at(self, at);
        int64_t estimate =
            ctx->patterns
                ? model_estimate_at(ctx, child->state,
                                    self->entries.items + (size_t)index * ctx->patterns->count)
                : model_own_estimate(ctx, child->state);
        if (estimate < 0) continue;
        int64_t total = child->cost + estimate;
        uint64_t kept = 0 - (uint64_t)(total <= limit); /* all ones, or none */
        visit *place = visit_at(self, top);
        *place = *child;
        place->waiting = next;
        memmove(place->state, child->state, size);
        least_cut = MIN(least_cut, (uint64_t)total | kept);
        next ^= (next ^ top) & (uint32_t)kept;
        top += stride & (uint32_t)kept;
    }
    self->least_cut = (int64_t)least_cut;
    self->next = next;
    self->pending = (batch){0};
    return true;
}

/* A batch also takes visits from far down, and writes their children on top. So the stack keeps
 * rising over visits that are done with. This keeps only those that wait, and the ways to them. */
static void compact(dfs *self, uint32_t stride)
{
    const uint32_t top = self->next;
    for (uint32_t due = top; due; due = visit_at(self, due)->waiting)
        for (uint32_t at = due; at && !visit_at(self, at)->new_offset;
             at = visit_at(self, at)->parent)
            visit_at(self, at)->new_offset = at;

    /* Both links lead downwards, so they are to visits whose new place is known. */
    uint32_t last = 0;
    for (uint32_t at = stride; at <= top; at += stride) {
        visit *kept = visit_at(self, at);
        if (!kept->new_offset) continue;
        kept->new_offset = last += stride;
        kept->parent = visit_at(self, kept->parent)->new_offset;
        kept->waiting = visit_at(self, kept->waiting)->new_offset;
    }
    for (uint32_t at = stride; at <= top; at += stride) {
        const uint32_t to = visit_at(self, at)->new_offset;
        if (!to) continue;
        memmove(visit_at(self, to), visit_at(self, at), stride);
        visit_at(self, to)->new_offset = 0;
    }
    self->next = last;
    self->compact_at = MAX((uint64_t)last * COMPACT_GROWTH, (uint64_t)LEAST_COMPACT_BYTES);
}

SPECIALISED bool visit_fast(dfs *self, model_context *ctx, int64_t limit, uint32_t at, bool goes_on,
                            size_t size)
{
    if (goes_on && !generate_children(self, ctx, at, size)) return false;
    if (self->next && self->pending.visits < BATCH_VISITS) return true;
    if (!evaluate_children(self, ctx, limit, size)) return false;
    /* A visit that ends play may be the goal, whose offset the caller still holds. */
    if (goes_on && self->next > self->compact_at) compact(self, (uint32_t)visit_size(size));
    return true;
}

/* ---- Any puzzle ---- */

static bool is_on_path(const dfs *self, const model_context *ctx, uint32_t at, const void *state)
{
    for (;; at = visit_at(self, at)->parent) {
        if (states_equal(ctx, visit_at(self, at)->state, state)) return true;
        if (at == 0) return false;
    }
}

/* Whether this iteration has been there by a path that is no worse. If not, it has now. */
static bool was_seen(dfs *self, const model_context *ctx, const visit *here, uint32_t iteration)
{
    size_t length = state_length(ctx, here->state);
    assert(sizeof(transposition) + length <= self->slot_size);
    uint64_t hash = hash_bytes(here->state, length, 0);
    size_t slot = (size_t)((hash >> 32) * self->table.count >> 32);
    transposition *last = (transposition *)(void *)(self->table.items + slot * self->slot_size);
    if (last->iteration == iteration && states_equal(ctx, last->state, here->state) &&
        !queue_key_less((queue_key){here->cost, here->length},
                        (queue_key){last->cost, last->length}))
        return true;
    *last = (transposition){here->cost, here->length, iteration};
    state_copy(ctx, last->state, here->state);
    return false;
}

static bool is_within(dfs *self, model_context *ctx, const f_bound *limit, const visit *child,
                      const void *state)
{
    ferry_turn turn = model_turn(ctx, state);
    if (turn == FERRY_END_LOST) return false;
    int64_t estimate = turn == FERRY_END_SOLVED ? 0 : model_estimate(ctx, state);
    queue_key least = {child->cost + estimate, child->length};
    if (estimate < 0 || !queue_key_less(least, limit->to_beat)) return false;
    if (is_on_path(self, ctx, child->parent, state)) return false;
    if (least.major <= limit->cost) {
        if (child->free_moves <= limit->free_moves) return true;
        self->hit_free_limit = true;
    }
    self->least_cut = MIN(self->least_cut, least.major);
    return false;
}

static bool branch(dfs *self, model_context *ctx, const f_bound *limit, uint32_t at)
{
    moves *successors = &self->successors;
    if (!fit_table(self, ctx, visit_at(self, at)->state)) return false;
    if (was_seen(self, ctx, visit_at(self, at), limit->iteration)) return true;
    if (!moves_of(successors, visit_at(self, at)->state) || !moves_make_canonical(successors))
        return false;
    const visit from = *visit_at(self, at);
    size_t top = at + visit_size(state_length(ctx, visit_at(self, at)->state));
    for (size_t i = successors->out.count; i-- > 0;) {
        const void *state = moves_state(successors, i);
        int64_t weight = model_cost(ctx, &successors->out.items[i]);
        visit child = {.cost = from.cost + weight,
                       .length = from.length + 1,
                       .free_moves = from.free_moves + (weight == 0),
                       .parent = at,
                       .waiting = self->next};
        if (!is_within(self, ctx, limit, &child, state)) continue;
        if (!model_check_cost(ctx, child.cost) || !put(self, ctx, top, &child, state)) return false;
        self->next = (uint32_t)top;
        top += visit_size(state_length(ctx, state));
    }
    return true;
}

/* `fast_size` is the size of a state on the fast path, and 0 off it. */
SPECIALISED bool descend(dfs *self, model_context *ctx, const f_bound *limit, size_t most,
                         const shared_int *halt, size_t fast_size)
{
    for (; most && self->next && !shared_load(halt); most--) {
        uint32_t at = self->next;
        self->next = visit_at(self, at)->waiting;
        self->nodes++;
        ferry_turn turn = model_turn(ctx, visit_at(self, at)->state);
        bool goes_on = !turn_is_end(turn);
        if (fast_size ? !visit_fast(self, ctx, limit->cost, at, goes_on, fast_size)
                      : goes_on && !branch(self, ctx, limit, at))
            return false;
        if (turn == FERRY_END_SOLVED) {
            self->goal = at;
            break;
        }
    }
    return model_ok(ctx);
}

bool dfs_run(dfs *self, model_context *ctx, const f_bound *limit, size_t most,
             const shared_int *halt)
{
    self->successors.ctx = ctx;
    size_t size = ctx->fixed_size;
    if (!dfs_has_fast_path(ctx)) return descend(self, ctx, limit, most, halt, 0);
    if (size == sizeof(uint64_t)) return descend(self, ctx, limit, most, halt, sizeof(uint64_t));
    return descend(self, ctx, limit, most, halt, size);
}

queue_key dfs_goal_key(const dfs *self)
{
    assert(self->goal);
    const visit *goal = visit_at(self, self->goal);
    return (queue_key){goal->cost, goal->length};
}

bool dfs_trace(const dfs *self, moves *path)
{
    heap *memory = path->ctx->memory;
    id_list offsets = {0};
    bool ok = true;
    for (uint32_t at = self->goal; ok && visit_at(self, at)->parent;
         at = visit_at(self, at)->parent)
        ok = LIST_PUSH(memory, &offsets, at);
    while (ok && offsets.count > 0)
        ok = moves_append(path, visit_at(self, offsets.items[--offsets.count])->state);
    LIST_FREE(memory, &offsets);
    return ok;
}

void dfs_free(dfs *self, model_context *ctx)
{
    self->successors.ctx = ctx;
    moves_free(&self->successors);
    LIST_FREE(ctx->memory, &self->stack);
    LIST_FREE(ctx->memory, &self->table);
    LIST_FREE(ctx->memory, &self->entries);
}
