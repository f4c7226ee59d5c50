#include "verdict.h"

#include "io/json_out.h"

bool verdict_has_cost(ferry_verdict verdict)
{
    return verdict == FERRY_SOLVABLE || verdict == FERRY_SOLVED;
}

bool verdict_has_value(ferry_verdict verdict)
{
    return verdict == FERRY_WIN || verdict == FERRY_DRAW || verdict == FERRY_LOSS ||
           verdict == FERRY_EXPECTED;
}

bool verdict_is_stuck(ferry_verdict verdict)
{
    return verdict == FERRY_LOST || verdict == FERRY_DEAD;
}

exit_status verdict_exit_status(const ferry_answer *found)
{
    if (verdict_is_stuck(found->verdict)) return EXIT_NEGATIVE;
    if (found->verdict == FERRY_UNKNOWN && !found->has_move) return EXIT_LIMIT;
    return EXIT_ANSWERED;
}

static bool has_figures(ferry_verdict verdict)
{
    return verdict_has_cost(verdict) || verdict_has_value(verdict);
}

void verdict_add_status(const ferry_answer *found, json_t *object, ferry_error *error)
{
    json_out_set(object, "status", json_string(ferry_verdict_name(found->verdict)), error);
    if (has_figures(found->verdict))
        json_out_set(object, "optimal", json_boolean(found->optimal), error);
}

void verdict_add_figures(const ferry_answer *found, json_t *object, ferry_error *error)
{
    const ferry_verdict verdict = found->verdict;
    if (has_figures(verdict) && found->moves_left >= 0)
        json_out_set(object, "moves_left", json_integer(found->moves_left), error);
    if (verdict_has_cost(verdict))
        json_out_set(object, "cost", json_out_number(found->cost), error);
    if (verdict_has_value(verdict))
        json_out_set(object, "value", json_out_number(found->value), error);
    if (verdict == FERRY_OVER) json_out_set(object, "payoff", json_out_number(found->value), error);
}
