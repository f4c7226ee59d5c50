/* The decision log: how a script scores each move of a position. */
#ifndef FERRY_REQUEST_DECISION_JSON_H
#define FERRY_REQUEST_DECISION_JSON_H

#include <ferry/agent.h>
#include <ferry/position.h>

#include <jansson.h>

/* Adds `decision`, unless no script has a choice to make there. Sets `error` if it fails. Of
 * `script`, only the script's name, the skill and the seed are read. */
void decision_add_json(const ferry_model *model, const ferry_position *position,
                       ferry_agent_options script, json_t *object, ferry_error *error);

#endif
