/* Output that is gathered in memory. It starts zeroed, and its owner frees `bytes`. */
#ifndef FERRY_REQUEST_BYTE_BUFFER_H
#define FERRY_REQUEST_BYTE_BUFFER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct byte_buffer {
    char *bytes;
    size_t size, capacity;
    uint64_t most;     /* a limit on the capacity; or 0 */
    bool is_cut_short; /* by that, or by a lack of memory */
} byte_buffer;

/* A ferry_writer, whose `user` is the buffer. */
static inline int32_t byte_buffer_write(void *user, const void *bytes, size_t size)
{
    byte_buffer *buffer = user;
    const size_t needed = buffer->size + size;
    if (needed >= buffer->capacity) {
        size_t capacity = 2 * needed + 1;
        if (buffer->most && capacity > buffer->most) capacity = (size_t)buffer->most;
        char *grown = capacity > needed ? realloc(buffer->bytes, capacity) : NULL;
        buffer->is_cut_short |= !grown;
        if (!grown) return 1;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size = needed;
    return 0;
}

#endif
