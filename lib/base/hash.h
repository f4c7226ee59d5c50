/* Hashing of states. The mixers are one-to-one, so a state no wider than its hash is identified by
 * it, and need not be read again to be compared. */
#ifndef FERRY_BASE_HASH_H
#define FERRY_BASE_HASH_H

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

static inline uint32_t hash_mix32(uint32_t x)
{
    x *= 0x9E3779B1U;
    x ^= x >> 15;
    x *= 0x85EBCA77U;
    return x ^ x >> 16;
}

static inline uint64_t hash_mix64(uint64_t x)
{
    x ^= x >> 32;
    x *= 0x9E3779B97F4A7C15U;
    x ^= x >> 29;
    x *= 0xD6E8FEB86659FD93U;
    return x ^ x >> 32;
}

/* Up to eight bytes as a number. */
SPECIALISED uint64_t hash_load(const void *bytes, size_t size)
{
    if (size == sizeof(uint64_t)) {
        uint64_t wide = 0;
        memcpy(&wide, bytes, sizeof wide);
        return wide;
    }
    uint32_t narrow = 0;
    size_t loaded = size & sizeof narrow;
    if (loaded) memcpy(&narrow, bytes, sizeof narrow);
    uint64_t word = narrow;
    for (size_t i = loaded; i < size; i++) word |= (uint64_t)((const uint8_t *)bytes)[i] << 8 * i;
    return word;
}

SPECIALISED uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    const unsigned char *next = bytes;
    uint64_t hash = seed;
    for (; size > sizeof hash; size -= sizeof hash, next += sizeof hash)
        hash = hash_mix64(hash ^ hash_load(next, sizeof hash)) + size;
    return hash_mix64(hash ^ hash_load(next, size));
}

/* FNV-1a (Fowler, Noll and Vo). Saved files hold these hashes, so they must never change. */
#define HASH_FNV_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_fnv_word(uint64_t hash, uint64_t word)
{
    return (hash ^ word) * UINT64_C(0x100000001B3);
}

static inline uint64_t hash_fnv(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) hash = hash_fnv_word(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

#endif
