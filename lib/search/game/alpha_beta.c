/* Fail-soft negamax alpha-beta with a null window and a transposition table: the Test of MTD
 * (Plaat, Schaeffer, Pijls and de Bruin, 1996), with an explicit stack so that it can pause at any
 * node.
 *
 * Before any child is searched, each is put to `status`, `bounds` and the table, and one that
 * already reaches the target ends the node (enhanced transposition cutoffs, from the same authors).
 * A player may move twice in a row, so a score is negated only where the mover changes.
 *
 * Wide states that the model does not order get the killer heuristic (Akl and Newborn, 1977). Move
 * codes need not be the same from state to state, so a killer is a place in the list of moves, and
 * the moves nearest to it come first. The reply that has just refuted a move counts as a killer
 * too: where both players have the same moves, taking it oneself is often the defence. */
#include "search/game/alpha_beta.h"

#include "base/hash.h"
#include "search/game/evaluation.h"

/* The search has no use for a child's move code and priority, so it reuses their fields: `weight`
 * holds the child's hash, and `move` holds these. */
enum {
    CHILD_PLACE = FERRY_MAX_MOVES, /* a mask for its place among the candidates */
    CHILD_SECOND_MOVES = 1 << 16
};

static const uint64_t UNCAPPED_MEMORY = (uint64_t)2 << 30;

static inline uint64_t hash_of(const ferry_successor *child)
{
    return (uint64_t)child->weight;
}

static inline ferry_turn mover_of(const ferry_successor *child)
{
    return child->move & CHILD_SECOND_MOVES ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
}

void alpha_beta_init(alpha_beta *search, model_context *ctx, uint32_t memory_divisor)
{
    *search = (alpha_beta){.ctx = ctx};
    uint64_t cap = ctx->memory->cap == UINT64_MAX ? UNCAPPED_MEMORY : ctx->memory->cap;
    /* A model that orders its moves and has no interpreter is taken to be quick. */
    bool is_quick = ctx->model.candidates && !ctx->model.open_scratch;
    tt_init(&search->table, ctx->memory, cap / memory_divisor, is_quick);
}

void alpha_beta_free(alpha_beta *search)
{
    if (!search->ctx) return;
    tt_free(&search->table);
    for (size_t i = 0; i < search->frames.count; i++) moves_free(&search->frames.items[i].children);
    LIST_FREE(search->ctx->memory, &search->frames);
}

/* ---- Frames ---- */

static bool add_frame(alpha_beta *search)
{
    if (search->frames.count > SCORE_LONGEST_LINE)
        return MODEL_FAIL(search->ctx, FERRY_PAST_LIMIT,
                          "a line of play is past minimax's limit of %d moves; if a state can come "
                          "again, the model must not declare FERRY_MODEL_ACYCLIC",
                          SCORE_LONGEST_LINE);
    alpha_beta_frame fresh = {0};
    moves_init(&fresh.children, search->ctx);
    return LIST_PUSH(search->ctx->memory, &search->frames, fresh);
}

/* The frame's target, as a score of `player`. */
static inline score target_for(const alpha_beta_frame *frame, ferry_turn player)
{
    return player == frame->mover ? frame->target : 1 - frame->target;
}

/* Backs up a child's bound, which is a score of `player`. Tells whether it reaches the target, and
 * so leaves no other child to try. */
static inline bool back_up(alpha_beta_frame *frame, const ferry_successor *child, score_bound found,
                           ferry_turn player)
{
    if (player != frame->mover) found.value = -found.value;
    if (found.value >= frame->target) {
        frame->best = found;
        frame->hash_move = child->move & CHILD_PLACE;
        frame->killer = frame->hash_move + 1;
        frame->children.out.count = 0;
        return true;
    }
    frame->best.value = MAX(frame->best.value, found.value);
    frame->best.proven &= found.proven;
    return false;
}

/* The same for the child whose turn it is. */
static inline void back_up_next(alpha_beta_frame *frame, score_bound found, ferry_turn player)
{
    back_up(frame, &frame->children.out.items[frame->tried++], found, player);
}

/* ---- Cutoffs before any child is searched ---- */

static inline void put_hash_move_first(alpha_beta_frame *frame)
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
static inline bool model_settles(alpha_beta *search, const alpha_beta_frame *frame,
                                 const void *state, score_bound *found, ferry_turn *player)
{
    model_context *ctx = search->ctx;
    *player = model_turn(ctx, state);
    if (turn_is_end(*player)) {
        *player = FERRY_TURN_FIRST;
        *found = (score_bound){score_of_result(model_payoff(ctx, state), search->height), true};
        return true;
    }
    score target = target_for(frame, *player);
    score_range range = range_of(ctx, state, search->height);
    if (range.worst >= target || range.best < target) {
        *found = (score_bound){range.best < target ? range.best : range.worst, true};
        return true;
    }
    if (frame->depth > 1) return false;
    score guess = guess_at(ctx, state, *player);
    *found = (score_bound){MAX(range.worst, MIN(guess, range.best)), false};
    return true;
}

static inline uint64_t hash_state(const model_context *ctx, const void *state)
{
    if (ctx->fixed_size == sizeof(uint64_t)) return hash_bytes(state, sizeof(uint64_t), 0);
    return hash_bytes(state, state_length(ctx, state), 0);
}

/* Prefetches their buckets, so that the cache misses overlap with the calls into the model. */
static inline bool hash_children(alpha_beta *search, moves *children)
{
    model_context *ctx = search->ctx;
    if (ctx->model.canonical && !moves_make_canonical(children)) return false;
    for (size_t i = 0; i < children->out.count; i++) {
        uint64_t hash = hash_state(ctx, moves_state(children, i));
        children->out.items[i].weight = (int64_t)hash;
        tt_prefetch(&search->table, hash);
    }
    return true;
}

static inline void cut_by_model(alpha_beta *search, alpha_beta_frame *frame)
{
    ferry_moves *children = &frame->children.out;
    size_t kept = 0;
    for (size_t i = 0; i < children->count; i++) {
        ferry_successor child = children->items[i];
        void *state = children->states + child.offset;
        score_bound found;
        ferry_turn player;
        if (model_settles(search, frame, state, &found, &player)) {
            if (back_up(frame, &child, found, player)) return;
            continue;
        }
        child.move |= player == FERRY_TURN_SECOND ? CHILD_SECOND_MOVES : 0U;
        children->items[kept++] = child;
    }
    children->count = kept;
}

/* A later child's entry may spare the search of the first. Only proven entries count here,
 * so that a guess never hides a proof. */
static inline void cut_by_table(alpha_beta *search, alpha_beta_frame *frame)
{
    ferry_moves *children = &frame->children.out;
    size_t kept = MIN(children->count, 1);
    for (size_t i = kept; i < children->count; i++) {
        ferry_successor child = children->items[i];
        ferry_turn player = mover_of(&child);
        score_bound found;
        uint32_t move;
        if (!tt_probe(&search->table, hash_of(&child), target_for(frame, player), search->height,
                      UNLIMITED_DEPTH, &found, &move))
            children->items[kept++] = child;
        else if (back_up(frame, &child, found, player))
            return;
    }
    children->count = kept;
}

/* Puts a frame on top, given its target, depth, mover and children. */
static inline bool open_frame(alpha_beta *search, alpha_beta_frame *frame)
{
    frame->best = (score_bound){frame->children.out.count ? -SCORE_INFINITE : 0, true};
    frame->uses_killers = frame->children.out.count >= WIDE && !search->ctx->model.candidates;
    frame->tried = 0;
    frame->nodes_before = search->nodes - 1;
    search->height++;
    if (frame->depth > 1 && !hash_children(search, &frame->children)) return false;
    put_hash_move_first(frame);
    cut_by_model(search, frame);
    cut_by_table(search, frame);
    return model_ok(search->ctx);
}

/* ---- The search ---- */

static inline uint32_t bits_in(uint64_t number)
{
    uint32_t bits = 1;
    while (number >>= 1) bits++;
    return bits;
}

/* Records the answer of the top frame, and hands it to the one below. */
static inline void close_frame(alpha_beta *search)
{
    uint32_t ply = --search->height;
    if (ply == 0) return;
    alpha_beta_frame *frame = &search->frames.items[ply];
    score_bound best = frame->best;
    tt_record record = {.found = {score_delayed(best.value, -(int64_t)ply), best.proven},
                        .upper = best.value < frame->target,
                        .effort = best.proven ? bits_in(search->nodes - frame->nodes_before)
                                              : frame->depth,
                        .move = frame->hash_move};
    tt_store(&search->table, frame->hash, &record);
    back_up_next(frame - 1, best, frame->mover);
}

static void bring_killer_forward(alpha_beta_frame *frame, uint32_t refutation)
{
    if (frame->tried == 0 && frame->hash_move) return;
    if (frame->tried == 0) refutation = 0; /* it refuted a move of some other state */
    ferry_successor *items = frame->children.out.items;
    size_t nearest = frame->tried;
    uint32_t least = UINT32_MAX;
    for (size_t i = frame->tried; i < frame->children.out.count && least; i++) {
        size_t place = items[i].move & CHILD_PLACE;
        uint32_t to_own = killer_distance(frame->killer, place);
        uint32_t to_refutation = killer_distance(refutation, place);
        if (MIN(to_own, to_refutation) >= least) continue;
        least = MIN(to_own, to_refutation);
        nearest = i;
    }
    ferry_successor chosen = items[nearest];
    items[nearest] = items[frame->tried];
    items[frame->tried] = chosen;
}

/* Answers the top frame's next child from the table, or opens a frame for it. */
static inline bool visit_child(alpha_beta *search)
{
    uint32_t ply = search->height;
    if (ply == search->frames.count && !add_frame(search)) return false;
    alpha_beta_frame *frame = &search->frames.items[ply];
    alpha_beta_frame *parent = frame - 1;
    assert(parent->depth > 1);
    if (parent->uses_killers) bring_killer_forward(parent, frame->killer);
    const ferry_successor *child = &parent->children.out.items[parent->tried];
    search->nodes++;
    frame->mover = mover_of(child);
    frame->hash = hash_of(child);
    frame->target = target_for(parent, frame->mover);
    frame->depth = parent->depth - 1;
    frame->hash_move = 0;
    score_bound found;
    if (tt_probe(&search->table, frame->hash, frame->target, ply, frame->depth, &found,
                 &frame->hash_move)) {
        back_up_next(parent, found, frame->mover);
        return true;
    }
    return list_candidates(&frame->children, moves_state(&parent->children, parent->tried)) &&
           open_frame(search, frame);
}

void alpha_beta_pose(alpha_beta *search, null_window_test test)
{
    assert(test.depth > 0);
    search->test = test;
    search->has_started = false;
    search->height = 0;
}

static bool start(alpha_beta *search)
{
    if (!search->frames.count && !add_frame(search)) return false;
    const null_window_test *test = &search->test;
    alpha_beta_frame *root = search->frames.items;
    *root = (alpha_beta_frame){root->children, .target = test->target, .depth = test->depth,
                               .mover = test->mover};
    search->has_started = true;
    search->nodes++;
    return moves_hold(&root->children, test->next, false) && open_frame(search, root);
}

bool alpha_beta_run(alpha_beta *search, uint64_t nodes, step_budget *budget)
{
    const uint64_t before = search->nodes;
    bool ok = search->has_started || start(search);
    while (ok && search->height > 0) {
        const alpha_beta_frame *top = &search->frames.items[search->height - 1];
        if (top->tried >= top->children.out.count)
            close_frame(search);
        else if (search->nodes - before < nodes)
            ok = visit_child(search);
        else
            break;
    }
    budget->spent += search->nodes - before;
    return ok;
}
