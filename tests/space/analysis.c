/* Analyses of random puzzles and games against plain references, and of levels made to measure. */
#include "support/puzzle_reference.h"
#include "support/random_game.h"
#include "support/watched_host.h"

#include <math.h>

static reference expected;

static void assert_near(double got, double wanted)
{
    if (!(fabs(got - wanted) < 1e-9)) fail_msg("%.12g is not %.12g", got, wanted);
}

static ferry_analysis analyze(const ferry_model *model, uint32_t flags, uint64_t slice)
{
    ferry_space_options options = {
        .size = sizeof options, .flags = flags | FERRY_SPACE_ANALYZE, .depth = 3};
    ferry_analysis found = {.size = sizeof found};
    ferry_space *space = ferry_space_create(model, &options, NULL);
    assert_non_null(space);
    for (uint64_t spent = slice; step_space(space, slice)->stop != FERRY_STOP_DONE;
         spent += slice) {
        assert_int_equal(ferry_space_census(space)->nodes, spent);
        assert_int_equal(ferry_space_analysis(space, &found, NULL), FERRY_BAD_INPUT);
    }
    assert_int_equal(ferry_space_analysis(space, &found, NULL), FERRY_OK);
    ferry_space_destroy(space);
    return found;
}

/* ---- Random puzzles ---- */

static bool is_best(const puzzle *p, int node, const puzzle_move *move)
{
    return !distance_less(p->to_goal[node], distance_before(p->to_goal[move->to], move->weight));
}

static int choices_at(const puzzle *p, int node)
{
    int choices = 0;
    int from = reference_key(expected.merge, node);
    for (int i = 0; i < p->nodes[node].move_count; i++) {
        const puzzle_move *move = &p->nodes[node].moves[i];
        int to = reference_key(expected.merge, move->to);
        choices += is_best(p, node, move) || (p->nodes[to].turn != FERRY_END_LOST && to != from &&
                                              expected.depth[to] >= expected.depth[from]);
    }
    return choices;
}

/* Plays out every best solution, one at a time and never merging mirror images. */
static uint64_t list_solutions(const puzzle *p, int node, double chance, /* NOLINT(*-recursion) */
                               double *total_chance)
{
    if (p->nodes[node].turn == FERRY_END_SOLVED) {
        *total_chance += chance;
        return 1;
    }
    uint64_t count = 0;
    for (int i = 0; i < p->nodes[node].move_count; i++)
        if (is_best(p, node, &p->nodes[node].moves[i]))
            count += list_solutions(p, p->nodes[node].moves[i].to, chance / choices_at(p, node),
                                    total_chance);
    return count;
}

static void check_totals(const puzzle *p, const ferry_analysis *found)
{
    ferry_analysis wanted = {.hardest = FERRY_NO_NODE};
    distance furthest = {0, 0};
    for (int id = 0; id < expected.states; id++) {
        int node = expected.order[id];
        wanted.dead += reference_verdict(p, node) == FERRY_DEAD;
        if (reference_verdict(p, node) != FERRY_SOLVABLE) continue;
        wanted.solvable++;
        if (distance_less(furthest, p->to_goal[node])) {
            furthest = p->to_goal[node];
            wanted.hardest = (uint32_t)id;
            wanted.hardest_count = 0;
        }
        wanted.hardest_count += !distance_less(p->to_goal[node], furthest);
    }
    assert_int_equal(found->dead, wanted.dead);
    assert_int_equal(found->solvable, wanted.solvable);
    assert_int_equal(found->hardest, wanted.hardest);
    assert_int_equal(found->hardest_count, wanted.hardest_count);
}

static void check_puzzle(puzzle *p)
{
    for (uint32_t mix = 0; mix < 8; mix++) {
        ferry_space_options options = {.flags = mix * FERRY_SPACE_PAST_GOAL, .depth = 3};
        reference_explore(p, &options, &expected);
        ferry_analysis found = analyze(&p->model, options.flags, (p->seed + mix) % 4);
        if (expected.cut_count) {
            assert_int_equal(found.solutions, 0);
            assert_int_equal(found.hardest, FERRY_NO_NODE);
            assert_int_equal(found.solvable + found.unknown,
                             expected.states - expected.solved - expected.lost);
            continue;
        }
        check_totals(p, &found);
        double chance = 0;
        uint64_t solutions = p->to_goal[0].moves < 0 ? 0 : list_solutions(p, 0, 1, &chance);
        assert_int_equal(found.solutions, solutions);
        if (!solutions) continue;
        assert_near(found.log10_solutions, log10((double)solutions));
        assert_near(found.difficulty, -log2(chance));
    }
}

static void puzzles_match_the_reference(void **unused)
{
    (void)unused;
    for_random_puzzles(400, check_puzzle);
}

static void refuse_each_allocation(puzzle *p)
{
    watched_host watch = {0};
    for (uint64_t refused = 1; refused <= watch.requests + 1; refused++) {
        ferry_space_options options = {.size = sizeof options,
                                       .flags = FERRY_SPACE_ANALYZE,
                                       .host = watch_host(&watch, refused)};
        ferry_space *space = ferry_space_create(&p->model, &options, NULL);
        ferry_stop stop = space ? step_space(space, 0)->stop : FERRY_STOP_MEMORY;
        assert_int_equal(stop, watch.requests < refused ? FERRY_STOP_DONE : FERRY_STOP_MEMORY);
        ferry_space_destroy(space);
        assert_int_equal(watch.held, 0);
    }
}

static void lack_of_memory_is_a_clean_stop(void **unused)
{
    (void)unused;
    for_random_puzzles(30, refuse_each_allocation);
}

/* ---- Random games ---- */

static void check_game(const random_game *game)
{
    uint32_t places[2 * GAME_MOST_NODES] = {0};
    bool seen[2 * GAME_MOST_NODES] = {true};
    ferry_analysis wanted = {0};
    for (uint32_t next = 0, count = 1; next < count; next++) {
        if (game_node_at(game, places[next])->turn == FERRY_END_OVER) continue;
        double payoff = game_truth(game, places[next]).payoff;
        wanted.wins += payoff > 0;
        wanted.draws += payoff == 0;
        wanted.losses += payoff < 0;
        const game_node *node = game_node_at(game, places[next]);
        for (uint32_t i = 0; i < node->move_count; i++) {
            uint32_t to = node->to[i] ^ (places[next] & 1);
            if (!seen[to]) places[count++] = to;
            seen[to] = true;
        }
    }
    ferry_analysis found = analyze(&game->model, 0, game->seed % 3);
    assert_int_equal(found.wins, wanted.wins);
    assert_int_equal(found.draws, wanted.draws);
    assert_int_equal(found.losses, wanted.losses);
    assert_int_equal(found.solutions, 0);
}

static void games_match_the_reference(void **unused)
{
    (void)unused;
    for_random_games(400, check_game);
}

/* ---- Levels made to measure ---- */

/* A row of rooms with two-way doors between them, and blind alleys off each. */
typedef struct level {
    uint32_t length, doors, alleys;
} level;

typedef struct spot {
    uint32_t room, alley;
} spot;

static void level_start(ferry_context *context, void *state)
{
    (void)context;
    *(spot *)state = (spot){0, 0};
}

static ferry_turn level_status(ferry_context *context, const void *state)
{
    const level *plan = context->data;
    return ((const spot *)state)->room == plan->length ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void level_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const level *plan = context->data;
    const spot at = *(const spot *)state;
    ferry_move code = 0;
    if (at.alley || at.room) ferry_emit(out, code++, 1, &(spot){at.room - !at.alley, 0}, sizeof at);
    if (at.alley) return;
    for (uint32_t i = 0; i < plan->doors; i++)
        ferry_emit(out, code++, 1, &(spot){at.room + 1, 0}, sizeof at);
    for (uint32_t i = 1; i <= plan->alleys; i++)
        ferry_emit(out, code++, 1, &(spot){at.room, i}, sizeof at);
}

static ferry_analysis analyze_level(level plan)
{
    ferry_model model = {.size = sizeof model,
                         .state_size = sizeof(spot),
                         .data = &plan,
                         .start = level_start,
                         .status = level_status,
                         .expand = level_expand};
    return analyze(&model, 0, 0);
}

static void a_maze_is_harder_than_a_corridor_as_long(void **unused)
{
    (void)unused;
    ferry_analysis corridor = analyze_level((level){.length = 20, .doors = 1});
    ferry_analysis maze = analyze_level((level){.length = 20, .doors = 1, .alleys = 3});
    assert_int_equal(corridor.solutions, 1);
    assert_int_equal(maze.solutions, 1);
    assert_near(corridor.difficulty, 0);
    assert_near(maze.difficulty, 40); /* one way in four, twenty times */
    assert_near(analyze_level((level){.length = 20, .doors = 3}).difficulty, 0);
    assert_near(analyze_level((level){.length = 20, .doors = 3, .alleys = 3}).difficulty, 20);
}

static void huge_figures_do_not_overflow(void **unused)
{
    (void)unused;
    assert_int_equal(analyze_level((level){.length = 39, .doors = 3}).solutions,
                     UINT64_C(4052555153018976267));
    assert_int_equal(analyze_level((level){.length = 64, .doors = 2}).solutions,
                     FERRY_MAX_SOLUTIONS);
    ferry_analysis vast = analyze_level((level){.length = 400, .doors = 10, .alleys = 70});
    assert_int_equal(vast.solutions, FERRY_MAX_SOLUTIONS);
    assert_near(vast.log10_solutions, 400);
    assert_near(vast.difficulty, 1200);
}

/* From place 0, one move reaches the goal and another enters a road of tolls that ends there. */
enum { TOLL_GOAL = 12 };

static void toll_start(ferry_context *context, void *state)
{
    *(uint8_t *)state = *(const uint8_t *)context->data;
}

static ferry_turn toll_status(ferry_context *context, const void *state)
{
    (void)context;
    return *(const uint8_t *)state == TOLL_GOAL ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void toll_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    const uint8_t place = *(const uint8_t *)state;
    ferry_emit(out, 0, place ? INT64_MAX / 8 : 1, &(uint8_t){(uint8_t)(place + 1)}, 1);
    if (place == 0) ferry_emit(out, 1, 1, &(uint8_t){TOLL_GOAL}, 1);
}

static void only_the_start_must_be_within_the_cost_limit(void **unused)
{
    (void)unused;
    uint8_t start = 0;
    const ferry_model model = {.size = sizeof model,
                               .state_size = 1,
                               .data = &start,
                               .start = toll_start,
                               .status = toll_status,
                               .expand = toll_expand};
    ferry_analysis found = analyze(&model, 0, 1);
    assert_int_equal(found.solutions, 1);
    assert_int_equal(found.solvable + found.unknown, TOLL_GOAL);
    assert_int_equal(found.dead, 0);

    start = TOLL_GOAL - 2;
    const ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_SOLVE};
    ferry_space *space = ferry_space_create(&model, &options, NULL);
    assert_int_equal(ferry_space_step(space, NULL, NULL), FERRY_PAST_LIMIT);
    ferry_space_destroy(space);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        puzzle_test(puzzles_match_the_reference),
        puzzle_test(lack_of_memory_is_a_clean_stop),
        game_test(games_match_the_reference),
        cmocka_unit_test(a_maze_is_harder_than_a_corridor_as_long),
        cmocka_unit_test(huge_figures_do_not_overflow),
        cmocka_unit_test(only_the_start_must_be_within_the_cost_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
