/* Where a drawn graph starts. People mark that with an attribute, with an arrow from nowhere as in
 * an automaton, by a name, or not at all. */
#include "dot_graph.h"

#include "base/text.h"

#include <inttypes.h>

typedef enum { LOOKS_LIKE_A_STATE, LOOKS_BLANK, LOOKS_LIKE_NOTHING } node_look;

static bool says_start(const char *text)
{
    static const char *const words[] = {"start", "__start", "__start0", "init", "initial", "begin"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (text_alike(text, words[i])) return true;
    return false;
}

static node_look look_of(Agnode_t *node)
{
    const char *label = dot_value(node, "label");
    const char *shown = label && strcmp(label, "\\N") == 0 ? agnameof(node) : label;
    const bool blank = !shown || text_alike(shown, "");
    const bool borderless = dot_value_is(node, "shape", "none") ||
                            dot_value_is(node, "shape", "plain") ||
                            dot_value_is(node, "shape", "plaintext");
    if (dot_value_is(node, "shape", "point") || dot_is_invisible(node) || (borderless && blank))
        return LOOKS_LIKE_NOTHING;
    return blank || (borderless && says_start(shown)) ? LOOKS_BLANK : LOOKS_LIKE_A_STATE;
}

static bool has_rules(Agnode_t *node)
{
    static const char *const names[] = {"state", "goal", "lost", "turn", "payoff"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (dot_value(node, names[i])) return true;
    return false;
}

/* It looks less like a state than what it points at, so a graph drawn all in points has none. One
 * that branches by name is a junction, and one that an arrow leads to is an end. */
bool dot_is_start_marker(Agnode_t *node)
{
    const node_look look = look_of(node);
    if (look == LOOKS_LIKE_A_STATE || has_rules(node)) return false;
    uint32_t arrows = 0;
    bool named = false;
    for (Agedge_t *edge = agfstedge(agroot(node), node); edge;
         edge = agnxtedge(agroot(node), edge, node)) {
        if (dot_is_invisible(edge)) continue;
        if (agtail(edge) != node || look_of(aghead(edge)) >= look || dot_value(edge, "cost"))
            return false;
        arrows++;
        named |= dot_value(edge, "label") != NULL;
    }
    return arrows == 1 || (arrows > 1 && !named);
}

static void take_start(ferry_setup *setup, dot_graph *graph, Agnode_t *node, const char *source)
{
    const dot_state *state = &graph->states[dot_state_number(node)];
    const dot_state *other = &graph->states[graph->start];
    if (graph->start_from && other != state)
        dot_fail(setup, state->line,
                 "there are two starts: \"%s\", and \"%s\" on line %" PRIu32
                 "; choose one with the parameter start=",
                 state->text, other->text, other->line);
    graph->start = dot_state_number(node);
    graph->start_from = source;
}

static void find_marked(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        if (dot_flag(setup, node, "start") && !graph->states[dot_state_number(node)].marker)
            take_start(setup, graph, node, "start=true");
    if (graph->start_from) return;
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node)) {
        if (!graph->states[dot_state_number(node)].marker) continue;
        for (Agedge_t *edge = agfstout(drawn, node); edge; edge = agnxtout(drawn, edge))
            if (!dot_is_invisible(edge)) take_start(setup, graph, aghead(edge), "the start arrow");
    }
}

/* Of those that are visible; NULL if there is none. */
static Agedge_t *first_edge(Agraph_t *drawn)
{
    Agedge_t *first = NULL;
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        for (Agedge_t *edge = agfstout(drawn, node); edge; edge = agnxtout(drawn, edge))
            if (!dot_is_invisible(edge) && (!first || AGSEQ(edge) < AGSEQ(first))) first = edge;
    return first;
}

static bool has_visible_edge(Agraph_t *drawn, Agnode_t *node)
{
    for (Agedge_t *edge = agfstedge(drawn, node); edge; edge = agnxtedge(drawn, edge, node))
        if (!dot_is_invisible(edge)) return true;
    return false;
}

/* Files often open with their goals, to give them a shape, or with a legend. */
static void find_unmarked(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        if (text_alike(agnameof(node), "start") && !graph->start_from)
            take_start(setup, graph, node, "the node named start");
    if (graph->start_from) return;
    Agnode_t *first = agfstnode(drawn);
    const bool can_start = !dot_is_end(&graph->states[0]) && has_visible_edge(drawn, first);
    Agedge_t *edge = can_start ? NULL : first_edge(drawn);
    if (edge)
        take_start(setup, graph, dot_value_is(edge, "dir", "back") ? aghead(edge) : agtail(edge),
                   "the first edge");
    else
        take_start(setup, graph, first, "the first node");
}

bool dot_find_start(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    const char *given = ferry_setup_text(setup, "start");
    if (given) {
        const dot_state *state = dot_named_state(setup, graph, "start", given);
        if (state) graph->start = (uint32_t)(state - graph->states);
        graph->start_from = "the parameter start";
    } else {
        find_marked(setup, drawn, graph);
        if (!graph->start_from) find_unmarked(setup, drawn, graph);
    }
    return !dot_failed(setup);
}
