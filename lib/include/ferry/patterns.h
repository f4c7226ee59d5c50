/* Pattern databases: tables of exact distances in simpler versions of a puzzle, which give the
 * solvers a far better estimate than a formula can.
 *
 * A model describes them in its `abstractions`. Build them once with ferry_patterns_step, or load
 * what ferry_patterns_write saved, and hand them to sessions with ferry_session_use_patterns.
 * lib/table/README.md gives the saved form. */
#ifndef FERRY_PATTERNS_H
#define FERRY_PATTERNS_H

#include <ferry/model.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- What a model supplies ---- */

enum { FERRY_MAX_LOOKUPS = 32 }; /* and at most as many abstractions */

/* A simpler puzzle, and its table of a byte an entry. */
typedef struct ferry_abstraction {
    /* It starts at the abstract goal and has a `rank`, and each move can be taken back by another.
     * A move counts 1, and stands for a true move that costs at least 1. Its `identity`, or else
     * the true model's, ties a saved table to it. */
    const ferry_model *model;
    /* A state's entry is its rank modulo this, and holds the least distance of the states that
     * share it, up to 255. Default: the model's `rank_count`. */
    uint64_t entry_count;
} ferry_abstraction;

/* One reading of a table. Several may read the same table, as for a mirror image. */
typedef struct ferry_lookup {
    uint32_t abstraction;
    /* The lookups of a group stand together in the list, and are added up. So no true move may
     * count in two of them. The estimate is the largest sum, or the model's own if that is more. */
    uint32_t group;
} ferry_lookup;

struct ferry_abstractions {
    uint32_t size;
    int32_t skip_estimate; /* the model's own `estimate` adds too little to be worth a call */
    const ferry_abstraction *items; /* built in this order */
    uint32_t count;
    uint32_t lookup_count;
    const ferry_lookup *lookups;
    /* Writes the entry that each lookup reads for a true state. The context is the true model's. */
    void (*project)(ferry_context *context, const void *state, uint32_t *entries);
};

/* ---- The tables ---- */

typedef struct ferry_patterns ferry_patterns;

typedef struct ferry_patterns_options {
    uint32_t size;
    uint32_t threads; /* for building; as in ferry_session_options */
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on the tables and the work of building them */
} ferry_patterns_options;

typedef struct ferry_patterns_progress {
    uint32_t size;
    ferry_stop stop; /* FERRY_STOP_DONE once every table is there */
    uint32_t tables;
    uint32_t finished; /* of those */
    uint64_t key;      /* names the abstractions: fit for a cache file's name */
    uint64_t nodes;
    uint64_t peak_memory;
} ferry_patterns_progress;

/* Builds nothing yet. Fails with FERRY_BAD_INPUT if the model has no abstractions, and with
 * FERRY_NO_MEMORY if the tables alone do not fit. */
FERRY_API ferry_patterns *ferry_patterns_create(const ferry_model *model,
                                                const ferry_patterns_options *options,
                                                ferry_error *error);
FERRY_API void ferry_patterns_destroy(ferry_patterns *patterns);

/* Builds until done or out of budget. Reaching the memory cap is a stop, not a failure. Linear in
 * the abstractions' states plus moves. */
FERRY_API ferry_code ferry_patterns_step(ferry_patterns *patterns, const ferry_budget *budget,
                                         ferry_error *error);
/* The pointer lasts as long as the handle. */
FERRY_API const ferry_patterns_progress *ferry_patterns_status(const ferry_patterns *patterns);

/* Saves the tables that are finished, in one call of the writer. */
FERRY_API ferry_code ferry_patterns_write(const ferry_patterns *patterns, ferry_writer writer,
                                          void *user, ferry_error *error);
/* Copies in the saved tables that the handle lacks; steps build any that are left. Bytes that are
 * cut short, altered, of another version or from other abstractions are FERRY_BAD_INPUT, with the
 * cause, and change nothing. Linear in `size`. */
FERRY_API ferry_code ferry_patterns_load(ferry_patterns *patterns, const void *bytes, size_t size,
                                         ferry_error *error);

/* What solvers take a state's estimate to be, as a weight, or -1 for a dead state. Fails with
 * FERRY_BAD_INPUT until every table is there. */
FERRY_API ferry_code ferry_patterns_estimate(ferry_patterns *patterns, const void *state,
                                             int64_t *estimate, ferry_error *error);

#ifdef __cplusplus
}
#endif
#endif
