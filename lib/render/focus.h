/* The options that choose what a diagram shows: which go together, and what each leaves out. */
#ifndef RENDER_FOCUS_H
#define RENDER_FOCUS_H

#include "job.h"

/* Fails the job if its options are out of range, or make no sense together. */
void focus_check(render_job *job);
/* Likewise, if they make none for this model. */
void focus_check_model(render_job *job, const ferry_model *model);

/* Whether states may be left out for their values, so that a census cannot tell how many remain. */
bool focus_filters(const ferry_render_options *options);
/* How a state with this verdict is shown; never FERRY_SHOWING_DEFAULT. */
ferry_showing focus_showing(const ferry_render_options *options, ferry_verdict verdict);

#endif
