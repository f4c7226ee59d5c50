/* A host whose allocator keeps its own books, and can refuse. */
#ifndef TESTS_SUPPORT_WATCHED_HOST_H
#define TESTS_SUPPORT_WATCHED_HOST_H

#include "support/testing.h"

typedef struct watched_host {
    ferry_host host;
    size_t held, peak; /* in bytes */
    uint64_t requests;
    uint64_t refused_request; /* counted from 1; 0 for none */
    bool refusal_lasts;       /* every later request is refused too */
} watched_host;

static inline void *watched_reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    watched_host *watch = user;
    void *moved = NULL;
    if (new_size == 0) {
        free(block);
    } else {
        if (++watch->requests == watch->refused_request) return NULL;
        if (watch->refusal_lasts && watch->requests > watch->refused_request) return NULL;
        moved = realloc(block, new_size);
        assert_non_null(moved);
    }
    watch->held += new_size - old_size;
    if (watch->held > watch->peak) watch->peak = watch->held;
    return moved;
}

static inline const ferry_host *watch_host(watched_host *watch, uint64_t refused_request)
{
    *watch = (watched_host){.host = {sizeof watch->host, watch, watched_reallocate, NULL},
                            .refused_request = refused_request};
    return &watch->host;
}

#endif
