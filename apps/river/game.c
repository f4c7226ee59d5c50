/* The part to copy: report what the player does, step once a frame, and read the answer. */
#include "game.h"

#include <ferry/models.h>
#include <stdio.h>

enum { MEMORY_CAP = 1 << 20, AUTOPLAY_REST = 10 };

static const ferry_budget frame_budget = {sizeof frame_budget, .seconds = 0.002};

bool game_open(game *play)
{
    *play = (game){.model = NULL};
    play->model = ferry_bundled_open("river:clicks=true", NULL, &play->error);
    if (!play->model) return false;
    ferry_session_options options = {sizeof options, .memory = MEMORY_CAP};
    play->session = ferry_session_create(play->model, &options, &play->error);
    return play->session != NULL;
}

void game_close(game *play)
{
    ferry_session_destroy(play->session);
    ferry_model_close(play->model);
}

static void notify(game *play, const char *text)
{
    snprintf(play->notice, sizeof play->notice, "%s", text);
}

/* Whatever the player does comes before what Ferry was about to do for them. */
static void take_over(game *play)
{
    play->autoplay = false;
    play->steps_owed = 0;
    notify(play, "");
}

void game_move(game *play, const char *name, const char *refusal)
{
    take_over(play);
    const ferry_position *here = ferry_session_position(play->session);
    ferry_move move = 0;
    if (ferry_position_find_move(here, name, &move, NULL) == FERRY_OK)
        ferry_session_play(play->session, move, &play->error);
    else
        notify(play, ferry_position_turn(here) == FERRY_TURN_FIRST ? refusal : "The game is over.");
}

void game_undo(game *play)
{
    take_over(play);
    if (ferry_session_history_length(play->session) > 0)
        ferry_session_undo(play->session, &play->error);
    else
        notify(play, "There is nothing to undo.");
}

void game_restart(game *play)
{
    take_over(play);
    ferry_session_reset(play->session, NULL, &play->error);
}

void game_next(game *play)
{
    play->autoplay = false;
    play->steps_owed++;
}

void game_toggle_autoplay(game *play)
{
    bool was_on = play->autoplay;
    take_over(play);
    play->autoplay = !was_on;
    play->rest = 0;
}

void game_hint_more(game *play)
{
    play->degree = play->degree == HINT_SOLUTION ? HINT_OFF : play->degree + 1;
}

/* One right step from wherever the player is: forward if a solution is left, and otherwise back. */
static void take_step(game *play, const ferry_answer *answer)
{
    if (answer->has_move) {
        snprintf(play->notice, sizeof play->notice, "Ferry played %s.", answer->move_name);
        ferry_session_play(play->session, answer->move, &play->error);
    } else if (answer->undo > 0) {
        snprintf(play->notice, sizeof play->notice, "That was lost: %d to undo. Took one back.",
                 (int)answer->undo);
        ferry_session_undo(play->session, &play->error);
    } else {
        take_over(play);
    }
}

/* A smaller question is answered sooner. */
static uint32_t question(const game *play)
{
    if (play->degree == HINT_SOLUTION) return FERRY_ASK_PLAN;
    bool needs_move = play->autoplay || play->steps_owed > 0;
    return play->degree == HINT_SOLVABLE && !needs_move ? FERRY_ASK_VERDICT_ONLY : 0;
}

void game_update(game *play)
{
    ferry_session_ask(play->session, question(play));
    if (ferry_session_step(play->session, &frame_budget, &play->error) != FERRY_OK) return;
    const ferry_answer *answer = ferry_session_answer(play->session);
    if (!answer->finished) return;

    if (play->steps_owed > 0) {
        play->steps_owed--;
        take_step(play, answer);
    } else if (play->autoplay && play->rest-- == 0) {
        play->rest = AUTOPLAY_REST;
        take_step(play, answer);
    }
}
