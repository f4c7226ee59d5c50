/* A space as JSON: its count and its graph. Each function sets `error` if it fails. */
#ifndef FERRY_REQUEST_SPACE_JSON_H
#define FERRY_REQUEST_SPACE_JSON_H

#include <ferry/session.h>
#include <ferry/space.h>

#include <jansson.h>
#include <stdbool.h>

/* A node's verdict and figures. */
ferry_answer space_node_answer(const ferry_node *node);

/* The second adds `stats` to the first. */
json_t *space_census_json(const ferry_census *census, const ferry_position *start,
                          ferry_error *error);
json_t *space_count_json(const ferry_space *space, const ferry_position *start, double seconds,
                         ferry_error *error);
/* Node-link data, from a finished space with FERRY_SPACE_SOLVE. */
json_t *space_graph_json(ferry_space *space, bool with_boards, ferry_error *error);

#endif
