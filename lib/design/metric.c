/* The names and the order of figures. */
#include "design/findings.h"

const char *ferry_metric_name(ferry_metric metric)
{
    static const char *const names[METRIC_COUNT] = {
        "par",          "solutions",     "difficulty", "finish_chance", "first_fatal",
        "doomed_moves", "forced_states", "positions",  "dead_positions"};
    return (uint32_t)metric < COUNT_OF(names) ? names[metric] : NULL;
}

const char *ferry_certainty_name(ferry_certainty certainty)
{
    static const char *const names[] = {"unknown", "sampled", "bounded", "exact"};
    return (uint32_t)certainty < COUNT_OF(names) ? names[certainty] : NULL;
}

int32_t ferry_measure_compare(ferry_metric metric, const ferry_measure *left,
                              const ferry_measure *right)
{
    if (!left->certainty || !right->certainty) return !left->certainty - !right->certainty;
    const int32_t order = (left->value > right->value) - (left->value < right->value);
    const bool more_is_easier = metric == FERRY_METRIC_SOLUTIONS ||
                                metric == FERRY_METRIC_FINISH_CHANCE ||
                                metric == FERRY_METRIC_FIRST_FATAL;
    return more_is_easier ? -order : order;
}
