/* Sliding tiles. A state lists the tile in each cell by rows, with 0 for the blank: a nibble a cell
 * in one 64-bit word on boards of up to 16 cells, and a byte a cell on larger ones. A move's code
 * is the tile that slides. */
#ifndef MODELS_TILES_H
#define MODELS_TILES_H

#include "models/support.h"

enum {
    TILES_SHORTEST_SIDE = 2,
    TILES_LONGEST_SIDE = 6,
    TILES_MOST_CELLS = TILES_LONGEST_SIDE * TILES_LONGEST_SIDE,
    TILES_MOST_PACKED = 16, /* cells */
    TILES_MOST_RANKED = 12  /* cells; beyond this a bit for each rank is too much memory */
};

/* A tile's place along the row and the column of its home, as a bit; 0 while it is outside them. */
typedef struct tiles_places {
    uint8_t in_row, in_column;
} tiles_places;

typedef struct tiles_neighbours {
    uint8_t count;
    uint8_t cells[4];
} tiles_neighbours;

typedef struct tiles_patterns tiles_patterns;

typedef struct tiles_rules {
    const tiles_patterns *patterns; /* NULL where there are none */
    uint32_t width, height, cells;
    const char *dead_reason;
    uint8_t goal[TILES_MOST_CELLS]; /* as a state */
    uint8_t home[TILES_MOST_CELLS]; /* each tile's cell in the goal */
    tiles_neighbours neighbours[TILES_MOST_CELLS];
    uint8_t distance[TILES_MOST_CELLS][TILES_MOST_CELLS];    /* by cell and tile; 0 for the blank */
    uint8_t pair_distance[TILES_MOST_PACKED / 2][256];       /* by a packed word's byte and value */
    tiles_places places[TILES_MOST_CELLS][TILES_MOST_CELLS]; /* by cell and tile */
} tiles_rules;

/* packed.c. The first two convert between a state of either form and a byte a cell. */
void tiles_pack(const tiles_rules *rules, const uint8_t *tiles, void *state);
void tiles_unpack(const tiles_rules *rules, const void *state, uint8_t *tiles);
/* Gives a model of a small board its packed state and the callbacks that work on that. */
void tiles_use_packed(tiles_rules *rules, ferry_model *model);

/* patterns.c. Gives a packed model its abstractions. The blank's home must be the first cell or the
 * last. */
void tiles_use_patterns(ferry_setup *setup, tiles_rules *rules, ferry_model *model);

/* conflicts.c. Gives a model of a large board its estimate. */
void tiles_use_conflicts(tiles_rules *rules, ferry_model *model);

/* text.c */
/* Sets the width, the height and the cells from the parameters and the given state. */
bool tiles_read_size(ferry_setup *setup, tiles_rules *rules);
/* Reads a board of that size, at a byte a cell. */
bool tiles_read(ferry_context *context, const tiles_rules *rules, const char *text, uint8_t *tiles);
/* A board with its rows split by slashes, as text that lasts as long as the model. */
const char *tiles_phrase(ferry_setup *setup, const tiles_rules *rules, const uint8_t *tiles);
void tiles_format_state(ferry_context *context, const void *state, ferry_text *out);
void tiles_parse_state(ferry_context *context, const char *text, void *state);
void tiles_draw(ferry_context *context, const void *state, ferry_board *out);

#endif
