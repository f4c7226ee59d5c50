#include "formats/system.h"

#include "base/files.h"
#include "formats/failure.h"

#include <stdlib.h>
#include <sys/stat.h>

#if defined(_WIN32)

#include <windows.h>

typedef struct _stat64 file_facts;

static bool look_up(const char *path, file_facts *facts)
{
    return _wstat64(files_widen(path).text, facts) == 0;
}

/* Given a bare name, Windows would search the system's folders. */
static void *load_library(const char *path, ferry_error *error)
{
    wide_path full;
    HMODULE library = _wfullpath(full.text, files_widen(path).text, FILES_PATH_SIZE)
                          ? LoadLibraryExW(full.text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH)
                          : NULL;
    if (!library)
        failure_set(error, FERRY_BAD_INPUT, "cannot load %.400s as a DLL: Windows error %lu", path,
                    GetLastError());
    return library;
}

system_function *system_library_function(void *library, const char *name)
{
    return (system_function *)GetProcAddress(library, name);
}

void system_library_close(void *library)
{
    if (library) FreeLibrary(library);
}

/* Windows counts tenths of a microsecond since 1601. */
int64_t system_milliseconds_since_1970(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return ((int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000 - 11644473600000;
}

#else /* POSIX systems, Emscripten among them */

#include <dlfcn.h>
#include <time.h>

typedef struct stat file_facts;

static bool look_up(const char *path, file_facts *facts)
{
    return stat(path, facts) == 0;
}

static void *load_library(const char *path, ferry_error *error)
{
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

#endif

static bool is_kind(const file_facts *facts, unsigned kind)
{
    return (unsigned)(facts->st_mode & S_IFMT) == kind;
}

bool system_has_file(const char *path)
{
    file_facts facts;
    return look_up(path, &facts) && !is_kind(&facts, S_IFDIR);
}

bool system_file_size(const char *path, const char *verb, uint64_t *size, ferry_error *error)
{
    file_facts facts;
    if (!look_up(path, &facts)) return failure_of_file(error, verb, path);
    if (!is_kind(&facts, S_IFREG))
        return failure_set(error, FERRY_BAD_INPUT, "cannot %s %.400s: it is %s", verb, path,
                           is_kind(&facts, S_IFDIR) ? "a folder" : "not a regular file");
    *size = (uint64_t)facts.st_size;
    return true;
}

void *system_library_open(const char *path, ferry_error *error)
{
    uint64_t size = 0;
    return system_file_size(path, "load", &size, error) ? load_library(path, error) : NULL;
}
