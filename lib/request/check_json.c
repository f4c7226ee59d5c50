#include "request/check_json.h"

#include "request/json_out.h"

enum { PATHS_OF_A_KIND = 100 };

static json_t *problem_json(ferry_check *check, uint32_t index, uint64_t *listed,
                            ferry_error *error)
{
    ferry_problem problem = {.size = sizeof problem};
    if (ferry_check_problem(check, index, &problem, error)) return NULL;
    json_t *object =
        json_pack("{ss so so sI sI}", "kind", ferry_problem_name(problem.kind), "state",
                  json_out_text(problem.text), "message", json_out_text(problem.message), "depth",
                  (json_int_t)problem.depth, "count", (json_int_t)problem.count);
    if (listed[problem.kind]++ >= PATHS_OF_A_KIND) return object;
    json_t *path = json_array();
    for (const char *const *name = ferry_check_path(check, index, error); name && *name; name++)
        json_out_append(path, json_out_text(*name), error);
    json_out_set(object, "path", path, error);
    return object;
}

json_t *check_unfired_json(const ferry_check *check, ferry_error *error)
{
    const ferry_check_progress *report = ferry_check_status(check);
    json_t *names = json_array();
    for (size_t i = 0; i < report->unfired_count; i++)
        json_out_append(names, json_out_text(report->unfired_rules[i]), error);
    return json_out_checked(names, error);
}

json_t *check_json(ferry_check *check, bool with_hints, double seconds, ferry_error *error)
{
    const ferry_check_progress *report = ferry_check_status(check);
    uint64_t listed[FERRY_MAX_PROBLEM_KINDS] = {0};
    json_t *problems = json_array();
    for (uint32_t i = 0; i < report->problem_count && !error->code; i++)
        json_out_append(problems, problem_json(check, i, listed, error), error);
    json_t *object =
        json_pack("{so sb sI sI sI sI}", "problems", problems, "complete", report->complete,
                  "states", (json_int_t)report->states, "depth", (json_int_t)report->depth,
                  "walked", (json_int_t)report->walked, "judged", (json_int_t)report->judged);
    if (with_hints) json_out_set(object, "hints", json_integer((json_int_t)report->hints), error);
    if (report->unfired_rules)
        json_out_set(object, "unfired_rules", check_unfired_json(check, error), error);
    if (report->stop != FERRY_STOP_DONE)
        json_out_set(object, "stopped", json_string(ferry_stop_name(report->stop)), error);
    json_out_set(object, "stats", json_out_stats(report->nodes, seconds, report->peak_memory),
                 error);
    return object;
}
