/* Between Lua values and packed states (packed.h). */
#ifndef FERRY_LUA_PACK_H
#define FERRY_LUA_PACK_H

#include "lua_layout.h"
#include "packed.h"

/* An item of a table that is not in its leading list, waiting to be put in order. */
typedef struct pack_entry {
    raw_value key, value;
} pack_entry;

typedef enum pack_fault { PACK_BAD_VALUE, PACK_BAD_KEY, PACK_TOO_LARGE, PACK_TOO_DEEP } pack_fault;

typedef struct packer {
    unsigned char *end; /* of what is written */
    size_t entry_count;
    /* After a failure: its cause, and the steps from there up to the root. */
    pack_fault fault;
    raw_value culprit;
    size_t step_count;
    pack_entry steps[PACKED_MOST_DEPTH + 1];

    unsigned char bytes[FERRY_MAX_STATE_SIZE];
    pack_entry entries[FERRY_MAX_STATE_SIZE];
} packer;

/* Packs the value at `index` into `out->bytes`, and returns the length. Raises an error that names
 * the place, within `name`, of anything that a state cannot hold. */
size_t pack_state(lua_State *lua, int index, packer *out, const char *name);
/* Pushes a fresh copy of the state. */
void unpack_state(lua_State *lua, const void *state);

#endif
