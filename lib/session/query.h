/* A query: all the questions that one position raises, and what is known of each.
 *
 * The first is the position itself. Grades add one for each legal move, and a dead puzzle adds
 * earlier states, to count the moves to undo. There is one scheduler, so questions take turns, with
 * a quota of nodes that grows each round: one hard move cannot keep the others from a grade. */
#ifndef FERRY_SESSION_QUERY_H
#define FERRY_SESSION_QUERY_H

#include "session/history.h"
#include "session/scheduler.h"

typedef struct question {
    search_result known; /* seen from the player's position, so a grade counts its move */
    bool closed;         /* the scheduler could say no more */
} question;

enum { QUESTION_MAIN = 0 }; /* the grade of move i is question i + 1 */

typedef struct session_query {
    const ferry_position *player;
    history *past;
    scheduler *sched;
    answer_terms terms;
    LIST(question) questions; /* those past the count keep their memory */
    size_t questions_made;
    bool searching; /* on `current`, or if that is SIZE_MAX on the earlier state `probe` */
    size_t current; /* a question's index */
    size_t probe;
    bool probe_closed;
    search_result running; /* the scheduler's best so far, seen from the player's position */
    int64_t least_cost;    /* of the main question */
    bool has_guess;        /* likewise */
    ferry_move guess;
    uint64_t quota;
    uint64_t quota_left;
    bool out_of_memory;
} session_query;

bool query_open(session_query *query, const ferry_position *player, history *past,
                scheduler *sched);
/* Accepts a zeroed query. */
void query_close(session_query *query);

/* Takes the question from the scheduler, and keeps what that has found. */
void query_pause(session_query *query);
/* Lets the scheduler try again on questions that it gave up. The query is paused. */
void query_reopen(session_query *query);
/* Starts on the player's new position. The main result, paused and made to fit it, is kept. */
void query_restart(session_query *query);
/* Takes a result for the position from elsewhere, if it is better. The query is paused. */
void query_offer(session_query *query, const search_result *found);
void query_ask(session_query *query, answer_terms terms);

/* Works until done, or the budget grants no more. */
bool query_step(session_query *query, step_budget *budget);
bool query_is_done(const session_query *query);

/* The best that is known on a question, the running scheduler included. */
const search_result *query_view(const session_query *query, size_t index);

static inline search_result *query_main(const session_query *query)
{
    return &query->questions.items[QUESTION_MAIN].known;
}

#endif
