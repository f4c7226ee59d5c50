/* JSON on standard output. */
#ifndef JSON_PRINT_H
#define JSON_PRINT_H

#include "request/json_out.h"

/* Prints `value` as one line, unless building it set `error`; frees it either way. */
bool json_out_print(json_t *value, ferry_error *error);
/* The report of a file that was written. */
json_t *json_out_file(const char *path, const char *format);

#endif
