/* A space's census, as `count` and `analyze` print it. */
#ifndef CENSUS_OUT_H
#define CENSUS_OUT_H

#include "subject/subject.h"

#include <jansson.h>

/* `shortfall` is from runner_require_done. */
json_t *census_json(const subject *about, const ferry_census *census, const ferry_error *shortfall,
                    ferry_error *error);
/* The totals as a line: "25 states and 48 moves: 1 solved, 10 lost. That is all of them." */
void census_print_totals(const subject *about, const ferry_census *census);

#endif
