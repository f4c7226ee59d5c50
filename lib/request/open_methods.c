/* Finding models, and opening and closing sessions on them. */
#include "request/methods.h"

#include "request/json_out.h"
#include "request/model_json.h"
#include "request/quantity.h"
#include "request/weights.h"

#include <stdlib.h>

void method_list(rpc_call *call)
{
    const ferry_server *server = call->server;
    rpc_put(call, "models", model_catalogue_json(&server->access, &call->error));
    json_t *solvers = json_array();
    for (uint32_t i = 0; ferry_solver_name(i); i++)
        json_out_append(solvers, json_string(ferry_solver_name(i)), &call->error);
    rpc_put(call, "solvers", solvers);
    rpc_put(call, "version", json_string(ferry_version()));
}

bool open_read_options(rpc_call *call, ferry_session_options *options)
{
    const ferry_server *server = call->server;
    uint64_t threads = 1;
    bool patterns = true;
    *options = (ferry_session_options){.size = sizeof *options};
    if (!rpc_count(call, "seed", 0, &options->seed) ||
        !rpc_choice(call, "skill", quantity_skill, &options->skill) ||
        !rpc_text(call, "solver", &options->solver) ||
        !rpc_text(call, "script", &options->script) ||
        !rpc_choice(call, "scripted", quantity_scripted, &options->scripted) ||
        !rpc_choice(call, "store", quantity_store, &options->store) ||
        !rpc_size(call, "memory", &options->memory) || !rpc_count(call, "threads", 1, &threads) ||
        !rpc_flag(call, "patterns", &patterns))
        return false;
    options->memory = MIN(options->memory, server->most_memory);
    options->threads = (uint32_t)MIN(threads, server->most_threads);
    options->opponent_script = options->script;
    options->build_patterns = patterns;
    options->cache_folder = server->cache_folder;
    return true;
}

static bool adopt_model(rpc_call *call, server_session *session, const char *name)
{
    if (json_object_size(json_object_get(call->params, "weights")))
        return RPC_FAIL(call, RPC_INVALID_PARAMS, "%.80s is open already, with its weights", name);
    session->source.name = strdup(name);
    return session->source.name || failure_of_memory(&call->error);
}

static bool open_model(rpc_call *call, server_session *session, const char *state)
{
    const ferry_server *server = call->server;
    ferry_error *error = &call->error;
    const char *spec = NULL;
    const char *text = NULL;
    if (!rpc_require(call, "model") || !rpc_text(call, "model", &spec) ||
        !rpc_text(call, "source", &text))
        return false;
    session->model = text ? NULL : server_find_lent(server->models, spec);
    if (session->model) return adopt_model(call, session, spec);

    weight_list weights = {0};
    json_t *given = rpc_param(call, "weights");
    if ((!given || weights_read_json(&weights, given, error)) &&
        source_open(&session->source, spec, text, &server->access, error)) {
        model_source weighted = session->source;
        weighted.weights = weights.items;
        weighted.weight_count = weights.count;
        session->model = session->opened = source_model(&weighted, state, error);
    }
    weights_free(&weights);
    return session->model != NULL;
}

static bool open_table(rpc_call *call, server_session *session)
{
    const ferry_server *server = call->server;
    ferry_table_options options = {.size = sizeof options, .memory = session->options.memory};
    if (!rpc_text(call, "table", &options.name)) return false;
    if (!options.name) return true;
    session->options.table = server_find_lent(server->tables, options.name);
    if (session->options.table) return true;
    size_t size = 0;
    const void *bytes = ferry_server_file(server, options.name, &size);
    if (bytes) {
        session->table_bytes = malloc(MAX(size, 1U));
        if (!session->table_bytes) return failure_of_memory(&call->error);
        memcpy(session->table_bytes, bytes, size);
        session->table =
            ferry_table_open(session->model, session->table_bytes, size, &options, &call->error);
    } else if (source_may_read(&server->access, options.name, &call->error)) {
        session->table = ferry_table_load(session->model, options.name, &options, &call->error);
    }
    session->options.table = session->table;
    return session->table != NULL;
}

static bool play_after(rpc_call *call, const server_session *session)
{
    const char *text = "";
    uint32_t count = 0;
    if (!rpc_text(call, "after", &text)) return false;
    const ferry_move *moves =
        ferry_position_read_moves(session->cursor, text, &count, &call->error);
    if (!moves) return failure_locate(&call->error, "\"after\"");
    for (uint32_t i = 0; i < count; i++)
        if (ferry_session_play(session->session, moves[i], &call->error)) return false;
    return true;
}

static bool start_session(rpc_call *call, server_session *session)
{
    ferry_error *error = &call->error;
    ferry_session_options *options = &session->options;
    const char *state = NULL;
    if (!rpc_text(call, "state", &state) || !open_read_options(call, options) ||
        !open_model(call, session, state) || !open_table(call, session))
        return false;
    if (options->script && !(session->script = strdup(options->script)))
        return failure_of_memory(error);
    session->session = ferry_session_create(session->model, options, error);
    options->solver = options->script = options->opponent_script = NULL;
    if (session->session) session->cursor = ferry_position_create(session->model, NULL, error);
    if (!session->cursor || ferry_session_set_difficulty(session->session, options->skill, error))
        return false;
    return !state ||
           (!ferry_position_parse(session->cursor, state, error) &&
            !ferry_session_reset(session->session, ferry_position_state(session->cursor), error));
}

void method_open(rpc_call *call)
{
    ferry_server *server = call->server;
    server_session *session = server_add_session(server, &call->error);
    if (!session) return;
    if (start_session(call, session) && play_after(call, session)) {
        rpc_put(call, "session", json_integer((json_int_t)session->number));
        call_report_position(call, session);
    }
    if (call->error.code)
        server_close_session(server, session);
    else
        server->last_number = session->number;
}

void method_describe(rpc_call *call)
{
    const server_session *session = call_session(call);
    if (session)
        rpc_answer(call,
                   model_json(&session->source, session->model, session->cursor, &call->error));
}

void method_close(rpc_call *call)
{
    server_session *session = call_session(call);
    if (session) server_close_session(call->server, session);
}
