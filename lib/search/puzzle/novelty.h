/* Novelty (Lipovetzky and Geffner, 2012): among the states seen so far in the same partition, 1 if
 * a state has a new atom, 2 if it has a new pair of atoms, and otherwise 3.
 *
 * Only atoms that the last move changed are tested, each against all the others at once: it has a
 * row of bits, into which the atoms that it was seen with are hashed. So a state takes time linear
 * in its atoms, and memory grows with the atoms that are met, not with their pairs. */
#ifndef FERRY_SEARCH_PUZZLE_NOVELTY_H
#define FERRY_SEARCH_PUZZLE_NOVELTY_H

#include "base/column.h"
#include "search/puzzle/atoms.h"
#include "store/index.h"

enum { NOVEL_ATOM = 1, NOVEL_PAIR, NOT_NOVEL };

typedef struct novelty_table {
    hash_index index; /* from a hash of a partition and an atom, to its row */
    column rows;
    atom_set initial; /* the root's atoms */
    atom_set parent;
} novelty_table;

/* Freeing is needed after a failure too, and accepts a zeroed table. */
bool novelty_init(novelty_table *table, heap *memory, const atom_list *root);
void novelty_free(novelty_table *table);

/* Names the state whose successors come next. */
static inline void novelty_set_parent(novelty_table *table, const atom_list *parent)
{
    atom_set_assign(&table->parent, parent);
}

/* Gives a state's novelty, and records it as seen. Gives 0 when out of memory. */
int novelty_record(novelty_table *table, uint64_t partition, const atom_list *state);

/* One number that orders states by novelty, and then by the value of a measure. */
static inline int64_t novelty_rank(int novelty, int64_t value)
{
    const int64_t most = (INT64_C(1) << 60) - 1;
    return ((int64_t)novelty << 61) + MAX(-most, MIN(value, most));
}

#endif
