#include "table/table_format.h"

/* The header's numbers, in the order in which they follow the magic. The widths come last. */
static const struct {
    size_t member, size;
} FIELDS[] = {
    {offsetof(table_header, version), 4},           {offsetof(table_header, stamp.flags), 4},
    {offsetof(table_header, file_size), 8},         {offsetof(table_header, stamp.start_hash), 8},
    {offsetof(table_header, stamp.fingerprint), 8}, {offsetof(table_header, stamp.cost_scale), 8},
    {offsetof(table_header, stamp.state_size), 4},  {offsetof(table_header, key_size), 4},
    {offsetof(table_header, entries), 4},           {offsetof(table_header, buckets), 4},
    {offsetof(table_header, results), 4},           {offsetof(table_header, most_moves), 4},
    {offsetof(table_header, identity_size), 4},
};

uint64_t table_get_number(const unsigned char *bytes, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

void table_put_number(unsigned char *bytes, size_t size, uint64_t number)
{
    for (size_t i = 0; i < size; i++) bytes[i] = (unsigned char)(number >> 8 * i);
}

void table_header_read(table_header *header, const unsigned char *file)
{
    file += TABLE_MAGIC_SIZE;
    for (size_t i = 0; i < COUNT_OF(FIELDS); file += FIELDS[i++].size) {
        uint64_t number = table_get_number(file, FIELDS[i].size);
        memcpy((char *)header + FIELDS[i].member, &number, sizeof number);
    }
    memcpy(header->widths, file, sizeof header->widths);
}

void table_header_write(const table_header *header, unsigned char *file)
{
    for (size_t i = 0; i < TABLE_MAGIC_SIZE; i++) *file++ = (unsigned char)TABLE_MAGIC[i];
    for (size_t i = 0; i < COUNT_OF(FIELDS); file += FIELDS[i++].size) {
        uint64_t number = 0;
        memcpy(&number, (const char *)header + FIELDS[i].member, sizeof number);
        table_put_number(file, FIELDS[i].size, number);
    }
    memcpy(file, header->widths, sizeof header->widths);
}

/* Counts have 32 bits and widths 8, so nothing here can overflow. */
table_layout table_layout_of(const table_header *header)
{
    bool variable = header->stamp.flags & TABLE_VARIABLE_SIZE;
    const uint64_t lengths[TABLE_COLUMNS] = {[TABLE_BUCKET_STARTS] = header->buckets + 1,
                                             [TABLE_KEY_STARTS] =
                                                 variable ? header->entries + 1 : 0,
                                             [TABLE_RESULT_OF] = header->entries,
                                             [TABLE_MOVE_OF] = header->entries,
                                             [TABLE_VERDICTS] = header->results,
                                             [TABLE_DISTANCES] = header->results,
                                             [TABLE_AMOUNTS] = header->results};
    table_layout layout = {.shape = TABLE_HEADER_SIZE + header->identity_size};
    uint64_t next = layout.shape + (variable ? 0 : header->stamp.state_size);
    for (size_t i = 0; i < TABLE_COLUMNS; i++) {
        layout.columns[i] = next;
        next += (lengths[i] * header->widths[i] + 7) / 8;
    }
    layout.keys = next;
    return layout;
}

/* CRC-64/XZ. */
uint64_t table_checksum(const unsigned char *bytes, size_t size)
{
    uint64_t remainders[256];
    for (size_t i = 0; i < COUNT_OF(remainders); i++) {
        uint64_t remainder = i;
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (remainder & 1) * UINT64_C(0xC96C5795D7870F42);
        remainders[i] = remainder;
    }
    uint64_t crc = UINT64_MAX;
    for (size_t i = 0; i < size; i++) crc = remainders[(crc ^ bytes[i]) & 0xFF] ^ crc >> 8;
    return ~crc;
}

uint64_t table_hash(uint64_t seed, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t hash = seed + size;
    for (; size >= 8; size -= 8, next += 8) hash = table_mix(hash ^ table_get_word(next));
    return table_mix(hash ^ table_get_number(next, size));
}

uint64_t table_hash_number(uint64_t seed, uint64_t number)
{
    unsigned char bytes[sizeof number];
    table_put_number(bytes, sizeof bytes, number);
    return table_hash(seed, bytes, sizeof bytes);
}

table_key table_key_of(const model_context *ctx, const unsigned char *shape, const void *state,
                       unsigned char *room)
{
    const unsigned char *bytes = state;
    const size_t length = state_length(ctx, state);
    if (!ctx->fixed_size) return (table_key){bytes + sizeof(uint32_t), length - sizeof(uint32_t)};
    size_t size = 0;
    unsigned pending = 0;
    unsigned pending_bits = 0;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] >> shape[i]) return (table_key){0};
        pending |= (unsigned)bytes[i] << pending_bits;
        pending_bits += shape[i];
        if (pending_bits < 8) continue;
        room[size++] = (unsigned char)pending;
        pending >>= 8;
        pending_bits -= 8;
    }
    if (pending_bits) room[size++] = (unsigned char)pending;
    return (table_key){room, size};
}
