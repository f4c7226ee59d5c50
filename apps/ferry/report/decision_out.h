/* The decision log: what the script makes of a subject's position, for --explain. */
#ifndef DECISION_OUT_H
#define DECISION_OUT_H

#include "subject/subject.h"

#include <jansson.h>

/* Each sets `error` if it fails. Where no script has a choice to make, nothing is added. */
void decision_add_json(const subject *about, json_t *object, ferry_error *error);
void decision_print(const subject *about, ferry_error *error);

#endif
