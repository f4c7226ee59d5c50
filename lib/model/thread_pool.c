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
    thread_pool *pool;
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
static void lock(thread_pool *pool)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP / 100; i++) {
        if (pthread_mutex_trylock(&pool->lock) == 0) return;
        RELAX();
    }
    pthread_mutex_lock(&pool->lock);
}

static void count_up(thread_pool *pool, atomic_uint *counter)
{
    lock(pool);
    ++*counter;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

/* Gives the counter once it is no longer `old`. */
static unsigned await_change(thread_pool *pool, atomic_uint *counter, unsigned old)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP; i++) {
        if (atomic_load_explicit(counter, memory_order_relaxed) != old) break;
        RELAX();
    }
    if (*counter != old) return *counter;
    pthread_mutex_lock(&pool->lock);
    while (*counter == old) pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    return *counter;
}

static void open_job(thread_pool *pool)
{
    lock(pool);
    pool->entries = 0;
    pool->is_open = true;
    pool->jobs_given++;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

/* Gives how many threads have entered it. */
static unsigned shut_job(thread_pool *pool)
{
    lock(pool);
    pool->is_open = false;
    unsigned entries = pool->entries;
    pthread_mutex_unlock(&pool->lock);
    return entries;
}

/* Enters the latest job unless that is shut, and gives its number either way. */
static bool enter_job(thread_pool *pool, unsigned *number)
{
    lock(pool);
    bool is_open = pool->is_open;
    pool->entries += is_open;
    *number = pool->jobs_given;
    pthread_mutex_unlock(&pool->lock);
    return is_open;
}

static void *serve(void *argument)
{
    worker *self = argument;
    thread_pool *pool = self->pool;
    for (unsigned seen = 0;;) {
        await_change(pool, &pool->jobs_given, seen);
        if (!enter_job(pool, &seen)) continue;
        if (!pool->job) return NULL;
        self->ok = pool->job(pool->task, (uint32_t)(self - pool->workers) + 1, &self->ctx);
        count_up(pool, &pool->shares_done);
    }
}

static void start_threads(thread_pool *pool, const model_context *ctx)
{
    pool->has_tried_to_start = true;
    for (; pool->started < pool->size - 1; pool->started++) {
        worker *fresh = &pool->workers[pool->started];
        fresh->pool = pool;
        if (!model_context_open(&fresh->ctx, &ctx->model, ctx->memory, NULL)) return;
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
    thread_pool *pool = ctx->pool;
    if (!pool) return;
    pool->job = NULL;
    open_job(pool);
    for (uint32_t i = 0; i < pool->started; i++) {
        pthread_join(pool->workers[i].thread, NULL);
        model_context_close(&pool->workers[i].ctx);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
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
    pool->shares_done = 0;
    open_job(pool);
    bool ok = job(task, 0, ctx);
    unsigned shares = on_all ? pool->started : shut_job(pool);
    for (unsigned done = 0; done < shares;) done = await_change(pool, &pool->shares_done, done);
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

bool thread_pool_run_optional(model_context *ctx, pool_job *job, void *task)
{
    return run(ctx, job, task, false);
}

typedef struct item_queue {
    pool_job *job;
    void *task;
    uint32_t count;
    atomic_uint next;
} item_queue;

static bool take_items(void *task, uint32_t taker, model_context *ctx)
{
    (void)taker;
    item_queue *items = task;
    for (uint32_t item = items->next++; item < items->count; item = items->next++)
        if (!items->job(items->task, item, ctx)) return false;
    return true;
}

bool thread_pool_for_each(model_context *ctx, uint32_t count, pool_job *job, void *task)
{
    item_queue items = {.job = job, .task = task, .count = count};
    return thread_pool_run_optional(ctx, take_items, &items);
}
