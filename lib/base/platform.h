/* The default host: the little that differs from system to system. */
#ifndef FERRY_BASE_PLATFORM_H
#define FERRY_BASE_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>

enum { PLATFORM_HUGE_PAGE = 2 << 20 };
#if defined(__linux__)
enum { PLATFORM_ALIGNS_LARGE = 1 }; /* platform_allocate_large does, to a huge page */
#else
enum { PLATFORM_ALIGNS_LARGE = 0 };
#endif

void *platform_reallocate(void *user, void *block, size_t old_size, size_t new_size);
/* For a multiple of PLATFORM_HUGE_PAGE that is read at random; platform_reallocate frees it. */
void *platform_allocate_large(size_t size, bool huge_pages);
double platform_clock(void *user);

#endif
