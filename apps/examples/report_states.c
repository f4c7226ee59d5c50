/* A game that keeps its own state, and only shows it to Ferry: turn a dial to 7 by steps of 3 or 5.
 * It jams for good at 11. */
#include <ferry/ferry.h>
#include <stdio.h>

typedef struct dial {
    uint8_t hour; /* plain bytes: no pointers, and no padding */
} dial;

static void start(ferry_context *context, void *state)
{
    (void)context;
    *(dial *)state = (dial){0};
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    uint8_t hour = ((const dial *)state)->hour;
    if (hour == 11) return FERRY_END_LOST;
    return hour == 7 ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    for (ferry_move step = 3; step <= 5; step += 2) {
        dial next = {(uint8_t)((((const dial *)state)->hour + step) % 12)};
        ferry_emit(out, step, 1, &next, sizeof next);
    }
}

/* Once a frame, whether or not anything has changed. */
static void update_hint(ferry_session *session, dial now, ferry_error *error)
{
    const ferry_budget slice = {sizeof slice, .nodes = 500};
    if (ferry_session_set_state(session, &now, error) != FERRY_OK) return;
    if (ferry_session_step(session, &slice, error) != FERRY_OK) return;
    const ferry_answer *answer = ferry_session_answer(session);
    printf("at %d, history %u: %s", now.hour, (unsigned)ferry_session_history_length(session),
           ferry_verdict_name(answer->verdict));
    if (answer->has_move) printf(" in %d", (int)answer->moves_left);
    if (answer->undo > 0) printf(", undo %d", (int)answer->undo);
    printf("\n");
}

int main(void)
{
    ferry_model rules = {sizeof rules, .state_size = sizeof(dial), .start = start, .status = status,
                         .expand = expand};
    /* The player moves, idles, moves, jams the dial, goes back two moves, and loads a saved game.
     */
    const dial frames[] = {{3}, {3}, {6}, {11}, {3}, {4}};
    ferry_error error = {FERRY_OK};
    ferry_session *session = ferry_session_create(&rules, NULL, &error);
    for (size_t i = 0; i < sizeof frames / sizeof *frames && error.code == FERRY_OK; i++)
        update_hint(session, frames[i], &error);
    if (error.code != FERRY_OK) fprintf(stderr, "%s\n", error.message);
    ferry_session_destroy(session);
    return error.code;
}
