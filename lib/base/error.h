/* Errors.
 *
 * Inside the library a function that can fail returns false or NULL. The cause is recorded where it
 * arose: a model's failure in its context, and a lack of memory in the heap. */
#ifndef FERRY_BASE_ERROR_H
#define FERRY_BASE_ERROR_H

#include "base/compiler.h"

#include <ferry/model.h>

#include <stdbool.h>

/* Each returns the code, and accepts a NULL `error`. The arguments may point into `error`. */
PRINTF_ARGS(3, 4)
ferry_code error_set(ferry_error *error, ferry_code code, const char *format, ...);
ferry_code error_no_memory(ferry_error *error);
/* Passes on a recorded failure. */
ferry_code error_pass_on(ferry_error *error, const ferry_error *recorded);

/* Fails a callback for a lack of memory, unless it has failed already. */
void context_lack_memory(ferry_context *context);

/* Adds to the end of the message, as far as it fits. */
PRINTF_ARGS(2, 3) void error_append(ferry_error *error, const char *format, ...);

/* How many bytes of a user's text to quote in a message, so that the cause still fits. */
int error_quote_length(const char *text);

#endif
