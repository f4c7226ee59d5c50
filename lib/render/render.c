/* The renderer's entry points, and the sizes past which it refuses. */
#include "base/sized.h"
#include "focus.h"
#include "formats.h"
#include "language/language.h"
#include "layout/layout.h"
#include "machine.h"
#include "pack.h"
#include "page/page.h"
#include "strip.h"

#include <inttypes.h>

typedef struct size_limit {
    const char *medium;
    uint64_t states;
    uint64_t side; /* states at one depth, and depths */
} size_limit;

const char *ferry_format_name(ferry_format format)
{
    static const char *const names[] = {"dot", "png", "svg", "pdf", "json", "mmd", "tex", "html"};
    return format >= 0 && format <= FERRY_FORMAT_HTML ? names[format] : NULL;
}

/* Layout time bounds every picture. A bitmap cannot be zoomed, so legibility bounds its rows too.
 */
static size_limit limit_of(const render_job *job)
{
    const ferry_render_options *options = &job->options;
    if (job_is_data(job)) return (size_limit){"a diagram", FERRY_NO_NODE, UINT64_MAX};
    if (options->format == FERRY_FORMAT_MERMAID) return (size_limit){"Mermaid", 500, UINT64_MAX};
    if (options->direction)
        return (size_limit){"a picture with a direction", LAYOUT_MOST_BOXES, UINT64_MAX};
    if (options->engine == FERRY_ENGINE_AUTO || options->engine == FERRY_ENGINE_POINTS)
        return (size_limit){"a picture", LAYOUT_MOST_POINTS, UINT64_MAX};
    bool png_rows = options->engine == FERRY_ENGINE_RANKS && options->format == FERRY_FORMAT_PNG;
    return (size_limit){"this engine", LAYOUT_MOST_BOXES, png_rows ? 100 : UINT64_MAX};
}

static void refuse(render_job *job, uint64_t most, const char *things, uint32_t depth)
{
    job_fail(job, FERRY_PAST_LIMIT,
             "the space is too large for %s, which holds %" PRIu64 " %s; it fits to depth %" PRIu32,
             limit_of(job).medium, most, things, depth - 1);
}

/* Counts the states within the depth limit, and fails the job if they are too many. */
static uint32_t count_shown(render_job *job, const ferry_census *census)
{
    size_limit limit = limit_of(job);
    uint64_t count = 0;
    for (uint32_t depth = 0; depth < census->depth_count && !job_failed(job); depth++) {
        if ((job->options.flags & FERRY_RENDER_LIMIT_DEPTH) && depth > job->options.depth) break;
        count += census->depths[depth];
        if (count > limit.states) refuse(job, limit.states, "states", depth);
        if (census->depths[depth] > limit.side) refuse(job, limit.side, "states in a row", depth);
        if (depth >= limit.side) refuse(job, limit.side, "rows", depth);
    }
    return (uint32_t)count;
}

ferry_code ferry_render_check(const ferry_census *census, const ferry_render_options *options,
                              ferry_error *error)
{
    render_job job;
    job_begin(&job, options);
    focus_check(&job);
    language_check(&job);
    page_check(&job);
    if (!focus_filters(&job.options)) count_shown(&job, census);
    return job_end(&job, error);
}

static void begin_writing(render_job *job, const ferry_render_options *options, ferry_writer writer,
                          void *user)
{
    job_begin(job, options);
    job->writer = writer;
    job->user = user;
    focus_check(job);
    language_check(job);
    page_check(job);
}

static void write_out(render_job *job, diagram *d, ferry_space *space)
{
    if (job_failed(job)) return;
    if (job->options.format == FERRY_FORMAT_JSON)
        node_link_write(job, d);
    else if (job->options.format == FERRY_FORMAT_DOT && job_is_plain(job))
        plain_dot_write(job, d);
    else if (job->options.format == FERRY_FORMAT_HTML)
        page_write_space(job, d);
    else
        picture_write(job, d, space);
}

static void draw(render_job *job, ferry_space *space)
{
    const ferry_census *census = ferry_space_census(space);
    if (census->stop != FERRY_STOP_DONE ||
        !(ferry_space_settings(space)->flags & FERRY_SPACE_SOLVE))
        job_fail(job, FERRY_BAD_INPUT, "a diagram needs a finished space with FERRY_SPACE_SOLVE");
    diagram d;
    diagram_build(&d, job, space, focus_filters(&job->options) ? 0 : count_shown(job, census));
    write_out(job, &d, space);
}

ferry_code ferry_render(ferry_space *space, const ferry_render_options *options,
                        ferry_writer writer, void *user, ferry_error *error)
{
    render_job job;
    begin_writing(&job, options, writer, user);
    if (space && writer)
        draw(&job, space);
    else
        job_fail(&job, FERRY_BAD_INPUT, "a diagram needs a space and a writer");
    return job_end(&job, error);
}

ferry_code ferry_render_strip(const ferry_model *model, const void *start,
                              const ferry_answer *answer, const ferry_render_options *options,
                              ferry_writer writer, void *user, ferry_error *error)
{
    render_job job;
    begin_writing(&job, options, writer, user);
    if (model && answer && writer) {
        ferry_model own;
        if (!job_failed(&job)) sized_read(&own, sizeof own, model, "ferry_model", &job.error);
        diagram d;
        if (!job_failed(&job)) strip_build(&d, &job, &own, start, answer);
        write_out(&job, &d, NULL);
    } else {
        job_fail(&job, FERRY_BAD_INPUT, "a strip needs a model, an answer and a writer");
    }
    return job_end(&job, error);
}

ferry_code ferry_render_machine(const ferry_machine *machine, const ferry_render_options *options,
                                ferry_writer writer, void *user, ferry_error *error)
{
    render_job job;
    begin_writing(&job, options, writer, user);
    const ferry_render_options *own = &job.options;
    if (own->flags || own->labels || own->engine || own->lost || own->dead || own->path_length ||
        own->results)
        job_fail(&job, FERRY_BAD_INPUT,
                 "a machine's diagram takes no options that choose or style states");
    if (own->format == FERRY_FORMAT_HTML)
        job_fail(&job, FERRY_BAD_INPUT, "a machine has no states to play, and so no html");
    if (machine && writer)
        machine_write(&job, machine);
    else
        job_fail(&job, FERRY_BAD_INPUT, "a machine's diagram needs a machine and a writer");
    return job_end(&job, error);
}

ferry_code ferry_render_pack(const ferry_pack_level *levels, uint32_t count, ferry_metric curve,
                             const ferry_render_options *options, ferry_writer writer, void *user,
                             ferry_error *error)
{
    render_job job;
    begin_writing(&job, options, writer, user);
    pack_check(&job, curve);
    if (writer && !job_failed(&job)) pack_write(&job, levels, levels ? count : 0, curve);
    return job_end(&job, error);
}
