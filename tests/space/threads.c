/* Exploring on several threads, against a plain breadth-first search. */
#include "maze.h"
#include "support/watched_host.h"

enum { ROOMS = 120000, MOST_DEPTHS = 100 };

static struct {
    uint32_t order[ROOMS];
    uint32_t depth[ROOMS]; /* of each room, plus 1 */
    uint64_t depths[MOST_DEPTHS];
    ferry_census census;
} plain;

static maze m;

static void prepare(uint64_t seed, uint32_t rooms)
{
    maze_init(&m, seed, rooms);
    memset(&plain, 0, sizeof plain);
    ferry_census *census = &plain.census;
    census->states = plain.depth[0] = 1;
    for (size_t i = 0; i < census->states; i++) {
        uint32_t room = plain.order[i];
        uint32_t exits[MAZE_MOST_MOVES];
        uint32_t count = maze_turn(room) == FERRY_TURN_FIRST ? maze_exits(&m, room, exits) : 0;
        census->depth_count = plain.depth[room];
        plain.depths[plain.depth[room] - 1]++;
        census->solved += maze_turn(room) == FERRY_END_SOLVED;
        census->lost += maze_turn(room) == FERRY_END_LOST;
        census->moves += count;
        for (uint32_t j = 0; j < count; j++) {
            if (plain.depth[exits[j]]) continue;
            plain.depth[exits[j]] = plain.depth[room] + 1;
            plain.order[census->states++] = exits[j];
        }
    }
}

static ferry_space *create(ferry_space_options options)
{
    options.size = sizeof options;
    m.helped = false;
    ferry_space *space = ferry_space_create(&m.model, &options, NULL);
    assert_non_null(space);
    return space;
}

static void destroy(ferry_space *space, bool expect_threads)
{
    assert_int_equal(m.helped, expect_threads && FERRY_THREADS);
    assert_int_equal(m.scratches > 1, m.helped);
    ferry_space_destroy(space);
    assert_int_equal(m.scratches, 0);
}

static void finish(ferry_space *space, ferry_budget slice)
{
    slice.size = sizeof slice;
    const ferry_census *census = ferry_space_census(space);
    while (census->stop != FERRY_STOP_DONE) {
        uint64_t before = census->nodes;
        assert_int_equal(ferry_space_step(space, &slice, NULL), FERRY_OK);
        assert_int_not_equal(census->stop, FERRY_STOP_MEMORY);
        if (census->stop == FERRY_STOP_NODES) assert_int_equal(census->nodes - before, slice.nodes);
    }
    assert_int_equal(census->states, plain.census.states);
    assert_int_equal(census->moves, plain.census.moves);
    assert_int_equal(census->solved, plain.census.solved);
    assert_int_equal(census->lost, plain.census.lost);
    assert_int_equal(census->depth_count, plain.census.depth_count);
    assert_memory_equal(census->depths, plain.depths, census->depth_count * sizeof(uint64_t));
}

static void counts_are_those_of_a_plain_search(void **unused)
{
    (void)unused;
    for (uint64_t seed = 0; seed < MAZE_FORMS; seed++) {
        prepare(seed, ROOMS / 2);
        uint64_t dice = seed;
        for (ferry_store store = FERRY_STORE_HASHED; store <= FERRY_STORE_RANKED; store++) {
            for (uint32_t threads = 1; threads <= 3; threads++) {
                uint32_t asked = threads < 3 ? threads : 3 + random_below(&dice, 6);
                ferry_space *space =
                    create((ferry_space_options){.store = store, .threads = asked});
                uint64_t slice = (seed + threads) % 2 ? 0 : 300 + random_below(&dice, 9000);
                finish(space, (ferry_budget){.nodes = slice});
                destroy(space, threads > 1);
            }
        }
    }
}

static ferry_node node_of(const ferry_space *space, uint32_t id)
{
    ferry_node node = {.size = sizeof node};
    assert_int_equal(ferry_space_node(space, id, &node, NULL), FERRY_OK);
    return node;
}

static void compare_nodes(ferry_space *shared, const ferry_space *alone)
{
    for (uint32_t id = 0; id < plain.census.states; id++) {
        ferry_node node = node_of(shared, id);
        ferry_node wanted = node_of(alone, id);
        uint32_t found = 0;
        assert_int_equal(maze_room(&m, node.state), plain.order[id]);
        assert_int_equal(node.depth + 1, plain.depth[plain.order[id]]);
        assert_int_equal(ferry_space_find(shared, node.state, &found, NULL), FERRY_OK);
        assert_int_equal(found, id);
        assert_true(node.verdict == wanted.verdict && node.moves_left == wanted.moves_left &&
                    node.cost == wanted.cost);
    }
}

static void states_are_numbered_and_solved_alike(void **unused)
{
    (void)unused;
    for (uint64_t seed = 10; seed < 10 + MAZE_FORMS; seed++) {
        prepare(seed, ROOMS / 2);
        maze twin;
        maze_init(&twin, seed, ROOMS / 2);
        ferry_space_options options = {.size = sizeof options, .flags = FERRY_SPACE_SOLVE};
        ferry_space *alone = ferry_space_create(&twin.model, &options, NULL);
        step_space(alone, 0);
        for (options.store = FERRY_STORE_HASHED; options.store <= FERRY_STORE_RANKED;
             options.store++) {
            options.threads = 2 + (uint32_t)seed % 3;
            ferry_space *space = create(options);
            finish(space, (ferry_budget){.nodes = seed % 2 * 2500});
            compare_nodes(space, alone);
            destroy(space, true);
        }
        ferry_space_destroy(alone);
    }
}

static void a_depth_limit_cuts_the_same_states(void **unused)
{
    (void)unused;
    prepare(1, ROOMS);
    uint32_t depth = plain.depth[plain.order[plain.census.states * 3 / 4]];
    uint64_t states = 0;
    uint64_t cut = 0;
    for (; plain.depth[plain.order[states]] <= depth; states++) {
        uint32_t room = plain.order[states];
        uint32_t exits[MAZE_MOST_MOVES];
        cut += plain.depth[room] == depth && maze_turn(room) == FERRY_TURN_FIRST &&
               maze_exits(&m, room, exits) > 0;
    }
    ferry_space *space = create((ferry_space_options){.flags = FERRY_SPACE_LIMIT_DEPTH,
                                                      .depth = depth - 1,
                                                      .store = FERRY_STORE_HASHED,
                                                      .threads = 2});
    assert_int_equal(step_space(space, 0)->states, states);
    assert_int_equal(ferry_space_census(space)->cut, cut);
    destroy(space, true);
}

static double ticking_clock(void *user)
{
    return *(double *)user += 10e-6;
}

static void threads_start_only_where_they_pay(void **unused)
{
    (void)unused;
    double now = 0;
    const ferry_host host = {.size = sizeof host, .user = &now, .clock = ticking_clock};
    const struct {
        double seconds;
        uint32_t rooms;
        bool unsafe;
        bool shares;
    } cases[] = {{.rooms = ROOMS, .seconds = 0.25, .shares = true},
                 {.rooms = ROOMS, .seconds = 0.001},
                 {.rooms = ROOMS, .unsafe = true},
                 {.rooms = 30000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        prepare(0, cases[i].rooms);
        if (cases[i].unsafe) m.model.flags &= ~(uint32_t)FERRY_MODEL_THREAD_SAFE;
        ferry_space *space = create((ferry_space_options){.threads = 4, .host = &host});
        finish(space, (ferry_budget){.seconds = cases[i].seconds});
        destroy(space, cases[i].shares);
    }
}

static uint32_t first_expanded_from(size_t id)
{
    while (maze_turn(plain.order[id]) != FERRY_TURN_FIRST) id++;
    return plain.order[id];
}

static void a_cancelled_step_can_be_resumed(void **unused)
{
    (void)unused;
    prepare(2, ROOMS);
    m.alarm = first_expanded_from(50000);
    ferry_space *space = create((ferry_space_options){.store = FERRY_STORE_HASHED, .threads = 2});
    const ferry_budget budget = {.size = sizeof budget, .cancel = &m.cancel};
    assert_int_equal(ferry_space_step(space, &budget, NULL), FERRY_OK);
    assert_int_equal(ferry_space_census(space)->stop, FERRY_STOP_CANCELLED);
    finish(space, (ferry_budget){0});
    destroy(space, true);
}

static void the_first_failure_is_the_one_reported(void **unused)
{
    (void)unused;
    static bool broken[ROOMS];
    prepare(3, ROOMS);
    m.broken = broken;
    for (size_t id = 60000; id < plain.census.states; id++) broken[plain.order[id]] = true;
    char cause[32];
    snprintf(cause, sizeof cause, "room %u is", (unsigned)first_expanded_from(60000));
    for (uint32_t threads = 1; threads <= 5; threads++) {
        ferry_space *space = create((ferry_space_options){.threads = threads});
        for (int step = 0; step < 2; step++) {
            ferry_error error = {0};
            assert_int_equal(ferry_space_step(space, NULL, &error), FERRY_BAD_MODEL);
            assert_error(&error, FERRY_BAD_MODEL, cause);
        }
        destroy(space, threads > 1);
    }
}

/* Gives whether it finished. It must otherwise have stopped for memory, and leak nothing. */
static bool explore_within(watched_host *watch, uint64_t cap, uint64_t refused_request)
{
    ferry_space *space = create((ferry_space_options){.store = FERRY_STORE_HASHED,
                                                      .threads = 3,
                                                      .memory = cap,
                                                      .host = watch_host(watch, refused_request)});
    ferry_stop stop = step_space(space, 0)->stop;
    if (stop != FERRY_STOP_MEMORY) finish(space, (ferry_budget){0});
    ferry_space_destroy(space);
    assert_int_equal(watch->held, 0);
    assert_true(!cap || watch->peak <= cap);
    return stop == FERRY_STOP_DONE;
}

static void lack_of_memory_is_a_clean_stop(void **unused)
{
    (void)unused;
    watched_host watch;
    prepare(1, ROOMS);
    assert_false(explore_within(&watch, 2 << 20, 0));
    assert_int_equal(m.helped, FERRY_THREADS);
    assert_true(explore_within(&watch, 5 << 20, 0));
    assert_true(explore_within(&watch, 0, 0));
    uint64_t requests = watch.requests;
    for (uint64_t refused = 40; refused < requests; refused += refused / 4)
        explore_within(&watch, 0, refused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_those_of_a_plain_search),
        cmocka_unit_test(states_are_numbered_and_solved_alike),
        cmocka_unit_test(a_depth_limit_cuts_the_same_states),
        cmocka_unit_test(threads_start_only_where_they_pay),
        cmocka_unit_test(a_cancelled_step_can_be_resumed),
        cmocka_unit_test(the_first_failure_is_the_one_reported),
        cmocka_unit_test(lack_of_memory_is_a_clean_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
