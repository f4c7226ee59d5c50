/* The fields that a model names, added to an answer's JSON. Each sets `error` if it fails, as when
 * the model uses a name that is the answer's own. */
#ifndef FERRY_REQUEST_FIELDS_JSON_H
#define FERRY_REQUEST_FIELDS_JSON_H

#include <ferry/position.h>

#include <jansson.h>

/* Sets all but the parts. `fields` is NULL after a failure, and then nothing is done. */
void fields_json_add(json_t *object, const ferry_field *fields, ferry_error *error);
/* Joins the parts along a plan, which it plays on `cursor`. */
void fields_json_add_parts(json_t *object, ferry_position *cursor, const ferry_move *plan,
                           uint32_t length, ferry_error *error);
/* Appends one move's parts to the object's texts of those names. */
void fields_json_join_parts(json_t *object, const ferry_field *fields, ferry_error *error);

#endif
