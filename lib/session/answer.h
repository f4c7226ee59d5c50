/* A query's results, in the public form. */
#ifndef FERRY_SESSION_ANSWER_H
#define FERRY_SESSION_ANSWER_H

#include "session/query.h"

typedef struct graded_move {
    ferry_answer answer;
    outcome result;
    size_t order; /* among equals */
} graded_move;

typedef struct answer_buffer {
    ferry_answer answer;
    LIST(graded_move) grades; /* best first */
    ferry_text move_name;
    /* Walks the plan to name its moves. It is opened at first use. */
    ferry_position reader;
    uint32_t reader_at; /* the moves of the plan behind it; 0 also when it is stale */
} answer_buffer;

void answer_buffer_free(answer_buffer *published, heap *memory);
/* All but the answer's `stop` and `nodes`. What is left out after a failure is absent, not stale.
 */
bool answer_buffer_write(answer_buffer *published, const session_query *query);
/* As ferry_session_plan_name, for a plan that starts at `player`. */
const char *answer_buffer_plan_name(answer_buffer *published, const ferry_position *player,
                                    uint32_t index, ferry_error *error);

#endif
