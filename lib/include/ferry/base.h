/* What every part of Ferry shares: errors, the host's allocator and clock, and budgets.
 *
 * These conventions hold wherever a declaration says nothing else.
 *
 * Ownership
 * - What you pass to a call stays yours, and is read only during that call. A handle copies its
 *   options, but keeps the model and the host's `user`, which must outlive it.
 * - A handle from `_create` goes to `_destroy`, and one from `_open` or `_load` to `_close`. Both
 *   accept NULL. Otherwise a pointer may be NULL only where that is given a meaning.
 * - A `const` pointer that the library returns is borrowed from the handle, until the next call
 *   that takes that handle as non-const.
 *
 * Failure
 * - A call that can fail takes a last `ferry_error *`, which may be NULL. It returns a ferry_code,
 *   or NULL where it returns a pointer. A call without that argument cannot fail.
 * - Besides the causes that it names, such a call may lack memory, or pass on a callback's failure.
 * - What a callback calls to give its results fails that callback instead.
 *
 * Threads
 * - One handle is used by one thread at a time, even through a `const` pointer. Separate handles
 *   are independent, but those of one model may call it at once. A function that takes no handle
 *   is thread-safe.
 * - What a callback is handed is for that call and that thread alone.
 *
 * Growth (docs/compatibility.md)
 * - A struct that starts with `size` may gain fields at its end. Where you fill one in, set `size`
 *   to its `sizeof`. A field left at zero takes its default, and NULL options are all defaults.
 * - Any other struct never changes, so it can be the row of a table. */
#ifndef FERRY_BASE_H
#define FERRY_BASE_H

#include <stddef.h>
#include <stdint.h>

#define FERRY_VERSION "0.1.0"

#if defined(_WIN32) && defined(FERRY_EXPORTS)
#define FERRY_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FERRY_API __attribute__((visibility("default")))
#else
#define FERRY_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a call failed, and the kind of cause. */
typedef int32_t ferry_code;
enum {
    FERRY_OK,
    FERRY_BAD_INPUT,  /* an argument, a text or a file is wrong */
    FERRY_BAD_MODEL,  /* a callback failed, or broke the model contract */
    FERRY_PAST_LIMIT, /* a stated limit on size or time was reached */
    FERRY_NO_MEMORY,  /* the memory cap was reached, or the allocator refused */
    FERRY_SYSTEM      /* the system failed, as with a full disk */
};

enum { FERRY_MAX_STRUCT_SIZE = 1024 }; /* that a struct with a `size` will ever grow to */

enum { FERRY_MESSAGE_SIZE = 1020 };

/* Written only when a call fails. */
typedef struct ferry_error {
    ferry_code code;
    char message[FERRY_MESSAGE_SIZE]; /* names the cause; never ends inside a UTF-8 character */
} ferry_error;

/* The services that a handle takes from its host. The handle keeps a copy of this struct. */
typedef struct ferry_host {
    uint32_t size;
    void *user;
    /* Allocates when `block` is NULL, frees when `new_size` is 0, and otherwise resizes. Blocks are
     * aligned as by malloc. One handle never makes two calls at once, but any of its threads may
     * call. Default: realloc and free. */
    void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);
    /* Seconds since any fixed moment. Default: the system's monotonic clock. */
    double (*clock)(void *user);
} ferry_host;

/* Takes the next bytes of some output. Nonzero stops the call that writes, with FERRY_SYSTEM. */
typedef int32_t (*ferry_writer)(void *user, const void *bytes, size_t size);

/* How much one step may do. Zero means no limit, so a NULL budget runs to the end. */
typedef struct ferry_budget {
    uint32_t size;
    const volatile int32_t *cancel; /* the step returns soon after any thread sets this nonzero */
    uint64_t nodes;                 /* roughly, states expanded; the same work on every machine */
    double seconds;
} ferry_budget;

/* Why the last step returned. Work that nodes, time or a cancel stopped goes on at the next. */
typedef int32_t ferry_stop;
enum {
    FERRY_STOP_PENDING, /* no step has been taken on this question */
    FERRY_STOP_DONE,    /* nothing is left to do */
    FERRY_STOP_NODES,
    FERRY_STOP_TIME,
    FERRY_STOP_CANCELLED,
    FERRY_STOP_MEMORY /* nothing more can be done within the memory cap */
};

/* What is proven about a state. */
typedef int32_t ferry_verdict;
enum {
    FERRY_UNKNOWN,
    FERRY_SOLVABLE, /* a goal can be reached */
    FERRY_SOLVED,
    FERRY_LOST, /* by the rules */
    FERRY_DEAD, /* not lost by the rules, but no goal can be reached */
    FERRY_OVER, /* the game has ended */
    FERRY_WIN,  /* this and the next two: for the player to move, under best play */
    FERRY_DRAW,
    FERRY_LOSS,
    FERRY_EXPECTED /* a game of chance whose expected payoff is known */
};

/* How well a game is played. Below perfect, a small search of fixed size takes the place of the
 * solver and the table. Its move may be a mistake, but what its answer calls proven is so. Puzzles
 * ignore the skill. A script is told it, and sets its own noise. */
typedef int32_t ferry_skill;
enum {
    FERRY_SKILL_PERFECT, /* the best that the budget allows */
    FERRY_SKILL_EASY,    /* takes a win in one, but may overlook a threat */
    FERRY_SKILL_NORMAL,  /* also blocks a loss in one */
    FERRY_SKILL_HARD     /* sees forced results up to six plies away */
};

enum { FERRY_MAX_THREADS = 256 }; /* of one handle */

/* How visited states are kept. */
typedef int32_t ferry_store;
enum {
    FERRY_STORE_AUTO,
    FERRY_STORE_HASHED,
    FERRY_STORE_RANKED /* needs the model's `rank` */
};

/* The version of the library that is running; FERRY_VERSION is that of the headers. */
FERRY_API const char *ferry_version(void);

/* Lower-case names, such as "solvable" and "memory", in static storage; or "invalid". */
FERRY_API const char *ferry_verdict_name(ferry_verdict verdict);
FERRY_API const char *ferry_stop_name(ferry_stop stop);

#ifdef __cplusplus
}
#endif
#endif
