/* The solvers of games of chance against a plain reference, on random games. */
#include "support/dice_game.h"

#include <math.h>

static dice_game game; /* the one being tested */

static void for_each_game(uint64_t count, void (*check)(void))
{
    for (uint64_t seed = 1; seed <= count; seed++) {
        dice_game_make(&game, seed);
        check();
    }
}

static void assert_value(double given, double truth)
{
    if (!(fabs(given - truth) < 1e-10))
        fail_msg("%.15g is not %.15g, in the game of seed %llu", given, truth,
                 (unsigned long long)game.seed);
}

/* A node's true value for the player who moves at `mover`. */
static double truth_for(const dice_node *mover, const dice_node *node)
{
    return mover->turn == FERRY_TURN_SECOND ? -node->truth : node->truth;
}

static const dice_node *after(const dice_node *node, ferry_move move)
{
    assert_true(move < node->move_count);
    return &game.nodes[node->to[move]];
}

static bool has_choice(const dice_node *node)
{
    return node->move_count > 0 && node->turn != FERRY_TURN_CHANCE;
}

static ferry_session *open_at(uint32_t id, ferry_session_options options, uint32_t ask)
{
    options.size = sizeof options;
    ferry_session *session = ferry_session_create(&game.model, &options, NULL);
    assert_non_null(session);
    unsigned char state = (unsigned char)(id * 2 + id % 2);
    assert_int_equal(ferry_session_reset(session, &state, NULL), FERRY_OK);
    ferry_session_ask(session, ask);
    return session;
}

/* Whatever an answer claims, at any moment, is true. */
static void check_claims(const ferry_session *session, const dice_node *node)
{
    const ferry_answer *answer = ferry_session_answer(session);
    assert_int_equal(answer->has_move, has_choice(node));
    assert_int_equal(answer->optimal, answer->verdict != FERRY_UNKNOWN);
    if (answer->optimal) assert_value(answer->value, truth_for(node, node));
    for (uint32_t i = 0; i < answer->grade_count; i++) {
        const ferry_answer *grade = ferry_session_grade(session, i);
        if (grade->optimal) assert_value(grade->value, truth_for(node, after(node, grade->move)));
    }
}

static void check_proof(const ferry_session *session, const dice_node *node)
{
    const ferry_answer *answer = ferry_session_answer(session);
    if (node->move_count) assert_int_equal(answer->verdict, FERRY_EXPECTED);
    assert_int_equal(answer->grade_count, node->move_count);
    for (uint32_t i = 0; i < answer->grade_count; i++)
        assert_true(ferry_session_grade(session, i)->optimal);
    if (answer->has_move) assert_int_equal(ferry_session_grade(session, 0)->move, answer->move);
    const dice_node *end = node;
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        assert_true(has_choice(end));
        end = after(end, answer->plan[i]);
        assert_value(end->truth, node->truth);
    }
    assert_true(!has_choice(end) || answer->plan_length == 100);
}

/* Gives a digest of the answer. */
static uint64_t check_answer(const char *solver, uint64_t slice)
{
    ferry_session *session =
        open_at(0, (ferry_session_options){.solver = solver}, FERRY_ASK_PLAN | FERRY_ASK_GRADES);
    const ferry_answer *answer = NULL;
    do {
        answer = step_session(session, slice);
        check_claims(session, &game.nodes[0]);
    } while (answer->stop == FERRY_STOP_NODES);
    if (strcmp(solver, "minimax") != 0 || (game.model.flags & FERRY_MODEL_ACYCLIC))
        check_proof(session, &game.nodes[0]);
    uint64_t digest = 0;
    memcpy(&digest, &answer->value, sizeof digest);
    digest = (digest * 31 + answer->move) * 31 + answer->nodes;
    ferry_session_destroy(session);
    return digest;
}

static void check_slices(void)
{
    static const char *const solvers[] = {"retrograde", "minimax", "auto"};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        /* Among cycles, minimax alone runs to its greatest depth, which takes a while. */
        if (i == 1 && !(game.model.flags & FERRY_MODEL_ACYCLIC) && game.seed % 32) continue;
        uint64_t whole = check_answer(solvers[i], 0);
        assert_int_equal(check_answer(solvers[i], 1), whole);
        assert_int_equal(check_answer(solvers[i], 7), whole);
    }
}

static void answers_are_true_at_any_slice_size(void **unused)
{
    (void)unused;
    for_each_game(500, check_slices);
}

/* Each hint comes from a search of its own. One that merely keeps the value could stall for ever,
 * so the hints are judged together, as a strategy against the best reply. */
static void check_following(void)
{
    uint32_t hints[DICE_MOST_NODES] = {0};
    for (uint32_t id = 0; id < game.node_count; id++) {
        if (!has_choice(&game.nodes[id])) continue;
        ferry_session_options options = {.solver = game.seed % 2 ? "auto" : "retrograde"};
        ferry_session *session = open_at(id, options, game.seed % 3 ? 0 : FERRY_ASK_GRADES);
        hints[id] = step_session(session, 0)->move;
        ferry_session_destroy(session);
    }
    for (ferry_turn side = FERRY_TURN_FIRST; side <= FERRY_TURN_SECOND; side++) {
        double values[DICE_MOST_NODES];
        dice_game_hold_to(&game, side, hints, values);
        for (uint32_t id = 0; id < game.node_count; id++)
            assert_value(values[id], game.nodes[id].truth);
    }
}

static void following_hints_earns_the_value(void **unused)
{
    (void)unused;
    for_each_game(3000, check_following);
}

static ferry_space *solve_space(ferry_space_options options)
{
    options.size = sizeof options;
    options.flags |= FERRY_SPACE_SOLVE | (game.seed % 2 ? FERRY_SPACE_SYMMETRY : 0U);
    ferry_space *space = ferry_space_create(&game.model, &options, NULL);
    assert_non_null(space);
    while (step_space(space, game.seed % 3 * 4)->stop == FERRY_STOP_NODES) continue;
    return space;
}

static ferry_node node_in(const ferry_space *space, uint32_t id)
{
    ferry_node node = {.size = sizeof node};
    assert_int_equal(ferry_space_node(space, id, &node, NULL), FERRY_OK);
    return node;
}

static void check_spaces(void)
{
    bool limited = game.seed % 5 == 0;
    ferry_space *space = solve_space(
        (ferry_space_options){.flags = limited ? FERRY_SPACE_LIMIT_DEPTH : 0, .depth = 2});
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
        ferry_node node = node_in(space, id);
        const dice_node *truth = &game.nodes[*(const unsigned char *)node.state / 2];
        if (limited && node.verdict == FERRY_UNKNOWN) continue;
        assert_true(node.optimal && !node.cut);
        assert_value(node.value, truth_for(truth, truth));
    }
    ferry_space_destroy(space);
}

static void solved_spaces_are_true(void **unused)
{
    (void)unused;
    for_each_game(3000, check_spaces);
}

static void a_likelihood_of_zero_is_refused(void **unused)
{
    (void)unused;
    dice_game_make(&game, 1);
    game.nodes[0] = (dice_node){FERRY_TURN_CHANCE, .move_count = 2, {1, 2}, {1, 0}};
    static const char *const solvers[] = {"retrograde", "minimax"};
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        ferry_session *session = open_at(0, (ferry_session_options){.solver = solvers[i]}, 0);
        ferry_error error = {0};
        ferry_session_step(session, NULL, &error);
        assert_error(&error, FERRY_BAD_MODEL, "likelihood 0");
        ferry_session_destroy(session);
    }
}

/* The value is 1, but each sweep moves its floor by a few parts in ten billion. */
static void slow_convergence_is_not_taken_for_a_result(void **unused)
{
    (void)unused;
    dice_game_make(&game, 1);
    game.model.flags &= ~(uint32_t)FERRY_MODEL_ACYCLIC;
    game.model.canonical = NULL;
    game.nodes[0] = (dice_node){FERRY_TURN_CHANCE, .move_count = 2, {0, 1}, {UINT32_MAX, 1}};
    game.nodes[1] = (dice_node){FERRY_END_OVER, .truth = 1};
    ferry_session *session = open_at(0, (ferry_session_options){.solver = "retrograde"}, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, FERRY_UNKNOWN);
    assert_true(answer->finished && answer->value > 0 && answer->value < 1);
    ferry_session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_true_at_any_slice_size),
        cmocka_unit_test(following_hints_earns_the_value),
        cmocka_unit_test(solved_spaces_are_true),
        cmocka_unit_test(a_likelihood_of_zero_is_refused),
        cmocka_unit_test(slow_convergence_is_not_taken_for_a_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
