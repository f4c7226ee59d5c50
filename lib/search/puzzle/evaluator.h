/* Evaluators: measures of how far a state looks from a goal. Less is nearer. Only the first comes
 * with any promise; the rest are guesses that need nothing from the puzzle's author. */
#ifndef FERRY_SEARCH_PUZZLE_EVALUATOR_H
#define FERRY_SEARCH_PUZZLE_EVALUATOR_H

#include "search/puzzle/atoms.h"

typedef enum measure {
    MEASURE_ESTIMATE, /* the model's heuristic */
    MEASURE_PROGRESS, /* the model's `progress`, negated */
    MEASURE_GOAL,     /* how far the atoms are from their places in a goal state */
    MEASURE_GAPS,     /* the neighbours that a goal state parts (Helmert, 2010) */
    MEASURE_RUNS,     /* the runs of equal atoms: goals tend to be sorted, cleared or uniform */
    MEASURE_RISES,    /* the atoms, and again those that lie on a lower one in their list */
    MEASURE_FALLS,    /* likewise on a higher one */
    MEASURE_BREAKS,   /* the neighbours whose values are not next to each other */
    MEASURE_BITS,     /* the bits that are set */
    MEASURE_MOVES     /* the moves that are left, which only dive_step knows */
} measure;

enum { GOAL_HOMES = 256 };

typedef struct grid_point {
    int32_t row, column;
} grid_point;

/* Where the goal state has a value. */
typedef struct goal_home {
    uint32_t value;
    uint32_t count; /* of the goal's atoms that share this entry */
    grid_point point;
} goal_home;

/* Zeroed but for `ctx`, it knows no goal state. */
typedef struct evaluator {
    model_context *ctx;
    atom_list atoms; /* of the state last read */
    bool has_goal;
    size_t goal_size;   /* in atoms */
    int32_t row_length; /* at which a list is taken to wrap */
    atom_set goal_atoms;
    atom_set goal_neighbours;    /* pairs of values that lie side by side */
    goal_home homes[GOAL_HOMES]; /* by value */
} evaluator;

bool evaluator_set_goal(evaluator *self, const void *goal);
void evaluator_free(evaluator *self);

bool evaluator_offers(const evaluator *self, measure kind);

static inline bool measure_needs_atoms(measure kind)
{
    return kind >= MEASURE_GOAL;
}

static inline bool evaluator_read(evaluator *self, const void *state, atom_view view)
{
    return atoms_read(&self->atoms, self->ctx, state, view);
}

/* `estimate` is the model's, which every search has already. If the measure needs atoms, `state`
 * is the one last read, and for MEASURE_GOAL by place. */
int64_t evaluator_measure(evaluator *self, measure kind, const void *state, int64_t estimate);

#endif
