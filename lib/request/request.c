/* The public call, and the table of methods that it serves. */
#include "request/methods.h"

#include "base/c_locale.h"
#include "base/sized.h"
#include "request/json_out.h"

#include <stdlib.h>

#define SESSION_SETTINGS \
    "seed, skill, solver, script, scripted, weights, table, memory, threads, store, patterns"
#define POSITION "session, hash"
#define BUDGET POSITION ", time, nodes"
#define HINT BUDGET ", all, any, within, plan, skill, explain"
#define SPACE BUDGET ", depth, symmetry, past_goal"
#define PICTURE ", format, file, title, caption, lang, width, height"

static const rpc_method methods[] = {
    {"list", "", method_list},
    {"open", "model, source, state, after, " SESSION_SETTINGS, method_open},
    {"describe", "session", method_describe},
    {"close", "session", method_close},
    {"hint", HINT, method_hint},
    {"solve", HINT, method_solve},
    {"cancel", "session", method_cancel},
    {"moves", POSITION ", details", method_moves},
    {"board", POSITION ", state", method_board},
    {"move", POSITION ", move", method_move},
    {"act", BUDGET ", any, within, skill, explain", method_act},
    {"undo", POSITION, method_undo},
    {"set_state", POSITION ", state", method_set_state},
    {"reset", POSITION ", state", method_reset},
    {"count", SPACE, method_count},
    {"analyze", SPACE ", exhaust", method_analyze},
    {"generate", BUDGET ", count, par, finish_chance, unique, seed, params", method_generate},
    {"graph", SPACE ", boards", method_graph},
    {"draw", SPACE PICTURE ", plain, best, shallow", method_draw},
    {"check", BUDGET ", sample_states, sample_time, hints", method_check},
    {"table", BUDGET ", past_goal, file", method_table},
    {"trace",
     BUDGET ", solver, depth, symmetry, early_goal, boards" PICTURE ", view, step, dropped",
     method_trace},
    {"patterns", BUDGET ", file", method_patterns},
    {0},
};

const char *ferry_request(ferry_server *server, const char *request, size_t size,
                          ferry_error *error)
{
    const rpc_service service = {methods, server, server->defaults};
    ferry_error failure = {0};
    const c_locale locale = c_locale_enter();
    json_t *reply = rpc_reply(&service, request, size, &failure);
    free(server->reply);
    server->reply = reply ? json_out_line(reply, &failure) : NULL;
    c_locale_leave(locale);
    if (!failure.code) return server->reply ? server->reply : "";
    error_pass_on(error, &failure);
    return NULL;
}

/* They are read as a request's parameters are, so that a mistake shows now. */
static bool read_defaults(ferry_server *server, const char *text, ferry_error *error)
{
    json_error_t fault;
    const c_locale locale = c_locale_enter();
    server->defaults = json_loads(text ? text : "{}", JSON_REJECT_DUPLICATES, &fault);
    c_locale_leave(locale);
    if (!json_is_object(server->defaults))
        return failure_set(error, FERRY_BAD_INPUT, "the defaults must be a JSON object%s%s",
                           server->defaults ? "" : ": ", server->defaults ? "" : fault.text);
    rpc_call call = {.server = server,
                     .params = server->defaults,
                     .takes = "time, nodes, all, any, within, " SESSION_SETTINGS};
    if (!rpc_param(&call, "time"))
        json_out_set(server->defaults, "time", json_integer(5), &call.error);
    ferry_session_options options;
    if (call.error.code || !rpc_check_params(&call, "`defaults`") ||
        !open_read_options(&call, &options) || !hint_read_request(&call, &(hint_request){0})) {
        *error = call.error;
        return false;
    }
    if (rpc_param(&call, "memory")) server->most_memory = options.memory;
    if (rpc_param(&call, "threads")) server->most_threads = options.threads;
    return true;
}

static const void *file_in_memory(const void *server, const char *name, size_t *size)
{
    return ferry_server_file(server, name, size);
}

ferry_server *ferry_server_create(const ferry_server_options *options, ferry_error *error)
{
    static const char name[] = "ferry_server_options";
    ferry_server_options own;
    if (!sized_read(&own, sizeof own, options, name, error) ||
        sized_check_flags(own.flags, FERRY_SERVER_PLUGINS, name, error))
        return NULL;
    ferry_error failure = {0};
    ferry_server *server = malloc(sizeof *server);
    if (server) {
        *server = (ferry_server){.access = {.types = own.types,
                                            .files = own.flags & FERRY_SERVER_FILES,
                                            .plugins = own.flags & FERRY_SERVER_PLUGINS,
                                            .in_memory = file_in_memory,
                                            .user = server},
                                 .cache_folder = own.cache_folder ? strdup(own.cache_folder) : NULL,
                                 .most_memory = UINT64_MAX,
                                 .most_threads = FERRY_MAX_THREADS,
                                 .cancel = own.cancel,
                                 .render = own.render,
                                 .render_trace = own.render_trace,
                                 .format_name = own.format_name};
        if ((server->cache_folder || !own.cache_folder) &&
            read_defaults(server, own.defaults, &failure))
            return server;
    }
    ferry_server_destroy(server);
    if (!failure.code) failure_of_memory(&failure);
    error_pass_on(error, &failure);
    return NULL;
}
