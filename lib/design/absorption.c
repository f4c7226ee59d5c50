/* The absorption probabilities of a Markov chain (Kemeny and Snell, 1960), by Gauss-Seidel sweeps.
 *
 * The player's probability is pushed forwards, through one strongly connected component after
 * another, until each has drained. What is left behind is a fixed share of what came in, so a tiny
 * chance is as accurate as a large one. A large component with few exits drains too slowly, and
 * then sampling must do. */
#include "design/absorption.h"

static const double NEGLIGIBLE_SHARE = 1e-12;
enum { LEAST_LOOKS = 20000000, LOOKS_PER_NODE = 200 };

static bool add_chance(absorption *self, uint32_t id, double chance)
{
    const level_node *node = level_at(self->fates->graph, id);
    double *total = &self->stuck;
    if (level_is_safe(node))
        total = &self->finished;
    else if (!(node->fate & FATE_STUCK))
        total = sparse_at(&self->chances, (uint64_t)id * sizeof *total);
    if (total) *total += chance;
    return total != NULL;
}

bool absorption_begin(absorption *self, const fate_pass *fates)
{
    const level_graph *graph = fates->graph;
    assert(level_graph_is_whole(graph));
    *self =
        (absorption){.fates = fates,
                     .spans_left = fates->spans.count,
                     .looks_left = LEAST_LOOKS + (uint64_t)LOOKS_PER_NODE * fates->members.count};
    return sparse_init(&self->chances, graph->ctx->memory,
                       (uint64_t)graph->nodes.count * sizeof(double)) &&
           add_chance(self, 0, 1);
}

void absorption_free(absorption *self)
{
    sparse_free(&self->chances);
}

static bool move_on(absorption *self, uint32_t id)
{
    const level_graph *graph = self->fates->graph;
    const level_node *node = level_at(graph, id);
    double *here = sparse_at(&self->chances, (uint64_t)id * sizeof *here);
    if (!here) return false;
    const double chance = *here;
    *here = 0;
    self->moved += chance;
    if (level_is_dead(node)) self->doomed_moves += chance;

    uint32_t choices = 0;
    for (uint32_t edge = 0; edge < node->edge_count; edge++)
        choices += level_is_playable(graph, id, level_target(graph, node, edge));
    for (uint32_t edge = 0; edge < node->edge_count; edge++) {
        const uint32_t to = level_target(graph, node, edge);
        if (level_is_playable(graph, id, to) && !add_chance(self, to, chance / choices))
            return false;
    }
    return true;
}

static void end_sweep(absorption *self, const component_span *span)
{
    if (self->first_moved == 0) self->first_moved = self->moved;
    if (span->count == 1 || self->moved <= self->first_moved * NEGLIGIBLE_SHARE) {
        self->spans_left--;
        self->first_moved = 0;
    }
    self->member = 0;
    self->moved = 0;
}

bool absorption_step(absorption *self, step_budget *budget)
{
    const fate_pass *fates = self->fates;
    while (!absorption_is_done(self) && level_graph_tick(fates->graph, budget)) {
        const component_span *span =
            &COLUMN_AT(&fates->spans, component_span, self->spans_left - 1);
        /* Backwards, so that a node comes before those that it leads to, as far as cycles allow. */
        const size_t place = span->first + span->count - ++self->member;
        if (!move_on(self, COLUMN_AT(&fates->members, uint32_t, place))) return false;
        self->looks_left--;
        if (self->member == span->count) end_sweep(self, span);
    }
    return true;
}
