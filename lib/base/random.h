/* Seeded random numbers, the same on every platform: a counter, put through the hash mixer. Any
 * value is a good seed. */
#ifndef FERRY_BASE_RANDOM_H
#define FERRY_BASE_RANDOM_H

#include "base/hash.h"

typedef struct random_stream {
    uint64_t counter;
} random_stream;

static inline uint64_t random_bits(random_stream *stream)
{
    stream->counter += 0x9E3779B97F4A7C15U;
    return hash_mix64(stream->counter);
}

static inline uint32_t random_below(random_stream *stream, uint32_t bound)
{
    return (uint32_t)((random_bits(stream) >> 32) * bound >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double random_share(random_stream *stream)
{
    return (double)(random_bits(stream) >> 11) * 0x1p-53;
}

#endif
