/* Sokoban answers, checked by walking them over plain letters, with no help from the model. */
#ifndef TESTS_MODELS_SOKOBAN_WALKS_H
#define TESTS_MODELS_SOKOBAN_WALKS_H

#include "fixture.h"

typedef struct walked {
    ferry_verdict verdict;
    bool optimal;
    int64_t cost; /* as the answer gives it; -1 without a plan */
    int64_t pushes, steps;
    char lurd[8192];
} walked;

/* Solves from the position, for at most `nodes` or to the end if 0. Fails the test unless the walk
 * of any plan is legal in `rows`, and solves them. */
walked walk_solution(fixture subject, const char *rows, uint64_t nodes);

#endif
