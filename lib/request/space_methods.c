/* Work on all the states that can be reached from the player's, and on pattern databases. Each
 * request works within its budget, and the same request again goes on from there. */
#include "request/methods.h"

#include "base/platform.h"
#include "request/check_json.h"
#include "request/hints.h"
#include "request/json_out.h"
#include "request/space_json.h"

bool space_job_take(rpc_call *call, server_session *session, const char *method)
{
    const char *state = ferry_position_text(ferry_session_position(session->session), &call->error);
    if (!state) return false;
    json_t *params = json_copy(call->params);
    json_object_del(params, "time");
    json_object_del(params, "nodes");
    json_object_del(params, "hash");
    json_t *request = json_pack("[soo]", method, json_out_text(state), params);
    if (!request) return failure_of_memory(&call->error);
    if (!json_equal(request, session->job.request)) space_job_drop(&session->job);
    json_decref(session->job.request);
    session->job.request = request;
    return true;
}

void space_job_end(rpc_call *call, server_session *session, ferry_stop stop)
{
    if (call->error.code || stop == FERRY_STOP_DONE || stop == FERRY_STOP_MEMORY)
        space_job_drop(&session->job);
}

/* ---- Spaces ---- */

static ferry_space *create_space(rpc_call *call, const server_session *session, uint32_t flags)
{
    uint64_t depth = 0;
    bool symmetry = false;
    bool past_goal = false;
    if (!rpc_count(call, "depth", 0, &depth) || !rpc_flag(call, "symmetry", &symmetry) ||
        !rpc_flag(call, "past_goal", &past_goal))
        return NULL;
    const ferry_space_options options = {
        .size = sizeof options,
        .flags = flags | (symmetry ? FERRY_SPACE_SYMMETRY : 0U) |
                 (past_goal ? FERRY_SPACE_PAST_GOAL : 0U),
        .start = ferry_position_state(ferry_session_position(session->session)),
        .depth = (uint32_t)MIN(depth, (uint64_t)UINT32_MAX),
        .store = session->options.store,
        .threads = session->options.threads,
        .memory = session->options.memory};
    return ferry_space_create(session->model, &options, &call->error);
}

/* Steps in slices of `most_states` nodes, so that a space with more is refused at once. */
static bool step_space(space_job *job, const ferry_budget *whole, uint64_t most_states,
                       ferry_error *error)
{
    const ferry_census *census = ferry_space_census(job->space);
    const uint64_t last_node = whole->nodes ? census->nodes + whole->nodes : UINT64_MAX;
    const double start = platform_clock(NULL);
    double elapsed = 0;
    do {
        ferry_budget slice = *whole;
        slice.nodes = MIN(last_node - census->nodes, most_states);
        if (whole->seconds > 0) slice.seconds = MAX(whole->seconds - elapsed, 1e-9);
        if (ferry_space_step(job->space, &slice, error)) return false;
        elapsed = platform_clock(NULL) - start;
        if (census->states > most_states)
            return failure_set(error, FERRY_PAST_LIMIT,
                               "a graph holds at most %d states; give a smaller \"depth\"",
                               GRAPH_MAX_STATES);
    } while (census->stop == FERRY_STOP_NODES && census->nodes < last_node);
    job->seconds += elapsed;
    return true;
}

static json_t *count_result(rpc_call *call, const server_session *session)
{
    return space_count_json(session->job.space, ferry_session_position(session->session),
                            session->job.seconds, &call->error);
}

static bool explore(rpc_call *call, server_session *session, const space_method *method,
                    const ferry_budget *budget)
{
    space_job *job = &session->job;
    const bool has_depth = rpc_param(call, "depth") != NULL;
    const uint32_t limit = has_depth ? FERRY_SPACE_LIMIT_DEPTH : 0U;
    if (!job->space)
        job->space =
            create_space(call, session, method->flags | (method->looks_past_depth ? 0U : limit));
    if (!job->space) return false;
    if (step_space(job, budget, method->most_states, &call->error)) return true;
    if (!has_depth || (ferry_space_settings(job->space)->flags & limit)) return false;

    /* Nothing that lies past the depth is a failure. */
    call->error = (ferry_error){0};
    ferry_space_destroy(job->space);
    job->space = create_space(call, session, method->flags | limit);
    return job->space && step_space(job, budget, method->most_states, &call->error);
}

void space_run_method(rpc_call *call, const space_method *method)
{
    server_session *session = call_session(call);
    ferry_budget budget;
    if (!session || !call_budget(call, &budget) || !space_job_take(call, session, method->name))
        return;
    space_job *job = &session->job;
    ferry_stop stop = FERRY_STOP_DONE;
    if (explore(call, session, method, &budget)) {
        stop = ferry_space_census(job->space)->stop;
        const bool early = method->needs_all && stop != FERRY_STOP_DONE;
        rpc_answer(call, (early ? count_result : method->result)(call, session));
    }
    space_job_end(call, session, stop);
}

void method_count(rpc_call *call)
{
    space_run_method(call, &(space_method){"count", 0, INT64_MAX, .result = count_result});
}

static json_t *graph_result(rpc_call *call, const server_session *session)
{
    return space_graph_json(session->job.space, json_is_true(rpc_param(call, "boards")),
                            &call->error);
}

void method_graph(rpc_call *call)
{
    bool boards = false;
    if (rpc_flag(call, "boards", &boards))
        space_run_method(call, &(space_method){"graph", FERRY_SPACE_SOLVE, GRAPH_MAX_STATES,
                                               .needs_all = true, .result = graph_result});
}

/* ---- Saved files ---- */

/* A ferry_writer into the server's file that the call's `file` names. */
static int32_t save_file(void *user, const void *bytes, size_t size)
{
    rpc_call *call = user;
    return ferry_server_put_file(call->server, json_string_value(rpc_param(call, "file")), bytes,
                                 size, NULL);
}

static json_t *table_result(rpc_call *call, const server_session *session)
{
    const ferry_table_options options = {.size = sizeof options, .memory = session->options.memory};
    if (ferry_table_write(session->job.space, &options, save_file, call, &call->error)) return NULL;
    return count_result(call, session);
}

void method_table(rpc_call *call)
{
    const char *file = NULL;
    if (rpc_require(call, "file") && rpc_text(call, "file", &file))
        space_run_method(call,
                         &(space_method){"table", FERRY_SPACE_SOLVE | FERRY_SPACE_SYMMETRY,
                                         INT64_MAX, .needs_all = true, .result = table_result});
}

void method_patterns(rpc_call *call)
{
    server_session *session = call_session(call);
    ferry_error *error = &call->error;
    ferry_budget budget;
    const char *file = NULL;
    if (!session || !call_budget(call, &budget) || !rpc_text(call, "file", &file)) return;
    const ferry_patterns_options options = {.size = sizeof options,
                                            .threads = session->options.threads,
                                            .memory = session->options.memory};
    if (!session->patterns)
        session->patterns = ferry_patterns_create(session->model, &options, error);
    if (!session->patterns) return;

    const ferry_patterns_progress *progress = ferry_patterns_status(session->patterns);
    size_t size = 0;
    const void *saved = file ? ferry_server_file(call->server, file, &size) : NULL;
    if (saved && progress->stop != FERRY_STOP_DONE &&
        ferry_patterns_load(session->patterns, saved, size, error))
        return;
    const uint32_t loaded = saved ? progress->finished : 0;
    if (ferry_patterns_step(session->patterns, &budget, error)) return;
    if (file && progress->finished > loaded &&
        ferry_patterns_write(session->patterns, save_file, call, error))
        return;
    rpc_put(call, "tables", json_integer(progress->tables));
    rpc_put(call, "finished", json_integer(progress->finished));
    if (progress->stop != FERRY_STOP_DONE)
        rpc_put(call, "stopped", json_string(ferry_stop_name(progress->stop)));
    else
        ferry_session_use_patterns(session->session, session->patterns, error);
}

/* ---- Checks ---- */

static ferry_check *create_check(rpc_call *call, server_session *session)
{
    ferry_check_options options = {
        .size = sizeof options, .seed = session->options.seed, .memory = session->options.memory};
    if (!rpc_count(call, "sample_states", 1, &options.states) ||
        !rpc_duration(call, "sample_time", &options.seconds))
        return NULL;
    if (rpc_param(call, "sample_time") && options.seconds == 0 && !options.states)
        options.states = UINT64_MAX; /* "none" */
    json_t *typed = rpc_param(call, "hints");
    if (typed) {
        session->job.hints = hints_read(typed, session->model, session->cursor, &call->error);
        if (!session->job.hints) return NULL;
        options.hinter = hints_lookup;
        options.hinter_user = session->job.hints;
    }
    /* Only without a state of its own does a check test the model's `start`. */
    const void *state = ferry_position_state(ferry_session_position(session->session));
    if (ferry_position_set(session->cursor, NULL, &call->error)) return NULL;
    const char *start = ferry_position_text(session->cursor, &call->error);
    if (!start) return NULL;
    const char *here = json_string_value(json_array_get(session->job.request, 1));
    if (strcmp(start, here) != 0) options.start = state;
    return ferry_check_create(session->model, &options, &call->error);
}

void method_check(rpc_call *call)
{
    server_session *session = call_session(call);
    ferry_budget budget;
    if (!session || !call_budget(call, &budget) || !space_job_take(call, session, "check")) return;
    space_job *job = &session->job;
    ferry_stop stop = FERRY_STOP_DONE;
    if (!job->check) job->check = create_check(call, session);
    const double start = platform_clock(NULL);
    if (job->check && !ferry_check_step(job->check, &budget, &call->error)) {
        job->seconds += platform_clock(NULL) - start;
        stop = ferry_check_status(job->check)->stop;
        rpc_answer(call, check_json(job->check, job->hints != NULL, job->seconds, &call->error));
    }
    space_job_end(call, session, stop);
}
