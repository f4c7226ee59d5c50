/* A model that breaks the contract is refused with the cause, by every handle that meets it. */
#include "support/testing.h"

typedef enum breach {
    NONE,
    GAME_TURN,
    WILD_TURN,
    SHORT_STATE,
    LONG_STATE,
    NEGATIVE_WEIGHT,
    HUGE_WEIGHT,
    TOO_MANY_MOVES,
    WILD_RANK,
    TWO_FAILURES
} breach;

/* The model counts from 0 to the goal, and misbehaves on the way. */
enum { FAULTY = 2, GOAL = 4 };

static breach breach_at(const ferry_context *context, const void *state)
{
    return *(const uint16_t *)state == FAULTY ? *(const breach *)context->data : NONE;
}

static void start(ferry_context *context, void *state)
{
    (void)context;
    assert_int_equal(*(uint16_t *)state, 0);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    if (breach_at(context, state) == GAME_TURN) return FERRY_TURN_SECOND;
    if (breach_at(context, state) == WILD_TURN) return -77;
    return *(const uint16_t *)state == GOAL ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    breach kind = breach_at(context, state);
    uint16_t next[2] = {(uint16_t)(*(const uint16_t *)state + 1), 0};
    size_t size = sizeof next[0] + (kind == LONG_STATE) - (kind == SHORT_STATE);
    int64_t weight = kind == HUGE_WEIGHT ? INT64_MAX : 1;
    uint32_t count = kind == TOO_MANY_MOVES ? FERRY_MAX_MOVES + 1 : 1;
    for (uint32_t move = 0; move < count; move++)
        ferry_emit(out, move, kind == NEGATIVE_WEIGHT ? -1 : weight, next, size);
    if (kind != TWO_FAILURES) return;
    ferry_fail(context, FERRY_SYSTEM, "100% the first");
    ferry_fail(context, FERRY_BAD_INPUT, "the second");
}

static uint64_t rank(ferry_context *context, const void *state)
{
    return breach_at(context, state) == WILD_RANK ? GOAL + 1 : *(const uint16_t *)state;
}

static ferry_model counter(const breach *kind)
{
    return (ferry_model){.size = sizeof(ferry_model),
                         .state_size = sizeof(uint16_t),
                         .data = kind,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .rank = rank,
                         .rank_count = GOAL + 1};
}

static void assert_unusable(const ferry_model *model, ferry_code code, const char *cause)
{
    ferry_error errors[3] = {{0}};
    assert_null(ferry_position_create(model, NULL, &errors[0]));
    assert_null(ferry_space_create(model, NULL, &errors[1]));
    assert_null(ferry_session_create(model, NULL, &errors[2]));
    assert_null(ferry_session_create(model, NULL, NULL));
    for (size_t i = 0; i < COUNT_OF(errors); i++) assert_error(&errors[i], code, cause);
}

#define ASSERT_UNUSABLE_WITH(field, value, code, cause) \
    do {                                                \
        ferry_model model = counter(&(breach){NONE});   \
        model.field = (value);                          \
        assert_unusable(&model, code, cause);           \
    } while (0)

static void an_incomplete_model_is_refused(void **unused)
{
    (void)unused;
    ASSERT_UNUSABLE_WITH(size, 0, FERRY_BAD_INPUT, "size");
    ASSERT_UNUSABLE_WITH(state_size, 0, FERRY_BAD_MODEL, "state_size");
    ASSERT_UNUSABLE_WITH(state_size, FERRY_MAX_STATE_SIZE + 1, FERRY_PAST_LIMIT, "32768");
    ASSERT_UNUSABLE_WITH(start, NULL, FERRY_BAD_MODEL, "start");
    ASSERT_UNUSABLE_WITH(status, NULL, FERRY_BAD_MODEL, "status");
    ASSERT_UNUSABLE_WITH(expand, NULL, FERRY_BAD_MODEL, "expand");
    ASSERT_UNUSABLE_WITH(rank_count, 0, FERRY_BAD_MODEL, "rank_count");
    ASSERT_UNUSABLE_WITH(cost_scale, -1, FERRY_BAD_MODEL, "cost_scale");
    ASSERT_UNUSABLE_WITH(flags, FERRY_MODEL_GAME, FERRY_BAD_MODEL, "payoff");
    ASSERT_UNUSABLE_WITH(flags, FERRY_MODEL_VARIABLE_SIZE, FERRY_BAD_MODEL, "length");

    ferry_model vast = counter(NULL);
    vast.flags |= FERRY_MODEL_UNIT_COST;
    vast.cost_scale = INT64_C(1) << 60;
    assert_unusable(&vast, FERRY_PAST_LIMIT, "2^30");
}

/* How solving the model ends, in a space or else in a session. */
static ferry_error solve(const ferry_model *model, const char *solver)
{
    ferry_error error = {0};
    if (solver) {
        ferry_session_options options = {
            .size = sizeof options, .store = FERRY_STORE_RANKED, .solver = solver};
        ferry_session *session = ferry_session_create(model, &options, &error);
        if (session) ferry_session_step(session, NULL, &error);
        ferry_session_destroy(session);
    } else {
        ferry_space_options options = {
            .size = sizeof options, .flags = FERRY_SPACE_SOLVE, .store = FERRY_STORE_RANKED};
        ferry_space *space = ferry_space_create(model, &options, &error);
        if (space) ferry_space_step(space, NULL, &error);
        ferry_space_destroy(space);
    }
    return error;
}

static void a_breach_during_a_search_stops_it(void **unused)
{
    (void)unused;
    static const char *const solvers[] = {NULL, "auto", "astar", "retrograde"};
    static const struct {
        breach kind;
        ferry_code code;
        const char *cause;
    } rows[] = {
        {NONE, FERRY_OK, ""},
        {GAME_TURN, FERRY_BAD_MODEL, "not for a puzzle"},
        {WILD_TURN, FERRY_BAD_MODEL, "-77"},
        {SHORT_STATE, FERRY_BAD_MODEL, "wrong size"},
        {LONG_STATE, FERRY_BAD_MODEL, "wrong size"},
        {NEGATIVE_WEIGHT, FERRY_BAD_MODEL, "negative"},
        {HUGE_WEIGHT, FERRY_PAST_LIMIT, "limit of 1.153e+18"},
        {TOO_MANY_MOVES, FERRY_PAST_LIMIT, "65535"},
        {WILD_RANK, FERRY_BAD_MODEL, "rank"},
        {TWO_FAILURES, FERRY_SYSTEM, "100% the first"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ferry_model model = counter(&rows[i].kind);
        for (size_t j = 0; j < COUNT_OF(solvers); j++) {
            ferry_error error = solve(&model, solvers[j]);
            assert_error(&error, rows[i].code, rows[i].cause);
        }
    }
}

static void a_failed_move_leaves_the_position_as_it_was(void **unused)
{
    (void)unused;
    ferry_model model = counter(&(breach){TWO_FAILURES});
    ferry_position *position = ferry_position_create(&model, NULL, NULL);
    assert_int_equal(ferry_position_play(position, 0, NULL), FERRY_OK);
    assert_int_equal(ferry_position_play(position, 9, NULL), FERRY_BAD_INPUT);
    assert_int_equal(ferry_position_play(position, 0, NULL), FERRY_SYSTEM);
    assert_int_equal(*(const uint16_t *)ferry_position_state(position), 1);
    assert_int_equal(ferry_position_move_count(position), 1);
    assert_int_equal(ferry_position_set(position, NULL, NULL), FERRY_OK);
    ferry_position_destroy(position);
}

static void a_model_from_older_headers_is_read_to_its_size(void **unused)
{
    (void)unused;
    ferry_model model = counter(&(breach){WILD_RANK});
    model.size = offsetof(ferry_model, title);
    ferry_space *space = ferry_space_create(&model, NULL, NULL);
    assert_int_equal(step_space(space, 0)->states, GOAL + 1);
    ferry_space_destroy(space);
    ferry_error error = solve(&model, NULL);
    assert_error(&error, FERRY_BAD_INPUT, "rank");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_incomplete_model_is_refused),
        cmocka_unit_test(a_breach_during_a_search_stops_it),
        cmocka_unit_test(a_failed_move_leaves_the_position_as_it_was),
        cmocka_unit_test(a_model_from_older_headers_is_read_to_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
