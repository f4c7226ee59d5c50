/* Builds, classifies and prints failures. */
#include "failure.h"

#include "json_out.h"
#include "terminal.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

bool failure_set(ferry_error *error, ferry_code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->code = code;
    return false;
}

bool failure_locate(ferry_error *error, const char *format, ...)
{
    char place[FERRY_MESSAGE_SIZE / 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    const ferry_error cause = *error;
    return failure_set(error, cause.code, "%s: %s", place, cause.message);
}

static ferry_code code_of_errno(int number)
{
    switch (number) {
    case ENOENT:
    case ENOTDIR:
    case EISDIR:
    case ELOOP:
    case ENAMETOOLONG: return FERRY_BAD_INPUT;
    default: return FERRY_SYSTEM;
    }
}

bool failure_of_file(ferry_error *error, const char *verb, const char *name)
{
    const int number = errno;
    return failure_set(error, code_of_errno(number), "cannot %s %.400s: %s", verb, name,
                       strerror(number));
}

bool failure_of_memory(ferry_error *error)
{
    return failure_set(error, FERRY_NO_MEMORY, "out of memory");
}

void failure_suggest_memory(ferry_error *error)
{
    if (error->code != FERRY_NO_MEMORY || strstr(error->message, "--memory")) return;
    const ferry_error cause = *error;
    failure_set(error, cause.code, "%s; try more --memory", cause.message);
}

exit_status failure_status(const ferry_error *error)
{
    switch (error->code) {
    case FERRY_OK: return EXIT_ANSWERED;
    case FERRY_BAD_INPUT:
    case FERRY_BAD_MODEL: return EXIT_BAD_INPUT;
    case FERRY_PAST_LIMIT:
    case FERRY_NO_MEMORY: return EXIT_LIMIT;
    default: return EXIT_SYSTEM;
    }
}

void failure_report(const ferry_error *error, bool json)
{
    fflush(stdout); /* keeps the order where both streams go to one place */
    terminal_print(stderr, STYLE_BAD, "ferry: ");
    terminal_line(stderr, STYLE_PLAIN, "%s", error->message);
    if (json) {
        ferry_error ignored = {0};
        json_out_print(json_pack("{so}", "error", json_out_text(error->message)), &ignored);
    }
}
