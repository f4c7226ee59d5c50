/* A walker on a grid map, in the format of the Moving AI benchmarks. */
#ifndef MODELS_GRID_H
#define MODELS_GRID_H

#include "models/support.h"

enum { GRID_LONGEST_SIDE = 8192 };

/* A walker stays on the kind of terrain on which it starts. */
typedef enum grid_terrain { GRID_BLOCKED, GRID_LAND, GRID_WATER } grid_terrain;

typedef struct grid_map {
    int32_t width, height;
    uint8_t *cells; /* by rows; it lasts as long as the model */
} grid_map;

/* Reads the model's source, or without one `fallback`. */
bool grid_read_map(ferry_setup *setup, const char *fallback, grid_map *map);

static inline grid_terrain grid_at(const grid_map *map, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) return GRID_BLOCKED;
    return map->cells[y * map->width + x];
}

#endif
