/* The method `trace`: a textbook search from the player's state, or a comparison of several. */
#include "request/methods.h"

#include "request/quantity.h"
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

static bool read_view(const char *text, int32_t *is_graph, ferry_error *error)
{
    return quantity_choice(text, "tree|graph", is_graph, error);
}

static void draw(rpc_call *call, const server_session *session, const ferry_trace_options *search,
                 const ferry_budget *budget)
{
    const ferry_server *server = call->server;
    if (!server->render_trace || !server->format_name) {
        RPC_FAIL(call, RPC_INVALID_PARAMS, "this host has no renderer, so leave out \"format\"");
        return;
    }
    ferry_render_options options;
    int32_t is_graph = 0;
    uint64_t step = 0;
    bool dropped = false;
    if (!draw_read_options(call, &options) || !rpc_choice(call, "view", read_view, &is_graph) ||
        !rpc_count(call, "step", 1, &step) || !rpc_flag(call, "dropped", &dropped))
        return;
    options.flags = 0; /* the depth is the search's */
    options.memory = session->options.memory;
    ferry_trace_view view = {.size = sizeof view,
                             .flags = is_graph ? FERRY_VIEW_GRAPH : 0U,
                             .step = (uint32_t)MIN(step, (uint64_t)UINT32_MAX),
                             .budget = budget};
    if (rpc_param(call, "dropped")) view.dropped = dropped ? FERRY_SHOWN : FERRY_HIDDEN;
    byte_buffer drawn = {0};
    server->render_trace(session->model, search, &view, &options, byte_buffer_write, &drawn,
                         &call->error);
    rpc_answer(call, draw_result(call, options.format, drawn));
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
    if (rpc_param(call, "format")) {
        draw(call, session, &options, &budget);
        return;
    }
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
