/* The named fields that a model writes, as a position hands them out. */
#include "support/testing.h"

#include <math.h>

typedef void writer(ferry_fields *out);
static writer *write_fields;

static void start(ferry_context *context, void *state)
{
    (void)context;
    (void)state;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    (void)state;
    return FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    ferry_emit(out, 7, 1, state, 1);
}

static void describe_move(ferry_context *context, const void *state, ferry_move move,
                          ferry_fields *out)
{
    (void)context;
    (void)state;
    ferry_fields_number(out, "code", move);
    write_fields(out);
}

static int open_position(void **position)
{
    static const ferry_model model = {.size = sizeof model,
                                      .state_size = 1,
                                      .start = start,
                                      .status = status,
                                      .expand = expand,
                                      .describe_move = describe_move};
    *position = ferry_position_create(&model, NULL, NULL);
    return *position == NULL;
}

static int close_position(void **position)
{
    ferry_position_destroy(*position);
    return 0;
}

enum { EFFECTS = 300 }; /* enough to move the storage several times */

static void effects(ferry_fields *out)
{
    ferry_fields_list(out, "effects");
    for (int i = 0; i < EFFECTS; i++) {
        char target[16];
        (void)snprintf(target, sizeof target, "%d", i);
        ferry_fields_group(out, NULL);
        ferry_fields_text(out, "target", target);
        ferry_fields_number(out, "damage", i / 2.0);
        ferry_fields_end(out);
    }
    ferry_fields_end(out);
    ferry_fields_part(out, "story", "hit");
}

static void fields_come_back_as_a_tree(void **position)
{
    write_fields = effects;
    const ferry_field *code = ferry_position_move_fields(*position, 7, NULL)->first;
    assert_true(code->kind == FERRY_FIELD_NUMBER && code->number == 7);
    const ferry_field *list = code->next;
    assert_int_equal(list->kind, FERRY_FIELD_LIST);
    assert_string_equal(list->name, "effects");
    int count = 0;
    for (const ferry_field *effect = list->first; effect; effect = effect->next, count++) {
        assert_int_equal(effect->kind, FERRY_FIELD_GROUP);
        assert_int_equal(strtol(effect->first->text, NULL, 10), count);
        assert_true(effect->first->next->number == count / 2.0);
        assert_null(effect->first->next->next);
    }
    assert_int_equal(count, EFFECTS);
    assert_int_equal(list->next->kind, FERRY_FIELD_PART);
    assert_string_equal(list->next->text, "hit");
    assert_null(list->next->next);
}

static void unnamed(ferry_fields *out)
{
    ferry_fields_text(out, NULL, "text");
}

static void not_finite(ferry_fields *out)
{
    ferry_fields_number(out, "number", NAN);
}

static void left_open(ferry_fields *out)
{
    ferry_fields_group(out, "group");
}

static void nested_part(ferry_fields *out)
{
    ferry_fields_list(out, "list");
    ferry_fields_part(out, "part", "");
    ferry_fields_end(out);
}

static void too_deep(ferry_fields *out)
{
    for (int i = 0; i <= FERRY_MAX_FIELD_DEPTH; i++) ferry_fields_list(out, "list");
}

static void mistakes_are_named(void **position)
{
    static const struct {
        writer *write;
        ferry_code code;
        const char *cause;
    } mistakes[] = {
        {unnamed, FERRY_BAD_MODEL, "needs a name"},
        {not_finite, FERRY_BAD_MODEL, "not finite"},
        {left_open, FERRY_BAD_MODEL, "lacks its ferry_fields_end"},
        {ferry_fields_end, FERRY_BAD_MODEL, "nothing to end"},
        {nested_part, FERRY_BAD_MODEL, "inside a group or list"},
        {too_deep, FERRY_PAST_LIMIT, "more than 16 deep"},
    };
    ferry_error error;
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        write_fields = mistakes[i].write;
        assert_null(ferry_position_move_fields(*position, 7, &error));
        assert_error(&error, mistakes[i].code, mistakes[i].cause);
    }
    assert_null(ferry_position_move_fields(*position, 8, &error));
    assert_error(&error, FERRY_BAD_INPUT, "no legal move");
    assert_null(ferry_position_facts(*position, &error)->first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(fields_come_back_as_a_tree),
                                       cmocka_unit_test(mistakes_are_named)};
    return cmocka_run_group_tests(tests, open_position, close_position);
}
