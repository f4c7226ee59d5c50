/* Seeded maps. They are fair: Red's half and army are Blue's, turned round or mirrored. */
#include "skirmish.h"

enum { SHORTEST_SIDE = 4, CELLS_PER_PATCH = 12, PATCH_STEPS = 3 };

/* An army of n units is the first n of these. */
static const unit_kind muster[SIDE_UNITS] = {WARRIOR, ARCHER,  GENERAL, MAGE,
                                             CAVALRY, WARRIOR, ARCHER,  CAVALRY};

static int draw_below(uint64_t *seed, int bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

/* Hexagons in an odd number of rows do not survive a half turn, but do survive a mirror. */
static map_cell twin_of(const battle_map *map, map_cell cell)
{
    bool mirrors = map->is_hex && map->height % 2;
    return cell_at(mirrors ? cell_column(cell) : map->width - 1 - cell_column(cell),
                   map->height - 1 - cell_row(cell));
}

static bool is_connected(const battle_rules *rules)
{
    uint8_t costs[MAP_CELLS];
    skirmish_flood(rules, NULL, cell_at(0, 0), TOO_FAR - 1, costs);
    for (int cell = 0; cell < MAP_CELLS; cell++)
        if (rules->map.terrain[cell] != WALL && costs[cell] == TOO_FAR) return false;
    return true;
}

/* The armies' rows stay plain. */
static bool is_between_armies(const battle_map *map, map_cell cell)
{
    int row = cell_row(cell);
    return map_holds(map, cell_column(cell), row) && row >= 2 && row < map->height - 2;
}

static void paint(battle_map *map, map_cell cell, uint8_t terrain)
{
    map->terrain[cell] = map->terrain[twin_of(map, cell)] = terrain;
}

/* A short random walk. It leaves out a wall that would cut the map in two. */
static void add_patch(battle_rules *rules, uint8_t terrain, uint64_t *seed)
{
    battle_map *map = &rules->map;
    int column = draw_below(seed, map->width);
    map_cell cell = cell_at(column, 2 + draw_below(seed, map->height - 4));
    for (int step = 0; step < PATCH_STEPS && is_between_armies(map, cell); step++) {
        uint8_t before = map->terrain[cell];
        paint(map, cell, terrain);
        if (terrain == WALL && !is_connected(rules)) paint(map, cell, before);
        map_cell around[MAP_MOST_NEIGHBOURS];
        int count = map_neighbours(map, cell, around);
        cell = around[draw_below(seed, count)];
    }
}

/* It works on a copy in which all ground costs the same, so that tuning never changes a map. */
static void add_terrain(battle_map *map, uint64_t seed)
{
    static const uint8_t patches[] = {WALL, FOREST, WATER, MOUNTAIN, FOREST};
    battle_rules draft = {.map = *map, .figures.cost = {1, 1, 1, 1, 1}};
    for (int row = 0; row < map->height; row++)
        memset(&draft.map.terrain[cell_at(0, row)], PLAIN, (size_t)map->width);
    for (int i = 0; i < map->width * (map->height - 4) / CELLS_PER_PATCH; i++)
        add_patch(&draft, patches[i % (int)sizeof patches], &seed);
    *map = draft.map;
}

/* Warriors and cavalry stand in front. Each row fills from its middle outwards. */
static void deploy(battle_rules *rules, int count)
{
    int filled[2] = {0};
    for (int i = 0; i < count; i++) {
        int row = muster[i] == WARRIOR || muster[i] == CAVALRY;
        int place = filled[row]++;
        int column = (rules->map.width - 1) / 2 + (place % 2 ? place / 2 + 1 : -place / 2);
        map_cell cell = cell_at(column, row);
        rules->opening.units[i] = fresh_unit(rules, muster[i], cell);
        rules->opening.units[SIDE_UNITS + i] =
            fresh_unit(rules, muster[i], twin_of(&rules->map, cell));
    }
}

static bool is_side(uint32_t length)
{
    return length >= SHORTEST_SIDE && length <= MAP_LONGEST_SIDE;
}

static bool read_size(ferry_setup *setup, battle_map *map)
{
    const char *text = ferry_setup_text(setup, "size");
    uint32_t width = 0;
    uint32_t height = 0;
    if (!scan_size(text, &width, &height) || !is_side(width) || !is_side(height))
        return models_fail(setup->context, "size must be like 12x10, with sides from %d to %d",
                           SHORTEST_SIDE, MAP_LONGEST_SIDE);
    map->width = (int)width;
    map->height = (int)height;
    ferry_setup_settle(setup, "size", models_phrase(setup, "%dx%d", map->width, map->height));
    return true;
}

bool skirmish_generate(ferry_setup *setup, battle_rules *rules)
{
    int count = (int)ferry_setup_int(setup, "units", 1, SIDE_UNITS);
    int64_t seed = ferry_setup_int(setup, "seed", 0, UINT32_MAX);
    if (setup->context->error.code || !read_size(setup, &rules->map)) return false;
    add_terrain(&rules->map, (uint64_t)seed * UINT64_C(0x9E3779B97F4A7C15));
    deploy(rules, count);
    return true;
}
