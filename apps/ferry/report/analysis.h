/* What `analyze` found, and the ways to print it. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "subject/subject.h"

/* After a shortfall only the census holds anything, and the start's verdict is unknown. */
typedef struct analysis {
    const subject *about;
    const char *state;
    const ferry_census *census;
    ferry_error shortfall; /* why the work stopped early, if it did */
    ferry_analysis totals;
    ferry_answer start, hardest; /* only their verdicts and figures */
    const char *hardest_text;    /* NULL if no state is the hardest */
    double seconds;
} analysis;

/* A figure that needs the whole space is left out where a budget or --depth cut the space short. */
static inline bool analysis_is_whole(const analysis *self)
{
    return !self->shortfall.code && self->census->complete;
}

void analysis_print_json(const analysis *self, ferry_error *error);
void analysis_print_page(const analysis *self);
/* One line of a table. The heading goes to standard error, so that lines stay in step with levels.
 */
void analysis_print_row(const analysis *self);

#endif
