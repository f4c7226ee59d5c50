/* What is known of a level so far. Several searches add to it, and it only ever gets more sure. */
#ifndef FERRY_DESIGN_FINDINGS_H
#define FERRY_DESIGN_FINDINGS_H

#include "model/context.h"

#include <ferry/rating.h>

enum { METRIC_COUNT = FERRY_METRIC_DEAD_POSITIONS + 1, ALL_METRICS = (1 << METRIC_COUNT) - 1 };
#define METRIC_BIT(name) (1U << FERRY_METRIC_##name)

typedef struct findings {
    heap *memory;
    ferry_rating_report report;
    ferry_measure measures[METRIC_COUNT];
    uint32_t open; /* the metrics that are wanted, and that more work could improve */
    byte_list forced_states;
    id_list forced_offsets;
} findings;

void findings_init(findings *found, heap *memory, uint32_t metrics);
/* Accepts zeroed findings. */
void findings_free(findings *found);

/* A proof that a figure lies in a range, which narrows any earlier one. The value to rank by is its
 * low end; for par and the first fatal move, the high end, where there is one. */
void findings_bound(findings *found, ferry_metric metric, double low, double high);
void findings_fix(findings *found, ferry_metric metric, double value);
/* An estimate, which gives way to an exact figure. */
void findings_sample(findings *found, ferry_metric metric, ferry_measure estimate);

void findings_note_plan(findings *found, double cost, int64_t length, bool optimal);
void findings_note_solutions(findings *found, uint64_t count, double log10_count);
/* The start is lost or dead. */
void findings_note_hopeless(findings *found, ferry_verdict verdict);
/* The start is solvable, and so is every state that is not lost. */
void findings_note_safe(findings *found);
/* Makes the state the forced one of that index, and the last. */
bool findings_set_forced(findings *found, uint32_t index, const void *state, size_t length);

#endif
