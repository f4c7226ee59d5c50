/* The movement phase. A movement belongs to a cell and a layer, and takes along whatever is there.
 * Cells are tried down each column in turn, again and again until nothing more can move, so of two
 * objects that want one cell the earlier gets it. */
#include "machine.h"

static uint64_t *layer_plane(const ps_machine *m, uint32_t layer, uint32_t which)
{
    return PS_PLANE(m->program->grid, m->now.board, ps_layer_plane(m->program->game, layer, which));
}

/* Word `index` of the cells that still want to move. */
static uint64_t moving_word(const ps_grid *grid, const uint64_t *movements, uint32_t index)
{
    uint64_t moving = 0;
    for (uint32_t direction = 0; direction < PS_DIRECTIONS; direction++)
        moving |= PS_PLANE(grid, movements, direction)[index];
    return moving;
}

static bool try_move(ps_machine *m, const id_list *objects, uint64_t *movements, uint32_t cell)
{
    const ps_grid *grid = m->program->grid;
    uint32_t direction = 0;
    while (!ps_has(PS_PLANE(grid, movements, direction), cell)) direction++;
    if (!ps_has(grid->inner[direction], cell)) return false;
    uint32_t target = (uint32_t)((int32_t)cell + grid->stride[direction]);
    uint64_t *mover = NULL;
    for (size_t i = 0; i < objects->count; i++) {
        uint64_t *plane = PS_PLANE(grid, m->now.board, objects->items[i]);
        if (ps_has(plane, target)) return false;
        if (ps_has(plane, cell)) mover = plane;
    }
    if (mover) {
        ps_flip(mover, cell);
        ps_flip(mover, target);
    }
    ps_flip(PS_PLANE(grid, movements, direction), cell);
    return true;
}

static void move_layer(ps_machine *m, uint32_t layer)
{
    const ps_grid *grid = m->program->grid;
    uint64_t *movements = layer_plane(m, layer, 0);
    for (bool moved = true, stuck = true; moved && stuck;) {
        moved = stuck = false;
        for (uint32_t word = 0; word < grid->words; word++) {
            for (uint64_t left = moving_word(grid, movements, word); left; left &= left - 1) {
                uint32_t cell = 64 * word + ps_lowest_bit(left);
                bool went = try_move(m, &m->program->layers[layer], movements, cell);
                moved |= went;
                stuck |= !went;
            }
        }
    }
}

/* Bans the group behind each rigid movement that failed. Of a cell's layers, only the lowest such
 * counts, so `blamed` gathers the cells that are dealt with. */
static bool ban_groups(ps_machine *m, uint32_t layer, uint64_t *blamed)
{
    const ps_grid *grid = m->program->grid;
    bool any = false;
    for (uint32_t word = 0; word < grid->words; word++) {
        uint64_t failed = moving_word(grid, layer_plane(m, layer, 0), word) &
                          layer_plane(m, layer, PS_RIGID_MARK)[word] & ~blamed[word];
        blamed[word] |= failed;
        for (; failed; failed &= failed - 1) {
            uint32_t cell = 64 * word + ps_lowest_bit(failed);
            m->banned[m->rigid_group[layer * grid->cells + cell]] = any = true;
        }
    }
    return any;
}

bool ps_resolve_movements(ps_machine *machine)
{
    static const bool unused[PS_LAYER_PLANES];
    const ps_program *program = machine->program;
    size_t plane_size = program->grid->words * sizeof *machine->work;
    bool banned = false;
    if (program->rigid) memset(machine->work, 0, plane_size);
    for (uint32_t layer = 0; layer < program->game->layers.count; layer++) {
        bool *filled = &machine->filled[ps_layer_plane(program->game, layer, 0)];
        if (memcmp(filled, unused, sizeof unused) == 0) continue;
        move_layer(machine, layer);
        if (filled[PS_RIGID_MARK]) banned |= ban_groups(machine, layer, machine->work);
        memset(layer_plane(machine, layer, 0), 0, PS_LAYER_PLANES * plane_size);
        memset(filled, 0, sizeof unused);
    }
    return !banned;
}
