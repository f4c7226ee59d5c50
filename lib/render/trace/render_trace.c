/* The entry point for traces: runs the search, sees that it fits, and writes its frames. */
#include "base/sized.h"
#include "page/page.h"
#include "trace.h"

#include <inttypes.h>

enum { MOST_TREE_NODES = 500, MOST_GRAPH_NODES = 3000, MOST_PAGE_NODES = 5000, MOST_FRAMES = 300 };

#define LEAST_ZOOM 0.66   /* at which a name is 9 pixels high */
#define USUAL_SIDE 1600.0 /* in points: a drawing of this size may be asked for at any zoom */
#define LONGEST_SIDE 4800.0

static bool is_legible(const trace_picture *p)
{
    const rect *bounds = &p->style.figure.bounds;
    const ferry_render_options *options = &p->job->options;
    const double width =
        options->width ? MAX(options->width / LEAST_ZOOM, USUAL_SIDE) : LONGEST_SIDE;
    const double height =
        options->height ? MAX(options->height / LEAST_ZOOM, USUAL_SIDE) : LONGEST_SIDE;
    return bounds->width <= width && bounds->height <= height;
}

static bool lay_out(trace_picture *p, ferry_labels labels)
{
    p->labels = labels;
    if (trace_is_graph(p)) return trace_make_graph(p) && is_legible(p);
    trace_make_tree(p);
    return is_legible(p);
}

static bool is_page(const trace_picture *p)
{
    return p->job->options.format == FERRY_FORMAT_HTML;
}

/* Text takes the place of boards that were not asked for and do not fit. */
static bool make_figure(trace_picture *p)
{
    const ferry_labels asked = p->job->options.labels;
    if (p->view.end_frame && p->summary->step_count > MOST_FRAMES) return false;
    return lay_out(p, asked) || (!asked && p->boards && lay_out(p, FERRY_LABELS_TEXT));
}

/* Runs the search and lays it out. NULL if it is too long, or if the job fails. */
static ferry_trace *attempt(trace_picture *p, const ferry_model *model,
                            const ferry_trace_options *search)
{
    render_job *job = p->job;
    ferry_trace *trace = job_failed(job) ? NULL : ferry_trace_create(model, search, &job->error);
    if (!trace) return NULL;
    ferry_error failure = {0};
    ferry_trace_run(trace, p->view.budget, &failure);
    p->trace = trace;
    p->summary = ferry_trace_status(trace);
    if (p->summary->generated <= search->most_nodes) {
        if (failure.code)
            job_fail(job, failure.code, "%s", failure.message);
        else if (p->summary->stop != FERRY_STOP_DONE)
            job_fail(job, FERRY_PAST_LIMIT, "the trace was stopped unfinished (%s)",
                     ferry_stop_name(p->summary->stop));
        else if ((is_page(p) || make_figure(p)) && !job_failed(job))
            return trace;
    }
    ferry_trace_destroy(trace);
    return NULL;
}

/* As the trace itself does, but a depth fits only if its picture does. */
static void refuse(trace_picture *p, const ferry_model *model, ferry_trace_options search)
{
    uint32_t fits = 0;
    uint32_t too_deep = search.most_nodes;
    if (search.flags & FERRY_TRACE_LIMIT_DEPTH) too_deep = MIN(too_deep, search.depth);
    search.flags |= FERRY_TRACE_LIMIT_DEPTH;
    while (fits + 1 < too_deep && !job_failed(p->job)) {
        search.depth = fits + MIN(fits + 1, (too_deep - fits) / 2);
        ferry_trace *trace = attempt(p, model, &search);
        *(trace ? &fits : &too_deep) = search.depth;
        ferry_trace_destroy(trace);
    }
    job_fail(p->job, FERRY_PAST_LIMIT,
             "the trace is too long for this picture; it fits to depth %" PRIu32, fits);
}

/* ---- Frames ---- */

static text_block story_of(trace_picture *p, uint32_t step)
{
    const rect *drawing = &p->style.figure.bounds;
    const double size = 14 * MAX(1, MAX(drawing->width / 800, drawing->height / 600));
    const font face = {FACE_REGULAR, INK_TEXT, size, MAX(drawing->width / size, 30)};
    text_block story = {0};
    text_block_add(p->job, &story, &face, trace_say_step(p, step));
    return story;
}

/* A box under the drawing, with room for any step's story. */
static figure_box make_story_box(trace_picture *p)
{
    const rect *drawing = &p->style.figure.bounds;
    figure_box box = {
        .letter = 's', .classes = "story", .pen = pen_solid(FILL_WHITE, FILL_WHITE, 1)};
    for (uint32_t step = 1; step <= p->summary->step_count && !job_failed(p->job); step++) {
        const text_block story = story_of(p, step);
        box.text.width = MAX(box.text.width, story.width);
        box.text.height = MAX(box.text.height, story.height);
    }
    figure_measure_box(&box);
    box.place.centre = (spot){drawing->centre.x, rect_high(drawing).y + 8 + box.place.height / 2};
    return box;
}

/* `room` has the arrays to fill. */
static void write_frame(trace_picture *p, const figure *room, uint32_t step,
                        const figure_box *story)
{
    figure frame = p->style.figure;
    frame.boxes = room->boxes;
    frame.arrows = room->arrows;
    frame.box_count = frame.arrow_count = 0;
    trace_go_to(p, step);
    (trace_is_graph(p) ? trace_fill_graph : trace_fill_tree)(p, &frame);
    if (story) {
        frame.boxes[frame.box_count] = *story;
        frame.boxes[frame.box_count++].text = story_of(p, step);
        frame.bounds = rect_union(&frame.bounds, &story->place);
    }
    figure_write(&frame);
}

static void write_frames(trace_picture *p)
{
    render_job *job = p->job;
    const ferry_trace_view *view = &p->view;
    const uint32_t steps = p->summary->step_count;
    if (view->step > steps)
        job_fail(job, FERRY_BAD_INPUT, "there is no step %" PRIu32 "; the last is %" PRIu32,
                 view->step, steps);
    const figure room =
        figure_create(job, p->style.figure.box_count + 1, p->style.figure.arrow_count);
    trace_add_heading(p);
    if (job_failed(job)) return;
    if (!trace_has_frames(p)) {
        write_frame(p, &room, steps, NULL);
        return;
    }
    const figure_box story = make_story_box(p);
    const uint32_t last = view->step ? view->step : steps;
    for (uint32_t step = view->step ? view->step : 1; step <= last && !job_failed(job); step++) {
        write_frame(p, &room, step, &story);
        if (view->end_frame && !job_failed(job) && view->end_frame(job->user, step, steps))
            job_fail(job, FERRY_SYSTEM, "the frame could not be written");
    }
}

/* ---- The call ---- */

static void check(trace_picture *p)
{
    const ferry_render_options *options = &p->job->options;
    language_check(p->job);
    page_check(p->job);
    if (is_page(p) && (trace_has_frames(p) || p->view.flags || p->view.dropped))
        job_fail(p->job, FERRY_BAD_INPUT, "html has every step and both views already");
    if (options->format == FERRY_FORMAT_JSON)
        job_fail(p->job, FERRY_BAD_INPUT, "a trace's picture cannot be JSON");
    if (options->flags || options->engine || options->lost || options->dead ||
        options->path_length || options->results)
        job_fail(p->job, FERRY_BAD_INPUT,
                 "a trace's picture takes no options that choose or style states");
    if (p->view.dropped != FERRY_SHOWING_DEFAULT && p->view.dropped != FERRY_SHOWN &&
        p->view.dropped != FERRY_HIDDEN)
        job_fail(p->job, FERRY_BAD_INPUT, "dropped nodes are either shown or hidden");
}

ferry_code ferry_render_trace(const ferry_model *model, const ferry_trace_options *search,
                              const ferry_trace_view *view, const ferry_render_options *options,
                              ferry_writer writer, void *user, ferry_error *error)
{
    render_job job;
    job_begin(&job, options);
    job.writer = writer;
    job.user = user;
    trace_picture p = {.job = &job};
    ferry_trace_options own;
    if (!model || !writer) job_fail(&job, FERRY_BAD_INPUT, "a trace needs a model and a writer");
    if (job_failed(&job) ||
        !sized_read(&own, sizeof own, search, "ferry_trace_options", &job.error) ||
        !sized_read(&p.view, sizeof p.view, view, "ferry_trace_view", &job.error) ||
        sized_check_flags(p.view.flags, FERRY_VIEW_GRAPH, "ferry_trace_view", &job.error))
        return job_end(&job, error);
    check(&p);
    own.size = sizeof own;
    own.flags &= ~(uint32_t)FERRY_TRACE_TOTALS_ONLY;
    own.most_nodes = trace_is_graph(&p) ? MOST_GRAPH_NODES : MOST_TREE_NODES;
    if (is_page(&p)) own.most_nodes = MOST_PAGE_NODES;
    ferry_trace *trace = attempt(&p, model, &own);
    if (trace && is_page(&p))
        page_write_trace(&job, trace);
    else if (trace)
        write_frames(&p);
    else
        refuse(&p, model, own);
    ferry_trace_destroy(trace);
    return job_end(&job, error);
}
