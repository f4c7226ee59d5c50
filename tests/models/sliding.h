/* A plain solver of sliding-block boards, which works on their text, and checks against it. */
#ifndef TESTS_MODELS_SLIDING_H
#define TESTS_MODELS_SLIDING_H

#include "fixture.h"

typedef enum sliding_rule { SLIDE_IN_LANE, SLIDE_ONE_STEP, SLIDE_ANY_PATH } sliding_rule;

typedef struct sliding_board {
    char text[80]; /* rows split by '/', with '.' for a gap and 'x' for a wall */
} sliding_board;

/* The model agrees on the states and moves past the goal, and on the fewest moves that bring A's
 * first cell to `goal`, an index into the text. Returns those moves, or -1 if it is dead. */
int sliding_assert_agreement(const char *spec, sliding_board board, sliding_rule rule, int goal);

/* Opening the model with this state is bad input, and the message holds `cause`. */
void sliding_assert_refused(const char *spec, const char *text, const char *cause);
/* `text` is read as the state that is written `expected`. */
void sliding_assert_read(const char *spec, const char *text, const char *expected);

#endif
