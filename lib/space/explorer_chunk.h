/* The explorer on several threads: a chunk of a layer at a time. */
#ifndef FERRY_SPACE_EXPLORER_CHUNK_H
#define FERRY_SPACE_EXPLORER_CHUNK_H

#include "space/explorer.h"

/* How many states the crew should expand next; 0 where one thread is better. */
size_t chunk_size(const space_explorer *explorer, step_budget *budget);
/* Explores that many. Without memory for their successors it explores none, and from then on the
 * explorer works alone. */
bool chunk_explore(space_explorer *explorer, size_t count, step_budget *budget);
void chunk_free(space_explorer *explorer);

/* ---- What the explorer does for each batch, with threads or without ---- */

static inline const state_list *explorer_layer(const space_explorer *explorer)
{
    return explorer->use_bitmap ? &explorer->layers[0] : &explorer->seen.states;
}

/* Expands up to `most` states from `first` on, until there are `enough` successors. At the depth
 * limit it only notes which have moves. */
bool explorer_expand(const space_explorer *explorer, batch *work, size_t first, size_t most,
                     size_t enough);
/* Counts the next batch, once its successors are admitted. Those in a bitmap have no `ids`. */
bool explorer_record(space_explorer *explorer, const batch *work, const uint32_t *ids,
                     step_budget *budget);

#endif
