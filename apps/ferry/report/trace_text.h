/* Traces as tables on standard output, from the JSON of request/trace_json.h. */
#ifndef TRACE_TEXT_H
#define TRACE_TEXT_H

#include "context/context.h"

#include <jansson.h>

/* A row for each step, and then the result. */
bool trace_text_steps(const command_context *context, const json_t *trace, ferry_error *error);
/* A row for each solver. */
bool trace_text_comparison(const command_context *context, const json_t *comparison,
                           ferry_error *error);

#endif
