/* A score: a game's result for one player as one integer, so that better is greater.
 *
 *     losses  <  guesses below 0  <  a draw (0)  <  guesses above 0  <  wins
 *
 * A positive float's bits rise with it. A guess (a value of `evaluate`) is those bits. A win is the
 * bits of its payoff, above a field that falls as the plies to the end rise. The other player's
 * score is the negative, so the fastest win and the slowest loss need no code of their own. */
#ifndef FERRY_SEARCH_GAME_SCORE_H
#define FERRY_SEARCH_GAME_SCORE_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef int64_t score;

enum {
    SCORE_BITS = 52, /* the sign included */
    SCORE_PLY_BITS = 20,
    SCORE_PLY_MASK = (1 << SCORE_PLY_BITS) - 1,
    SCORE_LONGEST_LINE = 1 << 18, /* in plies */
    SCORE_ANY_PLIES = 1 << 19     /* the plies of a bound that names none */
};

#define SCORE_LEAST_WIN ((score)1 << 31)
#define SCORE_INFINITE ((score)1 << SCORE_BITS)

static inline score score_float_bits(double value)
{
    float narrow = (float)value;
    uint32_t bits = 0;
    memcpy(&bits, &narrow, sizeof bits);
    return bits & INT32_MAX;
}

static inline score score_of_guess(double value)
{
    return value < 0 ? -score_float_bits(value) : score_float_bits(value);
}

static inline score score_of_result(double payoff, uint32_t plies)
{
    if (payoff == 0) return 0;
    score win =
        SCORE_LEAST_WIN + (score_float_bits(payoff) << SCORE_PLY_BITS) + (SCORE_PLY_MASK - plies);
    return payoff > 0 ? win : -win;
}

static inline bool score_is_win(score value)
{
    return value >= SCORE_LEAST_WIN;
}

static inline bool score_is_loss(score value)
{
    return value <= -SCORE_LEAST_WIN;
}

/* The same result, that many plies further away. */
static inline score score_delayed(score value, int64_t plies)
{
    return value + (score_is_loss(value) - score_is_win(value)) * plies;
}

/* Of a win or a loss. */
static inline uint32_t score_plies(score value)
{
    assert(score_is_win(llabs(value)));
    return SCORE_PLY_MASK - (uint32_t)(llabs(value) & SCORE_PLY_MASK);
}

/* The payoff, or the guess. */
static inline float score_payoff(score value)
{
    score size = llabs(value);
    /* A payoff too small for a float is still not a draw. */
    if (score_is_win(size)) size = MAX((size - SCORE_LEAST_WIN) >> SCORE_PLY_BITS, 1);
    uint32_t bits = (uint32_t)size;
    float payoff = 0;
    memcpy(&payoff, &bits, sizeof payoff);
    return value < 0 ? -payoff : payoff;
}

#endif
