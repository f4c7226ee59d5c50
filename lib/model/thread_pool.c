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

#include "base/thread.h"

/* Waking a thread takes tens of microseconds, so one that expects a signal soon looks for it a few
 * times as long before it sleeps. */
enum { SPINS_BEFORE_SLEEP = 10000 };

typedef struct worker {
    model_context ctx;
    thread_pool *pool;
    system_thread thread;
    bool ok;
} worker;

struct thread_pool {
    uint32_t size;
    uint32_t started; /* threads, the caller's aside */
    bool has_tried_to_start;
    monitor lock;
    shared_int jobs_given;
    shared_int workers_done; /* of this job */
    int32_t entries;         /* threads that have begun it */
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
static void lock(thread_pool *pool)
{
    for (int i = 0; i < SPINS_BEFORE_SLEEP / 100; i++) {
        if (monitor_try_lock(&pool->lock)) return;
        RELAX();
    }
    monitor_lock(&pool->lock);
}

static void count_up(thread_pool *pool, shared_int *counter)
{
    lock(pool);
    shared_add(counter, 1);
    monitor_wake_all(&pool->lock);
    monitor_unlock(&pool->lock);
}

/* Gives the counter once it is no longer `old`. */
static int32_t await_change(thread_pool *pool, shared_int *counter, int32_t old)
{
    for (int i = 0; i < SPINS_BEFORE_SLEEP; i++) {
        if (shared_load(counter) != old) break;
        RELAX();
    }
    if (shared_load(counter) != old) return shared_load(counter);
    monitor_lock(&pool->lock);
    while (shared_load(counter) == old) monitor_wait(&pool->lock);
    monitor_unlock(&pool->lock);
    return shared_load(counter);
}

static void open_job(thread_pool *pool)
{
    lock(pool);
    pool->entries = 0;
    pool->is_open = true;
    shared_add(&pool->jobs_given, 1);
    monitor_wake_all(&pool->lock);
    monitor_unlock(&pool->lock);
}

/* Gives how many threads have entered it. */
static int32_t close_job(thread_pool *pool)
{
    lock(pool);
    pool->is_open = false;
    int32_t entries = pool->entries;
    monitor_unlock(&pool->lock);
    return entries;
}

/* Enters the latest job unless that is closed, and gives its number either way. */
static bool enter_job(thread_pool *pool, int32_t *number)
{
    lock(pool);
    bool is_open = pool->is_open;
    pool->entries += is_open;
    *number = shared_load(&pool->jobs_given);
    monitor_unlock(&pool->lock);
    return is_open;
}

static void *serve(void *argument)
{
    worker *self = argument;
    thread_pool *pool = self->pool;
    for (int32_t seen = 0;;) {
        await_change(pool, &pool->jobs_given, seen);
        if (!enter_job(pool, &seen)) continue;
        if (!pool->job) return NULL;
        self->ok = pool->job(pool->task, (uint32_t)(self - pool->workers) + 1, &self->ctx);
        count_up(pool, &pool->workers_done);
    }
}

static void start_threads(thread_pool *pool, const model_context *ctx)
{
    pool->has_tried_to_start = true;
    for (; pool->started < pool->size - 1; pool->started++) {
        worker *fresh = &pool->workers[pool->started];
        fresh->pool = pool;
        if (!model_context_open(&fresh->ctx, &ctx->model, ctx->memory, NULL)) return;
        if (thread_start(&fresh->thread, serve, fresh)) continue;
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
    ctx->pool->size = threads;
    monitor_init(&ctx->pool->lock);
    return true;
}

void thread_pool_close(model_context *ctx)
{
    thread_pool *pool = ctx->pool;
    if (!pool) return;
    pool->job = NULL;
    open_job(pool);
    for (uint32_t i = 0; i < pool->started; i++) {
        thread_join(pool->workers[i].thread);
        model_context_close(&pool->workers[i].ctx);
    }
    monitor_free(&pool->lock);
    heap_free(ctx->memory, pool, bytes_of(pool->size));
    ctx->pool = NULL;
}

uint32_t thread_pool_size(const model_context *ctx)
{
    return ctx->pool ? ctx->pool->size : 1;
}

/* Unless `on_all`, a thread that has not begun by the time the caller is done is left out. */
static bool run(model_context *ctx, pool_job *job, void *task, bool on_all)
{
    thread_pool *pool = ctx->pool;
    if (!pool) return job(task, 0, ctx);
    if (!pool->has_tried_to_start) start_threads(pool, ctx);
    for (uint32_t i = 0; i < pool->started; i++) pool->workers[i].ok = true;
    for (uint32_t i = 0; i < pool->started; i++) pool->workers[i].ctx.patterns = ctx->patterns;
    pool->job = job;
    pool->task = task;
    shared_store(&pool->workers_done, 0);
    open_job(pool);
    bool ok = job(task, 0, ctx);
    int32_t expected = on_all ? (int32_t)pool->started : close_job(pool);
    for (int32_t done = 0; done < expected;) done = await_change(pool, &pool->workers_done, done);
    for (uint32_t i = 0; i < pool->started; i++) {
        model_context *theirs = &pool->workers[i].ctx;
        ok &= pool->workers[i].ok;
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

typedef struct item_queue {
    pool_job *job;
    void *task;
    uint32_t count;
    shared_int next;
} item_queue;

static bool take_items(void *task, uint32_t taker, model_context *ctx)
{
    (void)taker;
    item_queue *items = task;
    for (;;) {
        uint32_t item = (uint32_t)shared_add(&items->next, 1);
        if (item >= items->count) return true;
        if (!items->job(items->task, item, ctx)) return false;
    }
}

bool thread_pool_for_each(model_context *ctx, uint32_t count, pool_job *job, void *task)
{
    item_queue items = {.job = job, .task = task, .count = count};
    return run(ctx, take_items, &items, false);
}
