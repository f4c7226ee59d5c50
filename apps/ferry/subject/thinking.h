/* Spends a question's budget: on the search and, where the model has them and the question turns
 * out to be hard, on pattern databases. */
#ifndef THINKING_H
#define THINKING_H

#include "subject.h"

/* The bytes of --memory that are set aside for pattern databases; 0 if there will be none. */
uint64_t thinking_pattern_memory(const subject *about);
/* Like runner_session, on the subject's session. */
bool thinking_run(subject *about, double *seconds, ferry_error *error);

#endif
