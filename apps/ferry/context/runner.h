/* Steps a space or a session until it is done, --time or --nodes is spent, or Ctrl-C is pressed.
 * Long work shows a progress line if standard error is a terminal. */
#ifndef RUNNER_H
#define RUNNER_H

#include "command.h"

#include <ferry/ferry.h>

/* These fail only when the model does; the census or the answer says why they stopped. The time
 * taken goes to `seconds`, which may be NULL. */
bool runner_space(ferry_space *space, const command_options *options, double *seconds,
                  ferry_error *error);
bool runner_session(ferry_session *session, const command_options *options, double *seconds,
                    ferry_error *error);
bool runner_rating(ferry_rating *rating, const command_options *options, double *seconds,
                   ferry_error *error);

/* A check has its limits in its own options, so only Ctrl-C stops it early. */
bool runner_check(ferry_check *check, double *seconds, ferry_error *error);

/* The options with what is left of --time and --nodes, after work that began at platform_clock's
 * `start`. A spent budget becomes the least possible one, as zero would mean no limit. */
command_options runner_budget_left(const command_options *options, double start, uint64_t nodes);

/* Fails with FERRY_PAST_LIMIT, saying how far it got and what to try, unless the space is done. */
bool runner_require_done(const ferry_space *space, ferry_error *error);
bool runner_require_census(const ferry_census *census, ferry_error *error);
/* Why work stopped early, as a clause: "the time ran out". */
const char *runner_stop_cause(ferry_stop stop);
/* What would let it go further: "a longer --time". */
const char *runner_stop_remedy(ferry_stop stop);
/* Whether Ctrl-C has stopped a run. */
bool runner_interrupted(void);
/* For other work that Ctrl-C should stop: between the last two, it sets the flag. */
const volatile int32_t *runner_interrupt_flag(void);
void runner_catch_interrupt(void);
void runner_release_interrupt(void);

#endif
