/* Sizes and shapes, refusals, failures of memory and of output, and threads. */
#include "drawing.h"

#include <pthread.h>
#include <stdlib.h>

static const ferry_render_options png = {.format = FERRY_FORMAT_PNG};
static const ferry_render_options ranks = {.format = FERRY_FORMAT_PNG,
                                           .engine = FERRY_ENGINE_RANKS};

static uint32_t big_endian(const char *bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) number = number << 8 | (unsigned char)bytes[i];
    return number;
}

static void assert_refused(drawing out, ferry_code code, const char *cause)
{
    assert_int_equal(out.error.code, code);
    assert_non_null(strstr(out.error.message, cause));
    assert_int_equal(out.size, 0);
    free(out.bytes);
}

static void chains_and_fans_are_not_strips(void **unused)
{
    (void)unused;
    table_move moves[90];
    for (int fan = 0; fan < 2; fan++) {
        for (uint8_t i = 0; i < 90; i++) moves[i] = (table_move){fan ? 0 : i, i + 1, 1, "go"};
        table_puzzle puzzle = {.moves = moves, .move_count = 90, .goal = 90};
        ferry_model model = table_model(&puzzle);
        ferry_space *space = solved_space(&model, 0, 0);
        drawing out = draw(space, png);
        assert_memory_equal(out.bytes, "\x89PNG", 4);
        uint32_t width = big_endian(out.bytes + 16);
        uint32_t height = big_endian(out.bytes + 20);
        assert_true(width <= 4096 && height <= 4096);
        assert_true(4 * width >= height && 4 * height >= width);
        free(out.bytes);
        ferry_space_destroy(space);
    }
}

/* Tic-tac-toe has 72 states at depth 2, and 252 at depth 3. */
static void a_large_space_is_refused_only_as_a_picture(void **unused)
{
    (void)unused;
    ferry_model *game = ferry_bundled_open("tictactoe", NULL, NULL);
    ferry_space *space = solved_space(game, 0, 0);
    assert_refused(try_draw(space, ranks), FERRY_PAST_LIMIT, "depth 2");
    json_t *json = draw_json(space, (ferry_render_options){0});
    assert_int_equal(json_array_size(json_object_get(json, "nodes")), 5478);
    assert_int_equal(json_array_size(json_object_get(json, "links")), 16167);
    json_decref(json);
    ferry_render_options capped = {.format = FERRY_FORMAT_JSON, .memory = 100000};
    assert_refused(try_draw(space, capped), FERRY_NO_MEMORY, "budget");
    ferry_space_destroy(space);
    ferry_model_close(game);
}

static void a_tangle_is_refused_where_every_move_needs_an_arrow(void **unused)
{
    (void)unused;
    enum { STATES = 80, MOVES = STATES * STATES };
    static table_move moves[MOVES];
    for (int i = 0; i < MOVES; i++)
        moves[i] = (table_move){(uint8_t)(i / STATES), (uint8_t)(i % STATES), 1, "go"};
    table_puzzle puzzle = {.moves = moves, .move_count = MOVES, .goal = 1};
    ferry_model model = table_model(&puzzle);
    ferry_space *space = solved_space(&model, 0, 0);
    const ferry_render_options plain = {.format = FERRY_FORMAT_PNG, .flags = FERRY_RENDER_PLAIN};
    assert_refused(try_draw(space, plain), FERRY_PAST_LIMIT, "tangled");
    ferry_space_destroy(space);
}

static int32_t full_disk(void *user, const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    return ++*(int32_t *)user;
}

static void misuse_and_failed_output_are_errors(void **unused)
{
    (void)unused;
    ferry_model *river = ferry_bundled_open("river", NULL, NULL);
    ferry_space *space = ferry_space_create(river, NULL, NULL);
    assert_refused(try_draw(space, png), FERRY_BAD_INPUT, "finished");
    ferry_space_destroy(space);

    space = solved_space(river, 0, 0);
    assert_refused(try_draw(space, (ferry_render_options){.format = 99}), FERRY_BAD_INPUT, "99");
    for (ferry_format format = 0; ferry_format_name(format); format++) {
        int32_t calls = 0;
        ferry_render_options options = {.size = sizeof options, .format = format};
        assert_int_equal(ferry_render(space, &options, full_disk, &calls, NULL), FERRY_SYSTEM);
        assert_int_equal(calls, 1);
    }
    ferry_space_destroy(space);
    ferry_model_close(river);
}

typedef struct ration {
    int allocations_left;
    size_t held;
} ration;

static void *rationed(void *user, void *block, size_t old_size, size_t new_size)
{
    ration *r = user;
    if (new_size && r->allocations_left-- == 0) return NULL;
    r->held += new_size - old_size;
    if (new_size) return realloc(block, new_size);
    free(block);
    return NULL;
}

static void each_allocation_may_fail(void **unused)
{
    (void)unused;
    ferry_model *hanoi = ferry_bundled_open("hanoi:discs=5", NULL, NULL);
    ferry_space *space = solved_space(hanoi, 0, 0);
    ration r = {.allocations_left = -1};
    for (int allowed = 0; r.allocations_left < 0; allowed++) {
        r = (ration){.allocations_left = allowed};
        ferry_host host = {.size = sizeof host, .user = &r, .reallocate = rationed};
        drawing out = try_draw(space, (ferry_render_options){.host = &host});
        assert_int_equal(out.error.code, r.allocations_left < 0 ? FERRY_NO_MEMORY : FERRY_OK);
        assert_int_equal(r.held, 0);
        free(out.bytes);
    }
    ferry_space_destroy(space);
    ferry_model_close(hanoi);
}

static void *draw_svg(void *space)
{
    return try_draw(space, (ferry_render_options){.format = FERRY_FORMAT_SVG}).bytes;
}

static void threads_draw_the_same_picture(void **unused)
{
    (void)unused;
    enum { THREADS = 4 };
    ferry_model *river = ferry_bundled_open("river", NULL, NULL);
    ferry_space *spaces[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) spaces[i] = solved_space(river, 0, 0);
    char *expected = draw_svg(spaces[0]);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, draw_svg, spaces[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        void *svg = NULL;
        pthread_join(threads[i], &svg);
        assert_non_null(svg);
        assert_string_equal(svg, expected);
        free(svg);
        ferry_space_destroy(spaces[i]);
    }
    free(expected);
    ferry_model_close(river);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chains_and_fans_are_not_strips),
        cmocka_unit_test(a_large_space_is_refused_only_as_a_picture),
        cmocka_unit_test(a_tangle_is_refused_where_every_move_needs_an_arrow),
        cmocka_unit_test(misuse_and_failed_output_are_errors),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(threads_draw_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
