/* A designer's weights, from JSON: {"target.general": 150}, or nested as {"target": {...}}. */
#ifndef FERRY_REQUEST_WEIGHTS_H
#define FERRY_REQUEST_WEIGHTS_H

#include <ferry/model.h>

#include <jansson.h>
#include <stdbool.h>

typedef struct weight_list {
    ferry_weight *items; /* it owns their names */
    uint32_t count;
} weight_list;

/* Each adds to a list, which needs freeing even after a failure. */
bool weights_read_file(weight_list *list, const char *path, ferry_error *error);
bool weights_read_json(weight_list *list, json_t *object, ferry_error *error);
void weights_free(weight_list *list);

#endif
