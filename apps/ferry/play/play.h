/* A person's sitting at one puzzle or game, as `ferry play` holds it. A function that fails with
 * FERRY_BAD_INPUT has refused what was typed, and play can go on. */
#ifndef PLAY_H
#define PLAY_H

#include "subject/subject.h"

typedef struct sitting {
    command_options options; /* the command's, with this round's seed */
    subject about;           /* its position follows its session */
    bool is_human[2];        /* by side; a puzzle has only the first */
    uint32_t moves_made[2];  /* by side, and not taken back */
    bool needs_drawing;
    bool has_left;
} sitting;

/* Starts a round at the command's --state and --after. */
bool play_begin(sitting *self, ferry_error *error);
/* Reads "first", "second", "both" or a player's name. */
bool play_take_side(sitting *self, const char *side, ferry_error *error);
/* Plays the move or, in a puzzle, the moves that `text` names. */
bool play_typed_moves(sitting *self, const char *text, ferry_error *error);
/* The computer, or chance, makes one move. */
bool play_automatic_move(sitting *self, ferry_error *error);
/* Goes back to before the person's last move. */
bool play_undo(sitting *self, ferry_error *error);
/* Whether there is a move to make that is not the person's. */
bool play_is_automatic(const sitting *self);
/* The board, and the moves to choose from or how it ended. */
bool play_draw(sitting *self, ferry_error *error);
bool play_list_moves(const sitting *self, uint32_t most, ferry_error *error);

/* Carries out a line that was typed: a move, or an order such as "hint". */
bool play_obey(sitting *self, const char *line, ferry_error *error);

#endif
