/* Options are refused rather than ignored: a picture should never differ silently from its order.
 */
#include "focus.h"

static bool is_showing(ferry_showing showing)
{
    return showing >= FERRY_SHOWING_DEFAULT && showing <= FERRY_HIDDEN;
}

static bool is_drawn(ferry_showing showing)
{
    return showing == FERRY_SHOWN || showing == FERRY_FOLDED;
}

static bool is_side(uint32_t pixels)
{
    return pixels == 0 || (pixels >= FERRY_MIN_IMAGE_SIDE && pixels <= FERRY_MAX_IMAGE_SIDE);
}

static void check_format(render_job *job)
{
    const ferry_render_options *options = &job->options;
    const bool mermaid = options->format == FERRY_FORMAT_MERMAID;
    if ((options->width || options->height) &&
        (mermaid || options->format == FERRY_FORMAT_DOT || options->format == FERRY_FORMAT_JSON))
        job_fail(job, FERRY_BAD_INPUT, "only png, svg, pdf and tex have an image size, not %s",
                 ferry_format_name(options->format));
    if (mermaid && (options->engine || options->labels == FERRY_LABELS_BOARDS))
        job_fail(job, FERRY_BAD_INPUT, "Mermaid lays a diagram out itself, and draws no boards");
    if (job_is_data(job) && (options->direction || options->caption || options->results ||
                             (options->flags & FERRY_RENDER_IMPARTIAL)))
        job_fail(job, FERRY_BAD_INPUT,
                 "a direction, a caption, a question and P and N positions are for pictures, not "
                 "for JSON or plain DOT");
}

static void check_view(render_job *job)
{
    const ferry_render_options *options = &job->options;
    if (options->direction < 0 || options->direction > FERRY_LEFT)
        job_fail(job, FERRY_BAD_INPUT, "there is no direction number %d", (int)options->direction);
    if (options->direction && options->engine > FERRY_ENGINE_RANKS)
        job_fail(job, FERRY_BAD_INPUT, "only the ranks engine has a direction");
    if (options->results != FERRY_RESULTS_SHOWN && options->results != FERRY_RESULTS_HIDDEN)
        job_fail(job, FERRY_BAD_INPUT, "results are shown or hidden");
    if (options->results &&
        ((options->flags & FERRY_RENDER_ONLY_BEST) || options->dead > FERRY_SHOWN))
        job_fail(job, FERRY_BAD_INPUT,
                 "leaving out poor moves or dead states would give a question away");
    if ((options->flags & FERRY_RENDER_IMPARTIAL) && options->path_length)
        job_fail(job, FERRY_BAD_INPUT, "the player's path cannot be drawn over P and N positions");
}

void focus_check(render_job *job)
{
    const ferry_render_options *options = &job->options;
    if (!is_showing(options->lost) || !is_showing(options->dead))
        job_fail(job, FERRY_BAD_INPUT, "lost and dead states are shown, folded or hidden");
    if ((options->flags & FERRY_RENDER_ONLY_BEST) &&
        (is_drawn(options->lost) || is_drawn(options->dead)))
        job_fail(job, FERRY_BAD_INPUT,
                 "no best solution passes through a lost or dead state, so a diagram of only the "
                 "best has none to show or fold");
    if (options->path_length && !options->path)
        job_fail(job, FERRY_BAD_INPUT, "the path has a length but no moves");
    if (!is_side(options->width) || !is_side(options->height))
        job_fail(job, FERRY_BAD_INPUT, "a side of an image is from %d to %d pixels long",
                 FERRY_MIN_IMAGE_SIDE, FERRY_MAX_IMAGE_SIDE);
    check_format(job);
    check_view(job);
}

void focus_check_model(render_job *job, const ferry_model *model)
{
    if ((model->flags & FERRY_MODEL_GAME) && (job->options.lost || job->options.dead))
        job_fail(job, FERRY_BAD_INPUT,
                 "only puzzles have lost and dead states; to leave out a game's mistakes, draw "
                 "only its best moves");
    if (!(model->flags & FERRY_MODEL_GAME) && (job->options.flags & FERRY_RENDER_IMPARTIAL))
        job_fail(job, FERRY_BAD_INPUT, "only a game has P and N positions");
}

bool focus_filters(const ferry_render_options *options)
{
    return (options->flags & FERRY_RENDER_ONLY_BEST) || options->lost == FERRY_HIDDEN ||
           options->dead == FERRY_HIDDEN || options->dead == FERRY_FOLDED;
}

ferry_showing focus_showing(const ferry_render_options *options, ferry_verdict verdict)
{
    if (verdict == FERRY_LOST) return options->lost ? options->lost : FERRY_FOLDED;
    return verdict == FERRY_DEAD && options->dead ? options->dead : FERRY_SHOWN;
}
