/* A game's existing hints, for a check: a JSON object from a state's text to a move's name. */
#ifndef FERRY_REQUEST_HINTS_H
#define FERRY_REQUEST_HINTS_H

#include <ferry/position.h>

#include <jansson.h>

/* The hints, under each state's text as the model itself writes it. It moves the cursor. */
json_t *hints_read(json_t *typed, const ferry_model *model, ferry_position *cursor,
                   ferry_error *error);
/* A ferry_hinter over those. */
const char *hints_lookup(void *hints, const void *state, const char *text);

#endif
