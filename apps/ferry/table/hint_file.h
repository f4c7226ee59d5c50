/* A game's existing hints, read from a JSON object from state text to move name. */
#ifndef HINT_FILE_H
#define HINT_FILE_H

#include "subject/subject.h"

#include <jansson.h>

/* The hints, under each state's text as the model itself writes it. It moves the cursor. */
json_t *hint_file_read(const char *path, const subject *about, ferry_error *error);
/* A ferry_hinter over those. */
const char *hint_file_lookup(void *hints, const void *state, const char *text);

#endif
