/* A space's census, as `count` and `analyze` print it. */
#ifndef CENSUS_TEXT_H
#define CENSUS_TEXT_H

#include "context/context.h"

#include <jansson.h>

/* Prints and frees `object`, with the message of `shortfall`, which is from runner_require_done. */
void census_print_json(const command_context *context, json_t *object, const ferry_error *shortfall,
                       ferry_error *error);
/* The totals as a line: "25 states and 48 moves: 1 solved, 10 lost. That is all of them." */
void census_print_totals(const command_context *context, const ferry_census *census);

#endif
