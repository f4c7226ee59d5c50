/* A race: the line-up at work on one question at a time.
 *
 * Nothing tells in advance which solver a position needs, so they take turns until one of them has
 * the answer. Turns are counted in nodes, never in time, so the result is the same however the work
 * is sliced. Solvers stay open from question to question, with whatever they can reuse. */
#ifndef FERRY_SESSION_SCHEDULER_H
#define FERRY_SESSION_SCHEDULER_H

#include "model/position.h"
#include "session/portfolio.h"

typedef struct entrant {
    recruit role;
    solver *runner; /* NULL until its first turn */
    search_result found;
    bool begun;        /* on this question */
    bool out;          /* of this question */
    bool in_reserve;   /* out, until memory runs short */
    bool retired;      /* from every question */
    bool has_finished; /* any question */
    uint64_t nodes;
} entrant;

typedef struct race {
    model_context *ctx;
    const ferry_session_options *options;
    entrant entrants[LINEUP_MOST];
    size_t count;
    ferry_position root;
    uint32_t ask;
    search_result by_rules;  /* what is known with no search */
    const char *last_solver; /* to have a turn on this question; or NULL */
    size_t turn;
    uint64_t turn_left; /* nodes; 0 between turns */
    uint64_t nodes;     /* spent on this question */
    int64_t least_cost; /* the best bound of any entrant */
    bool over;
    bool starved; /* it is over for lack of memory */
} race;

/* Closing is needed after a failure too, and accepts a zeroed race. */
bool race_open(race *heat, model_context *ctx, const ferry_session_options *options,
               const lineup *team);
void race_close(race *heat);
/* Closes the solvers, and so drops all their work and the question. */
void race_dismiss(race *heat);
/* Replaces the line-up of a race that has been dismissed. */
void race_field(race *heat, const lineup *team);

/* `many` says that related questions will follow. */
bool race_ask(race *heat, const void *state, uint32_t ask, bool many);
/* Works until it is over, or the meter grants no more. Running out of memory is no failure. */
bool race_step(race *heat, step_budget *budget);
const search_result *race_best(const race *heat);
/* Whether its move is a choice, which has no estimate and which no grade may overrule. */
bool race_only_chooses(const race *heat);

/* What the rules alone say of a position. On a player's turn that includes a sensible move. */
bool judge_by_rules(search_result *found, ferry_position *position);
/* Whether a finding holds all that the FERRY_ASK_ flags want of it. */
bool result_answers(const search_result *found, uint32_t ask);

#endif
