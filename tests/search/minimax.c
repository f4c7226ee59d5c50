/* Minimax on Nim, which is large enough to grow its table, and on models that break their word. */
#include "support/watched_host.h"

/* Bits 0 to 15 hold four heaps, and the next one the turn. Who takes the last stone wins. */
enum { HEAPS = 4, SECOND_MOVES = 1 << 16, STONES = SECOND_MOVES - 1 };

static uint32_t read_state(const void *state)
{
    return *(const uint32_t *)state;
}

static void start(ferry_context *context, void *state)
{
    *(uint32_t *)state = read_state(context->data);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    if (!(read_state(state) & STONES)) return FERRY_END_OVER;
    return read_state(state) & SECOND_MOVES ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    return read_state(state) & SECOND_MOVES ? 1 : -1;
}

/* A move's code is the state that it leads to. */
static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    for (uint32_t shift = 0; shift < 4 * HEAPS; shift += 4) {
        for (uint32_t taken = read_state(state) >> shift & 15; taken > 0; taken--) {
            uint32_t next = (read_state(state) - (taken << shift)) ^ SECOND_MOVES;
            ferry_emit(out, next, taken, &next, sizeof next);
        }
    }
}

static ferry_model nim(const uint32_t *heaps)
{
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC,
                         .state_size = sizeof *heaps,
                         .data = heaps,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .payoff = payoff,
                         .payoff_limit = 1};
}

/* Bouton's theorem: the player to move loses exactly when this is 0. */
static uint32_t nim_sum(uint32_t heaps)
{
    return (heaps ^ heaps >> 4 ^ heaps >> 8 ^ heaps >> 12) & 15;
}

static ferry_session *open_minimax(const ferry_model *model, uint64_t memory,
                                   const ferry_host *host)
{
    ferry_session_options options = {
        .size = sizeof options, .solver = "minimax", .memory = memory, .host = host};
    ferry_session *session = ferry_session_create(model, &options, NULL);
    assert_non_null(session);
    return session;
}

static void nim_is_solved_with_a_growing_or_a_full_table(void **unused)
{
    (void)unused;
    static const uint32_t starts[] = {0xDB97, 0xEB72, 0xCA53};
    static const uint64_t caps[] = {0, 600 << 10};
    for (size_t i = 0; i < COUNT_OF(starts) * COUNT_OF(caps); i++) {
        uint32_t heaps = starts[i / COUNT_OF(caps)];
        uint64_t cap = caps[i % COUNT_OF(caps)];
        ferry_model model = nim(&heaps);
        if (i % 3) model.candidates = expand;
        watched_host watch;
        ferry_session *session = open_minimax(&model, cap, watch_host(&watch, 0));
        const ferry_answer *answer = step_session(session, 100000000);
        assert_true(answer->optimal);
        assert_int_equal(answer->verdict, nim_sum(heaps) ? FERRY_WIN : FERRY_LOSS);
        if (nim_sum(heaps)) assert_int_equal(nim_sum(answer->move), 0);
        assert_true(cap ? watch.peak <= cap : watch.peak > 256 << 10);
        ferry_session_destroy(session);
        assert_int_equal(watch.held, 0);
    }
}

static void assert_refused(const ferry_model *model, ferry_code code, const char *cause)
{
    ferry_error error = {0};
    ferry_session *session = open_minimax(model, 0, NULL);
    assert_int_equal(ferry_session_step(session, NULL, &error), code);
    assert_error(&error, code, cause);
    ferry_session_destroy(session);
}

static void crossed_bounds(ferry_context *context, const void *state, ferry_bounds *bounds)
{
    (void)context, (void)state;
    *bounds = (ferry_bounds){.worst_payoff = 1, .best_payoff = -1};
}

static void everyone_wins(ferry_context *context, const void *state, ferry_bounds *bounds)
{
    (void)context, (void)state;
    bounds->worst_payoff = 1;
}

static void pass(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    uint32_t next = read_state(state) ^ SECOND_MOVES;
    ferry_emit(out, 0, 1, &next, sizeof next);
}

static void false_claims_are_named(void **unused)
{
    (void)unused;
    const uint32_t heaps = 0x22;
    ferry_model model = nim(&heaps);
    model.bounds = crossed_bounds;
    assert_refused(&model, FERRY_BAD_MODEL, "a worst result above the best");
    model.bounds = everyone_wins;
    assert_refused(&model, FERRY_BAD_MODEL, "`bounds` is wrong");
    model.bounds = NULL;
    model.expand = pass;
    assert_refused(&model, FERRY_PAST_LIMIT, "FERRY_MODEL_ACYCLIC");
}

static void a_search_cut_short_is_not_a_draw(void **unused)
{
    (void)unused;
    const uint32_t heaps = 1;
    ferry_model model = nim(&heaps);
    model.flags = FERRY_MODEL_GAME;
    model.expand = pass;
    ferry_session *session = open_minimax(&model, 0, NULL);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->stop, FERRY_STOP_DONE);
    assert_int_equal(answer->verdict, FERRY_UNKNOWN);
    assert_true(answer->has_move);
    ferry_session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nim_is_solved_with_a_growing_or_a_full_table),
        cmocka_unit_test(false_claims_are_named),
        cmocka_unit_test(a_search_cut_short_is_not_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
