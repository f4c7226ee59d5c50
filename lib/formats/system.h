/* All that ferry::request needs of the operating system beyond ISO C and base/files.h. */
#ifndef FERRY_FORMATS_SYSTEM_H
#define FERRY_FORMATS_SYSTEM_H

#include <ferry/base.h>

#include <stdbool.h>

#ifdef _WIN32
#define SYSTEM_PLUGIN_EXTENSION ".dll"
#else
#define SYSTEM_PLUGIN_EXTENSION ".so"
#endif

typedef void system_function(void);

/* Whether there is anything but a folder at `path`. */
bool system_has_file(const char *path);
/* Fails unless it is a regular file: a pipe or a device could hold up a server for ever. `verb`
 * says what was to be done with it, for the message. */
bool system_file_size(const char *path, const char *verb, uint64_t *size, ferry_error *error);

/* Runs the file's code. */
void *system_library_open(const char *path, ferry_error *error);
/* NULL if it has none of that name. */
system_function *system_library_function(void *library, const char *name);
void system_library_close(void *library);

int64_t system_milliseconds_since_1970(void);

#endif
