/* One call of the renderer: its options, its output and its memory.
 *
 * Memory comes from an arena that is freed when the call ends. The first failure stands, and later
 * writing does nothing, so most code checks `job_failed` once a loop rather than once a line. */
#ifndef RENDER_JOB_H
#define RENDER_JOB_H

#include "base/c_locale.h"
#include "base/compiler.h"

#include <ferry/position.h>
#include <ferry/render.h>

#include <stdbool.h>

typedef struct render_job {
    ferry_render_options options;
    ferry_host host; /* behind `options.host` */
    ferry_writer writer;
    void *user;
    ferry_error error;
    struct job_block *blocks; /* the newest first */
    uint64_t allocated;
    ferry_position *position;
    c_locale locale;
} render_job;

/* `options` may be NULL, or of another version's size. */
void job_begin(render_job *job, const ferry_render_options *options);
/* Frees the arena, and hands over the failure if there was one. */
ferry_code job_end(render_job *job, ferry_error *error);

PRINTF_ARGS(3, 4) void job_fail(render_job *job, ferry_code code, const char *format, ...);

static inline bool job_failed(const render_job *job)
{
    return job->error.code != FERRY_OK;
}

static inline bool job_is_plain(const render_job *job)
{
    return job->options.flags & FERRY_RENDER_PLAIN;
}

/* JSON and plain DOT are data. All else is a picture. */
static inline bool job_is_data(const render_job *job)
{
    return job->options.format == FERRY_FORMAT_JSON ||
           (job->options.format == FERRY_FORMAT_DOT && job_is_plain(job));
}

/* Both return NULL once the job has failed. New memory is zeroed. */
void *job_allocate(render_job *job, size_t count, size_t size);
void *job_copy(render_job *job, const void *bytes, size_t size);

/* A position that is made on first use, and lasts as the job does; NULL once that has failed. */
ferry_position *job_position(render_job *job, const ferry_model *model);

void job_write(render_job *job, const void *bytes, size_t size);
void job_write_string(render_job *job, const char *string);

#endif
