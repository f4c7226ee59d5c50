/* A puzzle on a seeded random graph that is large enough for threads, and that notes who calls it.
 * The seed also picks the size of its states. */
#ifndef TESTS_GRAPH_MAZE_H
#define TESTS_GRAPH_MAZE_H

#include "support/testing.h"

#include <stdatomic.h>

enum { MAZE_FORMS = 5, MAZE_MOST_MOVES = 6 };

typedef struct maze {
    ferry_model model;
    uint64_t seed;
    uint32_t rooms;
    const bool *broken; /* NULL, or for each room whether expanding it fails, naming the room */
    uint32_t alarm;     /* expanding this room sets `cancel`, unless it is room 0 */
    volatile int32_t cancel;
    atomic_uint scratches; /* that are open: one for each thread */
    atomic_bool helped;    /* a thread other than the caller's has expanded a room */
} maze;

/* Room 0 is the start. The maze must stay where it is. */
void maze_init(maze *m, uint64_t seed, uint32_t rooms);
ferry_turn maze_turn(uint32_t room);
/* Fills in the rooms that the moves lead to, and gives their number. */
uint32_t maze_exits(const maze *m, uint32_t room, uint32_t exits[MAZE_MOST_MOVES]);
uint32_t maze_room(const maze *m, const void *state);

#endif
