/* Sliding tiles in one 64-bit word, for boards of up to 16 cells. Cell 0 is the lowest nibble, and
 * nibbles past the last cell are zero. Searches spend most of their time in these callbacks. */
#include "tiles.h"

#define EVERY_NIBBLE UINT64_C(0x1111111111111111)

static uint64_t load(const void *state)
{
    uint64_t word;
    memcpy(&word, state, sizeof word);
    return word;
}

void tiles_pack(const tiles_rules *rules, const uint8_t *tiles, void *state)
{
    if (rules->cells > TILES_MOST_PACKED) {
        memcpy(state, tiles, rules->cells);
        return;
    }
    uint64_t word = 0;
    for (uint32_t cell = 0; cell < rules->cells; cell++) word |= (uint64_t)tiles[cell] << 4 * cell;
    memcpy(state, &word, sizeof word);
}

void tiles_unpack(const tiles_rules *rules, const void *state, uint8_t *tiles)
{
    if (rules->cells > TILES_MOST_PACKED) {
        memcpy(tiles, state, rules->cells);
        return;
    }
    for (uint32_t cell = 0; cell < rules->cells; cell++) tiles[cell] = load(state) >> 4 * cell & 15;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const tiles_rules *rules = context->data;
    return load(state) == load(rules->goal) ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

/* The lowest bit of the blank's nibble. Subtracting 1 from every nibble borrows first there. */
static uint64_t blank_bit(uint64_t word)
{
    uint64_t zeros = ((word - EVERY_NIBBLE) & ~word) >> 3 & EVERY_NIBBLE;
    return zeros & (0 - zeros);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const tiles_rules *rules = context->data;
    uint64_t word = load(state);
    uint64_t blank = blank_bit(word);
    /* The product shifts a list of the cells' numbers until the blank's is at the top. */
    const tiles_neighbours *around = &rules->neighbours[blank * UINT64_C(0x0123456789ABCDEF) >> 60];
    for (uint32_t i = 0, count = around->count; i < count; i++) {
        uint32_t shift = 4U * around->cells[i];
        uint64_t tile = word >> shift & 15;
        uint64_t next = word ^ (tile << shift) ^ (tile * blank);
        ferry_emit(out, (ferry_move)tile, 1, &next, sizeof next);
    }
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const tiles_rules *rules = context->data;
    uint64_t word = load(state);
    int64_t total = 0;
    for (uint32_t pair = 0; pair < TILES_MOST_PACKED / 2; pair++, word >>= 8)
        total += rules->pair_distance[pair][word & 255];
    return total;
}

/* The permutation's place in dictionary order. Each tile's nibble of `smaller` counts the smaller
 * tiles that have come so far. */
static uint64_t rank(ferry_context *context, const void *state)
{
    const tiles_rules *rules = context->data;
    uint64_t word = load(state);
    uint64_t smaller = 0;
    uint64_t number = 0;
    for (uint32_t left = rules->cells; left > 1; left--, word >>= 4) {
        uint64_t tile = word & 15;
        number = number * left + tile - (smaller >> 4 * tile & 15);
        smaller += EVERY_NIBBLE << 4 << 4 * tile;
    }
    return number;
}

void tiles_use_packed(tiles_rules *rules, ferry_model *model)
{
    for (size_t pair = 0; pair < TILES_MOST_PACKED / 2; pair++)
        for (size_t byte = 0; byte < 256; byte++)
            rules->pair_distance[pair][byte] = (uint8_t)(rules->distance[2 * pair][byte & 15] +
                                                         rules->distance[2 * pair + 1][byte >> 4]);
    model->state_size = sizeof(uint64_t);
    model->status = status;
    model->expand = expand;
    model->estimate = estimate;

    if (rules->cells > TILES_MOST_RANKED) return;
    model->rank = rank;
    model->rank_count = 1;
    for (uint32_t left = rules->cells; left > 1; left--) model->rank_count *= left;
}
