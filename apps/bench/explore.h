/* Counting every state of four-peg Hanoi, as a side of a benchmark. */
#ifndef EXPLORE_H
#define EXPLORE_H

#include "bench.h"

#include <ferry/model.h>

/* Prints the number of states of any model, and closes it. If it is NULL, `error` has the cause. */
bool explore_model(ferry_model *model, ferry_store store, ferry_error *error);

typedef struct exploration {
    int discs;
    ferry_store store;
    uint32_t threads; /* default: 1 */
    char name[48];
    char answer[24];
} exploration;

/* Any disc can be on any peg, and all those states can be reached. */
static inline double explore_states(int discs)
{
    return (double)(UINT64_C(1) << 2 * discs);
}

/* `task` has its discs and store set, and must outlive the side. */
side explore_side(exploration *task);

#endif
