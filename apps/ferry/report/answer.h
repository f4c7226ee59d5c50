/* A session's answer about a subject, and the ways to print it. */
#ifndef ANSWER_H
#define ANSWER_H

#include "subject/subject.h"

#include <jansson.h>

typedef struct answer {
    const subject *about; /* its session holds the grades */
    const ferry_answer *found;
    bool planned; /* the plan was asked for */
    double seconds;
} answer;

/* Asks the subject's session, within the options' budgets, for FERRY_ASK_ `ask` and for --all. */
bool answer_find(answer *self, subject *about, uint32_t ask, ferry_error *error);
/* The same, but keeping the work of a session that is already at the subject's position. */
bool answer_continue(answer *self, subject *about, uint32_t ask, ferry_error *error);
/* The text of the state that a legal move leads to. It lasts until the subject's cursor moves. */
const char *answer_next_state(const answer *self, ferry_move move, ferry_error *error);

/* Adds to a JSON object the texts that the model joins along the plan, such as a walk. */
void answer_add_parts(const answer *self, json_t *object, ferry_error *error);

typedef enum answer_detail {
    ANSWER_NEXT_MOVE, /* the move, and the plan in one line */
    ANSWER_EVERY_STEP /* a line for each move of the plan */
} answer_detail;

/* Prints it in the form that the options ask for, and gives the exit status that it stands for. */
exit_status answer_print(const answer *self, answer_detail detail, ferry_error *error);

/* The forms. Each sets `error` if it fails. */
json_t *answer_json(const answer *self, ferry_error *error);
void answer_text_page(const answer *self, answer_detail detail, ferry_error *error);
/* The page without its heading and board. */
void answer_text_advice(const answer *self, answer_detail detail, ferry_error *error);
void answer_text_line(const answer *self, answer_detail detail, ferry_error *error);

#endif
