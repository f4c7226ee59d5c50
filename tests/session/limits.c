/* Sessions that are stopped short: by memory, time, a cancel or a failing model. */
#include "models/fixture.h"
#include "support/puzzle_session.h"
#include "support/watched_host.h"

static const char hard_level[] = "hanoi:discs=14,pegs=4";

/* Whatever memory it is refused, a session says nothing false and gives all back. */
static bool finishes(const puzzle *p, const ferry_session_options *options, watched_host *watch)
{
    ferry_error error = {0};
    ferry_session *session = ferry_session_create(&p->model, options, &error);
    bool done = session != NULL;
    for (int turn = 0; session && turn < 3 && !error.code; turn++) {
        ferry_session_ask(session, FERRY_ASK_PLAN | FERRY_ASK_GRADES);
        const ferry_answer *answer = step_session(session, 0);
        assert_sound(p, puzzle_session_node(p, session), answer);
        if (answer->stop == FERRY_STOP_DONE)
            assert_int_not_equal(answer->verdict, FERRY_UNKNOWN);
        else
            assert_int_equal(answer->stop, FERRY_STOP_MEMORY);
        done &= answer->stop == FERRY_STOP_DONE;
        const ferry_position *position = ferry_session_position(session);
        if (ferry_position_move_count(position))
            ferry_session_play(session, ferry_position_move(position, 0)->move, &error);
    }
    if (error.code) assert_error(&error, FERRY_NO_MEMORY, "memory");
    ferry_session_destroy(session);
    assert_int_equal(watch->held, 0);
    return done && !error.code;
}

static void raise_the_cap(const puzzle *p, ferry_session_options options)
{
    watched_host watch;
    bool done = false;
    for (options.memory = 1000; !done; options.memory += options.memory / 4) {
        options.host = watch_host(&watch, 0);
        done = finishes(p, &options, &watch);
        assert_true(watch.peak <= options.memory && options.memory < 256 << 20);
    }
}

static void the_memory_cap_is_never_passed(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(60, raise_the_cap);
}

static void refuse_each_allocation(const puzzle *p, ferry_session_options options)
{
    watched_host watch = {.requests = 1};
    /* Shortening a plan starts search after search, whose allocations repeat, so those are sampled.
     */
    for (uint64_t request = 1; watch.requests >= watch.refused_request;
         request += request < 300 ? 1 : request / 15) {
        options.host = watch_host(&watch, request);
        assert_true(finishes(p, &options, &watch) || watch.requests >= request);
    }
}

static void any_allocation_may_be_refused(void **unused)
{
    (void)unused;
    for_puzzles_and_solvers(30, refuse_each_allocation);
}

static void a_hard_level_in_a_megabyte_is_a_clean_unknown(void **unused)
{
    (void)unused;
    static const char *const solvers[] = {"auto", "bfs", "astar", "retrograde"};
    fixture hanoi = fixture_open(hard_level, NULL);
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        watched_host watch;
        ferry_session_options options = {.size = sizeof options,
                                         .solver = solvers[i],
                                         .memory = 1 << 20,
                                         .host = watch_host(&watch, 0)};
        ferry_session *session = ferry_session_create(hanoi.model, &options, NULL);
        const ferry_answer *answer = step_session(session, 0);
        assert_int_equal(answer->stop, FERRY_STOP_MEMORY);
        assert_int_equal(answer->verdict, FERRY_UNKNOWN);
        assert_false(answer->has_move);
        assert_in_range(answer->peak_memory, watch.peak, 1 << 20);

        /* The session is still good for a question that fits. */
        assert_int_equal(ferry_position_parse(hanoi.position, "ADDDDDDDDDDDDD", NULL), FERRY_OK);
        ferry_session_reset(session, ferry_position_state(hanoi.position), NULL);
        if (strcmp(solvers[i], "retrograde") != 0)
            assert_int_equal(step_session(session, 0)->moves_left, 1);
        ferry_session_destroy(session);
    }
    fixture_close(hanoi);
}

/* A clock that ticks once a reading, and cancels at the fiftieth. */
typedef struct ticker {
    int ticks;
    int32_t cancel;
} ticker;

static double tick(void *user)
{
    ticker *clock = user;
    if (++clock->ticks == 50) clock->cancel = 1;
    return clock->ticks;
}

static void time_and_a_cancel_only_pause_the_work(void **unused)
{
    (void)unused;
    fixture hanoi = fixture_open("hanoi:discs=8", NULL);
    ticker clock = {0};
    ferry_host host = {.size = sizeof host, .user = &clock, .clock = tick};
    ferry_session_options options = {.size = sizeof options, .host = &host};
    ferry_session *session = ferry_session_create(hanoi.model, &options, NULL);
    const ferry_answer *answer = ferry_session_answer(session);
    assert_int_equal(answer->stop, FERRY_STOP_PENDING);

    ferry_budget budget = {.size = sizeof budget, .seconds = 5, .cancel = &clock.cancel};
    assert_int_equal(ferry_session_step(session, &budget, NULL), FERRY_OK);
    assert_int_equal(answer->stop, FERRY_STOP_TIME);
    budget.seconds = 1000;
    assert_int_equal(ferry_session_step(session, &budget, NULL), FERRY_OK);
    assert_int_equal(answer->stop, FERRY_STOP_CANCELLED);
    assert_int_equal(answer->verdict, FERRY_UNKNOWN);
    budget.seconds = -1;
    assert_int_equal(ferry_session_step(session, &budget, NULL), FERRY_BAD_INPUT);

    assert_int_equal(step_session(session, 0)->moves_left, 255);
    ferry_session_destroy(session);
    fixture_close(hanoi);
}

/* A hint may do without the broken node, but must not take its failure for a lack of moves. */
static int failures_met;

static void meet_a_failure(const puzzle *p, ferry_session_options options)
{
    ferry_session *session = puzzle_session(p, &options, FERRY_ASK_PLAN);
    ferry_error error = {0};
    if (ferry_session_step(session, NULL, &error)) {
        assert_error(&error, FERRY_SYSTEM, PUZZLE_FAILURE);
        failures_met++;
        ferry_session_step(session, NULL, NULL);
    }
    assert_sound(p, 0, ferry_session_answer(session));
    if (ferry_session_play(session, p->nodes[0].moves[0].code, &error) == FERRY_OK) fail();
    assert_error(&error, FERRY_SYSTEM, PUZZLE_FAILURE);
    assert_int_equal(puzzle_session_node(p, session), 0);
    assert_int_equal(ferry_session_history_length(session), 0);
    puzzle_session_reset(p, session, p->node_count - 2);
    assert_int_equal(step_session(session, 0)->verdict, FERRY_SOLVED);
    ferry_session_destroy(session);
}

static void break_the_first_move(puzzle *p)
{
    if (reference_verdict(p, 0) != FERRY_SOLVABLE) return;
    p->broken = p->nodes[0].moves[0].to;
    if (p->broken > 1 && p->nodes[p->broken].turn == FERRY_TURN_FIRST)
        for_fitting_solvers(p, meet_a_failure);
}

static void a_failing_model_is_reported_in_its_own_words(void **unused)
{
    (void)unused;
    for_random_puzzles(100, break_the_first_move);
    assert_true(failures_met >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(the_memory_cap_is_never_passed),
        puzzle_test(any_allocation_may_be_refused),
        cmocka_unit_test(a_hard_level_in_a_megabyte_is_a_clean_unknown),
        cmocka_unit_test(time_and_a_cancel_only_pause_the_work),
        puzzle_test(a_failing_model_is_reported_in_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
