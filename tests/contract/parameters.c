/* Opening a model from its type: parameters as people type them, and the identity that results. */
#include "support/watched_host.h"

static void create(ferry_setup *setup, ferry_model *model)
{
    model->state_size = (uint32_t)ferry_setup_int(setup, "width", 1, 99);
    ferry_setup_choice(setup, "wrap", "false|true");
    model->legend = ferry_setup_text(setup, "walls");
}

static const ferry_param params[] = {
    {"width", "5", "cells"}, {"wrap", "false", "edges meet"}, {"walls", NULL, "cells"}, {0}};
static const ferry_model_type maze = {
    .size = sizeof maze, .name = "maze", .version = 3, .params = params, .create = create};

static ferry_model *open_maze(const char *text, const ferry_host *host, ferry_error *error)
{
    ferry_model_options options = {.size = sizeof options, .params = text, .host = host};
    return ferry_model_open(&maze, &options, error);
}

static void every_spelling_gives_one_identity(void **unused)
{
    (void)unused;
    static const char *const rows[][2] = {
        {NULL, "maze@3:width=5,wrap=false"},
        {" , ", "maze@3:width=5,wrap=false"},
        {"wrap=true,width=7", "maze@3:width=7,wrap=true"},
        {" WIDTH = +07 ,\tWrap=TRUE,\r\n", "maze@3:width=7,wrap=true"},
        {"walls=3,4,width=7", "maze@3:width=7,wrap=false,walls=3,4"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ferry_model *model = open_maze(rows[i][0], NULL, NULL);
        assert_string_equal(model->identity, rows[i][1]);
        ferry_model_close(model);
    }
}

static void mistakes_are_refused_with_their_cause(void **unused)
{
    (void)unused;
    static const char *const rows[][2] = {
        {"height=2", "no parameter \"height\"; the form is maze:width=5,wrap=false"},
        {"width", "not name=value"},
        {"=4", "not name=value"},
        {"width=4,Width=4", "twice"},
        {"width=", "from 1 to 99"},
        {"width=100", "from 1 to 99, not \"100\""},
        {"width=2.5", "whole number"},
        {"width=18446744073709551621", "from 1 to 99"},
        {"wrap=tru", "false|true"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ferry_error error;
        assert_null(open_maze(rows[i][0], NULL, &error));
        assert_error(&error, FERRY_BAD_INPUT, rows[i][1]);
    }
}

static void any_allocation_may_be_refused(void **unused)
{
    (void)unused;
    watched_host watch = {.requests = 1};
    for (uint64_t request = 1; watch.requests >= watch.refused_request; request++) {
        ferry_error error = {0};
        ferry_model *model = open_maze("walls=1,width=07", watch_host(&watch, request), &error);
        if (model)
            assert_string_equal(model->identity, "maze@3:width=7,wrap=false,walls=1");
        else
            assert_error(&error, FERRY_NO_MEMORY, "memory");
        ferry_model_close(model);
        assert_int_equal(watch.held, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_one_identity),
        cmocka_unit_test(mistakes_are_refused_with_their_cause),
        cmocka_unit_test(any_allocation_may_be_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
