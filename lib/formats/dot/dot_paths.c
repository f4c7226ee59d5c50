/* Dijkstra's algorithm (1959), backwards from the goals. The whole graph is at hand, so what a file
 * claims, or leaves in doubt, can be checked against the true distances as it is opened. */
#include "dot_graph.h"

#include <assert.h>
#include <math.h>

typedef struct open_entry {
    double distance;
    uint32_t state;
} open_entry;

/* A binary heap. A state enters again when its distance falls, and the stale entry is skipped. */
typedef struct open_list {
    open_entry *entries;
    size_t count;
} open_list;

static void push(open_list *open, open_entry entry)
{
    size_t at = open->count++;
    for (; at > 0 && open->entries[(at - 1) / 2].distance > entry.distance; at = (at - 1) / 2)
        open->entries[at] = open->entries[(at - 1) / 2];
    open->entries[at] = entry;
}

static open_entry pop(open_list *open)
{
    open_entry *entries = open->entries;
    const open_entry least = entries[0], last = entries[--open->count];
    size_t at = 0;
    for (size_t child = 1; child < open->count; at = child, child = 2 * child + 1) {
        child += child + 1 < open->count && entries[child + 1].distance < entries[child].distance;
        if (entries[child].distance >= last.distance) break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return least;
}

double *dot_distances(ferry_setup *setup, const dot_graph *graph, const double *costs)
{
    const size_t states = graph->state_count, moves = graph->move_count;
    double *distances = ferry_setup_allocate(setup, states * sizeof *distances);
    /* The moves into each state, as chains of their numbers plus 1. */
    size_t *first_in = ferry_setup_allocate(setup, (states + moves) * sizeof *first_in);
    open_list open = {.entries =
                          ferry_setup_allocate(setup, (states + moves) * sizeof(open_entry))};
    if (dot_failed(setup)) return NULL;

    size_t *next_in = first_in + states;
    for (size_t i = 0; i < moves; i++) {
        if (dot_is_end(&graph->states[graph->moves[i].from])) continue;
        next_in[i] = first_in[graph->moves[i].to];
        first_in[graph->moves[i].to] = i + 1;
    }
    for (uint32_t state = 0; state < states; state++) {
        const bool goal = graph->states[state].turn == FERRY_END_SOLVED;
        distances[state] = goal ? 0 : (double)INFINITY;
        if (goal) push(&open, (open_entry){0, state});
    }
    while (open.count) {
        const open_entry nearest = pop(&open);
        if (nearest.distance > distances[nearest.state]) continue;
        for (size_t in = first_in[nearest.state]; in; in = next_in[in - 1]) {
            assert(costs[in - 1] >= 0);
            const open_entry before = {nearest.distance + costs[in - 1], graph->moves[in - 1].from};
            if (before.distance >= distances[before.state]) continue;
            distances[before.state] = before.distance;
            push(&open, before);
        }
    }
    return distances;
}

/* Rounding keeps an admissible estimate so, since every true distance is a whole weight. */
int64_t dot_estimate(const dot_graph *graph, const dot_state *state)
{
    return llround(fmin(state->estimate * (double)graph->cost_scale, DOT_GREATEST_WEIGHT));
}

bool dot_estimates_are_admissible(ferry_setup *setup, const dot_graph *graph)
{
    double *weights = ferry_setup_allocate(setup, graph->move_count * sizeof *weights);
    if (!weights) return false;
    for (size_t i = 0; i < graph->move_count; i++) weights[i] = (double)graph->moves[i].weight;
    const double *distances = dot_distances(setup, graph, weights);
    for (uint32_t i = 0; distances && i < graph->state_count; i++)
        if ((double)dot_estimate(graph, &graph->states[i]) > distances[i]) return false;
    return distances != NULL;
}
