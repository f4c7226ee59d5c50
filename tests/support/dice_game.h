/* A small game of chance on a seeded random graph, with cycles, extra turns and stuck states. Its
 * true values come from trying every pair of strategies, so they owe nothing to iteration. */
#ifndef TESTS_SUPPORT_DICE_GAME_H
#define TESTS_SUPPORT_DICE_GAME_H

#include "support/testing.h"

enum { DICE_MOST_NODES = 13, DICE_MOST_MOVES = 3 };

typedef struct dice_node {
    ferry_turn turn;
    uint32_t move_count;
    uint32_t to[DICE_MOST_MOVES];
    uint32_t likelihood[DICE_MOST_MOVES];
    double truth; /* the first player's expected payoff under best play */
} dice_node;

/* A state is one byte: a node times two, plus one for its mirror image, which lists its moves
 * backwards. A move's code is its index in the node. */
typedef struct dice_game {
    ferry_model model;
    uint64_t seed;
    uint32_t node_count;
    dice_node nodes[DICE_MOST_NODES];
} dice_game;

void dice_game_make(dice_game *game, uint64_t seed);

/* What the first player can expect from each node if `side` keeps to `moves`, which has one for
 * each node, and the other side does its best. */
void dice_game_hold_to(const dice_game *game, ferry_turn side, const uint32_t *moves,
                       double *values);

#endif
