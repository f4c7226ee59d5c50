/* Rush Hour on boards other than 6x6. A state has a byte for each vehicle: its first cell. */
#include "rushhour.h"

typedef struct vehicle {
    char name;
    uint64_t shape; /* its cells when its first is cell 0 */
    uint64_t lane;  /* the row or the column that it lies along */
    uint32_t stride, length;
} vehicle;

struct rush_fleet {
    blocks_grid ground; /* the walls alone */
    uint64_t floor;
    uint32_t count;
    vehicle vehicles[BLOCKS_MOST_CELLS / 2]; /* the red car first */
    uint8_t start[BLOCKS_MOST_CELLS / 2];
    uint8_t goal; /* the red car's first cell at the exit */
};

static const rush_fleet *fleet_of(const ferry_context *context)
{
    return ((const rush_rules *)context->data)->fleet;
}

static void start(ferry_context *context, void *state)
{
    memcpy(state, fleet_of(context)->start, fleet_of(context)->count);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    return *(const uint8_t *)state == fleet_of(context)->goal ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const rush_fleet *fleet = fleet_of(context);
    const uint8_t *firsts = state;
    uint64_t gaps = fleet->floor;
    for (uint32_t i = 0; i < fleet->count; i++) gaps ^= fleet->vehicles[i].shape << firsts[i];

    for (uint32_t i = 0; i < fleet->count; i++) {
        const vehicle *each = &fleet->vehicles[i];
        const uint64_t open = gaps & each->lane;
        const uint64_t tail = blocks_bit(firsts[i]);
        for (int step = 1; step >= -1; step -= 2) {
            uint64_t entered = step > 0 ? tail << (each->length - 1) * each->stride : tail;
            for (int distance = step;; distance += step) {
                entered = step > 0 ? entered << each->stride : entered >> each->stride;
                if (!(entered & open)) break;
                uint8_t *next =
                    ferry_emit(out, rush_move(each->name, distance), 1, firsts, fleet->count);
                next[i] = (uint8_t)(firsts[i] + distance * (int)each->stride);
            }
        }
    }
}

blocks_grid rush_fleet_unpack(const rush_fleet *fleet, const uint8_t *state)
{
    blocks_grid grid = fleet->ground;
    for (uint32_t i = 0; i < fleet->count; i++)
        for (uint64_t rest = fleet->vehicles[i].shape << state[i]; rest; rest &= rest - 1)
            grid.cells[blocks_first(rest)] = fleet->vehicles[i].name;
    return grid;
}

bool rush_fleet_pack(const rush_fleet *fleet, const blocks_grid *grid, uint8_t *state)
{
    for (uint32_t i = 0; i < fleet->count; i++) {
        const vehicle *each = &fleet->vehicles[i];
        const uint64_t cells = blocks_cells_of(grid, each->name);
        if (!cells || cells & ~(each->lane & fleet->floor)) return false;
        state[i] = (uint8_t)blocks_first(cells);
        if (cells >> state[i] != each->shape) return false;
    }
    const blocks_grid again = rush_fleet_unpack(fleet, state);
    return memcmp(again.cells, grid->cells, (size_t)grid->width * grid->height) == 0;
}

static void add_vehicle(rush_fleet *fleet, char name)
{
    blocks_grid *grid = &fleet->ground;
    const uint64_t cells = blocks_cells_of(grid, name);
    if (!cells) return;
    const ferry_piece outline = rush_outline(grid, name);
    const bool in_row = outline.height == 1;
    assert(fleet->count < COUNT_OF(fleet->vehicles)); /* each has two cells or more */
    fleet->start[fleet->count] = (uint8_t)blocks_first(cells);
    fleet->vehicles[fleet->count++] =
        (vehicle){.name = name,
                  .shape = cells >> blocks_first(cells),
                  .lane = in_row ? (blocks_bit(grid->width) - 1) << outline.row * grid->width
                                 : blocks_left_edge(grid) << outline.column,
                  .stride = in_row ? 1 : grid->width,
                  .length = blocks_count(cells)};
    blocks_rename(grid, name, BLOCKS_EMPTY);
}

/* The walls and each vehicle's lane and length, which all positions of one puzzle share. */
static void settle_fleet(ferry_setup *setup, const rush_fleet *fleet)
{
    const char *text = models_phrase(setup, "%ux%u/%llx", fleet->ground.width, fleet->ground.height,
                                     (unsigned long long)fleet->floor);
    for (const vehicle *each = fleet->vehicles; each < fleet->vehicles + fleet->count; each++)
        text = models_phrase(setup, "%s/%c%u%c%u", text, each->name, each->length,
                             each->stride == 1 ? '-' : '|', blocks_first(each->lane));
    ferry_setup_settle(setup, "vehicles", text);
}

void rush_use_fleet(ferry_setup *setup, rush_rules *rules, const blocks_grid *grid,
                    ferry_model *model)
{
    rush_fleet *fleet = ferry_setup_allocate(setup, sizeof *fleet);
    if (!fleet) return;
    fleet->ground = *grid;
    add_vehicle(fleet, rules->red);
    for (const char *name = BLOCKS_NAMES; *name; name++) add_vehicle(fleet, *name);
    fleet->floor = blocks_cells_of(&fleet->ground, BLOCKS_EMPTY);
    fleet->goal =
        (uint8_t)(blocks_first(fleet->vehicles->lane) + grid->width - fleet->vehicles->length);
    settle_fleet(setup, fleet);
    rules->fleet = fleet;
    model->state_size = fleet->count;
    model->start = start;
    model->status = status;
    model->expand = expand;
}
