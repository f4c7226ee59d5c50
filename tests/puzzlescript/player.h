/* Plays a PuzzleScript level through the public API. */
#ifndef TESTS_PUZZLESCRIPT_PLAYER_H
#define TESTS_PUZZLESCRIPT_PLAYER_H

#include <ferry/position.h>
#include <ferry/puzzlescript.h>

#include <stdbool.h>

typedef struct player {
    ferry_model *model;
    ferry_position *position;
    ferry_error error; /* of the call that last gave false */
} player;

/* `state` is one that the model must be able to hold, or NULL. Close it after a failure too. */
bool player_open(player *self, const char *source, unsigned level, const char *state);
void player_close(player *self);
bool player_press(player *self, const char *input);
bool player_has_won(const player *self);
/* Whether the board is the one that `rows` spells. */
bool player_sees(player *self, const char *rows);

/* The whole of a file, to be freed; or NULL. */
char *read_whole_file(const char *folder, const char *name);
/* The same, with the folder's common.part in place of the comment "(common)". */
char *read_game(const char *folder, const char *name);

#endif
