#include "formats/failure.h"

#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool failure_set(ferry_error *error, ferry_code code, const char *format, ...)
{
    char message[FERRY_MESSAGE_SIZE]; /* the arguments may point into `error` */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error->code = code;
    memcpy(error->message, message, strlen(message) + 1);
    return false;
}

bool failure_locate(ferry_error *error, const char *format, ...)
{
    char place[FERRY_MESSAGE_SIZE / 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return failure_set(error, error->code, "%s: %s", place, error->message);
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
    error_no_memory(error);
    return false;
}
