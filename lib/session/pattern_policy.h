/* When a session builds its own pattern databases, and how much memory they get.
 *
 * Each answer goes through these stages, and stops as soon as it is complete:
 * 1. A short search, which answers an easy question and finds a plan for a hard one.
 * 2. The cache is read.
 * 3. If that lacks tables, a longer search, and then the build.
 * 4. The search, with the tables if they are there.
 * Where the answer has to repeat, neither the clock nor the cache may shape the search. So the
 * longer search is left out, and the cache is read only if the build would be made. */
#ifndef FERRY_SESSION_PATTERN_POLICY_H
#define FERRY_SESSION_PATTERN_POLICY_H

#include "session/query.h"

typedef enum pattern_stage {
    PATTERNS_OFF, /* for good: they are in use, or there will be none */
    PATTERNS_SHORT_SEARCH,
    PATTERNS_LONGER_SEARCH,
    PATTERNS_BUILDING,
    PATTERNS_POSTPONED /* until another answer */
} pattern_stage;

/* Zeroed, it is off. */
typedef struct pattern_policy {
    model_context *ctx;
    ferry_patterns_options options;
    ferry_text folder, warning;
    ferry_patterns *tables; /* NULL until an answer is hard */
    pattern_stage stage;
    uint64_t hard_answers;
    ferry_budget whole; /* of an answer; its `size` is 0 until the host has said */
    uint64_t nodes;     /* this and the next: searched for this answer */
    double seconds;
} pattern_policy;

/* Takes the tables' share off the cap of the context's heap. */
bool pattern_policy_open(pattern_policy *policy, model_context *ctx,
                         const ferry_session_options *options);
void pattern_policy_close(pattern_policy *policy);

/* Starts on another answer. */
void pattern_policy_restart(pattern_policy *policy);
/* Works through the first three stages, as far as the budget goes. */
bool pattern_policy_step(pattern_policy *policy, session_query *query, step_budget *budget);
/* The tables, once: when they are finished, for the session to start using. Otherwise NULL. */
const ferry_patterns *pattern_policy_take(pattern_policy *policy);

#endif
