#include "search/puzzle/evaluator.h"

#include "base/hash.h"

#include <assert.h>
#include <stdlib.h>

/* The same in either order, since a row that is turned round keeps its neighbours. */
static uint32_t neighbours_key(uint32_t left, uint32_t right)
{
    return (uint32_t)hash_mix64((uint64_t)MIN(left, right) << 32 | MAX(left, right));
}

/* Lists are taken as the rows of a grid. But one list that is most of the state, and whose length
 * is a square, is taken as the whole grid. */
static int32_t guess_row_length(const atom_list *list)
{
    size_t longest = 0;
    for (size_t i = 0, length = 0; i < list->atoms.count; i++) {
        length = atom_continues_list(list, i) ? length + 1 : 1;
        longest = MAX(longest, length);
    }
    const size_t side = (size_t)sqrt((double)longest);
    return side * side == longest && 2 * longest > list->atoms.count ? (int32_t)side : INT32_MAX;
}

/* The point of an atom, given that of the one before. */
static grid_point next_point(const evaluator *self, size_t index, grid_point before)
{
    if (atom_continues_list(&self->atoms, index) && before.column + 1 < self->row_length)
        return (grid_point){before.row, before.column + 1};
    return (grid_point){before.row + 1, 0};
}

bool evaluator_set_goal(evaluator *self, const void *goal)
{
    if (!evaluator_read(self, goal, BY_PLACE)) return false;
    const ferry_atom *atoms = self->atoms.atoms.items;
    self->has_goal = true;
    self->goal_size = self->atoms.atoms.count;
    self->row_length = guess_row_length(&self->atoms);
    atom_set_assign(&self->goal_atoms, &self->atoms);
    memset(&self->goal_neighbours, 0, sizeof self->goal_neighbours);
    memset(self->homes, 0, sizeof self->homes);
    grid_point point = {0};
    for (size_t i = 0; i < self->goal_size; i++) {
        point = next_point(self, i, point);
        goal_home *home = &self->homes[atoms[i].value % GOAL_HOMES];
        *home = (goal_home){atoms[i].value, home->count + 1, point};
        if (atom_continues_list(&self->atoms, i))
            atom_set_add(&self->goal_neighbours,
                         neighbours_key(atoms[i - 1].value, atoms[i].value));
    }
    return true;
}

void evaluator_free(evaluator *self)
{
    if (self->ctx) atoms_free(&self->atoms, self->ctx->memory);
}

bool evaluator_offers(const evaluator *self, measure kind)
{
    const ferry_model *model = &self->ctx->model;
    switch (kind) {
    case MEASURE_ESTIMATE: return model->estimate != NULL;
    case MEASURE_PROGRESS: return model->progress != NULL;
    case MEASURE_GOAL:
    case MEASURE_GAPS: return self->has_goal;
    default: return true;
    }
}

/* An atom that the goal lacks counts 1; or, if its value has one place there, the Manhattan
 * distance to that. */
static int64_t goal_distance(const evaluator *self)
{
    const ferry_atom *atoms = self->atoms.atoms.items;
    const size_t count = self->atoms.atoms.count;
    int64_t distance = count < self->goal_size ? (int64_t)(self->goal_size - count) : 0;
    grid_point point = {0};
    for (size_t i = 0; i < count; i++) {
        point = next_point(self, i, point);
        if (atom_set_has(&self->goal_atoms, self->atoms.keys.items[i])) continue;
        const goal_home *home = &self->homes[atoms[i].value % GOAL_HOMES];
        const int steps = abs(home->point.row - point.row) + abs(home->point.column - point.column);
        distance += home->count == 1 && home->value == atoms[i].value ? MAX(steps, 1) : 1;
    }
    return distance;
}

static int64_t count_gaps(const evaluator *self)
{
    const ferry_atom *atoms = self->atoms.atoms.items;
    int64_t gaps = 0;
    for (size_t i = 1; i < self->atoms.atoms.count; i++)
        gaps += atom_continues_list(&self->atoms, i) &&
                !atom_set_has(&self->goal_neighbours,
                              neighbours_key(atoms[i - 1].value, atoms[i].value));
    return gaps;
}

static int64_t count_runs(const atom_list *list)
{
    const ferry_atom *atoms = list->atoms.items;
    int64_t runs = 0;
    for (size_t i = 0; i < list->atoms.count; i++)
        runs += !atom_continues_list(list, i) || atoms[i].value != atoms[i - 1].value;
    return runs;
}

/* An atom counts 1, and 2 more if it lies on a lower one, as it must then move away and back. With
 * `flip` all ones, the order of values is reversed. */
static int64_t count_unsorted(const atom_list *list, uint32_t flip)
{
    int64_t count = (int64_t)list->atoms.count;
    uint32_t least = 0;
    for (size_t i = 0; i < list->atoms.count; i++) {
        const uint32_t value = list->atoms.items[i].value ^ flip;
        if (atom_continues_list(list, i) && value > least)
            count += 2;
        else
            least = value;
    }
    return count;
}

/* Breakpoints, as in sorting by reversals (Kececioglu and Sankoff, 1995). */
static int64_t count_breaks(const atom_list *list)
{
    const ferry_atom *atoms = list->atoms.items;
    int64_t breaks = 0;
    for (size_t i = 1; i < list->atoms.count; i++)
        breaks += atom_continues_list(list, i) && atoms[i].value - atoms[i - 1].value + 1 > 2;
    return breaks;
}

static int64_t count_bits(const atom_list *list)
{
    int64_t bits = 0;
    for (size_t i = 0; i < list->atoms.count; i++)
        for (uint32_t rest = list->atoms.items[i].value; rest; rest &= rest - 1) bits++;
    return bits;
}

int64_t evaluator_measure(evaluator *self, measure kind, const void *state, int64_t estimate)
{
    assert(evaluator_offers(self, kind));
    switch (kind) {
    case MEASURE_PROGRESS: return ~self->ctx->model.progress(&self->ctx->context, state);
    case MEASURE_GOAL: return goal_distance(self);
    case MEASURE_GAPS: return count_gaps(self);
    case MEASURE_RUNS: return count_runs(&self->atoms);
    case MEASURE_RISES: return count_unsorted(&self->atoms, 0);
    case MEASURE_FALLS: return count_unsorted(&self->atoms, UINT32_MAX);
    case MEASURE_BREAKS: return count_breaks(&self->atoms);
    case MEASURE_BITS: return count_bits(&self->atoms);
    default: return estimate;
    }
}
