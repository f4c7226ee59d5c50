/* The inside of a check. It works in phases, a state at a time: gather states, probing each one's
 * callbacks; solve the graph that they make; compare the model's claims and the hints with the
 * result.
 *
 * The graph of a sample lacks moves, so its costs and wins are attainable but may not be the best,
 * and it proves nothing dead or drawn. Every test allows for that. */
#ifndef FERRY_CHECK_CONTEXT_H
#define FERRY_CHECK_CONTEXT_H

#include "base/random.h"
#include "model/position.h"
#include "script/scores.h"
#include "space/graph.h"
#include "store/store.h"

#include <ferry/check.h>

typedef enum check_phase {
    PHASE_BREADTH_FIRST,
    PHASE_WALK,
    PHASE_SOLVE,
    PHASE_CLAIMS,
    PHASE_HINTS,
    PHASE_ACYCLIC,
    PHASE_HINT_CYCLES,
    PHASE_DONE
} check_phase;

/* What no two states may share. */
enum { KEY_TEXT, KEY_RANK, KEY_COUNT };

/* Where following a puzzle's hints from a state ends. */
typedef enum hint_end {
    END_OPEN,
    END_FOLLOWING,
    END_UNKNOWN, /* outside the sample */
    END_GOAL,
    END_MISSING,
    END_ILLEGAL,
    END_LOSES,
    END_CIRCLES
} hint_end;

typedef struct check_edge {
    uint32_t to;
    ferry_move move;
    int64_t cost;
} check_edge;

typedef struct check_record {
    uint64_t keys[KEY_COUNT];
    int64_t hinted_cost;
    uint32_t parent;
    ferry_move move; /* from the parent */
    uint32_t first_edge, edge_count;
    uint32_t hint;      /* an edge, or NO_LINK */
    uint32_t end_state; /* where the hints come to that end */

    uint8_t end;
    bool examined, expanded;
} check_record;

typedef struct check_problem {
    ferry_problem_kind kind;
    uint32_t id;
    uint64_t count;
    size_t message; /* its place in `messages` */
} check_problem;

typedef struct check_mark {
    uint64_t key;
    size_t index;
} check_mark;

typedef LIST(check_mark) mark_list;

struct ferry_check {
    heap memory;
    model_context ctx;
    ferry_check_options options;
    ferry_check_progress report;
    check_phase phase;
    uint32_t next;              /* the state that the phase has come to */
    uint32_t examined_in_order; /* how many states the breadth-first part examined */
    bool halted;    /* a callback ran into a limit, and calling it again could take as long */
    bool own_start; /* the start is the model's */
    double seconds; /* spent in earlier steps */
    double step_start;
    random_stream random;
    uint32_t walk_length;
    uint64_t idle_steps; /* of walks, since they last met a new state */

    store seen;
    state_graph graph;
    column records, edges;
    hash_index keys[KEY_COUNT];
    id_list followed; /* the states along a puzzle's hints */
    components cycles;
    size_t member; /* of its component: the next to report */

    void *probe, *other_state; /* room for a state each */
    moves first, second, third;
    mark_list marks[2];
    ferry_scores scored;
    byte_list proposed; /* for each legal move */
    byte_list fired;    /* for each of the model's `rule_names` */
    LIST(const char *) unfired;
    ferry_position position;
    ferry_text text, words[2];

    LIST(check_problem) problems;
    uint32_t problem_of_kind[FERRY_MAX_PROBLEM_KINDS]; /* its index plus 1 */
    ferry_text messages, path_text;
    LIST(const char *) path;
};

static inline check_record *check_at(const ferry_check *check, uint32_t id)
{
    return &COLUMN_AT(&check->records, check_record, id);
}

static inline const check_edge *check_edge_at(const ferry_check *check, uint32_t index)
{
    return &COLUMN_AT(&check->edges, check_edge, index);
}

static inline const void *check_state(const ferry_check *check, uint32_t id)
{
    return store_state(&check->seen, id);
}

/* A cost in the user's units. */
static inline double check_cost(const ferry_check *check, int64_t cost)
{
    return (double)cost / (double)check->ctx.model.cost_scale;
}

/* Once the sample is taken. With chance only hints need the values, and a part proves none. */
static inline bool check_can_solve(const ferry_check *check)
{
    return !check->graph.has_chance || (check->options.hinter && !check->graph.partial);
}

/* One test of a state. False means that a callback failed or that memory ran out; finding a problem
 * is no failure. */
typedef bool check_test(ferry_check *check, uint32_t id);

#endif
