/* The scripted opponents, each in the file of its name. */
#ifndef MODELS_SKIRMISH_SCRIPTS_H
#define MODELS_SKIRMISH_SCRIPTS_H

#include "battle.h"

#include <ferry/agent.h>

void skirmish_score_scoring(ferry_context *context, const void *state, ferry_skill skill,
                            ferry_scores *out);
void skirmish_score_grudge(ferry_context *context, const void *state, ferry_skill skill,
                           ferry_scores *out);
void skirmish_score_tactics(ferry_context *context, const void *state, ferry_skill skill,
                            ferry_scores *out);
extern const ferry_rule skirmish_tactical_rules[];

static inline void set_noise(const battle_rules *rules, ferry_skill skill, ferry_scores *out)
{
    if (skill == FERRY_SKILL_PERFECT) return;
    ferry_difficulty(out, 0, rules->figures.weights[NOISE_EASY + skill - FERRY_SKILL_EASY]);
}

#endif
