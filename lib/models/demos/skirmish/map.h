/* The ground that a skirmish is fought on: squares, or hexagons whose even-numbered rows lie half a
 * cell to the right. A ring of wall surrounds it, so a cell's neighbours need no bounds check. */
#ifndef MODELS_SKIRMISH_MAP_H
#define MODELS_SKIRMISH_MAP_H

#include "models/support.h"

#include <stdlib.h>

enum {
    MAP_LONGEST_SIDE = 24,
    MAP_PITCH = 32,
    MAP_CELLS = MAP_PITCH * (MAP_LONGEST_SIDE + 2),
    MAP_MOST_NEIGHBOURS = 6
};

/* 0 is in the ring, and stands for none. */
typedef uint16_t map_cell;

typedef enum map_terrain { WALL, PLAIN, FOREST, MOUNTAIN, WATER, TERRAIN_COUNT } map_terrain;
#define TERRAIN_SYMBOLS "X.&^~"

typedef struct battle_map {
    int width, height;
    bool is_hex;
    uint8_t terrain[MAP_CELLS];
} battle_map;

static inline map_cell cell_at(int column, int row)
{
    return (map_cell)((row + 1) * MAP_PITCH + column + 1);
}

static inline int cell_column(map_cell cell)
{
    return cell % MAP_PITCH - 1;
}

static inline int cell_row(map_cell cell)
{
    return cell / MAP_PITCH - 1;
}

static inline bool map_holds(const battle_map *map, int column, int row)
{
    return column >= 0 && row >= 0 && column < map->width && row < map->height;
}

/* The column along an axis that is straight: on hexagons it slants. */
static inline int map_axis(const battle_map *map, map_cell cell)
{
    return cell_column(cell) - (map->is_hex ? cell_row(cell) / 2 : 0);
}

/* In steps, whatever lies between. On squares that is the Manhattan distance. */
static inline int map_distance(const battle_map *map, map_cell from, map_cell to)
{
    int across = map_axis(map, to) - map_axis(map, from);
    int down = cell_row(to) - cell_row(from);
    int both = abs(across) + abs(down);
    return map->is_hex ? (both + abs(across + down)) / 2 : both;
}

/* Returns how many it wrote. Walls are among them. */
static inline int map_neighbours(const battle_map *map, map_cell cell,
                                 map_cell around[MAP_MOST_NEIGHBOURS])
{
    int lean = cell_row(cell) % 2 ? 1 : -1;
    around[0] = (map_cell)(cell - MAP_PITCH);
    around[1] = (map_cell)(cell + MAP_PITCH);
    around[2] = (map_cell)(cell - 1);
    around[3] = (map_cell)(cell + 1);
    around[4] = (map_cell)(around[0] + lean);
    around[5] = (map_cell)(around[1] + lean);
    return map->is_hex ? 6 : 4;
}

#endif
