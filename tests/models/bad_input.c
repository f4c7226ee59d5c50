/* What people type: loose spellings are read, and mistakes are refused with their cause. */
#include "fixture.h"

typedef struct row {
    const char *spec, *text, *expected;
} row;

static void types_are_found_by_name(void **unused)
{
    (void)unused;
    for (uint32_t i = 0; ferry_bundled_type(i); i++) {
        const ferry_model_type *type = ferry_bundled_type(i);
        assert_ptr_equal(ferry_bundled_find(type->name, NULL), type);
        assert_true(*type->summary && *type->state_notation && *type->move_notation);
        ferry_error error;
        assert_null(ferry_bundled_find("chess", &error));
        assert_error(&error, FERRY_BAD_INPUT, type->name);
    }
    assert_string_equal(ferry_bundled_find(" TicTacToe ", NULL)->name, "tictactoe");
    assert_null(ferry_bundled_find("rivers", NULL));
    assert_null(ferry_bundled_find("rive", NULL));
    assert_null(ferry_bundled_find(NULL, NULL));
}

static void a_spec_replaces_the_parameters_in_the_options(void **unused)
{
    (void)unused;
    ferry_model_options options = {.size = sizeof options, .params = "discs=5"};
    ferry_model *kept = ferry_bundled_open("hanoi", &options, NULL);
    ferry_model *replaced = ferry_bundled_open("hanoi:pegs=4", &options, NULL);
    assert_string_equal(kept->identity, "hanoi@1:discs=5,pegs=3");
    assert_string_equal(replaced->identity, "hanoi@1:discs=3,pegs=4");
    ferry_model_close(kept);
    ferry_model_close(replaced);
}

static void parameters_settle_in_one_spelling(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"River : Clicks = TRUE, boat=02", NULL, "river@1:priests=3,devils=3,boat=2,clicks=true"},
        {"jugs:sizes= 03 , 5,target=4", NULL, "jugs@1:sizes=3/5,target=4"},
        {"tiles:size=4 X 2", NULL, "tiles@1:size=4x2,blank=last"},
        {"tiles", "1 2 3 4/5 6 7 0", "tiles@1:size=4x2,blank=last"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        fixture subject = fixture_open(rows[i].spec, rows[i].text);
        assert_string_equal(subject.model->identity, rows[i].expected);
        fixture_close(subject);
    }
}

static void bad_parameters_are_refused(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"ferryboat:boat=2", NULL, "unknown model \"ferryboat\""},
        {"river:sharks=1", NULL, "sharks"},
        {"river:boat=0", NULL, "from 1 to 100"},
        {"river:priests=-1", NULL, "from 0 to 10000"},
        {"river:clicks=perhaps", NULL, "perhaps"},
        {"jugs:sizes=", NULL, "sizes=3/5"},
        {"jugs:sizes=3/0", NULL, "from 1 to 1000000"},
        {"jugs:sizes=3/2.5", NULL, "3/2.5"},
        {"jugs:sizes=3/4294967301", NULL, "from 1 to 1000000"},
        {"jugs:target=0", NULL, "target"},
        {"hanoi:discs=33", NULL, "from 1 to 32"},
        {"hanoi:discs=22,pegs=5", NULL, "from 1 to 21"},
        {"hanoi:pegs=2", NULL, "from 3 to 8"},
        {"tiles:size=7x2", NULL, "from 2 to 6"},
        {"tiles:size=3", NULL, "width x height"},
        {"tiles:size=3x3x3", NULL, "3x3x3"},
        {"tiles:blank=middle", NULL, "first"},
        {"tiles:size=4x4", "1 2 3 4 5 6 7 0 8", "9 cells, but size=4x4 has 16"},
        {"tiles:size=2x3", "1 2 3/4 5 0", "3 wide, but size=2x3"},
        {"tiles", "1 2 3 4 5 0", "split the rows"},
        {"tiles", "1 2 3/4 5/6 7 8 0", "row 2 has 2 cells, but row 1 has 3"},
        {"tiles", "1 2 3 4 5 6 7/8 9 10 11 12 13 0", "it is 7x2"},
        {"tiles", "", "expected a tile"},
        {"tictactoe:size=4", NULL, "size"},
        {"connect4:size=9x6", NULL, "4x4 to 8x7"},
        {"connect4:size=7x3", NULL, "4x4 to 8x7"},
        {"connect4:size=7", NULL, "columns x rows"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ferry_error error;
        ferry_model_options options = {.size = sizeof options, .state = rows[i].text};
        assert_null(ferry_bundled_open(rows[i].spec, &options, &error));
        assert_error(&error, FERRY_BAD_INPUT, rows[i].expected);
    }
}

static void loose_states_are_read(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"river", "3 p, 2 d, b", "3P2DB"},
        {"river",
         "\xEF\xBB\xBF"
         "3P\xC2\xA0"
         "3DB\r\n",
         "3P3DB"},
        {"river:clicks=true", "2p2db + d p", "2P2DB+PD"},
        {"river:clicks=true", "1P3DB+2P", "1P3DB+PP"},
        {"river:clicks=true", "3P3DB+", "3P3DB"},
        {"jugs", "3, 2", "3/2"},
        {"hanoi", "a, b c", "ABC"},
        {"tiles", "1,2,3,\r\n4,5,6,\r\n\r\n7,0,8\r\n", "1 2 3 4 5 6 7 0 8"},
        {"tiles", "012345678", "0 1 2 3 4 5 6 7 8"},
        {"tiles", "123/450", "1 2 3/4 5 0"},
        {"tiles", "1\n2\n0\n3\n", "1 2 0 3"},
        {"tiles:size=2x3", "1 2 3 4 5 0", "1 2/3 4/5 0"},
        {"tictactoe", "x o .\n. x .\n. . .", "XO./.X./..."},
        {"connect4:size=4x4", " 2, 2 3\r\n", "..../..../.O../.XX."},
        {"connect4:size=4X4", "----\r\n. . . .\r\n.o..\r\n.xx.\r\n", "..../..../.O../.XX."},
        {"tictactoe", "XO--X-___", "XO./.X./..."},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        fixture subject = fixture_open(rows[i].spec, rows[i].text);
        fixture_assert_text(subject, rows[i].expected);
        fixture_close(subject);
    }
}

static void bad_states_are_refused(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"river", "", "number of priests"},
        {"river", "3P", "number of devils"},
        {"river", "4P3DB", "too many priests"},
        {"river", "3P4294967299DB", "too many devils"},
        {"river", "3P3DB\xC3\xA9", "found \"\xC3\xA9\""},
        {"river", "1P3DB+PP", "clicks=true"},
        {"river:clicks=true", "0P3DB+PPP", "holds only 2"},
        {"river:clicks=true", "3P3DB+D", "too many devils"},
        {"river:clicks=true", "2P3DB+Q", "found \"Q\""},
        {"jugs", "4/5", "jug 1 holds only 3"},
        {"jugs", "1/2/3", "3 amounts for 2 jugs"},
        {"jugs", "-1/2", "found \"-1\""},
        {"hanoi", "AAD", "a peg from A to C"},
        {"hanoi", "AAAA", "4 discs"},
        {"hanoi", "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAC", "40 discs"},
        {"tiles", "1 2 3 4 5 6 7 7 0", "7 comes twice"},
        {"tiles", "1 2 3 4 5 6 7 8 9", "cell 9"},
        {"tiles", "1 2 3 4 5 6 7 8 256", "cell 9"},
        {"tiles", "1 2 3 4 5 6 7 8", "8 cells"},
        {"tiles", "1 2 3 4 5 6 7 8 q", "found \"q\""},
        {"connect4", "448", "columns are 1 to 7"},
        {"connect4", "44a", "found \"a\""},
        {"connect4", "4444444", "is full"},
        {"connect4", "12121212", "after X won"},
        {"connect4", "..../..../..../....", "7 cells"},
        {"connect4:size=4x4", "..../..../....", "12 cells"},
        {"connect4:size=4x4", "..../..../.X../....", "column 2 floats"},
        {"connect4:size=4x4", "..../..../..../O...", "X moves first"},
        {"connect4:size=4x4", "..../..../X.../O...", "taken turns"},
        {"connect4:size=4x4", "X.../XO../XO../XOO.", "after X won"},
        {"tictactoe", "XO./.X.", "6 cells"},
        {"tictactoe", "XO/..X./...", "each row"},
        {"tictactoe", "XO./.Z./...", "found \"Z\""},
        {"tictactoe", "O../.../...", "X moves first"},
        {"tictactoe", "XX./.../...", "twice running"},
        {"tictactoe", "XXX/OOO/...", "both players"},
        {"tictactoe", "XXX/OO./O..", "after X won"},
        {"tictactoe", "OOO/XX./XX.", "after O won"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        fixture subject = fixture_open(rows[i].spec, NULL);
        ferry_error error = {0};
        ferry_position_parse(subject.position, rows[i].text, &error);
        assert_error(&error, FERRY_BAD_INPUT, rows[i].expected);
        fixture_close(subject);
    }
}

static void other_spellings_of_moves_are_read(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"river", "DP", "2P2D"}, {"river", "d p", "2P2D"},   {"river", "2D", "3P1D"},
        {"hanoi", "ac", "CAA"},  {"hanoi", "A -> B", "BAA"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        fixture subject = fixture_open(rows[i].spec, NULL);
        fixture_play(subject, rows[i].text);
        fixture_assert_text(subject, rows[i].expected);
        fixture_close(subject);
    }
}

static void bad_moves_are_refused_with_the_legal_ones(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"river", "PPD", "PD"},
        {"river", "", "PD"},
        {"river", "256D", "PD"}, /* must not wrap round to the code of P */
        {"river:clicks=true", "sail", "board-P"},
        {"jugs", "empty-1", "fill-2"},
        {"hanoi", "C-A", "A-C"},
        {"hanoi", "A-CB", "A-C"},
        {"tiles", "0", "legal"},
        {"tictactoe", "10", "9"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        fixture subject = fixture_open(rows[i].spec, NULL);
        ferry_error error = {0};
        ferry_move move;
        ferry_position_find_move(subject.position, rows[i].text, &move, &error);
        assert_error(&error, FERRY_BAD_INPUT, rows[i].expected);
        fixture_close(subject);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(types_are_found_by_name),
        cmocka_unit_test(a_spec_replaces_the_parameters_in_the_options),
        cmocka_unit_test(parameters_settle_in_one_spelling),
        cmocka_unit_test(bad_parameters_are_refused),
        cmocka_unit_test(loose_states_are_read),
        cmocka_unit_test(bad_states_are_refused),
        cmocka_unit_test(other_spellings_of_moves_are_read),
        cmocka_unit_test(bad_moves_are_refused_with_the_legal_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
