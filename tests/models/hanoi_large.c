/* The Towers of Hanoi above a million states. */
#include "hanoi.h"

static void four_pegs_match_known_figures(void **unused)
{
    (void)unused;
    assert_four_pegs(10, 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_pegs_match_known_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
