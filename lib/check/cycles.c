/* Finds the states that lie on a cycle, by Tarjan's method with an explicit stack. It runs over all
 * moves for a model that declares itself acyclic. It runs again for a game's hints, which can keep
 * a win in hand and never finish it: then the winner follows the hints, and the loser any move. */
#include "check/check.h"

static bool is_wanted(const ferry_check *check)
{
    const model_context *ctx = &check->ctx;
    if (!check->hint_cycles) return model_declares(ctx, FERRY_MODEL_ACYCLIC);
    return check->options.hinter && model_declares(ctx, FERRY_MODEL_GAME) &&
           !check->graph.has_chance;
}

static bool mover_wins(const ferry_check *check, uint32_t id)
{
    const graph_node *node = graph_at(&check->graph, id);
    return node->value * turn_sign(node->turn) > 0;
}

static bool may_follow(const ferry_check *check, uint32_t id, uint32_t edge)
{
    if (!check->hint_cycles) return true;
    double after = graph_at(&check->graph, check_edge_at(check, edge)->to)->value;
    return graph_at(&check->graph, id)->value * after > 0 &&
           (!mover_wins(check, id) || edge == check_at(check, id)->hint);
}

static bool enter(ferry_check *check, uint32_t id)
{
    check_record *record = check_at(check, id);
    record->order = ++check->cycle_order;
    record->low = UINT32_MAX; /* until a move is seen to lead back */
    record->next_edge = 0;
    record->on_stack = true;
    return LIST_PUSH(&check->memory, &check->followed, id) &&
           LIST_PUSH(&check->memory, &check->component, id);
}

static bool leave(ferry_check *check, uint32_t id)
{
    const check_record *record = check_at(check, id);
    check->followed.count--;
    while (record->low >= record->order && record->on_stack)
        check_at(check, check->component.items[--check->component.count])->on_stack = false;
    if (record->low == UINT32_MAX) return true;
    if (!check->hint_cycles)
        return check_report(check, FERRY_PROBLEM_ACYCLIC, id,
                            "the model is declared acyclic, but this state can come again");
    return !mover_wins(check, id) ||
           check_report(check, FERRY_PROBLEM_HINT_CIRCLES, id,
                        "\"%s\" keeps the win, but the hints let the opponent bring this "
                        "state back for ever",
                        check_move_words(check, id, check_edge_at(check, record->hint)->move));
}

/* Orders go on rising from one search to the next, so none has to be cleared. */
static bool is_new(const ferry_check *check, uint32_t id)
{
    bool is_second = check->hint_cycles && model_declares(&check->ctx, FERRY_MODEL_ACYCLIC);
    return check_at(check, id)->order <= (is_second ? check->records.count : 0);
}

static bool start_from_next(ferry_check *check)
{
    if (is_wanted(check) && check->next < check->records.count) {
        uint32_t id = check->next++;
        return !is_new(check, id) || enter(check, id);
    }
    if (check->hint_cycles) check->phase = PHASE_DONE;
    check->hint_cycles = true;
    check->next = 0;
    return true;
}

bool check_cycles(ferry_check *check)
{
    if (check->followed.count == 0) return start_from_next(check);
    uint32_t id = LIST_LAST(&check->followed);
    check_record *record = check_at(check, id);
    for (; record->next_edge < record->edge_count; record->next_edge++) {
        uint32_t edge = record->first_edge + record->next_edge;
        if (!may_follow(check, id, edge)) continue;
        uint32_t to = check_edge_at(check, edge)->to;
        if (is_new(check, to)) return enter(check, to);
        const check_record *next = check_at(check, to);
        if (next->on_stack) record->low = MIN(record->low, MIN(next->low, next->order));
    }
    return leave(check, id);
}
