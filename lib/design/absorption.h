/* The simple player's exact chances, on a whole graph whose fates are known. */
#ifndef FERRY_DESIGN_ABSORPTION_H
#define FERRY_DESIGN_ABSORPTION_H

#include "design/fates.h"

typedef struct absorption {
    const fate_pass *fates;
    sparse chances;      /* by node: that the player is there, and has yet to move on */
    size_t spans_left;   /* the last of these is being drained */
    uint32_t member;     /* the next to look at */
    double moved;        /* in this sweep over the component */
    double first_moved;  /* in the first */
    uint64_t looks_left; /* at 0 it gives up */
    double finished, stuck;
    double doomed_moves; /* their expected number, over all tries */
} absorption;

/* Freeing is needed after a failure too, and accepts a zeroed one. */
bool absorption_begin(absorption *self, const fate_pass *fates);
void absorption_free(absorption *self);
bool absorption_step(absorption *self, step_budget *budget);

static inline bool absorption_has_converged(const absorption *self)
{
    return self->spans_left == 0;
}

static inline bool absorption_is_done(const absorption *self)
{
    return absorption_has_converged(self) || self->looks_left == 0;
}

#endif
