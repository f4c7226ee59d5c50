/* cmocka with the headers that it needs first, and what most suites want beside it. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <ferry/ferry.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The next of a seeded series of numbers below `bound`. */
static inline uint32_t random_below(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

static inline void assert_error(const ferry_error *error, ferry_code code, const char *cause)
{
    if (error->code != code || !strstr(error->message, cause))
        fail_msg("expected code %d and '%s', but got %d and '%s'", code, cause, error->code,
                 error->message);
}

/* Steps for at most `nodes`; 0 means to the end. A failure fails the test. */
static inline const ferry_answer *step_session(ferry_session *session, uint64_t nodes)
{
    ferry_error error;
    ferry_budget budget = {.size = sizeof budget, .nodes = nodes};
    if (ferry_session_step(session, &budget, &error)) fail_msg("%s", error.message);
    return ferry_session_answer(session);
}

static inline const ferry_census *step_space(ferry_space *space, uint64_t nodes)
{
    ferry_error error;
    ferry_budget budget = {.size = sizeof budget, .nodes = nodes};
    if (ferry_space_step(space, &budget, &error)) fail_msg("%s", error.message);
    return ferry_space_census(space);
}

#endif
