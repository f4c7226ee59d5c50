/* States as bytes. Equal values give equal bytes, on every platform and whatever their history.
 *
 * After the state's length comes one value: a tag, then what the tag calls for, with numbers
 * big-endian. A table is its list (the values at keys 1 to n, for the greatest such n), then its
 * other keys, each followed by its value, in the order of the keys' bytes.
 *
 * Saved tables hold these bytes, so the format cannot change. */
#ifndef FERRY_LUA_PACKED_H
#define FERRY_LUA_PACKED_H

#include "rule_file.h"

#include <lua.h>

enum {
    PACKED_HEADER = sizeof(uint32_t),
    PACKED_MOST_DEPTH = 100,

    /* The first four tags each begin a range, in which the tag itself holds a number. */
    TAG_SMALL = 0,    /* an integer from LEAST_SMALL */
    TAG_LIST = 208,   /* a table with only a list: its length */
    TAG_RECORD = 225, /* a table with no list: its number of keys */
    TAG_WORD = 234,   /* a string: its length */
    TAG_FALSE = 250,
    TAG_TRUE,
    TAG_INT16,
    TAG_INT64,
    TAG_STRING, /* two bytes of length */
    TAG_TABLE,  /* two bytes for the length of the list, and two for the other keys */

    LEAST_SMALL = -8
};

static inline size_t packed_length(const void *state)
{
    uint32_t length = 0;
    memcpy(&length, state, sizeof length);
    return length;
}

static inline bool packed_same(const void *left, const void *right)
{
    size_t length = packed_length(left);
    return length == packed_length(right) && memcmp(left, right, length) == 0;
}

/* One value, or the head of a table whose contents come next. */
typedef struct packed_item {
    int type; /* Lua's name for it */
    int64_t number;
    const char *string;
    size_t length; /* of the string, or the table's list */
    size_t keys;
} packed_item;

static inline uint64_t packed_read_number(const unsigned char **at, size_t size)
{
    uint64_t number = 0;
    while (size--) number = number << 8 | *(*at)++;
    return number;
}

static inline packed_item packed_read(const unsigned char **at)
{
    const size_t tag = *(*at)++;
    if (tag < TAG_LIST) return (packed_item){LUA_TNUMBER, .number = (int64_t)tag + LEAST_SMALL};
    if (tag < TAG_RECORD) return (packed_item){LUA_TTABLE, .length = tag - TAG_LIST};
    if (tag < TAG_WORD) return (packed_item){LUA_TTABLE, .keys = tag - TAG_RECORD};
    size_t length = tag - TAG_WORD;
    switch (tag) {
    case TAG_FALSE:
    case TAG_TRUE: return (packed_item){LUA_TBOOLEAN, .number = tag == TAG_TRUE};
    case TAG_INT16: return (packed_item){LUA_TNUMBER, .number = (int16_t)packed_read_number(at, 2)};
    case TAG_INT64: return (packed_item){LUA_TNUMBER, .number = (int64_t)packed_read_number(at, 8)};
    case TAG_TABLE:
        length = (size_t)packed_read_number(at, 2);
        return (packed_item){LUA_TTABLE, .length = length,
                             .keys = (size_t)packed_read_number(at, 2)};
    case TAG_STRING: length = (size_t)packed_read_number(at, 2); break;
    default: break;
    }
    *at += length;
    return (packed_item){LUA_TSTRING, .string = (const char *)*at - length, .length = length};
}

#endif
