#define _POSIX_C_SOURCE 200809L
#include "core/crew.h"

static bool check_count(uint32_t threads, ferry_error *error)
{
    if (threads <= FERRY_MAX_THREADS) return true;
    error_set(error, FERRY_BAD_INPUT, "there can be at most %d threads", FERRY_MAX_THREADS);
    return false;
}

#if FERRY_THREADS

#include <pthread.h>

/* Waking a thread takes tens of microseconds, so one that expects a signal soon looks for it for
 * about that long before it sleeps. */
enum { LOOKS_BEFORE_SLEEP = 100000 };

typedef struct worker {
    rules game;
    crew *team;
    pthread_t thread;
    bool ok;
} worker;

struct crew {
    uint32_t size;
    uint32_t started; /* threads, the caller's aside */
    bool has_tried_to_start;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint jobs_given;
    atomic_uint shares_done; /* over all jobs and threads */
    crew_job *job;           /* NULL ends the threads */
    void *task;
    worker workers[];
};

static size_t bytes_of(uint32_t size)
{
    return sizeof(crew) + (size - 1) * sizeof(worker);
}

static void count_up(crew *team, atomic_uint *counter)
{
    pthread_mutex_lock(&team->lock);
    ++*counter;
    pthread_cond_broadcast(&team->changed);
    pthread_mutex_unlock(&team->lock);
}

static void await(crew *team, atomic_uint *counter, unsigned value)
{
    for (int i = 0; i < LOOKS_BEFORE_SLEEP; i++)
        if (*counter == value) return;
    pthread_mutex_lock(&team->lock);
    while (*counter != value) pthread_cond_wait(&team->changed, &team->lock);
    pthread_mutex_unlock(&team->lock);
}

static void *serve(void *argument)
{
    worker *self = argument;
    crew *team = self->team;
    for (unsigned round = 1;; round++) {
        await(team, &team->jobs_given, round);
        if (!team->job) return NULL;
        self->ok = team->job(team->task, (uint32_t)(self - team->workers) + 1, &self->game);
        count_up(team, &team->shares_done);
    }
}

static void start_threads(crew *team, const rules *game)
{
    team->has_tried_to_start = true;
    for (; team->started < team->size - 1; team->started++) {
        worker *fresh = &team->workers[team->started];
        fresh->team = team;
        if (!rules_open(&fresh->game, &game->model, game->memory, NULL)) return;
        if (pthread_create(&fresh->thread, NULL, serve, fresh) == 0) continue;
        rules_close(&fresh->game);
        return;
    }
}

bool crew_open(rules *game, uint32_t threads, ferry_error *error)
{
    if (!check_count(threads, error)) return false;
    if (threads < 2 || !rules_declare(game, FERRY_MODEL_THREAD_SAFE)) return true;
    game->team = heap_allocate(game->memory, bytes_of(threads));
    if (!game->team) return !error_no_memory(error);
    *game->team = (crew){
        .size = threads, .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    return true;
}

void crew_close(rules *game)
{
    crew *team = game->team;
    if (!team) return;
    team->job = NULL;
    count_up(team, &team->jobs_given);
    for (uint32_t i = 0; i < team->started; i++) {
        pthread_join(team->workers[i].thread, NULL);
        rules_close(&team->workers[i].game);
    }
    pthread_cond_destroy(&team->changed);
    pthread_mutex_destroy(&team->lock);
    heap_free(game->memory, team, bytes_of(team->size));
    game->team = NULL;
}

uint32_t crew_size(const rules *game)
{
    return game->team ? game->team->size : 1;
}

bool crew_run(rules *game, crew_job *job, void *task)
{
    crew *team = game->team;
    if (!team) return job(task, 0, game);
    if (!team->has_tried_to_start) start_threads(team, game);
    team->job = job;
    team->task = task;
    count_up(team, &team->jobs_given);
    bool ok = job(task, 0, game);
    await(team, &team->shares_done, team->jobs_given * team->started);
    for (uint32_t i = 0; i < team->started; i++) {
        rules *theirs = &team->workers[i].game;
        ok &= team->workers[i].ok;
        if (!rules_ok(theirs)) rules_report(theirs, rules_ok(game) ? &game->context.error : NULL);
    }
    return ok && rules_ok(game);
}

#else

bool crew_open(rules *game, uint32_t threads, ferry_error *error)
{
    (void)game;
    return check_count(threads, error);
}

void crew_close(rules *game)
{
    (void)game;
}

uint32_t crew_size(const rules *game)
{
    (void)game;
    return 1;
}

bool crew_run(rules *game, crew_job *job, void *task)
{
    return job(task, 0, game);
}

#endif
