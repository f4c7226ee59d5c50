/* The command line's readers of quantities and of UTF-8. */
#include "base/utf8.h"
#include "io/json_print.h"
#include "request/quantity.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void quantities_have_their_units(void **unused)
{
    (void)unused;
    static const struct {
        const char *time;
        float seconds;
        const char *size;
        uint64_t bytes;
    } cases[] = {{"50ms", 0.05F, "512K", 524288},
                 {"1.5s", 1.5F, "1.5GiB", 1610612736},
                 {"2m", 120, "256m", 268435456},
                 {"1 H", 3600, "1 MB", 1048576},
                 {"010", 10, "010", 10},
                 {".5", 0.5F, "2T", 2199023255552},
                 {"none", 0, "1B", 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ferry_error error;
        double seconds = -1;
        uint64_t bytes = 0;
        assert_true(quantity_duration(cases[i].time, &seconds, &error));
        assert_float_equal((float)seconds, cases[i].seconds, 1e-6F);
        assert_true(quantity_size(cases[i].size, &bytes, &error));
        assert_int_equal(bytes, cases[i].bytes);
    }
}

static void doubtful_quantities_are_refused(void **unused)
{
    (void)unused;
    static const char *const texts[] = {"",    "0",   "-1",  "+1",  "0x10",
                                        "1e3", "inf", "nan", "1,5", "1.2.3",
                                        ".",   "m",   "1mm", "0m",  "99999999999999999999"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        ferry_error error;
        double seconds = 0;
        uint64_t number = 0;
        assert_false(quantity_duration(texts[i], &seconds, &error));
        assert_false(quantity_size(texts[i], &number, &error));
        assert_false(quantity_count(texts[i], 1, UINT64_MAX, &number, &error));
        assert_int_equal(error.code, FERRY_BAD_INPUT);
    }
}

/* Jansson's own check is the reference. */
static void any_bytes_become_json_text(void **unused)
{
    (void)unused;
    static const unsigned char edges[] = {'a',  0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF,
                                          0xC1, 0xC2, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5};
    for (unsigned pick = 0; pick <= 0xFFFF; pick++) {
        char text[5] = {0};
        for (unsigned i = 0; i < 4; i++) text[i] = (char)edges[pick >> 4 * i & 15];
        bool valid = true;
        for (const char *rest = text; *rest; rest += utf8_first(rest).length)
            valid &= utf8_first(rest).valid;
        json_t *strict = json_string(text);
        json_t *repaired = json_out_text(text);
        assert_int_equal(valid, strict != NULL);
        assert_non_null(repaired);
        json_decref(strict);
        json_decref(repaired);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantities_have_their_units),
        cmocka_unit_test(doubtful_quantities_are_refused),
        cmocka_unit_test(any_bytes_become_json_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
