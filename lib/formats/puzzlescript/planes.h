/* Sets of cells as bit sets, called planes. Cells are numbered down each column in turn, so a step
 * in any direction is a shift.
 *
 * Planes lie side by side, with a spare one at each end. A shifted read then needs no bounds: it
 * strays into a neighbour, and a mask of the cells where the step is possible drops those bits.
 * A board is the planes of all the objects. */
#ifndef FERRY_PUZZLESCRIPT_PLANES_H
#define FERRY_PUZZLESCRIPT_PLANES_H

#include "game.h"

typedef struct ps_grid {
    uint32_t width, height, cells;
    uint32_t words;                /* of a plane */
    int32_t stride[PS_DIRECTIONS]; /* from a cell to the next */
    /* For each direction, the cells that have a neighbour that way; then all cells. */
    const uint64_t *inner[PS_DIRECTIONS], *all;
} ps_grid;

bool ps_grid_init(const ps_loader *loader, ps_grid *grid, uint32_t width, uint32_t height);
/* How many cells lie from this one to the edge, itself included. */
uint32_t ps_room_ahead(const ps_grid *grid, uint32_t cell, uint32_t direction);

/* The words that `count` planes take with their spares, and where the first plane starts. */
static inline size_t ps_planes_size(const ps_grid *grid, size_t count)
{
    return (count + 2) * grid->words + 2;
}

static inline uint64_t *ps_first_plane(const ps_grid *grid, uint64_t *memory)
{
    return memory + grid->words + 1;
}

/* Empty planes that last as the model does; or NULL. */
uint64_t *ps_planes_new(const ps_loader *loader, const ps_grid *grid, size_t count);

#define PS_PLANE(grid, planes, index) ((planes) + (size_t)(index) * (grid)->words)

static inline bool ps_has(const uint64_t *plane, uint32_t cell)
{
    return plane[cell / 64] >> cell % 64 & 1;
}

static inline void ps_flip(uint64_t *plane, uint32_t cell)
{
    plane[cell / 64] ^= UINT64_C(1) << cell % 64;
}

/* The 64 bits that start `shift` bits, below 64, into `words`. */
static inline uint64_t ps_straddle(const uint64_t *words, unsigned shift)
{
    return words[0] >> shift | words[1] << 1 << (63 - shift);
}

/* An offset in bits as whole words, rounded down, and the bits left over. */
static inline unsigned ps_bits_over(int32_t offset)
{
    return (uint32_t)offset % 64;
}

static inline int32_t ps_whole_words(int32_t offset)
{
    return (offset - (int32_t)ps_bits_over(offset)) / 64;
}

/* Word `index` of a plane in which each cell shows the one `offset` further on. */
static inline uint64_t ps_shifted(const uint64_t *plane, uint32_t index, int32_t offset)
{
    return ps_straddle(plane + index + ps_whole_words(offset), ps_bits_over(offset));
}

/* Word `index` of a plane whose cells have each taken a step. */
static inline uint64_t ps_stepped(const ps_grid *grid, const uint64_t *plane, uint32_t index,
                                  uint32_t direction)
{
    return ps_shifted(plane, index, -grid->stride[direction]) &
           grid->inner[(direction + 2) % PS_DIRECTIONS][index];
}

/* Word `index` of the cells that hold what a name stands for. */
static inline uint64_t ps_named(const ps_grid *grid, const uint64_t *board, const ps_name *name,
                                uint32_t index)
{
    uint64_t any = 0, all = UINT64_MAX;
    for (size_t i = 0; i < name->objects.count; i++) {
        uint64_t word = PS_PLANE(grid, board, name->objects.items[i])[index];
        any |= word;
        all &= word;
    }
    return name->kind == PS_AGGREGATE ? all : any;
}

static inline uint32_t ps_count_bits(uint64_t word)
{
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (uint32_t)(word * UINT64_C(0x0101010101010101) >> 56);
}

/* The place of the lowest bit of a word that has one. */
static inline uint32_t ps_lowest_bit(uint64_t word)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(word);
#else
    return ps_count_bits(~word & (word - 1));
#endif
}

static inline uint32_t ps_count_cells(const ps_grid *grid, const uint64_t *plane)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < grid->words; i++) count += ps_count_bits(plane[i]);
    return count;
}

static inline bool ps_is_empty(const ps_grid *grid, const uint64_t *plane)
{
    for (uint32_t i = 0; i < grid->words; i++)
        if (plane[i]) return false;
    return true;
}

/* The first cell of a plane from `cell` on, or PS_NONE. */
static inline uint32_t ps_next_cell(const ps_grid *grid, const uint64_t *plane, uint32_t cell)
{
    uint64_t wanted = UINT64_MAX << cell % 64;
    for (uint32_t i = cell / 64; i < grid->words; i++, wanted = UINT64_MAX)
        if (plane[i] & wanted) return 64 * i + ps_lowest_bit(plane[i] & wanted);
    return PS_NONE;
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define PS_EACH_CELL(cell, grid, plane)                                 \
    for (uint32_t cell = ps_next_cell(grid, plane, 0); cell != PS_NONE; \
         cell = ps_next_cell(grid, plane, cell + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
