/* Runs each of a model's scripts at every skill, and tests that it proposes only legal moves. */
#ifndef FERRY_CHECK_SCRIPTS_H
#define FERRY_CHECK_SCRIPTS_H

#include "check/context.h"

/* It needs the state's moves in `first`. */
check_test check_scripts;

#endif
