/* A trace: a textbook search, with a record of each step. It is for showing how an algorithm works;
 * to get an answer quickly, use a session. docs/trace.md gives each algorithm's rules. */
#ifndef FERRY_TRACE_H
#define FERRY_TRACE_H

#include <ferry/space.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_trace ferry_trace;

enum {
    FERRY_TRACE_LIMIT_DEPTH = 1 << 0, /* expand nothing that is `depth` moves from the start */
    FERRY_TRACE_SYMMETRY = 1 << 1,    /* take symmetric states to be the same */
    FERRY_TRACE_EARLY_GOAL = 1 << 2,  /* bfs stops when it generates a goal */
    FERRY_TRACE_TOTALS_ONLY = 1 << 3  /* record no nodes or steps, so that a search can be long */
};

typedef struct ferry_trace_options {
    uint32_t size;
    uint32_t flags;
    const char *solver; /* default: alphabeta; astar if there is an estimate; else bfs or ucs */
    const void *start;  /* default: the model's */
    uint32_t depth;
    uint32_t most_nodes; /* that may be generated; 0 for no limit */
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on all that the handle allocates */
} ferry_trace_options;

/* What became of a node. */
typedef int32_t ferry_fate;
enum {
    FERRY_FATE_WAITING,  /* it is still in the frontier */
    FERRY_FATE_EXPANDED, /* this and the next three were visited */
    FERRY_FATE_GOAL,
    FERRY_FATE_END,        /* play ends there; in a game, also by coming round again */
    FERRY_FATE_LIMIT,      /* it is at the depth limit */
    FERRY_FATE_REPEATED,   /* this and the next two never entered the frontier */
    FERRY_FATE_LOST,       /* by the rules, or by the estimate's word */
    FERRY_FATE_OVER_BOUND, /* its f is above IDA*'s bound */
    FERRY_FATE_REPLACED,   /* a later node of the same state took its place in the frontier */
    FERRY_FATE_CUT         /* alpha-beta never looked at it */
};

/* A node of the search tree. Nodes are numbered from 0 as they are made, and steps from 1. Each
 * round of an iterative search has a tree of its own. */
typedef struct ferry_trace_node {
    const void *state; /* lasts as long as the trace */
    uint32_t state_id; /* the same for nodes of the same state */
    uint32_t parent;   /* FERRY_NO_NODE at a root */
    ferry_move move;   /* from the parent */
    uint32_t depth;
    uint32_t first_child, child_count;
    ferry_turn turn;
    ferry_fate fate;
    uint32_t step;   /* at which it was visited, or replaced; or 0 */
    int32_t on_plan; /* it is on the plan, or on a game's best line */
    double weight;   /* the move's cost, or after chance its probability */
    double g, h, f;  /* puzzles; NAN for a figure that the solver does not use */
} ferry_trace_node;

/* How a backed-up value relates to the node's minimax value. */
typedef int32_t ferry_relation;
enum {
    FERRY_VALUE_EXACT,
    FERRY_VALUE_AT_LEAST,
    FERRY_VALUE_AT_MOST,
    FERRY_VALUE_PARTIAL /* the node is unfinished, and its value so far proves nothing */
};

/* What is known of a game's node, from some step on. Values are the first player's, who is MAX. */
typedef struct ferry_trace_update {
    uint32_t node;
    ferry_relation relation;
    int32_t finished;
    double value;       /* NAN until there is one */
    double alpha, beta; /* infinite under minimax */
} ferry_trace_update;

/* The visit of one node, and all that follows before the next visit. */
typedef struct ferry_trace_step {
    uint32_t node;
    uint32_t root;
    uint32_t frontier_size; /* afterwards */
    /* Games: the node's own update, and then one for each ancestor that a value is backed up to. */
    uint32_t first_update, update_count;
    double limit; /* this round's: iddfs's depth, or IDA*'s bound; otherwise NAN */
} ferry_trace_step;

/* The totals so far. The result is there once `stop` is FERRY_STOP_DONE. */
typedef struct ferry_trace_summary {
    uint32_t size;
    ferry_stop stop;
    const char *solver;
    uint64_t visited, expanded;
    uint64_t generated;              /* with the start and repeated states, but not what was cut */
    uint64_t largest_frontier;       /* in a game, the nodes on the longest path */
    uint32_t node_count, step_count; /* on record */
    int32_t limited;                 /* the options' depth kept some node from being expanded */
    int32_t solved;                  /* puzzles: a goal was found */
    /* The algorithm guarantees, on this model, that no plan is cheaper, or that there is no plan,
     * or that `value` is the game's true one. */
    int32_t proven;
    const ferry_move *plan; /* in a game, the best line up to any chance */
    uint32_t plan_length;
    double cost, value;
    uint32_t fitting_depth; /* after a failure for `most_nodes` */
    uint64_t peak_memory;
} ferry_trace_summary;

/* The solvers that suit a model, such as "astar", in static storage; NULL past the last. */
FERRY_API const char *ferry_trace_solver(const ferry_model *model, uint32_t index);
/* "expanded", "over_bound" and so on, in static storage; or "invalid". */
FERRY_API const char *ferry_fate_name(ferry_fate fate);

/* No work is done yet. Fails with FERRY_BAD_MODEL if the model lacks a needed part, and with
 * FERRY_BAD_INPUT if the solver does not suit it. */
FERRY_API ferry_trace *ferry_trace_create(const ferry_model *model,
                                          const ferry_trace_options *options, ferry_error *error);
FERRY_API void ferry_trace_destroy(ferry_trace *trace);

/* Works until done or out of budget, of which a visit takes one node; the summary says which. Past
 * `most_nodes` it fails with FERRY_PAST_LIMIT, and finds a depth that would fit. After any failure
 * it keeps failing. */
FERRY_API ferry_code ferry_trace_run(ferry_trace *trace, const ferry_budget *budget,
                                     ferry_error *error);

/* These three last as long as the trace. The model and the options have defaults filled in. */
FERRY_API const ferry_trace_summary *ferry_trace_status(const ferry_trace *trace);
FERRY_API const ferry_model *ferry_trace_model(const ferry_trace *trace);
FERRY_API const ferry_trace_options *ferry_trace_settings(const ferry_trace *trace);

/* Each gives NULL for a number that is not on record. */
FERRY_API const ferry_trace_node *ferry_trace_node_at(const ferry_trace *trace, uint32_t id);
FERRY_API const ferry_trace_step *ferry_trace_step_at(const ferry_trace *trace, uint32_t number);
FERRY_API const ferry_trace_update *ferry_trace_update_at(const ferry_trace *trace, uint32_t index);

/* Writes the first `room` nodes of a puzzle's frontier after a step, in the order in which they
 * would be taken, and returns how many it wrote. It needs a finished trace, and otherwise gives 0.
 */
FERRY_API uint32_t ferry_trace_frontier(const ferry_trace *trace, uint32_t step, uint32_t *nodes,
                                        uint32_t room);

#ifdef __cplusplus
}
#endif
#endif
