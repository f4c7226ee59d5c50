/* Version 1 files still answer, and wrong files are refused. */
#include "session/fixtures/rules.h"
#include "session/saving.h"
#include "support/watched_host.h"

static const struct {
    const char *name;
    const ferry_model *model;
} FIXTURES[] = {{"stairs", &stairs_model}, {"nim", &nim_model}};

enum { STAIRS, NIM };

static const char *path_of(size_t fixture)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s.ferry", FIXTURE_FOLDER, FIXTURES[fixture].name);
    return path;
}

static saved read_fixture(size_t fixture)
{
    unsigned char bytes[1024];
    FILE *stream = fopen(path_of(fixture), "rb");
    assert_non_null(stream);
    const size_t size = fread(bytes, 1, sizeof bytes, stream);
    fclose(stream);
    return saved_copy(bytes, size);
}

/* Mends the checksum, a bit at a time. */
static void seal(saved file)
{
    uint64_t crc = UINT64_MAX;
    for (size_t bit = 0; bit < 8 * (file.size - 8); bit++)
        crc = crc >> 1 ^ ((crc ^ file.bytes[bit / 8] >> bit % 8) & 1) * 0xC96C5795D7870F42U;
    for (size_t i = 0; i < 8; i++) file.bytes[file.size - 8 + i] = (unsigned char)(~crc >> 8 * i);
}

static void assert_refused(const ferry_model *model, saved file, const char *cause)
{
    const ferry_table_options options = {.size = sizeof options, .name = "level1.ferry"};
    ferry_error error;
    assert_null(ferry_table_open(model, file.bytes, file.size, &options, &error));
    assert_error(&error, FERRY_BAD_INPUT, "level1.ferry ");
    assert_error(&error, FERRY_BAD_INPUT, cause);
}

static void the_puzzle_of_version_1_answers(void **unused)
{
    (void)unused;
    ferry_table *table = ferry_table_load(&stairs_model, path_of(STAIRS), NULL, NULL);
    assert_non_null(table);
    for (uint32_t left = 1; left <= STAIRS_TOP; left++) {
        const stairs state = stairs_at(STAIRS_TOP - left);
        const ferry_table_hint hint = look_up(table, &state);
        const uint32_t long_strides = left / 2;
        assert_int_equal(hint.moves_left, long_strides + left % 2);
        assert_true(hint.cost == 1.5 * long_strides + left % 2);
        assert_int_equal(hint.move, 2 - left % 2);
    }
    const ferry_verdict beyond[] = {FERRY_SOLVED, FERRY_LOST, FERRY_UNKNOWN};
    for (uint32_t i = 0; i < COUNT_OF(beyond); i++) {
        const stairs state = stairs_at(STAIRS_TOP + i);
        assert_int_equal(look_up(table, &state).verdict, beyond[i]);
    }
    ferry_table_close(table);
}

/* Equal heaps lose, and the one winning move makes them equal. */
static void the_game_of_version_1_answers(void **unused)
{
    (void)unused;
    ferry_table *table = ferry_table_load(&nim_model, path_of(NIM), NULL, NULL);
    assert_non_null(table);
    for (unsigned char a = 1; a < (unsigned char)NIM_HEAP; a++)
        for (unsigned char b = 1; b < (unsigned char)NIM_HEAP; b++) {
            const ferry_table_hint hint = look_up(table, &(nim){{a, b}, 0});
            assert_true(hint.value == (a == b ? -2.5 : 2.5));
            assert_int_equal(hint.moves_left, 2 * (a < b ? a : b) + (a != b));
            if (a != b) assert_int_equal(hint.move, a < b ? 10 + a : b);
        }
    /* Cut to the three bits that a key keeps, this would be a state of the table. */
    assert_int_equal(look_up(table, &(nim){{1, 8 + 2}, 0}).verdict, FERRY_UNKNOWN);
    ferry_table_close(table);
}

static void every_truncation_and_changed_byte_is_refused(void **unused)
{
    (void)unused;
    for (size_t f = 0; f < COUNT_OF(FIXTURES); f++) {
        saved file = read_fixture(f);
        for (size_t i = 0; i < file.size; i++) {
            saved part = saved_copy(file.bytes, i);
            assert_refused(FIXTURES[f].model, part, i ? "truncated" : "empty");
            saved_free(part);
            for (unsigned bit = 0; bit < 8; bit++) {
                file.bytes[i] ^= 1U << bit;
                assert_refused(FIXTURES[f].model, file, i < 24 ? " " : "checksum");
                file.bytes[i] ^= 1U << bit;
            }
        }
        file.bytes[8] = 2;
        seal(file);
        assert_refused(FIXTURES[f].model, file, "format version 2");
        saved_free(file);
    }
}

/* Gives whether the table answered. Both fixtures end within 20 moves. */
static bool follow_hints(const ferry_model *model, const ferry_table *table)
{
    const ferry_session_options options = {.size = sizeof options, .table = table};
    ferry_session *session = ferry_session_create(model, &options, NULL);
    ferry_session_ask(session, FERRY_ASK_PLAN | FERRY_ASK_GRADES);
    const ferry_answer *answer = ferry_session_answer(session);
    ferry_error error = {0};
    while (!ferry_session_step(session, NULL, &error) && answer->has_move) {
        assert_in_range(answer->plan_length, 1, STAIRS_TOP);
        assert_int_equal(ferry_session_play(session, answer->move, NULL), FERRY_OK);
    }
    if (error.code) assert_error(&error, FERRY_BAD_INPUT, "does not agree with the rules");
    ferry_session_destroy(session);
    return !error.code;
}

static void wrong_numbers_under_a_right_checksum_do_no_harm(void **unused)
{
    (void)unused;
    int refused = 0;
    int contradicted = 0;
    uint64_t seed = 1;
    for (size_t f = 0; f < COUNT_OF(FIXTURES); f++) {
        saved good = read_fixture(f);
        for (size_t trial = 0; trial < 16 * good.size; trial++) {
            saved file = saved_copy(good.bytes, good.size);
            file.bytes[trial / 16] ^= trial % 16 < 8 ? 1U << trial % 8 : random_below(&seed, 256);
            seal(file);
            ferry_error error;
            const ferry_model *model = FIXTURES[f].model;
            ferry_table *table = ferry_table_open(model, file.bytes, file.size, NULL, &error);
            if (!table) assert_error(&error, FERRY_BAD_INPUT, "the table ");
            refused += !table;
            contradicted += table && !follow_hints(model, table);
            ferry_table_close(table);
            saved_free(file);
        }
        saved_free(good);
    }
    assert_true(refused > 1000 && contradicted > 100);
}

static void expand_dearer(ferry_context *context, const void *state, ferry_moves *out)
{
    stairs_expand(context, state, out);
    if (stairs_step(state) == STAIRS_TOP - 1) out->items[out->count - 1].weight++;
}

static void start_higher(ferry_context *context, void *state)
{
    (void)context;
    *(stairs *)state = stairs_at(1);
}

static void other_rules_are_refused(void **unused)
{
    (void)unused;
    saved puzzle = read_fixture(STAIRS);
    saved game = read_fixture(NIM);
    assert_refused(&nim_model, puzzle, "for a model with no identity, not for nim@1");
    ferry_model other = nim_model;
    other.identity = "nim@2";
    assert_refused(&other, game, "for nim@1, not for nim@2");
    other = nim_model;
    other.canonical = NULL;
    assert_refused(&other, game, "behave differently");
    other = stairs_model;
    other.start = start_higher;
    assert_refused(&other, puzzle, "behave differently");
    other = stairs_model;
    other.expand = expand_dearer;
    assert_refused(&other, puzzle, "behave differently");

    ferry_table *table = open_table(&stairs_model, puzzle, NULL);
    const ferry_session_options options = {.size = sizeof options, .table = table};
    ferry_error error;
    assert_null(ferry_session_create(&other, &options, &error));
    assert_error(&error, FERRY_BAD_INPUT, "behave differently");
    ferry_table_close(table);
    saved_free(puzzle);
    saved_free(game);
}

static void an_identity_vouches_for_another_start(void **unused)
{
    (void)unused;
    ferry_model model = stairs_model;
    model.identity = "stairs@1";
    saved file = save_table(&model, 0);
    model.start = start_higher;
    ferry_table *table = open_table(&model, file, NULL);
    assert_true(look_up(table, NULL).cost == 14.5);
    ferry_table_close(table);
    saved_free(file);
}

/* Ferry writes no such table, but version 1 has room for one. In nim.ferry the twelve verdicts and
 * the twelve distances take four bits each. */
static void expected_values_can_be_read(void **unused)
{
    (void)unused;
    enum { FLAGS = 12, VERDICTS = 140, DISTANCES = 146, RESULTS = 12 };
    saved file = read_fixture(NIM);
    for (unsigned i = 0; i < RESULTS; i++) {
        const unsigned shift = i % 2 * 4;
        const unsigned verdict = file.bytes[VERDICTS + i / 2] >> shift & 15U;
        if (verdict == FERRY_OVER) continue;
        file.bytes[VERDICTS + i / 2] ^= (unsigned char)((verdict ^ FERRY_EXPECTED) << shift);
        file.bytes[DISTANCES + i / 2] &= (unsigned char)~(15U << shift);
    }
    seal(file);
    assert_refused(&nim_model, file, "results");
    file.bytes[FLAGS] |= 2;
    seal(file);
    ferry_model with_chance = nim_model;
    with_chance.flags |= FERRY_MODEL_CHANCE;
    ferry_table *table = open_table(&with_chance, file, NULL);
    const ferry_table_hint hint = look_up(table, &(nim){{4, 2}, 0});
    assert_true(hint.verdict == FERRY_EXPECTED && hint.value == 2.5 && hint.move == 2);
    ferry_table_close(table);
    saved_free(file);
}

static int32_t refuse_bytes(void *user, const void *bytes, size_t size)
{
    (void)user, (void)bytes, (void)size;
    return 1;
}

static void only_a_whole_space_is_written(void **unused)
{
    (void)unused;
    ferry_error error;
    ferry_space *spaces[] = {
        ferry_space_create(&nim_model, NULL, NULL),
        solved_space(&nim_model, (ferry_space_options){.flags = FERRY_SPACE_LIMIT_DEPTH}),
        solved_space(&nim_model, (ferry_space_options){0})};
    const char *causes[] = {"FERRY_SPACE_SOLVE", "depth limit", "cannot write"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        assert_int_not_equal(ferry_table_write(spaces[i], NULL, refuse_bytes, NULL, &error), 0);
        assert_error(&error, i < 2 ? FERRY_BAD_INPUT : FERRY_SYSTEM, causes[i]);
        ferry_space_destroy(spaces[i]);
    }
}

static void each_allocation_may_fail(void **unused)
{
    (void)unused;
    ferry_space *space = solved_space(&stairs_model, (ferry_space_options){0});
    ferry_table *table = NULL;
    for (uint64_t refused = 1; !table; refused++) {
        watched_host watch;
        const ferry_table_options options = {.size = sizeof options,
                                             .host = watch_host(&watch, refused)};
        saved file = {0};
        ferry_error error = {0};
        if (!ferry_table_write(space, &options, saved_take, &file, &error))
            table = ferry_table_load(&stairs_model, path_of(STAIRS), &options, &error);
        assert_int_equal(error.code, watch.requests < refused ? FERRY_OK : FERRY_NO_MEMORY);
        ferry_table_close(table);
        assert_int_equal(watch.held, 0);
        saved_free(file);
    }
    ferry_space_destroy(space);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_puzzle_of_version_1_answers),
        cmocka_unit_test(the_game_of_version_1_answers),
        cmocka_unit_test(every_truncation_and_changed_byte_is_refused),
        cmocka_unit_test(wrong_numbers_under_a_right_checksum_do_no_harm),
        cmocka_unit_test(other_rules_are_refused),
        cmocka_unit_test(an_identity_vouches_for_another_start),
        cmocka_unit_test(expected_values_can_be_read),
        cmocka_unit_test(only_a_whole_space_is_written),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
