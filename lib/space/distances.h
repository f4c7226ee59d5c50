/* Builds one pattern database (Culberson and Schaeffer, 1998). The explorer goes outward from the
 * abstract goal, and each of its layers is copied into the table before it is expanded. */
#ifndef FERRY_SPACE_DISTANCES_H
#define FERRY_SPACE_DISTANCES_H

#include "space/explorer.h"

/* It has a heap of its own, so that all the memory of the work goes back to the host at its end. */
typedef struct distances {
    heap memory;
    model_context ctx;
    void *goal;
    space_explorer explorer;
    uint8_t *table;
    size_t entry_count;
    size_t cleared;  /* entries */
    size_t recorded; /* states of the explorer's layer */
    size_t goal_entry;
} distances;

/* `table` need not be zeroed. */
distances *distances_open(const ferry_abstraction *abstraction, uint8_t *table,
                          const ferry_patterns_options *options, ferry_error *error);
/* Accepts NULL. */
void distances_close(distances *self);

/* A failure is recorded in `ctx`. Entries that no state has stay 0, which is always admissible. */
bool distances_step(distances *self, step_budget *budget);

static inline bool distances_are_done(const distances *self)
{
    return explorer_is_done(&self->explorer);
}

#endif
