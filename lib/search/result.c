#include "search/result.h"

#define COMPARE(left, right) (((left) > (right)) - ((left) < (right)))

outcome outcome_of_end(ferry_turn turn, double payoff)
{
    if (turn == FERRY_END_LOST) return (outcome){.verdict = FERRY_LOST, .moves_left = -1};
    ferry_verdict verdict = turn == FERRY_END_SOLVED ? FERRY_SOLVED : FERRY_OVER;
    return (outcome){.verdict = verdict, .optimal = true, .value = payoff};
}

outcome outcome_before(outcome after, int64_t cost, ferry_turn mover, ferry_turn next)
{
    outcome before = after;
    if (after.moves_left >= 0) before.moves_left++;
    if (after.value != 0) before.value *= turn_sign(mover) * turn_sign(next);
    switch (after.verdict) {
    case FERRY_SOLVED:
    case FERRY_SOLVABLE:
        before.verdict = FERRY_SOLVABLE;
        before.cost += cost;
        break;
    case FERRY_OVER:
    case FERRY_WIN:
    case FERRY_LOSS:
        before.verdict = verdict_of_value(before.value);
        if (before.verdict == FERRY_DRAW) before.moves_left = -1;
        break;
    default: break;
    }
    return before;
}

/* An estimate ranks above every proven loss and below every proven win. */
static int standing_of(ferry_verdict verdict)
{
    switch (verdict) {
    case FERRY_SOLVED:
    case FERRY_SOLVABLE:
    case FERRY_WIN: return 0;
    case FERRY_LOSS:
    case FERRY_DEAD: return 2;
    case FERRY_LOST: return 3;
    default: return 1;
    }
}

int outcome_compare(const outcome *left, const outcome *right)
{
    /* An expectation is a proven value, comparable with any other. */
    bool by_value = (left->verdict == FERRY_EXPECTED && right->verdict != FERRY_UNKNOWN) ||
                    (right->verdict == FERRY_EXPECTED && left->verdict != FERRY_UNKNOWN);
    int order = by_value ? 0 : standing_of(left->verdict) - standing_of(right->verdict);
    if (!order) order = COMPARE(left->cost, right->cost);
    if (!order) order = COMPARE((float)right->value, (float)left->value);
    if (order || left->moves_left < 0 || right->moves_left < 0) return order;
    order = COMPARE(left->moves_left, right->moves_left);
    return left->verdict == FERRY_LOSS ? -order : order;
}

void result_clear(search_result *found)
{
    *found = (search_result){.result = UNKNOWN_OUTCOME, .plan = found->plan};
    found->plan.count = 0;
}

void result_free(search_result *found, heap *memory)
{
    LIST_FREE(memory, &found->plan);
    result_clear(found);
}

bool result_copy(search_result *to, const search_result *from, heap *memory)
{
    size_t length = result_plan_length(from);
    if (!LIST_RESIZE(memory, &to->plan, length)) return false;
    if (length) memcpy(to->plan.items, result_plan(from), length * sizeof(ferry_move));
    id_list plan = to->plan;
    *to = *from;
    to->plan = plan;
    to->plan_start = 0;
    return true;
}

bool result_prepend(search_result *found, ferry_move move, heap *memory)
{
    if (found->plan_start == 0) {
        size_t length = found->plan.count;
        if (!LIST_RESIZE(memory, &found->plan, length + 1)) return false;
        memmove(found->plan.items + 1, found->plan.items, length * sizeof move);
        found->plan_start = 1;
    }
    found->plan.items[--found->plan_start] = move;
    return true;
}

static int certainty_of(const search_result *found)
{
    if (outcome_is_final(&found->result)) return found->whole_plan ? 4 : 3;
    if (found->result.verdict != FERRY_UNKNOWN) return 2;
    return result_plan_length(found) > 0;
}

bool result_is_better(const search_result *left, const search_result *right)
{
    int certainty = certainty_of(left);
    if (certainty != certainty_of(right)) return certainty > certainty_of(right);
    /* Playouts are fielded beside a search by depth only where they are the better guide. */
    if (left->result.verdict == FERRY_UNKNOWN)
        return left->playouts || right->playouts ? left->playouts > right->playouts
                                                 : left->depth > right->depth;
    int order = outcome_compare(&left->result, &right->result);
    /* An inexact loss is a bound from above, so the worse of two is the nearer to the truth. */
    return left->result.verdict == FERRY_LOSS ? order > 0 : order < 0;
}
