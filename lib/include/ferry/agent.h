/* Scripted opponents: moves scored by named terms, ordered rules, figures that a designer tunes,
 * and state machines. A model lists its `scripts`, and the solver "greedy" plays from them.
 *
 * A script is pure, like every callback. It says how much noise there is, or how likely each move
 * is, and the library does the drawing. So it also knows the exact odds of every choice. */
#ifndef FERRY_AGENT_H
#define FERRY_AGENT_H

#include <ferry/model_type.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Weights ---- */

#define FERRY_MAX_WEIGHT 1e9 /* from zero, for a weight with no range of its own */

/* For a type's `create`, once. `defaults` ends with a NULL name. Returns the values in that order,
 * with the user's overrides, lasting as the model does; or fails and returns NULL. The library
 * fills in the model's `weights`, and makes any change a part of its identity. */
FERRY_API const double *ferry_setup_weights(ferry_setup *setup, const ferry_weight *defaults);

/* ---- Scripts ---- */

/* What a script's `score` writes to. Names and notes are not copied: they last as the model does.
 * A mistake, or running out of memory, fails the callback. */
typedef struct ferry_scores ferry_scores;

/* Adds a candidate: a legal move, not proposed before. The next three calls apply to it. Its score
 * is the sum of its terms. The highest is played, even if negative, and among equals the first. */
FERRY_API void ferry_propose(ferry_scores *out, ferry_move move);
/* Adds a term: `amount` times the model's weight at that index, under the weight's name. */
FERRY_API void ferry_weigh(ferry_scores *out, uint32_t weight, double amount);
/* Adds a term that the script has worked out itself. */
FERRY_API void ferry_term(ferry_scores *out, const char *name, double value);
/* Says that the script's rule at that index applies to the candidate. */
FERRY_API void ferry_match_rule(ferry_scores *out, uint32_t rule);

/* These three are about the whole decision, and may come at any point. */

/* Every candidate gains `offset`, and noise of its own, uniform from -`noise` to `noise`. */
FERRY_API void ferry_difficulty(ferry_scores *out, double offset, double noise);
/* Makes it a weighted random choice: scores are relative likelihoods, with no offset or noise.
 * Those not above zero are never drawn, unless all are so; then the highest is played. */
FERRY_API void ferry_by_lot(ferry_scores *out);
/* A line for the decision log, such as "the player is rushing". A later one replaces it. */
FERRY_API void ferry_note(ferry_scores *out, const char *note);

typedef int32_t ferry_effect;
enum {
    FERRY_RULE_FORCE,  /* only the candidates that match stay in the running */
    FERRY_RULE_FORBID, /* those that match drop out */
    FERRY_RULE_REWARD  /* those that match gain `weight`, as a term under the rule's name */
};

/* Rules narrow the candidates in the order of their table. One that would leave none is passed
 * over, so an earlier rule wins a conflict and there is always a move. */
typedef struct ferry_rule {
    const char *name; /* "guard the general" */
    ferry_effect effect;
    uint32_t weight; /* of a reward: an index into the model's weights */
} ferry_rule;

enum { FERRY_MAX_RULES = 64 }; /* of one script */

struct ferry_script {
    const char *name; /* "grudge" */
    const char *help; /* one line */
    /* Proposes moves for whichever player is to move. If it proposes none, every legal move is
     * scored by the model's `evaluate` of where it leads. */
    void (*score)(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out);
    const ferry_rule *rules; /* ends with a NULL name; or NULL */
};

/* ---- Decisions ---- */

typedef struct ferry_score_term {
    const char *name;
    double value;
} ferry_score_term;

typedef struct ferry_candidate {
    ferry_move move;
    uint32_t term_count;
    const ferry_score_term *terms;
    double noise;          /* as drawn */
    double score;          /* the terms, the decision's offset and the noise, added up */
    double chance;         /* of being chosen, over all seeds; 0 unless `odds` were asked for */
    const char *forced;    /* the name of the first rule that forced it; or NULL */
    const char *ruled_out; /* that of the rule that put it out of the running; or NULL */
} ferry_candidate;

/* A choice and its reasons: the decision log. */
typedef struct ferry_decision {
    uint32_t size;
    ferry_move move;
    uint32_t chosen;                   /* its index among the candidates */
    const ferry_candidate *candidates; /* in the order proposed */
    uint32_t candidate_count;
    int32_t by_lot;
    double offset;
    double noise;       /* how far it may go either way */
    const char *script; /* its name; "evaluate" for a model that has none */
    const char *note;   /* or NULL */
} ferry_decision;

enum { FERRY_MAX_CONTENDERS = 512 }; /* for odds: the candidates that noise could make the best */

typedef struct ferry_agent_options {
    uint32_t size;
    int32_t odds; /* nonzero: work out each `chance`, in time up to the cube of the contenders */
    const char *script; /* default: the model's first */
    ferry_skill skill;
    const ferry_host *host;
    uint64_t seed;
} ferry_agent_options;

/* Plays a script directly: the quickest way to a scripted move, as no legal moves are listed. */
typedef struct ferry_agent ferry_agent;

/* The model must outlive it. An unknown script fails with FERRY_BAD_INPUT, naming the model's. */
FERRY_API ferry_agent *ferry_agent_create(const ferry_model *model,
                                          const ferry_agent_options *options, ferry_error *error);
FERRY_API void ferry_agent_destroy(ferry_agent *agent);
/* The seed and the state fix the result, and the solver "greedy" gives the same. Fails with
 * FERRY_BAD_INPUT unless a player has a move to make. */
FERRY_API const ferry_decision *ferry_agent_decide(ferry_agent *agent, const void *state,
                                                   ferry_error *error);

/* ---- State machines ---- */

typedef struct ferry_machine_state {
    const char *name;
    const char *note; /* what happens in it, for the diagram; it may have line breaks, or be NULL */
} ferry_machine_state;

#define FERRY_ANY_STATE UINT32_MAX

typedef struct ferry_transition {
    uint32_t from; /* or FERRY_ANY_STATE */
    uint32_t event;
    uint32_t to;
} ferry_transition;

/* States and events are indices into their tables. The machine starts in state 0. */
struct ferry_machine {
    const char *name;  /* "phases" */
    const char *title; /* "The Inferno Lord's phases" */
    const ferry_machine_state *states;
    uint32_t state_count;
    const char *const *events; /* their names, as written on the arrows */
    uint32_t event_count;
    const ferry_transition *transitions;
    uint32_t transition_count;
};

/* Where the first transition that fits leads; `state` itself if none does. */
static inline uint32_t ferry_machine_next(const ferry_machine *machine, uint32_t state,
                                          uint32_t event)
{
    for (uint32_t i = 0; i < machine->transition_count; i++) {
        const ferry_transition *row = &machine->transitions[i];
        if (row->event == event && (row->from == state || row->from == FERRY_ANY_STATE))
            return row->to;
    }
    return state;
}

#ifdef __cplusplus
}
#endif
#endif
