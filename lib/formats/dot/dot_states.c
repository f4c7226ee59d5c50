/* Nodes to states. Whatever could be read in two ways is refused. */
#include "dot_graph.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>

static bool is_game(Agraph_t *drawn)
{
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        if (dot_value(node, "turn") || dot_value(node, "payoff")) return true;
    return false;
}

static bool has_double_border(Agnode_t *node)
{
    return dot_value_is(node, "shape", "doublecircle") ||
           dot_value_is(node, "shape", "doubleoctagon") || dot_value_is(node, "peripheries", "2");
}

static void read_puzzle_status(ferry_setup *setup, Agnode_t *node, dot_state *state)
{
    const bool lost = dot_flag(setup, node, "lost");
    const bool goal =
        dot_value(node, "goal") ? dot_flag(setup, node, "goal") : !lost && has_double_border(node);
    if (goal && lost) dot_fail(setup, state->line, "\"%s\" is both a goal and lost", state->text);
    if (goal) state->turn = FERRY_END_SOLVED;
    if (lost) state->turn = FERRY_END_LOST;
}

static void read_game_status(ferry_setup *setup, Agnode_t *node, dot_state *state)
{
    if (dot_flag(setup, node, "goal") || dot_flag(setup, node, "lost")) {
        dot_fail(setup, state->line,
                 "\"%s\" has goal or lost, but turn and payoff make this a game; give it a payoff",
                 state->text);
    } else if (dot_value(node, "payoff")) {
        state->turn = FERRY_END_OVER;
        state->payoff = dot_number(setup, node, "payoff", 0);
    } else if (dot_value_is(node, "turn", "2")) {
        state->turn = FERRY_TURN_SECOND;
    } else if (dot_value_is(node, "turn", "chance")) {
        state->turn = FERRY_TURN_CHANCE;
    } else if (!dot_value_is(node, "turn", "1")) {
        dot_fail(setup, state->line,
                 "in a game, \"%s\" needs turn=1, turn=2, turn=chance or a payoff", state->text);
    }
}

/* An invisible node that only steers the layout. */
static bool is_scaffolding(Agnode_t *node)
{
    for (Agedge_t *edge = agfstedge(agroot(node), node); edge && dot_is_invisible(node);
         edge = agnxtedge(agroot(node), edge, node))
        if (!dot_is_invisible(edge)) return false;
    return dot_is_invisible(node);
}

static void read_estimate(ferry_setup *setup, dot_graph *graph, Agnode_t *node, dot_state *state)
{
    /* `h` is what a course calls it, but a file may have its own use for so short a name. */
    const char *h = dot_value(node, "h");
    double number = 0;
    const char *rest = h ? dot_scan_number(h, &number) : NULL;
    const bool has_h = rest && !*rest && (graph->game || number >= 0);
    if (!has_h && !dot_value(node, "estimate")) return;
    graph->has_estimates = true;
    state->estimate = dot_number(setup, node, "estimate", number);
    if (!graph->game && state->estimate < 0)
        dot_fail(setup, state->line, "the estimate %g is negative", state->estimate);
}

/* Graphviz's `pos` is "x,y", perhaps with more after it, and its y grows upwards. */
static bool read_place(Agnode_t *node, dot_state *state)
{
    const char *pos = dot_value(node, "pos");
    const char *rest = pos ? dot_scan_number(pos, &state->x) : NULL;
    if (!rest || *rest != ',' || !dot_scan_number(rest + 1, &state->y)) return false;
    state->y = -state->y;
    return fabs(state->x) + fabs(state->y) < DOT_GREATEST_COST;
}

static void enter(ferry_setup *setup, dot_graph *graph, dot_state *state)
{
    const dot_state *twin = NULL;
    HASH_FIND_STR(graph->by_text, state->text, twin);
    if (twin)
        dot_fail(setup, state->line,
                 "two nodes have the state \"%s\"; the other is on line %" PRIu32, state->text,
                 twin->line);
    else
        HASH_ADD_KEYPTR(hh, graph->by_text, state->text, strlen(state->text), state);
}

static void read_state(ferry_setup *setup, dot_graph *graph, Agnode_t *node)
{
    dot_state *state = &graph->states[dot_state_number(node)];
    state->line = dot_line(node);
    state->text = dot_text(setup, node, "state");
    if (!state->text) state->text = dot_copy(setup, agnameof(node));
    state->label = dot_value_is(node, "label", "\\n") ? NULL : dot_text(setup, node, "label");
    if (!state->label) state->label = state->text;
    if (dot_failed(setup)) return;
    state->marker = dot_is_start_marker(node);
    if (!state->marker && !is_scaffolding(node)) {
        (graph->game ? read_game_status : read_puzzle_status)(setup, node, state);
        read_estimate(setup, graph, node, state);
        graph->has_places &= read_place(node, state);
    }
    if (dot_value(node, "class") && dot_value(node, "tooltip") && strcmp(state->text, "n0") == 0)
        dot_fail(setup, 0,
                 "this is one of Ferry's pictures, which may leave moves out; a diagram reads back "
                 "if drawn with --style plain");
    if (dot_flag(setup, node, "cut"))
        dot_fail(setup, state->line,
                 "--depth left out the moves of \"%s\", so answers could be wrong; draw the whole "
                 "graph, or remove cut=true to make such states dead ends",
                 state->text);
    enter(setup, graph, state);
}

dot_state *dot_find_state(const dot_graph *graph, const char *text, const char **problem)
{
    dot_state *found = NULL;
    HASH_FIND_STR(graph->by_text, text, found);
    *problem = "no node has that state";
    for (int by_label = 0; by_label < 2 && !found; by_label++) {
        for (dot_state *state = graph->states; state < graph->states + graph->state_count;
             state++) {
            if (!text_alike(by_label ? state->label : state->text, text)) continue;
            if (found) {
                *problem = "it could be more than one node";
                return NULL;
            }
            found = state;
        }
    }
    return found;
}

dot_state *dot_named_state(ferry_setup *setup, const dot_graph *graph, const char *parameter,
                           const char *text)
{
    const char *problem = NULL;
    dot_state *state = dot_find_state(graph, text, &problem);
    if (!state) dot_fail(setup, 0, "%s=%s: %s", parameter, text, problem);
    return state;
}

/* The parameter is one state, or several split by |, in place of the file's goals. */
static void replace_goals(ferry_setup *setup, dot_graph *graph, const char *given)
{
    for (uint32_t i = 0; i < graph->state_count; i++)
        if (graph->states[i].turn == FERRY_END_SOLVED) graph->states[i].turn = FERRY_TURN_FIRST;
    const char *problem = NULL;
    const bool is_one = dot_find_state(graph, given, &problem);
    if (!is_one && text_alike(given, "none")) return;
    for (char *name = dot_copy(setup, given), *bar = NULL; name; name = bar ? bar + 1 : NULL) {
        bar = is_one ? NULL : strchr(name, '|');
        if (bar) *bar = '\0';
        dot_state *state = dot_named_state(setup, graph, "goal", name);
        if (state) state->turn = FERRY_END_SOLVED;
    }
}

static bool has_goal(const dot_graph *graph)
{
    for (uint32_t i = 0; i < graph->state_count; i++)
        if (graph->states[i].turn == FERRY_END_SOLVED) return true;
    return false;
}

bool dot_read_states(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    graph->state_count = (uint32_t)agnnodes(drawn);
    if (!graph->state_count) return dot_fail(setup, 0, "the graph has no nodes");
    graph->game = is_game(drawn);
    graph->has_places = true;
    graph->states = ferry_setup_allocate(setup, graph->state_count * sizeof *graph->states);
    for (Agnode_t *node = agfstnode(drawn); node && !dot_failed(setup);
         node = agnxtnode(drawn, node))
        read_state(setup, graph, node);
    if (dot_failed(setup)) return false;

    const char *goal = ferry_setup_text(setup, "goal");
    if (graph->game && (goal || ferry_setup_given(setup, "cost")))
        return dot_fail(setup, 0, "turn and payoff make this a game, which has no goal or costs");
    if (goal) replace_goals(setup, graph, goal);
    graph->lacks_goal =
        !graph->game && !goal && !has_goal(graph) && !dot_value_is(drawn, "goal", "none");
    return !dot_failed(setup);
}
