/* What the files of the public handle share. */
#ifndef FERRY_SESSION_SESSION_H
#define FERRY_SESSION_SESSION_H

#include "base/random.h"
#include "session/answer.h"
#include "session/opponent.h"
#include "session/pattern_policy.h"

struct ferry_session {
    heap memory;
    model_context ctx;
    ferry_session_options options;
    ferry_position player;
    history past;
    random_stream dice;
    portfolio full_strength;
    scheduler sched;
    scripted_opponent opponent;
    pattern_policy patterns;
    session_query query;
    answer_buffer published;
    search_result by_rules;
    uint64_t nodes;
    /* Why steps do nothing at this position: a cancel, or no room even to put its questions. */
    ferry_stop halt;
};

/* Drops the solvers' work, and keeps what they found. Gives whether memory was all that lacked. */
bool session_close_solvers(ferry_session *session);
/* For calls that must not fail any more. A fault of the model shows again at the next step. */
void session_publish_quietly(ferry_session *session);

/* Gives the scheduler, whose solvers are closed, the portfolio for the skill. */
void session_apply_skill(ferry_session *session);

/* The player has moved, and the main result has been made to fit. */
void session_arrive(ferry_session *session);
/* Reports a failure, after which the player is where they were. */
ferry_code session_stay(ferry_session *session, ferry_error *error);
void session_seed_dice(ferry_session *session);

#endif
