/* An inquiry's findings, in the public form. */
#ifndef FERRY_HINT_REPORT_H
#define FERRY_HINT_REPORT_H

#include "hint/inquiry.h"

typedef struct graded_move {
    ferry_answer answer;
    outcome result;
    size_t order; /* among equals */
} graded_move;

typedef struct report {
    ferry_answer answer;
    LIST(graded_move) grades; /* best first */
    ferry_text move_name;
} report;

void report_free(report *news, heap *memory);
/* All but the answer's `stop` and `nodes`. What is left out after a failure is absent, not stale.
 */
bool report_write(report *news, const inquiry *quest);

#endif
