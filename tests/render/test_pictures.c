/* What a styled picture says, read from its DOT. */
#include "drawing.h"

static Agraph_t *picture_of(const ferry_model *model, uint32_t space_flags, uint32_t depth)
{
    ferry_space *space = solved_space(model, space_flags, depth);
    ferry_render_options options = {.flags = FERRY_RENDER_LIMIT_DEPTH, .depth = depth};
    Agraph_t *graph = draw_graph(space, options);
    ferry_space_destroy(space);
    return graph;
}

static Agraph_t *bundled_picture(const char *spec, uint32_t space_flags, uint32_t depth)
{
    ferry_model *model = ferry_bundled_open(spec, NULL, NULL);
    Agraph_t *graph = picture_of(model, space_flags, depth);
    ferry_model_close(model);
    return graph;
}

/* The river's 15 safe states are joined by 16 crossings, and 2 of those end the puzzle. */
static void the_river_shows_its_solution_and_folds_its_losses(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled_picture("river", 0, UINT32_MAX);
    assert_int_equal(count_nodes(graph, "class", "solvable"), 14);
    assert_int_equal(count_nodes(graph, "class", "solved"), 1);
    assert_int_equal(count_nodes(graph, "class", "lost"), 0);
    assert_int_equal(count_nodes(graph, "label", "start · 11 to go"), 1);
    assert_int_equal(count_nodes(graph, "label", "PP → 1P3D<"), 1);
    assert_int_equal(count_edges(graph, "class", "solution"), 11);
    assert_int_equal(count_edges(graph, "dir", "both"), 14);
    assert_int_equal(agnedges(graph) - count_edges(graph, "class", "losses"), 16);
    assert_non_null(strstr(attribute(graph, "label"), "a shortest solution, 11 moves"));
    agclose(graph);
}

static void costs_dead_states_and_both_names_are_shown(void **unused)
{
    (void)unused;
    const table_move moves[] = {{0, 4, 10, "fly"}, {0, 1, 1, "out"}, {1, 0, 3, "home"},
                                {1, 4, 1, "on"},   {0, 2, 1, "pit"}, {2, 3, 1, "pace"},
                                {3, 2, 1, "pace"}};
    table_puzzle puzzle = {.moves = moves, .move_count = 7, .goal = 4};
    ferry_model model = table_model(&puzzle);
    Agraph_t *graph = picture_of(&model, 0, UINT32_MAX);
    assert_int_equal(agnedges(graph), 5);
    assert_int_equal(count_edges(graph, "label", "↓ out (1)"), 1);
    assert_int_equal(count_edges(graph, "label", "↑ home (3)"), 1);
    assert_int_equal(count_edges(graph, "label", ">pace (1)"), 1);
    assert_int_equal(count_edges(graph, "class", "solution"), 2);
    assert_int_equal(count_nodes(graph, "class", "dead"), 2);
    assert_int_equal(count_nodes(graph, "label", "cost 2 to go"), 1);
    agclose(graph);
}

/* Every opening draws. Of the 12 different replies, 1 holds against a corner, 3 against an edge and
 * 1 against the centre. */
static void a_game_tells_best_moves_from_mistakes(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled_picture("tictactoe", FERRY_SPACE_SYMMETRY, 2);
    assert_int_equal(agnnodes(graph), 1 + 3 + 12);
    assert_int_equal(count_edges(graph, "class", "best"), 3 + 5);
    assert_int_equal(count_edges(graph, "class", "mistake"), 7);
    assert_int_equal(count_nodes(graph, "label", "X wins in"), 7);
    assert_int_equal(count_nodes(graph, "label", "+7 moves"), 12);
    agclose(graph);
}

static void a_cut_space_claims_nothing_unproven(void **unused)
{
    (void)unused;
    Agraph_t *game = bundled_picture("tictactoe", FERRY_SPACE_LIMIT_DEPTH, 1);
    assert_int_equal(count_nodes(game, "class", "unknown"), 10);
    assert_int_equal(count_edges(game, "class", "best") + count_edges(game, "class", "mistake"), 0);
    agclose(game);

    Agraph_t *puzzle = bundled_picture("hanoi", FERRY_SPACE_LIMIT_DEPTH, 1);
    assert_int_equal(count_nodes(puzzle, "class", "unknown"), 3);
    assert_int_equal(count_nodes(puzzle, "style", "dashed"), 2);
    assert_int_equal(count_edges(puzzle, "dir", "both"), 3);
    agclose(puzzle);
}

/* Hanoi's graph is a Sierpinski triangle, whose rows are chains. `dot` puts tails on the left, so
 * it can draw a chain uncrossed only if no state is the tail, or the head, of two of its arrows. */
static void arrows_within_a_row_run_one_way(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled_picture("hanoi:discs=4", 0, UINT32_MAX);
    assert_int_equal(count_edges(graph, "minlen", "0"), 27 + 9 + 3 + 1);
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        int ends[2] = {0};
        for (Agedge_t *edge = agfstedge(graph, node); edge; edge = agnxtedge(graph, edge, node))
            ends[agtail(edge) == node] += strcmp(attribute(edge, "minlen"), "0") == 0;
        assert_true(ends[0] <= 1 && ends[1] <= 1);
    }
    agclose(graph);
}

static void a_long_way_back_is_faint_unless_it_is_best(void **unused)
{
    (void)unused;
    const table_move moves[] = {{0, 1, 1, "a"}, {1, 2, 1, "b"}, {2, 0, 1, "only"},
                                {1, 3, 1, "c"}, {3, 4, 1, "d"}, {3, 0, 1, "again"}};
    table_puzzle puzzle = {.moves = moves, .move_count = 6, .goal = 4};
    ferry_model model = table_model(&puzzle);
    Agraph_t *graph = picture_of(&model, 0, UINT32_MAX);
    assert_int_equal(count_edges(graph, "class", "setback"), 1);
    assert_non_null(strstr(attribute(graph, "label"), "Faint arrow"));
    agclose(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_river_shows_its_solution_and_folds_its_losses),
        cmocka_unit_test(costs_dead_states_and_both_names_are_shown),
        cmocka_unit_test(a_game_tells_best_moves_from_mistakes),
        cmocka_unit_test(a_cut_space_claims_nothing_unproven),
        cmocka_unit_test(arrows_within_a_row_run_one_way),
        cmocka_unit_test(a_long_way_back_is_faint_unless_it_is_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
