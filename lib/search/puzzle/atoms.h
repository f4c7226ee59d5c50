/* A state as atoms: the small facts by which a search that knows nothing of a puzzle compares its
 * states. */
#ifndef FERRY_SEARCH_PUZZLE_ATOMS_H
#define FERRY_SEARCH_PUZZLE_ATOMS_H

#include "model/context.h"

/* What identifies an atom, besides its value. */
typedef enum atom_view {
    BY_PLACE,    /* its list, and its place in that */
    BY_NEIGHBOUR /* the value before it: a pile is then the same wherever it lies */
} atom_view;

/* The atoms of one state. Zeroed, it is empty. */
typedef struct atom_list {
    LIST(ferry_atom) atoms;
    id_list keys; /* a hash of each atom, in the view that was asked for */
} atom_list;

/* Replaces the contents with the model's atoms for `state`, or by default its bytes. */
bool atoms_read(atom_list *out, model_context *ctx, const void *state, atom_view view);
void atoms_free(atom_list *list, heap *memory);

static inline bool atom_continues_list(const atom_list *list, size_t index)
{
    return index > 0 && list->atoms.items[index].list == list->atoms.items[index - 1].list;
}

enum { ATOM_SET_BITS = 1 << 15 };

/* A set of keys, with a bit for each. It may hold a key that was never added, which can cost a
 * search time but never makes it wrong. */
typedef struct atom_set {
    uint64_t words[ATOM_SET_BITS / 64];
} atom_set;

static inline void atom_set_add(atom_set *set, uint32_t key)
{
    set->words[key % ATOM_SET_BITS / 64] |= UINT64_C(1) << key % 64;
}

static inline bool atom_set_has(const atom_set *set, uint32_t key)
{
    return set->words[key % ATOM_SET_BITS / 64] >> key % 64 & 1;
}

/* Replaces the contents with the keys of `list`. */
void atom_set_assign(atom_set *set, const atom_list *list);
/* How many of the keys of `list` it holds. */
size_t atom_set_count(const atom_set *set, const atom_list *list);

#endif
