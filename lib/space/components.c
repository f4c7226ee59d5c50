/* Strongly connected components (Tarjan, 1972), with an explicit stack so that it can pause at any
 * node. As in Pearce's variant (2016), a node joins the stack of open nodes when it is left, and
 * low links are kept only for the nodes on the path. */
#include "space/components.h"

#include "base/compiler.h"

#define FINISHED UINT32_MAX /* as a rank: its component is known, so it lowers no low link */

typedef struct visit {
    uint32_t id;
    uint32_t edge;
    uint32_t low_link; /* the lowest rank that it is known to lead to */
    uint32_t open_before;
} visit;

bool components_init(components *self, heap *memory, const void *graph, edge_reader *next_edge,
                     size_t node_count)
{
    *self = (components){.graph = graph, .next_edge = next_edge, .node_count = node_count};
    column_init(&self->path, memory, sizeof(visit));
    column_init(&self->open, memory, sizeof(uint32_t));
    return sparse_init(&self->ranks, memory, node_count * sizeof(uint32_t));
}

void components_free(components *self)
{
    sparse_free(&self->ranks);
    column_clear(&self->path);
    column_clear(&self->open);
}

static uint32_t rank_of(const components *self, uint32_t id)
{
    const uint32_t *rank = sparse_peek(&self->ranks, (uint64_t)id * sizeof *rank);
    return rank ? *rank : 0;
}

static bool set_rank(components *self, uint32_t id, uint32_t rank)
{
    uint32_t *place = sparse_at(&self->ranks, (uint64_t)id * sizeof *place);
    if (place) *place = rank;
    return place != NULL;
}

static visit *deepest(const components *self)
{
    return &COLUMN_AT(&self->path, visit, self->path.count - 1);
}

static bool enter(components *self, uint32_t id)
{
    if (!set_rank(self, id, ++self->visited) || !column_push(&self->path)) return false;
    *deepest(self) =
        (visit){id, .low_link = self->visited, .open_before = (uint32_t)self->open.count};
    return true;
}

bool components_advance(components *self)
{
    assert(self->size == 0 && !components_are_done(self));
    if (self->path.count == 0) {
        uint32_t root = self->next_root++;
        return rank_of(self, root) || enter(self, root);
    }
    visit *here = deepest(self);
    for (uint32_t to = 0; self->next_edge(self->graph, here->id, &here->edge, &to);) {
        uint32_t rank = rank_of(self, to);
        if (!rank) return enter(self, to);
        here->low_link = MIN(here->low_link, rank);
    }
    visit left = *here;
    self->path.count--;
    if (!column_push_id(&self->open, left.id)) return false;
    if (left.low_link < rank_of(self, left.id))
        deepest(self)->low_link = MIN(deepest(self)->low_link, left.low_link);
    else
        self->size = self->open.count - left.open_before;
    return true;
}

uint32_t components_finish_member(components *self, size_t index)
{
    uint32_t id = components_member(self, index);
    set_rank(self, id, FINISHED); /* its page exists */
    if (index + 1 < self->size) return id;
    self->open.count -= self->size;
    self->size = 0;
    return id;
}
