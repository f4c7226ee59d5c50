/* Puts one question about each state that the options name: the one state, every line of --batch,
 * every level under level=all, or every value of a range in the parameters. */
#ifndef BATCH_H
#define BATCH_H

#include "context.h"
#include "io/terminal.h"

typedef struct batch_job {
    context_kind kind;
    /* Prints the answer for the context's position, through io/terminal.h: in a batch, as one line,
     * and on any thread. On failure it prints nothing, fills in `error` and returns
     * failure_status(error). */
    exit_status (*question)(command_context *context, ferry_error *error);
    /* Lines from a pipe are a dialogue: each is answered alone, with all the threads. */
    bool converses;
    bool in_turn; /* the questions share something, so one thread puts them all */

    /* Optional. Takes each of a batch's answers in order, in place of its being printed, with the
     * context's `note`, which is NULL after a failure. It owns both, even if it fails. */
    bool (*collect)(void *user, transcript *answer, void *note, ferry_error *error);
    /* With that: called after the last answer, while models can still be used. */
    bool (*conclude)(void *user, ferry_error *error);
    void *user;
} batch_job;

/* A bad level is reported and the rest go on. `error` is for what ends the whole run. */
exit_status batch_run(const command_options *options, const batch_job *job, ferry_error *error);

#endif
