/* One decision of a script: its candidates and their terms, narrowed by its rules. */
#ifndef FERRY_SCRIPT_SCORES_H
#define FERRY_SCRIPT_SCORES_H

#include "model/context.h"
#include "script/character.h"

struct ferry_scores {
    model_context *ctx;
    const ferry_script *script;
    size_t weight_count, rule_count;
    LIST(ferry_candidate) candidates;
    LIST(uint64_t) matches; /* for each candidate, a bit for each rule */
    LIST(ferry_score_term) terms;
    LIST(double) work; /* for the odds */
    moves legal;
    ferry_decision decision;
};

/* Allocates nothing yet. */
void scores_init(ferry_scores *out, model_context *ctx);
/* Accepts zeroed scores. */
void scores_free(ferry_scores *out);

/* Runs the script on a player's turn, as far as it goes without drawing lots. There are no
 * candidates only where there are no moves. */
bool scores_collect(ferry_scores *out, const character *who, const void *state, ferry_turn mover);
/* Fails the rules, because the script proposed a move that is not legal. */
bool scores_refuse_move(ferry_scores *out, ferry_move move);

#endif
