/* A rating, and a generator's levels, as JSON. Each function sets `error` if it fails. */
#ifndef FERRY_REQUEST_ANALYSIS_JSON_H
#define FERRY_REQUEST_ANALYSIS_JSON_H

#include <ferry/generator.h>
#include <ferry/session.h>

#include <jansson.h>
#include <stdbool.h>

/* A rating with FERRY_RATING_TOTALS, summed up. */
typedef struct level_summary {
    const ferry_model *model;
    const ferry_rating *rating;
    const ferry_rating_report *report;
    const ferry_census *census;
    bool whole; /* neither a budget nor a depth left states out, so the totals hold */
    ferry_analysis totals;
    ferry_answer start, hardest; /* only their verdicts and figures */
    const void *hardest_state;   /* or NULL */
    ferry_position *cursor;      /* for states' texts */
} level_summary;

bool level_summarise(level_summary *summary, const ferry_model *model, const ferry_rating *rating,
                     ferry_position *cursor, ferry_error *error);
/* It lasts until the cursor moves. NULL on failure. */
const char *level_state_text(const level_summary *summary, const void *state, ferry_error *error);

json_t *analysis_json(const level_summary *summary, const ferry_position *start, double seconds,
                      ferry_error *error);
/* Also for a generator's `nearest`, which has no state. */
json_t *generated_level_json(const ferry_level *level, ferry_error *error);

#endif
