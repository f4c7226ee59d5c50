/* The state diagram as a file, through the renderer that the host has linked. */
#include "request/methods.h"

#include "base/error.h"
#include "base/spelling.h"
#include "request/json_out.h"

static bool read_format(rpc_call *call, ferry_format *format)
{
    const ferry_server *server = call->server;
    const char *wanted = "svg";
    if (!rpc_text(call, "format", &wanted)) return false;
    for (*format = 0; server->format_name(*format); ++*format)
        if (spelling_alike(server->format_name(*format), wanted)) return true;
    RPC_FAIL(call, RPC_INVALID_PARAMS, "\"format\": \"%.80s\" is not one of", wanted);
    for (ferry_format each = 0; server->format_name(each); each++)
        error_append(&call->error, "%s %s", each ? "," : "", server->format_name(each));
    return false;
}

bool draw_read_options(rpc_call *call, ferry_render_options *options)
{
    const char *file = NULL;
    uint64_t width = 0;
    uint64_t height = 0;
    uint64_t depth = 0;
    bool plain = false;
    bool best = false;
    *options = (ferry_render_options){.size = sizeof *options};
    if (!read_format(call, &options->format) || !rpc_text(call, "file", &file) ||
        !rpc_text(call, "title", &options->title) || !rpc_count(call, "width", 1, &width) ||
        !rpc_count(call, "height", 1, &height) || !rpc_count(call, "depth", 0, &depth) ||
        !rpc_text(call, "caption", &options->caption) ||
        !rpc_text(call, "lang", &options->language) || !rpc_flag(call, "plain", &plain) ||
        !rpc_flag(call, "best", &best))
        return false;
    options->width = (uint32_t)MIN(width, (uint64_t)UINT32_MAX);
    options->height = (uint32_t)MIN(height, (uint64_t)UINT32_MAX);
    options->depth = (uint32_t)MIN(depth, (uint64_t)UINT32_MAX);
    options->flags = (plain ? FERRY_RENDER_PLAIN : 0U) | (best ? FERRY_RENDER_ONLY_BEST : 0U) |
                     (rpc_param(call, "depth") ? FERRY_RENDER_LIMIT_DEPTH : 0U);
    const bool binary = options->format == FERRY_FORMAT_PNG || options->format == FERRY_FORMAT_PDF;
    return !binary || file ||
           RPC_FAIL(call, RPC_INVALID_PARAMS, "a PNG or a PDF is not text, so it needs a \"file\"");
}

json_t *draw_result(rpc_call *call, ferry_format format, byte_buffer drawn)
{
    ferry_server *server = call->server;
    const char *file = json_string_value(rpc_param(call, "file"));
    json_t *result = NULL;
    if (!call->error.code &&
        !(file && ferry_server_put_file(server, file, drawn.bytes, drawn.size, &call->error)))
        result = json_pack("{ss so}", "format", server->format_name(format), file ? "file" : "text",
                           file ? json_string(file) : json_stringn(drawn.bytes, drawn.size));
    free(drawn.bytes);
    return result;
}

static json_t *drawing(rpc_call *call, const server_session *session)
{
    const ferry_server *server = call->server;
    ferry_render_options options;
    if (!draw_read_options(call, &options)) return NULL;
    options.memory = session->options.memory;
    byte_buffer drawn = {0};
    server->render(session->job.space, &options, byte_buffer_write, &drawn, &call->error);
    return draw_result(call, options.format, drawn);
}

void method_draw(rpc_call *call)
{
    bool shallow = false;
    if (!rpc_flag(call, "shallow", &shallow)) return;
    const space_method method = {.name = "draw",
                                 .flags = FERRY_SPACE_SOLVE,
                                 .most_states = GRAPH_MAX_STATES,
                                 .needs_all = true,
                                 .looks_past_depth = !shallow,
                                 .result = drawing};
    const ferry_server *server = call->server;
    if (!server->render || !server->format_name)
        RPC_FAIL(call, RPC_NO_METHOD,
                 "this host has no renderer; \"graph\" gives the states as data");
    else if (draw_read_options(call, &(ferry_render_options){0}))
        space_run_method(call, &method);
}
