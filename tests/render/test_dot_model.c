/* Plain DOT, read back as a model, against the true answers of random puzzles and games. */
#include "drawing.h"
#include "support/random_game.h"
#include "support/random_puzzle.h"

#include <graphviz_version.h>
#include <math.h>
#include <stdio.h>

/* Later versions read a whole graph that an unclosed comment or string follows. */
#ifdef GRAPHVIZ_VERSION_MAJOR
enum { FORGIVES_OPEN_ENDS = 1 };
#else
enum { FORGIVES_OPEN_ENDS = 0 };
#endif

/* A model, and the solved space of its plain DOT. */
typedef struct round_trip {
    ferry_position *original;
    ferry_model *model;
    ferry_space *space;
    ferry_position *position;
} round_trip;

static ferry_model *open_dot(const char *text, ferry_error *error)
{
    const ferry_model_options options = {
        .size = sizeof options, .source = text, .source_size = strlen(text)};
    return ferry_model_open(ferry_dot_type(), &options, error);
}

static round_trip go_round(const ferry_model *model)
{
    ferry_space *space = solved_space(model, 0, 0);
    drawing dot = draw(space, (ferry_render_options){.flags = FERRY_RENDER_PLAIN});
    ferry_error error;
    round_trip trip = {.original = ferry_position_create(model, NULL, NULL),
                       .model = open_dot(dot.bytes, &error)};
    if (!trip.model) fail_msg("%s", error.message);
    trip.space = solved_space(trip.model, 0, 0);
    trip.position = ferry_position_create(trip.model, NULL, NULL);
    assert_int_equal(ferry_space_census(trip.space)->states, ferry_space_census(space)->states);
    assert_int_equal(ferry_space_census(trip.space)->moves, ferry_space_census(space)->moves);
    free(dot.bytes);
    ferry_space_destroy(space);
    return trip;
}

static void come_back(round_trip *trip)
{
    ferry_position_destroy(trip->position);
    ferry_position_destroy(trip->original);
    ferry_space_destroy(trip->space);
    ferry_model_close(trip->model);
}

/* Puts both positions on a state of the graph, which must have the same moves in both. */
static ferry_node visit(round_trip *trip, uint32_t id)
{
    ferry_node node = {.size = sizeof node};
    assert_int_equal(ferry_space_node(trip->space, id, &node, NULL), FERRY_OK);
    assert_int_equal(ferry_position_set(trip->position, node.state, NULL), FERRY_OK);
    const char *text = ferry_position_text(trip->position, NULL);
    assert_int_equal(ferry_position_parse(trip->original, text, NULL), FERRY_OK);
    assert_int_equal(node.turn, ferry_position_turn(trip->original));
    for (uint32_t i = 0; i < ferry_position_move_count(trip->original); i++) {
        const ferry_move move = ferry_position_move(trip->original, i)->move;
        assert_string_equal(ferry_position_move_name(trip->position, i, NULL),
                            ferry_position_move_name(trip->original, move, NULL));
    }
    return node;
}

static void check_puzzle(puzzle *p)
{
    round_trip trip = go_round(&p->model);
    for (uint32_t id = 0; id < ferry_space_census(trip.space)->states; id++) {
        const ferry_node node = visit(&trip, id);
        const distance truth = p->to_goal[puzzle_decode(p, ferry_position_state(trip.original))];
        assert_int_equal(node.moves_left, truth.moves);
        if (truth.moves >= 0) assert_true(fabs(node.cost - puzzle_cost(p, truth.weight)) < 1e-9);
    }
    come_back(&trip);
}

static void check_game(const random_game *game)
{
    round_trip trip = go_round(&game->model);
    for (uint32_t id = 0; id < ferry_space_census(trip.space)->states; id++) {
        const ferry_node node = visit(&trip, id);
        const uint32_t place = game_place(ferry_position_state(trip.original));
        const game_result truth = game_node_at(game, place)->truth;
        const double value = node.turn == FERRY_TURN_SECOND ? -node.value : node.value;
        assert_true(fabs(value - truth.payoff) < 1e-6);
        if (truth.payoff != 0) assert_int_equal(node.moves_left, truth.plies);
    }
    come_back(&trip);
}

static void puzzles_keep_their_answers(void **unused)
{
    (void)unused;
    for_random_puzzles(150, check_puzzle);
}

static void games_keep_their_answers(void **unused)
{
    (void)unused;
    for_random_games(300, check_game);
}

static void only_costs_of_one_are_unit_costs(void **unused)
{
    (void)unused;
    ferry_model *unit = open_dot("digraph { a -> b [cost=1.0]; b [goal=true] }", NULL);
    ferry_model *other = open_dot("digraph { a -> b [cost=0.25]; b [goal=true] }", NULL);
    assert_true(unit->flags & FERRY_MODEL_UNIT_COST);
    assert_false(other->flags & FERRY_MODEL_UNIT_COST);
    assert_string_not_equal(unit->identity, other->identity);
    ferry_model_close(unit);
    ferry_model_close(other);
}

/* The true distances are 3 from a and 1 from b. */
static void estimates_are_admissible_only_if_they_are(void **unused)
{
    (void)unused;
    for (int guess = 0; guess < 32; guess++) {
        const int a = guess % 8, b = guess / 8;
        char text[200];
        (void)snprintf(text, sizeof text,
                       "digraph { a [estimate=%d]; b [h=%d]; z [goal=true]; x [estimate=99];"
                       "a -> z [cost=5]; a -> b [cost=2]; b -> z; a -> x; z -> b }",
                       a, b);
        ferry_model *model = open_dot(text, NULL);
        assert_non_null(model->estimate);
        assert_int_equal(!(model->flags & FERRY_MODEL_ADMISSIBLE), a > 3 || b > 1);
        ferry_model_close(model);
    }
}

static void places_are_kept_if_every_state_has_one(void **unused)
{
    (void)unused;
    ferry_model *some = open_dot("graph { a [pos=\"1,2\"]; a -- b }", NULL);
    ferry_model *all = open_dot("graph { a [pos=\"1.5,2!\"]; b [pos=\"0,0\"]; a -- b }", NULL);
    assert_null(some->locate);
    ferry_position *position = ferry_position_create(all, NULL, NULL);
    double x = 0, y = 0;
    assert_int_equal(ferry_position_locate(position, &x, &y, NULL), FERRY_OK);
    assert_true(x == 1.5 && y == -2);
    ferry_position_destroy(position);
    ferry_model_close(some);
    ferry_model_close(all);
}

static void chance_keeps_its_odds(void **unused)
{
    (void)unused;
    ferry_model *model = open_dot("digraph { a [turn=chance]; b [payoff=1]; c [payoff=-1];"
                                  "a -> b [probability=\"1/4\"]; a -> c [probability=0.75] }",
                                  NULL);
    assert_true(model->flags & FERRY_MODEL_CHANCE);
    ferry_position *position = ferry_position_create(model, NULL, NULL);
    assert_int_equal(3 * ferry_position_move(position, 0)->weight,
                     ferry_position_move(position, 1)->weight);
    ferry_position_destroy(position);
    ferry_model_close(model);
}

/* cgraph's scanner is global, and could carry a broken file's state over to the next. */
static void a_broken_file_leaves_no_trace(void **unused)
{
    (void)unused;
    const char *const broken[] = {
        "digraph { a -> \"b",        "digraph { /* a",   "digraph { a -> <b",
        "digraph { -> } x",          "graph { a } rest", "graph { a } /* b",
        "graph { a } \"b",           "graph {{{ a -- ;", "<<<",
        "graph { a [goal=true] } /*"};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        ferry_error error;
        ferry_model *whole = open_dot(broken[i], &error);
        assert_true(!whole || (FORGIVES_OPEN_ENDS && strstr(broken[i], "} ")));
        ferry_model_close(whole);
        assert_null(open_dot("\ndigraph {\n a -> ; }", &error));
        assert_error(&error, FERRY_BAD_INPUT, "line 3");
        ferry_model *model = open_dot("digraph { a [goal=true] }", &error);
        if (!model) fail_msg("after %s: %s", broken[i], error.message);
        ferry_model_close(model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {puzzle_test(puzzles_keep_their_answers),
                                       game_test(games_keep_their_answers),
                                       cmocka_unit_test(only_costs_of_one_are_unit_costs),
                                       cmocka_unit_test(chance_keeps_its_odds),
                                       cmocka_unit_test(estimates_are_admissible_only_if_they_are),
                                       cmocka_unit_test(places_are_kept_if_every_state_has_one),
                                       cmocka_unit_test(a_broken_file_leaves_no_trace)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
