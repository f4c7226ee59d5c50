/* What `analyze` found, and the ways to print it. */
#ifndef ANALYSIS_OUT_H
#define ANALYSIS_OUT_H

#include "subject.h"

/* After a shortfall only the census holds anything, and the start's verdict is unknown. */
typedef struct analysis {
    const subject *about;
    const char *state;
    const ferry_census *census;
    ferry_error shortfall; /* why the work stopped early, if it did */
    ferry_analysis totals;
    ferry_node start, hardest;
    const char *hardest_text; /* NULL if no state is the hardest */
    double seconds;
} analysis;

void analysis_print_json(const analysis *self, ferry_error *error);
void analysis_print_page(const analysis *self);
/* One line of a table. The heading goes to standard error, so that lines stay in step with levels.
 */
void analysis_print_row(const analysis *self);

#endif
