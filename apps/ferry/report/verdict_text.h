/* Puts verdicts into words, on standard output and without a line break. */
#ifndef VERDICT_TEXT_H
#define VERDICT_TEXT_H

#include "context/context.h"

/* Sentences: "Solvable in 11 moves, proven shortest." */
void verdict_text_full(const command_context *context, const ferry_answer *found);
/* What the proof rests on, for an answer that `assumes` something. */
void verdict_text_assumptions(const ferry_answer *found);
/* For a list: "solvable in 11". */
void verdict_text_brief(const ferry_answer *found);

exit_status verdict_exit_status(const ferry_answer *found);

#endif
