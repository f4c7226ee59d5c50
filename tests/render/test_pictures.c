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

static Agraph_t *dot_game_picture(const char *source)
{
    ferry_model_options options = {
        .size = sizeof options, .source = source, .source_size = strlen(source)};
    ferry_model *model = ferry_model_open(ferry_dot_type(), &options, NULL);
    Agraph_t *graph = picture_of(model, 0, UINT32_MAX);
    ferry_model_close(model);
    return graph;
}

/* Rolling is worth 1/6 * 9 - 5/6 * 1 = 2/3, which is less than the 1 for stopping. */
static void chance_has_its_odds_and_its_mean(void **unused)
{
    (void)unused;
    Agraph_t *graph = dot_game_picture(
        "digraph { a [start=true, turn=1]; die [turn=chance];"
        "safe [payoff=1]; six [payoff=9]; other [payoff=-1]; a -> safe [label=stop];"
        "a -> die [label=roll]; die -> six [label=six, probability=1];"
        "die -> other [label=low, probability=3]; die -> other [label=high, probability=2] }");
    assert_int_equal(count_edges(graph, "class", "chance"), 2);
    assert_int_equal(count_edges(graph, "label", ">1/6<"), 1);
    assert_int_equal(count_edges(graph, "label", "low, high (5/6)"), 1);
    assert_int_equal(count_edges(graph, "class", "mistake"), 1);
    assert_int_equal(count_nodes(graph, "label", "chance · expect +0.667"), 1);
    assert_int_equal(count_nodes(graph, "label", "to move"), 0);
    agclose(graph);
}

/* By depth, b and c would share a row. They also have one label, and different movers. */
static void a_game_without_cycles_runs_down_and_tells_its_states_apart(void **unused)
{
    (void)unused;
    Agraph_t *graph = dot_game_picture(
        "digraph { a [start=true, turn=1]; b [turn=1, label=heap];"
        "c [turn=2, label=heap]; end [payoff=1]; a -> b; a -> c; c -> b; b -> end }");
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge))
            assert_true(centre_of(aghead(edge)).y < centre_of(node).y);
    assert_int_equal(count_nodes(graph, "label", "player 1 to move"), 2);
    assert_int_equal(count_nodes(graph, "label", "player 2 to move"), 1);
    agclose(graph);
}

static void a_state_in_json_is_listed_by_field(void **unused)
{
    (void)unused;
    table_puzzle puzzle = {.text = "{\"at\":\"<pier>\",\"load\":[1,2]}"};
    ferry_model model = table_model(&puzzle);
    Agraph_t *graph = picture_of(&model, 0, UINT32_MAX);
    assert_int_equal(count_nodes(graph, "label", ">at: &lt;pier&gt;<"), 1);
    assert_int_equal(count_nodes(graph, "label", ">load: [1,2"), 1);
    agclose(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_river_shows_its_solution_and_folds_its_losses),
        cmocka_unit_test(costs_dead_states_and_both_names_are_shown),
        cmocka_unit_test(a_game_tells_best_moves_from_mistakes),
        cmocka_unit_test(chance_has_its_odds_and_its_mean),
        cmocka_unit_test(a_game_without_cycles_runs_down_and_tells_its_states_apart),
        cmocka_unit_test(a_state_in_json_is_listed_by_field),
        cmocka_unit_test(a_cut_space_claims_nothing_unproven),

        cmocka_unit_test(a_long_way_back_is_faint_unless_it_is_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
