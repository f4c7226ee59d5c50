/* A search result: what is known about one state, in the library's own units. */
#ifndef FERRY_SEARCH_RESULT_H
#define FERRY_SEARCH_RESULT_H

#include "model/context.h"

typedef struct outcome {
    ferry_verdict verdict;
    bool optimal;
    int64_t moves_left; /* -1 if there is no such figure */
    int64_t cost;       /* as a weight */
    double value;       /* as in ferry_answer */
} outcome;

#define UNKNOWN_OUTCOME ((outcome){.moves_left = -1})

typedef struct search_result {
    outcome result;
    uint32_t depth;    /* how far the search behind an estimate looked */
    uint32_t playouts; /* behind an estimate, if it was sampled */
    /* The moves from `plan_start` on. Those before it were played; the room is kept, so that
     * following a plan and taking a move back cost constant time. */
    id_list plan;
    size_t plan_start;
    bool whole_plan; /* it runs to a goal, or to the end of what can be foretold */
    const char *solver;
    const char *reason; /* for FERRY_DEAD */
    uint32_t assumes;   /* the FERRY_DECLARED_ flags that its solver trusts; set by the scheduler */
    bool arbitrary;     /* games: nothing favours the plan's first move */
} search_result;

static inline ferry_verdict verdict_of_value(double value)
{
    if (value == 0) return FERRY_DRAW;
    return value > 0 ? FERRY_WIN : FERRY_LOSS;
}

static inline bool verdict_is_hopeless(ferry_verdict verdict)
{
    return verdict == FERRY_LOST || verdict == FERRY_DEAD;
}

/* Whether searching on could change it. */
static inline bool outcome_is_final(const outcome *result)
{
    return result->optimal || verdict_is_hopeless(result->verdict);
}

/* The outcome of a state that has ended. */
outcome outcome_of_end(ferry_turn turn, double payoff);
/* The outcome of a state from which no end can be reached, or forced. */
static inline outcome outcome_of_deadlock(bool in_game)
{
    return (outcome){in_game ? FERRY_DRAW : FERRY_DEAD, .optimal = in_game, .moves_left = -1};
}
/* The outcome of a move, for the player who makes it, from that of the state that it leads to. */
outcome outcome_before(outcome after, int64_t cost, ferry_turn mover, ferry_turn next);
/* Below zero if the player to move would rather have `left`; zero if neither. */
int outcome_compare(const outcome *left, const outcome *right);

static inline size_t result_plan_length(const search_result *found)
{
    return found->plan.count - found->plan_start;
}

static inline ferry_move *result_plan(const search_result *found)
{
    return result_plan_length(found) ? found->plan.items + found->plan_start : NULL;
}

static inline void result_swap(search_result *left, search_result *right)
{
    search_result held = *left;
    *left = *right;
    *right = held;
}

/* Back to knowing nothing. It keeps its memory. */
void result_clear(search_result *found);
void result_free(search_result *found, heap *memory);
/* These two leave the result as it was on failure. */
bool result_copy(search_result *to, const search_result *from, heap *memory);
bool result_prepend(search_result *found, ferry_move move, heap *memory);

/* Of two findings for one state, whether `left` says strictly more. */
bool result_is_better(const search_result *left, const search_result *right);

#endif
