#include "check/purity.h"

#include "check/problems.h"

enum { CLEAN = 0x00, DIRTY = 0xA5, STACK_BYTES = 8192, MARGIN = 128 };

static void fill_stack(int pattern)
{
    /* Through a volatile pointer, so that the compiler cannot drop the writes. */
    void *(*volatile fill)(void *, int, size_t) = memset;
    unsigned char area[STACK_BYTES];
    fill(area, pattern, sizeof area);
}

/* The margin puts the callback's frame well inside the area that was filled. */
static bool call_deeper(ferry_check *check, moves *out)
{
    volatile unsigned char margin[MARGIN];
    margin[0] = 1;
    bool ok = out ? moves_of(out, check->probe) : state_load(&check->ctx, check->probe, NULL);
    return ok && margin[0];
}

/* Expands `probe` into `out`; or, without `out`, writes the start to `probe`. */
static bool call_over(ferry_check *check, int pattern, moves *out)
{
    void (*volatile fill)(int) = fill_stack; /* volatile keeps both from being inlined */
    bool (*volatile call)(ferry_check *, moves *) = call_deeper;
    fill(pattern);
    return call(check, out);
}

static bool expand_over(ferry_check *check, uint32_t id, int pattern, moves *out)
{
    const model_context *ctx = &check->ctx;
    const void *state = check_state(check, id);
    memset(check->probe, pattern, MIN(ctx->model.state_size, state_length(ctx, state) + MARGIN));
    state_copy(ctx, check->probe, state);
    return call_over(check, pattern, out);
}

static size_t first_odd_byte(const model_context *ctx, const unsigned char *left,
                             const unsigned char *right)
{
    size_t at = 0;
    while (at < state_length(ctx, left) && left[at] == right[at]) at++;
    return at;
}

bool check_start(ferry_check *check, uint32_t id)
{
    const model_context *ctx = &check->ctx;
    if (!call_over(check, CLEAN, NULL)) return false;
    state_copy(ctx, check->other_state, check->probe);
    if (!call_over(check, CLEAN, NULL)) return false;
    if (!states_equal(ctx, check->other_state, check->probe))
        return check_report(check, FERRY_PROBLEM_UNSTABLE, id,
                            "the start differs between two calls");
    if (!call_over(check, DIRTY, NULL)) return false;
    return states_equal(ctx, check->other_state, check->probe) ||
           check_report(check, FERRY_PROBLEM_UNINITIALISED, id,
                        "byte %zu of the start is never written; zero the whole state, "
                        "padding included",
                        first_odd_byte(ctx, check->other_state, check->probe));
}

/* The index of the first move that differs; SIZE_MAX if none does. */
static size_t first_odd_move(const moves *left, const moves *right)
{
    size_t shared = MIN(left->out.count, right->out.count);
    for (size_t i = 0; i < shared; i++)
        if (left->out.items[i].move != right->out.items[i].move ||
            left->out.items[i].weight != right->out.items[i].weight ||
            !states_equal(left->ctx, moves_state(left, i), moves_state(right, i)))
            return i;
    return left->out.count == right->out.count ? SIZE_MAX : shared;
}

/* Whether the difference between `first` and `second` follows the pattern, in an order of calls
 * that a counter or a toggle would not. */
static bool follows_pattern(ferry_check *check, uint32_t id)
{
    static const int patterns[] = {DIRTY, CLEAN, CLEAN, CLEAN, DIRTY, CLEAN, DIRTY, DIRTY};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        const moves *expected = patterns[i] == CLEAN ? &check->first : &check->second;
        if (!expand_over(check, id, patterns[i], &check->third) ||
            first_odd_move(expected, &check->third) != SIZE_MAX)
            return false;
    }
    return true;
}

static bool report_difference(ferry_check *check, uint32_t id, size_t odd)
{
    const moves *first = &check->first;
    const moves *second = &check->second;
    if (first->out.count != second->out.count)
        return check_report(check, FERRY_PROBLEM_UNSTABLE, id,
                            "one call gave %zu moves, and the next %zu", first->out.count,
                            second->out.count);
    size_t byte = first_odd_byte(first->ctx, moves_state(first, odd), moves_state(second, odd));
    bool unwritten =
        byte < state_length(first->ctx, moves_state(first, odd)) && follows_pattern(check, id);
    if (!model_ok(first->ctx)) return false;
    const char *name = check_move_words(check, id, first->out.items[odd].move);
    if (unwritten)
        return check_report(check, FERRY_PROBLEM_UNINITIALISED, id,
                            "byte %zu of the state after \"%s\" is never written; zero the "
                            "whole state, padding included",
                            byte, name);
    return check_report(check, FERRY_PROBLEM_UNSTABLE, id,
                        "the moves differ between two calls, from \"%s\" on; they may depend "
                        "on nothing but the state",
                        name);
}

static bool expand_twice(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    if (!expand_over(check, id, CLEAN, &check->first)) return false;
    if (!states_equal(ctx, check->probe, check_state(check, id)))
        return check_report(check, FERRY_PROBLEM_UNSTABLE, id,
                            "`expand` changes the state that it is given");
    if (!expand_over(check, id, DIRTY, &check->second)) return false;
    size_t odd = first_odd_move(&check->first, &check->second);
    return odd == SIZE_MAX || report_difference(check, id, odd);
}

static bool weights_are_legal(ferry_check *check, ferry_turn turn)
{
    model_context *ctx = &check->ctx;
    for (size_t i = 0; i < check->first.out.count; i++) {
        const ferry_successor *move = &check->first.out.items[i];
        if (!model_declares(ctx, FERRY_MODEL_GAME)) model_cost(ctx, move);
        if (turn == FERRY_TURN_CHANCE && move->weight <= 0)
            return MODEL_FAIL(ctx, FERRY_BAD_MODEL, "a likelihood is not above 0");
    }
    return model_ok(ctx);
}

bool check_expand(ferry_check *check, uint32_t id)
{
    model_context *ctx = &check->ctx;
    const void *state = check_state(check, id);
    ferry_turn turn = model_turn(ctx, state);
    bool steady = model_turn(ctx, state) == turn;
    if (steady && turn == FERRY_END_OVER) {
        double payoff = model_payoff(ctx, state);
        steady = model_payoff(ctx, state) == payoff;
    }
    if (!model_ok(ctx)) return false;
    if (!steady)
        return check_report(check, FERRY_PROBLEM_UNSTABLE, id,
                            "the state's status or payoff differs between two calls");
    moves_clear(&check->first);
    if (!turn_is_end(turn) && !(expand_twice(check, id) && weights_are_legal(check, turn)))
        return false;
    check_at(check, id)->expanded = graph_describe(&check->graph, id, state, turn, false);
    return check_at(check, id)->expanded;
}
