/* Puts verdicts into words, on standard output and without a line break. */
#ifndef VERDICT_TEXT_H
#define VERDICT_TEXT_H

#include "subject/subject.h"

/* Sentences: "Solvable in 11 moves, proven shortest." */
void verdict_text_full(const subject *about, const ferry_answer *found);
/* For a list: "solvable in 11". */
void verdict_text_brief(const ferry_answer *found);

#endif
