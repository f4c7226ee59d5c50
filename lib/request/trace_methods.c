/* The method `trace`: a textbook search from the player's state, or a comparison of several. */
#include "request/methods.h"

#include "request/trace_json.h"

static bool read_options(rpc_call *call, const server_session *session,
                         ferry_trace_options *options)
{
    uint64_t depth = 0;
    bool symmetry = false;
    bool early_goal = false;
    const char *solver = NULL;
    /* The server's default `solver` is for its sessions. */
    if ((json_object_get(call->params, "solver") && !rpc_text(call, "solver", &solver)) ||
        !rpc_count(call, "depth", 0, &depth) || !rpc_flag(call, "symmetry", &symmetry) ||
        !rpc_flag(call, "early_goal", &early_goal))
        return false;
    *options = (ferry_trace_options){
        .size = sizeof *options,
        .flags = (rpc_param(call, "depth") ? FERRY_TRACE_LIMIT_DEPTH : 0U) |
                 (symmetry ? FERRY_TRACE_SYMMETRY : 0U) |
                 (early_goal ? FERRY_TRACE_EARLY_GOAL : 0U),
        .solver = solver,
        .start = ferry_position_state(ferry_session_position(session->session)),
        .depth = (uint32_t)MIN(depth, (uint64_t)UINT32_MAX),
        .most_nodes = TRACE_JSON_MOST_NODES,
        .memory = session->options.memory};
    return true;
}

void method_trace(rpc_call *call)
{
    ferry_error *error = &call->error;
    const server_session *session = call_session(call);
    ferry_budget budget;
    ferry_trace_options options;
    bool boards = false;
    if (!session || !call_budget(call, &budget) || !read_options(call, session, &options) ||
        !rpc_flag(call, "boards", &boards))
        return;
    if (trace_names_several(options.solver)) {
        rpc_answer(call, trace_comparison_json(session->model, &options, &budget, error));
        return;
    }
    ferry_trace *trace = ferry_trace_create(session->model, &options, error);
    if (trace && !ferry_trace_run(trace, &budget, error)) {
        const ferry_stop stop = ferry_trace_status(trace)->stop;
        if (stop == FERRY_STOP_DONE)
            rpc_answer(call, trace_json(trace, boards, error));
        else
            failure_set(error, FERRY_PAST_LIMIT, "the trace was stopped unfinished (%s)",
                        ferry_stop_name(stop));
    }
    ferry_trace_destroy(trace);
}
