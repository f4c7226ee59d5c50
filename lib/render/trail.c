/* A path is short, so its states outside the space are told apart by comparing each pair. */
#include "trail.h"

#include <inttypes.h>

static uint32_t size_of(const ferry_model *model, const void *state)
{
    uint32_t size = model->state_size;
    if (model->flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&size, state, sizeof size);
    return size;
}

const void *trail_keep_state(render_job *job, const ferry_model *model, const void *state)
{
    return job_copy(job, state, size_of(model, state));
}

bool trail_same_state(const ferry_model *model, const void *a, const void *b)
{
    return size_of(model, a) == size_of(model, b) && memcmp(a, b, size_of(model, a)) == 0;
}

bool trail_play(render_job *job, ferry_position *position, const ferry_move *moves, uint32_t index,
                const char *list)
{
    ferry_error cause = {0};
    if (!job_failed(job) && ferry_position_play(position, moves[index], &cause) != FERRY_OK)
        job_fail(job, cause.code, "move %" PRIu32 " of the %s: %s", index + 1, list, cause.message);
    return !job_failed(job);
}

uint32_t trail_key_of(const trail *path, render_job *job, ferry_space *space, const void *state)
{
    uint32_t key = FERRY_NO_NODE;
    if (job_failed(job) || ferry_space_find(space, state, &key, &job->error) != FERRY_OK)
        return key;
    for (uint32_t i = 0; i < path->stop_count && key == FERRY_NO_NODE; i++)
        if (trail_same_state(ferry_space_model(space), path->stops[i].state, state))
            key = path->stops[i].key;
    return key;
}

static void add_stop(trail *path, render_job *job, ferry_space *space, const void *state)
{
    trail_stop stop = {.state = trail_keep_state(job, ferry_space_model(space), state)};
    stop.key = trail_key_of(path, job, space, state);
    if (stop.key == FERRY_NO_NODE)
        stop.key = (uint32_t)ferry_space_census(space)->states + path->stop_count;
    path->stops[path->stop_count++] = stop;
}

trail trail_follow(render_job *job, ferry_space *space, ferry_position *position)
{
    const uint32_t length = job->options.path_length;
    trail path = {0};
    if (length == 0) return path;
    path.stops = job_allocate(job, (size_t)length + 1, sizeof *path.stops);
    if (!path.stops) return path;
    add_stop(&path, job, space, ferry_position_state(position));
    for (uint32_t i = 0; i < length && trail_play(job, position, job->options.path, i, "path"); i++)
        add_stop(&path, job, space, ferry_position_state(position));
    return path;
}
