/* The trees of random searches are drawn as DOT, read back by Graphviz, and measured. */
#include "support/random_game.h"
#include "support/random_puzzle.h"

#include <cgraph.h>
#include <ferry/render.h>
#include <math.h>
#include <stdlib.h>

typedef struct point {
    double x, y;
} point;

static int32_t write_to(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) != size;
}

static char *attribute(void *object, const char *name)
{
    char copy[16];
    snprintf(copy, sizeof copy, "%s", name);
    return agget(object, copy);
}

static point read_point(char **text)
{
    const double x = strtod(*text, text);
    return (point){x, strtod(*text + 1, text)};
}

typedef struct box {
    point centre, half;
} box;

static box box_of(Agnode_t *node)
{
    char *place = attribute(node, "pos");
    return (box){read_point(&place),
                 {36 * strtod(attribute(node, "width"), NULL),
                  36 * strtod(attribute(node, "height"), NULL)}};
}

/* How many boxes reach more than a point into this one. */
static int count_overlaps(const box *boxes, int count, box other)
{
    int overlaps = 0;
    for (const box *b = boxes; b < boxes + count; b++)
        overlaps += fabs(b->centre.x - other.centre.x) < b->half.x + other.half.x - 1 &&
                    fabs(b->centre.y - other.centre.y) < b->half.y + other.half.y - 1;
    return overlaps;
}

/* A branch's control points lie on it, or just outside its rounded corners. */
static void assert_clear(const box *boxes, int count, Agedge_t *edge)
{
    char *text = attribute(edge, "lp");
    if (text && *text)
        assert_int_equal(count_overlaps(boxes, count, (box){read_point(&text), {4, 7}}), 0);
    text = attribute(edge, "pos");
    for (point from = read_point(&text), to; *text; from = to) {
        to = read_point(&text);
        for (int i = 0; i < 8; i++) {
            const point at = {from.x + i * (to.x - from.x) / 8, from.y + i * (to.y - from.y) / 8};
            assert_int_equal(count_overlaps(boxes, count, (box){at, {0, 0}}), 0);
        }
    }
}

static int measured;

static void check_trees(const ferry_model *model, uint64_t seed)
{
    static box boxes[2000];
    for (uint32_t i = 0; ferry_trace_solver(model, i); i++) {
        const ferry_trace_options search = {.size = sizeof search,
                                            .flags = FERRY_TRACE_LIMIT_DEPTH,
                                            .solver = ferry_trace_solver(model, i),
                                            .depth = 3};
        const ferry_render_options options = {.size = sizeof options,
                                              .direction = (ferry_direction)((seed + i) % 5),
                                              .width = seed % 2 ? 1500 : 0,
                                              .height = seed % 2 ? 2500 : 0};
        FILE *file = tmpfile();
        assert_non_null(file);
        const ferry_code code =
            ferry_render_trace(model, &search, NULL, &options, write_to, file, NULL);
        assert_true(code ? code == FERRY_PAST_LIMIT && ftell(file) == 0
                         : fseek(file, 0, SEEK_SET) == 0);
        Agraph_t *graph = code ? NULL : agread(file, NULL);
        fclose(file);
        if (code) continue;
        int count = 0;
        for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
            assert_int_equal(count_overlaps(boxes, count, box_of(node)), 0);
            boxes[count++] = box_of(node);
        }
        for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
            for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge))
                assert_clear(boxes, count, edge);
        measured += count > 10;
        agclose(graph);
    }
}

static void check_puzzle(puzzle *p)
{
    check_trees(&p->model, p->seed);
}

static void check_game(const random_game *game)
{
    check_trees(&game->model, game->seed);
}

static void no_box_meets_a_box_a_line_or_a_name(void **unused)
{
    (void)unused;
    for_random_puzzles(25, check_puzzle);
    for_random_games(40, check_game);
    assert_true(measured > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_box_meets_a_box_a_line_or_a_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
