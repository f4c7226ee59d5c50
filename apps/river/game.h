/* The game without its looks: a hint session that follows the player and thinks once a frame. */
#ifndef RIVER_GAME_H
#define RIVER_GAME_H

#include <ferry/ferry.h>
#include <stdbool.h>

/* How much the hint gives away. */
typedef enum { HINT_OFF, HINT_SOLVABLE, HINT_DISTANCE, HINT_MOVE, HINT_SOLUTION } hint_degree;

typedef struct game {
    ferry_model *model;
    ferry_session *session; /* holds the position and its history, so the game keeps neither */
    hint_degree degree;
    int steps_owed; /* presses of Next that wait for the answer */
    bool autoplay;
    int rest;          /* frames until autoplay's next step */
    char notice[80];   /* what came of the last key */
    ferry_error error; /* a failure that ends the game */
} game;

/* On failure `error` says why. Close the game either way. */
bool game_open(game *play);
void game_close(game *play);

/* Plays a move by name, such as "board-P", or shows `refusal` if it is not legal now. */
void game_move(game *play, const char *name, const char *refusal);
void game_undo(game *play);
void game_restart(game *play);
void game_next(game *play);
void game_toggle_autoplay(game *play);
void game_hint_more(game *play);

/* Call once a frame. */
void game_update(game *play);

#endif
