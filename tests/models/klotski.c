/* Klotski's published figures, other layouts against the plain solver, and its notation. */
#include "sliding.h"

#define CLASSIC "BAAC/BAAC/DEEF/DGHF/I..J"

static uint64_t count_states(const char *spec, const char *text, uint32_t flags)
{
    fixture subject = fixture_open(spec, text);
    ferry_space *space = fixture_space(subject, FERRY_SPACE_PAST_GOAL | flags, FERRY_STORE_AUTO, 0);
    uint64_t states = ferry_space_census(space)->states;
    ferry_space_destroy(space);
    fixture_close(subject);
    return states;
}

static void huarong_dao(void **unused)
{
    (void)unused;
    assert_int_equal(count_states("klotski", NULL, 0), 25955);
    assert_int_equal(count_states("klotski", NULL, FERRY_SPACE_SYMMETRY), 13011);
    fixture_assert_distance("klotski", NULL, 116);
    fixture_assert_distance("klotski:metric=pieces", NULL, 81);
}

static void layouts_agree_with_the_plain_solver(void **unused)
{
    (void)unused;
    static const struct {
        sliding_board board;
        const char *goal;
        int goal_index;
        bool is_symmetric;
    } cases[] = {
        {{"BAAC/DAAE/.FF./G..H"}, "b3", 11, true},
        {{"BAAC/DAAE/.FF./G..H"}, "a3", 10, false},     /* a goal to one side */
        {{"xAAB/CAAD/.EE./...."}, "b3", 11, false},     /* a wall on one side */
        {{"BBACC/B.D.C/...../x...x"}, "c4", 20, true},  /* mirror twins */
        {{"BBACC/B.DC./...../x...x"}, "c4", 20, false}, /* no twin */
        {{"BBA../B.CC./DD.C./D...."}, "c4", 20, false}, /* twins in unequal numbers */
        {{".AB/AAB/C../..."}, "c3", 10, false},         /* A's first cell is not its corner */
        {{"AB/../CC/C./../.D/DD"}, "a4", 9, false},     /* shapes whose bits are alike */
        {{"ABC/DE."}, "b2", 5, true},                   /* A is not one of its like */
        {{"AA./xx./..."}, "a3", 8, false},              /* walled in */
        {{"A......./.xxxxxx./.xxxxxx./.xxxxxx./.xxxxxx./.xxxxxx./.xxxxxx./......BB"},
         "h8",
         70,
         false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (int pieces = 0; pieces < 2; pieces++) {
            char spec[64];
            snprintf(spec, sizeof spec, "klotski:goal=%s,metric=%s", cases[i].goal,
                     pieces ? "pieces" : "steps");
            sliding_assert_agreement(spec, cases[i].board, pieces ? SLIDE_ANY_PATH : SLIDE_ONE_STEP,
                                     cases[i].goal_index);
            const char *text = cases[i].board.text;
            uint64_t all = count_states(spec, text, 0);
            uint64_t merged = count_states(spec, text, FERRY_SPACE_SYMMETRY);
            assert_int_equal(merged < all, cases[i].is_symmetric);
            assert_true(2 * merged >= all);
        }
}

static void moves_and_picture(void **unused)
{
    (void)unused;
    fixture subject = fixture_open("klotski:metric=pieces", NULL);
    fixture_assert_moves(subject, "b4-b5 b4-c5 c4-b5 c4-c5 a5-b5 a5-c5 d5-b5 d5-c5");
    fixture_play(subject, "B4 -> C5");
    fixture_assert_text(subject, "BAAC/BAAC/DEEF/D.GF/H.IJ");
    fixture_close(subject);

    subject = fixture_open("klotski:goal=c2", ".AB/AAB/x..");
    fixture_assert_picture(subject, " bc\nbbc\nx  \n");
    fixture_close(subject);
}

static void boards_as_people_type_them(void **unused)
{
    (void)unused;
    static const char *const texts[] = {
        "zaay\nzaay\nbccd\nbefd\ngooh\n", "BAAC,BAAC,DEEF,DGHF,I..J", "BAACBAACDEEFDGHFI..J",
        "B,A,A,C/B,A,A,C/D,E,E,F/D,G,H,F/J,.,.,I", "BAAC BAAC DEEF DGHF I..J"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) sliding_assert_read("klotski", texts[i], CLASSIC);
}

static void impossible_boards_name_the_cause(void **unused)
{
    (void)unused;
    static const char *const cases[][3] = {
        {"klotski", "BAAB/BAAB/....", "cells of B do not join"},
        {"klotski:target=A", "BB./...", "no A"},
        {"klotski", "AA./..", "row 2 has 2 cells"},
        {"klotski", "AA..", "4 cells and no rows"},
        {"klotski", ".A./.../.x.", "does not fit at the goal, b3"},
        {"klotski", "ABCDEFGHIJKLM/NOPQRSTUVWYZ.", "more than 24 pieces"},
        {"klotski", "A........................../...........................", "26 cells wide"},
        {"klotski:goal=d4", CLASSIC, "does not fit at the goal, d4"},
        {"klotski:goal=b6", CLASSIC, "from a1 to d5"},
        {"klotski:metric=far", CLASSIC, "metric"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        sliding_assert_refused(cases[i][0], cases[i][1], cases[i][2]);

    ferry_error error;
    fixture subject = fixture_open("klotski", NULL);
    ferry_position_parse(subject.position, "BAAC/BAAC/DEKF/DGHF/I..J", &error);
    assert_error(&error, FERRY_BAD_INPUT, "not those that the model was opened with");
    fixture_close(subject);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(huarong_dao),
        cmocka_unit_test(layouts_agree_with_the_plain_solver),
        cmocka_unit_test(moves_and_picture),
        cmocka_unit_test(boards_as_people_type_them),
        cmocka_unit_test(impossible_boards_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
