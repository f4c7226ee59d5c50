/* The system's threads. thread_start is false if the system refuses, and `thread` stays where it is
 * until it is joined. A monitor is a mutex with a condition variable: monitor_wait and
 * monitor_wake_all need its lock, and a wait may end without a change. */
#ifndef FERRY_BASE_THREAD_H
#define FERRY_BASE_THREAD_H

#include <stdbool.h>

#if defined(_WIN32)

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct system_thread {
    HANDLE handle;
    void *(*run)(void *);
    void *argument;
} system_thread;

static inline DWORD WINAPI thread_main(void *self)
{
    const system_thread *thread = self;
    thread->run(thread->argument);
    return 0;
}

static inline bool thread_start(system_thread *thread, void *(*run)(void *), void *argument)
{
    *thread = (system_thread){NULL, run, argument};
    thread->handle = CreateThread(NULL, 0, thread_main, thread, 0, NULL);
    return thread->handle != NULL;
}

static inline void thread_join(system_thread thread)
{
    WaitForSingleObject(thread.handle, INFINITE);
    CloseHandle(thread.handle);
}

typedef struct monitor {
    SRWLOCK mutex;
    CONDITION_VARIABLE changed;
} monitor;

static inline void monitor_init(monitor *self)
{
    *self = (monitor){SRWLOCK_INIT, CONDITION_VARIABLE_INIT};
}

static inline void monitor_free(monitor *self)
{
    (void)self;
}

static inline bool monitor_try_lock(monitor *self)
{
    return TryAcquireSRWLockExclusive(&self->mutex);
}

static inline void monitor_lock(monitor *self)
{
    AcquireSRWLockExclusive(&self->mutex);
}

static inline void monitor_unlock(monitor *self)
{
    ReleaseSRWLockExclusive(&self->mutex);
}

static inline void monitor_wait(monitor *self)
{
    SleepConditionVariableSRW(&self->changed, &self->mutex, INFINITE, 0);
}

static inline void monitor_wake_all(monitor *self)
{
    WakeAllConditionVariable(&self->changed);
}

#else

#include <pthread.h>

typedef pthread_t system_thread;

static inline bool thread_start(system_thread *thread, void *(*run)(void *), void *argument)
{
    return pthread_create(thread, NULL, run, argument) == 0;
}

static inline void thread_join(system_thread thread)
{
    pthread_join(thread, NULL);
}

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

static inline void monitor_wait(monitor *self)
{
    pthread_cond_wait(&self->changed, &self->mutex);
}

static inline void monitor_wake_all(monitor *self)
{
    pthread_cond_broadcast(&self->changed);
}

#endif
#endif
