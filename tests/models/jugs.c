/* The water jugs' known answers. */
#include "fixture.h"

static void known_figures_match(void **unused)
{
    (void)unused;
    assert_int_equal(fixture_count("jugs", 0).states, 16);
    fixture_assert_distance("jugs", NULL, 6);
    assert_int_equal(fixture_count("jugs:sizes=4/6,target=3", 0).states, 10);
    fixture_assert_distance("jugs:sizes=4/6,target=3", NULL, -1);
}

static void pouring_stops_when_a_jug_is_full_or_dry(void **unused)
{
    (void)unused;
    fixture jugs = fixture_open("jugs:sizes=3/5/2", "0/5/0");
    fixture_assert_moves(jugs, "fill-1 fill-3 empty-2 pour-2-1 pour-2-3");
    fixture_play(jugs, "pour-2-1");
    fixture_assert_text(jugs, "3/2/0");
    fixture_assert_picture(jugs, " . \n"
                                 " . \n"
                                 "~. \n"
                                 "~~.\n"
                                 "~~.\n"
                                 "320\n");
    fixture_play(jugs, "pour-1-2");
    fixture_assert_text(jugs, "0/5/0");
    fixture_close(jugs);
}

/* From empty jugs the proof is exact: it is given just when a search of every state finds no goal.
 */
static void the_proof_of_death_agrees_with_search(void **unused)
{
    (void)unused;
    uint64_t seed = 7;
    for (int round = 0; round < 200; round++) {
        uint32_t amounts[4];
        for (size_t i = 0; i < COUNT_OF(amounts); i++) amounts[i] = 1 + random_below(&seed, 12);
        char spec[80];
        snprintf(spec, sizeof spec, "jugs:sizes=%u/%u/%u,target=%u", amounts[0], amounts[1],
                 amounts[2], amounts[3]);
        fixture jugs = fixture_open(spec, NULL);
        ferry_context context = {.data = jugs.model->data};
        const char *proof = jugs.model->why_dead(&context, ferry_position_state(jugs.position));
        assert_int_equal(proof != NULL, fixture_count(spec, 0).solved == 0);
        fixture_close(jugs);
    }
}

static void an_odd_amount_revives_even_jugs(void **unused)
{
    (void)unused;
    fixture_assert_distance("jugs:sizes=4/6,target=3", "1/6", 1);
}

static void there_may_be_64_jugs(void **unused)
{
    (void)unused;
    char spec[200] = "jugs:target=2,sizes=3";
    for (int jugs = 1; jugs < 64; jugs++) memcpy(spec + strlen(spec), "/1", sizeof "/1");
    fixture_assert_distance(spec, NULL, 2);

    ferry_error error;
    memcpy(spec + strlen(spec), "/1", sizeof "/1");
    assert_null(ferry_bundled_open(spec, NULL, &error));
    assert_non_null(strstr(error.message, "the most is 64"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_figures_match),
        cmocka_unit_test(pouring_stops_when_a_jug_is_full_or_dry),
        cmocka_unit_test(the_proof_of_death_agrees_with_search),
        cmocka_unit_test(an_odd_amount_revives_even_jugs),
        cmocka_unit_test(there_may_be_64_jugs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
