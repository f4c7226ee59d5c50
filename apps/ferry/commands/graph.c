/* ferry graph: the state diagram. */
#include "context/context.h"
#include "context/runner.h"
#include "diagram/graph_options.h"
#include "diagram/graph_search.h"
#include "io/json_print.h"
#include "io/output.h"
#include "request/byte_buffer.h"

#include <ferry/render.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void deliver(const command_context *context, byte_buffer *file, ferry_error *error)
{
    if (file->is_cut_short)
        *error = (ferry_error){FERRY_NO_MEMORY, "the diagram does not fit in the memory budget"};
    if (error->code)
        graph_suggest(context, error);
    else
        output_write(context->options->own[OWN_OUTPUT], file->bytes, file->size, error);
    free(file->bytes);
}

static void write_diagram(const command_context *context, ferry_space *space,
                          ferry_render_options render, ferry_error *error)
{
    /* The diagram and its bytes share what the space has left. */
    byte_buffer file = {.most = context_memory_left(context, space) / 2 + 1};
    render.memory = file.most;
    ferry_render(space, &render, byte_buffer_write, &file, error);
    deliver(context, &file, error);
}

static void graph_space(const command_context *context, const ferry_render_options *render,
                        ferry_error *error)
{
    ferry_space *space = graph_search(context, render, error);
    if (space) write_diagram(context, space, *render, error);
    ferry_space_destroy(space);
}

/* A page is for looking around, so it shows what is near the start rather than refuse. */
static void graph_page(const command_context *context, ferry_render_options render,
                       ferry_error *error)
{
    command_options options = *context->options;
    command_context near = *context;
    near.options = &options;
    if (graph_outgrows_page(context, &render, &options.depth, error)) {
        options.space_flags |= FERRY_SPACE_LIMIT_DEPTH;
        render.flags |= FERRY_RENDER_LIMIT_DEPTH;
        render.depth = options.depth;
    }
    if (!error->code) graph_space(&near, &render, error);
}

static void graph_strip(command_context *context, ferry_render_options render, ferry_error *error)
{
    answer_report report;
    if (!context_search(context, FERRY_ASK_PLAN, FERRY_SKILL_PERFECT, &report, error)) return;
    const ferry_answer *found = ferry_session_answer(context->session);
    if (found->verdict == FERRY_UNKNOWN) {
        failure_set(error, FERRY_PAST_LIMIT, "--strip has no proven line to draw: %s; try %s",
                    runner_stop_cause(found->stop), runner_stop_remedy(found->stop));
        return;
    }
    const uint64_t memory = context->options->memory;
    byte_buffer file = {.most = (memory - MIN(memory, found->peak_memory)) / 2 + 1};
    render.memory = file.most;
    ferry_render_strip(context->model, ferry_position_state(context->origin), found, &render,
                       byte_buffer_write, &file, error);
    deliver(context, &file, error);
}

static const ferry_machine *find_machine(const command_context *context, ferry_error *error)
{
    const char *name = context->options->own[OWN_MACHINE];
    char known[400] = "";
    for (const ferry_machine *each = context->model->machines; each && each->name; each++) {
        if (strcasecmp(name, each->name) == 0) return each;
        const size_t length = strlen(known);
        snprintf(known + length, sizeof known - length, "%s%s",
                 length ? ", " : "use one of: ", each->name);
    }
    failure_set(error, FERRY_BAD_INPUT, "there is no machine \"%.80s\"; %s", name,
                *known ? known : "this model has none");
    return NULL;
}

static void graph_machine(const command_context *context, ferry_render_options render,
                          ferry_error *error)
{
    const ferry_machine *machine = find_machine(context, error);
    byte_buffer file = {.most = context->options->memory};
    render.title = context->options->own[OWN_TITLE]; /* by default the machine's, not the model's */
    if (machine && !ferry_render_machine(machine, &render, byte_buffer_write, &file, error))
        output_write(context->options->own[OWN_OUTPUT], file.bytes, file.size, error);
    free(file.bytes);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    ferry_render_options render = {.size = sizeof render};
    if (!graph_options_read(options, &render, error)) return failure_status(error);
    command_context context;
    if (context_open(&context, options, options->own[OWN_STRIP] ? WITH_SESSION : WITHOUT_SESSION,
                     error) &&
        graph_options_apply(&context, &render, error)) {
        if (options->own[OWN_MACHINE])
            graph_machine(&context, render, error);
        else if (options->own[OWN_STRIP])
            graph_strip(&context, render, error);
        else if (render.format == FERRY_FORMAT_HTML)
            graph_page(&context, render, error);
        else
            graph_space(&context, &render, error);
    }
    context_close(&context);
    const char *path = output_path(options->own[OWN_OUTPUT]);
    if (!error->code && options->json && path)
        json_out_print(json_out_file(path, ferry_format_name(render.format)), error);
    return failure_status(error);
}

const command cmd_graph = {
    .name = "graph",
    .summary = "the state diagram, as a picture or as data",
    .details = "Draws every state that can be reached and the moves between them. A puzzle shows "
               "a best solution and each state's moves to go; a game shows who wins from each "
               "state, and which moves are mistakes. The moves of --after are drawn over it as the "
               "player's path. A picture holds up to 100,000 states; JSON and "
               "plain DOT hold as many as fit in memory.",
    .examples = "  ferry graph river -o river.png\n"
                "  ferry graph hanoi:discs=5 -o hanoi.html\n"
                "  ferry graph tictactoe --depth 2 --symmetry -o openings.svg\n"
                "  ferry graph river --after DD,D,P --lost hide -o path.png\n"
                "  ferry graph rushhour --strip --size 1600x1000 -o steps.png\n"
                "  ferry graph hanoi:discs=8 --style plain -o hanoi.dot\n"
                "  ferry graph jugs --format json\n",
    .groups = GROUP_POSITION | GROUP_SPACE | GROUP_BUDGET | GROUP_JSON,
    .own_options = graph_options,
    .run = run,
};
