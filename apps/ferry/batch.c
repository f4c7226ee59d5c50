/* Lines are answered and flushed as they come, so another program can hold a dialogue through a
 * pair of pipes. */
#include "batch.h"

#include "json_out.h"
#include "lines.h"
#include "output.h"
#include "runner.h"
#include "terminal.h"

/* The failure takes the answer's place, so that answers stay in step with lines. */
static void report_line(const line_reader *lines, bool json, ferry_error *failure,
                        ferry_error *error)
{
    failure_locate(failure, "%s, line %zu", lines->name, lines->number);
    failure_report(failure, false);
    if (json)
        json_out_print(json_pack("{so sI}", "error", json_out_text(failure->message), "line",
                                 (json_int_t)lines->number),
                       error);
    else
        terminal_line(stdout, STYLE_BAD, "error: %s", failure->message);
}

static exit_status answer_line(subject *about, const line_reader *lines, batch_question *question,
                               ferry_error *error)
{
    ferry_error failure = {0};
    exit_status status = EXIT_ANSWERED;
    if (lines->too_long)
        failure_set(&failure, FERRY_BAD_INPUT, "a state may be at most %d bytes", LINES_MAX_LENGTH);
    else if (subject_place(about, lines->text, about->options->after, &failure))
        status = question(about, &failure);
    if (!failure.code) return status;

    if (failure.code == FERRY_SYSTEM)
        *error = failure;
    else
        report_line(lines, about->options->json, &failure, error);
    return failure_status(&failure);
}

static exit_status answer_lines(subject *about, line_reader *lines, batch_question *question,
                                ferry_error *error)
{
    bool bad = false;
    bool unanswered = false;
    while (!runner_interrupted() && lines_next(lines, error)) {
        const exit_status status = answer_line(about, lines, question, error);
        bad |= status == EXIT_BAD_INPUT;
        unanswered |= status == EXIT_LIMIT;
        if (error->code || !output_flush(error)) break;
    }
    if (error->code) return failure_status(error);
    if (bad) return EXIT_BAD_INPUT;
    return unanswered || runner_interrupted() ? EXIT_LIMIT : EXIT_ANSWERED;
}

static exit_status answer_file(subject *about, batch_question *question, ferry_error *error)
{
    line_reader lines;
    const exit_status status = lines_open(&lines, about->options->batch, error)
                                   ? answer_lines(about, &lines, question, error)
                                   : failure_status(error);
    lines_close(&lines);
    return status;
}

exit_status batch_run(const command_options *options, batch_question *question, ferry_error *error)
{
    subject about;
    exit_status status = EXIT_ANSWERED;
    if (options->batch && subject_load(&about, options, error))
        status = answer_file(&about, question, error);
    else if (!options->batch && subject_open(&about, options, error))
        status = question(&about, error);
    subject_close(&about);
    return error->code ? failure_status(error) : status;
}
