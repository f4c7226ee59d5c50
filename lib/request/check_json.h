/* A check's findings as a JSON object. */
#ifndef FERRY_REQUEST_CHECK_JSON_H
#define FERRY_REQUEST_CHECK_JSON_H

#include <ferry/check.h>

#include <jansson.h>
#include <stdbool.h>

/* Each sets `error` if it fails. */
json_t *check_unfired_json(const ferry_check *check, ferry_error *error);
json_t *check_json(ferry_check *check, bool with_hints, double seconds, ferry_error *error);

#endif
