/* Traced searches as JSON, in the forms that docs/trace.md gives. Each function sets `error` if it
 * fails. */
#ifndef FERRY_REQUEST_TRACE_JSON_H
#define FERRY_REQUEST_TRACE_JSON_H

#include <ferry/trace.h>

#include <jansson.h>
#include <stdbool.h>

/* A reply is built whole, outside any memory cap, so a trace's length is limited. So is each step's
 * list of the frontier, or the size would be quadratic. */
enum { TRACE_JSON_MOST_NODES = 20000, TRACE_JSON_MOST_FRONTIER = 100 };

/* Whether a `solver` option names several, as "bfs,astar" and "all" do. It accepts NULL. */
bool trace_names_several(const char *solvers);

/* Of a finished trace. */
json_t *trace_json(const ferry_trace *trace, bool with_boards, ferry_error *error);
/* Runs each solver that the options name, with the whole budget, and gives their totals. */
json_t *trace_comparison_json(const ferry_model *model, const ferry_trace_options *options,
                              const ferry_budget *budget, ferry_error *error);

#endif
