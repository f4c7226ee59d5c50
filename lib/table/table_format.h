/* Version 1 of the `.ferry` format, which README.md here gives byte by byte. Saved files depend on
 * every detail here, so it shares no hash with the rest of the library, which is free to change.
 *
 * A table is a hash table with no empty slots: entries lie in the order of their buckets, and a
 * column says where each bucket starts. An entry is a key, the place of a best move among the
 * state's moves, and the number of a result. Many states have the same result, which is kept once.
 */
#ifndef FERRY_TABLE_TABLE_FORMAT_H
#define FERRY_TABLE_TABLE_FORMAT_H

#include "search/result.h"

#define TABLE_MAGIC "\211FERRY\r\n"

enum {
    TABLE_VERSION = 1,
    TABLE_MAGIC_SIZE = 8,
    TABLE_HEADER_SIZE = 83,
    TABLE_CHECKSUM_SIZE = 8,
    TABLE_WIDEST_PACKED = 56 /* bits; wider numbers take 64, so that one load reads any */
};

enum { TABLE_GAME = 1, TABLE_CHANCE = 2, TABLE_VARIABLE_SIZE = 4, TABLE_MERGED = 8 };

/* The columns of packed numbers, in the file's order. */
enum {
    TABLE_BUCKET_STARTS,
    TABLE_KEY_STARTS, /* empty unless states vary in size */
    TABLE_RESULT_OF,
    TABLE_MOVE_OF, /* from 1; 0 is none */
    TABLE_VERDICTS,
    TABLE_DISTANCES, /* moves left, plus 1 */
    TABLE_AMOUNTS,   /* a puzzle's cost as a weight, or the bits of a game's value */
    TABLE_COLUMNS
};

/* What ties a table to its rules, beside their identity. */
typedef struct table_stamp {
    uint64_t flags, state_size, cost_scale, start_hash, fingerprint;
} table_stamp;

typedef struct table_header {
    uint64_t version, file_size;
    table_stamp stamp;
    uint64_t key_size; /* where it varies, the greatest */
    uint64_t entries, buckets, results, most_moves, identity_size;
    uint8_t widths[TABLE_COLUMNS];
} table_header;

/* Where each part starts in the file. The identity follows the header. */
typedef struct table_layout {
    uint64_t shape; /* how many bits of each of a state's bytes its key keeps */
    uint64_t columns[TABLE_COLUMNS];
    uint64_t keys;
} table_layout;

void table_header_read(table_header *header, const unsigned char *file);
void table_header_write(const table_header *header, unsigned char *file);
table_layout table_layout_of(const table_header *header);

/* Little-endian numbers of up to 8 bytes. */
uint64_t table_get_number(const unsigned char *bytes, size_t size);
void table_put_number(unsigned char *bytes, size_t size, uint64_t number);

/* Compilers make one load of this. */
static inline uint64_t table_get_word(const unsigned char *b)
{
    return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* A column's number. These two reach up to 7 bytes past it, which the checksum keeps in the file.
 */
static inline uint64_t table_unpack(const unsigned char *column, unsigned width, uint64_t index)
{
    uint64_t bit = index * width;
    return table_get_word(column + bit / 8) >> bit % 8 & UINT64_MAX >> (64 - width);
}

/* Over zeroed bits. */
static inline void table_pack(unsigned char *column, unsigned width, uint64_t index,
                              uint64_t number)
{
    uint64_t bit = index * width;
    table_put_number(column + bit / 8, 8, table_get_word(column + bit / 8) | number << bit % 8);
}

uint64_t table_checksum(const unsigned char *bytes, size_t size);
uint64_t table_hash(uint64_t seed, const void *bytes, size_t size);
/* The hash of its eight bytes, as they would be saved. */
uint64_t table_hash_number(uint64_t seed, uint64_t number);

/* A step of table_hash, and the only one for fewer than 8 bytes. */
static inline uint64_t table_mix(uint64_t x)
{
    x = (x ^ x >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return (x ^ x >> 29) * UINT64_C(0xD6E8FEB86659FD93);
}

typedef struct table_key {
    const unsigned char *bytes; /* NULL if no table of this shape can hold the state */
    size_t size;
} table_key;

/* A state's key, which lies in the state or in `room`. That is as large as a state. */
table_key table_key_of(const model_context *ctx, const unsigned char *shape, const void *state,
                       unsigned char *room);

static inline uint32_t table_bucket_at(uint64_t hash, uint64_t buckets)
{
    return (uint32_t)((hash >> 32) * buckets >> 32);
}

static inline uint32_t table_bucket_of(table_key key, uint64_t buckets)
{
    return table_bucket_at(table_hash(0, key.bytes, key.size), buckets);
}

/* Takes the stamp of the rules, for a table that is `merged` by symmetry or not. */
bool table_stamp_of(model_context *ctx, bool merged, table_stamp *stamp);

#endif
