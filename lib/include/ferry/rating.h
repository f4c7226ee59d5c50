/* A rating: the figures of one level, for its designer. It gives all that it can at each step, so
 * it suits levels that are too large to exhaust, and says how well each figure is known.
 *
 * Several figures describe the simple player, who picks evenly among the moves that neither lose at
 * once nor stay put, never undoes one, and never tires. A position is a state together with those
 * symmetric to it. No figure depends on FERRY_SPACE_SYMMETRY or on the size of the steps. */
#ifndef FERRY_RATING_H
#define FERRY_RATING_H

#include <ferry/space.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_rating ferry_rating;

/* The figures of a puzzle. A game has none, only the totals of its space. */
typedef int32_t ferry_metric;
enum {
    FERRY_METRIC_PAR,       /* the least cost of a solution */
    FERRY_METRIC_SOLUTIONS, /* this and the next: as in ferry_analysis, without symmetry */
    FERRY_METRIC_DIFFICULTY,
    FERRY_METRIC_FINISH_CHANCE, /* that the simple player gets to a goal */
    /* The number of the earliest move that can lead to a dead state; infinite if none can. */
    FERRY_METRIC_FIRST_FATAL,
    /* The simple player's mean moves from a fatal one until every move loses or goes in circles. */
    FERRY_METRIC_DOOMED_MOVES,
    FERRY_METRIC_FORCED_STATES, /* the positions on every solution, its two ends aside */
    FERRY_METRIC_POSITIONS,     /* that can be reached */
    FERRY_METRIC_DEAD_POSITIONS
};

typedef int32_t ferry_certainty;
enum {
    FERRY_NOT_MEASURED, /* nothing is known yet, or the level has no such figure */
    FERRY_SAMPLED,      /* it lies from `low` to `high`, with 95% confidence */
    FERRY_BOUNDED,      /* it is proven to lie there */
    FERRY_EXACT
};

typedef struct ferry_measure {
    ferry_certainty certainty;
    double value; /* the one number to rank by */
    double low;
    double high; /* may be infinite */
} ferry_measure;

enum {
    /* Also solve and sum up the whole space, for ferry_rating_totals. */
    FERRY_RATING_TOTALS = 1 << 0,
    /* Difficulty, and totals without symmetry, need each of a position's states. Where there are
     * very many to a position they are left bounded and unfinished, unless this is set. */
    FERRY_RATING_EXHAUST = 1 << 1
};

typedef struct ferry_rating_options {
    uint32_t size;
    uint32_t flags;
    const void *start; /* default: the model's */
    /* The figures to work for, each as 1 << its ferry_metric. Default: all. */
    uint32_t metrics;
    /* These four are for the totals, as in ferry_space_options. With FERRY_SPACE_LIMIT_DEPTH there
     * are only totals, and no figures. */
    uint32_t space_flags;
    uint32_t depth;
    ferry_store store;
    uint64_t threads; /* as in ferry_session_options; wide, to leave no padding */
    uint64_t seed;    /* for sampling */
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on all that the handle allocates */
} ferry_rating_options;

typedef struct ferry_rating_report {
    uint32_t size;
    ferry_stop stop;
    ferry_verdict verdict; /* of a puzzle's start */
    uint32_t forced_count; /* the states that ferry_rating_forced_state gives */
    int64_t moves_left;    /* of the best solution known; -1 if there is none */
    /* FERRY_METRIC_SOLUTIONS without rounding, once it is exact; as in ferry_analysis. */
    uint64_t solutions;
    double log10_solutions;
    uint64_t samples; /* the simple player's tries behind the sampled figures */
    uint64_t nodes;
    uint64_t peak_memory;
} ferry_rating_report;

/* Lower-case names, such as "finish_chance" and "sampled", in static storage; NULL past the last.
 */
FERRY_API const char *ferry_metric_name(ferry_metric metric);
FERRY_API const char *ferry_certainty_name(ferry_certainty certainty);

/* Below 0 if the level with the first measure is the easier by that metric, and 0 if neither is. A
 * level without the figure counts as the harder. */
FERRY_API int32_t ferry_measure_compare(ferry_metric metric, const ferry_measure *left,
                                        const ferry_measure *right);

/* No work is done until the first step. Fails as ferry_space_create does. */
FERRY_API ferry_rating *ferry_rating_create(const ferry_model *model,
                                            const ferry_rating_options *options,
                                            ferry_error *error);
FERRY_API void ferry_rating_destroy(ferry_rating *rating);

/* Works until done or out of budget; the report says which. On a large level only the budget or the
 * memory cap ends it, and neither is a failure. Fails when the model does, and keeps failing. */
FERRY_API ferry_code ferry_rating_step(ferry_rating *rating, const ferry_budget *budget,
                                       ferry_error *error);

/* These two last as long as the rating, and are brought up to date by each step. The second gives
 * NULL if there is no such metric. */
FERRY_API const ferry_rating_report *ferry_rating_status(const ferry_rating *rating);
FERRY_API const ferry_measure *ferry_rating_measure(const ferry_rating *rating,
                                                    ferry_metric metric);

/* The states proven to lie on every solution, in order, as representatives; NULL past the last. */
FERRY_API const void *ferry_rating_forced_state(const ferry_rating *rating, uint32_t index);

/* With FERRY_RATING_TOTALS, the count of the space so far; otherwise NULL. */
FERRY_API const ferry_census *ferry_rating_census(const ferry_rating *rating);
/* Once that census is done: fills in the totals, the start, and the hardest state, whose `state` is
 * NULL if there is none. You have set each `size`. Before that, fails with FERRY_BAD_INPUT. */
FERRY_API ferry_code ferry_rating_totals(const ferry_rating *rating, ferry_analysis *totals,
                                         ferry_node *start, ferry_node *hardest,
                                         ferry_error *error);

#ifdef __cplusplus
}
#endif
#endif
