/* An inquiry: all the questions that one position raises, and what is known of each.
 *
 * The first is the position itself. Grades add one for each legal move, and a spoilt puzzle adds
 * earlier states, to count the moves to undo. There is one race, so questions take turns, with an
 * allowance of nodes that grows each round: one hard move cannot keep the others from a grade. */
#ifndef FERRY_SESSION_QUERY_H
#define FERRY_SESSION_QUERY_H

#include "session/history.h"
#include "session/scheduler.h"

typedef struct question {
    search_result known; /* seen from the player's position, so a grade counts its move */
    bool closed;         /* the race could say no more */
} question;

enum { QUESTION_MAIN = 0 }; /* the grade of move i is question i + 1 */

typedef struct inquiry {
    const ferry_position *player;
    history *past;
    race *heat;
    uint32_t ask;
    LIST(question) questions; /* those past the count keep their memory */
    size_t questions_made;
    bool racing;    /* on `current`, or if that is SIZE_MAX on the earlier state `doubt` */
    size_t current; /* a question's index */
    size_t doubt;
    bool doubt_closed;
    search_result fresh; /* the race's best so far, seen from the player's position */
    int64_t least_cost;  /* of the main question */
    uint64_t allowance;
    uint64_t allowance_left;
    bool starved;
} inquiry;

bool inquiry_open(inquiry *quest, const ferry_position *player, history *past, race *heat);
/* Accepts a zeroed inquiry. */
void inquiry_close(inquiry *quest);

/* Takes the question from the race, and keeps what that has found. */
void inquiry_pause(inquiry *quest);
/* Lets the race try again on questions that it gave up. The inquiry is paused. */
void inquiry_reopen(inquiry *quest);
/* Starts on the player's new position. The main finding, paused and made to fit it, is kept. */
void inquiry_restart(inquiry *quest);
/* Takes a finding for the position from elsewhere, if it is better. The inquiry is paused. */
void inquiry_offer(inquiry *quest, const search_result *found);
void inquiry_ask(inquiry *quest, uint32_t ask);

/* Works until done, or the meter grants no more. */
bool inquiry_step(inquiry *quest, step_budget *budget);
bool inquiry_is_done(const inquiry *quest);

/* The best that is known on a question, the running race included. */
const search_result *inquiry_view(const inquiry *quest, size_t index);

static inline search_result *inquiry_main(const inquiry *quest)
{
    return &quest->questions.items[QUESTION_MAIN].known;
}

#endif
