#include "search/puzzle/novelty.h"

#include "base/hash.h"

enum {
    ROW_WORDS = 32,
    MOST_CHANGED_ATOMS = 8,
    /* More atoms than this would fill a row at once. In such a state most of them never change, so
     * those that the root has too are left out of pairs. */
    MOST_PAIRED_ATOMS = 256
};

typedef struct row {
    uint64_t words[ROW_WORDS];
} row;

bool novelty_init(novelty_table *table, heap *memory, const atom_list *root)
{
    column_init(&table->rows, memory, sizeof(row));
    atom_set_assign(&table->initial, root);
    return index_init(&table->index, memory);
}

void novelty_free(novelty_table *table)
{
    index_free(&table->index);
    column_clear(&table->rows);
}

/* Adds an empty row if there is none for `tag`. */
static row *find_row(novelty_table *table, uint32_t tag)
{
    index_slot *slots = index_slots(&table->index, tag);
    const uint32_t mask = table->index.slot_mask;
    uint32_t at = index_home(tag, mask);
    for (; slots[at].number; at = (at + 1) & mask)
        if (slots[at].tag == tag) return &COLUMN_AT(&table->rows, row, slots[at].number - 1);
    row *fresh = column_push(&table->rows);
    if (!fresh || !index_fill(&table->index, &slots[at], tag, (uint32_t)table->rows.count - 1))
        return NULL;
    return memset(fresh, 0, sizeof *fresh);
}

int novelty_record(novelty_table *table, uint64_t partition, const atom_list *state)
{
    const uint32_t *keys = state->keys.items;
    const size_t count = state->keys.count;
    row present = {0};
    for (size_t i = 0; i < count; i++)
        if (count <= MOST_PAIRED_ATOMS || !atom_set_has(&table->initial, keys[i]))
            present.words[(keys[i] >> 22) % ROW_WORDS] |= UINT64_C(1) << (keys[i] >> 16) % 64;

    const size_t rows_before = table->rows.count;
    const uint32_t salt = (uint32_t)hash_mix64(partition);
    uint64_t new_pairs = 0;
    for (size_t i = 0, changed = 0; i < count && changed < MOST_CHANGED_ATOMS; i++) {
        if (atom_set_has(&table->parent, keys[i])) continue;
        changed++;
        row *seen = find_row(table, keys[i] ^ salt);
        if (!seen) return 0;
        for (size_t word = 0; word < ROW_WORDS; word++) {
            new_pairs |= present.words[word] & ~seen->words[word];
            seen->words[word] |= present.words[word];
        }
    }
    if (table->rows.count > rows_before) return NOVEL_ATOM;
    return new_pairs ? NOVEL_PAIR : NOT_NOVEL;
}
