#include "search/minimax_window.h"

#include "core/hash.h"

#include <float.h>
#include <math.h>

enum { FEW_MOVES = 32 }; /* up to here, insertion sort is the quicker */

void window_init(window_search *search, rules *game, uint64_t table_bytes)
{
    double limit = game->model.payoff_limit;
    *search =
        (window_search){.game = game, .payoff_limit = limit > 0 ? MIN(limit, FLT_MAX) : FLT_MAX};
    table_init(&search->table, game->memory, table_bytes);
}

void window_free(window_search *search)
{
    if (!search->game) return;
    for (size_t i = 0; i < search->frames.count; i++) moves_free(&search->frames.items[i].children);
    LIST_FREE(search->game->memory, &search->frames);
    table_free(&search->table);
}

/* ---- What the model says of one state ---- */

/* A bound that names no plies is taken at its widest: at once if that is `soonest`. */
static inline score score_of_bound(double payoff, uint32_t plies, bool soonest, uint32_t ply)
{
    if (plies == 0) plies = soonest ? 1 : SCORE_SOME_DAY;
    return score_of_result(payoff, ply + MIN(plies, (uint32_t)SCORE_SOME_DAY));
}

/* Even without `bounds`, no result is sooner than the next ply or past the payoff limit. */
static inline score_range range_of(window_search *search, const void *state, uint32_t ply)
{
    rules *game = search->game;
    ferry_bounds told = {-search->payoff_limit, search->payoff_limit, 0, 0};
    if (game->model.bounds) game->model.bounds(&game->context, state, &told);
    score_range range = {
        score_of_bound(told.worst_payoff, told.worst_plies, told.worst_payoff < 0, ply),
        score_of_bound(told.best_payoff, told.best_plies, told.best_payoff > 0, ply)};
    if (told.worst_payoff <= told.best_payoff && range.worst <= range.best) return range;
    ferry_fail(&game->context, FERRY_BAD_MODEL, "`bounds` gave a worst result above the best");
    return (score_range){0, 0};
}

static score guess_at(rules *game, const void *state, ferry_turn mover)
{
    double guess = game->model.evaluate ? game->model.evaluate(&game->context, state) : 0;
    if (isnan(guess)) return RULES_FAIL(game, FERRY_BAD_MODEL, "`evaluate` gave no number");
    return score_of_guess(MAX(-FLT_MAX, MIN(guess, FLT_MAX))) * turn_sign(mover);
}

static int by_priority(const void *left_item, const void *right_item)
{
    const ferry_successor *left = left_item;
    const ferry_successor *right = right_item;
    if (left->weight != right->weight) return left->weight > right->weight ? -1 : 1;
    return (left->offset > right->offset) - (left->offset < right->offset);
}

static inline void sort_by_priority(ferry_successor *items, size_t count)
{
    if (count > FEW_MOVES) {
        qsort(items, count, sizeof *items, by_priority);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        ferry_successor item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].weight < item.weight; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static inline bool list_candidates(moves *buffer, const void *state)
{
    expand_callback *candidates = buffer->game->model.candidates;
    if (!candidates) return moves_of(buffer, state);
    moves_clear(buffer);
    if (!moves_add_by(buffer, candidates, state)) return false;
    sort_by_priority(buffer->out.items, buffer->out.count);
    return true;
}

bool window_open_root(window_search *search, const void *root, score_range *known, moves *choices)
{
    *known = range_of(search, root, 0);
    if (!rules_ok(search->game)) return false;
    return known->worst == known->best ? moves_of(choices, root) : list_candidates(choices, root);
}

/* ---- Frames ---- */

static bool add_frame(window_search *search)
{
    if (search->frames.count > SCORE_LONGEST_LINE)
        return RULES_FAIL(search->game, FERRY_PAST_LIMIT,
                          "a line of play is past minimax's limit of %d moves; if a state can come "
                          "again, the model must not declare FERRY_MODEL_ACYCLIC",
                          SCORE_LONGEST_LINE);
    window_frame fresh = {0};
    moves_init(&fresh.children, search->game);
    return LIST_PUSH(search->game->memory, &search->frames, fresh);
}

/* Hashing all children at once lets their buckets arrive from memory side by side. */
static inline void prepare_children(window_search *search, moves *children)
{
    rules *game = search->game;
    for (size_t i = 0; i < children->out.count; i++) {
        void *state = moves_state(children, i);
        if (game->model.canonical) game->model.canonical(&game->context, state);
        uint64_t hash = hash_bytes(state, rules_length(game, state), 0);
        children->out.items[i].weight = (int64_t)hash;
        table_prefetch(&search->table, hash);
    }
}

/* The child to try next: the favourite, and then the others in order. */
static inline uint32_t next_child(const window_frame *frame)
{
    return frame->tried == 0 ? frame->favourite : frame->tried - (frame->tried <= frame->favourite);
}

/* Takes in the bound for the next child, whose score is that of `player`. */
static inline void take_in(window_frame *frame, bound found, ferry_turn player)
{
    if (player != frame->mover) found.value = -found.value;
    if (found.value >= frame->target) {
        frame->best = found;
        frame->favourite = next_child(frame);
        frame->tried = (uint32_t)frame->children.out.count;
        return;
    }
    frame->best.value = MAX(frame->best.value, found.value);
    frame->best.proven &= found.proven;
    frame->tried++;
}

/* Starts on the moves of a state, given the frame that is to hold them with its question set. */
static inline bool open_frame(window_search *search, window_frame *frame, const void *state)
{
    if (!list_candidates(&frame->children, state)) return false;
    prepare_children(search, &frame->children);
    size_t count = frame->children.out.count;
    frame->best = (bound){count ? -SCORE_INFINITE : 0, true};
    frame->tried = 0;
    frame->nodes_before = search->nodes;
    if (frame->favourite >= count) frame->favourite = 0;
    search->height++;
    return true;
}

static inline uint32_t bits_in(uint64_t number)
{
    uint32_t bits = 1;
    while (number >>= 1) bits++;
    return bits;
}

/* Records the answer of the top frame, and hands it to the one below. */
static inline void close_frame(window_search *search)
{
    uint32_t ply = --search->height;
    if (ply == 0) return;
    window_frame *frame = &search->frames.items[ply];
    bound best = frame->best;
    table_record record = {.found = {score_delayed(best.value, -(int64_t)ply), best.proven},
                           .upper = best.value < frame->target,
                           .effort = best.proven ? bits_in(search->nodes - frame->nodes_before)
                                                 : frame->depth,
                           .move = frame->favourite};
    table_store(&search->table, frame->hash, &record);
    take_in(frame - 1, best, frame->mover);
}

/* ---- The search ---- */

/* Whether a state on a player's turn is answered without looking at its moves. */
static inline bool settle(window_search *search, window_frame *frame, const void *state,
                          bound *found)
{
    uint32_t ply = search->height;
    score_range range = range_of(search, state, ply);
    if (range.worst >= frame->target || range.best < frame->target) {
        *found = (bound){range.best < frame->target ? range.best : range.worst, true};
        return true;
    }
    if (table_settles(&search->table, frame->hash, frame->target, ply, frame->depth, found,
                      &frame->favourite))
        return true;
    if (frame->depth > 0) return false;
    score guess = guess_at(search->game, state, frame->mover);
    *found = (bound){MAX(range.worst, MIN(guess, range.best)), false};
    return true;
}

/* Answers the top frame's next child, or opens a frame for it. */
static inline bool visit_child(window_search *search)
{
    rules *game = search->game;
    if (search->height == search->frames.count && !add_frame(search)) return false;
    window_frame *frame = &search->frames.items[search->height];
    window_frame *parent = frame - 1;
    uint32_t child = next_child(parent);
    const void *state = moves_state(&parent->children, child);
    search->nodes++;
    ferry_turn turn = rules_turn(game, state);
    if (turn_is_end(turn)) {
        bound result = {score_of_result(rules_payoff(game, state), search->height), true};
        take_in(parent, result, FERRY_TURN_FIRST);
        return true;
    }
    frame->mover = turn;
    frame->hash = (uint64_t)parent->children.out.items[child].weight;
    frame->target = turn == parent->mover ? parent->target : 1 - parent->target;
    frame->depth = parent->depth - 1;
    frame->favourite = 0;
    bound found = {0};
    if (!settle(search, frame, state, &found)) return open_frame(search, frame, state);
    take_in(parent, found, turn);
    return true;
}

bool window_start(window_search *search, ferry_turn mover, const void *next, score target,
                  uint32_t depth)
{
    if (!search->frames.count && !add_frame(search)) return false;
    window_frame *root = search->frames.items;
    *root = (window_frame){root->children, .target = target, .best = {-SCORE_INFINITE, true},
                           .depth = depth, .mover = mover};
    if (!moves_hold(&root->children, next, false)) return false;
    prepare_children(search, &root->children);
    search->height = 1;
    return rules_ok(search->game);
}

bool window_step(window_search *search, meter *gauge)
{
    while (search->height > 0) {
        const window_frame *top = &search->frames.items[search->height - 1];
        if (top->tried == top->children.out.count) {
            close_frame(search);
            continue;
        }
        if (!meter_take(gauge)) break;
        if (!visit_child(search) || !rules_ok(search->game)) return false;
    }
    return true;
}
