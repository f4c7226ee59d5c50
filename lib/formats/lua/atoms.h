#ifndef FERRY_LUA_ATOMS_H
#define FERRY_LUA_ATOMS_H

#include <ferry/model.h>

/* The `atoms` callback of every rule file. It needs no interpreter. */
size_t packed_atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room);

#endif
