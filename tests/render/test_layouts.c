/* Which layout a graph gets, and where that puts things, read back from DOT. */
#include "drawing.h"

#include <math.h>
#include <stdlib.h>

static const ferry_render_options dot = {.format = FERRY_FORMAT_DOT};

static Agraph_t *picture_of(const ferry_model *model, ferry_engine engine)
{
    ferry_space *space = solved_space(model, FERRY_SPACE_PAST_GOAL, 0);
    Agraph_t *graph = draw_graph(space, (ferry_render_options){.engine = engine});
    ferry_space_destroy(space);
    return graph;
}

static Agraph_t *bundled_picture(const char *name, ferry_engine engine)
{
    ferry_model *model = ferry_bundled_open(name, NULL, NULL);
    Agraph_t *graph = picture_of(model, engine);
    ferry_model_close(model);
    return graph;
}

static Agraph_t *table_picture(const table_move *moves, uint32_t count, uint8_t goal,
                               ferry_engine engine)
{
    table_puzzle puzzle = {.moves = moves, .move_count = count, .goal = goal};
    ferry_model model = table_model(&puzzle);
    return picture_of(&model, engine);
}

static double distance(Agnode_t *a, Agnode_t *b)
{
    return hypot(centre_of(a).x - centre_of(b).x, centre_of(a).y - centre_of(b).y);
}

/* The longest edge between states, over the shortest. */
static double unevenness(Agraph_t *graph)
{
    double shortest = INFINITY;
    double longest = 0;
    for (Agnode_t *n = agfstnode(graph); n; n = agnxtnode(graph, n))
        for (Agedge_t *e = agfstout(graph, n); e && agnameof(n)[0] == 'n'; e = agnxtout(graph, e)) {
            shortest = fmin(shortest, distance(n, aghead(e)));
            longest = fmax(longest, distance(n, aghead(e)));
        }
    assert_true(longest > 0);
    return longest / shortest;
}

/* No box is smaller than Graphviz's least, 54 by 36 points. */
static void assert_boxes_apart(Agraph_t *graph)
{
    for (Agnode_t *a = agfstnode(graph); a; a = agnxtnode(graph, a))
        for (Agnode_t *b = agnxtnode(graph, a); b; b = agnxtnode(graph, b))
            assert_true(fabs(centre_of(a).x - centre_of(b).x) > 54 ||
                        fabs(centre_of(a).y - centre_of(b).y) > 36);
}

/* In the Sierpinski triangle every move is equally long. */
static void hanoi_is_a_triangle_of_boxes_or_of_points(void **unused)
{
    (void)unused;
    Agraph_t *boxes = bundled_picture("hanoi", FERRY_ENGINE_AUTO);
    assert_int_equal(agnnodes(boxes), 27);
    assert_int_equal(agnedges(boxes), 39);
    assert_true(unevenness(boxes) < 1.02);
    assert_boxes_apart(boxes);
    agclose(boxes);

    Agraph_t *points = bundled_picture("hanoi:discs=5", FERRY_ENGINE_AUTO);
    assert_true(unevenness(points) < 1.02);
    assert_int_equal(count_edges(points, "class", "solution"), 31);
    assert_int_equal(count_nodes(points, "shape", "box"), 2);
    assert_int_equal(count_nodes(points, "label", "31 to go"), 1);
    assert_non_null(strstr(attribute(points, "_background"), "31 to go")); /* the key */
    agclose(points);
}

static Agraph_t *square_lattice(uint8_t side)
{
    static table_move moves[4 * 256];
    uint32_t count = 0;
    for (uint8_t at = 0; at < side * side; at++) {
        const uint8_t neighbours[] = {at % side ? at - 1 : at, at >= side ? at - side : at};
        for (int i = 0; i < 2; i++) {
            if (neighbours[i] == at) continue;
            moves[count++] = (table_move){at, neighbours[i], 1, i ? "up" : "left"};
            moves[count++] = (table_move){neighbours[i], at, 1, i ? "down" : "right"};
        }
    }
    return table_picture(moves, count, (uint8_t)(side * side - 1), FERRY_ENGINE_AUTO);
}

/* Of 7 by 7 as boxes, and of 15 by 15 as points, where the stress is sparse. */
static void stress_lays_a_lattice_flat(void **unused)
{
    (void)unused;
    for (uint8_t side = 7; side <= 15; side += 8) {
        Agraph_t *graph = square_lattice(side);
        assert_true(unevenness(graph) < 1.5);
        Agnode_t *start = agfstnode(graph);
        Agnode_t *goal = start;
        for (int i = 1; i < side * side; i++) goal = agnxtnode(graph, goal);
        double diagonal = distance(start, goal) / distance(start, agnxtnode(graph, start));
        assert_true(fabs(diagonal / ((side - 1) * sqrt(2)) - 1) < 0.2);
        agclose(graph);
    }
}

static void a_chain_is_wound(void **unused)
{
    (void)unused;
    table_move moves[99];
    for (uint8_t i = 0; i < 99; i++) moves[i] = (table_move){i, i + 1, 1, "go"};
    Agraph_t *graph = table_picture(moves, 99, 99, FERRY_ENGINE_AUTO);
    Agnode_t *start = agfstnode(graph);
    for (Agnode_t *n = start; n; n = agnxtnode(graph, n))
        assert_true(distance(start, n) < 30 * distance(start, agnxtnode(graph, start)));
    assert_boxes_apart(graph);
    agclose(graph);
}

static void a_complete_graph_says_what_it_leaves_out(void **unused)
{
    (void)unused;
    enum { STATES = 40 };
    static table_move moves[STATES * STATES];
    for (int i = 0; i < STATES * STATES; i++)
        moves[i] = (table_move){(uint8_t)(i / STATES), (uint8_t)(i % STATES), 1, "go"};
    Agraph_t *graph = table_picture(moves, STATES * STATES, 1, FERRY_ENGINE_AUTO);
    assert_int_equal(agnedges(graph), STATES - 1);
    assert_non_null(strstr(attribute(graph, "label"), "1,522")); /* 1,600, less 39 each way */
    assert_int_equal(count_nodes(graph, "label", ">39 other moves<"), STATES - 1);
    assert_boxes_apart(graph);
    agclose(graph);
}

static void many_ways_back_are_listed_in_their_states(void **unused)
{
    (void)unused;
    enum { STEPS = 12 };
    table_move moves[4 * STEPS];
    uint32_t count = 0;
    for (uint8_t i = 0; i < (uint8_t)STEPS; i++) {
        moves[count++] = (table_move){i, i + 1, 1, "climb"};
        if (i < 5) continue;
        moves[count++] = (table_move){i, 0, 1, "fall"};
        moves[count++] = (table_move){i, 1, 1, "tumble"};
        moves[count++] = (table_move){i, i - 3, 1, "slip"};
    }
    Agraph_t *graph = table_picture(moves, count, STEPS, FERRY_ENGINE_AUTO);
    assert_int_equal(agnedges(graph), STEPS);
    assert_int_equal(count_nodes(graph, "label", "fall → "), STEPS - 5);
    assert_non_null(strstr(attribute(graph, "label"), "21 moves back"));
    agclose(graph);
}

/* Seven rows of 4, each state leading to 3 in the next row. */
static void tangled_rows_keep_a_tree_and_list_the_rest(void **unused)
{
    (void)unused;
    table_move moves[4 + 6 * 4 * 3];
    uint32_t count = 0;
    for (uint8_t to = 1; to <= 4; to++) moves[count++] = (table_move){0, to, 1, "go"};
    for (int at = 0; at < 6 * 4; at++)
        for (int i = 0; i < 3; i++)
            moves[count++] =
                (table_move){(uint8_t)(1 + at), (uint8_t)(5 + at / 4 * 4 + (at + i) % 4), 1, "go"};
    Agraph_t *graph = table_picture(moves, count, 28, FERRY_ENGINE_AUTO);
    assert_int_equal(agnedges(graph), 28);
    assert_non_null(strstr(attribute(graph, "label"), "48 other"));
    for (Agnode_t *n = agfstnode(graph); n; n = agnxtnode(graph, n))
        if (!agfstout(graph, n) && strcmp(attribute(n, "class"), "solvable") == 0)
            assert_non_null(strstr(attribute(n, "label"), "go → "));
    agclose(graph);
}

static void a_fan_spreads_one_way_from_its_start(void **unused)
{
    (void)unused;
    table_move moves[15];
    for (uint8_t i = 0; i < 15; i++) moves[i] = (table_move){0, i + 1, 1, "take the long road"};
    for (uint32_t count = 5; count <= 15; count += 10) {
        Agraph_t *graph = table_picture(moves, count, 1, FERRY_ENGINE_RANKS);
        const centre start = centre_of(agfstnode(graph));
        uint32_t below = 0, to_the_right = 0;
        for (Agnode_t *n = agnxtnode(graph, agfstnode(graph)); n; n = agnxtnode(graph, n)) {
            below += centre_of(n).y < start.y;
            to_the_right += centre_of(n).x > start.x;
        }
        assert_true(below == count || to_the_right == count);
        assert_boxes_apart(graph);
        agclose(graph);
    }
}

static void a_board_stands_near_its_point_and_clear_of_the_cloud(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled_picture("hanoi:discs=5", FERRY_ENGINE_AUTO);
    char name[] = "b0";
    Agnode_t *board = agnode(graph, name, 0);
    assert_true(distance(board, agfstnode(graph)) < 150);
    for (Agnode_t *n = agfstnode(graph); n; n = agnxtnode(graph, n))
        assert_true(n == board || distance(n, board) > 40);
    agclose(graph);
}

static uint8_t random_below(uint32_t *seed, uint32_t limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint8_t)((*seed >> 16) % limit);
}

static void random_graphs_keep_every_state_clear_and_reachable(void **unused)
{
    (void)unused;
    for (uint32_t round = 0, seed = 1; round < 10; round++) {
        table_move moves[300];
        uint32_t states = 2 + random_below(&seed, 48);
        uint32_t count = states * (1 + round % 5);
        for (uint32_t i = 1; i <= count; i++)
            moves[i - 1] =
                (table_move){random_below(&seed, i < states ? i : states),
                             i < states ? (uint8_t)i : random_below(&seed, states), 1, "go"};
        Agraph_t *graph = table_picture(moves, count, (uint8_t)(states - 1), FERRY_ENGINE_STRESS);
        assert_int_equal(agnnodes(graph), states);
        assert_true(agnedges(graph) - count_edges(graph, "class", "minor") >= (int)states - 1);
        assert_boxes_apart(graph);
        agclose(graph);
    }
}

static void the_same_space_gives_the_same_dot(void **unused)
{
    (void)unused;
    const char *const names[] = {"jugs", "jugs:sizes=2/3/4", "tiles:size=3x2", "hanoi"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        ferry_model *model = ferry_bundled_open(names[i], NULL, NULL);
        ferry_space *space = solved_space(model, 0, 0);
        drawing first = draw(space, dot);
        drawing second = draw(space, dot);
        assert_string_equal(first.bytes, second.bytes);
        free(first.bytes);
        free(second.bytes);
        ferry_space_destroy(space);
        ferry_model_close(model);
    }
}

static void locate_everything_at(ferry_context *context, const void *state, double *x, double *y)
{
    (void)state;
    *x = *y = ((const table_puzzle *)context->data)->goal == 2 ? 7 : (double)NAN;
}

static void poor_coordinates_are_mended_or_refused(void **unused)
{
    (void)unused;
    const table_move moves[] = {{0, 1, 1, "a"}, {1, 2, 1, "b"}, {0, 3, 1, "c"}};
    table_puzzle puzzle = {.moves = moves, .move_count = 3, .goal = 2};
    ferry_model model = table_model(&puzzle);
    model.locate = locate_everything_at;
    Agraph_t *graph = picture_of(&model, FERRY_ENGINE_AUTO);
    assert_boxes_apart(graph);
    agclose(graph);

    puzzle.goal = 1;
    for (int has_locate = 1; has_locate >= 0; has_locate--) {
        if (!has_locate) model.locate = NULL;
        ferry_space *space = solved_space(&model, 0, 0);
        drawing out = try_draw(space, (ferry_render_options){.engine = FERRY_ENGINE_MODEL});
        assert_int_equal(out.error.code, has_locate ? FERRY_BAD_MODEL : FERRY_BAD_INPUT);
        assert_non_null(strstr(out.error.message, "`locate`"));
        free(out.bytes);
        ferry_space_destroy(space);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hanoi_is_a_triangle_of_boxes_or_of_points),
        cmocka_unit_test(stress_lays_a_lattice_flat),
        cmocka_unit_test(a_chain_is_wound),
        cmocka_unit_test(many_ways_back_are_listed_in_their_states),
        cmocka_unit_test(tangled_rows_keep_a_tree_and_list_the_rest),
        cmocka_unit_test(a_fan_spreads_one_way_from_its_start),
        cmocka_unit_test(a_board_stands_near_its_point_and_clear_of_the_cloud),
        cmocka_unit_test(a_complete_graph_says_what_it_leaves_out),
        cmocka_unit_test(random_graphs_keep_every_state_clear_and_reachable),
        cmocka_unit_test(the_same_space_gives_the_same_dot),
        cmocka_unit_test(poor_coordinates_are_mended_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
