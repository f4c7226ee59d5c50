/* Each worker takes the next level, answers it into a transcript, and prints whatever answers are
 * now due. So a slow level holds up the printing, but not the work. Answers are flushed as they
 * come, so another program can hold a dialogue through a pair of pipes. */
#include "batch.h"

#include "base/param_range.h"
#include "base/thread.h"
#include "io/disk.h"
#include "io/json_print.h"
#include "io/lines.h"
#include "io/output.h"
#include "runner.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WAITING = 1024 }; /* answers, behind one that is slow */
static const uint64_t LEAST_WORKER_MEMORY = 256 << 20;

typedef struct answer {
    bool is_ready;
    transcript text;
    exit_status status;
    const char *columns;
    void *note;
    ferry_error *fatal; /* a failure that every other level would share; or NULL */
} answer;

typedef struct series {
    const batch_job *job;
    const command_context *loaded;
    command_options options; /* of each worker */

    /* Under `input`. Models are opened under it too, as a file's levels come one after another. */
    monitor input;
    line_reader lines;
    ferry_bookmark mark;
    size_t taken;
    bool has_ended, had_session;
    ferry_error read_failure;

    /* Under `output`. */
    monitor output;
    answer waiting[MOST_WAITING];
    size_t printed;
    uint32_t busy; /* workers, for whose sake Ctrl-C is being caught */
    bool has_columns, bad, unanswered;
    bool stop;
    ferry_error failure;
} series;

typedef struct worker {
    series *run;
    command_context context;
    char *params; /* under a range: all of them, and then those picked */
    ferry_bookmark mark;
    size_t place;  /* of its level in the series */
    size_t number; /* of that line or level, for messages */
    system_thread thread;
} worker;

/* ---- Taking a level ---- */

static bool take_line(worker *self, ferry_error *failure)
{
    line_reader *lines = &self->run->lines;
    if (!lines_next(lines, &self->run->read_failure)) return false;
    self->number = lines->number;
    if (lines->too_long)
        failure_set(failure, FERRY_BAD_INPUT, "a state may be at most %d bytes", LINES_MAX_LENGTH);
    else
        context_place(&self->context, lines->text, failure);
    return true;
}

static bool take_from_range(worker *self, ferry_error *failure)
{
    const command_context *loaded = self->run->loaded;
    if (self->place == loaded->range_count) return false;
    char *picked = self->params + strlen(loaded->source.params) + 1;
    param_range_pick(loaded->source.params, (uint32_t)self->place, self->params, picked);
    self->context.source.params = self->params;
    self->context.picked = picked;
    context_place(&self->context, self->run->options.state, failure);
    return true;
}

static bool take_from_file(worker *self, ferry_error *failure)
{
    series *run = self->run;
    if (run->mark.level && !run->mark.more) return false;
    self->mark = run->mark;
    self->context.source.bookmark = &self->mark;
    context_place(&self->context, run->options.state, failure);
    run->mark = self->mark;
    self->number = self->mark.level;
    return true;
}

/* Waits until the next answer has somewhere to go. False if none is wanted any more. */
static bool await_room(series *run)
{
    monitor_lock(&run->output);
    while (!run->stop && run->taken - run->printed == MOST_WAITING) monitor_wait(&run->output);
    const bool goes_on = !run->stop && !runner_interrupted();
    monitor_unlock(&run->output);
    return goes_on;
}

/* False at the end. A level that is bad is still taken, with `failure` set. */
static bool take(worker *self, ferry_error *failure)
{
    series *run = self->run;
    bool (*take_next)(worker *, ferry_error *) = take_from_file;
    if (run->loaded->range_count) take_next = take_from_range;
    if (run->options.batch) take_next = take_line;
    monitor_lock(&run->input);
    self->place = run->taken;
    self->context.had_session = run->had_session;
    self->context.misfit = false;
    run->has_ended = run->has_ended || !await_room(run) || !take_next(self, failure);
    const bool has_taken = !run->has_ended;
    run->taken += has_taken;
    run->had_session = self->context.had_session;
    monitor_unlock(&run->input);
    return has_taken;
}

/* ---- Answering it ---- */

static void locate_failure(const worker *self, ferry_error *failure)
{
    char level[sizeof "level 18446744073709551615"];
    snprintf(level, sizeof level, "level %zu", self->number);
    if (self->context.picked)
        failure_locate(failure, "%s", self->context.picked);
    else if (self->run->options.batch)
        failure_locate(failure, "%s, line %zu", self->run->lines.name, self->number);
    else if (!strstr(failure->message, level)) /* a fault in the file names its level already */
        failure_locate(failure, "%s", level);
}

/* A failure takes the answer's place, so that answers stay in step with questions. */
static void report_failure(const worker *self, ferry_error *failure)
{
    const command_context *context = &self->context;
    locate_failure(self, failure);
    if (!terminal_is_live(stdout)) failure_report(failure, false); /* not twice on one screen */
    if (!context->options->json) {
        terminal_line(stdout, STYLE_BAD, "error: %s", failure->message);
        return;
    }
    ferry_error ignored = {0};
    json_t *object = json_pack("{so}", "error", json_out_text(failure->message));
    if (!context->picked)
        json_out_count(object, context->options->batch ? "line" : "level", self->number, &ignored);
    context_print_json(context, object, &ignored);
}

static answer work_out(worker *self, ferry_error *failure)
{
    command_context *context = &self->context;
    answer result = {.is_ready = true};
    terminal_hold(&result.text);
    context->note = NULL;
    result.status =
        failure->code ? failure_status(failure) : self->run->job->question(context, failure);
    if (result.text.out.is_cut_short)
        failure_set(failure, FERRY_SYSTEM, "out of memory for an answer");
    if (failure->code == FERRY_SYSTEM || context->misfit)
        result.fatal = failure;
    else if (failure->code)
        report_failure(self, failure);
    terminal_hold(NULL);
    result.columns = context->columns;
    result.note = context->note;
    return result;
}

/* ---- Printing answers, under `output` ---- */

static void show_progress(const series *run)
{
    if (!terminal_is_live(stderr)) return;
    fputs(TERMINAL_ERASE_LINE, stderr);
    terminal_print(stderr, STYLE_FAINT, "Analysing: %s level%s (Ctrl-C stops)",
                   terminal_count(run->printed).text, terminal_plural(run->printed));
}

static void deliver(series *run, answer *due)
{
    const batch_job *job = run->job;
    if (due->fatal && !run->stop) run->failure = *due->fatal;
    run->stop |= due->fatal != NULL;
    if (due->columns && !run->has_columns && !run->stop) {
        terminal_line(stderr, STYLE_FAINT, "%s", due->columns);
        run->has_columns = true;
    }
    if (job->collect) {
        ferry_error failure = {0};
        if (!job->collect(job->user, &due->text, due->note, &failure) && !run->stop)
            run->failure = failure;
    } else if (run->stop) {
        terminal_discard(&due->text);
    } else {
        terminal_release(&due->text);
        output_flush(&run->failure);
    }
    run->stop |= run->failure.code != FERRY_OK;
    run->bad |= due->status == EXIT_BAD_INPUT;
    run->unanswered |= due->status == EXIT_LIMIT;
}

/* Ctrl-C is caught only while some level is being worked on. At other times, as when all wait for a
 * line, it ends the program as usual. */
static void begin_work(series *run)
{
    monitor_lock(&run->output);
    if (run->busy++ == 0) runner_catch_interrupt();
    monitor_unlock(&run->output);
}

static void hand_in(worker *self, const answer *result)
{
    series *run = self->run;
    monitor_lock(&run->output);
    run->waiting[self->place % MOST_WAITING] = *result;
    for (answer *due; (due = &run->waiting[run->printed % MOST_WAITING])->is_ready;) {
        deliver(run, due);
        due->is_ready = false;
        run->printed++;
    }
    if (run->job->collect) show_progress(run);
    if (--run->busy == 0) runner_release_interrupt();
    monitor_wake_all(&run->output);
    /* A fatal failure lies on this thread's stack until its turn. */
    while (result->fatal && run->printed <= self->place) monitor_wait(&run->output);
    monitor_unlock(&run->output);
}

static void *work(void *argument)
{
    worker *self = argument;
    for (ferry_error failure = {0}; take(self, &failure); failure.code = FERRY_OK) {
        begin_work(self->run);
        const answer result = work_out(self, &failure);
        hand_in(self, &result);
    }
    return NULL;
}

/* ---- The run ---- */

/* The lines of a regular file, counted up to `enough`; for a pipe, `enough`. */
static uint64_t count_lines(const series *run, uint64_t enough)
{
    disk_file file;
    const bool is_regular = disk_find_open(run->lines.file, &file) && file.is_regular;
    if (!is_regular && run->job->converses) return 1;
    if (!is_regular || run->lines.file == stdin) return enough;
    line_reader again;
    ferry_error ignored = {0};
    uint64_t count = 0;
    if (lines_open(&again, run->options.batch, &ignored))
        while (count < enough && lines_next(&again, &ignored)) count++;
    lines_close(&again);
    return count;
}

/* A plug-in's models may share what they should not, so they are left to one thread. */
static uint32_t count_workers(const series *run)
{
    const command_options *options = &run->options;
    uint64_t count = MIN(options->threads, options->memory / LEAST_WORKER_MEMORY);
    if (!FERRY_THREADS || run->job->in_turn || run->loaded->source.library) count = 1;
    if (run->loaded->range_count) count = MIN(count, run->loaded->range_count);
    if (options->batch && count > 1) count = count_lines(run, count);
    return (uint32_t)MAX(count, 1);
}

static void run_workers(series *run, worker *workers, uint32_t count)
{
    uint32_t started = 1;
#if FERRY_THREADS
    while (started < count && thread_start(&workers[started].thread, work, &workers[started]))
        started++;
    work(&workers[0]);
    while (--started) thread_join(workers[started].thread);
#else
    assert(count == started);
    work(&workers[0]);
#endif
    if (run->job->collect && terminal_is_live(stderr)) fputs(TERMINAL_ERASE_LINE, stderr);
}

static void share_out(series *run)
{
    const uint32_t count = count_workers(run);
    const size_t room = run->loaded->range_count ? 2 * (strlen(run->loaded->source.params) + 1) : 0;
    worker *workers = calloc(count, sizeof *workers + room);
    if (!workers) {
        failure_of_memory(&run->failure);
        return;
    }
    run->options.threads /= count;
    run->options.memory /= count;
    for (uint32_t i = 0; i < count; i++) {
        workers[i] = (worker){.run = run, .params = (char *)(workers + count) + i * room};
        context_share(&workers[i].context, run->loaded, &run->options);
    }
    run_workers(run, workers, count);
    for (uint32_t i = 0; i < count; i++) context_unshare(&workers[i].context);
    free(workers);
}

static exit_status answer_series(const command_context *loaded, const batch_job *job,
                                 ferry_error *error)
{
    series *run = calloc(1, sizeof *run);
    if (!run) {
        failure_of_memory(error);
        return failure_status(error);
    }
    run->job = job;
    run->loaded = loaded;
    run->options = *loaded->options;
    monitor_init(&run->input);
    monitor_init(&run->output);
    if (!run->options.batch || lines_open(&run->lines, run->options.batch, &run->failure))
        share_out(run);
    *error = run->failure.code ? run->failure : run->read_failure;
    if (job->conclude) job->conclude(job->user, error);
    exit_status status = run->unanswered || runner_interrupted() ? EXIT_LIMIT : EXIT_ANSWERED;
    if (run->bad) status = EXIT_BAD_INPUT;
    lines_close(&run->lines);
    monitor_free(&run->input);
    monitor_free(&run->output);
    free(run);
    return status;
}

/* There is just one question, unless the model's type takes up the bookmark. */
static exit_status answer_levels(command_context *context, const batch_job *job, ferry_error *error)
{
    ferry_bookmark mark = {0};
    context->source.bookmark = &mark;
    const bool is_placed = context_place(context, context->options->state, error);
    context->source.bookmark = NULL;
    if (mark.level) return answer_series(context, job, error);
    if (is_placed && job->collect)
        failure_set(error, FERRY_BAD_INPUT,
                    "that is for a pack of levels: give --batch, level=all or a range, as in "
                    "deal=1..20");
    return error->code ? failure_status(error) : job->question(context, error);
}

exit_status batch_run(const command_options *options, const batch_job *job, ferry_error *error)
{
    command_context context;
    exit_status status = EXIT_ANSWERED;
    if (context_load(&context, options, job->kind, error) && context.range_count &&
        (options->batch || options->plan))
        failure_set(error, FERRY_BAD_INPUT, "a range makes a batch of its own, which takes no %s",
                    options->batch ? "--batch" : "--plan");
    if (!error->code)
        status = options->batch || context.range_count ? answer_series(&context, job, error)
                                                       : answer_levels(&context, job, error);
    context_close(&context);
    return error->code ? failure_status(error) : status;
}
