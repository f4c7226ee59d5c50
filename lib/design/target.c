#include "design/target.h"

#include "design/findings.h"

uint32_t target_metrics(const ferry_generator_options *target)
{
    return METRIC_BIT(PAR) |
           (target->flags & FERRY_GENERATE_FINISH_CHANCE ? METRIC_BIT(FINISH_CHANCE) : 0) |
           (target->flags & FERRY_GENERATE_UNIQUE ? METRIC_BIT(SOLUTIONS) : 0);
}

bool target_is_empty(const ferry_generator_options *target)
{
    return ((target->flags & FERRY_GENERATE_PAR) && target->least_par > target->most_par) ||
           ((target->flags & FERRY_GENERATE_FINISH_CHANCE) &&
            target->least_finish_chance > target->most_finish_chance);
}

/* Between two ranges; 0 if they overlap. */
static double gap(double low, double high, double least, double most)
{
    return MAX(0, MAX(least - high, low - most));
}

/* A chance changes by about as much on this scale wherever it lies. */
static double log_odds(double chance)
{
    const double margin = 1e-4;
    return log2((chance + margin) / (1 - chance + margin));
}

/* By each figure's whole range if `is_hopeful`, and otherwise by its value. */
static double miss(const ferry_generator_options *target, const ferry_level *level, bool is_hopeful)
{
    const ferry_measure *par = &level->par;
    const ferry_measure *chance = &level->finish_chance;
    double sum = 0;
    if ((target->flags & FERRY_GENERATE_PAR) && par->certainty)
        sum += gap(is_hopeful ? par->low : par->value, is_hopeful ? par->high : par->value,
                   target->least_par, target->most_par);
    if ((target->flags & FERRY_GENERATE_FINISH_CHANCE) && chance->certainty)
        sum += gap(log_odds(is_hopeful ? chance->low : chance->value),
                   log_odds(is_hopeful ? chance->high : chance->value),
                   log_odds(target->least_finish_chance), log_odds(target->most_finish_chance));
    if ((target->flags & FERRY_GENERATE_UNIQUE) && level->solutions.low > 1)
        sum += log2(level->solutions.low);
    return sum;
}

double target_least_miss(const ferry_generator_options *target, const ferry_level *level)
{
    return miss(target, level, true);
}

static bool lies_within(const ferry_measure *measure, double least, double most)
{
    return measure->certainty && measure->low >= least && measure->high <= most;
}

bool target_is_met(const ferry_generator_options *target, const ferry_level *level)
{
    return level->moves_left > 0 &&
           (!(target->flags & FERRY_GENERATE_PAR) ||
            lies_within(&level->par, target->least_par, target->most_par)) &&
           (!(target->flags & FERRY_GENERATE_FINISH_CHANCE) ||
            lies_within(&level->finish_chance, target->least_finish_chance,
                        target->most_finish_chance)) &&
           (!(target->flags & FERRY_GENERATE_UNIQUE) || lies_within(&level->solutions, 1, 1));
}

double target_miss(const ferry_generator_options *target, const ferry_level *level)
{
    /* With no par, even as a bound, it is dead or has not been looked into. */
    if (!level->par.certainty || level->moves_left == 0 || target_least_miss(target, level) == 0)
        return INFINITY;
    return miss(target, level, false);
}
