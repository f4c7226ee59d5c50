/* A handle's threads. Work is shared by fork and join: one job runs on every worker, the calling
 * thread among them, and thread_pool_run returns when all have. So no thread is busy between steps.
 *
 * Each worker has a model context of its own. Threads start with the first job, so a small search
 * never pays for them. Without threads in the build, or thread safety in the model, a pool is one
 * worker. */
#ifndef FERRY_MODEL_THREAD_POOL_H
#define FERRY_MODEL_THREAD_POOL_H

#include "model/context.h"

/* Worker 0 is the caller, with the handle's own context. Gives false on failure. */
typedef bool pool_job(void *task, uint32_t worker, model_context *ctx);

/* Gives `ctx` a pool of up to `threads`. thread_pool_close accepts a context without one. */
bool thread_pool_open(model_context *ctx, uint32_t threads, ferry_error *error);
void thread_pool_close(model_context *ctx);

/* No worker's index reaches this. */
uint32_t thread_pool_size(const model_context *ctx);

/* Fails if any worker did, with the first one's failure recorded in `ctx`. The system may refuse
 * threads, so a job takes its work from a shared counter, and never waits for a given worker. A
 * worker's context stays in place until the pool closes. */
bool thread_pool_run(model_context *ctx, pool_job *job, void *task);

/* Runs `job` once for each number below `count`, which it gets in place of a worker's index. They
 * are begun in order, by whichever worker is free, and a worker stops at its first failure. A
 * thread that a busy system is slow to wake is not waited for. */
bool thread_pool_for_each(model_context *ctx, uint32_t count, pool_job *job, void *task);

#endif
