/* A space: every state that can be reached from one state, counted, or kept and solved.
 *
 * States are numbered from 0, the start, in breadth-first order. The numbering is the same for
 * every slice size, store and thread count. Time and memory are linear in states plus moves,
 * except that solving a game of chance goes over each of its cycles many times. */
#ifndef FERRY_SPACE_H
#define FERRY_SPACE_H

#include <ferry/model.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ferry_space ferry_space;

#define FERRY_NO_NODE UINT32_MAX

enum {
    FERRY_SPACE_SOLVE = 1 << 0,       /* keep the states and solve each; otherwise only count */
    FERRY_SPACE_PAST_GOAL = 1 << 1,   /* expand solved states too */
    FERRY_SPACE_SYMMETRY = 1 << 2,    /* merge symmetric states, if the model has `canonical` */
    FERRY_SPACE_LIMIT_DEPTH = 1 << 3, /* leave out what is more than `depth` moves away */
    FERRY_SPACE_ANALYZE = 1 << 4      /* solve, and then sum up for ferry_space_analysis */
};

typedef struct ferry_space_options {
    uint32_t size;
    uint32_t flags;
    const void *start; /* default: the model's */
    uint32_t depth;
    ferry_store store;
    /* How many may work during a step, the caller's included. Default: 1. More are used only on a
     * FERRY_MODEL_THREAD_SAFE model, in a build with threads. */
    uint32_t threads;
    const ferry_host *host;
    uint64_t memory; /* a cap in bytes on all that the handle allocates */
} ferry_space_options;

/* The totals so far. They are final once `stop` is FERRY_STOP_DONE. */
typedef struct ferry_census {
    uint32_t size;
    ferry_stop stop;
    uint64_t states;
    uint64_t moves;
    uint64_t solved, lost, over;
    uint64_t cut;           /* states at the depth limit whose moves were left out */
    const uint64_t *depths; /* the states at each depth */
    uint32_t depth_count;
    int32_t complete; /* every reachable state was found and expanded */
    uint64_t nodes;   /* of budget spent */
    uint64_t peak_memory;
} ferry_census;

/* One state of a solved space. */
typedef struct ferry_node {
    uint32_t size;
    ferry_turn turn;
    const void *state; /* under symmetry, the representative; lasts as long as the space */
    uint32_t depth;
    int32_t cut; /* it has moves, which the depth limit left out */
    /* Where the depth limit cut the space, `verdict` is only what the rest proves. */
    ferry_verdict verdict;
    int32_t optimal;    /* the figures below are exact, not just attainable */
    int64_t moves_left; /* on a best line; -1 where there is none, or in a draw */
    double cost;        /* puzzles */
    double value; /* games: for the player to move; on chance's turn and when over, the first */
} ferry_node;

#define FERRY_MAX_SOLUTIONS INT64_MAX

/* A solved space, summed up. Par is node 0's `cost` and `moves_left`. Where the depth limit cut the
 * space, there is no hardest state and no count of solutions. */
typedef struct ferry_analysis {
    uint32_t size;
    /* The first of the states that are furthest from a goal, by cost and then moves; in a game, of
     * those with the longest win. FERRY_NO_NODE if no state is solvable, or won. */
    uint32_t hardest;
    uint64_t hardest_count;
    uint64_t solvable, dead, wins, draws, losses, unknown; /* the states with each verdict */
    /* The sequences of moves from the start that reach a goal at par; 0 in a game. Merging
     * symmetric states does not change it. FERRY_MAX_SOLUTIONS stands for that many or more. */
    uint64_t solutions;
    double log10_solutions; /* however many there are */
    /* In bits: a guessing player makes par once in 2^difficulty tries. The player picks evenly
     * among the best moves and all others that do not lose at once, stay put or lead to a lesser
     * depth. */
    double difficulty;
    /* Games of chance: the players' turns where the mover expects more than 0, just 0, and less. */
    uint64_t ahead, level, behind;
} ferry_analysis;

/* No work is done until the first step. Fails with FERRY_BAD_MODEL if the model lacks a needed
 * part, and with FERRY_BAD_INPUT if it does not suit the options. */
FERRY_API ferry_space *ferry_space_create(const ferry_model *model,
                                          const ferry_space_options *options, ferry_error *error);
FERRY_API void ferry_space_destroy(ferry_space *space);

/* Works until done or out of budget; the census says which. Reaching the memory cap is such a stop,
 * not a failure. Fails when the model does, and then keeps failing. */
FERRY_API ferry_code ferry_space_step(ferry_space *space, const ferry_budget *budget,
                                      ferry_error *error);

/* Lasts as long as the space, and is brought up to date by each step. */
FERRY_API const ferry_census *ferry_space_census(const ferry_space *space);
/* The space's copy of its model and options, defaults filled in, and `start` the true first state.
 * They last as long as the space. */
FERRY_API const ferry_model *ferry_space_model(const ferry_space *space);
FERRY_API const ferry_space_options *ferry_space_settings(const ferry_space *space);

/* The rest needs FERRY_SPACE_SOLVE and a finished space, and fails with FERRY_BAD_INPUT otherwise.
 * To follow a state's moves, put a ferry_position on it and find each next state. */

/* Fills in `node`, whose `size` you have set. */
FERRY_API ferry_code ferry_space_node(const ferry_space *space, uint32_t id, ferry_node *node,
                                      ferry_error *error);
/* Fills in `analysis`, whose `size` you have set. It needs FERRY_SPACE_ANALYZE. */
FERRY_API ferry_code ferry_space_analysis(const ferry_space *space, ferry_analysis *analysis,
                                          ferry_error *error);
/* The number of a state in any orientation, or FERRY_NO_NODE if it is not in the space. */
FERRY_API ferry_code ferry_space_find(ferry_space *space, const void *state, uint32_t *id,
                                      ferry_error *error);
/* Whether a move of that weight between two states is a best one. Following best moves always
 * ends, except in a draw. False on chance's turn, and for what the space does not hold. */
FERRY_API int32_t ferry_space_is_best(const ferry_space *space, uint32_t from, uint32_t to,
                                      int64_t weight);

#ifdef __cplusplus
}
#endif
#endif
