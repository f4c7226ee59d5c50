/* Minimax on a game large enough to fill its table: Connect Four. */
#include "support/testing.h"

#include <ferry/models.h>

static ferry_session *open_minimax(const ferry_model *model, uint64_t memory)
{
    ferry_session_options options = {.size = sizeof options, .solver = "minimax", .memory = memory};
    ferry_session *session = ferry_session_create(model, &options, NULL);
    assert_non_null(session);
    return session;
}

/* No step may pass its budget. */
static const ferry_answer *solve(ferry_session *session, uint64_t slice)
{
    for (uint64_t before = 0;;) {
        const ferry_answer *answer = step_session(session, slice);
        if (slice) assert_in_range(answer->nodes - before, 0, slice);
        before = answer->nodes;
        if (answer->stop == FERRY_STOP_NODES) continue;
        assert_true(answer->optimal);
        return answer;
    }
}

static void known_results_hold_in_slices_and_in_a_full_table(void **unused)
{
    (void)unused;
    static const struct {
        uint64_t slice, memory;
    } trials[] = {{0, 0}, {700, 0}, {0, 1 << 20}};
    ferry_model *opened = ferry_bundled_open("connect4:size=6x4", NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        ferry_session *session = open_minimax(opened, trials[i].memory);
        ferry_session_ask(session, FERRY_ASK_PLAN);
        const ferry_answer *answer = solve(session, trials[i].slice);
        assert_int_equal(answer->verdict, FERRY_LOSS);
        assert_int_equal(answer->moves_left, 24);
        assert_int_equal(answer->plan_length, 24);
        ferry_session_destroy(session);
    }
    ferry_model_close(opened);
}

/* No game ends within six plies. */
static void play_at_random(ferry_session *session, uint64_t seed, uint32_t plies)
{
    const ferry_position *at = ferry_session_position(session);
    for (uint32_t ply = 0; ply < plies; ply++) {
        uint32_t any = random_below(&seed, ferry_position_move_count(at));
        assert_int_equal(ferry_session_play(session, ferry_position_move(at, any)->move, NULL),
                         FERRY_OK);
    }
}

/* Without FERRY_MODEL_ACYCLIC, the search by depth has to find the proof. */
static void deepening_proves_the_same_figures(void **unused)
{
    (void)unused;
    ferry_model *opened = ferry_bundled_open("connect4:size=5x5", NULL, NULL);
    for (uint64_t seed = 0; seed < 4; seed++) {
        ferry_model model = *opened;
        ferry_answer direct = {0};
        for (int i = 0; i < 2; i++) {
            if (i) model.flags &= ~(uint32_t)FERRY_MODEL_ACYCLIC;
            ferry_session *session = open_minimax(&model, 0);
            play_at_random(session, seed, 6);
            const ferry_answer *answer = solve(session, 0);
            if (i == 0) direct = *answer;
            assert_int_equal(answer->verdict, direct.verdict);
            assert_int_equal(answer->moves_left, direct.moves_left);
            ferry_session_destroy(session);
        }
    }
    ferry_model_close(opened);
}

static unsigned calls;

static void fail_after_a_while(ferry_context *context, const void *state, ferry_bounds *bounds)
{
    (void)state, (void)bounds;
    if (++calls == 100000) ferry_fail(context, FERRY_BAD_MODEL, "worn out");
}

static void a_late_failure_stops_the_step(void **unused)
{
    (void)unused;
    ferry_model *opened = ferry_bundled_open("connect4", NULL, NULL);
    ferry_model model = *opened;
    model.bounds = fail_after_a_while;
    ferry_error error = {0};
    ferry_budget budget = {.size = sizeof budget, .nodes = 1000000};
    ferry_session *session = open_minimax(&model, 0);
    ferry_session_step(session, &budget, &error);
    assert_error(&error, FERRY_BAD_MODEL, "worn out");
    ferry_session_destroy(session);
    ferry_model_close(opened);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_results_hold_in_slices_and_in_a_full_table),
        cmocka_unit_test(deepening_proves_the_same_figures),
        cmocka_unit_test(a_late_failure_stops_the_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
