/* The ways to focus a diagram: filters, the player's path, strips and the image's size. */
#include "drawing.h"
#include "support/random_puzzle.h"

#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static void assert_caption_has(Agraph_t *graph, const char *part)
{
    if (!strstr(attribute(graph, "label"), part))
        fail_msg("no \"%s\" in %s", part, attribute(graph, "label"));
}

/* `space_depth` cuts the space itself. `names` is the player's path, and ends with NULL. */
static Agraph_t *picture_of(const ferry_model *model, uint32_t space_depth,
                            ferry_render_options options, const char *const *names)
{
    ferry_move path[8];
    ferry_position *position = ferry_position_create(model, NULL, NULL);
    for (options.path = path; names && *names; names++) {
        ferry_move *move = &path[options.path_length++];
        assert_int_equal(ferry_position_find_move(position, *names, move, NULL), FERRY_OK);
        assert_int_equal(ferry_position_play(position, *move, NULL), FERRY_OK);
    }
    ferry_position_destroy(position);
    ferry_space *space = solved_space(model, FERRY_SPACE_LIMIT_DEPTH, space_depth);
    Agraph_t *graph = draw_graph(space, options);
    ferry_space_destroy(space);
    return graph;
}

static Agraph_t *river(uint32_t space_depth, ferry_render_options options, const char *const *names)
{
    ferry_model *model = ferry_bundled_open("river", NULL, NULL);
    Agraph_t *graph = picture_of(model, space_depth, options, names);
    ferry_model_close(model);
    return graph;
}

/* The river has four best solutions: two ways to begin, and two to end. */
static void only_best_keeps_every_best_solution(void **unused)
{
    (void)unused;
    Agraph_t *graph = river(99, (ferry_render_options){.flags = FERRY_RENDER_ONLY_BEST}, NULL);
    assert_int_equal(agnnodes(graph), 12 + 2);
    assert_int_equal(agnedges(graph), 11 + 4);
    assert_int_equal(count_edges(graph, "dir", "b"), 0);
    assert_int_equal(count_nodes(graph, "style", "dashed"), 0);
    assert_caption_has(graph, "Only best moves are drawn. The whole space has 25 states.");
    agclose(graph);
}

/* Counts the moves that the puzzle's true distances put on a best solution. */
static int count_best_moves(const puzzle *p)
{
    bool seen[PUZZLE_MOST_NODES] = {true};
    int queue[PUZZLE_MOST_NODES] = {0};
    int count = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        const puzzle_node *node = &p->nodes[queue[head]];
        const distance here = p->to_goal[queue[head]];
        for (int i = 0; i < node->move_count && here.moves > 0; i++) {
            const puzzle_move *move = &node->moves[i];
            const distance rest = p->to_goal[move->to];
            if (rest.moves != here.moves - 1 || rest.weight + move->weight != here.weight) continue;
            count++;
            if (!seen[move->to]) queue[tail++] = move->to;
            seen[move->to] = true;
        }
    }
    return count;
}

static void check_best_moves(puzzle *p)
{
    const int expected = count_best_moves(p);
    const bool may_cut = (p->model.flags & FERRY_MODEL_UNIT_COST) && expected > 0;
    ferry_space *space = solved_space(&p->model, may_cut ? FERRY_SPACE_LIMIT_DEPTH : 0,
                                      (uint32_t)p->to_goal[0].moves);
    Agraph_t *graph = draw_graph(
        space, (ferry_render_options){.flags = FERRY_RENDER_PLAIN | FERRY_RENDER_ONLY_BEST});
    assert_int_equal(agnedges(graph), expected);
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        if (expected > 0 && !agfstout(graph, node))
            assert_string_equal(attribute(node, "goal"), "true");
    agclose(graph);
    ferry_space_destroy(space);
}

static void only_best_agrees_with_true_distances(void **unused)
{
    (void)unused;
    for_random_puzzles(200, check_best_moves);
}

static void lost_states_are_shown_or_hidden(void **unused)
{
    (void)unused;
    Agraph_t *graph = river(99, (ferry_render_options){.lost = FERRY_SHOWN}, NULL);
    assert_int_equal(agnnodes(graph), 25);
    assert_int_equal(count_nodes(graph, "class", "lost"), 10);
    agclose(graph);

    graph = river(99, (ferry_render_options){.lost = FERRY_HIDDEN}, NULL);
    assert_int_equal(agnnodes(graph), 15);
    assert_int_equal(agnedges(graph), 16);
    assert_caption_has(graph, "Moves that lose at once are left out.");
    agclose(graph);
}

/* 2 and 3 are dead. From the ledge, 5, there is only the way back and the way down. */
static void dead_states_are_folded_or_hidden_without_false_dead_ends(void **unused)
{
    (void)unused;
    const table_move moves[] = {{0, 1, 1, "out"},  {1, 4, 1, "on"},   {0, 5, 1, "climb"},
                                {5, 0, 1, "back"}, {5, 2, 1, "slip"}, {2, 3, 1, "pace"},
                                {3, 2, 1, "pace"}};
    table_puzzle table = {.moves = moves, .move_count = COUNT(moves), .goal = 4};
    ferry_model model = table_model(&table);
    Agraph_t *graph = picture_of(&model, 99, (ferry_render_options){.dead = FERRY_FOLDED}, NULL);
    assert_int_equal(agnnodes(graph), 4 + 1);
    assert_int_equal(count_nodes(graph, "label", "slip → 2<"), 1);
    assert_caption_has(graph, "Play from a dead state is left out.");
    agclose(graph);

    graph = picture_of(&model, 99, (ferry_render_options){.dead = FERRY_HIDDEN}, NULL);
    assert_int_equal(agnnodes(graph), 4);
    assert_int_equal(count_nodes(graph, "style", "dashed"), 1);
    assert_int_equal(count_nodes(graph, "label", "+1 move<"), 1);
    assert_caption_has(graph, "States that reach no goal are left out.");
    agclose(graph);
}

static void a_path_is_drawn_past_the_depth_the_filters_and_the_space(void **unused)
{
    (void)unused;
    const char *const path[] = {"DD", "D", "DD", "DD", "DD", "D", "PD", NULL};
    const ferry_render_options options = {
        .flags = FERRY_RENDER_LIMIT_DEPTH, .depth = 1, .lost = FERRY_HIDDEN};
    for (uint32_t space_depth = 1; space_depth < 100; space_depth += 98) {
        Agraph_t *graph = river(space_depth, options, path);
        assert_int_equal(count_nodes(graph, "class", "played"), 6);
        assert_int_equal(count_edges(graph, "class", "played"), 5);
        assert_int_equal(count_edges(graph, "label", "#3, #5: DD<"), 1);
        assert_int_equal(count_edges(graph, "label", "#4: DD<"), 1);
        assert_int_equal(count_nodes(graph, "class", "lost"), 1);
        assert_int_equal(count_nodes(graph, "label", "now here"), 1);
        assert_caption_has(graph, "to depth 1");
        assert_caption_has(graph, "7 moves, drawn in full");
        agclose(graph);
    }
}

static void points_show_the_path_and_the_cut(void **unused)
{
    (void)unused;
    const ferry_render_options options = {
        .flags = FERRY_RENDER_LIMIT_DEPTH, .depth = 2, .engine = FERRY_ENGINE_POINTS};
    Agraph_t *graph = river(99, options, (const char *const[]){"PD", "P", "DD", NULL});
    assert_int_equal(count_edges(graph, "class", "played"), 3);
    assert_int_equal(count_nodes(graph, "width", "0.25"), 1); /* the end */
    assert_caption_has(graph, "Hollow point: it has more moves");
    agclose(graph);
}

static void a_path_tells_parallel_moves_apart(void **unused)
{
    (void)unused;
    const table_move moves[] = {{0, 1, 1, "walk"}, {0, 1, 1, "ride"}};
    table_puzzle table = {.moves = moves, .move_count = COUNT(moves), .goal = 1};
    ferry_model model = table_model(&table);
    Agraph_t *graph = picture_of(&model, 99, (ferry_render_options){.flags = FERRY_RENDER_PLAIN},
                                 (const char *const[]){"ride", NULL});
    Agedge_t *walk = agfstout(graph, agfstnode(graph));
    assert_string_equal(attribute(walk, "played"), "");
    assert_string_equal(attribute(agnxtout(graph, walk), "played"), "1");
    agclose(graph);

    graph = picture_of(&model, 99, (ferry_render_options){0}, (const char *const[]){"ride", NULL});
    assert_int_equal(count_edges(graph, "label", ">#1: ride; walk<"), 1);
    agclose(graph);
}

static Agraph_t *strip_of(const char *spec, ferry_render_options options)
{
    ferry_model *model = ferry_bundled_open(spec, NULL, NULL);
    ferry_session *session = ferry_session_create(model, NULL, NULL);
    ferry_session_ask(session, FERRY_ASK_PLAN);
    assert_int_equal(ferry_session_step(session, NULL, NULL), FERRY_OK);
    Agraph_t *graph = draw_strip(model, ferry_session_answer(session), options);
    ferry_session_destroy(session);
    ferry_model_close(model);
    return graph;
}

/* Four discs take 15 moves. Each goes to the next place in its row, or to the one below. */
static void a_strip_winds_through_its_rows(void **unused)
{
    (void)unused;
    Agraph_t *graph = strip_of("hanoi:discs=4", (ferry_render_options){0});
    assert_int_equal(agnnodes(graph), 16);
    assert_int_equal(count_edges(graph, "class", "solution"), 15);
    int turns = 0;
    double onwards = 1;
    for (Agnode_t *n = agfstnode(graph); agnxtnode(graph, n); n = agnxtnode(graph, n)) {
        const centre here = centre_of(n), next = centre_of(agnxtnode(graph, n));
        if (next.y == here.y) {
            assert_true(onwards * (next.x - here.x) > 0);
            continue;
        }
        assert_true(next.x == here.x && next.y < here.y);
        onwards = -onwards;
        turns++;
    }
    assert_in_range(turns, 1, 4);
    assert_int_equal(count_nodes(graph, "label", ">7 to go<"), 1);
    assert_int_equal(count_nodes(graph, "class", "solved"), 1);
    assert_int_equal(count_nodes(graph, "style", "dashed"), 0);
    agclose(graph);

    graph = strip_of("hanoi:discs=4",
                     (ferry_render_options){.flags = FERRY_RENDER_LIMIT_DEPTH, .depth = 3});
    assert_int_equal(agnnodes(graph), 4);
    assert_int_equal(count_nodes(graph, "style", "dashed"), 1);
    assert_caption_has(graph, "the start of a shortest solution, 15 moves");
    agclose(graph);
}

static uint32_t big_endian(const char *bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) number = number << 8 | (unsigned char)bytes[i];
    return number;
}

static void an_image_has_the_size_asked_for(void **unused)
{
    (void)unused;
    const uint32_t sizes[][2] = {{640, 481}, {333, 0}, {0, 1001}, {64, 64}};
    ferry_model *model = ferry_bundled_open("hanoi:discs=1", NULL, NULL);
    ferry_space *space = solved_space(model, 0, 0);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        drawing png = draw(space, (ferry_render_options){.format = FERRY_FORMAT_PNG,
                                                         .width = sizes[i][0],
                                                         .height = sizes[i][1]});
        if (sizes[i][0]) assert_int_equal(big_endian(png.bytes + 16), sizes[i][0]);
        if (sizes[i][1]) assert_int_equal(big_endian(png.bytes + 20), sizes[i][1]);
        free(png.bytes);
    }
    ferry_space_destroy(space);
    ferry_model_close(model);
}

static void what_cannot_be_drawn_is_refused_with_its_cause(void **unused)
{
    (void)unused;
    const ferry_move illegal = 9999;
    const struct {
        ferry_render_options options;
        const char *cause;
    } cases[] = {
        {{.flags = FERRY_RENDER_ONLY_BEST}, "not deep enough"},
        {{.flags = FERRY_RENDER_ONLY_BEST, .dead = FERRY_SHOWN}, "none to show"},
        {{.lost = 9}, "shown, folded or hidden"},
        {{.path = &illegal, .path_length = 1}, "move 1 of the path"},
        {{.path_length = 1}, "no moves"},
        {{.width = 500}, "not dot"},
        {{.format = FERRY_FORMAT_PNG, .height = 8193}, "to 8192 pixels"},
    };
    ferry_model *model = ferry_bundled_open("river", NULL, NULL);
    ferry_space *space = solved_space(model, FERRY_SPACE_LIMIT_DEPTH, 3);
    for (size_t i = 0; i < COUNT(cases); i++) {
        drawing refused = try_draw(space, cases[i].options);
        assert_int_equal(refused.error.code, FERRY_BAD_INPUT);
        assert_non_null(strstr(refused.error.message, cases[i].cause));
        assert_int_equal(refused.size, 0);
        free(refused.bytes);
    }
    ferry_space_destroy(space);
    ferry_model_close(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_best_keeps_every_best_solution),
        puzzle_test(only_best_agrees_with_true_distances),
        cmocka_unit_test(lost_states_are_shown_or_hidden),
        cmocka_unit_test(dead_states_are_folded_or_hidden_without_false_dead_ends),
        cmocka_unit_test(a_path_is_drawn_past_the_depth_the_filters_and_the_space),
        cmocka_unit_test(points_show_the_path_and_the_cut),
        cmocka_unit_test(a_path_tells_parallel_moves_apart),
        cmocka_unit_test(a_strip_winds_through_its_rows),
        cmocka_unit_test(an_image_has_the_size_asked_for),
        cmocka_unit_test(what_cannot_be_drawn_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
