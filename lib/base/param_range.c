#include "base/param_range.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 18 };

typedef struct range {
    const char *name, *value, *end;
    long long first, last;
} range;

static const char *skip_spaces(const char *text)
{
    while (text_is_space(*text)) text++;
    return text;
}

/* What follows the number; NULL if there is none. */
static const char *read_whole(const char *text, long long *number)
{
    text = skip_spaces(text);
    const size_t sign = *text == '-';
    const size_t digits = strspn(text + sign, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS) return NULL;
    *number = strtoll(text, NULL, 10);
    return skip_spaces(text + sign + digits);
}

static bool find_range(const char *text, range *found)
{
    for (const char *name = text; *text; text++) {
        if (*text == ',') name = text + 1;
        if (*text != '=') continue;
        *found = (range){.name = skip_spaces(name), .value = text + 1};
        const char *dots = read_whole(found->value, &found->first);
        if (dots && strncmp(dots, "..", 2) == 0) found->end = read_whole(dots + 2, &found->last);
        if (found->end && (*found->end == ',' || !*found->end)) return true;
    }
    return false;
}

bool param_range_count(const char *params, uint32_t *count, ferry_error *error)
{
    *count = 0;
    for (range each = {.end = params ? params : ""}; find_range(each.end, &each);) {
        const int length = (int)MIN(each.end - each.name, 100);
        if (each.last < each.first)
            return !error_set(error, FERRY_PAST_LIMIT,
                              "the range %.*s is empty; put the lesser number first", length,
                              each.name);
        const uint64_t values = (uint64_t)(each.last - each.first) + 1;
        if (values > UINT32_MAX / MAX(*count, 1))
            return !error_set(error, FERRY_PAST_LIMIT, "%.*s makes more than %lu levels", length,
                              each.name, (unsigned long)UINT32_MAX);
        *count = MAX(*count, 1) * (uint32_t)values;
    }
    return true;
}

void param_range_pick(const char *params, uint32_t index, char *all, char *picked)
{
    const size_t room = strlen(params) + 1;
    uint32_t later = 0; /* the combinations of the ranges that follow */
    param_range_count(params, &later, NULL);
    assert(index < later);
    size_t all_used = 0;
    size_t picked_used = 0;
    for (range each; find_range(params, &each); params = each.end) {
        later /= (uint32_t)(each.last - each.first + 1);
        const long long value = each.first + index / later;
        index %= later;
        all_used += (size_t)snprintf(all + all_used, room - all_used, "%.*s%lld",
                                     (int)(each.value - params), params, value);
        picked_used += (size_t)snprintf(picked + picked_used, room - picked_used, "%s%.*s%lld",
                                        picked_used ? "," : "", (int)(each.value - each.name),
                                        each.name, value);
    }
    snprintf(all + all_used, room - all_used, "%s", params);
}
