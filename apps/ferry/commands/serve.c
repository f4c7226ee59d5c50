/* ferry serve: reads a message a line, and writes each reply as soon as it is ready. */
#include "context/context.h"
#include "context/runner.h"
#include "io/json_print.h"
#include "io/lines.h"
#include "io/machine.h"
#include "io/output.h"
#include "request/rpc.h"

#include <ferry/request.h>

#include <stdlib.h>

enum { OWN_ALLOW_PLUGINS };

static const command_option own_options[] = {
    {"allow-plugins", 0, OPTION_OWN + OWN_ALLOW_PLUGINS,
     "let clients open .so files, which run as native code", NULL},
    {0}};

/* The options, as the parameters that requests may leave out. The caller frees the text. */
static char *defaults_of(const command_options *options, ferry_error *error)
{
    static const char *const skills[] = {"perfect", "easy", "normal", "hard"};
    static const char *const sides[] = {"default", "none", "first", "second"};
    static const char *const stores[] = {"auto", "hashed", "ranked"};
    json_t *weights = json_object();
    for (uint32_t i = 0; i < options->weights.count; i++) {
        const ferry_weight *weight = &options->weights.items[i];
        if (json_object_get(weights, weight->name))
            failure_set(error, FERRY_BAD_INPUT, "the weight \"%s\" is given twice", weight->name);
        json_out_set(weights, weight->name, json_real(weight->value), error);
    }
    json_t *defaults = json_pack(
        "{so so* sb sb so* sI ss so* so* ss so so* sI sI ss}", "time",
        options->no_time_limit ? json_string("none") : json_real(options->seconds), "nodes",
        options->nodes ? json_integer((json_int_t)options->nodes) : NULL, "all", options->all,
        "any", options->any, "within", options->within > 0 ? json_real(options->within) : NULL,
        "seed", (json_int_t)options->seed, "skill", skills[options->skill], "solver",
        json_out_text(options->solver), "script", json_out_text(options->script), "scripted",
        sides[options->scripted], "weights", weights, "table", json_out_text(options->table),
        "memory", (json_int_t)options->memory, "threads", (json_int_t)options->threads, "store",
        stores[options->store]);
    char *text = error->code ? NULL : json_dumps(defaults, JSON_COMPACT);
    if (!text && !error->code) failure_of_memory(error);
    json_decref(defaults);
    return text;
}

static ferry_server *create_server(const command_options *options, ferry_error *error)
{
    char *defaults = defaults_of(options, error);
    const ferry_server_options settings = {
        .size = sizeof settings,
        .flags = FERRY_SERVER_FILES | (options->own[OWN_ALLOW_PLUGINS] ? FERRY_SERVER_PLUGINS : 0U),
        .types = context_access().types,
        .defaults = defaults,
        .cache_folder = machine_cache_folder(),
        .cancel = runner_interrupt_flag(),
        .render = ferry_render,
        .render_trace = ferry_render_trace,
        .format_name = ferry_format_name};
    ferry_server *server = defaults ? ferry_server_create(&settings, error) : NULL;
    free(defaults);
    return server;
}

static void answer_line(ferry_server *server, const line_reader *lines, ferry_error *error)
{
    if (lines->too_long) {
        ferry_error cause;
        failure_set(&cause, FERRY_PAST_LIMIT, "a line holds at most %d bytes", LINES_MAX_LENGTH);
        json_out_print(rpc_refusal(RPC_PAST_LIMIT, cause.message, error), error);
        return;
    }
    runner_catch_interrupt();
    const char *reply = ferry_request(server, lines->text, lines->length, error);
    runner_release_interrupt();
    if (reply && *reply) puts(reply);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    line_reader lines;
    ferry_server *server = lines_open(&lines, "-", error) ? create_server(options, error) : NULL;
    lines.whole = true;
    while (!error->code && !runner_interrupted() && lines_next(&lines, error)) {
        answer_line(server, &lines, error);
        if (!error->code) output_flush(error);
    }
    ferry_server_destroy(server);
    lines_close(&lines);
    /* A client may close either pipe to say that it is done. */
    if (output_reader_left()) {
        clearerr(stdout);
        error->code = FERRY_OK;
    }
    return failure_status(error);
}

const command cmd_serve = {
    .name = "serve",
    .summary = "hints for another program, by JSON-RPC over pipes",
    .details =
        "Answers JSON-RPC 2.0 requests on standard input, one a line, until it ends. The "
        "main methods are open, hint, moves, move, act, undo, set_state and close; the manual "
        "has the rest. The options are defaults for the parameters of the same names: --time "
        "is 5 s unless given, and --memory caps each session.",
    .examples = "  ferry serve --time 50ms --memory 256M\n"
                "  echo '{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"open\","
                "\"params\":{\"model\":\"river\"}}' |\n"
                "    ferry serve\n",
    .operand = OPERAND_NONE,
    .groups = GROUP_SOLVER | GROUP_BUDGET,
    .own_options = own_options,
    .default_seconds = 5,
    .run = run,
};
