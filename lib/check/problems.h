/* The problems that a check has found: recording them, and handing them out. */
#ifndef FERRY_CHECK_PROBLEMS_H
#define FERRY_CHECK_PROBLEMS_H

#include "check/context.h"

/* Of the mistakes in rules, only a shallowest of each kind is kept. */
PRINTF_ARGS(4, 5)
bool check_report(ferry_check *check, ferry_problem_kind kind, uint32_t id, const char *format,
                  ...);
/* Runs a test, and notes a callback's failure as a problem. False only if memory ran out. */
bool check_try(ferry_check *check, uint32_t id, check_test *test);
/* For messages, so they give "?" rather than fail. Each lasts until the next call of its own. */
const char *check_state_words(ferry_check *check, const void *state);
const char *check_move_words(ferry_check *check, uint32_t id, ferry_move move);

#endif
