/* Prints a session's answer. Each function sets `error` if it fails. */
#ifndef ANSWER_TEXT_H
#define ANSWER_TEXT_H

#include "context/context.h"

typedef enum answer_detail {
    ANSWER_NEXT_MOVE, /* the move, and the plan in one line */
    ANSWER_EVERY_STEP /* a line for each move of the plan */
} answer_detail;

/* As JSON, as a page or as a batch's line, as the options ask. Gives the exit status that the
 * answer stands for. */
exit_status answer_print(const command_context *context, const answer_report *report,
                         answer_detail detail, ferry_error *error);
/* The page without its heading and board. */
void answer_print_advice(const command_context *context, const answer_report *report,
                         answer_detail detail, ferry_error *error);

#endif
