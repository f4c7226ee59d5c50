/* Whatever allocation is refused, every solver says only what is true, and gives all back. */
#include "recipes.h"
#include "refusals.h"

#include <math.h>

enum { TURNS = 2, MOST_GRADES = 16 };

/* What a session with all the memory that it wants proves about one state. */
typedef struct truth {
    ferry_answer answer;
    ferry_answer grades[MOST_GRADES];
    uint32_t grade_count;
} truth;

typedef struct game {
    const ferry_model *model;
    ferry_session_options options;
    uint32_t ask;
    uint64_t nodes;
    truth truths[TURNS];
} game;

static ferry_code play_first_move(ferry_session *session, ferry_error *error)
{
    const ferry_position *position = ferry_session_position(session);
    return ferry_session_play(session, ferry_position_move(position, 0)->move, error);
}

static void learn_truths(game *g)
{
    ferry_session *session = ferry_session_create(g->model, NULL, NULL);
    for (truth *known = g->truths; known < g->truths + TURNS; known++) {
        ferry_session_ask(session, FERRY_ASK_GRADES);
        known->answer = *step_session(session, 10 * g->nodes);
        for (uint32_t i = 0; i < known->answer.grade_count && i < MOST_GRADES; i++)
            known->grades[known->grade_count++] = *ferry_session_grade(session, i);
        assert_int_equal(play_first_move(session, NULL), FERRY_OK);
    }
    ferry_session_destroy(session);
}

static void assert_agrees(const ferry_answer *said, const ferry_answer *known)
{
    if (!said->verdict || !known->verdict) return;
    assert_int_equal(said->verdict, known->verdict);
    if (!said->optimal || !known->optimal) return;
    assert_int_equal(said->moves_left, known->moves_left);
    assert_true(fabs(said->cost - known->cost) + fabs(said->value - known->value) < 1e-6);
}

static void assert_move_agrees(const ferry_answer *said, const truth *known)
{
    for (uint32_t i = 0; said->has_move && i < known->grade_count; i++)
        if (known->grades[i].move == said->move) assert_agrees(said, &known->grades[i]);
}

static void assert_playable(const ferry_model *model, const ferry_session *session)
{
    const ferry_answer *answer = ferry_session_answer(session);
    if (!answer->has_move) return;
    assert_non_null(answer->move_name);
    ferry_position *position = ferry_position_create(model, NULL, NULL);
    ferry_position_set(position, ferry_position_state(ferry_session_position(session)), NULL);
    assert_int_equal(ferry_position_play(position, answer->move, NULL), FERRY_OK);
    for (uint32_t i = 1; i < answer->plan_length; i++)
        assert_int_equal(ferry_position_play(position, answer->plan[i], NULL), FERRY_OK);
    if (answer->verdict == FERRY_SOLVABLE && answer->stop == FERRY_STOP_DONE)
        assert_int_equal(ferry_position_turn(position), FERRY_END_SOLVED);
    ferry_position_destroy(position);
}

static bool answers_truly(const game *g, ferry_session *session, const truth *known,
                          ferry_error *error)
{
    const ferry_budget budget = {.size = sizeof budget, .nodes = g->nodes};
    ferry_session_ask(session, g->ask);
    if (ferry_session_step(session, &budget, error)) return false;
    const ferry_answer *answer = ferry_session_answer(session);
    assert_agrees(answer, &known->answer);
    assert_move_agrees(answer, known);
    assert_playable(g->model, session);
    for (uint32_t i = 0; i < answer->grade_count; i++)
        assert_move_agrees(ferry_session_grade(session, i), known);
    if (answer->plan_length && !ferry_session_plan_name(session, answer->plan_length - 1, error))
        return false;
    return answer->stop != FERRY_STOP_MEMORY;
}

/* Asks at the start, after a move, and after taking it back. */
static bool play(const void *work, const ferry_host *host, ferry_error *error)
{
    const game *g = work;
    ferry_session_options options = g->options;
    options.host = host;
    ferry_session *session = ferry_session_create(g->model, &options, error);
    if (!session) return false;
    bool sufficed = answers_truly(g, session, &g->truths[0], error);
    if (play_first_move(session, error) == FERRY_OK) {
        sufficed &= answers_truly(g, session, &g->truths[1], error);
        ferry_session_undo(session, error);
    }
    const truth *known = &g->truths[ferry_session_history_length(session)];
    sufficed &= answers_truly(g, session, known, error);
    ferry_session_destroy(session);
    return sufficed && !error->code;
}

/* Some solvers learn only at a step that they do not fit. */
static bool solver_fits(const game *g)
{
    const ferry_budget budget = {.size = sizeof budget, .nodes = g->nodes};
    ferry_session *session = ferry_session_create(g->model, &g->options, NULL);
    const bool fits = session && ferry_session_step(session, &budget, NULL) != FERRY_BAD_INPUT;
    ferry_session_destroy(session);
    return fits;
}

static void try_options(game *g, const char *spec)
{
    char name[100];
    snprintf(name, sizeof name, "%s by %s at skill %d", spec, g->options.solver, g->options.skill);
    if (solver_fits(g)) refuse_in_turn(name, play, g);
}

static void try_solvers(recipe from, uint32_t ask, uint64_t nodes, uint32_t threads)
{
    ferry_model *model = recipe_require(&from);
    game g = {model, {.size = sizeof g.options, .threads = threads}, ask, .nodes = nodes};
    learn_truths(&g);
    for (uint32_t i = 0; (g.options.solver = ferry_solver_name(i)); i++) try_options(&g, from.spec);
    g.options.solver = "auto";
    for (ferry_skill skill = FERRY_SKILL_EASY; skill <= FERRY_SKILL_HARD; skill++) {
        g.options.skill = skill;
        if (model->flags & FERRY_MODEL_GAME && threads == 1) try_options(&g, from.spec);
    }
    ferry_model_close(model);
}

enum { EVERYTHING = FERRY_ASK_PLAN | FERRY_ASK_GRADES };

static void in_puzzles(void **unused)
{
    (void)unused;
    try_solvers((recipe){.spec = "river"}, EVERYTHING, 1000, 1);
    try_solvers((recipe){.spec = "tiles:size=3x2"}, EVERYTHING, 1000, 1);
    try_solvers(small_level, EVERYTHING, 1000, 1);
    try_solvers(small_map, EVERYTHING, 1000, 1);
}

static void in_games(void **unused)
{
    (void)unused;
    try_solvers((recipe){.spec = "tictactoe"}, EVERYTHING, 1000, 1);
    try_solvers((recipe){.spec = "connect4"}, EVERYTHING, 100, 1);
    try_solvers(tug, EVERYTHING, 100, 1);
}

static void in_games_of_chance(void **unused)
{
    (void)unused;
    try_solvers(coin_race, EVERYTHING, 150, 1);
}

static void against_scripts(void **unused)
{
    (void)unused;
    for (uint32_t i = 0; ferry_bundled_type(i); i++) {
        const recipe from = {.spec = ferry_bundled_type(i)->name};
        ferry_model *model = recipe_open(&from, NULL, NULL);
        if (model && model->scripts) try_solvers(from, FERRY_ASK_PLAN, 4, 1);
        ferry_model_close(model);
    }
}

static void on_threads(void **unused)
{
    (void)unused;
    try_solvers((recipe){.spec = "tiles"}, FERRY_ASK_PLAN, 3000, 2);
    try_solvers((recipe){.spec = "connect4:size=4x4"}, FERRY_ASK_PLAN, 2000, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_puzzles),         cmocka_unit_test(in_games),
        cmocka_unit_test(in_games_of_chance), cmocka_unit_test(against_scripts),
        cmocka_unit_test(on_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
