/* Nodes to states. Whatever could be read in two ways is refused. */
#include "dot_graph.h"

#include <inttypes.h>

static bool is_game(Agraph_t *drawn)
{
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        if (dot_value(node, "turn") || dot_value(node, "payoff")) return true;
    return false;
}

static void read_puzzle_status(ferry_setup *setup, Agnode_t *node, dot_state *state)
{
    const bool lost = dot_flag(setup, node, "lost");
    const bool goal = dot_value(node, "goal") ? dot_flag(setup, node, "goal")
                                              : dot_value_is(node, "shape", "doublecircle");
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
    (graph->game ? read_game_status : read_puzzle_status)(setup, node, state);
    if (dot_flag(setup, node, "cut"))
        dot_fail(setup, state->line,
                 "--depth left out the moves of \"%s\", so answers could be wrong; draw the whole "
                 "graph, or remove cut=true to make such states dead ends",
                 state->text);
    enter(setup, graph, state);
}

static void find_start(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    const dot_state *start = NULL;
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node)) {
        if (!dot_flag(setup, node, "start")) continue;
        graph->start = dot_state_number(node);
        const dot_state *state = &graph->states[graph->start];
        if (start)
            dot_fail(setup, state->line,
                     "there are two starts: \"%s\", and \"%s\" on line %" PRIu32, state->text,
                     start->text, start->line);
        start = state;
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
    graph->states = ferry_setup_allocate(setup, graph->state_count * sizeof *graph->states);
    for (Agnode_t *node = agfstnode(drawn); node && !dot_failed(setup);
         node = agnxtnode(drawn, node))
        read_state(setup, graph, node);
    if (dot_failed(setup)) return false;

    find_start(setup, drawn, graph);
    if (!graph->game && !has_goal(graph) && !dot_value_is(drawn, "goal", "none"))
        dot_fail(setup, 0,
                 "there is no goal; give a node goal=true or shape=doublecircle, or the graph "
                 "goal=none if that is meant. A diagram reads back if drawn with --style plain");
    return !dot_failed(setup);
}
