/* A host that has called setlocale gets the same models and pictures, and keeps its locale. */
#include "drawing.h"

#include <locale.h>
#include <stdlib.h>

static const char ROADS[] = "graph { a [pos=\"0.5,0\", estimate=7.5]; b [pos=\"2.5,1.5\"];"
                            "z [pos=\"4,0.5\", goal=true]; a -- b [cost=7.5]; b -- z [cost=0.25] }";

static drawing draw_under(const char *locale, bool roads, ferry_render_options options)
{
    assert_non_null(setlocale(LC_ALL, locale));
    const char mark = *localeconv()->decimal_point;
    const ferry_model_options source = {
        .size = sizeof source, .source = ROADS, .source_size = sizeof ROADS - 1};
    ferry_model *model = roads ? ferry_model_open(ferry_dot_type(), &source, NULL)
                               : ferry_bundled_open("hanoi", NULL, NULL);
    assert_non_null(model);
    ferry_space *space = solved_space(model, 0, 0);
    const drawing result = draw(space, options);
    ferry_space_destroy(space);
    ferry_model_close(model);
    assert_int_equal(mark, strcmp(locale, "C") == 0 ? '.' : ',');
    assert_int_equal(*localeconv()->decimal_point, mark);
    return result;
}

static void every_format_is_the_same(void **unused)
{
    (void)unused;
    for (ferry_format format = 0; ferry_format_name(format); format++) {
        if (format == FERRY_FORMAT_PDF) continue; /* it holds the time */
        for (int variant = 0; variant < (format == FERRY_FORMAT_HTML ? 2 : 3); variant++) {
            const ferry_render_options options = {.format = format,
                                                  .flags = variant == 2 ? FERRY_RENDER_PLAIN : 0};
            const drawing german = draw_under("de_DE", variant > 0, options);
            const drawing plain = draw_under("C", variant > 0, options);
            assert_int_equal(german.size, plain.size);
            assert_memory_equal(german.bytes, plain.bytes, plain.size);
            free(german.bytes);
            free(plain.bytes);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_format_is_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
