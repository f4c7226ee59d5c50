#include "check/cycles.h"

#include "check/problems.h"

static bool next_move(const void *check, uint32_t id, uint32_t *edge, uint32_t *target)
{
    const check_record *record = check_at(check, id);
    if (*edge == record->edge_count) return false;
    *target = check_edge_at(check, record->first_edge + (*edge)++)->to;
    return true;
}

static bool mover_wins(const ferry_check *check, uint32_t id)
{
    const graph_node *node = graph_at(&check->graph, id);
    return node->value * turn_sign(node->turn) > 0;
}

/* The moves after which the same player still wins: the winner's hint, or any of the loser's. */
static bool next_hinted_move(const void *graph, uint32_t id, uint32_t *edge, uint32_t *target)
{
    const ferry_check *check = graph;
    const check_record *record = check_at(check, id);
    while (next_move(check, id, edge, target)) {
        if (mover_wins(check, id) && record->first_edge + *edge - 1 != record->hint) continue;
        if (graph_at(&check->graph, id)->value * graph_at(&check->graph, *target)->value > 0)
            return true;
    }
    return false;
}

/* Takes one step of the search over those edges, and calls `report` if it finds a state on a cycle.
 */
static bool find_cycles(ferry_check *check, bool wanted, edge_reader *next_edge, check_test *report)
{
    components *cycles = &check->cycles;
    if (!wanted || components_are_done(cycles)) {
        components_free(cycles);
        *cycles = (components){0};
        check->phase++;
        return true;
    }
    if (!cycles->graph)
        return components_init(cycles, &check->memory, check, next_edge, check->records.count);
    if (cycles->size == 0) {
        check->member = 0;
        return components_advance(cycles);
    }
    bool on_cycle = cycles->size > 1;
    uint32_t id = components_finish_member(cycles, check->member++);
    for (uint32_t edge = 0, to = 0; !on_cycle && next_edge(check, id, &edge, &to);)
        on_cycle = to == id;
    return !on_cycle || report(check, id);
}

static bool report_cycle(ferry_check *check, uint32_t id)
{
    return check_report(check, FERRY_PROBLEM_ACYCLIC, id,
                        "the model is declared acyclic, but this state can come again");
}

bool check_acyclic(ferry_check *check)
{
    bool declared = model_declares(&check->ctx, FERRY_MODEL_ACYCLIC);
    return find_cycles(check, declared, next_move, report_cycle);
}

static bool report_endless_win(ferry_check *check, uint32_t id)
{
    if (!mover_wins(check, id)) return true;
    ferry_move hint = check_edge_at(check, check_at(check, id)->hint)->move;
    return check_report(check, FERRY_PROBLEM_HINT_CIRCLES, id,
                        "\"%s\" keeps the win, but the hints let the opponent bring this state "
                        "back for ever",
                        check_move_words(check, id, hint));
}

bool check_hint_cycles(ferry_check *check)
{
    bool wanted = check->options.hinter && model_declares(&check->ctx, FERRY_MODEL_GAME) &&
                  !check->graph.has_chance;
    return find_cycles(check, wanted, next_hinted_move, report_endless_win);
}
