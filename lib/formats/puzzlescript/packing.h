/* Boards as few bits. What never changes in a level is not stored. */
#ifndef FERRY_PUZZLESCRIPT_PACKING_H
#define FERRY_PUZZLESCRIPT_PACKING_H

#include "reach.h"

/* An object of which there are few: stored as its cells, each counted from 1, and then zeros. */
typedef struct ps_listed {
    uint32_t object, most;
} ps_listed;

/* Neighbouring cells within one word of a plane. */
typedef struct ps_run {
    uint16_t word;
    uint8_t shift, length;
} ps_run;

/* A layer's other objects: each cell where they vary holds the number of its object, from 1, or 0.
 * The numbers are stored a binary digit at a time, so whole runs of cells are copied at once. */
typedef struct ps_coded {
    id_list objects;
    uint32_t digits;
    ps_span runs;
} ps_coded;

typedef struct ps_packing {
    const ps_reach *reach;
    LIST(ps_listed) listed;
    uint32_t cell_bits;
    LIST(ps_coded) coded;
    LIST(ps_run) runs;
    id_list objects; /* all that are stored */
    size_t bits;     /* of a board */
} ps_packing;

/* Fills a zeroed packing. */
bool ps_packing_plan(const ps_loader *loader, const ps_reach *reach, ps_packing *packing);

/* The first object that a board has where, or more often than, the level allows; or PS_NONE. */
uint32_t ps_packing_misfit(const ps_packing *packing, const uint64_t *board);

/* Writes (bits + 7) / 8 bytes. `work` is a plane. */
void ps_pack(const ps_packing *packing, const uint64_t *board, unsigned char *bytes,
             uint64_t *work);
/* `board` must hold a board of the level already. `work` is PS_MOST_DIGITS planes. Whatever the
 * bytes, the result is a board that the level's program can run on. */
void ps_unpack(const ps_packing *packing, const unsigned char *bytes, uint64_t *board,
               uint64_t *work);

enum { PS_MOST_DIGITS = 12 };

#endif
