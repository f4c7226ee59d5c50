/* A few system calls each, since every run makes them. */
#include "machine.h"

#include "base/compiler.h"
#include "base/files.h"

#include <ferry/base.h>

#include <stdlib.h>

/* Ferry's folder in `parent`, or NULL if that is not set. */
static const char *folder_in(const char *parent, const char *rest)
{
    static char path[FILES_PATH_SIZE];
    if (!parent || !*parent) return NULL;
    return snprintf(path, sizeof path, "%s%s/ferry", parent, rest) < FILES_PATH_SIZE ? path : NULL;
}

#if defined(_WIN32)

#include <windows.h>

uint64_t machine_memory(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return MIN(status.ullTotalPhys, status.ullTotalVirtual);
}

static long count_cores(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (long)system.dwNumberOfProcessors;
}

const char *machine_cache_folder(void)
{
    return folder_in(getenv("LOCALAPPDATA"), "");
}

#else

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* The file is missing outside a container, and says "max" in one without a limit. */
static uint64_t cgroup_limit(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) return UINT64_MAX;
    char line[32];
    const uint64_t limit = fgets(line, sizeof line, file) ? strtoull(line, NULL, 10) : 0;
    fclose(file);
    return limit ? limit : UINT64_MAX;
}

uint64_t machine_memory(void)
{
    struct rlimit addresses = {RLIM_INFINITY, RLIM_INFINITY};
    struct rlimit data = addresses;
    getrlimit(RLIMIT_AS, &addresses);
    getrlimit(RLIMIT_DATA, &data);
    const uint64_t limits[] = {addresses.rlim_cur, data.rlim_cur,
                               cgroup_limit("/sys/fs/cgroup/memory.max"),
                               cgroup_limit("/sys/fs/cgroup/memory/memory.limit_in_bytes")};
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    for (size_t i = 0; i < COUNT_OF(limits); i++) bytes = MIN(bytes, limits[i]);
    return bytes;
}

static long count_cores(void)
{
#if defined(__linux__)
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
#else
    return sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

/* The XDG specification has a relative path ignored. */
const char *machine_cache_folder(void)
{
    const char *chosen = getenv("XDG_CACHE_HOME");
    return chosen && *chosen == '/' ? folder_in(chosen, "") : folder_in(getenv("HOME"), "/.cache");
}

#endif

uint32_t machine_cores(void)
{
    const long cores = count_cores();
    return (uint32_t)MIN(MAX(cores, 1), FERRY_MAX_THREADS);
}
