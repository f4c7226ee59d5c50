#include "design/findings.h"

void findings_init(findings *found, heap *memory, uint32_t metrics)
{
    *found = (findings){.memory = memory,
                        .report = {.size = sizeof found->report, .moves_left = -1},
                        .open = metrics};
}

void findings_free(findings *found)
{
    LIST_FREE(found->memory, &found->forced_states);
    LIST_FREE(found->memory, &found->forced_offsets);
}

void findings_fix(findings *found, ferry_metric metric, double value)
{
    found->measures[metric] = (ferry_measure){FERRY_EXACT, value, value, value};
    found->open &= ~(1U << metric);
}

void findings_bound(findings *found, ferry_metric metric, double low, double high)
{
    ferry_measure *known = &found->measures[metric];
    if (known->certainty == FERRY_EXACT) return;
    if (known->certainty == FERRY_BOUNDED) {
        low = MAX(low, known->low);
        high = MIN(high, known->high);
    }
    const bool goes_by_high = metric == FERRY_METRIC_PAR || metric == FERRY_METRIC_FIRST_FATAL;
    if (low >= high)
        findings_fix(found, metric, high);
    else
        *known =
            (ferry_measure){FERRY_BOUNDED, goes_by_high && isfinite(high) ? high : low, low, high};
}

void findings_sample(findings *found, ferry_metric metric, ferry_measure estimate)
{
    if (found->measures[metric].certainty != FERRY_EXACT && estimate.certainty)
        found->measures[metric] = estimate;
}

void findings_note_plan(findings *found, double cost, int64_t length, bool optimal)
{
    ferry_rating_report *report = &found->report;
    const ferry_measure *par = &found->measures[FERRY_METRIC_PAR];
    if (report->moves_left < 0 || cost < par->high ||
        (cost == par->high && length < report->moves_left))
        report->moves_left = length;
    report->verdict = length ? FERRY_SOLVABLE : FERRY_SOLVED;
    findings_bound(found, FERRY_METRIC_PAR, optimal ? cost : 0, cost);
    findings_bound(found, FERRY_METRIC_SOLUTIONS, 1, INFINITY);
}

void findings_note_solutions(findings *found, uint64_t count, double log10_count)
{
    found->report.solutions = count;
    found->report.log10_solutions = log10_count;
    findings_fix(found, FERRY_METRIC_SOLUTIONS,
                 count < FERRY_MAX_SOLUTIONS ? (double)count : MIN(pow(10, log10_count), DBL_MAX));
}

void findings_note_hopeless(findings *found, ferry_verdict verdict)
{
    const uint32_t counts = METRIC_BIT(POSITIONS) | METRIC_BIT(DEAD_POSITIONS);
    for (int metric = 0; metric < METRIC_COUNT; metric++)
        if (!(counts >> metric & 1)) found->measures[metric] = (ferry_measure){0};
    found->report.verdict = verdict;
    found->open &= counts;
    findings_note_solutions(found, 0, 0);
    findings_fix(found, FERRY_METRIC_FINISH_CHANCE, 0);
}

void findings_note_safe(findings *found)
{
    findings_fix(found, FERRY_METRIC_FINISH_CHANCE, 1);
    findings_fix(found, FERRY_METRIC_FIRST_FATAL, INFINITY);
    findings_fix(found, FERRY_METRIC_DEAD_POSITIONS, 0);
    found->open &= ~METRIC_BIT(DOOMED_MOVES);
}

bool findings_set_forced(findings *found, uint32_t index, const void *state, size_t length)
{
    byte_list *states = &found->forced_states;
    id_list *offsets = &found->forced_offsets;
    if (index < offsets->count) states->count = offsets->items[index];
    offsets->count = found->report.forced_count = index;
    const size_t offset = states->count;
    if (!LIST_RESIZE(found->memory, states, offset + state_aligned(length)) ||
        !LIST_PUSH(found->memory, offsets, (uint32_t)offset))
        return false;
    memcpy(states->items + offset, state, length);
    found->report.forced_count++;
    return true;
}
