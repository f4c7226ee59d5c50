/* Plain DOT and JSON hold exactly the states and moves of the space. */
#include "drawing.h"

#include <stdlib.h>

static const ferry_render_options plain = {.flags = FERRY_RENDER_PLAIN};

static json_t *item(json_t *json, const char *list, size_t index, const char *key)
{
    return json_object_get(json_array_get(json_object_get(json, list), index), key);
}

static void plain_river_has_every_state_and_move(void **unused)
{
    (void)unused;
    ferry_model *river = ferry_bundled_open("river", NULL, NULL);
    ferry_space *space = solved_space(river, 0, 0);
    Agraph_t *graph = draw_graph(space, plain);
    assert_int_equal(agnnodes(graph), 25);
    assert_int_equal(agnedges(graph), 48);
    assert_int_equal(count_nodes(graph, "lost", "true"), 10);
    assert_int_equal(count_nodes(graph, "goal", "true"), 1);
    assert_int_equal(count_nodes(graph, "start", "true"), 1);
    assert_string_equal(attribute(agfstnode(graph), "state"), "3P3DB");
    agclose(graph);
    ferry_space_destroy(space);
    ferry_model_close(river);
}

static void a_depth_keeps_the_values_of_the_whole_space(void **unused)
{
    (void)unused;
    ferry_model *hanoi = ferry_bundled_open("hanoi", NULL, NULL);
    ferry_space *whole = solved_space(hanoi, 0, 0);
    ferry_space *part = solved_space(hanoi, FERRY_SPACE_LIMIT_DEPTH, 1);
    json_t *known =
        draw_json(whole, (ferry_render_options){.flags = FERRY_RENDER_LIMIT_DEPTH, .depth = 1});
    json_t *unknown = draw_json(part, (ferry_render_options){0});

    assert_int_equal(json_integer_value(item(known, "nodes", 0, "moves_left")), 7);
    assert_string_equal(json_string_value(item(unknown, "nodes", 0, "status")), "unknown");
    assert_null(item(unknown, "nodes", 0, "moves_left"));
    for (int i = 0; i < 2; i++) {
        json_t *json = i ? known : unknown;
        assert_int_equal(json_array_size(json_object_get(json, "nodes")), 3);
        assert_int_equal(json_array_size(json_object_get(json, "links")), 2);
        assert_null(item(json, "nodes", 0, "cut"));
        assert_true(json_is_true(item(json, "nodes", 2, "cut")));
        json_decref(json);
    }
    ferry_space_destroy(whole);
    ferry_space_destroy(part);
    ferry_model_close(hanoi);
}

/* The first link to a node is from its first parent, and adds one mark to that parent's board. */
static void a_child_keeps_its_parents_orientation(void **unused)
{
    (void)unused;
    ferry_model *game = ferry_bundled_open("tictactoe", NULL, NULL);
    ferry_space *space = solved_space(game, FERRY_SPACE_SYMMETRY, 0);
    json_t *json = draw_json(space, (ferry_render_options){0});
    bool seen[765] = {true};
    size_t reached = 1;
    for (size_t i = 0; i < json_array_size(json_object_get(json, "links")); i++) {
        size_t target = (size_t)json_integer_value(item(json, "links", i, "target"));
        assert_true(target < 765);
        if (seen[target]) continue;
        seen[target] = true;
        reached++;
        size_t source = (size_t)json_integer_value(item(json, "links", i, "source"));
        const char *before = json_string_value(item(json, "nodes", source, "state"));
        const char *after = json_string_value(item(json, "nodes", target, "state"));
        int cell = json_string_value(item(json, "links", i, "move"))[0] - '1';
        for (int at = 0; before[at]; at++)
            assert_int_equal(before[at] != after[at], at == cell + cell / 3);
    }
    assert_int_equal(reached, 765);
    json_decref(json);
    ferry_space_destroy(space);
    ferry_model_close(game);
}

static uint8_t random_below(uint32_t *seed, uint32_t bound)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint8_t)((*seed >> 16) % bound);
}

/* Each move is named by a letter that gives its place in the table. */
static void assert_edges_match(Agraph_t *graph, const table_puzzle *puzzle)
{
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        long from = strtol(attribute(node, "state"), NULL, 10);
        int expected = 0;
        for (uint32_t i = 0; i < puzzle->move_count; i++) expected += puzzle->moves[i].from == from;
        assert_int_equal(agdegree(graph, node, 0, 1), from == puzzle->goal ? 0 : expected);
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge)) {
            const table_move *move = &puzzle->moves[attribute(edge, "label")[0] - 'a'];
            assert_int_equal(move->from, from);
            assert_int_equal(move->to, strtol(attribute(aghead(edge), "state"), NULL, 10));
            assert_true(strtod(attribute(edge, "cost"), NULL) == (double)move->weight / 4);
        }
    }
}

/* These have loops, parallel moves and free moves, which the layout must survive too. */
static void random_graphs_read_back_and_lay_out(void **unused)
{
    (void)unused;
    enum { STATES = 9, MOVES = 26 };
    for (uint32_t round = 0, seed = 1; round < 40; round++) {
        char names[MOVES][2] = {0};
        table_move moves[MOVES];
        for (int i = 0; i < MOVES; i++) {
            names[i][0] = (char)('a' + i);
            moves[i] = (table_move){.name = names[i], .from = random_below(&seed, STATES)};
            moves[i].to = random_below(&seed, STATES);
            moves[i].weight = random_below(&seed, 7);
        }
        table_puzzle puzzle = {.moves = moves, .move_count = MOVES, .goal = STATES - 1};
        ferry_model model = table_model(&puzzle);
        model.cost_scale = 4;
        ferry_space *space = solved_space(&model, 0, 0);
        Agraph_t *graph = draw_graph(space, plain);
        assert_edges_match(graph, &puzzle);
        agclose(graph);
        ferry_render_options svg = {.format = FERRY_FORMAT_SVG};
        free(draw(space, svg).bytes);
        svg.flags = FERRY_RENDER_PLAIN;
        free(draw(space, svg).bytes);
        ferry_space_destroy(space);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_river_has_every_state_and_move),
        cmocka_unit_test(a_depth_keeps_the_values_of_the_whole_space),
        cmocka_unit_test(a_child_keeps_its_parents_orientation),
        cmocka_unit_test(random_graphs_read_back_and_lay_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
