/* The Towers of Hanoi: known answers, and the bit tricks against plain rules on the state's text.
 */
#include "hanoi.h"

static void three_pegs_match_the_formulas(void **unused)
{
    (void)unused;
    uint64_t states = 3;
    for (int discs = 1; discs <= 9; discs++, states *= 3) {
        char spec[40];
        snprintf(spec, sizeof spec, "hanoi:discs=%d", discs);
        assert_int_equal(fixture_count(spec, 0).states, states);
        fixture_assert_distance(spec, NULL, (1 << discs) - 1);
    }
}

static void four_pegs_match_known_figures(void **unused)
{
    (void)unused;
    assert_four_pegs(1, 9);
}

/* By Burnside's lemma: the mean, over the spare pegs' permutations, of the states that each fixes.
 */
static void symmetry_merges_the_spare_pegs(void **unused)
{
    (void)unused;
    const uint32_t flags = FERRY_SPACE_PAST_GOAL | FERRY_SPACE_SYMMETRY;
    assert_int_equal(fixture_count("hanoi:discs=4", flags).states, 81);
    assert_int_equal(fixture_count("hanoi:discs=4,pegs=4", flags).states, (256 + 16) / 2);
    assert_int_equal(fixture_count("hanoi:discs=4,pegs=5", flags).states,
                     (625 + 3 * 81 + 2 * 16) / 6);
    assert_int_equal(fixture_count("hanoi:discs=4,pegs=6", flags).states,
                     (1296 + 6 * 256 + 8 * 81 + 9 * 16) / 24);
}

/* A peg's top disc is the first with its letter, and an empty peg's is past the last. */
static size_t top_disc(const char *text, uint32_t peg)
{
    return strcspn(text, (char[]){(char)('A' + peg), '\0'});
}

static void assert_plain_moves(fixture hanoi, const char *text, uint32_t pegs)
{
    uint32_t legal = 0;
    for (uint32_t from = 0; from < pegs; from++) {
        for (uint32_t to = 0; to < pegs; to++) {
            if (top_disc(text, from) >= top_disc(text, to)) continue;
            legal++;
            char next[40];
            snprintf(next, sizeof next, "%s", text);
            next[top_disc(text, from)] = (char)('A' + to);
            fixture_play(hanoi, (char[]){(char)('A' + from), '-', (char)('A' + to), '\0'});
            fixture_assert_text(hanoi, next);
            assert_int_equal(ferry_position_parse(hanoi.position, text, NULL), FERRY_OK);
        }
    }
    assert_int_equal(ferry_position_move_count(hanoi.position), legal);
}

static void assert_plain_rank(fixture hanoi, const char *text, uint32_t pegs)
{
    if (!hanoi.model->rank) return;
    uint64_t rank = 0;
    for (size_t disc = strlen(text); disc-- > 0;) rank = rank * pegs + (uint64_t)(text[disc] - 'A');
    ferry_context context = {.data = hanoi.model->data};
    assert_int_equal(hanoi.model->rank(&context, ferry_position_state(hanoi.position)), rank);
}

static void every_size_follows_the_plain_rules(void **unused)
{
    (void)unused;
    uint64_t seed = 3;
    for (int round = 0; round < 1500; round++) {
        uint32_t pegs = 3 + random_below(&seed, 6);
        uint32_t discs = 1 + random_below(&seed, pegs <= 4 ? 32 : 21);
        char spec[40];
        char text[40] = "";
        snprintf(spec, sizeof spec, "hanoi:discs=%u,pegs=%u", discs, pegs);
        for (uint32_t disc = 0; disc < discs; disc++)
            text[disc] = (char)('A' + random_below(&seed, pegs));
        fixture hanoi = fixture_open(spec, text);
        assert_int_equal(hanoi.model->state_size, discs <= (pegs <= 4 ? 16 : 10) ? 4 : 8);
        assert_plain_rank(hanoi, text, pegs);
        if (ferry_position_turn(hanoi.position) != FERRY_END_SOLVED)
            assert_plain_moves(hanoi, text, pegs);
        fixture_close(hanoi);
    }
}

static void discs_are_drawn_stacked(void **unused)
{
    (void)unused;
    fixture hanoi = fixture_open("hanoi", "ACA");
    fixture_assert_picture(hanoi, "   |       |       |   \n"
                                  "   |       |       |   \n"
                                  "  ===      |       |   \n"
                                  "=======    |     ===== \n");
    fixture_close(hanoi);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_pegs_match_the_formulas),
        cmocka_unit_test(four_pegs_match_known_figures),
        cmocka_unit_test(symmetry_merges_the_spare_pegs),
        cmocka_unit_test(every_size_follows_the_plain_rules),
        cmocka_unit_test(discs_are_drawn_stacked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
