/* What a puzzle's moves cost. People write a length in `cost`, in `weight` or in the label, but
 * Graphviz's `weight` may be only for the layout, and a number in a label may be an automaton's
 * symbol. Where the file does not settle that, and it matters, the user is asked. */
#include "dot_graph.h"

#include "base/text.h"

#include <math.h>

#define FINEST_SCALE 1e9

/* Besides `cost`, the attributes that people put lengths in. */
static const char *const CANDIDATES[] = {"weight", "label", "xlabel", "len", "length", "distance"};

static bool is_counted(const dot_graph *graph, const dot_move *move)
{
    return !graph->states[move->from].marker;
}

static bool is_label(const char *attribute)
{
    return text_alike(attribute, "label") || text_alike(attribute, "xlabel");
}

/* How the edges use an attribute. */
typedef struct usage {
    size_t edges;
    size_t values;  /* edges that have it */
    size_t numbers; /* values that are a number, and all with the same unit or none */
    size_t digits;  /* values that are only digits and separators, such as 1,200 */
} usage;

static usage survey(ferry_setup *setup, const dot_graph *graph, const char *attribute)
{
    usage use = {0};
    const char *first_unit = NULL;
    for (const dot_move *move = graph->moves; move < graph->moves + graph->move_count; move++) {
        if (!is_counted(graph, move)) continue;
        use.edges++;
        const char *text = dot_shown(setup, move->edge, attribute);
        if (!text || text_alike(text, "")) continue;
        use.values++;
        use.digits += !text[strspn(text, "0123456789.,' ")];
        double number = 0;
        const char *unit = dot_scan_number(text, &number);
        if (!unit || strpbrk(unit, "0123456789") || number < 0) continue;
        if (!first_unit) first_unit = unit;
        use.numbers += text_alike(unit, first_unit);
    }
    return use;
}

static bool is_undirected(const dot_graph *graph)
{
    for (const dot_move *move = graph->moves; move < graph->moves + graph->move_count; move++)
        if (is_counted(graph, move) && dot_direction_of(move->edge) != DOT_BOTH_WAYS) return false;
    return true;
}

/* The attribute that certainly holds the costs, or NULL. */
static const char *certain_source(ferry_setup *setup, const dot_graph *graph)
{
    if (survey(setup, graph, "cost").values) return "cost";
    const usage weights = survey(setup, graph, "weight");
    if (weights.values && weights.values == weights.edges) return "weight";
    const usage labels = survey(setup, graph, "label");
    const bool all_numbers = labels.numbers == labels.edges || labels.digits == labels.edges;
    return labels.values && all_numbers && is_undirected(graph) ? "label" : NULL;
}

/* A cost for each move. An edge without the attribute costs 1. */
static double *read_costs(ferry_setup *setup, const dot_graph *graph, const char *attribute)
{
    double *costs = ferry_setup_allocate(setup, graph->move_count * sizeof *costs);
    const usage use = attribute ? survey(setup, graph, attribute) : (usage){0};
    const bool may_have_unit = attribute && is_label(attribute) && use.numbers == use.values;
    for (size_t i = 0; i < graph->move_count && !dot_failed(setup); i++) {
        Agedge_t *edge = graph->moves[i].edge;
        costs[i] = 1;
        if (!attribute || !is_counted(graph, &graph->moves[i])) continue;
        const char *text = may_have_unit ? dot_shown(setup, edge, attribute) : NULL;
        if (text)
            dot_scan_number(text, &costs[i]);
        else
            costs[i] = dot_number(setup, edge, attribute, 1);
        if (costs[i] < 0) dot_fail(setup, dot_line(edge), "the cost %g is negative", costs[i]);
        if (costs[i] > DOT_GREATEST_COST) dot_fail(setup, dot_line(edge), "a cost is at most 1e12");
    }
    return dot_failed(setup) ? NULL : costs;
}

static bool is_best(const dot_move *move, double cost, const double *distances)
{
    return distances[move->to] + cost <= distances[move->from] * (1 + 1e-12);
}

/* A move that is best by the first costs, and not by the second; or NULL. */
static const dot_move *find_disagreement(ferry_setup *setup, const dot_graph *graph,
                                         const double *first, const double *second)
{
    const double *by_first = first ? dot_distances(setup, graph, first) : NULL;
    const double *by_second = second ? dot_distances(setup, graph, second) : NULL;
    for (size_t i = 0; by_first && by_second && i < graph->move_count; i++) {
        const dot_move *move = &graph->moves[i];
        if (!dot_is_end(&graph->states[move->from]) && is_best(move, first[i], by_first) &&
            !is_best(move, second[i], by_second))
            return move;
    }
    return NULL;
}

static void refuse_if_in_doubt(ferry_setup *setup, const dot_graph *graph, const char *source,
                               const double *costs)
{
    for (size_t i = 0; i < COUNT_OF(CANDIDATES) && !dot_failed(setup); i++) {
        const char *rival = CANDIDATES[i];
        const usage use = survey(setup, graph, rival);
        if (!use.numbers || use.numbers < (source ? use.edges : use.values)) continue;
        const dot_move *move =
            find_disagreement(setup, graph, costs, read_costs(setup, graph, rival));
        if (move)
            dot_fail(setup, 0,
                     "the best move from \"%s\" depends on whether the edges' %s is their cost. "
                     "Say which with a parameter after the file's name: :cost=%s, or :cost=%s",
                     graph->states[move->from].text, rival, rival,
                     source ? source : "none if every move counts 1");
    }
}

const char *dot_read_costs(ferry_setup *setup, dot_graph *graph)
{
    const char *given = ferry_setup_text(setup, "cost");
    const char *source = given ? given : certain_source(setup, graph);
    if (source && text_alike(source, "none")) source = NULL;
    if (given && source && !survey(setup, graph, source).values)
        dot_fail(setup, 0,
                 "cost=%s, but no edge has a %s; it is label, weight, another of the "
                 "edges' attributes, or none",
                 given, given);
    const double *costs = read_costs(setup, graph, source);
    if (!costs) return NULL;
    if (!given && !(source && strcmp(source, "cost") == 0))
        refuse_if_in_doubt(setup, graph, source, costs);
    for (size_t i = 0; i < graph->move_count; i++) graph->moves[i].amount = costs[i];
    graph->costs_from = source ? source : "none";
    return source;
}

static bool is_whole(double number)
{
    return fabs(number - round(number)) <= number * 1e-14;
}

/* The graph's own scale, times the least power of ten that makes every cost whole. */
void dot_weigh_costs(ferry_setup *setup, Agraph_t *drawn, dot_graph *graph)
{
    dot_move *moves = graph->moves;
    double scale = dot_number(setup, drawn, "cost_scale", 1);
    double greatest = 1;
    graph->unit_cost = true;
    for (size_t i = 0; i < graph->move_count; i++) {
        greatest = fmax(greatest, moves[i].amount);
        graph->unit_cost &= moves[i].amount == 1;
    }
    if (scale < 1 || scale != round(scale) || scale * greatest > DOT_GREATEST_WEIGHT) {
        dot_fail(setup, 0, "cost_scale is a whole number from 1 to %.0f",
                 floor(DOT_GREATEST_WEIGHT / greatest));
        return;
    }
    if (graph->unit_cost) scale = 1;
    for (size_t i = 0; i < graph->move_count; i++)
        while (!is_whole(moves[i].amount * scale) && scale < FINEST_SCALE &&
               greatest * scale * 10 <= DOT_GREATEST_WEIGHT)
            scale *= 10;
    graph->cost_scale = (int64_t)scale;
    for (size_t i = 0; i < graph->move_count; i++)
        moves[i].weight = llround(moves[i].amount * scale);
}
