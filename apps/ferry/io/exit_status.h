/* How a command ends. Code that fails fills in a ferry_error and returns false or NULL; only
 * failure_report prints one, and only failure_status turns its code into an exit status. */
#ifndef EXIT_STATUS_H
#define EXIT_STATUS_H

#include "formats/failure.h"

typedef enum exit_status {
    EXIT_ANSWERED,
    EXIT_NEGATIVE, /* the answer is no: a lost or dead state */
    EXIT_BAD_INPUT,
    EXIT_LIMIT, /* a limit was reached with no answer */
    EXIT_SYSTEM
} exit_status;

exit_status failure_status(const ferry_error *error);
/* Adds the remedy to a lack of memory whose message names none. */
void failure_suggest_memory(ferry_error *error);
/* Prints the message on standard error and, for --json, as an object on standard output. */
void failure_report(const ferry_error *error, bool json);

#endif
