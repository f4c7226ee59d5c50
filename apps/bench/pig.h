#ifndef FERRY_BENCH_PIG_H
#define FERRY_BENCH_PIG_H

#include <ferry/model.h>

/* A game of chance with two million states. It is in C, so that what is timed is the solver. */
extern const ferry_model long_pig;

#endif
