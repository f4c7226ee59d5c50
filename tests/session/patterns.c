/* Pattern databases: against exact distances, in slices, saved and loaded, and short of memory. */
#include "models/fixture.h"
#include "support/watched_host.h"

typedef struct saved {
    unsigned char *bytes;
    size_t size;
} saved;

static int32_t keep(void *user, const void *bytes, size_t size)
{
    *(saved *)user = (saved){memcpy(test_malloc(size), bytes, size), size};
    return 0;
}

static saved save(const ferry_patterns *patterns)
{
    saved file = {0};
    assert_int_equal(ferry_patterns_write(patterns, keep, &file, NULL), FERRY_OK);
    return file;
}

static ferry_patterns *create(const ferry_model *model)
{
    ferry_error error;
    ferry_patterns *patterns = ferry_patterns_create(model, NULL, &error);
    if (!patterns) fail_msg("%s", error.message);
    return patterns;
}

static ferry_stop step(ferry_patterns *patterns, uint64_t nodes)
{
    const ferry_budget budget = {.size = sizeof budget, .nodes = nodes};
    assert_int_equal(ferry_patterns_step(patterns, &budget, NULL), FERRY_OK);
    return ferry_patterns_status(patterns)->stop;
}

static ferry_patterns *build(const ferry_model *model)
{
    ferry_patterns *patterns = create(model);
    assert_int_equal(step(patterns, 0), FERRY_STOP_DONE);
    return patterns;
}

static int64_t estimate_of(ferry_patterns *patterns, const void *state)
{
    int64_t estimate = -1;
    assert_int_equal(ferry_patterns_estimate(patterns, state, &estimate, NULL), FERRY_OK);
    return estimate;
}

/* The exact distances come from solving the whole space backwards, which uses no estimate. */
static void estimates_never_exceed_exact_distances(void **unused)
{
    (void)unused;
    static const char *const specs[] = {
        "tiles:size=2x2", "tiles:size=3x2", "tiles:size=2x3,blank=first", "tiles:size=2x4",
        "tiles:size=4x2", "tiles:size=3x3", "tiles:size=4x2,blank=first", "tiles:blank=first"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        fixture board = fixture_open(specs[i], NULL);
        ferry_patterns *patterns = build(board.model);
        ferry_space *space =
            fixture_space(board, FERRY_SPACE_SOLVE | FERRY_SPACE_PAST_GOAL, FERRY_STORE_AUTO, 0);
        for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
            ferry_node node = fixture_node(space, id);
            int64_t estimate = estimate_of(patterns, node.state);
            assert_in_range(estimate, node.moves_left > 0, node.moves_left);
            assert_int_equal((node.moves_left - estimate) % 2, 0);
        }
        ferry_space_destroy(space);
        ferry_patterns_destroy(patterns);
        fixture_close(board);
    }
}

static void a_session_finds_the_same_distance_in_fewer_nodes(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", "1 2 3 4/5 6 7 8/9 10 11 0");
    for (uint64_t seed = 1, i = 0; i < 300; i++) {
        uint32_t pick = random_below(&seed, ferry_position_move_count(board.position));
        if (ferry_position_turn(board.position) == FERRY_END_SOLVED)
            assert_int_equal(ferry_position_set(board.position, NULL, NULL), FERRY_OK);
        else
            ferry_position_play(board.position, ferry_position_move(board.position, pick)->move,
                                NULL);
    }
    ferry_patterns *patterns = create(board.model);
    ferry_session *plain = fixture_session(board, 0);
    ferry_session *guided = fixture_session(board, 0);
    ferry_error error;
    ferry_session_use_patterns(guided, patterns, &error);
    assert_error(&error, FERRY_BAD_INPUT, "not finished");

    step(patterns, 0);
    step_session(guided, 10);
    assert_int_equal(ferry_session_use_patterns(guided, patterns, NULL), FERRY_OK);
    const ferry_answer *expected = step_session(plain, 0);
    const ferry_answer *found = step_session(guided, 0);
    assert_true(found->optimal);
    assert_int_equal(found->moves_left, expected->moves_left);
    assert_true(found->nodes < expected->nodes);

    const ferry_session_options cramped = {sizeof cramped, .solver = "astar", .memory = 1 << 19};
    ferry_session *revived = ferry_session_create(board.model, &cramped, NULL);
    ferry_session_reset(revived, ferry_position_state(board.position), NULL);
    assert_int_equal(step_session(revived, 0)->stop, FERRY_STOP_MEMORY);
    assert_int_equal(ferry_session_use_patterns(revived, patterns, NULL), FERRY_OK);
    assert_int_equal(step_session(revived, 0)->moves_left, expected->moves_left);
    ferry_session_destroy(revived);

    fixture other = fixture_open("tiles:size=4x3,blank=first", NULL);
    ferry_session *stranger = fixture_session(other, 0);
    ferry_session_use_patterns(stranger, patterns, &error);
    assert_error(&error, FERRY_BAD_INPUT, "another model's");
    ferry_session_destroy(stranger);
    ferry_session_destroy(guided);
    ferry_session_destroy(plain);
    ferry_patterns_destroy(patterns);
    fixture_close(other);
    fixture_close(board);
}

static void assert_saves_as(const ferry_patterns *patterns, saved expected)
{
    saved file = save(patterns);
    assert_int_equal(file.size, expected.size);
    assert_memory_equal(file.bytes, expected.bytes, file.size);
    test_free(file.bytes);
}

static void slices_threads_and_a_resumed_build_give_the_same_bytes(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles:size=2x6", NULL);
    ferry_patterns *whole = build(board.model);
    saved expected = save(whole);

    const ferry_patterns_options options = {.size = sizeof options, .threads = 3};
    ferry_patterns *shared = ferry_patterns_create(board.model, &options, NULL);
    assert_int_equal(step(shared, 0), FERRY_STOP_DONE);
    assert_saves_as(shared, expected);

    ferry_patterns *sliced = create(board.model);
    while (ferry_patterns_status(sliced)->finished == 0)
        assert_int_equal(step(sliced, 3), FERRY_STOP_NODES);
    saved part = save(sliced);
    assert_true(part.size < expected.size);
    ferry_patterns *resumed = create(board.model);
    step(resumed, 5000);
    assert_int_equal(ferry_patterns_load(resumed, part.bytes, part.size, NULL), FERRY_OK);
    assert_int_equal(ferry_patterns_status(resumed)->finished, 1);
    assert_int_equal(step(resumed, 0), FERRY_STOP_DONE);
    assert_saves_as(resumed, expected);

    test_free(part.bytes);
    test_free(expected.bytes);
    ferry_patterns_destroy(resumed);
    ferry_patterns_destroy(sliced);
    ferry_patterns_destroy(shared);
    ferry_patterns_destroy(whole);
    fixture_close(board);
}

static void any_damage_is_refused(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", NULL);
    fixture other = fixture_open("tiles:size=3x2", NULL);
    ferry_patterns *built = build(board.model);
    ferry_patterns *fresh = create(board.model);
    ferry_patterns *stranger = create(other.model);
    saved file = save(built);
    for (size_t i = 0; i < file.size; i++) {
        assert_int_equal(ferry_patterns_load(fresh, file.bytes, i, NULL), FERRY_BAD_INPUT);
        file.bytes[i] ^= 1 << i % 8;
        assert_int_equal(ferry_patterns_load(fresh, file.bytes, file.size, NULL), FERRY_BAD_INPUT);
        file.bytes[i] ^= 1 << i % 8;
    }
    ferry_error error;
    ferry_patterns_load(stranger, file.bytes, file.size, &error);
    assert_error(&error, FERRY_BAD_INPUT, "other abstractions");
    assert_int_equal(ferry_patterns_load(fresh, file.bytes, file.size, NULL), FERRY_OK);
    assert_int_equal(ferry_patterns_status(fresh)->stop, FERRY_STOP_DONE);
    assert_saves_as(fresh, file);
    test_free(file.bytes);
    ferry_patterns_destroy(stranger);
    ferry_patterns_destroy(fresh);
    ferry_patterns_destroy(built);
    fixture_close(other);
    fixture_close(board);
}

static void each_allocation_may_fail(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", NULL);
    watched_host watch = {0};
    for (uint64_t refused = 1; watch.requests >= watch.refused_request; refused++) {
        const ferry_patterns_options options = {.size = sizeof options,
                                                .host = watch_host(&watch, refused)};
        ferry_error error;
        ferry_patterns *patterns = ferry_patterns_create(board.model, &options, &error);
        if (!patterns)
            assert_int_equal(error.code, FERRY_NO_MEMORY);
        else if (step(patterns, 0) != FERRY_STOP_DONE)
            assert_int_equal(ferry_patterns_status(patterns)->stop, FERRY_STOP_MEMORY);
        ferry_patterns_destroy(patterns);
        assert_int_equal(watch.held, 0);
    }
    fixture_close(board);
}

static void project_too_far(ferry_context *context, const void *state, uint32_t *entries)
{
    (void)context, (void)state;
    memset(entries, 0xFF, FERRY_MAX_LOOKUPS * sizeof *entries);
}

static void faulty_abstractions_are_named(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", NULL);
    ferry_model model = *board.model;
    ferry_abstractions all = *model.abstractions;
    ferry_error error;
    model.abstractions = NULL;
    assert_null(ferry_patterns_create(&model, NULL, &error));
    assert_error(&error, FERRY_BAD_INPUT, "no abstractions");

    model.abstractions = &all;
    all.project = project_too_far;
    ferry_patterns *patterns = build(&model);
    int64_t estimate = 0;
    ferry_patterns_estimate(patterns, ferry_position_state(board.position), &estimate, &error);
    assert_error(&error, FERRY_BAD_MODEL, "past `entry_count`");
    ferry_patterns_destroy(patterns);

    all.count = 1;
    assert_null(ferry_patterns_create(&model, NULL, &error));
    assert_error(&error, FERRY_BAD_MODEL, "a lookup of no item");
    fixture_close(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(estimates_never_exceed_exact_distances),
        cmocka_unit_test(a_session_finds_the_same_distance_in_fewer_nodes),
        cmocka_unit_test(slices_threads_and_a_resumed_build_give_the_same_bytes),
        cmocka_unit_test(any_damage_is_refused),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(faulty_abstractions_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
