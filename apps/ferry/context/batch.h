/* Puts one question about each state that the options name: the one state, every line of
 * --batch, or every level under level=all. */
#ifndef BATCH_H
#define BATCH_H

#include "context.h"

/* Prints the answer for the context's position: in a batch, as one line. On failure it prints
 * nothing, fills in `error` and returns failure_status(error). */
typedef exit_status batch_question(command_context *context, ferry_error *error);

/* A bad line is reported and the rest go on. `error` is for what ends the whole run. */
exit_status batch_run(const command_options *options, context_kind kind, batch_question *question,
                      ferry_error *error);

#endif
