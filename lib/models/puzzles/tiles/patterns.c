/* Additive pattern databases (Korf and Felner, 2002). It splits the board into patterns, and
 * projects a packed state onto all of them at once. Mirror images of a pattern share its table. */
#include "patterns.h"

enum { HALF, ROW, MIDDLE, MOST_PATTERNS };
enum { MOST_GROUPS = 2, PER_GROUP = 4, PAIRS = TILES_MOST_PACKED / 2 };
/* Ways to look at the board, applied in this order. */
enum { TURNED = 1, TRANSPOSED = 2, MIRRORED = 4 };

/* A group's entries lie side by side in one word, with a nibble for each tile. */
typedef struct entry_words {
    uint64_t of_group[MOST_GROUPS];
} entry_words;

struct tiles_patterns {
    entry_words by_pair[PAIRS][256]; /* what each byte of a state adds, by its place and value */
    uint32_t per_group;              /* lookups */
    uint32_t shifts[PER_GROUP], masks[PER_GROUP];
    tiles_pattern patterns[MOST_PATTERNS];
    ferry_abstraction items[MOST_PATTERNS];
    ferry_lookup lookups[MOST_GROUPS * PER_GROUP];
    ferry_abstractions abstractions;
};

static const struct {
    uint32_t pattern, view;
} LOOKUPS[PER_GROUP] = {{HALF, 0}, {HALF, MIRRORED}, {ROW, 0}, {MIDDLE, 0}};

/* It writes entries for lookups that a board lacks too, since a fixed count is quicker. */
static void project(ferry_context *context, const void *state, uint32_t *entries)
{
    const tiles_patterns *all = ((const tiles_rules *)context->data)->patterns;
    uint64_t word;
    memcpy(&word, state, sizeof word);
    uint64_t first = 0;
    uint64_t second = 0;
    for (uint32_t pair = 0; pair < PAIRS; pair++, word >>= 8) {
        first |= all->by_pair[pair][word & 255].of_group[0];
        second |= all->by_pair[pair][word & 255].of_group[1];
    }
    for (uint32_t i = 0; i < PER_GROUP; i++)
        entries[i] = (uint32_t)(first >> all->shifts[i]) & all->masks[i];
    entries += all->per_group;
    for (uint32_t i = 0; i < PER_GROUP; i++)
        entries[i] = (uint32_t)(second >> all->shifts[i]) & all->masks[i];
}

static uint32_t seen_at(const tiles_rules *board, uint32_t view, uint32_t cell)
{
    if (view & TURNED) cell = board->cells - 1 - cell;
    uint32_t row = view & TRANSPOSED ? cell % board->width : cell / board->width;
    uint32_t column = view & TRANSPOSED ? cell / board->width : cell % board->width;
    return row * board->width + (view & MIRRORED ? board->width - 1 - column : column);
}

static void choose_patterns(tiles_patterns *all, const tiles_rules *board)
{
    for (uint32_t cell = 1; cell < board->cells; cell++) {
        uint32_t left = cell % board->width;
        uint32_t right = board->width - 1 - left;
        if (cell >= board->width && left > right) continue;
        uint32_t kind = left < right ? HALF : MIDDLE;
        tiles_pattern *pattern = &all->patterns[cell < board->width ? ROW : kind];
        pattern->board = board;
        pattern->homes[pattern->count++] = (uint8_t)cell;
    }
}

/* Notes that `tile` in `cell` adds `bits` to a group's word. */
static void add_bits(tiles_patterns *all, uint32_t group, uint32_t cell, uint32_t tile,
                     uint64_t bits)
{
    for (uint32_t other = 0; other < 16; other++) {
        uint32_t byte = cell % 2 ? tile << 4 | other : other << 4 | tile;
        all->by_pair[cell / 2][byte].of_group[group] |= bits;
    }
}

static void add_lookup(tiles_patterns *all, uint32_t group, uint32_t slot, uint32_t view)
{
    const tiles_pattern *pattern = &all->patterns[LOOKUPS[slot].pattern];
    const tiles_rules *board = pattern->board;
    all->lookups[all->abstractions.lookup_count++] = (ferry_lookup){LOOKUPS[slot].pattern, group};
    all->masks[slot] = (1U << 4 * pattern->count) - 1;
    if (slot + 1 < PER_GROUP) all->shifts[slot + 1] = all->shifts[slot] + 4 * pattern->count;
    for (uint32_t tile = 1; tile < board->cells; tile++) {
        const uint8_t *home =
            memchr(pattern->homes, (int)seen_at(board, view, board->home[tile]), pattern->count);
        if (!home) continue;
        uint32_t shift = all->shifts[slot] + 4 * (uint32_t)(home - pattern->homes);
        for (uint32_t cell = 0; cell < board->cells; cell++)
            add_bits(all, group, cell, tile, (uint64_t)seen_at(board, view, cell) << shift);
    }
}

void tiles_use_patterns(ferry_setup *setup, tiles_rules *rules, ferry_model *model)
{
    tiles_patterns *all = ferry_setup_allocate(setup, sizeof *all);
    if (!all) return;
    bool has_middle = rules->width % 2;
    all->per_group = has_middle ? PER_GROUP : PER_GROUP - 1;
    all->abstractions = (ferry_abstractions){.size = sizeof all->abstractions,
                                             .skip_estimate = true,
                                             .items = all->items,
                                             .count = has_middle ? MOST_PATTERNS : MIDDLE,
                                             .lookups = all->lookups,
                                             .project = project};
    choose_patterns(all, rules);
    for (uint32_t i = 0; i < all->abstractions.count; i++)
        all->items[i] = tiles_abstract(setup, &all->patterns[i]);

    assert(rules->home[0] == 0 || rules->home[0] == rules->cells - 1);
    uint32_t upright = rules->home[0] == 0 ? 0 : TURNED;
    uint32_t groups = rules->width == rules->height ? MOST_GROUPS : 1;
    for (uint32_t group = 0; group < groups; group++)
        for (uint32_t i = 0; i < all->per_group; i++)
            add_lookup(all, group, i, upright | (group ? TRANSPOSED : 0) | LOOKUPS[i].view);
    rules->patterns = all;
    model->abstractions = &all->abstractions;
}
