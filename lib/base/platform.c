#define _DEFAULT_SOURCE /* for clock_gettime, posix_memalign and madvise */
#include "base/platform.h"

#include <stdlib.h>
#include <time.h>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__linux__)
#include <sys/mman.h>
#endif

void *platform_reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user;
    (void)old_size;
    if (new_size) return realloc(block, new_size);
    free(block);
    return NULL;
}

void *platform_allocate_large(size_t size, bool huge_pages)
{
#if defined(__linux__)
    void *memory = NULL; /* Android has no aligned_alloc before API 28 */
    if (posix_memalign(&memory, PLATFORM_HUGE_PAGE, size) != 0) return NULL;
    madvise(memory, size, huge_pages ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    return memory;
#else
    (void)huge_pages;
    return malloc(size);
#endif
}

double platform_clock(void *user)
{
    (void)user;
#if defined(_WIN32)
    LARGE_INTEGER now;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return (double)now.QuadPart / (double)frequency.QuadPart;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#endif
}
