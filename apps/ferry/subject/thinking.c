/* A question goes through these stages, and stops as soon as it is answered:
 * 1. A short search, which answers an easy question and finds a plan for a hard one.
 * 2. The cache is read.
 * 3. If that lacks tables, a longer search, and then the build.
 * 4. The search, with the tables if they are there. */
#include "thinking.h"

#include "io/machine.h"
#include "pattern_cache.h"
#include "runner.h"

#include <strings.h>
#include <sys/param.h>

enum {
    NODES_BEFORE_LOADING = 50000,
    BUILD_MEMORY_PER_ENTRY = 8, /* bytes, with the table's own */
    LEAST_BUILD_MEMORY = 2 << 20
};
#define SECONDS_BEFORE_BUILDING 0.3
/* With less time than this, a process that has one question would build only to throw it away. */
#define LEAST_SECONDS_TO_BUILD 2.0

typedef struct question {
    subject *about;
    double start;
    uint64_t nodes_before;
    ferry_error *error;
} question;

static bool searches_blindly(const char *solver)
{
    return solver && (strcasecmp(solver, "bfs") == 0 || strcasecmp(solver, "retrograde") == 0);
}

uint64_t thinking_pattern_memory(const subject *about)
{
    const ferry_abstractions *all = about->model->abstractions;
    if (!all || !all->items || searches_blindly(about->options->solver)) return 0;
    uint64_t entries = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        const ferry_abstraction *item = &all->items[i];
        entries += item->entry_count || !item->model ? item->entry_count : item->model->rank_count;
    }
    const uint64_t most = about->options->memory / 2;
    if (entries + LEAST_BUILD_MEMORY > most) return 0;
    return MIN(most, entries * BUILD_MEMORY_PER_ENTRY + LEAST_BUILD_MEMORY);
}

static uint64_t nodes_spent(const question *asked)
{
    return ferry_session_answer(asked->about->session)->nodes - asked->nodes_before;
}

static command_options rest_of(const question *asked)
{
    return runner_budget_left(asked->about->options, asked->start, nodes_spent(asked));
}

static bool goes_on(const question *asked)
{
    const command_options *whole = asked->about->options;
    return !asked->error->code && !runner_interrupted() &&
           !ferry_session_answer(asked->about->session)->finished &&
           !(whole->nodes && nodes_spent(asked) >= whole->nodes) &&
           !(whole->seconds > 0 && machine_clock() - asked->start >= whole->seconds);
}

/* Searches for at most so many nodes and seconds, where those are not 0. */
static bool search(const question *asked, uint64_t nodes, double seconds)
{
    command_options part = rest_of(asked);
    if (nodes && (!part.nodes || nodes < part.nodes)) part.nodes = nodes;
    if (seconds > 0 && (part.seconds == 0 || seconds < part.seconds)) part.seconds = seconds;
    return runner_session(asked->about->session, &part, NULL, asked->error);
}

static bool has_stopped(const subject *about, ferry_stop stop)
{
    return about->patterns && ferry_patterns_status(about->patterns)->stop == stop;
}

/* Tables that do not fit are done without. */
static void load(subject *about, ferry_error *error)
{
    const ferry_patterns_options options = {.size = sizeof options,
                                            .threads = (uint32_t)about->options->threads,
                                            .memory = thinking_pattern_memory(about)};
    ferry_error failure;
    about->patterns = ferry_patterns_create(about->model, &options, &failure);
    if (about->patterns)
        pattern_cache_load(about->patterns);
    else if (failure.code != FERRY_NO_MEMORY)
        *error = failure;
}

static bool should_build(const subject *about)
{
    const command_options *options = about->options;
    if (!about->patterns || has_stopped(about, FERRY_STOP_DONE) ||
        has_stopped(about, FERRY_STOP_MEMORY))
        return false;
    const bool more_questions = options->batch || about->questions > 1;
    return more_questions || options->seconds == 0 || options->seconds >= LEAST_SECONDS_TO_BUILD;
}

static void build(const question *asked)
{
    ferry_patterns *patterns = asked->about->patterns;
    const ferry_patterns_progress *progress = ferry_patterns_status(patterns);
    const uint32_t finished = progress->finished;
    const command_options time_left = {.seconds = rest_of(asked).seconds};
    if (runner_patterns(patterns, &time_left, asked->error) && progress->finished > finished)
        pattern_cache_save(patterns);
}

static void get_patterns(const question *asked)
{
    subject *about = asked->about;
    const command_options *options = about->options;
    const double trial = options->seconds > 0 ? MIN(options->seconds / 2, SECONDS_BEFORE_BUILDING)
                                              : SECONDS_BEFORE_BUILDING;
    if (!search(asked, NODES_BEFORE_LOADING, options->seconds / 2) || !goes_on(asked)) return;
    if (!about->patterns) load(about, asked->error);
    /* Under --nodes the answer must repeat, so the clock and the cache may not shape the search. */
    if (goes_on(asked) && should_build(about) && !options->nodes) {
        const double left = trial - (machine_clock() - asked->start);
        if (left > 0) search(asked, 0, left);
    }
    if (goes_on(asked) && should_build(about)) build(asked);
    if (!asked->error->code && has_stopped(about, FERRY_STOP_DONE))
        ferry_session_use_patterns(about->session, about->patterns, asked->error);
}

bool thinking_run(subject *about, double *seconds, ferry_error *error)
{
    const ferry_answer *found = ferry_session_answer(about->session);
    if (!thinking_pattern_memory(about) || has_stopped(about, FERRY_STOP_DONE))
        return runner_session(about->session, about->options, seconds, error);
    about->questions++;
    const question asked = {about, machine_clock(), found->nodes, error};
    get_patterns(&asked);
    /* Even with no time left, a last step makes the answer say why the work stopped. */
    const uint64_t nodes = about->options->nodes;
    if (!error->code && !(nodes && nodes_spent(&asked) >= nodes)) search(&asked, 0, 0);
    *seconds = machine_clock() - asked.start;
    return !error->code;
}
