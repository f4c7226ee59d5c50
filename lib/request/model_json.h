/* Models, their moves and their boards as JSON. Each function sets `error` if it fails. */
#ifndef FERRY_REQUEST_MODEL_JSON_H
#define FERRY_REQUEST_MODEL_JSON_H

#include "formats/source.h"

#include <ferry/position.h>

#include <jansson.h>

/* An array of the models that can be opened by name. Those with a `file` are rule files. */
json_t *model_catalogue_json(const source_access *access, ferry_error *error);
/* An open model. For one that the host made itself, `source` has only a name. It moves the cursor.
 */
json_t *model_json(const model_source *source, const ferry_model *model, ferry_position *cursor,
                   ferry_error *error);

/* The weight that stands for a cost of 1 or, on chance's turn, for certainty. */
double model_unit_weight(const ferry_model *model, const ferry_position *position);
/* Adds a legal move's name as `move`, and its `cost` or `probability`. */
void model_add_move(const ferry_position *position, uint32_t index, double unit_weight,
                    json_t *object, ferry_error *error);
/* Adds `board`, if the model draws one. */
void model_add_board(const ferry_position *position, json_t *object, ferry_error *error);

#endif
