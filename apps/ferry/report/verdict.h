/* What a verdict implies, the same for every command. */
#ifndef VERDICT_H
#define VERDICT_H

#include "io/failure.h"

#include <ferry/session.h>

#include <jansson.h>

bool verdict_has_cost(ferry_verdict verdict);
/* A game's proven payoff for the player to move. */
bool verdict_has_value(ferry_verdict verdict);
/* Lost or dead. */
bool verdict_is_stuck(ferry_verdict verdict);
exit_status verdict_exit_status(const ferry_answer *found);

/* Adds `status` and `optimal`. */
void verdict_add_status(const ferry_answer *found, json_t *object, ferry_error *error);
/* Adds those of `moves_left`, `cost`, `value` and `payoff` that apply. */
void verdict_add_figures(const ferry_answer *found, json_t *object, ferry_error *error);

#endif
