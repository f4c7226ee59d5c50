/* How a level's figures stand to what a generator was asked for. */
#ifndef FERRY_DESIGN_TARGET_H
#define FERRY_DESIGN_TARGET_H

#include <ferry/generator.h>

#include <stdbool.h>

/* Each as 1 << its ferry_metric. */
uint32_t target_metrics(const ferry_generator_options *target);
bool target_is_empty(const ferry_generator_options *target);

/* The least by which the level can turn out to miss, in units of about one move of par. */
double target_least_miss(const ferry_generator_options *target, const ferry_level *level);
bool target_is_met(const ferry_generator_options *target, const ferry_level *level);
/* By how much a level that does not meet it misses; infinite where too little is known. */
double target_miss(const ferry_generator_options *target, const ferry_level *level);

#endif
