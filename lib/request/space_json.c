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

/* ---- Counting ---- */

json_t *space_census_json(const ferry_census *census, const ferry_position *start,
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
    const ferry_census *census = ferry_space_census(space);
    json_t *object = space_census_json(census, start, error);
    json_out_set(object, "stats", json_out_stats(census->nodes, seconds, census->peak_memory),
                 error);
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
