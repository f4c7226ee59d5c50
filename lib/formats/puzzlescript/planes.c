#include "planes.h"

uint64_t *ps_planes_new(const ps_loader *loader, const ps_grid *grid, size_t count)
{
    uint64_t *memory = ps_allocate(loader, ps_planes_size(grid, count), sizeof *memory);
    return memory ? ps_first_plane(grid, memory) : NULL;
}

uint32_t ps_room_ahead(const ps_grid *grid, uint32_t cell, uint32_t direction)
{
    switch (direction) {
    case PS_UP: return cell % grid->height + 1;
    case PS_LEFT: return cell / grid->height + 1;
    case PS_DOWN: return grid->height - cell % grid->height;
    default: return grid->width - cell / grid->height;
    }
}

bool ps_grid_init(const ps_loader *loader, ps_grid *grid, uint32_t width, uint32_t height)
{
    *grid = (ps_grid){.width = width,
                      .height = height,
                      .cells = width * height,
                      .words = (width * height + 63) / 64,
                      .stride = {-1, -(int32_t)height, 1, (int32_t)height}};
    uint64_t *masks = ps_planes_new(loader, grid, PS_DIRECTIONS + 1);
    if (!masks) return false;
    for (uint32_t i = 0; i <= PS_DIRECTIONS; i++) {
        uint64_t *mask = PS_PLANE(grid, masks, i);
        for (uint32_t cell = 0; cell < grid->cells; cell++)
            if (i == PS_DIRECTIONS || ps_room_ahead(grid, cell, i) > 1) ps_flip(mask, cell);
        *(i < PS_DIRECTIONS ? &grid->inner[i] : &grid->all) = mask;
    }
    return true;
}
