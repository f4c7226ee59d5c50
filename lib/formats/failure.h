/* Failures, for code whose functions return true if they worked. Each of these fills in `error` and
 * returns false, as in `return worked || failure_set(...)`. */
#ifndef FERRY_FORMATS_FAILURE_H
#define FERRY_FORMATS_FAILURE_H

#include "base/compiler.h"

#include <ferry/base.h>

#include <stdbool.h>

PRINTF_ARGS(3, 4) bool failure_set(ferry_error *error, ferry_code code, const char *format, ...);
/* Puts where it happened, and a colon, before the message. */
PRINTF_ARGS(2, 3) bool failure_locate(ferry_error *error, const char *format, ...);
/* "cannot VERB NAME: ...", from errno. A wrong path is bad input; the rest is the system's fault.
 */
bool failure_of_file(ferry_error *error, const char *verb, const char *name);
bool failure_of_memory(ferry_error *error);

#endif
