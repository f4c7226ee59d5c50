/* Generated maps and the walks on them, against plain relaxation over the reported terrain. */
#include "arena.h"

enum { MOST = 24, FAR = 9999, MAPS = 120 };

typedef struct spot {
    int x, y;
} spot;

typedef struct chart {
    int width, height;
    bool is_hex;
    char terrain[MOST][MOST + 1];
} chart;

static fixture open_map(uint64_t seed, chart *map)
{
    *map = (chart){.is_hex = seed % 2};
    char spec[80];
    uint64_t stream = seed;
    map->width = 4 + (int)random_below(&stream, seed % 10 ? 8 : 21);
    map->height = 4 + (int)random_below(&stream, seed % 10 ? 8 : 21);
    snprintf(spec, sizeof spec, "skirmish:size=%dx%d,grid=%s,units=%d,seed=%d", map->width,
             map->height, map->is_hex ? "hex" : "square", 1 + (int)(seed / 2 % 8), (int)seed);
    fixture subject = fixture_open(spec, NULL);
    const ferry_field *row =
        arena_field(ferry_position_facts(subject.position, NULL), "terrain")->first;
    for (int y = 0; y < map->height; y++, row = row->next)
        snprintf(map->terrain[y], sizeof map->terrain[y], "%s", row->text);
    return subject;
}

static spot spot_named(const char *name)
{
    return (spot){name[0] - 'a', (int)strtol(name + 1, NULL, 10) - 1};
}

/* By where the cells' middles lie, in half cells across. */
static bool touch(const chart *map, spot a, spot b)
{
    int across = abs(2 * (a.x - b.x) + (map->is_hex ? a.y % 2 - b.y % 2 : 0));
    return a.y == b.y ? across == 2 : abs(a.y - b.y) == 1 && across <= 1;
}

static int cost_of(const chart *map, spot at)
{
    char symbol = map->terrain[at.y][at.x];
    return symbol == 'X' ? FAR : 1 + (symbol != '.') + (symbol == '^' || symbol == '~');
}

static bool relax_around(const chart *map, spot from, int costs[MOST][MOST])
{
    bool changed = false;
    for (int i = 0; i < 9; i++) {
        spot to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
        if (to.x < 0 || to.y < 0 || to.x >= map->width || to.y >= map->height) continue;
        int cost = costs[from.y][from.x] + cost_of(map, to);
        if (!touch(map, from, to) || cost >= costs[to.y][to.x]) continue;
        costs[to.y][to.x] = cost;
        changed = true;
    }
    return changed;
}

static void relax(const chart *map, spot from, int costs[MOST][MOST])
{
    for (int i = 0; i < MOST * MOST; i++) costs[i / MOST][i % MOST] = FAR;
    costs[from.y][from.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < map->width * map->height; i++)
            changed |= relax_around(map, (spot){i % map->width, i / map->width}, costs);
    }
}

/* Returns how many units each side has. */
static int read_armies(fixture subject, spot armies[2][8])
{
    const char *text = ferry_position_text(subject.position, NULL) + 1;
    int count = 0;
    for (int side = 0; side < 2; side++, text += 2)
        for (count = 0; *text != '/'; text = strchr(text, ' ') + 1)
            armies[side][count++] = spot_named(text + 1);
    return count;
}

/* Each unit is as far from every enemy and every kind of ground as its counterpart is. */
static void assert_alike(const chart *map, spot armies[2][8], int count, int unit)
{
    int costs[2][MOST][MOST];
    int totals[2][128] = {{0}};
    for (int side = 0; side < 2; side++) {
        relax(map, armies[side][unit], costs[side]);
        for (int i = 0; i < map->width * map->height; i++) {
            int symbol = (unsigned char)map->terrain[i / map->width][i % map->width];
            int cost = costs[side][i / map->width][i % map->width];
            assert_true(symbol == 'X' || cost < FAR);
            totals[side][symbol] += cost;
        }
    }
    assert_memory_equal(totals[0], totals[1], sizeof totals[0]);
    for (int i = 0; i < count; i++)
        assert_int_equal(costs[0][armies[1][i].y][armies[1][i].x],
                         costs[1][armies[0][i].y][armies[0][i].x]);
}

static void generated_maps_are_fair_and_in_one_piece(void **unused)
{
    (void)unused;
    int with_walls = 0;
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        chart map;
        spot armies[2][8] = {0};
        fixture subject = open_map(seed, &map);
        int count = read_armies(subject, armies);
        assert_int_equal(count, 1 + seed / 2 % 8);
        for (int unit = 0; unit < count; unit++) assert_alike(&map, armies, count, unit);
        with_walls += memchr(map.terrain, 'X', sizeof map.terrain) != NULL;
        fixture_close(subject);
    }
    assert_true(with_walls > MAPS / 4);
}

static void assert_cheapest_path(const chart *map, spot at, const ferry_field *path,
                                 const char *goal, int costs[MOST][MOST])
{
    int paid = 0;
    for (const ferry_field *step = path->first; step; step = step->next) {
        assert_true(touch(map, at, spot_named(step->text)));
        at = spot_named(step->text);
        paid += cost_of(map, at);
        if (!step->next) assert_string_equal(step->text, goal);
    }
    assert_int_equal(paid, costs[spot_named(goal).y][spot_named(goal).x]);
}

/* Cavalry, with its pace of 5, sets out from b2, and the enemy fills the far corner. */
static void walks_are_all_that_the_pace_allows_by_their_cheapest_paths(void **unused)
{
    (void)unused;
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        chart map;
        fixture subject = open_map(seed, &map);
        char state[32];
        snprintf(state, sizeof state, "Cb2 / W%c%d", 'a' + map.width - 1, map.height);
        assert_int_equal(ferry_position_parse(subject.position, state, NULL), FERRY_OK);
        map.terrain[map.height - 1][map.width - 1] = 'X';
        int costs[MOST][MOST];
        relax(&map, (spot){1, 1}, costs);

        uint32_t walks = 0;
        for (int i = 0; i < MOST * MOST; i++)
            walks += costs[i / MOST][i % MOST] > 0 && costs[i / MOST][i % MOST] <= 5;
        assert_int_equal(ferry_position_move_count(subject.position), walks + 1);
        for (uint32_t i = 0; i < walks; i++) {
            ferry_move move = ferry_position_move(subject.position, i)->move;
            const ferry_field *fields = ferry_position_move_fields(subject.position, move, NULL);
            assert_cheapest_path(&map, (spot){1, 1}, arena_field(fields, "path"),
                                 ferry_position_move_name(subject.position, move, NULL), costs);
        }
        fixture_close(subject);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_maps_are_fair_and_in_one_piece),
        cmocka_unit_test(walks_are_all_that_the_pace_allows_by_their_cheapest_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
