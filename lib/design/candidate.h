/* A level that a generator is considering, and the ways of making one. Each function that can fail
 * writes `error`, and leaves the candidate fit only to be made again or freed. */
#ifndef FERRY_DESIGN_CANDIDATE_H
#define FERRY_DESIGN_CANDIDATE_H

#include "base/random.h"
#include "model/position.h"

#include <ferry/generator.h>

typedef struct candidate {
    const ferry_generator_options *options;
    heap *memory;
    ferry_model *opened; /* NULL where the model is another's */
    const ferry_model *model;
    ferry_position *position; /* at the level's start */
    LIST(char) params;        /* under a range: all of them, and then those picked */
    ferry_text text;
    ferry_level level; /* its figures so far */
    double miss;       /* how far those are from the target; infinite if it is no use at all */
} candidate;

void candidate_init(candidate *self, const ferry_generator_options *options, heap *memory);
/* Accepts a zeroed candidate. */
void candidate_free(candidate *self);

/* The level that the options name. Under a range, `index` says which of its combinations. */
bool candidate_open(candidate *self, bool has_range, uint32_t index, ferry_error *error);
/* A state of another candidate's model, which must outlive this one. */
bool candidate_copy(candidate *self, const candidate *from, const void *state, ferry_error *error);
/* What the `deal` or the `mutate` of another candidate's model makes of that one. */
typedef void level_maker(ferry_context *context, const void *state, uint64_t seed, ferry_text *out);
bool candidate_make(candidate *self, const candidate *from, level_maker *make, uint64_t seed,
                    ferry_error *error);
/* Moves it to the model's goal, if there is one. */
bool candidate_go_to_goal(candidate *self, ferry_error *error);
/* Plays a random move that does not lose, if there is one. */
bool candidate_play_at_random(candidate *self, random_stream *random, ferry_error *error);

/* A number that symmetric levels share, and others seldom do. It needs the level's par. */
bool candidate_hash(candidate *self, uint32_t *hash, ferry_error *error);
/* Fills in what `level` has besides its figures. */
bool candidate_describe(candidate *self, ferry_error *error);

static inline const void *candidate_state(const candidate *self)
{
    return ferry_position_state(self->position);
}

/* The model, with all the fields of this version. */
static inline const ferry_model *candidate_rules(const candidate *self)
{
    return &self->position->ctx->model;
}

#endif
