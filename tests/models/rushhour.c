/* Rush Hour against the plain solver, and its notation. */
#include "sliding.h"

enum { PITCH = 7 };

#define PLAIN "oooBooooxBooAAoBooooooooCCoooooooooo"

/* Scatters vehicles and a wall or two around the red car. */
static sliding_board random_board(uint64_t *seed, int red_row)
{
    sliding_board board = {"....../....../....../....../....../......"};
    memcpy(&board.text[(size_t)red_row * PITCH], (char[]){'A', 'A'}, 2);
    for (uint32_t walls = random_below(seed, 3); walls > 0; walls--)
        board.text[random_below(seed, 6) * PITCH + 2 + random_below(seed, 4)] = 'x';
    char letter = 'B';
    for (int tries = 0; tries < 60 && letter < 'O'; tries++) {
        uint32_t length = 2 + random_below(seed, 20) / 16 + random_below(seed, 20) / 19;
        uint32_t lane = random_below(seed, 6);
        uint32_t place = random_below(seed, 7 - length);
        size_t step = random_below(seed, 2) ? 1 : PITCH;
        char *cells = &board.text[step == 1 ? lane * PITCH + place : place * PITCH + lane];
        bool is_free = true;
        for (size_t i = 0; i < length; i++) is_free = is_free && cells[i * step] == '.';
        if (!is_free) continue;
        for (size_t i = 0; i < length; i++) cells[i * step] = letter;
        letter++;
    }
    return board;
}

static void random_boards_agree_with_the_plain_solver(void **unused)
{
    (void)unused;
    uint64_t seed = 1;
    int solvable = 0;
    int dead = 0;
    for (int i = 0; i < 60; i++) {
        int row = i % 6;
        int fewest = sliding_assert_agreement("rushhour", random_board(&seed, row), SLIDE_IN_LANE,
                                              row * PITCH + 4);
        solvable += fewest > 1;
        dead += fewest < 0;
    }
    assert_true(solvable >= 5 && dead >= 5);
}

static void other_sizes_agree_with_the_plain_solver(void **unused)
{
    (void)unused;
    static const struct {
        sliding_board board;
        int goal;
    } cases[] = {
        {{"..BCC/..B.D/AAE.D/..EFF/GG..."}, 2 * 6 + 3},
        {{"..B..x./AAB.C../....CDD/EEE.C.."}, 1 * 8 + 5},
        {{".......B/.......B/...C...B/AAAC..../...C.DDD/......../......../EE....FF"}, 3 * 9 + 5},
        {{"....../AA.BB./......"}, 1 * 7 + 4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        sliding_assert_agreement("rushhour", cases[i].board, SLIDE_IN_LANE, cases[i].goal);
}

static void the_default_board(void **unused)
{
    (void)unused;
    const sliding_board board = {"BBCCCD/..EEED/AAF.GH/..FIGH/JKKIGH/JLL.MM"};
    assert_int_equal(sliding_assert_agreement("rushhour", board, SLIDE_IN_LANE, 2 * PITCH + 4), 26);
    fixture_assert_distance("rushhour", NULL, 26);
}

static void moves_and_picture(void **unused)
{
    (void)unused;
    fixture subject = fixture_open("rushhour", PLAIN);
    fixture_assert_moves(subject, "A+1 C+1 C+2 C+3 C+4 B+1 B+2 B+3");
    fixture_assert_picture(subject, "   B  \n  xB  \nAA B  \n      \nCC    \n      \n");
    fixture_play(subject, "b + 3");
    fixture_assert_moves(subject, "A+1 A+2 A+3 A+4 C+1 B-1 B-2 B-3");
    fixture_play(subject, "A+4");
    assert_int_equal(ferry_position_turn(subject.position), FERRY_END_SOLVED);
    fixture_close(subject);
}

static void positions_of_one_puzzle_share_a_model(void **unused)
{
    (void)unused;
    const char *other = "oooBooooxBooAAoBooooooooooooooCCoooo";
    fixture first = fixture_open("rushhour", PLAIN);
    fixture later = fixture_open("rushhour", "ooooooooxooooAAooooooBoooCCBoooooBoo");
    fixture different = fixture_open("rushhour", other);
    assert_string_equal(first.model->identity, later.model->identity);
    assert_string_not_equal(first.model->identity, different.model->identity);
    ferry_error error;
    ferry_position_parse(first.position, other, &error);
    assert_error(&error, FERRY_BAD_INPUT, "not those that the model was opened with");
    fixture_close(first);
    fixture_close(later);
    fixture_close(different);
}

static void boards_as_people_type_them(void **unused)
{
    (void)unused;
    static const char *const texts[] = {
        "...B../..xB../AA.B../....../CC..../......",
        "...b..,..xb..,aa.b..,......,cc....,......,",
        "\xEF\xBB\xBF...B..\r\n..XB..\r\n\r\nAA.B..\r\n......\r\nCC....\r\n......\r\n",
        "OOOBOO OOXBOO AAOBOO OOOOOO CCOOOO OOOOOO",
        "oooB ooooxBooAAoBooo oooooCCoooooooooo",
        "o,o,o,B,o,o,o,o,x,B,o,o,A,A,o,B,o,o,o,o,o,o,o,o,C,C,o,o,o,o,o,o,o,o,o,o",
        ". . . B . .\n. . x B . .\nA A . B . .\n. . . . . .\nC C . . . .\n. . . . . .",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) sliding_assert_read("rushhour", texts[i], PLAIN);
    sliding_assert_read("rushhour", "OO..../....../AA..../....../....../......",
                        "OOooooooooooAAoooooooooooooooooooooo");
}

static void impossible_boards_name_the_cause(void **unused)
{
    (void)unused;
    static const char *const cases[][2] = {
        {"", "found no more"},
        {"ooooooooooooAAoo", "16 cells"},
        {PLAIN PLAIN, "more than 64 cells"},
        {"AA......../..........", "at most 9 cells"},
        {"....../...../AA..../....../....../......", "row 2 has 5 cells"},
        {"....../....../BB..../....../....../......", "no A"},
        {"....../A...../A...../....../....../......", "stands in a column"},
        {"....../....../AA..../.B..../....../......", "B in row 4 covers one cell"},
        {"BB..../B...../AA..../....../....../......", "B does not lie in one row"},
        {"BB..../BB..../AA..../....../....../......", "B does not lie in one row"},
        {".....B/B...../AA..../....../....../......", "cells of B do not join"},
        {"XX..../....../AA..../....../....../......", "X could be a piece or walls"},
        {"....../....../AA..?./....../....../......", "found \"?\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        sliding_assert_refused("rushhour", cases[i][0], cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_boards_agree_with_the_plain_solver),
        cmocka_unit_test(other_sizes_agree_with_the_plain_solver),
        cmocka_unit_test(the_default_board),
        cmocka_unit_test(moves_and_picture),
        cmocka_unit_test(positions_of_one_puzzle_share_a_model),
        cmocka_unit_test(boards_as_people_type_them),
        cmocka_unit_test(impossible_boards_name_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
