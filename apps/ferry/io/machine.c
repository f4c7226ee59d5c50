/* A few system calls each, since every run makes them. */
#include "machine.h"

#include <ferry/base.h>

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t process_limit(unsigned resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? (uint64_t)limit.rlim_cur : UINT64_MAX;
}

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
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    bytes = lesser(bytes, process_limit(RLIMIT_AS));
    bytes = lesser(bytes, process_limit(RLIMIT_DATA));
    bytes = lesser(bytes, cgroup_limit("/sys/fs/cgroup/memory.max"));
    return lesser(bytes, cgroup_limit("/sys/fs/cgroup/memory/memory.limit_in_bytes"));
}

uint32_t machine_cores(void)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return CPU_COUNT(&cores) < FERRY_MAX_THREADS ? (uint32_t)CPU_COUNT(&cores) : FERRY_MAX_THREADS;
}

/* The XDG specification has a relative path ignored. */
const char *machine_cache_folder(void)
{
    static char path[PATH_MAX];
    const char *folder = getenv("XDG_CACHE_HOME");
    const bool is_set = folder && folder[0] == '/';
    if (!is_set) folder = getenv("HOME");
    if (!folder || !*folder) return NULL;
    const int length = snprintf(path, sizeof path, "%s%s/ferry", folder, is_set ? "" : "/.cache");
    return length < PATH_MAX ? path : NULL;
}
