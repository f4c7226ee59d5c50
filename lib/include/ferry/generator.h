/* A generator: an endless series of a puzzle's levels that meet a target. Each has been solved, no
 * two are symmetric, and the same options give the same series, whatever the size of the steps.
 *
 * Candidates come from the model's `deal` and `mutate`. Without those, they are the starts that a
 * range in the parameters gives, or else the states that can be reached from the start. */
#ifndef FERRY_GENERATOR_H
#define FERRY_GENERATOR_H

#include <ferry/model_type.h>
#include <ferry/rating.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_generator ferry_generator;

enum {
    FERRY_GENERATE_PAR = 1 << 0,           /* par must be proven to lie in its range */
    FERRY_GENERATE_FINISH_CHANCE = 1 << 1, /* so must that, or its whole interval if sampled */
    FERRY_GENERATE_UNIQUE = 1 << 2         /* there must be just one best solution */
};

typedef struct ferry_generator_options {
    uint32_t size;
    uint32_t flags;
    /* Give a model, or a type with what to open it from. A type is needed where each level needs a
     * model of its own: under FERRY_TYPE_SHAPED_BY_STATE, and with a range in `params`, such as
     * "deal=1..100". With either, the options' `state` is the level that new ones take after. All
     * that these three point to must outlive the generator. */
    const ferry_model *model;
    const ferry_model_type *type;
    const ferry_model_options *model_options;
    double least_par, most_par;
    double least_finish_chance, most_finish_chance;
    uint64_t seed;
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on the searches; models and positions come on top */
} ferry_generator_options;

/* Only the figures that the target names are measured, besides par. */
typedef struct ferry_level {
    const ferry_model *model; /* the one that it is a state of */
    const void *state;
    const char *text;
    const char *file_text; /* from the model's `format_level`; or NULL */
    const char *params;    /* the values taken from ranges, such as "deal=17"; or NULL */
    int64_t moves_left;
    ferry_measure par, finish_chance, solutions;
} ferry_level;

typedef struct ferry_generator_report {
    uint32_t size;
    ferry_stop stop; /* FERRY_STOP_DONE once there is a level, or will never be another */
    /* The level that the last step found; or NULL. It lasts until the next step. */
    const ferry_level *level;
    /* The figures alone of the candidate that came nearest without meeting the target; or NULL. */
    const ferry_level *nearest;
    uint64_t levels, candidates;
    uint64_t repeats; /* the candidates that met the target, but had been given already */
    uint64_t nodes;
    uint64_t peak_memory;
    int64_t exhausted; /* nonzero: no candidate is left, or the target's range is empty */
} ferry_generator_report;

/* Fails with FERRY_BAD_INPUT for a game, and with FERRY_PAST_LIMIT for a parameter's empty range.
 */
FERRY_API ferry_generator *ferry_generator_create(const ferry_generator_options *options,
                                                  ferry_error *error);
FERRY_API void ferry_generator_destroy(ferry_generator *generator);

/* Works until it has the next level, or is out of budget. A target that cannot be met is not always
 * found out, so give a budget. Fails when the model does, and then keeps failing. */
FERRY_API ferry_code ferry_generator_step(ferry_generator *generator, const ferry_budget *budget,
                                          ferry_error *error);
/* Lasts as long as the generator, and is brought up to date by each step. */
FERRY_API const ferry_generator_report *ferry_generator_status(const ferry_generator *generator);

#ifdef __cplusplus
}
#endif
#endif
