/* A hint button for the eight puzzle: it thinks a little each frame, and the player may give up. */
#include <ferry/ferry.h>
#include <ferry/models.h>
#include <stdio.h>
#include <stdlib.h>

/* One press of the button. The loop stands for your game's frames. */
static ferry_code think(ferry_session *session, long patience, ferry_error *error)
{
    const ferry_budget slice = {sizeof slice, .seconds = 0.002, .nodes = 500};
    const ferry_answer *answer = ferry_session_answer(session);
    double shown = 0;
    ferry_session_ask(session, FERRY_ASK_PLAN);
    for (long frame = 1; !answer->finished; frame++) {
        if (ferry_session_step(session, &slice, error) != FERRY_OK) return error->code;
        if (answer->least_cost > shown) printf("thinking: at least %g moves\n", answer->least_cost);
        shown = answer->least_cost;
        if (frame == patience) ferry_session_cancel(session);
    }
    printf("stopped: %s\n", ferry_stop_name(answer->stop));
    return FERRY_OK;
}

/* The four degrees. A game would give away one more at each press. */
static void show(ferry_session *session, ferry_error *error)
{
    const ferry_answer *answer = ferry_session_answer(session);
    printf("1. %s\n", ferry_verdict_name(answer->verdict));
    if (!answer->has_move) return;
    printf("2. %s %d moves\n", answer->optimal ? "exactly" : "at most", (int)answer->moves_left);
    printf("3. play %s\n4.", answer->move_name);
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        const char *name = ferry_session_plan_name(session, i, error);
        if (name) printf(" %s", name);
    }
    printf("\n");
}

int main(int argc, char **argv)
{
    long patience = argc > 1 ? strtol(argv[1], NULL, 10) : 0; /* in frames; 0 is endless */
    const char *board = "8 6 7 2 5 4 3 0 1";
    ferry_error error = {FERRY_OK};
    ferry_model_options shape = {sizeof shape, .state = board};
    ferry_session_options options = {sizeof options, .memory = 8 << 20};
    ferry_model *model = ferry_bundled_open("tiles", &shape, &error);
    ferry_position *start = model ? ferry_position_create(model, NULL, &error) : NULL;
    ferry_session *session = start ? ferry_session_create(model, &options, &error) : NULL;

    if (session && ferry_position_parse(start, board, &error) == FERRY_OK &&
        ferry_session_reset(session, ferry_position_state(start), &error) == FERRY_OK &&
        think(session, patience, &error) == FERRY_OK)
        show(session, &error);

    if (error.code != FERRY_OK) fprintf(stderr, "%s\n", error.message);
    ferry_session_destroy(session);
    ferry_position_destroy(start);
    ferry_model_close(model);
    return error.code;
}
