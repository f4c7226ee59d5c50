/* formats/system.h for WebAssembly, which has no files and no plug-ins. */
#include "formats/system.h"

#include "bridge.h"
#include "formats/failure.h"

IMPORT(host, date) double host_date(void);

bool system_has_file(const char *path)
{
    (void)path;
    return false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the header's signature */
bool system_file_size(const char *path, const char *verb, uint64_t *size, ferry_error *error)
{
    (void)size;
    failure_set(error, FERRY_SYSTEM, "cannot %s %.400s: WebAssembly has no files", verb, path);
    return false;
}

void *system_library_open(const char *path, ferry_error *error)
{
    system_file_size(path, "load", NULL, error);
    return NULL;
}

system_function *system_library_function(void *library, const char *name)
{
    (void)library, (void)name;
    return NULL;
}

void system_library_close(void *library)
{
    (void)library;
}

int64_t system_milliseconds_since_1970(void)
{
    return (int64_t)host_date();
}
