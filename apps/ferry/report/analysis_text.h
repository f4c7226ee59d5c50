/* What `analyze` found, for people. `state` is what to call the start. */
#ifndef ANALYSIS_TEXT_H
#define ANALYSIS_TEXT_H

#include "context/context.h"
#include "request/space_json.h"

void analysis_print_page(const command_context *context, const space_summary *summary,
                         const char *state);
/* One line of a table. The heading goes to standard error, so that lines stay in step with levels.
 */
void analysis_print_row(const command_context *context, const space_summary *summary,
                        const char *state);

#endif
