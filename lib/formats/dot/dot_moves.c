/* Edges to moves, in the order of the file, and decimal costs to whole weights. */
#include "dot_graph.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define GREATEST_COST 1e12
#define GREATEST_WEIGHT 1e15 /* a double holds it exactly, and a thousand add up within 2^60 */
#define FINEST_SCALE 1e9

typedef struct move_list {
    dot_move *items;
    size_t count;
} move_list;

/* A name is typed on one line, whichever way its label is broken. */
static const char *read_name(ferry_setup *setup, Agedge_t *edge)
{
    char *name = dot_text(setup, edge, "label");
    if (!name) return NULL;
    for (char *at = name; (at = strchr(at, '\n'));) *at = ' ';
    for (size_t length = strlen(name); length && name[length - 1] == ' ';) name[--length] = '\0';
    name += strspn(name, " ");
    return *name ? name : NULL;
}

static double read_amount(ferry_setup *setup, const dot_graph *graph, Agedge_t *edge, uint32_t from)
{
    if (graph->states[from].turn == FERRY_TURN_CHANCE) {
        const double likelihood = dot_number(setup, edge, "probability", 1);
        if (likelihood <= 0 || likelihood > GREATEST_COST)
            dot_fail(setup, dot_line(edge), "a probability is above 0 and at most 1e12, not %g",
                     likelihood);
        return likelihood;
    }
    const double cost = dot_number(setup, edge, "cost", 1);
    if (cost < 0) dot_fail(setup, dot_line(edge), "the cost %g is negative", cost);
    if (cost > GREATEST_COST) dot_fail(setup, dot_line(edge), "a cost is at most 1e12");
    if (graph->game && cost != 1) dot_fail(setup, dot_line(edge), "a game's moves have no cost");
    return cost;
}

static void add_move(ferry_setup *setup, const dot_graph *graph, move_list *moves, Agedge_t *edge,
                     bool backwards)
{
    const uint32_t from = dot_state_number(backwards ? aghead(edge) : agtail(edge));
    const uint32_t to = dot_state_number(backwards ? agtail(edge) : aghead(edge));
    const char *name = read_name(setup, edge);
    moves->items[moves->count++] = (dot_move){.name = name ? name : graph->states[to].text,
                                              .from = from,
                                              .to = to,
                                              .line = dot_line(edge),
                                              .order = AGSEQ(edge),
                                              .amount = read_amount(setup, graph, edge, from)};
}

/* An edge goes the way that its arrowheads point, and both ways if it has none. */
static void add_edge(ferry_setup *setup, const dot_graph *graph, move_list *moves, Agedge_t *edge)
{
    const char *given = dot_value(edge, "dir");
    const bool forward = given ? dot_value_is(edge, "dir", "forward") : agisdirected(agroot(edge));
    const bool back = dot_value_is(edge, "dir", "back");
    if (given && !forward && !back && !dot_value_is(edge, "dir", "both") &&
        !dot_value_is(edge, "dir", "none"))
        dot_fail(setup, dot_line(edge), "dir is forward, back, both or none, not \"%s\"", given);
    add_move(setup, graph, moves, edge, back);
    if (!forward && !back && aghead(edge) != agtail(edge))
        add_move(setup, graph, moves, edge, true);
}

#define COMPARE(left, right) (((left) > (right)) - ((left) < (right)))

static int by_place(const void *left, const void *right)
{
    const dot_move *one = left, *other = right;
    return one->from != other->from ? COMPARE(one->from, other->from)
                                    : COMPARE(one->order, other->order);
}

static int by_name(const void *left, const void *right)
{
    const dot_move *one = left, *other = right;
    const int order = one->from == other->from ? strcmp(one->name, other->name) : 0;
    return order ? order : by_place(left, right);
}

/* A move that is drawn twice is one move, except for chance, where it could mean twice as likely.
 */
static void drop_repeats(ferry_setup *setup, const dot_graph *graph, move_list *moves)
{
    qsort(moves->items, moves->count, sizeof *moves->items, by_name);
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++) {
        const dot_move move = moves->items[i];
        const dot_move *last = kept ? &moves->items[kept - 1] : NULL;
        const dot_state *state = &graph->states[move.from];
        if (!last || last->from != move.from || strcmp(last->name, move.name) != 0)
            moves->items[kept++] = move;
        else if (last->to != move.to || last->amount != move.amount ||
                 state->turn == FERRY_TURN_CHANCE)
            dot_fail(setup, move.line,
                     "two moves from \"%s\" are named \"%s\"; the other is on line %" PRIu32
                     ". Give each a label of its own",
                     state->text, move.name, last->line);
    }
    moves->count = kept;
    qsort(moves->items, moves->count, sizeof *moves->items, by_place);
}

static bool is_whole(double number)
{
    return fabs(number - round(number)) <= number * 1e-14;
}

/* The graph's own scale, times the least power of ten that makes every cost whole. */
static void weigh_costs(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph, move_list moves)
{
    double scale = dot_number(setup, drawn, "cost_scale", 1);
    double greatest = 1;
    graph->unit_cost = true;
    for (size_t i = 0; i < moves.count; i++) {
        greatest = fmax(greatest, moves.items[i].amount);
        graph->unit_cost &= moves.items[i].amount == 1;
    }
    if (scale < 1 || scale != round(scale) || scale * greatest > GREATEST_WEIGHT) {
        dot_fail(setup, 0, "cost_scale is a whole number from 1 to %.0f",
                 floor(GREATEST_WEIGHT / greatest));
        return;
    }
    if (graph->unit_cost) scale = 1;
    for (size_t i = 0; i < moves.count; i++)
        while (!is_whole(moves.items[i].amount * scale) && scale < FINEST_SCALE &&
               greatest * scale * 10 <= GREATEST_WEIGHT)
            scale *= 10;
    graph->cost_scale = (int64_t)scale;
    for (size_t i = 0; i < moves.count; i++)
        moves.items[i].weight = llround(moves.items[i].amount * scale);
}

static void weigh_turn(const dot_state *state)
{
    double total = 0;
    for (uint32_t i = 0; i < state->move_count; i++) total += state->moves[i].amount;
    for (uint32_t i = 0; i < state->move_count; i++) {
        const double share = state->moves[i].amount / total * GREATEST_WEIGHT;
        state->moves[i].weight = state->turn == FERRY_TURN_CHANCE ? llround(fmax(share, 1)) : 1;
    }
}

bool dot_read_moves(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    const size_t most = 2 * (size_t)agnedges(drawn);
    move_list moves = {.items = ferry_setup_allocate(setup, most * sizeof *moves.items)};
    for (Agnode_t *node = agfstnode(drawn); node; node = agnxtnode(drawn, node))
        for (Agedge_t *edge = agfstout(drawn, node); edge && !dot_failed(setup);
             edge = agnxtout(drawn, edge))
            add_edge(setup, graph, &moves, edge);
    if (dot_failed(setup)) return false;

    drop_repeats(setup, graph, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        dot_state *state = &graph->states[moves.items[i].from];
        if (!state->moves) state->moves = &moves.items[i];
        if (++state->move_count > FERRY_MAX_MOVES)
            return dot_fail(setup, moves.items[i].line, "\"%s\" has more than %d moves",
                            state->text, FERRY_MAX_MOVES);
    }
    if (!graph->game) weigh_costs(setup, drawn, graph, moves);
    for (uint32_t i = 0; graph->game && i < graph->state_count; i++) weigh_turn(&graph->states[i]);
    return !dot_failed(setup);
}
