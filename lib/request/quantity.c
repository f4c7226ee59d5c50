/* The form is checked here before strtod or strtoull sees it, as they would also take signs,
 * hexadecimal, "inf" and "nan". */
#include "request/quantity.h"

#include "base/text.h"
#include "formats/failure.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct unit {
    const char *spellings;
    double worth;
} unit;

static int32_t find_choice(const char *text, const char *choices)
{
    for (int32_t index = 0;; index++) {
        const size_t length = strcspn(choices, "|");
        size_t same = 0;
        while (same < length && text_lower(text[same]) == text_lower(choices[same])) same++;
        if (same == length && !text[same]) return index;
        if (!choices[length]) return -1;
        choices += length + 1;
    }
}

/* A decimal number times its unit; -1 if the text is anything else. The point never reaches strtod,
 * which would want the locale's own. */
static double read_measure(const char *text, const unit *units)
{
    enum { MOST_DIGITS = 100 };
    const int whole = (int)MIN(strspn(text, DIGITS), (size_t)MOST_DIGITS);
    const char *fraction = text + whole + (text[whole] == '.');
    const int places =
        text[whole] == '.' ? (int)MIN(strspn(fraction, DIGITS), (size_t)MOST_DIGITS) : 0;
    if (whole + places == 0) return -1;
    char scaled[MOST_DIGITS + MOST_DIGITS + sizeof "e-2147483648"];
    snprintf(scaled, sizeof scaled, "%.*s%.*se-%d", whole, text, places, fraction, places);
    const char *suffix = fraction + places + strspn(fraction + places, " ");
    for (; units->spellings; units++)
        if (find_choice(suffix, units->spellings) >= 0) return strtod(scaled, NULL) * units->worth;
    return -1;
}

bool quantity_count(const char *text, uint64_t least, uint64_t most, uint64_t *count,
                    ferry_error *error)
{
    errno = 0;
    const uint64_t value = strtoull(text, NULL, 10);
    if (!*text || text[strspn(text, DIGITS)] || errno || value < least || value > most)
        return failure_set(error, FERRY_BAD_INPUT,
                           "\"%.80s\" is not a whole number from %" PRIu64 " to %" PRIu64
                           ", in digits alone",
                           text, least, most);
    *count = value;
    return true;
}

bool quantity_duration(const char *text, double *seconds, ferry_error *error)
{
    static const unit units[] = {{"us", 1e-6},  {"ms", 1e-3}, {"|s|sec", 1},
                                 {"m|min", 60}, {"h", 3600},  {NULL, 0}};
    const double value = read_measure(text, units);
    if (find_choice(text, "none") < 0 && (value <= 0 || value > 1e12))
        return failure_set(error, FERRY_BAD_INPUT,
                           "\"%.80s\" is not a time above zero, such as 50ms, 1.5s, 2m or none",
                           text);
    *seconds = MAX(value, 0);
    return true;
}

bool quantity_size(const char *text, uint64_t *bytes, ferry_error *error)
{
    static const unit units[] = {{"|B", 1},
                                 {"K|KB|KiB", 0x1p10},
                                 {"M|MB|MiB", 0x1p20},
                                 {"G|GB|GiB", 0x1p30},
                                 {"T|TB|TiB", 0x1p40},
                                 {NULL, 0}};
    const double value = read_measure(text, units);
    if (value < 1 || value >= 0x1p63)
        return failure_set(error, FERRY_BAD_INPUT,
                           "\"%.80s\" is not a size above zero, such as 512K, 256M or 1.5G", text);
    *bytes = (uint64_t)value;
    return true;
}

bool quantity_cost(const char *text, double *cost, ferry_error *error)
{
    static const unit units[] = {{"", 1}, {NULL, 0}};
    const double value = read_measure(text, units);
    if (value <= 0)
        return failure_set(error, FERRY_BAD_INPUT,
                           "\"%.80s\" is not a cost above zero, such as 40 or 7.5", text);
    *cost = value;
    return true;
}

/* An end that is left out leaves `number` alone. */
static bool read_range_end(const char *text, size_t length, double limit, double *number)
{
    static const unit plain[] = {{"", 1}, {NULL, 0}};
    static const unit shares[] = {{"", 1}, {"%", 0.01}, {NULL, 0}};
    char end[40];
    if (length >= sizeof end) return false;
    snprintf(end, sizeof end, "%.*s", (int)length, text);
    if (length) *number = read_measure(end, limit == 1 ? shares : plain);
    return *number >= 0 && *number <= limit;
}

bool quantity_range(const char *text, double limit, double *least, double *most, ferry_error *error)
{
    const char *dots = strstr(text, "..");
    const char *last = dots ? dots + 2 : text;
    double ends[] = {0, limit};
    if (!text[strspn(text, ".")] || strstr(text, "...") ||
        !read_range_end(text, dots ? (size_t)(dots - text) : strlen(text), limit, &ends[0]) ||
        !read_range_end(last, strlen(last), limit, &ends[1]))
        return failure_set(error, FERRY_BAD_INPUT, "\"%.80s\" is not a range such as %s", text,
                           limit == 1 ? "0.2..0.5, 20%..50% or ..0.1" : "15..20, 30.. or 12");
    *least = ends[0];
    *most = ends[1];
    return true;
}

bool quantity_metric(const char *text, ferry_metric *metric, ferry_error *error)
{
    char names[200] = "";
    size_t used = 0;
    for (ferry_metric each = 0; ferry_metric_name(each); each++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", each ? "|" : "",
                                 ferry_metric_name(each));
    return quantity_choice(text, names, metric, error);
}

bool quantity_choice(const char *text, const char *choices, int32_t *index, ferry_error *error)
{
    const int32_t found = find_choice(text, choices);
    if (found < 0)
        return failure_set(error, FERRY_BAD_INPUT, "\"%.80s\" is not one of %s", text, choices);
    *index = found;
    return true;
}

bool quantity_skill(const char *text, ferry_skill *skill, ferry_error *error)
{
    static const ferry_skill skills[] = {FERRY_SKILL_EASY, FERRY_SKILL_NORMAL, FERRY_SKILL_HARD,
                                         FERRY_SKILL_PERFECT};
    int32_t index = 0;
    if (!quantity_choice(text, "easy|normal|hard|perfect", &index, error)) return false;
    *skill = skills[index];
    return true;
}

bool quantity_scripted(const char *text, ferry_scripted *side, ferry_error *error)
{
    return quantity_choice(text, "default|none|first|second", side, error);
}

bool quantity_store(const char *text, ferry_store *store, ferry_error *error)
{
    return quantity_choice(text, "auto|hashed|ranked", store, error);
}
