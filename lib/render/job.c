/* The arena is a chain of blocks from the host, each filled from front to back. */
#include "job.h"

#include "base/sized.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 32768, ALIGNMENT = sizeof(double) }; /* MSVC has no max_align_t */

typedef struct job_block {
    struct job_block *older;
    size_t capacity, used;
    _Alignas(ALIGNMENT) unsigned char bytes[];
} job_block;

void job_begin(render_job *job, const ferry_render_options *options)
{
    *job = (render_job){.locale = c_locale_enter()};
    ferry_render_options *own = &job->options;
    if (!sized_read(own, sizeof *own, options, "ferry_render_options", &job->error) ||
        !sized_read(&job->host, sizeof job->host, own->host, "ferry_host", &job->error) ||
        sized_check_flags(own->flags, FERRY_RENDER_IMPARTIAL, "ferry_render_options", &job->error))
        *own = (ferry_render_options){0};
    if (own->host) own->host = &job->host;
    if (!ferry_format_name(job->options.format))
        job_fail(job, FERRY_BAD_INPUT, "there is no format number %d", (int)job->options.format);
    if (job->options.engine < 0 || job->options.engine > FERRY_ENGINE_POINTS)
        job_fail(job, FERRY_BAD_INPUT, "there is no engine number %d", (int)job->options.engine);
}

static job_block *take_block(const ferry_host *host, size_t size)
{
    return host && host->reallocate ? host->reallocate(host->user, NULL, 0, size) : malloc(size);
}

static void return_block(const ferry_host *host, job_block *block)
{
    if (host && host->reallocate)
        host->reallocate(host->user, block, sizeof *block + block->capacity, 0);
    else
        free(block);
}

ferry_code job_end(render_job *job, ferry_error *error)
{
    ferry_position_destroy(job->position);
    while (job->blocks) {
        job_block *block = job->blocks;
        job->blocks = block->older;
        return_block(job->options.host, block);
    }
    c_locale_leave(job->locale);
    if (error && job_failed(job)) *error = job->error;
    return job->error.code;
}

void job_fail(render_job *job, ferry_code code, const char *format, ...)
{
    if (job_failed(job)) return;
    /* ferry_fail knows how to shorten a message without splitting a character. */
    char message[2 * FERRY_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ferry_context context = {0};
    ferry_fail(&context, code, message);
    job->error = context.error;
}

static bool add_block(render_job *job, size_t capacity)
{
    size_t size = sizeof(job_block) + capacity;
    bool allowed = job->options.memory == 0 || job->allocated + size <= job->options.memory;
    job_block *block = allowed ? take_block(job->options.host, size) : NULL;
    if (!block) {
        job_fail(job, FERRY_NO_MEMORY, "the diagram does not fit in %s",
                 allowed ? "memory" : "the memory budget");
        return false;
    }
    *block = (job_block){.older = job->blocks, .capacity = capacity};
    job->blocks = block;
    job->allocated += size;
    return true;
}

void *job_allocate(render_job *job, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        job_fail(job, FERRY_NO_MEMORY, "the diagram does not fit in memory");
    if (job_failed(job)) return NULL;
    size_t needed = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    bool has_room = job->blocks && job->blocks->capacity - job->blocks->used >= needed;
    if (!has_room && !add_block(job, needed > BLOCK_SIZE ? needed : BLOCK_SIZE)) return NULL;
    void *memory = job->blocks->bytes + job->blocks->used;
    job->blocks->used += needed;
    return memset(memory, 0, needed);
}

void *job_copy(render_job *job, const void *bytes, size_t size)
{
    void *copy = job_allocate(job, 1, size);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

ferry_position *job_position(render_job *job, const ferry_model *model)
{
    if (job_failed(job)) return NULL;
    ferry_position_options options = {.size = sizeof options, .host = job->options.host};
    if (!job->position) job->position = ferry_position_create(model, &options, &job->error);
    return job->position;
}

void job_write(render_job *job, const void *bytes, size_t size)
{
    if (!job_failed(job) && size > 0 && job->writer(job->user, bytes, size) != 0)
        job_fail(job, FERRY_SYSTEM, "the diagram could not be written");
}

void job_write_string(render_job *job, const char *string)
{
    job_write(job, string, strlen(string));
}
