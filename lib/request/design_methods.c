/* The methods for level designers. Each works within its budget, and the same request again goes on
 * from there. */
#include "request/methods.h"

#include "base/platform.h"
#include "request/analysis_json.h"
#include "request/json_out.h"
#include "request/quantity.h"

#include <math.h>

enum { MOST_LEVELS = 10000 }; /* in one reply */

/* ---- Analysis ---- */

static ferry_rating *create_rating(rpc_call *call, const server_session *session)
{
    uint64_t depth = 0;
    bool symmetry = false;
    bool past_goal = false;
    bool exhaust = false;
    if (!rpc_count(call, "depth", 0, &depth) || !rpc_flag(call, "symmetry", &symmetry) ||
        !rpc_flag(call, "past_goal", &past_goal) || !rpc_flag(call, "exhaust", &exhaust))
        return NULL;
    const ferry_rating_options options = {
        .size = sizeof options,
        .flags = FERRY_RATING_TOTALS | (exhaust ? FERRY_RATING_EXHAUST : 0U),
        .start = ferry_position_state(ferry_session_position(session->session)),
        .space_flags = (rpc_param(call, "depth") ? FERRY_SPACE_LIMIT_DEPTH : 0U) |
                       (symmetry ? FERRY_SPACE_SYMMETRY : 0U) |
                       (past_goal ? FERRY_SPACE_PAST_GOAL : 0U),
        .depth = (uint32_t)MIN(depth, (uint64_t)UINT32_MAX),
        .store = session->options.store,
        .threads = session->options.threads,
        .seed = session->options.seed,
        .memory = session->options.memory};
    return ferry_rating_create(session->model, &options, &call->error);
}

void method_analyze(rpc_call *call)
{
    ferry_error *error = &call->error;
    server_session *session = call_session(call);
    ferry_budget budget;
    if (!session || !call_budget(call, &budget) || !space_job_take(call, session, "analyze"))
        return;
    space_job *job = &session->job;
    ferry_stop stop = FERRY_STOP_DONE;
    level_summary summary;
    if (!job->rating) job->rating = create_rating(call, session);
    const double start = platform_clock(NULL);
    if (job->rating && !ferry_rating_step(job->rating, &budget, error) &&
        level_summarise(&summary, session->model, job->rating, session->cursor, error)) {
        job->seconds += platform_clock(NULL) - start;
        stop = summary.report->stop;
        rpc_answer(call, analysis_json(&summary, ferry_session_position(session->session),
                                       job->seconds, error));
    }
    space_job_end(call, session, stop);
}

/* ---- Generating ---- */

/* A number, or a text such as "15..20". */
static bool read_range(rpc_call *call, const char *name, double limit, double *least, double *most)
{
    const json_t *given = rpc_param(call, name);
    const char *text = NULL;
    if (json_is_number(given)) {
        *least = *most = json_number_value(given);
        return true;
    }
    return rpc_text(call, name, &text) &&
           (!text || quantity_range(text, limit, least, most, &call->error) ||
            failure_locate(&call->error, "\"%s\"", name));
}

static ferry_generator *create_generator(rpc_call *call, const server_session *session)
{
    const json_t *kept = session->series.request;
    const char *params = NULL;
    bool unique = false;
    ferry_model_options opening =
        source_options(&session->source, json_string_value(json_array_get(kept, 1)));
    ferry_generator_options options = {.size = sizeof options,
                                       .model = session->opened ? NULL : session->model,
                                       .type = session->opened ? session->source.type : NULL,
                                       .model_options = &opening,
                                       .seed = session->options.seed,
                                       .memory = session->options.memory};
    if (!read_range(call, "par", INFINITY, &options.least_par, &options.most_par) ||
        !read_range(call, "finish_chance", 1, &options.least_finish_chance,
                    &options.most_finish_chance) ||
        !rpc_flag(call, "unique", &unique) || !rpc_count(call, "seed", 0, &options.seed) ||
        !rpc_text(call, "params", &params))
        return NULL;
    if (params) {
        opening.params = json_string_value(json_object_get(json_array_get(kept, 0), "params"));
        opening.state = NULL;
    }
    options.flags = (rpc_param(call, "par") ? FERRY_GENERATE_PAR : 0U) |
                    (rpc_param(call, "finish_chance") ? FERRY_GENERATE_FINISH_CHANCE : 0U) |
                    (unique ? FERRY_GENERATE_UNIQUE : 0U);
    return ferry_generator_create(&options, &call->error);
}

static bool take_series(rpc_call *call, server_session *session)
{
    static const char *const passing[] = {"time", "nodes", "hash", "count"};
    level_series *series = &session->series;
    const char *state = ferry_position_text(ferry_session_position(session->session), &call->error);
    if (!state) return false;
    json_t *params = json_copy(call->params);
    for (size_t i = 0; i < COUNT_OF(passing); i++) json_object_del(params, passing[i]);
    if (series->generator && json_equal(params, json_array_get(series->request, 0))) {
        json_decref(params);
        return true;
    }
    level_series_drop(series);
    series->request = json_pack("[oo]", params, json_out_text(state));
    if (!series->request) return failure_of_memory(&call->error);
    series->generator = create_generator(call, session);
    return series->generator != NULL;
}

void method_generate(rpc_call *call)
{
    ferry_error *error = &call->error;
    server_session *session = call_session(call);
    ferry_budget whole;
    uint64_t count = 1;
    if (!session || !call_budget(call, &whole) || !rpc_count(call, "count", 1, &count)) return;
    if (count > MOST_LEVELS)
        failure_set(error, FERRY_PAST_LIMIT, "a reply holds at most %d levels", MOST_LEVELS);
    if (error->code || !take_series(call, session)) return;

    ferry_generator *generator = session->series.generator;
    const ferry_generator_report *report = ferry_generator_status(generator);
    const double start = platform_clock(NULL);
    const uint64_t first_node = report->nodes;
    json_t *levels = json_array();
    do {
        /* A spent budget becomes the least possible one, as zero would mean no limit. */
        ferry_budget left = whole;
        if (whole.seconds > 0)
            left.seconds = MAX(start + whole.seconds - platform_clock(NULL), 1e-9);
        if (whole.nodes) left.nodes -= MIN(report->nodes - first_node, whole.nodes - 1);
        if (!ferry_generator_step(generator, &left, error) && report->level)
            json_out_append(levels, generated_level_json(report->level, error), error);
    } while (!error->code && report->level && json_array_size(levels) < count);

    rpc_put(call, "levels", levels);
    if (report->stop != FERRY_STOP_DONE)
        rpc_put(call, "stopped", json_string(ferry_stop_name(report->stop)));
    if (report->exhausted) rpc_put(call, "exhausted", json_true());
    rpc_put(call, "candidates", json_integer((json_int_t)report->candidates));
    if (!report->level && report->nearest)
        rpc_put(call, "nearest", generated_level_json(report->nearest, error));
    if (error->code) level_series_drop(&session->series);
}
