/* Which states a check examines: all of them breadth-first, or as many as its limits allow, and
 * then those of random walks onward from the edge of that part. */
#ifndef FERRY_CHECK_SAMPLE_H
#define FERRY_CHECK_SAMPLE_H

#include "check/context.h"

bool check_add_start(ferry_check *check);

/* Each does one state's work, or moves on to the next phase. */
bool check_breadth_first(ferry_check *check);
bool check_walk(ferry_check *check);

#endif
