/* JSON in the form that every reply has. As in Jansson, NULL means out of memory. */
#ifndef FERRY_REQUEST_JSON_OUT_H
#define FERRY_REQUEST_JSON_OUT_H

#include <ferry/base.h>

#include <jansson.h>
#include <stdbool.h>

/* A string, with bytes that are not UTF-8 replaced. NULL for NULL. */
json_t *json_out_text(const char *text);
/* A number, without a fraction if it is whole. */
json_t *json_out_number(double number);
/* The same, to six decimal places. */
json_t *json_out_rounded(double number);
/* The `stats` object. */
json_t *json_out_stats(uint64_t nodes, double seconds, uint64_t peak_memory);

/* These take over `value`. Its being NULL, or a lack of memory, sets `error` if nothing else has,
 * so a whole object can be built and then checked once. */
void json_out_set(json_t *object, const char *key, json_t *value, ferry_error *error);
void json_out_append(json_t *array, json_t *value, ferry_error *error);
void json_out_count(json_t *object, const char *key, uint64_t count, ferry_error *error);
/* `value` if it was built whole; otherwise frees it, and returns NULL with `error` set. */
json_t *json_out_checked(json_t *value, ferry_error *error);
/* `value` as one line, for the caller to free; NULL if building it set `error`. Frees `value`. */
char *json_out_line(json_t *value, ferry_error *error);

#endif
