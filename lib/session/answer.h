/* An inquiry's findings, in the public form. */
#ifndef FERRY_SESSION_ANSWER_H
#define FERRY_SESSION_ANSWER_H

#include "session/query.h"

typedef struct graded_move {
    ferry_answer answer;
    outcome result;
    size_t order; /* among equals */
} graded_move;

typedef struct report {
    ferry_answer answer;
    LIST(graded_move) grades; /* best first */
    ferry_text move_name;
    /* Walks the plan to name its moves. It is opened at first use. */
    ferry_position reader;
    uint32_t reader_at; /* the moves of the plan behind it; 0 also when it is stale */
} report;

void report_free(report *news, heap *memory);
/* All but the answer's `stop` and `nodes`. What is left out after a failure is absent, not stale.
 */
bool report_write(report *news, const inquiry *quest);
/* As ferry_session_plan_name, for a plan that starts at `player`. */
const char *report_plan_name(report *news, const ferry_position *player, uint32_t index,
                             ferry_error *error);

#endif
