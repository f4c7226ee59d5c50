/* For POSIX systems, Emscripten among them. */
#include "formats/system.h"

#include "formats/failure.h"

#include <dlfcn.h>
#include <iconv.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

bool system_has_file(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

bool system_file_size(const char *path, const char *verb, uint64_t *size, ferry_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0) return failure_of_file(error, verb, path);
    if (!S_ISREG(facts.st_mode))
        return failure_set(error, FERRY_BAD_INPUT, "cannot %s %.400s: it is %s", verb, path,
                           S_ISDIR(facts.st_mode) ? "a folder" : "not a regular file");
    *size = (uint64_t)facts.st_size;
    return true;
}

size_t system_utf16_to_utf8(const char *utf16, size_t size, char *utf8)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) return SIZE_MAX;
    size_t room = size / 2 * 3;
    char *from = (char *)utf16;
    char *to = utf8;
    const bool converted = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    return converted ? (size_t)(to - utf8) : SIZE_MAX;
}

void *system_library_open(const char *path, ferry_error *error)
{
    uint64_t size = 0;
    if (!system_file_size(path, "load", &size, error)) return NULL;
    /* Given a bare name, dlopen would search the system's folders. */
    char *full_path = realpath(path, NULL);
    if (!full_path) {
        failure_of_file(error, "load", path);
        return NULL;
    }
    /* Binding every symbol now makes a missing one an error here, and not a crash in a search. */
    void *library = dlopen(full_path, RTLD_NOW | RTLD_LOCAL);
    free(full_path);
    if (!library)
        failure_set(error, FERRY_BAD_INPUT, "cannot load %.400s as a shared library: %s", path,
                    dlerror());
    return library;
}

system_function *system_library_function(void *library, const char *name)
{
    const union {
        void *symbol;
        system_function *function;
    } found = {dlsym(library, name)};
    return found.function;
}

void system_library_close(void *library)
{
    if (library) dlclose(library);
}

int64_t system_milliseconds_since_1970(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
