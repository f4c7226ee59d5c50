/* Choosing among scored candidates: one draw, or the odds of every draw. */
#ifndef FERRY_SCRIPT_CHOICE_H
#define FERRY_SCRIPT_CHOICE_H

#include "script/scores.h"

/* Fills in each candidate's `chance`. It comes before any draw, which changes the scores. */
bool choice_work_out_odds(ferry_scores *scored);
/* Adds the noise, and sets the decision's move. The seed and the state fix what is drawn. */
void choice_draw(ferry_scores *scored, const void *state, uint64_t seed);

#endif
