/* Whether callbacks repeat themselves. Bytes that a callback forgets to write hold whatever was on
 * the stack, which is often the same from call to call. So the stack, and the room past a state's
 * end, are filled with one pattern before the first call and with another before the second. */
#ifndef FERRY_CHECK_PURITY_H
#define FERRY_CHECK_PURITY_H

#include "check/context.h"

check_test check_start;
/* Describes the state in the graph, and leaves its moves in `first`. */
check_test check_expand;

#endif
