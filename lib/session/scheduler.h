/* The scheduler: the portfolio at work on one question at a time.
 *
 * Nothing tells in advance which solver a position needs, so they take turns until one of them has
 * the answer. Turns are counted in nodes, never in time, so the result is the same however the work
 * is sliced. Solvers stay open from question to question, with whatever they can reuse. */
#ifndef FERRY_SESSION_SCHEDULER_H
#define FERRY_SESSION_SCHEDULER_H

#include "model/position.h"
#include "session/portfolio.h"

/* What makes an answer complete. */
typedef struct answer_terms {
    uint32_t ask;   /* FERRY_ASK_ flags */
    int64_t within; /* a plan of this cost or less needs no proof; 0 for none */
} answer_terms;

typedef struct scheduler_slot {
    portfolio_entry entry;
    solver *instance; /* NULL until its first turn */
    search_result found;
    bool begun;         /* on this question */
    bool out;           /* of this question */
    bool in_reserve;    /* out, until memory runs short */
    bool retired;       /* from every question */
    bool has_finished;  /* any question */
    bool has_given_way; /* to a proof that lacked memory, on this question */
    uint64_t nodes, question_nodes;
} scheduler_slot;

typedef struct scheduler {
    model_context *ctx;
    const ferry_session_options *options;
    scheduler_slot slots[PORTFOLIO_MAX_ENTRIES];
    size_t count;
    ferry_position root;
    answer_terms terms;
    search_result kept; /* from the rules alone, or from a solver that had to start again */
    const search_result *carried; /* known before the question; the asker may set it, or NULL */
    const char *last_solver;      /* to have a turn on this question; or NULL */
    size_t turn;
    uint64_t turn_left;    /* nodes; 0 between turns */
    uint64_t nodes;        /* spent on this question */
    int64_t least_cost;    /* the best bound of any solver */
    uint64_t audit_credit; /* how many states may still be audited; searching earns more */
    /* Its move is a script's or a random choice, which has no estimate and which no grade may
     * overrule. */
    bool is_policy;
    bool over;
    bool out_of_memory; /* it is over for lack of memory */
} scheduler;

/* Closing is needed after a failure too, and accepts a zeroed scheduler. */
bool scheduler_open(scheduler *sched, model_context *ctx, const ferry_session_options *options,
                    const portfolio *solvers);
void scheduler_close(scheduler *sched);
/* Closes the solvers, and so drops all their work and the question. */
void scheduler_close_solvers(scheduler *sched);
/* Replaces the portfolio of a scheduler whose solvers are closed. */
void scheduler_set_portfolio(scheduler *sched, const portfolio *solvers);

/* `many` says that related questions will follow. */
bool scheduler_ask(scheduler *sched, const void *state, answer_terms terms, bool many);
/* Works until it is over, or the budget grants no more. Running out of memory is no failure. */
bool scheduler_step(scheduler *sched, step_budget *budget);
const search_result *scheduler_best(const scheduler *sched);
/* The most promising move of a puzzle that has no plan yet, if a solver has one. */
bool scheduler_guess(const scheduler *sched, ferry_move *move);

/* What the rules alone say of a position. On a player's turn that includes a sensible move. */
bool result_from_rules(search_result *found, ferry_position *position);
bool result_answers(const search_result *found, answer_terms terms);

#endif
