/* ferry serve: reads a message a line, and writes each reply as soon as it is ready. */
#include "io/json_out.h"
#include "io/lines.h"
#include "io/output.h"
#include "serve/server.h"
#include "subject/runner.h"

enum { OWN_ALLOW_PLUGINS };

static const struct poptOption own_options[] = {
    {"allow-plugins", 0, POPT_ARG_NONE, NULL, OPTION_OWN + OWN_ALLOW_PLUGINS,
     "let clients open .so files, which run as native code", NULL},
    POPT_TABLEEND};

static json_t *reply_to_line(server *self, const line_reader *lines, ferry_error *error)
{
    if (!lines->too_long) return rpc_reply(server_methods, self, lines->text, lines->length, error);
    ferry_error cause;
    failure_set(&cause, FERRY_PAST_LIMIT, "a line holds at most %d bytes", LINES_MAX_LENGTH);
    return rpc_refusal(RPC_PAST_LIMIT, cause.message, error);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    command_options settings = *options;
    settings.refuse_plugins = !options->own[OWN_ALLOW_PLUGINS];
    server self = {.options = &settings};
    line_reader lines;
    lines_open(&lines, "-", error);
    lines.whole = true;
    while (!error->code && !runner_interrupted() && lines_next(&lines, error)) {
        json_t *reply = reply_to_line(&self, &lines, error);
        if (reply && json_out_print(reply, error)) output_flush(error);
    }
    while (self.sessions) server_close(&self, self.sessions);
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
    .details = "Answers JSON-RPC 2.0 requests on standard input, one a line, until it ends. The "
               "methods are open, hint, moves, move, act, undo, set_state and close. --time (5 s "
               "unless given), --nodes and --all are defaults for each request; --seed and --skill "
               "are defaults for each session, and --memory caps each.",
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
