/* How Lua 5.4 lays out tables and strings in memory (its lobject.h, which is not installed).
 *
 * Reading a table through the API costs about 200 instructions an item, more than most rules spend
 * on a whole move, so states are packed straight from these structs. They are the same in every
 * release from 5.4.1 to 5.4.8. Only integers are ever written: the collector ignores those. */
#ifndef FERRY_LUA_LUA_LAYOUT_H
#define FERRY_LUA_LUA_LAYOUT_H

#include <lua.h>
#include <stdint.h>

_Static_assert(LUA_VERSION_NUM == 504 && LUA_VERSION_RELEASE_NUM >= 50403,
               "rule files need Lua 5.4, from 5.4.3");

#ifdef __GNUC__
#define MAY_ALIAS __attribute__((may_alias))
#else
#define MAY_ALIAS
#endif

/* A value's tag. Its low four bits are the type that lua_type gives. */
enum {
    RAW_TYPE_BITS = 0x0F,
    RAW_FALSE = 0x01,
    RAW_TRUE = 0x11,
    RAW_INTEGER = 0x03,
    RAW_FLOAT = 0x13,
    RAW_SHORT_STRING = 0x44,
    RAW_LONG_STRING = 0x54,
    RAW_TABLE = 0x45
};

typedef struct MAY_ALIAS raw_string {
    void *next;
    uint8_t tag, marked, extra, short_length;
    unsigned hash;
    size_t long_length;
    char bytes[];
} raw_string;

typedef union MAY_ALIAS raw_payload {
    lua_Integer integer;
    lua_Number number;
    const raw_string *string;
    const struct raw_table *table;
} raw_payload;

typedef struct MAY_ALIAS raw_value {
    raw_payload as;
    uint8_t tag;
} raw_value;

typedef struct MAY_ALIAS raw_node {
    raw_payload value;
    uint8_t value_tag, key_tag;
    int next;
    raw_payload key;
} raw_node;

typedef struct MAY_ALIAS raw_table {
    void *next;
    uint8_t tag, marked, flags, log2_node_count;
    unsigned array_limit;
    raw_value *array; /* the values at the keys from 1 */
    raw_node *nodes;  /* the hash part */
} raw_table;

static inline int raw_type(uint8_t tag)
{
    return tag & RAW_TYPE_BITS;
}

static inline const raw_table *raw_table_at(lua_State *lua, int index)
{
    return lua_topointer(lua, index);
}

static inline size_t raw_string_length(raw_value string)
{
    return string.tag == RAW_SHORT_STRING ? string.as.string->short_length
                                          : string.as.string->long_length;
}

/* The `#` operator may lower the limit. A flag then says that the size is the next power of two. */
static inline size_t raw_array_size(const raw_table *table)
{
    if (!(table->flags & 0x80) || table->array_limit == 0) return table->array_limit;
    size_t size = 1;
    while (size < table->array_limit) size *= 2;
    return size;
}

#endif
