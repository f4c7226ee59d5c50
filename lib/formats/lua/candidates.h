/* `candidates`: the legal moves that are worth searching.
 *
 * A candidate needs the code of its legal move. So `candidates` only fills in a table of wanted
 * moves, and `moves` then runs with an `emit` that passes over the others. */
#ifndef FERRY_LUA_CANDIDATES_H
#define FERRY_LUA_CANDIDATES_H

#include <ferry/model.h>

void candidates_expand(ferry_context *context, const void *state, ferry_moves *out);

#endif
