/* Games whose figures lie at or past the ends of what a score can hold. */
#include "support/testing.h"

#include <math.h>

/* Players take turns to add a bit to a row. Its first bit decides the payoff, and its last the
 * sign of the guess. */
typedef struct extremes {
    uint32_t length; /* of a whole row */
    double payoffs[2];
    double guess;
    uint32_t first_guessed; /* shorter rows are guessed to be level */
} extremes;

typedef struct row {
    uint8_t length, first, last;
} row;

static void start(ferry_context *context, void *state)
{
    (void)context;
    (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const extremes *own = context->data;
    const row *now = state;
    if (now->length == own->length) return FERRY_END_OVER;
    return now->length % 2 ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    const row *now = state;
    for (uint8_t bit = 0; bit < 2; bit++) {
        const row next = {(uint8_t)(now->length + 1), now->length ? now->first : bit, bit};
        ferry_emit(out, bit, 1, &next, sizeof next);
    }
}

static double payoff(ferry_context *context, const void *state)
{
    const extremes *own = context->data;
    return own->payoffs[((const row *)state)->first];
}

static double evaluate(ferry_context *context, const void *state)
{
    const extremes *own = context->data;
    const row *now = state;
    if (now->length < own->first_guessed) return 0;
    return now->last ? own->guess : -own->guess;
}

/* The answer's pointers do not outlast the call. */
static ferry_answer solve(const extremes *own, uint32_t flags, ferry_session_options options,
                          ferry_error *error)
{
    const ferry_model model = {.size = sizeof model,
                               .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC | flags,
                               .state_size = sizeof(row),
                               .data = own,
                               .start = start,
                               .status = status,
                               .expand = expand,
                               .payoff = payoff,
                               .payoff_limit = INFINITY,
                               .evaluate = evaluate};
    options.size = sizeof options;
    ferry_session *session = ferry_session_create(&model, &options, NULL);
    assert_non_null(session);
    *error = (ferry_error){0};
    ferry_session_step(session, NULL, error);
    const ferry_answer answer = *ferry_session_answer(session);
    ferry_session_destroy(session);
    return answer;
}

static void payoffs_too_large_to_tell_apart_are_refused(void **unused)
{
    (void)unused;
    static const char *const solvers[] = {"retrograde", "minimax", "mcts"};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        const ferry_session_options options = {.solver = solvers[i]};
        ferry_error error;
        ferry_answer answer = solve(&(extremes){4, .payoffs = {1e30, 1e38}}, 0, options, &error);
        assert_true(!error.code && answer.optimal && answer.move == 1);
        solve(&(extremes){4, .payoffs = {1e100, 1e200}}, 0, options, &error);
        assert_error(&error, FERRY_BAD_MODEL, "payoff");
    }
}

static void an_infinite_guess_leaves_a_weak_players_value_finite(void **unused)
{
    (void)unused;
    ferry_error error;
    ferry_answer answer = solve(&(extremes){100, .guess = INFINITY}, 0,
                                (ferry_session_options){.skill = FERRY_SKILL_NORMAL}, &error);
    assert_int_equal(error.code, FERRY_OK);
    assert_true(answer.estimated && isfinite(answer.value));
}

static void a_guess_that_is_no_number_fails_with_or_without_chance(void **unused)
{
    (void)unused;
    const extremes own = {8, .payoffs = {1, 1}, .guess = NAN, .first_guessed = 2};
    for (uint32_t flags = 0; flags <= FERRY_MODEL_CHANCE; flags += FERRY_MODEL_CHANCE) {
        ferry_error error;
        solve(&own, flags, (ferry_session_options){.solver = "minimax"}, &error);
        assert_error(&error, FERRY_BAD_MODEL, "`evaluate`");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(payoffs_too_large_to_tell_apart_are_refused),
        cmocka_unit_test(an_infinite_guess_leaves_a_weak_players_value_finite),
        cmocka_unit_test(a_guess_that_is_no_number_fails_with_or_without_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
