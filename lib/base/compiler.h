/* Hints to the compiler, for the hot paths. Each has a plain meaning elsewhere. */
#ifndef FERRY_BASE_COMPILER_H
#define FERRY_BASE_COMPILER_H

#include <assert.h>

#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
/* For a function written once and specialised by calling it with constants. */
#define SPECIALISED static inline __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
/* Before a short loop: unrolled, it would not be vectorised. */
#define KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define SPECIALISED static inline
#define KEEP_LOOP
#define PREFETCH(address) ((void)(address))
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_ARGS(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_ARGS(text, first)
#endif

enum { CACHE_LINE = 64 };

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* In a loop that waits for another thread, leaves the core to a thread that shares it. */
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define RELAX() __builtin_ia32_pause()
#else
#define RELAX() ((void)0)
#endif

#endif
