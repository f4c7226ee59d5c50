/* Klotski. A state has a byte for each piece: the cell at the top left of its bounding box, called
 * its corner. Pieces of one shape are kept in the order of their corners, so swapping two changes
 * nothing. The piece to free comes first, and is like no other. */
#ifndef MODELS_KLOTSKI_H
#define MODELS_KLOTSKI_H

#include "../blocks.h"

/* The letters but O and X name pieces, and all of them name columns. */
enum { KLOTSKI_MOST_PIECES = BLOCKS_MOST_PIECES, KLOTSKI_MOST_COLUMNS = 26 };

/* A piece's place in the state. */
typedef struct klotski_slot {
    uint64_t shape;   /* its cells when its corner is cell 0 */
    uint64_t corners; /* those at which it lies on the board */
    uint8_t width;
    uint8_t first_alike, end_alike; /* the slots of its shape */
    uint8_t mirror;                 /* the slot of its mirror image, if the puzzle is symmetric */
} klotski_slot;

typedef struct klotski_rules {
    blocks_grid ground; /* the walls alone */
    uint64_t floor;     /* the other cells */
    uint64_t left_edge;
    uint32_t count;
    klotski_slot slots[KLOTSKI_MOST_PIECES];
    uint8_t start[KLOTSKI_MOST_PIECES];
    uint8_t goal;    /* the first piece's corner */
    char target;     /* the first piece's name, if the parameter gives it; or 0 */
    bool has_goal;   /* whether the parameter gives the goal */
    bool whole_path; /* whether a move takes a piece any distance */
} klotski_rules;

/* A move's code is the piece's first cell before it, times this, plus its first cell after. */
enum { KLOTSKI_FROM_UNIT = BLOCKS_MOST_CELLS };

/* Fills in the ground and the pieces. `rules` arrives zeroed, but for `target` and `has_goal`. */
bool klotski_read(ferry_context *context, const char *text, klotski_rules *rules);
/* The first piece's name in a state's text. */
static inline char klotski_target(const klotski_rules *rules)
{
    return (char)(rules->target ? rules->target : BLOCKS_TARGET);
}

/* Reads a cell's name, such as b4. */
bool klotski_scan_cell(const klotski_rules *rules, const char **cursor, uint32_t *cell);
/* Pairs the slots with their mirror images. Returns whether the whole puzzle is symmetric. */
bool klotski_find_mirrors(klotski_rules *rules);

void klotski_parse_state(ferry_context *context, const char *text, void *state);
void klotski_format_state(ferry_context *context, const void *state, ferry_text *out);
void klotski_format_move(ferry_context *context, const void *state, ferry_move move,
                         ferry_text *out);
int32_t klotski_parse_move(ferry_context *context, const void *state, const char *text,
                           ferry_move *move);
void klotski_draw(ferry_context *context, const void *state, ferry_board *out);

#endif
