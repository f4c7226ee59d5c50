/* Your own puzzle: a lift goes only 5 floors up or 3 down. How does it reach the top, floor 11? */
#include <ferry/ferry.h>
#include <stdio.h>

enum { TOP = 11, UP = 0, DOWN = 1 };

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(int *)state = 0;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const int *)state == TOP ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    int above = *(const int *)state + 5, below = *(const int *)state - 3;
    if (above <= TOP) ferry_emit(out, UP, 1, &above, sizeof above);
    if (below >= 0) ferry_emit(out, DOWN, 1, &below, sizeof below);
}

int main(void)
{
    ferry_model lift = {sizeof lift, .state_size = sizeof(int), .start = start, .status = status,
                        .expand = expand};
    ferry_error error = {FERRY_OK};
    ferry_session *session = ferry_session_create(&lift, NULL, &error);
    if (session && ferry_session_step(session, NULL, &error) == FERRY_OK) {
        const ferry_answer *hint = ferry_session_answer(session);
        printf("Go %s: %d moves left\n", hint->move == UP ? "up" : "down", (int)hint->moves_left);
    }
    if (error.code != FERRY_OK) fprintf(stderr, "%s\n", error.message);
    ferry_session_destroy(session);
    return error.code;
}
