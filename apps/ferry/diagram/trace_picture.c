#include "trace_picture.h"

#include "io/json_print.h"
#include "io/output.h"
#include "io/terminal.h"
#include "request/byte_buffer.h"
#include "request/quantity.h"
#include "request/trace_json.h"

static bool read_view(const command_options *options, ferry_trace_view *view, ferry_error *error)
{
    const char *const *own = options->own;
    int32_t is_graph = 0;
    int32_t hides = 0;
    uint64_t step = 0;
    if (own[OWN_VIEW] && !quantity_choice(own[OWN_VIEW], "tree|graph", &is_graph, error))
        return failure_locate(error, "--view");
    if (own[OWN_DROPPED] && !quantity_choice(own[OWN_DROPPED], "show|hide", &hides, error))
        return failure_locate(error, "--dropped");
    if (own[OWN_STEP] && !quantity_count(own[OWN_STEP], 1, UINT32_MAX, &step, error))
        return failure_locate(error, "--step");
    *view = (ferry_trace_view){
        .size = sizeof *view, .flags = is_graph ? FERRY_VIEW_GRAPH : 0U, .step = (uint32_t)step};
    if (own[OWN_DROPPED]) view->dropped = hides ? FERRY_HIDDEN : FERRY_SHOWN;
    return true;
}

static bool refuse_picture_options(const command_options *options, ferry_error *error)
{
    for (const command_option *row = cmd_trace.own_options; row->name; row++) {
        const int own = row->code - OPTION_OWN;
        if (own > OWN_FORMAT && own < OWN_EARLY_GOAL && options->own[own])
            return failure_set(error, FERRY_BAD_INPUT, "--%s is for a picture; add -o search.png",
                               row->name);
    }
    return true;
}

bool trace_picture_read(const command_options *options, trace_drawing *drawing, ferry_error *error)
{
    const char *path = output_path(options->own[OWN_OUTPUT]);
    ferry_render_options *render = &drawing->render;
    *render = (ferry_render_options){
        .size = sizeof *render,
        .format = options->own[OWN_OUTPUT] && !options->json ? FERRY_FORMAT_DOT : FERRY_FORMAT_JSON,
        .memory = options->memory};
    if (!picture_options_read(options, render, error) ||
        !read_view(options, &drawing->view, error) || !output_check(path, error))
        return false;
    if (render->format == FERRY_FORMAT_JSON) return refuse_picture_options(options, error);
    if (trace_names_several(options->solvers))
        return failure_set(error, FERRY_BAD_INPUT, "a picture shows one search; name one solver");
    const bool binary = render->format == FERRY_FORMAT_PNG || render->format == FERRY_FORMAT_PDF;
    const bool needs_file =
        options->json || options->own[OWN_FRAMES] || (binary && terminal_is_live(stdout));
    return path || !needs_file ||
           failure_set(error, FERRY_BAD_INPUT, "that needs a file; add -o search.%s",
                       ferry_format_name(render->format));
}

typedef struct picture_file {
    byte_buffer drawn; /* first, so that the writer's `user` is this too */
    const command_options *options;
    ferry_format format;
    ferry_error error;
} picture_file;

static bool save(picture_file *file, const char *path)
{
    const size_t size = file->drawn.size;
    file->drawn.size = 0;
    return output_write(path, file->drawn.bytes, size, &file->error) &&
           (!file->options->json ||
            json_out_print(json_out_file(path, ferry_format_name(file->format)), &file->error));
}

/* The numbers are padded, so that the names sort in order. */
static int32_t save_frame(void *user, uint32_t step, uint32_t step_count)
{
    picture_file *file = user;
    const char *path = file->options->own[OWN_OUTPUT];
    const char *extension = output_extension(path);
    const int stem = (int)(extension ? (size_t)(extension - 1 - path) : strlen(path));
    const size_t room = strlen(path) + sizeof "-4294967295";
    char *numbered = malloc(room);
    if (!numbered) return !failure_of_memory(&file->error);
    snprintf(numbered, room, "%.*s-%0*u%s", stem, path, step_count < 100 ? 2 : 3, (unsigned)step,
             path + stem);
    const bool saved = save(file, numbered);
    free(numbered);
    return !saved;
}

void trace_picture_write(const command_context *context, const ferry_trace_options *search,
                         trace_drawing *drawing, ferry_error *error)
{
    const command_options *options = context->options;
    picture_file file = {.options = options, .format = drawing->render.format};
    if (options->own[OWN_FRAMES]) drawing->view.end_frame = save_frame;
    if (!ferry_render_trace(context->model, search, &drawing->view, &drawing->render,
                            byte_buffer_write, &file, error) &&
        !options->own[OWN_FRAMES])
        save(&file, output_path(options->own[OWN_OUTPUT]));
    if (file.error.code) *error = file.error;
    free(file.drawn.bytes);
}
