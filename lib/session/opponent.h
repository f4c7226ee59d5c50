/* A session's scripted side. Its turns have a scheduler of their own, so that the search for the
 * other side keeps its work across them. */
#ifndef FERRY_SESSION_OPPONENT_H
#define FERRY_SESSION_OPPONENT_H

#include "script/scripted_side.h"
#include "session/scheduler.h"

/* It stays zeroed where no side is scripted. */
typedef struct scripted_opponent {
    scripted_side fixed;
    model_context as_chance;       /* on the game in which its turns are chance's */
    ferry_session_options options; /* those of its scheduler */
    scheduler sched;
} scripted_opponent;

/* Checks what the options say of scripts, and rewrites it with no defaults and no strings of the
 * caller's. Closing is needed after a failure too. */
bool opponent_open(scripted_opponent *opponent, model_context *ctx, ferry_session_options *options,
                   ferry_error *error);

void opponent_close(scripted_opponent *opponent);

static inline bool opponent_has_turn(const scripted_opponent *opponent, ferry_turn turn)
{
    return opponent->sched.ctx && turn == opponent->fixed.side;
}

static inline const char *opponent_name(const scripted_opponent *opponent)
{
    return opponent->options.script ? opponent->options.script : "evaluate";
}

#endif
