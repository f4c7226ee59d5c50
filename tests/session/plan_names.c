/* What a game shows of an answer: the names of the plan's moves, and the end of "thinking". */
#include "support/testing.h"

#include <ferry/ferry.h>

enum { GOAL = 5 };

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const char *)state == GOAL ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    char next = (char)(*(const char *)state + 1);
    ferry_emit(out, 0, 1, &next, 1);
}

/* Every move has the same code, so only the right state gives the right name. */
static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context, (void)move;
    ferry_text_add_char(out, (char)('a' + *(const char *)state));
}

static const ferry_model corridor = {sizeof corridor,  .state_size = 1,
                                     .start = start,   .status = status,
                                     .expand = expand, .format_move = format_move};

static void moves_are_named_where_they_are_played(void **unused)
{
    (void)unused;
    ferry_session *session = ferry_session_create(&corridor, NULL, NULL);
    ferry_session_ask(session, FERRY_ASK_PLAN);
    assert_int_equal(ferry_session_step(session, NULL, NULL), FERRY_OK);
    for (const char *name = "abceebdac"; *name; name++)
        assert_string_equal(ferry_session_plan_name(session, (uint32_t)(*name - 'a'), NULL),
                            ((char[]){*name, 0}));
    assert_string_equal(ferry_session_answer(session)->move_name, "a");

    assert_int_equal(ferry_session_play(session, 0, NULL), FERRY_OK);
    assert_string_equal(ferry_session_plan_name(session, 3, NULL), "e");
    ferry_error error = {FERRY_OK};
    assert_null(ferry_session_plan_name(session, 4, &error));
    assert_int_equal(error.code, FERRY_BAD_INPUT);
    ferry_session_destroy(session);
}

static void only_work_that_cannot_go_on_is_finished(void **unused)
{
    (void)unused;
    ferry_session *session = ferry_session_create(&corridor, NULL, NULL);
    const ferry_answer *answer = ferry_session_answer(session);
    assert_false(answer->finished);
    ferry_session_step(session, &(ferry_budget){sizeof(ferry_budget), .nodes = 1}, NULL);
    assert_false(answer->finished);
    ferry_session_cancel(session);
    assert_true(answer->finished);
    ferry_session_ask(session, 0);
    assert_false(answer->finished);
    ferry_session_step(session, NULL, NULL);
    assert_true(answer->finished);
    ferry_session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_named_where_they_are_played),
        cmocka_unit_test(only_work_that_cannot_go_on_is_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
