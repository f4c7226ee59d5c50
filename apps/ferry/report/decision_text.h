/* The decision log of --explain, for people. */
#ifndef DECISION_TEXT_H
#define DECISION_TEXT_H

#include "request/answer_json.h"

/* Sets `error` if it fails. */
void decision_print(const answer_report *report, ferry_error *error);

#endif
