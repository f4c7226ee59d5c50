/* Rush Hour. A vehicle never leaves its lane, which is a row or a column, nor passes another in it,
 * so a lane has at most six arrangements. A state is a uint32_t with a base-6 digit for each of the
 * twelve lanes, and a move adds a constant to it. That is for the 6x6 board; any_size.c has
 * the rules for others. */
#ifndef MODELS_RUSHHOUR_H
#define MODELS_RUSHHOUR_H

#include "../blocks.h"

enum {
    RUSH_SIDE = 6,
    RUSH_CELLS = RUSH_SIDE * RUSH_SIDE,
    RUSH_LANES = 2 * RUSH_SIDE,
    RUSH_ARRANGEMENTS = 6, /* the most, with two cars in a lane */
    RUSH_SLIDES = 4        /* the most from one arrangement */
};

/* A move's code has the vehicle's place in BLOCKS_NAMES above the distance, which is offset to be
 * positive. */
enum { RUSH_LETTER_UNIT = 16, RUSH_NO_DISTANCE = 8, RUSH_LONGEST_SIDE = 9 };

static inline ferry_move rush_move(char name, int distance)
{
    static const char names[] = BLOCKS_NAMES;
    assert(distance > -RUSH_NO_DISTANCE && distance < RUSH_NO_DISTANCE);
    return (ferry_move)((strchr(names, name) - names) * RUSH_LETTER_UNIT + RUSH_NO_DISTANCE +
                        distance);
}

typedef struct rush_slide {
    uint64_t path;   /* the cells that must be free; all cells in an unused slide */
    uint32_t change; /* to add to the state */
    ferry_move move;
} rush_slide;

/* A lane as text: its own vehicles and its walls. Vehicles that cross it show as gaps. */
typedef struct rush_line {
    char cells[RUSH_SIDE + 1];
} rush_line;

typedef struct rush_lane {
    rush_slide slides[RUSH_ARRANGEMENTS][RUSH_SLIDES];
    uint64_t filled[RUSH_ARRANGEMENTS];
    rush_line lines[RUSH_ARRANGEMENTS];
    uint32_t count;         /* of arrangements */
    uint32_t first, stride; /* of its cells on the board */
    uint32_t unit;          /* of its digit in a state */
} rush_lane;

typedef struct rush_fleet rush_fleet;

typedef struct rush_rules {
    uint32_t width, height;
    char red;                    /* the red car's name */
    const rush_fleet *fleet;     /* NULL on a 6x6 board, which uses the fields below */
    rush_lane lanes[RUSH_LANES]; /* the red car's first, as the lowest digit */
    uint32_t solved;             /* a bit for each arrangement of that lane that is a goal */
    uint32_t start;
} rush_rules;

/* lanes.c. Makes the lanes of a board that rush_read has accepted. */
void rush_build_lanes(rush_rules *rules, const blocks_grid *grid);
/* Returns false if the board has other vehicles or walls, or has them in other lanes. */
bool rush_pack(const rush_rules *rules, const blocks_grid *grid, uint32_t *state);
blocks_grid rush_unpack(const rush_rules *rules, const void *state);

/* any_size.c. The first gives a model its state and rules; the others are as those above. */
void rush_use_fleet(ferry_setup *setup, rush_rules *rules, const blocks_grid *grid,
                    ferry_model *model);
bool rush_fleet_pack(const rush_fleet *fleet, const blocks_grid *grid, uint8_t *state);
blocks_grid rush_fleet_unpack(const rush_fleet *fleet, const uint8_t *state);

/* board.c. `grid` arrives with the likeliest size, and `red` with the red car's name or 0. */
bool rush_read(ferry_context *context, const char *text, blocks_grid *grid, char *red);

/* deal.c */
void rush_deal(ferry_context *context, const void *state, uint64_t seed, ferry_text *out);
void rush_mutate(ferry_context *context, const void *state, uint64_t seed, ferry_text *out);

/* text.c */
/* The rectangle that a vehicle covers. It is 0 wide if there is no such vehicle. */
ferry_piece rush_outline(const blocks_grid *grid, char name);
/* The board that a state stands for, at any size. */
blocks_grid rush_board(const rush_rules *rules, const void *state);
void rush_parse_state(ferry_context *context, const char *text, void *state);
void rush_format_board(const rush_rules *rules, const blocks_grid *board, ferry_text *out);
void rush_format_state(ferry_context *context, const void *state, ferry_text *out);
void rush_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out);
void rush_draw(ferry_context *context, const void *state, ferry_board *out);

static inline uint32_t rush_load(const void *state)
{
    uint32_t digits = 0;
    memcpy(&digits, state, sizeof digits);
    return digits;
}

#endif
