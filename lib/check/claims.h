/* Compares what a model claims about a state with what the solved graph proves. */
#ifndef FERRY_CHECK_CLAIMS_H
#define FERRY_CHECK_CLAIMS_H

#include "check/context.h"

check_test check_claims;

#endif
