/* The system's threads, here POSIX's. Another system needs only this file changed. */
#ifndef FERRY_BASE_THREAD_H
#define FERRY_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

typedef pthread_t system_thread;

/* False if the system refuses. */
static inline bool thread_start(system_thread *thread, void *(*run)(void *), void *argument)
{
    return pthread_create(thread, NULL, run, argument) == 0;
}

static inline void thread_join(system_thread thread)
{
    pthread_join(thread, NULL);
}

/* A mutex with a condition variable. */
typedef struct monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
} monitor;

static inline void monitor_init(monitor *self)
{
    *self = (monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
}

static inline void monitor_free(monitor *self)
{
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->mutex);
}

static inline bool monitor_try_lock(monitor *self)
{
    return pthread_mutex_trylock(&self->mutex) == 0;
}

static inline void monitor_lock(monitor *self)
{
    pthread_mutex_lock(&self->mutex);
}

static inline void monitor_unlock(monitor *self)
{
    pthread_mutex_unlock(&self->mutex);
}

/* These two need the lock. A wait may end without a change. */
static inline void monitor_wait(monitor *self)
{
    pthread_cond_wait(&self->changed, &self->mutex);
}

static inline void monitor_wake_all(monitor *self)
{
    pthread_cond_broadcast(&self->changed);
}

#endif
