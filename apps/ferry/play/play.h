/* A person's game or puzzle, as `ferry play` holds it. A function that fails with
 * FERRY_BAD_INPUT has refused what was typed, and play can go on. */
#ifndef PLAY_H
#define PLAY_H

#include "context/context.h"

typedef struct play_state {
    command_options options; /* the command's, with this round's seed */
    command_context context;
    bool is_human[2];       /* by side; a puzzle has only the first */
    uint32_t moves_made[2]; /* by side, and not taken back */
    bool needs_drawing;
    bool has_left;
} play_state;

/* Starts a round at the command's --state and --after. */
bool play_begin(play_state *self, ferry_error *error);
/* Reads "first", "second", "both" or a player's name. */
bool play_take_side(play_state *self, const char *side, ferry_error *error);
/* Plays the move or, in a puzzle, the moves that `text` names. */
bool play_typed_moves(play_state *self, const char *text, ferry_error *error);
/* Searches for whoever is to move, at that skill. */
bool play_search(const play_state *self, uint32_t ask, ferry_skill skill, answer_report *report,
                 ferry_error *error);
/* The computer, or chance, makes one move. */
bool play_automatic_move(play_state *self, ferry_error *error);
/* Goes back to before the person's last move. */
bool play_undo(play_state *self, ferry_error *error);
/* Whether there is a move to make that is not the person's. */
bool play_is_automatic(const play_state *self);
/* The board, and the moves to choose from or how it ended. */
bool play_draw(play_state *self, ferry_error *error);
bool play_list_moves(const play_state *self, uint32_t most, ferry_error *error);

/* Carries out a line that was typed: a move, or a command such as "hint". */
bool play_line(play_state *self, const char *line, ferry_error *error);

#endif
