#define _POSIX_C_SOURCE 200809L
#include "model/thread_pool.h"

#include "base/compiler.h"

static bool check_count(uint32_t threads, ferry_error *error)
{
    if (threads <= FERRY_MAX_THREADS) return true;
    error_set(error, FERRY_BAD_INPUT, "there can be at most %d threads", FERRY_MAX_THREADS);
    return false;
}

#if FERRY_THREADS

#include <pthread.h>

/* Waking a thread takes tens of microseconds, so one that expects a signal soon looks for it a few
 * times as long before it sleeps. */
enum { LOOKS_BEFORE_SLEEP = 10000 };

typedef struct worker {
    model_context ctx;
    thread_pool *team;
    pthread_t thread;
    bool ok;
} worker;

struct thread_pool {
    uint32_t size;
    uint32_t started; /* threads, the caller's aside */
    bool has_tried_to_start;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint jobs_given;
    atomic_uint shares_done; /* of this job */
    unsigned entries;        /* threads that have begun it */
    bool is_open;            /* more may */
    pool_job *job;           /* NULL ends the threads */
    void *task;
    worker workers[];
};

static size_t bytes_of(uint32_t size)
{
    return sizeof(thread_pool) + (size - 1) * sizeof(worker);
}

/* The lock is held only for a moment, so it is not worth sleeping for at once. */
static void lock(thread_pool *team)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP / 100; i++) {
        if (pthread_mutex_trylock(&team->lock) == 0) return;
        RELAX();
    }
    pthread_mutex_lock(&team->lock);
}

static void count_up(thread_pool *team, atomic_uint *counter)
{
    lock(team);
    ++*counter;
    pthread_cond_broadcast(&team->changed);
    pthread_mutex_unlock(&team->lock);
}

/* Gives the counter once it is no longer `old`. */
static unsigned await_change(thread_pool *team, atomic_uint *counter, unsigned old)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP; i++) {
        if (atomic_load_explicit(counter, memory_order_relaxed) != old) break;
        RELAX();
    }
    if (*counter != old) return *counter;
    pthread_mutex_lock(&team->lock);
    while (*counter == old) pthread_cond_wait(&team->changed, &team->lock);
    pthread_mutex_unlock(&team->lock);
    return *counter;
}

static void open_job(thread_pool *team)
{
    lock(team);
    team->entries = 0;
    team->is_open = true;
    team->jobs_given++;
    pthread_cond_broadcast(&team->changed);
    pthread_mutex_unlock(&team->lock);
}

/* Gives how many threads have entered it. */
static unsigned shut_job(thread_pool *team)
{
    lock(team);
    team->is_open = false;
    unsigned entries = team->entries;
    pthread_mutex_unlock(&team->lock);
    return entries;
}

/* Enters the latest job unless that is shut, and gives its number either way. */
static bool enter_job(thread_pool *team, unsigned *number)
{
    lock(team);
    bool is_open = team->is_open;
    team->entries += is_open;
    *number = team->jobs_given;
    pthread_mutex_unlock(&team->lock);
    return is_open;
}

static void *serve(void *argument)
{
    worker *self = argument;
    thread_pool *team = self->team;
    for (unsigned seen = 0;;) {
        await_change(team, &team->jobs_given, seen);
        if (!enter_job(team, &seen)) continue;
        if (!team->job) return NULL;
        self->ok = team->job(team->task, (uint32_t)(self - team->workers) + 1, &self->ctx);
        count_up(team, &team->shares_done);
    }
}

static void start_threads(thread_pool *team, const model_context *ctx)
{
    team->has_tried_to_start = true;
    for (; team->started < team->size - 1; team->started++) {
        worker *fresh = &team->workers[team->started];
        fresh->team = team;
        if (!model_context_open(&fresh->ctx, &ctx->model, ctx->memory, NULL)) return;
        fresh->ctx.layer = ctx->layer;
        if (pthread_create(&fresh->thread, NULL, serve, fresh) == 0) continue;
        model_context_close(&fresh->ctx);
        return;
    }
}

bool thread_pool_open(model_context *ctx, uint32_t threads, ferry_error *error)
{
    if (!check_count(threads, error)) return false;
    if (threads < 2 || !model_declares(ctx, FERRY_MODEL_THREAD_SAFE)) return true;
    ctx->pool = heap_allocate(ctx->memory, bytes_of(threads));
    if (!ctx->pool) return !error_no_memory(error);
    *ctx->pool = (thread_pool){
        .size = threads, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    return true;
}

void thread_pool_close(model_context *ctx)
{
    thread_pool *team = ctx->pool;
    if (!team) return;
    team->job = NULL;
    open_job(team);
    for (uint32_t i = 0; i < team->started; i++) {
        pthread_join(team->workers[i].thread, NULL);
        model_context_close(&team->workers[i].ctx);
    }
    pthread_cond_destroy(&team->changed);
    pthread_mutex_destroy(&team->lock);
    heap_free(ctx->memory, team, bytes_of(team->size));
    ctx->pool = NULL;
}

uint32_t thread_pool_size(const model_context *ctx)
{
    return ctx->pool ? ctx->pool->size : 1;
}

/* Unless `on_all`, a thread that has not begun by the time the caller is done is left out. */
static bool run(model_context *ctx, pool_job *job, void *task, bool on_all)
{
    thread_pool *team = ctx->pool;
    if (!team) return job(task, 0, ctx);
    if (!team->has_tried_to_start) start_threads(team, ctx);
    for (uint32_t i = 0; i < team->started; i++) team->workers[i].ok = true;
    for (uint32_t i = 0; i < team->started; i++) team->workers[i].ctx.patterns = ctx->patterns;
    team->job = job;
    team->task = task;
    team->shares_done = 0;
    open_job(team);
    bool ok = job(task, 0, ctx);
    unsigned shares = on_all ? team->started : shut_job(team);
    for (unsigned done = 0; done < shares;) done = await_change(team, &team->shares_done, done);
    for (uint32_t i = 0; i < team->started; i++) {
        model_context *theirs = &team->workers[i].ctx;
        ok &= team->workers[i].ok;
        if (!model_ok(theirs)) model_report(theirs, model_ok(ctx) ? &ctx->context.error : NULL);
    }
    return ok && model_ok(ctx);
}

#else

bool thread_pool_open(model_context *ctx, uint32_t threads, ferry_error *error)
{
    (void)ctx;
    return check_count(threads, error);
}

void thread_pool_close(model_context *ctx)
{
    (void)ctx;
}

uint32_t thread_pool_size(const model_context *ctx)
{
    (void)ctx;
    return 1;
}

static bool run(model_context *ctx, pool_job *job, void *task, bool on_all)
{
    (void)on_all;
    return job(task, 0, ctx);
}

#endif

bool thread_pool_run(model_context *ctx, pool_job *job, void *task)
{
    return run(ctx, job, task, true);
}

bool thread_pool_run_optional(model_context *ctx, pool_job *job, void *task)
{
    return run(ctx, job, task, false);
}

typedef struct sharing {
    pool_job *job;
    void *task;
    uint32_t count;
    atomic_uint next;
} sharing;

static bool take_items(void *task, uint32_t taker, model_context *ctx)
{
    (void)taker;
    sharing *items = task;
    for (uint32_t item = items->next++; item < items->count; item = items->next++)
        if (!items->job(items->task, item, ctx)) return false;
    return true;
}

bool thread_pool_for_each(model_context *ctx, uint32_t count, pool_job *job, void *task)
{
    sharing items = {.job = job, .task = task, .count = count};
    return thread_pool_run_optional(ctx, take_items, &items);
}
