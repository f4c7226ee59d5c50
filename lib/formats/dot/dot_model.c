/* A DOT graph as a model. A state is its node's number, and a move its place among that node's. */
#include "dot_graph.h"

#include "base/c_locale.h"
#include "base/files.h"
#include "base/hash.h"
#include "render/graphviz.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const ferry_param params[] = {
    {"start", NULL, "the node to start from, in place of the one that the file marks"},
    {"goal", NULL, "the node to reach, or several split by |, in place of the file's goals"},
    {"cost", NULL, "the edges' attribute that holds their costs, such as label or weight; or none"},
    {0},
};

static uint64_t rank(ferry_context *context, const void *state)
{
    (void)context;
    uint32_t number;
    memcpy(&number, state, sizeof number);
    return number;
}

static const dot_state *state_of(ferry_context *context, const void *state)
{
    const dot_graph *graph = context->data;
    const uint64_t number = rank(context, state);
    if (number < graph->state_count) return &graph->states[number];
    ferry_fail(context, FERRY_BAD_INPUT, "the graph has no such state");
    return graph->states;
}

static void start(ferry_context *context, void *state)
{
    const dot_graph *graph = context->data;
    memcpy(state, &graph->start, sizeof graph->start);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    return state_of(context, state)->turn;
}

static double payoff(ferry_context *context, const void *state)
{
    return state_of(context, state)->payoff;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const dot_state *from = state_of(context, state);
    for (uint32_t i = 0; i < from->move_count; i++)
        ferry_emit(out, i, from->moves[i].weight, &from->moves[i].to, sizeof from->moves[i].to);
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    ferry_text_add(out, state_of(context, state)->text);
}

static void format_label(ferry_context *context, const void *state, ferry_text *out)
{
    ferry_text_add(out, state_of(context, state)->label);
}

static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    const dot_state *from = state_of(context, state);
    if (move < from->move_count) ferry_text_add(out, from->moves[move].name);
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    const dot_graph *graph = context->data;
    const char *problem = NULL;
    const dot_state *found = dot_find_state(graph, text, &problem);
    if (!found) ferry_fail(context, FERRY_BAD_INPUT, problem);
    const uint32_t number = found ? (uint32_t)(found - graph->states) : 0;
    memcpy(state, &number, sizeof number);
}

static void describe(ferry_context *context, ferry_fields *out)
{
    const dot_graph *graph = context->data;
    ferry_fields_text(out, "start_from", graph->start_from);
    if (!graph->game) ferry_fields_text(out, "costs_from", graph->costs_from);
    if (graph->lacks_goal) ferry_fields_text(out, "goal", "none");
}

static int64_t estimate(ferry_context *context, const void *state)
{
    return dot_estimate(context->data, state_of(context, state));
}

static double evaluate(ferry_context *context, const void *state)
{
    return state_of(context, state)->estimate;
}

static void locate(ferry_context *context, const void *state, double *x, double *y)
{
    *x = state_of(context, state)->x;
    *y = state_of(context, state)->y;
}

/* A state machine can be counted and drawn, but to ask for its solution is a mistake. */
static const char *refuse_to_solve(ferry_context *context, const void *state)
{
    (void)state;
    ferry_fail(context, FERRY_BAD_INPUT,
               "there is no goal; give a node goal=true or shape=doublecircle, or name one with "
               "the parameter goal=");
    return NULL;
}

static uint64_t mix(uint64_t sum, uint64_t word)
{
    sum = hash_fnv_word(sum, word);
    return sum ^ (sum >> 32);
}

/* Ties a saved table to the rules, whatever the file's layout, labels and colours, and whichever
 * parameters led to them. Saved tables hold this hash, so it must never change. */
static void settle_identity(ferry_setup *setup, const dot_graph *graph)
{
    uint64_t sum = mix(graph->state_count, (uint64_t)graph->cost_scale);
    for (uint32_t i = 0; i < graph->state_count; i++) {
        const dot_state *state = &graph->states[i];
        uint64_t payoff_bits;
        memcpy(&payoff_bits, &state->payoff, sizeof payoff_bits);
        sum = mix(mix(mix(sum, (uint64_t)state->turn), payoff_bits), state->move_count);
        for (uint32_t k = 0; k < state->move_count; k++)
            sum = mix(mix(sum, state->moves[k].to), (uint64_t)state->moves[k].weight);
    }
    char text[17];
    (void)snprintf(text, sizeof text, "%016" PRIx64, sum);
    ferry_setup_settle(setup, "graph", text);
    for (const ferry_param *param = params; param->name; param++)
        ferry_setup_settle(setup, param->name, NULL);
}

static const char *read_title(ferry_setup *setup, Agraph_t *drawn)
{
    const char *label = dot_text(setup, drawn, "label");
    if (label) return label;
    if (*dot_graph_name(drawn)) return dot_copy(setup, dot_graph_name(drawn));
    const char *file = setup->options->source_name;
    if (!file) return NULL;
    return dot_copy(setup, files_name(file));
}

static void declare_game(const dot_graph *graph, ferry_model *model)
{
    model->flags |= FERRY_MODEL_GAME;
    model->payoff = payoff;
    if (graph->has_estimates) model->evaluate = evaluate;
    for (uint32_t i = 0; i < graph->state_count; i++) {
        if (graph->states[i].turn == FERRY_TURN_CHANCE) model->flags |= FERRY_MODEL_CHANCE;
        model->payoff_limit = fmax(model->payoff_limit, fabs(graph->states[i].payoff));
    }
}

static void declare_puzzle(ferry_setup *setup, const dot_graph *graph, ferry_model *model)
{
    if (graph->lacks_goal) model->why_dead = refuse_to_solve;
    if (!graph->has_estimates) return;
    model->estimate = estimate;
    if (dot_estimates_are_admissible(setup, graph)) model->flags |= FERRY_MODEL_ADMISSIBLE;
}

static void build(ferry_setup *setup, Agraph_t *drawn, ferry_model *model)
{
    dot_graph *graph = ferry_setup_allocate(setup, sizeof *graph);
    if (!graph || !dot_read_states(setup, drawn, graph) || !dot_find_start(setup, drawn, graph) ||
        !dot_read_moves(setup, drawn, graph))
        return;
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_THREAD_SAFE | (graph->unit_cost ? FERRY_MODEL_UNIT_COST : 0),
        .state_size = sizeof graph->start,
        .data = graph,
        .start = start,
        .status = status,
        .expand = expand,
        .title = read_title(setup, drawn),
        .player_names = {dot_text(setup, drawn, "first"), dot_text(setup, drawn, "second")},
        .format_state = format_state,
        .parse_state = parse_state,
        .format_move = format_move,
        .format_label = format_label,
        .describe = describe,
        .locate = graph->has_places ? locate : NULL,
        .rank = rank,
        .rank_count = graph->state_count,
        .cost_scale = graph->cost_scale};
    if (graph->game)
        declare_game(graph, model);
    else
        declare_puzzle(setup, graph, model);
    settle_identity(setup, graph);
}

static void create(ferry_setup *setup, ferry_model *model)
{
    c_locale locale = c_locale_enter();
    graphviz_lock();
    Agraph_t *drawn = dot_parse(setup);
    if (drawn) {
        build(setup, drawn, model);
        agclose(drawn);
    }
    graphviz_unlock();
    c_locale_leave(locale);
}

const ferry_model_type *ferry_dot_type(void)
{
    static const char *const extensions[] = {".dot", ".gv", NULL};
    static const ferry_model_type type = {
        .size = sizeof type,
        .name = "dot",
        .version = 1,
        .summary = "A graph in a DOT file: its nodes are states, and its edges moves.",
        .state_notation = "A node's `state` attribute, or else its name.",
        .move_notation = "An edge's label, or else the state that it leads to.",
        .params = params,
        .extensions = extensions,
        .create = create};
    return &type;
}
