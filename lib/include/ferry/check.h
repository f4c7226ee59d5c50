/* A check: finds mistakes in a model's rules, and in a game's existing hints.
 *
 * It examines states breadth-first, so a mistake comes with a shallowest state that shows it. Where
 * the space is too large, seeded random walks follow, and only what that sample proves is reported.
 * Time and memory are linear in the states and moves examined. */
#ifndef FERRY_CHECK_H
#define FERRY_CHECK_H

#include <ferry/model.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_check ferry_check;

/* A mistake in the rules is reported once; one in the hints, for every state that shows it. */
typedef int32_t ferry_problem_kind;
enum {
    FERRY_PROBLEM_FAILURE,       /* a callback failed */
    FERRY_PROBLEM_UNSTABLE,      /* two calls gave different results */
    FERRY_PROBLEM_UNINITIALISED, /* a state's bytes depend on what was in memory before */
    FERRY_PROBLEM_MOVE_CODE,     /* two moves share a code */
    FERRY_PROBLEM_MOVE_NAME,     /* two moves share a name */
    FERRY_PROBLEM_SAME_TEXT,     /* two states share a text */
    FERRY_PROBLEM_ROUND_TRIP,    /* a state's text does not read back as that state */
    FERRY_PROBLEM_RANK,
    FERRY_PROBLEM_SYMMETRY,
    FERRY_PROBLEM_ESTIMATE, /* declared admissible, but above the true cost */
    FERRY_PROBLEM_DEAD,     /* a solvable state is said to be dead */
    FERRY_PROBLEM_UNIT_COST,
    FERRY_PROBLEM_ACYCLIC,
    FERRY_PROBLEM_BOUNDS,
    FERRY_PROBLEM_CANDIDATES,
    FERRY_PROBLEM_SCRIPT, /* a script proposes a move that is not legal, or one twice */
    FERRY_PROBLEM_HINT_MISSING,
    FERRY_PROBLEM_HINT_ILLEGAL,
    FERRY_PROBLEM_HINT_LOSES, /* in a game: gives away some of the value */
    FERRY_PROBLEM_HINT_CIRCLES,
    FERRY_PROBLEM_HINT_LONGER
};

enum { FERRY_MAX_PROBLEM_KINDS = 64 }; /* in any version, so an array of them is safe */

/* The name of the move that is hinted in a state, or NULL. It must last until the next call. */
typedef const char *(*ferry_hinter)(void *user, const void *state, const char *text);

typedef struct ferry_check_options {
    uint32_t size;
    const void *start; /* default: the model's */
    /* The size of the sample: the most states to examine, and the time to spend on that. With
     * neither, it is 4 seconds. A quarter is kept for the walks. `states` alone is repeatable. */
    uint64_t states;
    double seconds;
    uint64_t seed;
    ferry_hinter hinter; /* the hints to check; or NULL */
    void *hinter_user;   /* it must outlive the check */
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on all that the handle allocates; the sample fits in it */
} ferry_check_options;

/* The totals so far. They are final once `stop` is FERRY_STOP_DONE. */
typedef struct ferry_check_progress {
    uint32_t size;
    ferry_stop stop;
    int32_t complete; /* every reachable state was examined; otherwise this is a sample */
    uint32_t problem_count;
    uint64_t states; /* examined */
    uint64_t walked; /* of those, how many on random walks */
    int64_t depth;   /* every state within this many moves was examined; -1 before the first */
    uint64_t judged; /* states with a proven result, to which claims about them were held */
    uint64_t hints;  /* states from which the hints were checked */
    uint64_t nodes;  /* of budget spent */
    uint64_t peak_memory;
    /* Those of the model's `rule_names` that fired from no state that was examined, and then NULL.
     * It is NULL itself if the model names no rules. */
    const char *const *unfired_rules;
    size_t unfired_count;
} ferry_check_progress;

typedef struct ferry_problem {
    uint32_t size;
    ferry_problem_kind kind;
    const void *state;
    const char *text; /* the state's */
    const char *message;
    uint32_t depth; /* the length of its path */
    uint64_t count; /* how many states this report stands for */
} ferry_problem;

/* Such as "round_trip", in static storage; NULL past the last. */
FERRY_API const char *ferry_problem_name(ferry_problem_kind kind);

/* No work is done until the first step. Fails with FERRY_BAD_MODEL if the model lacks a needed
 * part. */
FERRY_API ferry_check *ferry_check_create(const ferry_model *model,
                                          const ferry_check_options *options, ferry_error *error);
FERRY_API void ferry_check_destroy(ferry_check *check);

/* Works until done or out of budget; the status says which. A callback's failure is a problem, not
 * a failure of the step. */
FERRY_API ferry_code ferry_check_step(ferry_check *check, const ferry_budget *budget,
                                      ferry_error *error);
/* Lasts as long as the check, and is brought up to date by each step. */
FERRY_API const ferry_check_progress *ferry_check_status(const ferry_check *check);

/* Fills in `problem`, whose `size` you have set. Past the last, these two give FERRY_BAD_INPUT. */
FERRY_API ferry_code ferry_check_problem(ferry_check *check, uint32_t index, ferry_problem *problem,
                                         ferry_error *error);
/* The names of the moves that lead from the start to a problem's state, and then NULL. It leaves
 * the texts of ferry_check_problem as they are. */
FERRY_API const char *const *ferry_check_path(ferry_check *check, uint32_t index,
                                              ferry_error *error);

#ifdef __cplusplus
}
#endif
#endif
