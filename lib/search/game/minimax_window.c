#include "search/game/minimax_window.h"

#include "base/hash.h"
#include "search/game/minimax_model.h"

/* The search has no use for a child's move and weight. The weight holds its hash instead, and the
 * move holds these. */
enum {
    CHILD_PLACE = FERRY_MAX_MOVES, /* a mask for its place among the candidates */
    CHILD_SECOND_MOVES = 1 << 16,
    CHILD_URGENT = 1 << 17 /* it is searched in its turn, even if another thread is inside */
};

enum { MOST_MARKED_PLIES = 64 };

static inline uint64_t hash_of(const ferry_successor *child)
{
    return (uint64_t)child->weight;
}

static inline ferry_turn mover_of(const ferry_successor *child)
{
    return child->move & CHILD_SECOND_MOVES ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
}

void window_free(window_search *search)
{
    if (!search->ctx) return;
    for (size_t i = 0; i < search->frames.count; i++) moves_free(&search->frames.items[i].children);
    LIST_FREE(search->ctx->memory, &search->frames);
}

/* ---- Frames ---- */

static bool add_frame(window_search *search)
{
    if (search->frames.count > SCORE_LONGEST_LINE)
        return MODEL_FAIL(search->ctx, FERRY_PAST_LIMIT,
                          "a line of play is past minimax's limit of %d moves; if a state can come "
                          "again, the model must not declare FERRY_MODEL_ACYCLIC",
                          SCORE_LONGEST_LINE);
    window_frame fresh = {0};
    moves_init(&fresh.children, search->ctx);
    return LIST_PUSH(search->ctx->memory, &search->frames, fresh);
}

/* The frame's question, as it stands for a child in which `player` moves. */
static inline score target_for(const window_frame *frame, ferry_turn player)
{
    return player == frame->mover ? frame->target : 1 - frame->target;
}

/* Takes in a child's bound, which is a score of `player`. Tells whether it reaches the target, and
 * so leaves no other child to try. */
static inline bool take_in(window_frame *frame, const ferry_successor *child, bound found,
                           ferry_turn player)
{
    if (player != frame->mover) found.value = -found.value;
    if (found.value >= frame->target) {
        frame->best = found;
        frame->hash_move = child->move & CHILD_PLACE;
        frame->children.out.count = 0;
        return true;
    }
    frame->best.value = MAX(frame->best.value, found.value);
    frame->best.proven &= found.proven;
    return false;
}

/* The same for the child whose turn it is. */
static inline void take_in_next(window_frame *frame, bound found, ferry_turn player)
{
    take_in(frame, &frame->children.out.items[frame->tried++], found, player);
}

/* ---- A first look at the children ---- */

static inline void put_hash_move_first(window_frame *frame)
{
    ferry_successor *items = frame->children.out.items;
    size_t count = frame->children.out.count;
    for (uint32_t place = 0; place < count; place++) items[place].move = place;
    if (frame->hash_move == 0 || frame->hash_move >= count) return;
    ferry_successor hash_move = items[frame->hash_move];
    memmove(items + 1, items, frame->hash_move * sizeof *items);
    items[0] = hash_move;
}

/* Whether the model alone answers a child of the top frame. Either way it sets `player`. */
static inline bool model_settles(window_search *search, const window_frame *frame,
                                 const void *state, bound *found, ferry_turn *player)
{
    model_context *ctx = search->ctx;
    *player = model_turn(ctx, state);
    if (turn_is_end(*player)) {
        *player = FERRY_TURN_FIRST;
        *found = (bound){score_of_result(model_payoff(ctx, state), search->height), true};
        return true;
    }
    score target = target_for(frame, *player);
    score_range range = range_of(ctx, state, search->height);
    if (range.worst >= target || range.best < target) {
        *found = (bound){range.best < target ? range.best : range.worst, true};
        return true;
    }
    if (frame->depth > 1) return false;
    score guess = guess_at(ctx, state, *player);
    *found = (bound){MAX(range.worst, MIN(guess, range.best)), false};
    return true;
}

static inline uint64_t hash_state(const model_context *ctx, const void *state)
{
    if (ctx->fixed_size == sizeof(uint64_t)) return hash_bytes(state, sizeof(uint64_t), 0);
    return hash_bytes(state, state_length(ctx, state), 0);
}

/* Their buckets then arrive from memory side by side, while the model is asked about them. */
static inline void hash_children(window_search *search, moves *children)
{
    model_context *ctx = search->ctx;
    for (size_t i = 0; i < children->out.count; i++) {
        void *state = moves_state(children, i);
        if (ctx->model.canonical) ctx->model.canonical(&ctx->context, state);
        uint64_t hash = hash_state(ctx, state);
        children->out.items[i].weight = (int64_t)hash;
        tt_prefetch(search->table, hash);
    }
}

static inline void cut_by_model(window_search *search, window_frame *frame)
{
    ferry_moves *children = &frame->children.out;
    size_t kept = 0;
    for (size_t i = 0; i < children->count; i++) {
        ferry_successor child = children->items[i];
        void *state = children->states + child.offset;
        bound found;
        ferry_turn player;
        if (model_settles(search, frame, state, &found, &player)) {
            if (take_in(frame, &child, found, player)) return;
            continue;
        }
        child.move |= (player == FERRY_TURN_SECOND ? CHILD_SECOND_MOVES : 0U) |
                      (kept == 0 ? CHILD_URGENT : 0U);
        children->items[kept++] = child;
    }
    children->count = kept;
}

/* A later child's entry may spare the search of the first. Only proofs count, lest a guess stand in
 * the way of one. */
static inline void cut_by_table(window_search *search, window_frame *frame)
{
    ferry_moves *children = &frame->children.out;
    size_t kept = MIN(children->count, 1);
    for (size_t i = kept; i < children->count; i++) {
        ferry_successor child = children->items[i];
        ferry_turn player = mover_of(&child);
        bound found;
        uint32_t move;
        if (!tt_probe(search->table, hash_of(&child), target_for(frame, player), search->height,
                      WINDOW_UNLIMITED, &found, &move))
            children->items[kept++] = child;
        else if (take_in(frame, &child, found, player))
            return;
    }
    children->count = kept;
}

/* Puts a frame on top, given its question and its children. */
static inline void open_frame(window_search *search, window_frame *frame)
{
    frame->best = (bound){frame->children.out.count ? -SCORE_INFINITE : 0, true};
    frame->tried = 0;
    frame->nodes_before = search->nodes - 1;
    search->height++;
    if (frame->depth > 1) hash_children(search, &frame->children);
    put_hash_move_first(frame);
    cut_by_model(search, frame);
    cut_by_table(search, frame);
}

/* ---- Among other threads ---- */

static inline _Atomic uint64_t *mark_of(const window_search *search, uint64_t hash)
{
    return &search->marks->hashes[hash % WINDOW_MARKS];
}

static inline void drop_to(window_search *search, uint32_t height)
{
    search->height = height;
    while (search->marked > height) {
        uint64_t hash = search->frames.items[--search->marked].hash;
        atomic_store_explicit(mark_of(search, hash), 0, memory_order_relaxed);
    }
}

/* Sends children that another thread is inside to the back, once each. The first is never put off:
 * it is the likeliest to end the frame, so threads do better to share its children. */
static inline void put_off_busy_children(const window_search *search, window_frame *frame)
{
    ferry_successor *next = &frame->children.out.items[frame->tried];
    size_t later = frame->children.out.count - frame->tried - 1;
    while (!(next->move & CHILD_URGENT) &&
           atomic_load_explicit(mark_of(search, hash_of(next)), memory_order_relaxed) ==
               hash_of(next)) {
        ferry_successor busy = *next;
        busy.move |= CHILD_URGENT;
        memmove(next, next + 1, later * sizeof *next);
        next[later] = busy;
    }
}

void window_sync(window_search *search, window_marks *marks)
{
    search->marks = marks;
    for (uint32_t ply = 1; ply < MIN(search->height, MOST_MARKED_PLIES); ply++) {
        window_frame *frame = &search->frames.items[ply];
        bound found;
        uint32_t move;
        if (tt_probe(search->table, frame->hash, frame->target, ply, frame->depth, &found, &move)) {
            drop_to(search, ply);
            take_in_next(frame - 1, found, frame->mover);
        } else if (ply >= search->marked) {
            atomic_store_explicit(mark_of(search, frame->hash), frame->hash, memory_order_relaxed);
            search->marked = ply + 1;
        }
    }
}

/* ---- The search ---- */

static inline uint32_t bits_in(uint64_t number)
{
    uint32_t bits = 1;
    while (number >>= 1) bits++;
    return bits;
}

/* Records the answer of the top frame, and hands it to the one below. */
static inline void close_frame(window_search *search)
{
    uint32_t ply = search->height - 1;
    drop_to(search, ply);
    if (ply == 0) return;
    window_frame *frame = &search->frames.items[ply];
    bound best = frame->best;
    tt_record record = {.found = {score_delayed(best.value, -(int64_t)ply), best.proven},
                        .upper = best.value < frame->target,
                        .effort = best.proven ? bits_in(search->nodes - frame->nodes_before)
                                              : frame->depth,
                        .move = frame->hash_move};
    tt_store(search->table, &search->tally, frame->hash, &record);
    take_in_next(frame - 1, best, frame->mover);
}

/* Answers the top frame's next child from the table, or opens a frame for it. */
static inline bool visit_child(window_search *search)
{
    uint32_t ply = search->height;
    if (ply == search->frames.count && !add_frame(search)) return false;
    window_frame *frame = &search->frames.items[ply];
    window_frame *parent = frame - 1;
    if (search->marks) put_off_busy_children(search, parent);
    const ferry_successor *child = &parent->children.out.items[parent->tried];
    search->nodes++;
    frame->mover = mover_of(child);
    frame->hash = hash_of(child);
    frame->target = target_for(parent, frame->mover);
    frame->depth = parent->depth - 1;
    frame->hash_move = 0;
    bound found;
    if (tt_probe(search->table, frame->hash, frame->target, ply, frame->depth, &found,
                 &frame->hash_move)) {
        take_in_next(parent, found, frame->mover);
        return true;
    }
    if (!list_candidates(&frame->children, moves_state(&parent->children, parent->tried)))
        return false;
    open_frame(search, frame);
    return model_ok(search->ctx);
}

void window_abandon(window_search *search)
{
    drop_to(search, 0);
    search->marks = NULL;
}

bool window_start(window_search *search, const window_test *test)
{
    if (!search->frames.count && !add_frame(search)) return false;
    window_frame *root = search->frames.items;
    *root = (window_frame){root->children, .target = test->target, .depth = test->depth,
                           .mover = test->mover};
    if (!moves_hold(&root->children, test->next, false)) return false;
    search->nodes++;
    open_frame(search, root);
    return model_ok(search->ctx);
}

bool window_run(window_search *search, uint64_t last_node)
{
    while (search->height > 0) {
        const window_frame *top = &search->frames.items[search->height - 1];
        if (top->tried >= top->children.out.count)
            close_frame(search);
        else if (search->nodes >= last_node)
            break;
        else if (!visit_child(search))
            return false;
    }
    return true;
}
