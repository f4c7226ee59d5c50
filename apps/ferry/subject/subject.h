/* What a command is asked about: a model, a state of it, and the moves played from there. Nothing
 * here prints or exits. */
#ifndef SUBJECT_H
#define SUBJECT_H

#include "command.h"
#include "source.h"

#include <ferry/ferry.h>

typedef struct subject {
    const command_options *options;
    model_source source;
    ferry_model *model;
    ferry_position *origin;   /* before the moves */
    ferry_position *position; /* after them */
    ferry_position *cursor;   /* free for anyone to walk with */
    ferry_move *moves;
    size_t move_count;
    ferry_table *table;       /* from --table; or NULL */
    ferry_session *session;   /* made by subject_session */
    ferry_patterns *patterns; /* NULL until a question is hard enough */
    uint64_t questions;       /* that were put without them */
    ferry_skill movers_skill; /* for the latest question */
} subject;

/* Opens the options' model at their --state and --after. The options must outlive the subject.
 * Call subject_close even after a failure. */
bool subject_open(subject *self, const command_options *options, ferry_error *error);
void subject_close(subject *self);

/* The two halves of subject_open, for asking about many states. `state` and `after` may be NULL.
 * The model and the session are kept from state to state, unless one needs another model. */
bool subject_load(subject *self, const command_options *options, ferry_error *error);
bool subject_place(subject *self, const char *state, const char *after, ferry_error *error);

/* The subject's own session, started afresh and told the moves, so that it can undo them. */
ferry_session *subject_session(subject *self, ferry_error *error);
/* Another session at the model's start, with options of its own. The caller destroys it. */
ferry_session *subject_new_session(const subject *self, const command_options *options,
                                   ferry_error *error);
/* Puts the position where the session's player is. */
bool subject_follow_session(const subject *self, ferry_error *error);
/* These three need the session. */
bool subject_is_scripts_turn(const subject *self);
/* Perfect, except that a hint for a scripted side foretells what it will play. */
ferry_skill subject_hint_skill(const subject *self);
/* Sets the skill of whoever is to move. */
bool subject_set_skill(subject *self, ferry_skill skill, ferry_error *error);
/* A new space from the position, with FERRY_SPACE_ `flags` added to those of the options. */
ferry_space *subject_space(const subject *self, uint32_t flags, ferry_error *error);
/* The bytes of --memory that the space has not used; at least 1. */
uint64_t subject_memory_left(const subject *self, const ferry_space *space);
/* Puts the cursor on the position. */
bool subject_rewind(const subject *self, ferry_error *error);
/* Whether it is one of a series, so that its answer should take one line. */
bool subject_is_one_of_many(const subject *self);
/* What that line begins with: the level's title, or else the state. */
const char *subject_heading(const subject *self, ferry_error *error);
bool subject_is_game(const subject *self);
bool subject_has_chance(const subject *self);
bool subject_is_chances_turn(const subject *self);
/* On chance's turn, the first player's. */
const char *subject_player_name(const subject *self, ferry_turn turn);

#endif
