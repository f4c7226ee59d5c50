#include "check/hints.h"

#include "check/problems.h"

static bool place(ferry_check *check, uint32_t id)
{
    ferry_position *position = &check->position;
    return (position->output || position_open(position, &check->ctx, false)) &&
           position_set(position, check_state(check, id));
}

/* Gives the state its `hint`; or else notes the problem, which is then its end. */
static bool ask(ferry_check *check, uint32_t id)
{
    check_record *record = check_at(check, id);
    const void *state = check_state(check, id);
    record->end = END_UNKNOWN;
    record->end_state = id;
    text_begin(&check->text, &check->memory);
    if (!model_format_state(&check->ctx, state, &check->text)) return false;
    check->report.hints++;
    const char *name =
        check->options.hinter(check->options.hinter_user, state, text_string(&check->text));
    if (!name) {
        record->end = END_MISSING;
        return check_report(check, FERRY_PROBLEM_HINT_MISSING, id, "there is no hint");
    }
    if (!place(check, id)) return false;
    ferry_error refusal;
    ferry_move move = 0;
    ferry_code code = ferry_position_find_move(&check->position, name, &move, &refusal);
    if (code == FERRY_BAD_INPUT) {
        record->end = END_ILLEGAL;
        return check_report(check, FERRY_PROBLEM_HINT_ILLEGAL, id, "%s", refusal.message);
    }
    if (code) return MODEL_FAIL(&check->ctx, code, "%s", refusal.message);
    for (uint32_t i = 0; i < record->edge_count; i++)
        if (check_edge_at(check, record->first_edge + i)->move == move)
            record->hint = record->first_edge + i;
    return true;
}

static bool check_game_hint(ferry_check *check, uint32_t id)
{
    const check_record *record = check_at(check, id);
    const graph_node *node = graph_at(&check->graph, id);
    if (record->edge_count == 0 || node->turn == FERRY_TURN_CHANCE) return true;
    if (!ask(check, id)) return false;
    if (record->hint == NO_LINK || !check_can_solve(check)) return true;
    const check_edge *edge = check_edge_at(check, record->hint);
    const graph_node *next = graph_at(&check->graph, edge->to);
    /* Adding zero turns -0 into 0. */
    double before = node->value * turn_sign(node->turn) + 0.0;
    double after = next->value * turn_sign(node->turn) + 0.0;
    if (check->graph.has_chance)
        return !expectation_falls(&check->graph, id, edge->to) ||
               check_report(check, FERRY_PROBLEM_HINT_LOSES, id,
                            "\"%s\" lowers the expected payoff from %.7g to %.7g",
                            check_move_words(check, id, edge->move), before, after);
    bool proven =
        !check->graph.partial || (before > 0 && (after < 0 || next->turn == FERRY_END_OVER));
    return !proven || (float)after >= (float)before ||
           check_report(check, FERRY_PROBLEM_HINT_LOSES, id,
                        "\"%s\" turns a %s (%.7g) into a %s (%.7g)",
                        check_move_words(check, id, edge->move),
                        ferry_verdict_name(verdict_of_value(before)), before,
                        ferry_verdict_name(verdict_of_value(after)), after);
}

/* The end of a state whose hint need not be asked for; otherwise FATE_OPEN. */
static hint_end end_by_rules(const ferry_check *check, uint32_t id)
{
    ferry_verdict verdict = graph_outcome(&check->graph, id).verdict;
    if (verdict == FERRY_SOLVABLE) return END_OPEN;
    if (verdict == FERRY_SOLVED) return END_GOAL;
    return verdict_is_hopeless(verdict) ? END_LOSES : END_UNKNOWN;
}

/* Follows hints until a state whose end is known, and leaves those before it in `followed`. */
static bool follow(ferry_check *check, uint32_t id)
{
    check->followed.count = 0;
    check_record *record = check_at(check, id);
    while (record->end == END_OPEN) {
        record->end = (uint8_t)end_by_rules(check, id);
        record->end_state = id;
        if (record->end == END_OPEN && !check_try(check, id, ask)) return false;
        if (record->hint == NO_LINK) return true;
        record->end = END_FOLLOWING;
        if (!LIST_PUSH(&check->memory, &check->followed, id)) return false;
        id = check_edge_at(check, record->hint)->to;
        record = check_at(check, id);
    }
    if (record->end == END_FOLLOWING) record->end = END_CIRCLES;
    return true;
}

static void pass_end_back(ferry_check *check)
{
    while (check->followed.count) {
        check_record *record = check_at(check, check->followed.items[--check->followed.count]);
        const check_edge *edge = check_edge_at(check, record->hint);
        const check_record *next = check_at(check, edge->to);
        record->end = next->end;
        record->end_state = next->end_state;
        record->hinted_cost = MIN(next->hinted_cost + edge->cost, MAX_COST);
    }
}

static bool report_end(ferry_check *check, uint32_t id)
{
    static const struct {
        ferry_problem_kind kind;
        const char *words;
    } endings[] = {
        [END_MISSING] = {FERRY_PROBLEM_HINT_MISSING, "which has no hint"},
        [END_ILLEGAL] = {FERRY_PROBLEM_HINT_ILLEGAL, "whose hint is not a legal move"},
        [END_LOSES] = {FERRY_PROBLEM_HINT_LOSES, "from which no goal can be reached"},
        [END_CIRCLES] = {FERRY_PROBLEM_HINT_CIRCLES, "and come back to it for ever"},
    };
    const check_record *record = check_at(check, id);
    int64_t best = graph_at(&check->graph, id)->cost;
    if (record->hint == NO_LINK || record->end < END_GOAL ||
        (record->end == END_GOAL && record->hinted_cost <= best))
        return true;
    const char *move = check_move_words(check, id, check_edge_at(check, record->hint)->move);
    if (record->end == END_GOAL)
        return check_report(check, FERRY_PROBLEM_HINT_LONGER, id,
                            "the hints, from \"%s\" on, cost %.15g where %.15g is enough", move,
                            check_cost(check, record->hinted_cost), check_cost(check, best));
    return check_report(check, endings[record->end].kind, id,
                        "the hints, from \"%s\" on, lead to %s, %s", move,
                        check_state_words(check, check_state(check, record->end_state)),
                        endings[record->end].words);
}

bool check_hints(ferry_check *check, uint32_t id)
{
    if (model_declares(&check->ctx, FERRY_MODEL_GAME)) return check_game_hint(check, id);
    if (!follow(check, id)) return false;
    pass_end_back(check);
    return report_end(check, id);
}
