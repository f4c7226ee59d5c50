/* What a model promises: answers name the promises that they rest on, and a broken one is an error.
 */
#include "support/testing.h"

/* A walk from (0, 0) to the goal, a step right or up at a time, inside x + y <= 6. */
typedef struct point {
    uint8_t x, y;
} point;

typedef struct rules {
    point goal;
    int64_t up_cost; /* beyond 1 */
    int64_t estimate_factor;
    bool same_codes;
    int *calls_left; /* then it has no more moves; or NULL */
    const char *names[3];
    double *clock;
} rules;

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const rules *own = context->data;
    const point *at = state;
    if (at->x == own->goal.x && at->y == own->goal.y) return FERRY_END_SOLVED;
    return at->x + at->y > 6 ? FERRY_END_LOST : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const rules *own = context->data;
    if (own->calls_left && --*own->calls_left < 0) return;
    ((point *)ferry_emit(out, 0, 1, state, sizeof(point)))->x++;
    ((point *)ferry_emit(out, !own->same_codes, 1 + own->up_cost, state, sizeof(point)))->y++;
    if (own->names[2]) ferry_emit(out, 2, 1, state, sizeof(point));
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const rules *own = context->data;
    const point *at = state;
    if (at->x > own->goal.x || at->y > own->goal.y) return -1;
    const int64_t left = own->goal.x - at->x + own->goal.y - at->y;
    return left == 2 ? left * own->estimate_factor : left;
}

static void mirror(ferry_context *context, void *state)
{
    (void)context;
    const point at = *(point *)state;
    if (at.y > at.x) *(point *)state = (point){at.y, at.x};
}

static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)state;
    ferry_text_add(out, ((const rules *)context->data)->names[move]);
}

static ferry_model model_of(const rules *own, uint32_t flags)
{
    return (ferry_model){sizeof(ferry_model),
                         flags,
                         sizeof(point),
                         own,
                         start,
                         status,
                         expand,
                         .format_move = own->names[0] ? format_move : NULL,
                         .estimate = own->estimate_factor ? estimate : NULL};
}

static ferry_code solve(const ferry_model *model, const char *solver, ferry_answer *answer,
                        ferry_error *error)
{
    const ferry_session_options options = {sizeof options, .solver = solver};
    ferry_session *session = ferry_session_create(model, &options, error);
    if (!session) return error->code;
    const ferry_code code = ferry_session_step(session, NULL, error);
    *answer = *ferry_session_answer(session);
    ferry_session_destroy(session);
    return code;
}

static void expect_refusal(const ferry_model *model, const char *cause)
{
    ferry_error error = {0};
    ferry_answer answer = {0};
    assert_int_equal(solve(model, "astar", &answer, &error), FERRY_BAD_MODEL);
    assert_error(&error, FERRY_BAD_MODEL, cause);
    assert_false(answer.optimal || answer.verdict == FERRY_DEAD);
}

static uint32_t assumed_by(const ferry_model *model, const char *solver, ferry_verdict verdict)
{
    ferry_error error;
    ferry_answer answer = {0};
    assert_int_equal(solve(model, solver, &answer, &error), FERRY_OK);
    assert_int_equal(answer.verdict, verdict);
    return answer.assumes;
}

static void an_answer_names_only_the_promises_that_it_used(void **unused)
{
    (void)unused;
    rules own = {{2, 2}, .estimate_factor = 1};
    ferry_model model = model_of(&own, 0);
    assert_int_equal(assumed_by(&model, "bfs", FERRY_SOLVABLE), 0);
    model.flags = FERRY_MODEL_ADMISSIBLE | FERRY_MODEL_UNIT_COST;
    assert_int_equal(assumed_by(&model, "bfs", FERRY_SOLVABLE), FERRY_DECLARED_UNIT_COST);
    model.canonical = mirror;
    assert_int_equal(assumed_by(&model, "astar", FERRY_SOLVABLE), FERRY_DECLARED_UNIT_COST |
                                                                      FERRY_DECLARED_ADMISSIBLE |
                                                                      FERRY_DECLARED_CANONICAL);
    own.goal = (point){5, 5};
    assert_int_equal(assumed_by(&model, "bfs", FERRY_DEAD), FERRY_DECLARED_CANONICAL);
    model.canonical = NULL;
    assert_int_equal(assumed_by(&model, "astar", FERRY_DEAD), FERRY_DECLARED_ESTIMATE);
    assert_string_equal(ferry_declaration_name(FERRY_DECLARED_UNIT_COST), "unit_cost");
    assert_string_equal(ferry_declaration_name(FERRY_DECLARED_EVALUATE), "evaluate");
    assert_null(ferry_declaration_name(FERRY_DECLARED_EVALUATE << 1));
}

static void a_plan_that_refutes_admissible_is_an_error(void **unused)
{
    (void)unused;
    const rules own = {{2, 2}, .estimate_factor = 3}; /* wrong only two moves from the goal */
    ferry_model model = model_of(&own, FERRY_MODEL_ADMISSIBLE);
    expect_refusal(&model, "gives 6 for the state");
    model.flags = 0;
    assert_int_equal(assumed_by(&model, "auto", FERRY_SOLVABLE) & FERRY_DECLARED_ADMISSIBLE, 0);
}

static int32_t discard(void *user, const void *bytes, size_t size)
{
    (void)user, (void)bytes, (void)size;
    return 0;
}

static void a_symmetry_that_the_goal_lacks_is_an_error(void **unused)
{
    (void)unused;
    const rules own = {.goal = {1, 5}};
    ferry_model model = model_of(&own, 0);
    model.canonical = mirror;
    expect_refusal(&model, "`canonical` turns the state");

    const ferry_space_options options = {sizeof options,
                                         .flags = FERRY_SPACE_SOLVE | FERRY_SPACE_SYMMETRY};
    ferry_space *space = ferry_space_create(&model, &options, NULL);
    step_space(space, 0);
    ferry_error error = {0};
    ferry_table_write(space, NULL, discard, NULL, &error);
    assert_error(&error, FERRY_BAD_MODEL, "`canonical` turns the state");
    ferry_space_destroy(space);
}

static void rules_that_remember_are_an_error(void **unused)
{
    (void)unused;
    for (int calls = 1; calls < 12; calls += 7) { /* before the search, and during it */
        int calls_left = calls;
        const rules own = {{3, 3}, .calls_left = &calls_left};
        const ferry_model model = model_of(&own, 0);
        expect_refusal(&model, "gave other moves");
    }
}

static void moves_that_break_their_promises_are_errors(void **unused)
{
    (void)unused;
    rules own = {{2, 2}, .up_cost = 1};
    const ferry_model model = model_of(&own, FERRY_MODEL_UNIT_COST);
    expect_refusal(&model, "`unit_cost` is declared");
    own = (rules){{2, 2}, .same_codes = true};
    expect_refusal(&model, "have the code 0");
}

static void each_move_can_be_played_by_its_name(void **unused)
{
    (void)unused;
    static const char *const cases[][6] = {{"go", "go", "go", "go", "go#2", "go#3"},
                                           {"go#2", "go", "go", "go#2", "go", "go#3"},
                                           {"go", "go", "go#2", "go", "go#2", "go#2#2"},
                                           {"", "", "a", "#1", "#2", "a"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const rules own = {{0, 1}, .names = {cases[i][0], cases[i][1], cases[i][2]}};
        const ferry_model model = model_of(&own, 0);
        ferry_session *session = ferry_session_create(&model, NULL, NULL);
        assert_string_equal(step_session(session, 0)->move_name, cases[i][4]);
        const ferry_position *position = ferry_session_position(session);
        for (ferry_move move = 0, found = 9; move < 3; move++) {
            assert_string_equal(ferry_position_move_name(position, move, NULL), cases[i][3 + move]);
            assert_int_equal(ferry_position_find_move(position, cases[i][3 + move], &found, NULL),
                             0);
            assert_int_equal(found, move);
        }
        ferry_session_destroy(session);
    }
}

/* An endless chain, whose calls take a microsecond and then, from state 5,000, a second. */
static void expand_chain(ferry_context *context, const void *state, ferry_moves *out)
{
    uint32_t next = *(const uint32_t *)state + 1;
    *((const rules *)context->data)->clock += next > 5000 ? 1 : 1e-6;
    ferry_emit(out, 0, 1, &next, sizeof next);
}

static ferry_turn goes_on(ferry_context *context, const void *state)
{
    (void)context, (void)state;
    return FERRY_TURN_FIRST;
}

static double read_clock(void *clock)
{
    return *(double *)clock;
}

static void a_deadline_holds_within_one_slow_call(void **unused)
{
    (void)unused;
    double clock = 0;
    const rules own = {.clock = &clock};
    const ferry_model model = {sizeof model, 0,       sizeof(uint32_t),      &own,
                               start,        goes_on, .expand = expand_chain};
    const ferry_host host = {sizeof host, &clock, .clock = read_clock};
    const ferry_session_options options = {sizeof options, .solver = "astar", .host = &host};
    ferry_session *session = ferry_session_create(&model, &options, NULL);
    const ferry_budget budget = {sizeof budget, .seconds = 0.5};
    assert_int_equal(ferry_session_step(session, &budget, NULL), FERRY_OK);
    assert_true(clock > 1 && clock < 1.5);
    const ferry_answer *answer = ferry_session_answer(session);
    assert_int_equal(answer->stop, FERRY_STOP_TIME);
    assert_int_equal(answer->advice,
                     FERRY_DECLARED_ESTIMATE | FERRY_DECLARED_GOAL | FERRY_DECLARED_CANONICAL);
    ferry_session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_names_only_the_promises_that_it_used),
        cmocka_unit_test(a_plan_that_refutes_admissible_is_an_error),
        cmocka_unit_test(a_symmetry_that_the_goal_lacks_is_an_error),
        cmocka_unit_test(rules_that_remember_are_an_error),
        cmocka_unit_test(moves_that_break_their_promises_are_errors),
        cmocka_unit_test(each_move_can_be_played_by_its_name),
        cmocka_unit_test(a_deadline_holds_within_one_slow_call)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
