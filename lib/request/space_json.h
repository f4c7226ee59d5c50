/* A space as JSON: its count, its analysis and its graph. Each function sets `error` if it fails.
 */
#ifndef FERRY_REQUEST_SPACE_JSON_H
#define FERRY_REQUEST_SPACE_JSON_H

#include <ferry/session.h>
#include <ferry/space.h>

#include <jansson.h>
#include <stdbool.h>

/* A space with FERRY_SPACE_ANALYZE, summed up. If a budget stopped it, only the census holds
 * anything, and the start's verdict is unknown. */
typedef struct space_summary {
    const ferry_model *model;
    const ferry_census *census;
    bool whole; /* neither a budget nor a depth left states out, so the totals hold */
    ferry_analysis totals;
    ferry_answer start, hardest; /* only their verdicts and figures */
    const char *hardest_text; /* NULL if no state is the hardest; it lasts until the cursor moves */
} space_summary;

bool space_summarise(space_summary *summary, const ferry_space *space, ferry_position *cursor,
                     ferry_error *error);
/* A node's verdict and figures. */
ferry_answer space_node_answer(const ferry_node *node);

json_t *space_count_json(const ferry_space *space, const ferry_position *start, double seconds,
                         ferry_error *error);
json_t *space_analysis_json(const space_summary *summary, const ferry_position *start,
                            double seconds, ferry_error *error);
/* Node-link data, from a finished space with FERRY_SPACE_SOLVE. */
json_t *space_graph_json(ferry_space *space, bool with_boards, ferry_error *error);

#endif
