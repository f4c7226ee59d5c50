/* The puzzle that is left when only a pattern's tiles count. The blank roams for free among the
 * other tiles, so a state keeps just the region that it can reach, and every move costs 1. */
#include "patterns.h"

#define EVERY_QUARTER UINT64_C(0x0001000100010001)

enum { QUARTERS = 4, MOST_MOVES = 4 * TILES_MOST_IN_PATTERN };

typedef struct abstract_state {
    uint32_t rank;   /* the tiles' cells, and above them a nibble that names the region */
    uint16_t vacant; /* the cells with no tile of the pattern */
    uint16_t region;
} abstract_state;

/* Grows four regions at once, each within its own vacant cells. */
static void flood(const tiles_pattern *pattern, uint16_t *regions, const uint16_t *vacant)
{
    uint32_t width = pattern->board->width;
    uint64_t open;
    uint64_t grown;
    memcpy(&open, vacant, sizeof open);
    memcpy(&grown, regions, sizeof grown);
    for (uint64_t before = 0; grown != before;) {
        before = grown;
        grown |= ((grown & pattern->has_left) >> 1 | (grown & pattern->has_right) << 1) & open;
        grown |=
            ((grown & pattern->has_above) >> width | (grown & pattern->has_below) << width) & open;
    }
    memcpy(regions, &grown, sizeof grown);
}

/* A region is named after its lowest cell: the de Bruijn product gives each bit its own nibble. */
static abstract_state state_of(const tiles_pattern *pattern, uint32_t cells, uint16_t vacant,
                               uint16_t region)
{
    uint32_t name = (region & (0U - region)) * 0x09AFU >> 12 & 15;
    return (abstract_state){cells | name << 4 * pattern->count, vacant, region};
}

static void start(ferry_context *context, void *state)
{
    const tiles_pattern *pattern = context->data;
    uint16_t vacant[QUARTERS] = {(uint16_t)pattern->every_cell};
    uint16_t regions[QUARTERS] = {1};
    uint32_t cells = 0;
    for (uint32_t i = 0; i < pattern->count; i++) {
        cells |= (uint32_t)pattern->homes[i] << 4 * i;
        vacant[0] ^= (uint16_t)(1U << pattern->homes[i]);
    }
    flood(pattern, regions, vacant);
    abstract_state goal = state_of(pattern, cells, vacant[0], regions[0]);
    memcpy(state, &goal, sizeof goal);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context, (void)state;
    return FERRY_TURN_FIRST;
}

/* Each tile is tried in four directions, and only those that fit are kept: a test for each would be
 * mispredicted half the time. */
static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const tiles_pattern *pattern = context->data;
    abstract_state now;
    memcpy(&now, state, sizeof now);
    const uint32_t width = pattern->board->width;
    const uint32_t region = now.region;
    const uint32_t steps[] = {0U - width, 0U - 1, 1, width};
    const uint64_t movers[] = {region << width & pattern->has_above,
                               region << 1 & pattern->has_left, region >> 1 & pattern->has_right,
                               region >> width};
    const uint32_t placed = now.rank & ((1U << 4 * pattern->count) - 1);

    uint32_t cells[MOST_MOVES];
    uint16_t vacant[MOST_MOVES + QUARTERS] = {0};
    uint16_t regions[MOST_MOVES + QUARTERS] = {0};
    uint32_t count = 0;
    for (uint32_t shift = 0; shift < 4 * pattern->count; shift += 4) {
        uint32_t from = placed >> shift & 15;
        for (uint32_t way = 0; way < 4; way++) {
            cells[count] = placed + (steps[way] << shift);
            regions[count] = (uint16_t)(1U << from);
            vacant[count] = (uint16_t)(now.vacant ^ 1U << from ^ 1U << ((from + steps[way]) & 15));
            count += movers[way] >> from & 1;
        }
    }
    for (uint32_t i = 0; i < count; i += QUARTERS) flood(pattern, regions + i, vacant + i);
    for (uint32_t i = 0; i < count; i++) {
        abstract_state next = state_of(pattern, cells[i], vacant[i], regions[i]);
        ferry_emit(out, i, 1, &next, sizeof next);
    }
}

static uint64_t rank(ferry_context *context, const void *state)
{
    (void)context;
    abstract_state now;
    memcpy(&now, state, sizeof now);
    return now.rank;
}

ferry_abstraction tiles_abstract(ferry_setup *setup, tiles_pattern *pattern)
{
    const tiles_rules *board = pattern->board;
    for (uint32_t cell = 0; cell < board->cells; cell++) {
        uint64_t bits = EVERY_QUARTER << cell;
        pattern->every_cell |= bits;
        if (cell % board->width > 0) pattern->has_left |= bits;
        if (cell % board->width < board->width - 1) pattern->has_right |= bits;
        if (cell >= board->width) pattern->has_above |= bits;
        if (cell + board->width < board->cells) pattern->has_below |= bits;
    }
    uint64_t entry_count = UINT64_C(1) << 4 * pattern->count;
    pattern->model = (ferry_model){
        .size = sizeof pattern->model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(abstract_state),
        .data = pattern,
        .start = start,
        .status = status,
        .expand = expand,
        /* It leaves out where the blank belongs, so both goals share their saved tables. */
        .identity = models_phrase(setup, "tiles pattern 1 %ux%u", board->width, board->height),
        .rank = rank,
        .rank_count = 16 * entry_count,
    };
    return (ferry_abstraction){&pattern->model, entry_count};
}
