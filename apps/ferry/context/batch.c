/* Lines are answered and flushed as they come, so another program can hold a dialogue through a
 * pair of pipes. */
#include "batch.h"

#include "io/json_print.h"
#include "io/lines.h"
#include "io/output.h"
#include "io/terminal.h"
#include "runner.h"

#include <string.h>

/* A series of questions: the lines of a file, or the levels of a collection. */
typedef struct series {
    command_context *context;
    batch_question *question;
    bool bad, unanswered;
} series;

static exit_status ask(const series *run, const char *state, ferry_error *failure)
{
    if (!context_place(run->context, state, failure)) return failure_status(failure);
    return run->question(run->context, failure);
}

/* Whether every other state would fail in the same way. */
static bool ends_batch(const series *run, const ferry_error *failure)
{
    return failure->code == FERRY_SYSTEM || run->context->misfit;
}

/* A failure takes the answer's place, so that answers stay in step with questions. */
static void report_failure(const series *run, const ferry_error *failure, const char *unit,
                           size_t number, ferry_error *error)
{
    if (!terminal_is_live(stdout)) failure_report(failure, false); /* not twice on one screen */
    if (run->context->options->json)
        json_out_print(json_pack("{so sI}", "error", json_out_text(failure->message), unit,
                                 (json_int_t)number),
                       error);
    else
        terminal_line(stdout, STYLE_BAD, "error: %s", failure->message);
}

/* Takes note of how one question went, and tells whether to go on. */
static bool conclude(series *run, exit_status status, const ferry_error *failure, const char *unit,
                     size_t number, ferry_error *error)
{
    if (ends_batch(run, failure))
        *error = *failure;
    else if (failure->code)
        report_failure(run, failure, unit, number, error);
    run->bad |= status == EXIT_BAD_INPUT;
    run->unanswered |= status == EXIT_LIMIT;
    return !error->code && output_flush(error) && !runner_interrupted();
}

static exit_status status_of(const series *run)
{
    if (run->bad) return EXIT_BAD_INPUT;
    return run->unanswered || runner_interrupted() ? EXIT_LIMIT : EXIT_ANSWERED;
}

static bool answer_line(series *run, const line_reader *lines, ferry_error *error)
{
    ferry_error failure = {0};
    exit_status status = EXIT_BAD_INPUT;
    if (lines->too_long)
        failure_set(&failure, FERRY_BAD_INPUT, "a state may be at most %d bytes", LINES_MAX_LENGTH);
    else
        status = ask(run, lines->text, &failure);
    if (failure.code && !ends_batch(run, &failure))
        failure_locate(&failure, "%s, line %zu", lines->name, lines->number);
    return conclude(run, status, &failure, "line", lines->number, error);
}

static exit_status answer_lines(series *run, ferry_error *error)
{
    line_reader lines;
    if (lines_open(&lines, run->context->options->batch, error))
        while (lines_next(&lines, error) && answer_line(run, &lines, error)) continue;
    lines_close(&lines);
    return status_of(run);
}

/* A fault in the file names its level already. */
static void name_level(ferry_error *failure, uint32_t level)
{
    char place[sizeof "level 4294967295"];
    snprintf(place, sizeof place, "level %u", (unsigned)level);
    if (!strstr(failure->message, place)) failure_locate(failure, "%s", place);
}

/* There is just one question, unless the model's type takes up the bookmark. */
static exit_status answer_levels(series *run, ferry_error *error)
{
    ferry_bookmark mark = {0};
    ferry_error failure = {0};
    run->context->source.bookmark = &mark;
    exit_status status = ask(run, run->context->options->state, &failure);
    if (!mark.level) *error = failure;
    while (mark.level) {
        if (failure.code && !ends_batch(run, &failure)) name_level(&failure, mark.level);
        if (!conclude(run, status, &failure, "level", mark.level, error) || !mark.more) break;
        failure.code = FERRY_OK;
        status = ask(run, run->context->options->state, &failure);
    }
    run->context->source.bookmark = NULL;
    return mark.level ? status_of(run) : status;
}

exit_status batch_run(const command_options *options, context_kind kind, batch_question *question,
                      ferry_error *error)
{
    command_context context;
    series run = {.context = &context, .question = question};
    exit_status status = EXIT_ANSWERED;
    if (context_load(&context, options, kind, error))
        status = options->batch ? answer_lines(&run, error) : answer_levels(&run, error);
    context_close(&context);
    return error->code ? failure_status(error) : status;
}
