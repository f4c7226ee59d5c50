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

/* One line of a scenario. Its texts last as long as the model. */
typedef struct grid_query {
    uint32_t number;   /* in its file, from 1; 0 if there is no scenario */
    const char *place; /* the file and the line, for messages */
    const char *map_name;
    uint32_t width, height;
    const char *from, *to; /* as X/Y */
} grid_query;

/* map.c. `name` is for messages. */
bool grid_read_map(ferry_setup *setup, const char *name, const char *text, size_t size,
                   grid_map *map);

/* scenario.c */
bool grid_is_scenario(const ferry_model_options *options);
/* The query that the parameter `level` picks, and its map. */
bool grid_read_scenario(ferry_setup *setup, grid_query *query, grid_map *map);

static inline grid_terrain grid_at(const grid_map *map, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) return GRID_BLOCKED;
    return map->cells[y * map->width + x];
}

#endif
