/* Small puzzles on which a plausible search goes wrong, each put to every solver. */
#include "support/testing.h"

/* A state is a letter, from S to the goal G; L is lost. A move's code is the letter it leads to. */
typedef struct trap {
    const char *moves;     /* "SA1" is a move from S to A that costs 1 */
    const char *estimates; /* "A4"; 0 where none is given */
    const char *plan;      /* the only best one; NULL if S is dead */
    double cost;
} trap;

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(char *)state = 'S';
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    if (*(const char *)state == 'L') return FERRY_END_LOST;
    return *(const char *)state == 'G' ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const trap *own = context->data;
    char *end = NULL;
    for (const char *move = own->moves; *move; move = end + (*end == ' ')) {
        int64_t weight = strtol(move + 2, &end, 10);
        if (*move == *(const char *)state)
            ferry_emit(out, (ferry_move)move[1], weight, move + 1, 1);
    }
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const trap *own = context->data;
    const char *entry = strchr(own->estimates, *(const char *)state);
    return entry ? strtol(entry + 1, NULL, 10) : 0;
}

static void one_label(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    (void)state;
    ferry_text_add(out, "room");
}

static ferry_model model_of(const trap *own)
{
    return (ferry_model){.size = sizeof(ferry_model),
                         .flags = FERRY_MODEL_ADMISSIBLE,
                         .state_size = 1,
                         .data = own,
                         .start = start,
                         .status = status,
                         .expand = expand,
                         .estimate = estimate,
                         .format_label = one_label};
}

static void check_trap(void **state)
{
    static const char *const solvers[] = {"auto", "astar", "retrograde"};
    const trap *own = *state;
    ferry_model model = model_of(own);
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        ferry_session_options options = {.size = sizeof options, .solver = solvers[i]};
        ferry_session *session = ferry_session_create(&model, &options, NULL);
        ferry_session_ask(session, FERRY_ASK_PLAN);
        const ferry_answer *answer = step_session(session, 0);
        assert_int_equal(answer->verdict, own->plan ? FERRY_SOLVABLE : FERRY_DEAD);
        assert_int_equal(answer->plan_length, own->plan ? strlen(own->plan) : 0);
        if (own->plan) {
            assert_true(answer->optimal && answer->cost == own->cost);
            for (size_t j = 0; own->plan[j]; j++) assert_int_equal(answer->plan[j], own->plan[j]);
        }
        ferry_session_destroy(session);
    }
}

/* IDA* dives to the goal at once, and then spends long on the many ways from a to i. Meanwhile its
 * A* search runs out of cheap states, and comes to X. */
static void the_bound_stays_below_a_plan_that_is_not_yet_proven(void **unused)
{
    (void)unused;
    trap maze = {"SA1 SX2000 SY3000 AB1 BG998 Aa1 ab129 ab1 bc65 bc1 cd33 cd1 de17 de1 ef9 ef1 "
                 "fg5 fg1 gh3 gh1 hi2 hi1",
                 "S1000", "ABG", 1000};
    ferry_model model = model_of(&maze);
    ferry_session_options options = {.size = sizeof options, .solver = "idastar"};
    ferry_session *session = ferry_session_create(&model, &options, NULL);
    const ferry_answer *answer = ferry_session_answer(session);
    while (!answer->finished) assert_true(step_session(session, 1)->least_cost <= maze.cost);
    assert_true(answer->optimal && answer->cost == maze.cost);
    ferry_session_destroy(session);
}

static void two_states_with_one_label_are_two_nodes(void **unused)
{
    (void)unused;
    trap corridor = {"SA1 AG1", "", NULL, 0};
    ferry_model model = model_of(&corridor);
    ferry_space *space = ferry_space_create(&model, NULL, NULL);
    assert_int_equal(step_space(space, 0)->states, 3);
    ferry_space_destroy(space);
}

static void undo_counts_back_to_the_last_solvable_state(void **unused)
{
    (void)unused;
    trap pit = {"SA1 AG1 AB1 BC1 CB1 CL1", "", NULL, 0};
    ferry_model model = model_of(&pit);
    ferry_session *session = ferry_session_create(&model, NULL, NULL);
    for (const char *move = "ABCBCL"; *move; move++)
        assert_int_equal(ferry_session_play(session, (ferry_move)*move, NULL), FERRY_OK);
    for (int undo = 5; undo > 0; undo--) {
        const ferry_answer *answer = step_session(session, 0);
        assert_int_equal(answer->verdict, undo == 5 ? FERRY_LOST : FERRY_DEAD);
        assert_int_equal(answer->undo, undo);
        assert_int_equal(ferry_session_undo(session, NULL), FERRY_OK);
    }
    assert_int_equal(step_session(session, 0)->move, 'G');
    ferry_session_destroy(session);
}

static void a_solver_that_does_not_fit_names_those_that_do(void **unused)
{
    (void)unused;
    static const char *const solvers[] = {"minimax", "oracle"};
    trap step = {"SG1", "", NULL, 0};
    ferry_model model = model_of(&step);
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        ferry_error error;
        ferry_session_options options = {.size = sizeof options, .solver = solvers[i]};
        assert_null(ferry_session_create(&model, &options, &error));
        assert_error(&error, FERRY_BAD_INPUT, "astar");
    }
}

#define TRAP(name, ...)                       \
    {                                         \
        name, check_trap, NULL, NULL, &(trap) \
        {                                     \
            __VA_ARGS__                       \
        }                                     \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRAP("two states that lead only to each other", "SA1 AS1", "", NULL, 0),
        TRAP("no moves at all", "", "", NULL, 0),
        TRAP("a goal behind a lost state", "SL1 LG1", "", NULL, 0),
        TRAP("the first goal met is the dearer", "SG10 SA1 AG1", "", "AG", 2),
        TRAP("progress must be undone", "SA1 AS1 SB1 BC1 CD1 DG1", "S1 B3 C2", "BCDG", 4),
        TRAP("a closed state must reopen", "SA1 SB1 AC1 BC3 CG5", "A6", "ACG", 7),
        TRAP("a cycle that costs nothing", "SA0 AS0 AB0 BA0 BG1", "", "ABG", 1),
        TRAP("equal costs go to fewer moves", "SA0 AB0 BC2 SD2 DC0 CG0", "", "DCG", 2),
        cmocka_unit_test(the_bound_stays_below_a_plan_that_is_not_yet_proven),
        cmocka_unit_test(two_states_with_one_label_are_two_nodes),
        cmocka_unit_test(undo_counts_back_to_the_last_solvable_state),
        cmocka_unit_test(a_solver_that_does_not_fit_names_those_that_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
