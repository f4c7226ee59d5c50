/* Strict readers of the values that options and parameters take. Each fails with FERRY_BAD_INPUT
 * and an example of the right form, and then leaves its result alone. */
#ifndef FERRY_REQUEST_QUANTITY_H
#define FERRY_REQUEST_QUANTITY_H

#include <ferry/rating.h>
#include <ferry/session.h>

#include <stdbool.h>

/* Decimal digits alone, so 010 is ten. */
bool quantity_count(const char *text, uint64_t least, uint64_t most, uint64_t *count,
                    ferry_error *error);
/* Above zero: "50ms", "1.5s", "2m", "1h", or bare seconds. "none" gives 0. */
bool quantity_duration(const char *text, double *seconds, ferry_error *error);
/* At least a byte: "256M", "1.5GiB", or bare bytes. Units are powers of 1024. */
bool quantity_size(const char *text, uint64_t *bytes, ferry_error *error);
/* Above zero: "40", "7.5". */
bool quantity_cost(const char *text, double *cost, ferry_error *error);
/* "15..20", "30..", "..0.5" or "12", from 0 to `limit`; a % divides by 100. It may be empty. */
bool quantity_range(const char *text, double limit, double *least, double *most,
                    ferry_error *error);
/* The name of a figure, as ferry_metric_name gives it. */
bool quantity_metric(const char *text, ferry_metric *metric, ferry_error *error);
/* The place of `text`, in any letter case, among names such as "auto|hashed|ranked". */
bool quantity_choice(const char *text, const char *choices, int32_t *index, ferry_error *error);
bool quantity_skill(const char *text, ferry_skill *skill, ferry_error *error);
bool quantity_scripted(const char *text, ferry_scripted *side, ferry_error *error);
bool quantity_store(const char *text, ferry_store *store, ferry_error *error);

#endif
