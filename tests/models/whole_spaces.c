/* The part of the model contract that needs true distances: estimates, proofs of death and
 * symmetry, checked on every state of each bundled model that is small enough to solve. */
#include "fixture.h"

enum { MOST_STATES = 200000, SLICE = 1000 };

static bool is_small(fixture subject)
{
    ferry_space *space = fixture_space(subject, 0, FERRY_STORE_HASHED, SLICE);
    const ferry_census *census = ferry_space_census(space);
    while (census->stop == FERRY_STOP_NODES && census->states <= MOST_STATES)
        census = step_space(space, SLICE);
    bool small = census->complete;
    ferry_space_destroy(space);
    return small;
}

static void check_claims(const ferry_model *model, ferry_context *context, const ferry_node *node)
{
    if (node->verdict != FERRY_SOLVABLE && node->verdict != FERRY_SOLVED) return;
    if (model->why_dead) assert_null(model->why_dead(context, node->state));
    if (!model->estimate) return;
    int64_t estimate = model->estimate(context, node->state);
    double scale = model->cost_scale ? (double)model->cost_scale : 1;
    assert_true(estimate >= 0);
    if (model->flags & FERRY_MODEL_ADMISSIBLE)
        assert_true((double)estimate < node->cost * scale + 0.5);
}

static void check_space(fixture subject)
{
    const ferry_model *model = subject.model;
    ferry_context context = {.data = model->data};
    if (model->open_scratch) context.scratch = model->open_scratch(&context);
    ferry_space *space = fixture_space(subject, FERRY_SPACE_SOLVE, FERRY_STORE_HASHED, 0);
    ferry_space *merged =
        fixture_space(subject, FERRY_SPACE_SOLVE | FERRY_SPACE_SYMMETRY, FERRY_STORE_AUTO, 0);
    for (uint32_t id = 0; id < ferry_space_census(space)->states; id++) {
        ferry_node node = fixture_node(space, id);
        ferry_node twin = fixture_node(merged, fixture_find(merged, node.state));
        assert_int_equal(twin.verdict, node.verdict);
        assert_int_equal(twin.moves_left, node.moves_left);
        check_claims(model, &context, &node);
    }
    ferry_space_destroy(merged);
    ferry_space_destroy(space);
    if (model->close_scratch) model->close_scratch(&context);
}

static void claims_hold_in_every_small_space(void **unused)
{
    (void)unused;
    uint32_t checked = 0;
    for (uint32_t index = 0; fixture_spec(index); index++) {
        fixture subject = fixture_open(fixture_spec(index), NULL);
        if (is_small(subject)) {
            print_message("%s\n", fixture_spec(index));
            check_space(subject);
            checked++;
        }
        fixture_close(subject);
    }
    assert_true(checked >= 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(claims_hold_in_every_small_space)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
