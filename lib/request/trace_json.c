#include "request/trace_json.h"

#include "base/compiler.h"
#include "base/spelling.h"
#include "request/json_out.h"
#include "request/model_json.h"

#include <math.h>
#include <stdio.h>

#define SEPARATORS ", "

static bool is_game(const ferry_trace *trace)
{
    return ferry_trace_model(trace)->flags & FERRY_MODEL_GAME;
}

/* JSON has no infinity, so that is left out too. */
static void add_figure(json_t *object, const char *key, double figure, ferry_error *error)
{
    if (isfinite(figure)) json_out_set(object, key, json_out_number(figure), error);
}

static void add_flag(json_t *object, const char *key, bool flag, ferry_error *error)
{
    if (flag) json_out_set(object, key, json_true(), error);
}

/* ---- The result and the totals ---- */

static json_t *plan_json(const ferry_trace *trace, ferry_position *cursor, ferry_error *error)
{
    const ferry_trace_summary *summary = ferry_trace_status(trace);
    json_t *names = json_array();
    ferry_position_set(cursor, ferry_trace_settings(trace)->start, error);
    for (uint32_t i = 0; i < summary->plan_length && !error->code; i++) {
        const char *name = ferry_position_move_name(cursor, summary->plan[i], error);
        json_out_append(names, json_out_text(name), error);
        ferry_position_play(cursor, summary->plan[i], error);
    }
    return names;
}

static json_t *summary_json(const ferry_trace *trace, ferry_position *cursor, ferry_error *error)
{
    const ferry_trace_summary *summary = ferry_trace_status(trace);
    json_t *object = json_pack("{ss}", "solver", summary->solver);
    if (summary->stop != FERRY_STOP_DONE)
        json_out_set(object, "stopped", json_string(ferry_stop_name(summary->stop)), error);
    else if (is_game(trace))
        add_figure(object, "value", summary->value, error);
    else if (summary->solved)
        add_figure(object, "cost", summary->cost, error);
    if (summary->stop == FERRY_STOP_DONE && (is_game(trace) || summary->solved))
        json_out_set(object, "plan", plan_json(trace, cursor, error), error);
    json_out_set(object, "proven", json_boolean(summary->proven), error);
    add_flag(object, "limited", summary->limited, error);
    json_out_count(object, "visited", summary->visited, error);
    json_out_count(object, "expanded", summary->expanded, error);
    json_out_count(object, "generated", summary->generated, error);
    json_out_count(object, "largest_frontier", summary->largest_frontier, error);
    return object;
}

/* ---- Nodes and steps ---- */

static void add_costs(json_t *object, const ferry_trace_node *node, ferry_error *error)
{
    add_figure(object, "g", node->g, error);
    add_figure(object, "h", node->h, error);
    add_figure(object, "f", node->f, error);
}

static json_t *node_json(const ferry_trace *trace, const ferry_trace_node *node,
                         const ferry_position *at, ferry_error *error)
{
    static const char *const players[] = {"max", "min", "chance"};
    json_t *object = json_object();
    json_out_set(object, "state", json_out_text(ferry_position_text(at, error)), error);
    json_t *label = json_out_text(ferry_position_label(at, error));
    if (json_equal(label, json_object_get(object, "state")))
        json_decref(label);
    else
        json_out_set(object, "label", label, error);
    if (node->depth) json_out_count(object, "parent", node->parent, error);
    json_out_count(object, "depth", node->depth, error);
    if (is_game(trace) && node->turn <= FERRY_TURN_CHANCE)
        json_out_set(object, "player", json_string(players[node->turn]), error);
    add_costs(object, node, error);
    json_out_set(object, "fate", json_string(ferry_fate_name(node->fate)), error);
    if (node->step) json_out_count(object, "step", node->step, error);
    add_flag(object, "on_plan", node->on_plan, error);
    return object;
}

/* A move's name depends on the state that it is made in. */
static void add_moves(json_t *nodes, const ferry_trace *trace, const ferry_trace_node *parent,
                      const ferry_position *at, ferry_error *error)
{
    for (uint32_t i = 0; i < parent->child_count && !error->code; i++) {
        const ferry_trace_node *child = ferry_trace_node_at(trace, parent->first_child + i);
        json_t *object = json_array_get(nodes, parent->first_child + i);
        json_out_set(object, "move",
                     json_out_text(ferry_position_move_name(at, child->move, error)), error);
        if (!is_game(trace)) add_figure(object, "cost", child->weight, error);
        if (parent->turn == FERRY_TURN_CHANCE)
            add_figure(object, "probability", child->weight, error);
    }
}

static json_t *nodes_json(const ferry_trace *trace, bool with_boards, ferry_position *cursor,
                          ferry_error *error)
{
    const uint32_t count = ferry_trace_status(trace)->node_count;
    json_t *nodes = json_array();
    for (uint32_t id = 0; id < count && !error->code; id++)
        json_out_append(nodes, json_null(), error);
    /* Backwards, so that a node's children are there to be named. */
    for (uint32_t id = count; id > 0 && !error->code; id--) {
        const ferry_trace_node *node = ferry_trace_node_at(trace, id - 1);
        if (ferry_position_set(cursor, node->state, error)) break;
        json_t *object = node_json(trace, node, cursor, error);
        if (with_boards) model_add_board(cursor, object, error);
        json_array_set_new(nodes, id - 1, object);
        add_moves(nodes, trace, node, cursor, error);
    }
    return nodes;
}

static json_t *update_json(const ferry_trace_update *update, ferry_error *error)
{
    static const char *const relations[] = {"exact", "at_least", "at_most", "partial"};
    json_t *object = json_object();
    json_out_count(object, "node", update->node, error);
    add_figure(object, "value", update->value, error);
    if (!isnan(update->value))
        json_out_set(object, "relation", json_string(relations[update->relation]), error);
    add_figure(object, "alpha", update->alpha, error);
    add_figure(object, "beta", update->beta, error);
    add_flag(object, "finished", update->finished, error);
    return object;
}

static json_t *step_json(const ferry_trace *trace, uint32_t number, json_t *state,
                         ferry_error *error)
{
    const ferry_trace_step *step = ferry_trace_step_at(trace, number);
    json_t *object = json_pack("{sI sI sO}", "step", (json_int_t)number, "node",
                               (json_int_t)step->node, "state", state);
    json_t *list = json_array();
    if (is_game(trace)) {
        for (uint32_t i = 0; i < step->update_count; i++)
            json_out_append(
                list, update_json(ferry_trace_update_at(trace, step->first_update + i), error),
                error);
        json_out_set(object, "updates", list, error);
        return object;
    }
    add_costs(object, ferry_trace_node_at(trace, step->node), error);
    add_figure(object, "limit", step->limit, error);
    uint32_t frontier[TRACE_JSON_MOST_FRONTIER];
    const uint32_t count = ferry_trace_frontier(trace, number, frontier, COUNT_OF(frontier));
    for (uint32_t i = 0; i < count; i++) json_out_append(list, json_integer(frontier[i]), error);
    json_out_set(object, "frontier", list, error);
    json_out_count(object, "frontier_size", step->frontier_size, error);
    return object;
}

json_t *trace_json(const ferry_trace *trace, bool with_boards, ferry_error *error)
{
    ferry_position *cursor = ferry_position_create(ferry_trace_model(trace), NULL, error);
    if (!cursor) return NULL;
    json_t *object = summary_json(trace, cursor, error);
    json_t *nodes = nodes_json(trace, with_boards, cursor, error);
    json_t *order = json_array();
    json_t *steps = json_array();
    for (uint32_t i = 1; i <= ferry_trace_status(trace)->step_count && !error->code; i++) {
        const json_t *node = json_array_get(nodes, ferry_trace_step_at(trace, i)->node);
        json_t *state = json_object_get(node, "state");
        json_out_append(order, json_incref(state), error);
        json_out_append(steps, step_json(trace, i, state, error), error);
    }
    json_out_set(object, "order", order, error);
    json_out_set(object, "steps", steps, error);
    json_out_set(object, "nodes", nodes, error);
    ferry_position_destroy(cursor);
    return json_out_checked(object, error);
}

/* ---- The comparison ---- */

bool trace_names_several(const char *solvers)
{
    return solvers && (strpbrk(solvers, SEPARATORS) || spelling_alike(solvers, "all"));
}

typedef struct comparison {
    const ferry_model *model;
    ferry_trace_options options;
    const ferry_budget *budget;
    ferry_position *cursor;
    double least_cost; /* of any plan seen */
    bool is_proven;    /* to be the least there is */
} comparison;

static json_t *run_solver(comparison *runs, const char *solver, ferry_error *error)
{
    runs->options.solver = solver;
    ferry_trace *trace = ferry_trace_create(runs->model, &runs->options, error);
    json_t *row = NULL;
    if (trace && !ferry_trace_run(trace, runs->budget, error)) {
        const ferry_trace_summary *summary = ferry_trace_status(trace);
        if (summary->solved) runs->least_cost = MIN(runs->least_cost, summary->cost);
        runs->is_proven |= summary->solved && summary->proven;
        row = summary_json(trace, runs->cursor, error);
    }
    ferry_trace_destroy(trace);
    return row;
}

/* The names, each checked before any search takes time. */
static json_t *solver_names(const ferry_model *model, const char *text, ferry_error *error)
{
    json_t *names = json_array();
    if (spelling_alike(text, "all")) {
        for (uint32_t i = 0; ferry_trace_solver(model, i); i++)
            json_out_append(names, json_string(ferry_trace_solver(model, i)), error);
        return names;
    }
    const char *at = text + strspn(text, SEPARATORS);
    do {
        char name[80];
        const size_t length = strcspn(at, SEPARATORS);
        snprintf(name, sizeof name, "%.*s", (int)MIN(length, sizeof name - 1), at);
        const ferry_trace_options options = {.size = sizeof options, .solver = name};
        ferry_trace *trace = ferry_trace_create(model, &options, error);
        if (trace) json_out_append(names, json_string(ferry_trace_status(trace)->solver), error);
        ferry_trace_destroy(trace);
        at += length + strspn(at + length, SEPARATORS);
    } while (*at && !error->code);
    return names;
}

/* A plan can be optimal by luck, so each is held against the least cost. Where no solver has proven
 * that, one more is run to find it. */
static void judge_plans(comparison *runs, json_t *rows, ferry_error *error)
{
    if (isfinite(runs->least_cost) && !runs->is_proven) {
        runs->options.flags &= ~(uint32_t)FERRY_TRACE_LIMIT_DEPTH;
        const bool admissible = runs->model->flags & FERRY_MODEL_ADMISSIBLE;
        json_decref(run_solver(runs, admissible ? "astar" : "ucs", error));
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const json_t *cost = json_object_get(row, "cost");
        const bool beaten = json_number_value(cost) > runs->least_cost;
        if (cost && (beaten || runs->is_proven))
            json_out_set(row, "optimal", json_boolean(!beaten), error);
    }
}

json_t *trace_comparison_json(const ferry_model *model, const ferry_trace_options *options,
                              const ferry_budget *budget, ferry_error *error)
{
    comparison runs = {model, *options, budget, ferry_position_create(model, NULL, error),
                       .least_cost = INFINITY};
    if (!runs.cursor) return NULL;
    runs.options.flags |= FERRY_TRACE_TOTALS_ONLY;
    runs.options.most_nodes = 0;
    json_t *names = solver_names(model, options->solver, error);
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(names) && !error->code; i++)
        json_out_append(rows, run_solver(&runs, json_string_value(json_array_get(names, i)), error),
                        error);
    if (!error->code) judge_plans(&runs, rows, error);
    json_decref(names);
    ferry_position_destroy(runs.cursor);
    return json_out_checked(json_pack("{so}", "solvers", rows), error);
}
