/* Edges to moves, in the order of the file, each with a name that no other from its state has. */
#include "dot_graph.h"

#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define COMPARE(left, right) (((left) > (right)) - ((left) < (right)))

static void add_move(dot_graph *graph, Agedge_t *edge, Agnode_t *from, Agnode_t *to)
{
    if (graph->states[dot_state_number(to)].marker) return;
    graph->moves[graph->move_count++] =
        (dot_move){.from = dot_state_number(from), .to = dot_state_number(to), .edge = edge};
}

static void add_edge(ferry_setup *setup, dot_graph *graph, Agedge_t *edge)
{
    if (dot_is_invisible(edge)) return;
    const dot_direction direction = dot_direction_of(edge);
    if (direction == DOT_UNKNOWN_WAY)
        dot_fail(setup, dot_line(edge), "dir is forward, back, both or none, not \"%s\"",
                 dot_value(edge, "dir"));
    if (direction != DOT_BACK) add_move(graph, edge, agtail(edge), aghead(edge));
    if (direction == DOT_BACK || (direction == DOT_BOTH_WAYS && aghead(edge) != agtail(edge)))
        add_move(graph, edge, aghead(edge), agtail(edge));
}

/* NAN unless the label is a number or a percentage. */
static double odds_in_label(ferry_setup *setup, Agedge_t *edge)
{
    const char *label = dot_shown(setup, edge, "label");
    double odds = 0;
    const char *rest = label ? dot_scan_number(label, &odds) : NULL;
    if (!rest || odds <= 0 || dot_value(edge, "probability")) return (double)NAN;
    return !*rest ? odds : text_alike(rest, "%") ? odds / 100 : (double)NAN;
}

/* In a drawn expectimax tree the odds are the labels, which then add up to 1 but for rounding. */
static void read_likelihoods(ferry_setup *setup, dot_graph *graph)
{
    dot_move *end = graph->moves + graph->move_count;
    double *totals = ferry_setup_allocate(setup, graph->state_count * sizeof *totals);
    for (dot_move *move = graph->moves; totals && move < end; move++)
        totals[move->from] += move->amount = odds_in_label(setup, move->edge);
    for (dot_move *move = graph->moves; totals && move < end; move++) {
        const bool by_chance = graph->states[move->from].turn == FERRY_TURN_CHANCE;
        if (by_chance && fabs(totals[move->from] - 1) < 0.025) continue;
        const uint32_t line = dot_line(move->edge);
        move->amount = dot_number(setup, move->edge, by_chance ? "probability" : "cost", 1);
        if (by_chance && (move->amount <= 0 || move->amount > DOT_GREATEST_COST))
            dot_fail(setup, line, "a probability is above 0 and at most 1e12, not %g",
                     move->amount);
        if (!by_chance && move->amount != 1) dot_fail(setup, line, "a game's moves have no cost");
    }
}

/* A name is typed on one line, whichever way its label is broken. */
static const char *read_label(ferry_setup *setup, Agedge_t *edge)
{
    char *name = dot_text(setup, edge, "label");
    if (!name) return NULL;
    for (char *at = name; (at = strchr(at, '\n'));) *at = ' ';
    for (size_t length = strlen(name); length && name[length - 1] == ' ';) name[--length] = '\0';
    name += strspn(name, " ");
    return *name ? name : NULL;
}

static int by_place(const void *left, const void *right)
{
    const dot_move *one = left, *other = right;
    return one->from != other->from ? COMPARE(one->from, other->from)
                                    : COMPARE(AGSEQ(one->edge), AGSEQ(other->edge));
}

static int by_name(const void *left, const void *right)
{
    const dot_move *one = left, *other = right;
    if (one->from != other->from) return COMPARE(one->from, other->from);
    const int order = strcmp(one->name, other->name);
    if (order) return order;
    if (one->to != other->to) return COMPARE(one->to, other->to);
    return one->amount != other->amount ? COMPARE(one->amount, other->amount)
                                        : by_place(left, right);
}

/* A move that is drawn twice is one move, except for chance, where it could mean twice as likely.
 */
static void drop_repeats(ferry_setup *setup, dot_graph *graph)
{
    qsort(graph->moves, graph->move_count, sizeof *graph->moves, by_name);
    size_t kept = 0;
    for (size_t i = 0; i < graph->move_count; i++) {
        const dot_move move = graph->moves[i];
        const dot_move *last = kept ? &graph->moves[kept - 1] : NULL;
        const dot_state *state = &graph->states[move.from];
        if (!last || last->from != move.from || strcmp(last->name, move.name) != 0 ||
            last->to != move.to || last->amount != move.amount)
            graph->moves[kept++] = move;
        else if (state->turn == FERRY_TURN_CHANCE)
            dot_fail(setup, dot_line(move.edge),
                     "chance's move \"%s\" from \"%s\" is also on line %" PRIu32
                     ". Draw it once with its whole probability, or label the two differently",
                     move.name, state->text, dot_line(last->edge));
    }
    graph->move_count = kept;
}

static void extend_name(ferry_setup *setup, dot_move *move, const char *joint, const char *more)
{
    const size_t size = strlen(move->name) + strlen(joint) + strlen(more) + 1;
    char *name = ferry_setup_allocate(setup, size);
    if (!name) return;
    (void)snprintf(name, size, "%s%s%s", move->name, joint, more);
    move->name = name;
}

/* Moves with one name are told apart by where they lead, as in "4 to b", or else by a number.
 * Returns whether any was renamed, and so may now clash with another. */
static bool rename_namesakes(ferry_setup *setup, dot_graph *graph)
{
    qsort(graph->moves, graph->move_count, sizeof *graph->moves, by_name);
    const dot_move *end = graph->moves + graph->move_count;
    bool renamed = false;
    for (dot_move *first = graph->moves, *next = first; first < end; first = next) {
        while (next < end && next->from == first->from && strcmp(next->name, first->name) == 0)
            next++;
        if (next == first + 1) continue;
        renamed = true;
        bool by_target = false;
        for (dot_move *move = first; move < next && first->to != next[-1].to; move++) {
            if (move->labelled) extend_name(setup, move, " to ", graph->states[move->to].text);
            by_target |= move->labelled;
            move->labelled = false;
        }
        for (dot_move *move = first + 1; move < next && !by_target; move++) {
            char number[24];
            (void)snprintf(number, sizeof number, "(%td)", move - first + 1);
            extend_name(setup, move, " ", number);
        }
    }
    return renamed && !dot_failed(setup);
}

static void name_moves(ferry_setup *setup, dot_graph *graph, bool by_label)
{
    for (dot_move *move = graph->moves; move < graph->moves + graph->move_count; move++) {
        const char *label = by_label ? read_label(setup, move->edge) : NULL;
        move->labelled = label != NULL;
        move->name = label ? label : graph->states[move->to].text;
    }
    drop_repeats(setup, graph);
    while (rename_namesakes(setup, graph)) continue;
}

static void weigh_turn(const dot_state *state)
{
    double total = 0;
    for (uint32_t i = 0; i < state->move_count; i++) total += state->moves[i].amount;
    for (uint32_t i = 0; i < state->move_count; i++) {
        const double share = state->moves[i].amount / total * DOT_GREATEST_WEIGHT;
        state->moves[i].weight = state->turn == FERRY_TURN_CHANCE ? llround(fmax(share, 1)) : 1;
    }
}

bool dot_read_moves(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    graph->moves = ferry_setup_allocate(setup, 2 * (size_t)agnedges(drawn) * sizeof *graph->moves);
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        for (Agedge_t *edge = agfstout(drawn, node); edge && !dot_failed(setup);
             edge = agnxtout(drawn, edge))
            add_edge(setup, graph, edge);
    if (dot_failed(setup)) return false;

    if (graph->game) read_likelihoods(setup, graph);
    const char *costs = graph->game ? NULL : dot_read_costs(setup, graph);
    if (dot_failed(setup)) return false;
    name_moves(setup, graph, !costs || !text_alike(costs, "label"));

    qsort(graph->moves, graph->move_count, sizeof *graph->moves, by_place);
    for (dot_move *move = graph->moves; move < graph->moves + graph->move_count; move++) {
        dot_state *state = &graph->states[move->from];
        if (!state->moves) state->moves = move;
        if (++state->move_count > FERRY_MAX_MOVES)
            return dot_fail(setup, dot_line(move->edge), "\"%s\" has more than %d moves",
                            state->text, FERRY_MAX_MOVES);
    }
    if (!graph->game) dot_weigh_costs(setup, drawn, graph);
    for (uint32_t i = 0; graph->game && i < graph->state_count; i++) weigh_turn(&graph->states[i]);
    return !dot_failed(setup);
}
