/* Grid maps: seeded random ones against plain relaxation in floating point. */
#include "fixture.h"

#include <math.h>

enum { WIDTH = 9, HEIGHT = 7, MAPS = 200 };

typedef struct map {
    char rows[HEIGHT][WIDTH];
    double cost[HEIGHT][WIDTH]; /* to the last cell */
} map;

static bool is_open(const map *m, int x, int y)
{
    return x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT && m->rows[y][x] == '.';
}

static void relax_cell(map *m, int x, int y)
{
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (is_open(m, x + dx, y + dy) && is_open(m, x + dx, y) && is_open(m, x, y + dy))
                m->cost[y][x] = fmin(m->cost[y][x], m->cost[y + dy][x + dx] + hypot(dx, dy));
}

static map random_map(uint64_t seed)
{
    map m;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        m.rows[i / WIDTH][i % WIDTH] = random_below(&seed, 4) ? '.' : '@';
        m.cost[i / WIDTH][i % WIDTH] = INFINITY;
    }
    m.rows[0][0] = m.rows[HEIGHT - 1][WIDTH - 1] = '.';
    m.cost[HEIGHT - 1][WIDTH - 1] = 0;
    for (int i = 0; i < WIDTH * HEIGHT * WIDTH * HEIGHT; i++)
        if (is_open(&m, i % WIDTH, i / WIDTH % HEIGHT))
            relax_cell(&m, i % WIDTH, i / WIDTH % HEIGHT);
    return m;
}

static ferry_model *open_map(const map *m)
{
    char text[200];
    int size =
        snprintf(text, sizeof text, "type octile\nheight %d\nwidth %d\nmap\n", HEIGHT, WIDTH);
    for (int y = 0; y < HEIGHT; y++)
        size += snprintf(text + size, sizeof text - (size_t)size, "%.*s\n", WIDTH, m->rows[y]);
    ferry_model_options options = {
        .size = sizeof options, .source = text, .source_size = (size_t)size};
    return ferry_bundled_open("grid", &options, NULL);
}

static void costs_agree_with_relaxation(void **unused)
{
    (void)unused;
    int cut_off = 0;
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        map m = random_map(seed);
        ferry_model *model = open_map(&m);
        assert_non_null(model);
        ferry_session *session = ferry_session_create(model, NULL, NULL);
        const ferry_answer *answer = step_session(session, 0);
        if (isinf(m.cost[0][0])) {
            assert_int_equal(answer->verdict, FERRY_DEAD);
            cut_off++;
        } else {
            assert_true(answer->optimal && fabs(answer->cost - m.cost[0][0]) < 1e-8);
        }
        ferry_session_destroy(session);
        ferry_model_close(model);
    }
    assert_true(cut_off > 0 && cut_off < MAPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(costs_agree_with_relaxation)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
