/* Runs a piece of work once for each of its allocations, with that one refused. */
#ifndef TESTS_FAULTS_REFUSALS_H
#define TESTS_FAULTS_REFUSALS_H

#include "support/watched_host.h"

/* Does the work with the host, asserts that whatever it was told is true, and closes all that it
 * opened. Gives whether memory sufficed; if not, `error` has any failure that was reported. */
typedef bool attempt(const void *work, const ferry_host *host, ferry_error *error);

static inline void attempt_once(const char *name, attempt *run, const void *work,
                                watched_host *watch)
{
    ferry_error error = {0};
    const bool sufficed = run(work, &watch->host, &error);
    const unsigned long long refused = watch->refused_request;
    if (error.code && (error.code != FERRY_NO_MEMORY || !strstr(error.message, "memory")))
        fail_msg("%s, refusing %llu: code %d, '%s'", name, refused, error.code, error.message);
    if (watch->held) fail_msg("%s, refusing %llu: %zu bytes leak", name, refused, watch->held);
    if (!sufficed && watch->requests < refused) fail_msg("%s lacks memory for no reason", name);
}

/* Memory may come back after a refusal, or stay short: the two take different paths. */
static inline void refuse_in_turn(const char *name, attempt *run, const void *work)
{
    watched_host watch;
    uint64_t request = 0;
    do {
        request++;
        for (int lasting = 0; lasting < 2; lasting++) {
            watch_host(&watch, request);
            watch.refusal_lasts = lasting;
            attempt_once(name, run, work, &watch);
        }
    } while (watch.requests >= request);
    if (request == 1) fail_msg("%s does not use the host's allocator", name);
}

#endif
