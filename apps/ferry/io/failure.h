/* Failures and exit statuses. Code that fails fills in a ferry_error and returns false or NULL;
 * only failure_report prints one, and only failure_status turns its code into an exit status. */
#ifndef FAILURE_H
#define FAILURE_H

#include <ferry/base.h>

#include <stdbool.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

typedef enum exit_status {
    EXIT_ANSWERED,
    EXIT_NEGATIVE, /* the answer is no: a lost or dead state */
    EXIT_BAD_INPUT,
    EXIT_LIMIT, /* a limit was reached with no answer */
    EXIT_SYSTEM
} exit_status;

/* These four return false, for `return failure_set(...)`. */
bool failure_set(ferry_error *error, ferry_code code, const char *format, ...) PRINTF_LIKE(3, 4);
/* Puts where it happened, and a colon, before the message. */
bool failure_locate(ferry_error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* "cannot VERB NAME: ...", from errno. A wrong path is bad input; the rest is the system's fault.
 */
bool failure_of_file(ferry_error *error, const char *verb, const char *name);
bool failure_of_memory(ferry_error *error);
/* Adds the remedy to a lack of memory whose message names none. */
void failure_suggest_memory(ferry_error *error);

exit_status failure_status(const ferry_error *error);
/* Prints the message on standard error and, for --json, as an object on standard output. */
void failure_report(const ferry_error *error, bool json);

#endif
