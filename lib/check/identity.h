/* Whether what names a state or a move tells it from the others: text, rank, code and symmetry. */
#ifndef FERRY_CHECK_IDENTITY_H
#define FERRY_CHECK_IDENTITY_H

#include "check/context.h"

check_test check_text, check_rank;
/* These need the state's moves in `first`. */
check_test check_moves, check_symmetry;

#endif
