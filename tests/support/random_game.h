/* A game on a seeded random graph, with extra turns, scored endings and stuck states, and its true
 * results. The seed also picks whether it has cycles, its states' size and its optional parts. */
#ifndef TESTS_SUPPORT_RANDOM_GAME_H
#define TESTS_SUPPORT_RANDOM_GAME_H

#include "support/testing.h"

enum { GAME_MOST_NODES = 60, GAME_MOST_MOVES = 5 };

/* The plies are 0 in a draw. */
typedef struct game_result {
    double payoff;
    uint32_t plies;
} game_result;

typedef struct game_node {
    ferry_turn turn;
    uint32_t move_count;
    uint32_t to[GAME_MOST_MOVES]; /* places */
    game_result truth;            /* under best play, for the first player */
} game_node;

/* A *place* is a node times two, plus one for its mirror image, which has the same moves in the
 * opposite order under other codes. A state starts with its place. Place 0 is the start. */
typedef struct random_game {
    ferry_model model;
    uint64_t seed;
    uint32_t node_count;
    game_node nodes[GAME_MOST_NODES];
} random_game;

/* Runs `check` on the games of the first `count` seeds. */
void for_random_games(uint64_t count, void (*check)(const random_game *game));
/* A teardown for cmocka, which names the seed on which a test failed. */
int report_game_seed(void **unused);
#define game_test(test) cmocka_unit_test_teardown(test, report_game_seed)

static inline uint32_t game_place(const void *state)
{
    return *(const unsigned char *)state;
}

static inline const game_node *game_node_at(const random_game *game, uint32_t place)
{
    return &game->nodes[place / 2];
}

/* The place that a move leads to. Fails the test if there is no such move. */
uint32_t game_play(const random_game *game, uint32_t place, ferry_move move);
/* The true result of a place, and of a move from it, for the player to move. */
game_result game_truth(const random_game *game, uint32_t place);
game_result game_truth_of_move(const random_game *game, uint32_t place, ferry_move move);
/* Above zero if a player would rather have `left`; zero if neither. */
int game_compare(game_result left, game_result right);

#endif
