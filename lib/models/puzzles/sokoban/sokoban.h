/* Sokoban, shared among its files.
 *
 * The floor's cells are numbered in reading order, and the number after the last stands for every
 * wall. A state is an array of cells: the player's, and then the boxes' in ascending order. */
#ifndef MODELS_SOKOBAN_H
#define MODELS_SOKOBAN_H

#include "models/support.h"

enum {
    SOKOBAN_MOST_FLOOR = 4096,
    SOKOBAN_MOST_BOXES = 255,
    SOKOBAN_SHORTEST_DEALT_SIDE = 5,
    SOKOBAN_LONGEST_DEALT_SIDE = 20,
    SOKOBAN_SMALL_WORDS = 8,   /* a small grid has a bit for each place in so many */
    SOKOBAN_NEVER = UINT16_MAX /* the pushes to a goal that is out of reach */
};

/* In the order of LURD. A push's move code is its box's cell * SOKOBAN_WAYS + its way; a step's is
 * its way. */
enum { SOKOBAN_LEFT, SOKOBAN_UP, SOKOBAN_RIGHT, SOKOBAN_DOWN, SOKOBAN_WAYS };

typedef uint16_t sokoban_cell;

typedef struct sokoban_square {
    sokoban_cell next[SOKOBAN_WAYS];
    uint16_t column, row;
    bool is_goal;
    bool is_sealed; /* a box or goal that is walled off from the player */
    bool is_live;   /* a box here can reach some goal */
} sokoban_square;

/* What new levels are to be like. */
typedef struct sokoban_dealing {
    uint32_t width, height, boxes;
} sokoban_dealing;

typedef struct sokoban_rules {
    uint32_t width, height;
    uint32_t floor, boxes;
    uint32_t number;     /* in its collection; 0 if it is from none */
    bool counts_steps;   /* the metric is moves, not pushes */
    char *scenery;       /* the grid's walls and goals, in XSB letters */
    sokoban_cell *cells; /* at each place of the grid */
    sokoban_square *squares;
    sokoban_cell *start, *goals;
    /* [box][player]: the first side of a lone box that the player can walk to, or SOKOBAN_WAYS. */
    uint8_t *sides;
    /* [box][side, or SOKOBAN_WAYS][goal]: the fewest pushes that take a lone box there. */
    uint16_t *pushes;
    uint64_t floor_bits[SOKOBAN_SMALL_WORDS]; /* of a small grid */
    sokoban_dealing dealing;
} sokoban_rules;

/* What stands on each cell, the wall included. */
enum { SOKOBAN_FREE = 0, SOKOBAN_WALKED = 1, SOKOBAN_BLOCKED = 2 };
typedef struct sokoban_marks {
    uint8_t at[SOKOBAN_MOST_FLOOR + 1];
} sokoban_marks;

static inline uint32_t sokoban_opposite(uint32_t way)
{
    return way ^ 2;
}

static inline size_t sokoban_state_size(const sokoban_rules *rules)
{
    return (1 + (size_t)rules->boxes) * sizeof(sokoban_cell);
}

static inline uint16_t *sokoban_pushes(const sokoban_rules *rules, size_t box, size_t side)
{
    return &rules->pushes[(box * (SOKOBAN_WAYS + 1) + side) * rules->boxes];
}

static inline size_t sokoban_place(const sokoban_rules *rules, size_t cell)
{
    return (size_t)rules->squares[cell].row * rules->width + rules->squares[cell].column;
}

static inline bool sokoban_is_box(char letter)
{
    return letter == '$' || letter == '*';
}

static inline bool sokoban_is_player(char letter)
{
    return letter == '@' || letter == '+';
}

/* An XSB letter without the box or player on it. */
static inline char sokoban_scenery(char letter)
{
    if (letter == '#') return '#';
    return letter == '.' || letter == '*' || letter == '+' ? '.' : ' ';
}

/* Blocks the wall and the boxes, and frees all else. */
static inline void sokoban_mark_boxes(const sokoban_rules *rules, const sokoban_cell *state,
                                      sokoban_marks *marks)
{
    memset(marks->at, SOKOBAN_FREE, rules->floor);
    marks->at[rules->floor] = SOKOBAN_BLOCKED;
    for (uint32_t i = 1; i <= rules->boxes; i++) marks->at[state[i]] = SOKOBAN_BLOCKED;
}

/* region.c. Marks as walked the free cells that `from` leads to, and returns the first. */
sokoban_cell sokoban_walk(const sokoban_rules *rules, sokoban_cell from, sokoban_marks *marks);
void sokoban_canonical(ferry_context *context, void *state);
/* Gives the model a faster `canonical` with the same results, if the grid is small. */
void sokoban_use_bits_if_small(sokoban_rules *rules, ferry_model *model);

/* level.c. Fills in all but the metric, from the setup's level; `title` may be left NULL.
 */
bool sokoban_read_level(ferry_setup *setup, sokoban_rules *rules, const char **title);

/* deal.c. Gives the model `deal` and `mutate`, unless its level is from a file. */
bool sokoban_use_dealing(ferry_setup *setup, sokoban_rules *rules, ferry_model *model);

/* corral.c. Given marks of where the player walks: whether some corral's boxes must be pushed
 * first. If so, `inside` is true for those and its floor. */
bool sokoban_find_corral(const sokoban_rules *rules, const sokoban_marks *marks, bool *inside);

/* estimate.c */
bool sokoban_measure(ferry_setup *setup, sokoban_rules *rules);
int64_t sokoban_estimate(ferry_context *context, const void *state);
const char *sokoban_why_dead(ferry_context *context, const void *state);

/* matching.c. The least sum of costs[box][goal] that gives each of `count` boxes a goal of
 * its own, or -1 if every such sum holds SOKOBAN_NEVER. */
int64_t sokoban_match(const uint16_t *const *costs, uint32_t count);

/* text.c */
void sokoban_format_state(ferry_context *context, const void *state, ferry_text *out);
void sokoban_format_level(ferry_context *context, const void *state, ferry_text *out);
void sokoban_parse_state(ferry_context *context, const char *text, void *state);
void sokoban_draw(ferry_context *context, const void *state, ferry_board *out);

/* moves.c */
void sokoban_format_move(ferry_context *context, const void *state, ferry_move move,
                         ferry_text *out);
int32_t sokoban_parse_step(ferry_context *context, const void *state, const char *text,
                           ferry_move *move);
void sokoban_describe_move(ferry_context *context, const void *state, ferry_move move,
                           ferry_fields *out);

#endif
