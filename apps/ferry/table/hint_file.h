/* The file of --hints. */
#ifndef HINT_FILE_H
#define HINT_FILE_H

#include <ferry/position.h>

#include <jansson.h>

/* As hints_read, for the JSON in a file or a pipe. */
json_t *hint_file_read(const char *path, const ferry_model *model, ferry_position *cursor,
                       ferry_error *error);

#endif
