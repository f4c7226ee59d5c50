/* A session's answer as a JSON object. Programs rely on these fields, and on the absence of those
 * that do not apply: `value` and `move` are never guesses, which are `estimate` and `guess`. */
#ifndef FERRY_REQUEST_ANSWER_JSON_H
#define FERRY_REQUEST_ANSWER_JSON_H

#include <ferry/agent.h>
#include <ferry/session.h>

#include <jansson.h>
#include <stdbool.h>

/* A session that has been stepped, and what it was asked. */
typedef struct answer_report {
    const ferry_model *model;
    const ferry_session *session;
    ferry_position *cursor; /* a spare position, for playing along the plan */
    uint32_t ask;           /* FERRY_ASK_ flags */
    bool explain;
    ferry_agent_options script; /* whose decision is explained */
    double seconds;
} answer_report;

/* Each of these sets `error` if it fails. */
json_t *answer_json(const answer_report *report, ferry_error *error);
/* Adds the texts that the model joins along the plan, such as a walk. */
void answer_add_parts(const answer_report *report, json_t *object, ferry_error *error);
/* Adds `status` and `optimal`. */
void answer_add_status(const ferry_answer *answer, json_t *object, ferry_error *error);
/* Adds those of `moves_left`, `cost`, `value` and `payoff` that apply. */
void answer_add_figures(const ferry_answer *answer, json_t *object, ferry_error *error);

/* Puts the cursor where the player is. */
bool answer_rewind(const answer_report *report, ferry_error *error);
/* The text of the state that a legal move leads to. It lasts until the cursor moves. */
const char *answer_next_state(const answer_report *report, ferry_move move, ferry_error *error);

static inline bool verdict_has_cost(ferry_verdict verdict)
{
    return verdict == FERRY_SOLVABLE || verdict == FERRY_SOLVED;
}

/* A game's proven payoff for the player to move. */
static inline bool verdict_has_value(ferry_verdict verdict)
{
    return verdict == FERRY_WIN || verdict == FERRY_DRAW || verdict == FERRY_LOSS ||
           verdict == FERRY_EXPECTED;
}

static inline bool verdict_is_stuck(ferry_verdict verdict)
{
    return verdict == FERRY_LOST || verdict == FERRY_DEAD;
}

#endif
