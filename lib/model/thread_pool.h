/* A handle's threads. Work is shared by fork and join: one job runs on every worker, the calling
 * thread among them, and crew_run returns when all have. So no thread is busy between steps.
 *
 * Each worker has rules of its own. Threads start with the first job, so a small search never pays
 * for them. Without threads in the build, or thread safety in the model, a crew is one worker. */
#ifndef FERRY_MODEL_THREAD_POOL_H
#define FERRY_MODEL_THREAD_POOL_H

#include "model/context.h"

/* Worker 0 is the caller, with the handle's own rules. Gives false on failure. */
typedef bool crew_job(void *task, uint32_t worker, rules *game);

/* Gives `game` a crew of up to `threads`. crew_close accepts rules without one. */
bool crew_open(rules *game, uint32_t threads, ferry_error *error);
void crew_close(rules *game);

/* No worker's index reaches this. */
uint32_t crew_size(const rules *game);

/* Fails if any worker did, with the first one's failure recorded in `game`. The system may refuse
 * threads, so a job takes its work from a shared counter, and never waits for a given worker. A
 * worker's rules stay in place until the crew closes. */
bool crew_run(rules *game, crew_job *job, void *task);

/* The same, for a job that the caller can finish alone: a thread that has not begun by then is left
 * out. */
bool crew_invite(rules *game, crew_job *job, void *task);

/* Runs `job` once for each number below `count`, which it gets in place of a worker's index. They
 * are begun in order, by whichever worker is free, and a worker stops at its first failure. A
 * thread that a busy system is slow to wake is not waited for. */
bool crew_share(rules *game, uint32_t count, crew_job *job, void *task);

#endif
