#include "request/space_json.h"

#include "request/answer_json.h"
#include "request/fields_json.h"
#include "request/json_out.h"
#include "request/model_json.h"

ferry_answer space_node_answer(const ferry_node *node)
{
    return (ferry_answer){.stop = FERRY_STOP_DONE,
                          .verdict = node->verdict,
                          .optimal = node->optimal,
                          .moves_left = node->moves_left,
                          .cost = node->cost,
                          .value = node->value};
}

static void add_stats(json_t *object, const ferry_census *census, double seconds,
                      ferry_error *error)
{
    json_out_set(object, "stats", json_out_stats(census->nodes, seconds, census->peak_memory),
                 error);
}

/* ---- Counting ---- */

static json_t *census_json(const ferry_census *census, const ferry_position *start,
                           ferry_error *error)
{
    const bool done = census->stop == FERRY_STOP_DONE;
    const char *state = ferry_position_text(start, error);
    json_t *depths = json_array();
    for (uint32_t i = 0; i < census->depth_count; i++)
        json_out_append(depths, json_integer((json_int_t)census->depths[i]), error);
    json_t *object =
        json_pack("{so sI sI sI sI sI so sb}", "state", json_out_text(state), "states",
                  (json_int_t)census->states, "moves", (json_int_t)census->moves, "solved",
                  (json_int_t)census->solved, "lost", (json_int_t)census->lost, "over",
                  (json_int_t)census->over, "depths", depths, "complete", census->complete && done);
    if (!done) json_out_set(object, "stopped", json_string(ferry_stop_name(census->stop)), error);
    fields_json_add(object, ferry_position_facts(start, error), error);
    return object;
}

json_t *space_count_json(const ferry_space *space, const ferry_position *start, double seconds,
                         ferry_error *error)
{
    json_t *object = census_json(ferry_space_census(space), start, error);
    add_stats(object, ferry_space_census(space), seconds, error);
    return object;
}

/* ---- Analysis ---- */

bool space_summarise(space_summary *summary, const ferry_space *space, ferry_position *cursor,
                     ferry_error *error)
{
    *summary = (space_summary){.model = ferry_space_model(space),
                               .census = ferry_space_census(space),
                               .totals.size = sizeof summary->totals,
                               .start.moves_left = -1};
    if (summary->census->stop != FERRY_STOP_DONE) return true;
    summary->whole = summary->census->complete;
    ferry_node node = {.size = sizeof node};
    if (ferry_space_analysis(space, &summary->totals, error) ||
        ferry_space_node(space, 0, &node, error))
        return false;
    summary->start = space_node_answer(&node);
    if (summary->totals.hardest == FERRY_NO_NODE) return true;
    if (ferry_space_node(space, summary->totals.hardest, &node, error) ||
        ferry_position_set(cursor, node.state, error))
        return false;
    summary->hardest = space_node_answer(&node);
    summary->hardest_text = ferry_position_text(cursor, error);
    return summary->hardest_text != NULL;
}

static void add_puzzle_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    json_out_count(object, "solutions", totals->solutions, error);
    if (totals->solutions == FERRY_MAX_SOLUTIONS) {
        json_out_set(object, "solutions_capped", json_true(), error);
        json_out_set(object, "log10_solutions", json_out_rounded(totals->log10_solutions), error);
    }
    if (totals->solutions)
        json_out_set(object, "difficulty", json_out_rounded(totals->difficulty), error);
    json_out_count(object, "solvable", totals->solvable, error);
    json_out_count(object, "dead", totals->dead, error);
}

static void add_game_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    json_out_count(object, "wins", totals->wins, error);
    json_out_count(object, "draws", totals->draws, error);
    json_out_count(object, "losses", totals->losses, error);
}

static void add_chance_totals(json_t *object, const ferry_analysis *totals, ferry_error *error)
{
    json_out_count(object, "ahead", totals->ahead, error);
    json_out_count(object, "even", totals->level, error);
    json_out_count(object, "behind", totals->behind, error);
}

static json_t *hardest_json(const space_summary *summary, ferry_error *error)
{
    json_t *object = json_object();
    json_out_set(object, "state", json_out_text(summary->hardest_text), error);
    answer_add_figures(&summary->hardest, object, error);
    json_out_count(object, "count", summary->totals.hardest_count, error);
    return object;
}

json_t *space_analysis_json(const space_summary *summary, const ferry_position *start,
                            double seconds, ferry_error *error)
{
    const uint32_t flags = summary->model->flags;
    json_t *object = census_json(summary->census, start, error);
    if (summary->start.verdict == FERRY_UNKNOWN && summary->census->stop == FERRY_STOP_DONE)
        json_out_set(object, "stopped", json_string("depth"), error);
    answer_add_status(&summary->start, object, error);
    answer_add_figures(&summary->start, object, error);
    if (summary->whole && (flags & FERRY_MODEL_CHANCE))
        add_chance_totals(object, &summary->totals, error);
    else if (summary->whole && (flags & FERRY_MODEL_GAME))
        add_game_totals(object, &summary->totals, error);
    else if (summary->whole)
        add_puzzle_totals(object, &summary->totals, error);
    if (summary->hardest_text) json_out_set(object, "hardest", hardest_json(summary, error), error);
    add_stats(object, summary->census, seconds, error);
    return object;
}

/* ---- The graph ---- */

static json_t *node_json(const ferry_node *node, uint32_t id, const ferry_position *position,
                         bool with_board, ferry_error *error)
{
    const ferry_answer answer = space_node_answer(node);
    json_t *object = json_object();
    json_out_count(object, "id", id, error);
    json_out_set(object, "state", json_out_text(ferry_position_text(position, error)), error);
    json_t *label = json_out_text(ferry_position_label(position, error));
    if (json_equal(label, json_object_get(object, "state")))
        json_decref(label);
    else
        json_out_set(object, "label", label, error);
    json_out_count(object, "depth", node->depth, error);
    answer_add_status(&answer, object, error);
    answer_add_figures(&answer, object, error);
    if (node->cut) json_out_set(object, "cut", json_true(), error);
    if (with_board) model_add_board(position, object, error);
    return object;
}

static void add_links(json_t *links, ferry_space *space, uint32_t from,
                      const ferry_position *position, ferry_error *error)
{
    const double unit = model_unit_weight(ferry_space_model(space), position);
    for (uint32_t i = 0; i < ferry_position_move_count(position) && !error->code; i++) {
        const ferry_successor move = *ferry_position_move(position, i);
        uint32_t to = FERRY_NO_NODE;
        if (ferry_space_find(space, ferry_position_next(position, i), &to, error) ||
            to == FERRY_NO_NODE)
            continue;
        json_t *link = json_pack("{sI sI}", "source", (json_int_t)from, "target", (json_int_t)to);
        model_add_move(position, i, unit, link, error);
        if (ferry_space_is_best(space, from, to, move.weight))
            json_out_set(link, "best", json_true(), error);
        json_out_append(links, link, error);
    }
}

json_t *space_graph_json(ferry_space *space, bool with_boards, ferry_error *error)
{
    const ferry_model *model = ferry_space_model(space);
    const ferry_census *census = ferry_space_census(space);
    const ferry_position_options options = {
        .size = sizeof options,
        .past_goal = (ferry_space_settings(space)->flags & FERRY_SPACE_PAST_GOAL) != 0};
    ferry_position *position = ferry_position_create(model, &options, error);
    json_t *nodes = json_array();
    json_t *links = json_array();
    for (uint32_t id = 0; id < census->states && !error->code; id++) {
        ferry_node node = {.size = sizeof node};
        if (ferry_space_node(space, id, &node, error) ||
            ferry_position_set(position, node.state, error))
            break;
        json_out_append(nodes, node_json(&node, id, position, with_boards, error), error);
        if (!node.cut) add_links(links, space, id, position, error);
    }
    ferry_position_destroy(position);
    return json_pack("{sb sb s{so* sb} so so}", "directed", 1, "multigraph", 1, "graph", "name",
                     json_out_text(model->title), "complete", census->complete, "nodes", nodes,
                     "links", links);
}
