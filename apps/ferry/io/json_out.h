/* JSON in the form that every command prints it. As in Jansson, NULL means out of memory. */
#ifndef JSON_OUT_H
#define JSON_OUT_H

#include <ferry/base.h>

#include <jansson.h>
#include <stdbool.h>

/* A string, with bytes that are not UTF-8 replaced. NULL for NULL. */
json_t *json_out_text(const char *text);
/* A number, without a fraction if it is whole. */
json_t *json_out_number(double number);
/* The same, to six decimal places. */
json_t *json_out_rounded(double number);
/* The report of a file that was written. */
json_t *json_out_file(const char *path, const char *format);
/* The `stats` object. */
json_t *json_out_stats(uint64_t nodes, double seconds, uint64_t peak_memory);

/* These take over `value`. Its being NULL, or a lack of memory, sets `error` if nothing else has,
 * so a whole object can be built and then checked once. */
void json_out_set(json_t *object, const char *key, json_t *value, ferry_error *error);
void json_out_append(json_t *array, json_t *value, ferry_error *error);
/* Prints `value` as one line of standard output, unless building it failed; frees it either way. */
bool json_out_print(json_t *value, ferry_error *error);

#endif
