/* An analysis for people: a page for one state, or a row for each state of a batch. */
#ifndef ANALYSIS_TEXT_H
#define ANALYSIS_TEXT_H

#include "context/context.h"
#include "io/terminal.h"
#include "request/analysis_json.h"

/* Otherwise it has only the totals of its space. */
bool analysis_has_figures(const command_context *context);

void analysis_print_page(const command_context *context, const level_summary *summary,
                         const char *state, ferry_error *error);
/* The heading of the rows, in static storage. */
const char *analysis_columns(const command_context *context);
void analysis_print_row(const command_context *context, const level_summary *summary,
                        const char *state);

/* A generated level's figures, as in "par 17, finish chance 35.2%". */
typedef struct level_figures {
    char text[128];
} level_figures;
level_figures analysis_level_figures(const ferry_level *level);
/* Those, and any parameters that it came from. */
void analysis_print_figures(const ferry_level *level);

#endif
