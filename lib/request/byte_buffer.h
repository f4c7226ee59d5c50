/* Output that is gathered in memory. It starts zeroed, and its owner frees `bytes`. */
#ifndef FERRY_REQUEST_BYTE_BUFFER_H
#define FERRY_REQUEST_BYTE_BUFFER_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct byte_buffer {
    char *bytes;
    size_t size, capacity;
} byte_buffer;

/* A ferry_writer, whose `user` is the buffer. */
static inline int32_t byte_buffer_write(void *user, const void *bytes, size_t size)
{
    byte_buffer *buffer = user;
    if (buffer->size + size >= buffer->capacity) {
        const size_t capacity = 2 * (buffer->size + size) + 1;
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown) return 1;
        *buffer = (byte_buffer){grown, buffer->size, capacity};
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return 0;
}

#endif
