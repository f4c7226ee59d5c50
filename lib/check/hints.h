/* Checks existing hints. A puzzle's are followed to their end, and every state on the way learns
 * that end, so each hint is asked for once. A game's are compared with the value, a move at a time.
 */
#ifndef FERRY_CHECK_HINTS_H
#define FERRY_CHECK_HINTS_H

#include "check/context.h"

check_test check_hints;

#endif
