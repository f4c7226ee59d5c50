/* Finds the space that `ferry graph` draws. */
#ifndef GRAPH_SEARCH_H
#define GRAPH_SEARCH_H

#include "context/context.h"

#include <ferry/render.h>

/* A solved space that is enough for the diagram, or NULL. It begins before the moves of --after.
 * The caller destroys it. */
ferry_space *graph_search(const command_context *context, const ferry_render_options *render,
                          ferry_error *error);
/* Adds the ways out to a refusal from the renderer. Returns false. */
bool graph_suggest(const command_context *context, ferry_error *error);
/* Whether a space with no --depth or filter has too many states for a page. If so, it says that,
 * and sets a depth at which the page is of a comfortable size. */
bool graph_outgrows_page(const command_context *context, const ferry_render_options *render,
                         uint32_t *depth, ferry_error *error);

#endif
