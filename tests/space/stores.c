/* The stores, at a size where segments split, buckets overflow and different states share a tag. */
#include <ferry/models.h>
#include <ferry/space.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

/* Half of the 10! arrangements can be reached, with the blank in each cell equally often. It has
 * two moves from each of the 4 corners, and three from the other 6 cells. */
enum { STATES = 3628800 / 2, MOVES = STATES / 10 * (4 * 2 + 6 * 3) };

static void explore_tiles(ferry_store store, uint32_t flags)
{
    const ferry_space_options options = {
        .size = sizeof options, .flags = flags | FERRY_SPACE_PAST_GOAL, .store = store};
    ferry_model *model = ferry_bundled_open("tiles:size=5x2", NULL, NULL);
    assert_non_null(model);
    ferry_space *space = ferry_space_create(model, &options, NULL);
    assert_non_null(space);
    const ferry_budget exploring_only = {.size = sizeof exploring_only, .nodes = STATES};
    assert_int_equal(ferry_space_step(space, &exploring_only, NULL), FERRY_OK);
    assert_int_equal(ferry_space_census(space)->states, STATES);
    assert_int_equal(ferry_space_census(space)->moves, MOVES);
    ferry_space_destroy(space);
    ferry_model_close(model);
}

static void hashed_store_keeps_each_state_once(void **unused)
{
    (void)unused;
    explore_tiles(FERRY_STORE_HASHED, 0);
}

static void bitmap_counts_each_state_once(void **unused)
{
    (void)unused;
    explore_tiles(FERRY_STORE_RANKED, 0);
}

static void ranked_store_keeps_each_state_once(void **unused)
{
    (void)unused;
    explore_tiles(FERRY_STORE_RANKED, FERRY_SPACE_SOLVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashed_store_keeps_each_state_once),
        cmocka_unit_test(bitmap_counts_each_state_once),
        cmocka_unit_test(ranked_store_keeps_each_state_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
