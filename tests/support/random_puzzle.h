/* A puzzle on a seeded random graph, with cycles, loops, parallel moves, and lost and dead states.
 * The seed also picks the form of the model: its costs, its states' size and its optional parts. */
#ifndef TESTS_SUPPORT_RANDOM_PUZZLE_H
#define TESTS_SUPPORT_RANDOM_PUZZLE_H

#include "support/testing.h"

enum { PUZZLE_MOST_NODES = 1500, PUZZLE_MOST_MOVES = 12, PUZZLE_MOST_BYTES = 40, NOWHERE = -1 };

typedef struct puzzle_move {
    ferry_move code;
    int to;
    int64_t weight;
} puzzle_move;

/* The least weight to a goal, and the fewest moves at that weight; -1 moves if there is no way. */
typedef struct distance {
    int64_t weight, moves;
} distance;

typedef struct puzzle_node {
    ferry_turn turn;
    int move_count;
    puzzle_move moves[PUZZLE_MOST_MOVES];
    int64_t estimate;
} puzzle_node;

/* Node 0 is the start. With `canonical`, each odd node mirrors the one before it, and has the same
 * moves in the opposite order under other codes. */
typedef struct puzzle {
    ferry_model model;
    uint64_t seed;
    int node_count;
    int broken; /* expanding this node fails; NOWHERE unless a test sets it */
    puzzle_node nodes[PUZZLE_MOST_NODES];
    distance to_goal[PUZZLE_MOST_NODES];
} puzzle;

typedef struct puzzle_state {
    _Alignas(8) unsigned char bytes[PUZZLE_MOST_BYTES];
} puzzle_state;

#define PUZZLE_FAILURE "the bridge is out"

/* Runs `check` on the puzzles of the first `count` seeds. */
void for_random_puzzles(uint64_t count, void (*check)(puzzle *p));
/* A teardown for cmocka, which names the seed on which a test failed. */
int report_puzzle_seed(void **unused);
#define puzzle_test(test) cmocka_unit_test_teardown(test, report_puzzle_seed)

puzzle_state puzzle_encode(const puzzle *p, int node);
/* NOWHERE if the bytes are no node's. */
int puzzle_decode(const puzzle *p, const void *state);
/* Fails the test if the node has no such move. */
const puzzle_move *puzzle_find_move(const puzzle *p, int node, ferry_move code);
/* A weight as the API shows it. */
double puzzle_cost(const puzzle *p, int64_t weight);

#endif
