/* Boards as people paste them: each is read as the plain one is, or refused with both readings. */
#include "sliding.h"

#include <pthread.h>

typedef struct row {
    const char *spec, *text, *expected;
} row;

/* How a table is written around its cells. A NULL blank is the model's own. */
typedef struct style {
    const char *before, *row_start, *cell_start, *cell_end, *between, *row_end, *rule, *after;
    const char *blank;
} style;

static const style styles[] = {
    {"", "", "", "", " ", "", "\r\n", "\r\n", NULL},
    {"", "", "", "", " ", "", " | ", "", "_"},
    {"[", "[", "", "", ",", "]", ",", "]", NULL},
    {"board = [\n", "  [", "'", "'", ", ", "]", ",\n", ",\n]", " "},
    {"{\"board\": [", "[\n", "  \"", "\"", ",\n", "\n]", ",", "]}", ""},
    {"int b[9][9] = {", "{", "", "", ", ", "}", ", // next\n", "};", NULL},
    {"np.array([", "[", "", "", " ", "]", "\n ", "], dtype=int8)", "None"},
    {"(", "(", "", "", ", ", ")", ", ", ")", "null"},
    {"[", "", "", "", " ", "", "; ", "]", NULL},
    {"", "", "", "", ",", "", "\n", "\n", ""},
    {"", "", "", "", ";", "", "\r\n", "", ""},
    {"", "", "", "", "\t", "", "\n", "\n", ""},
    {"+--+--+\n", "|", " ", " ", "|", "|", "\n+--+--+\n", "\n+--+--+", " "},
    {"```text\n", "| ", "", "", " | ", " |", "\n", "\n```", "-"},
    {"┌──┬──┐\n", "│", "", "", "│", "│", "\n├──┼──┤\n", "\n└──┴──┘", " "},
    {"Start:\n", "", "[", "]", "", "", "\n", "", " "},
    {"\xEF\xBB\xBF【", "（", "", "", "，", "）", "，　", "】", "□"},
};

static void write_in_style(const style *look, const char *plain, const char *blank, char *out)
{
    out += sprintf(out, "%s%s", look->before, look->row_start);
    while (*plain) {
        const int length = (int)strcspn(plain, " /");
        const bool is_blank = look->blank && length == 1 && *plain == *blank;
        out += sprintf(out, "%s%.*s%s", look->cell_start, is_blank ? 9 : length,
                       is_blank ? look->blank : plain, look->cell_end);
        plain += length;
        if (*plain == ' ') out += sprintf(out, "%s", look->between);
        if (*plain == '/')
            out += sprintf(out, "%s%s%s", look->row_end, look->rule, look->row_start);
        plain += *plain != '\0';
    }
    (void)sprintf(out, "%s%s", look->row_end, look->after);
}

static void assert_read(const char *spec, const char *text, const char *expected)
{
    ferry_error error = {0};
    ferry_model_options options = {.size = sizeof options, .state = text};
    ferry_model *model = ferry_bundled_open(spec, &options, &error);
    ferry_position *position = model ? ferry_position_create(model, NULL, &error) : NULL;
    if (position) ferry_position_parse(position, text, &error);
    const char *found = error.code ? error.message : ferry_position_text(position, NULL);
    if (strcmp(found, expected) != 0) fail_msg("%s:\n%s\ngave %s", spec, text, found);
    ferry_position_destroy(position);
    ferry_model_close(model);
}

static void every_model_reads_every_style(void **unused)
{
    (void)unused;
    static const char *const boards[][4] = {
        {"tiles", "1 2 3/4 5 6/0 7 8", "0", "1 2 3 4 5 6 0 7 8"},
        {"tiles", "1 2 3/4 5 0", "0", "1 2 3/4 5 0"},
        {"tiles", "0 2 3 4/5 6 7 8/9 10 11 12/13 14 15 1", "0",
         "0 2 3 4 5 6 7 8 9 10 11 12 13 14 15 1"},
        {"tictactoe", "X O ./. X ./. . .", ".", "XO./.X./..."},
        {"tictactoe", ". . ./. X ./. . .", ".", ".../.X./..."},
        {"connect4:size=5x4", ". . . . ./. . . . ./. O . . ./. X X . .", ".",
         "...../...../.O.../.XX.."},
        {"klotski", "B A A C/B A A C/D E E F/D G H F/I . . J", ".", "BAAC/BAAC/DEEF/DGHF/I..J"},
        {"klotski", "2 1 1 3/2 1 1 3/4 0 0 5", "0", "BAAC/BAAC/D..E"},
        {"rushhour", ". . B ./A A B ./. . . ./C C . .", ".", "ooBo/AABo/oooo/CCoo"},
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        for (size_t j = 0; j < COUNT_OF(styles); j++) {
            char text[1024];
            write_in_style(&styles[j], boards[i][1], boards[i][2], text);
            assert_read(boards[i][0], text, boards[i][3]);
        }
}

static void other_notations_are_read(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"tiles", "1 2 3 4 5 6 x 7 8", "1 2 3 4 5 6 0 7 8"},
        {"tictactoe", "XO  X    ", "XO./.X./..."},
        {"rushhour", "02 oooBoooooBooAAoBoooooooooooooooooooo 14\n",
         "oooBoooooBooAAoBoooooooooooooooooooo"},
        {"tiles", "'123456_78'", "1 2 3 4 5 6 0 7 8"},
        {"tiles", "１２３／４５６／０７８", "1 2 3 4 5 6 0 7 8"},
        {"tiles", "123\n4 6\n758", "1 2 3 4 0 6 7 5 8"},
        {"tiles", "[1, 2, 3, 4, 5, 6, -1, 7, 8]", "1 2 3 4 5 6 0 7 8"},
        {"tiles", "| | | |\n|---|---|---|\n|1|2|3|\n|4|5|6|\n|7|8|0|", "1 2 3 4 5 6 7 8 0"},
        {"tiles", "-------\n|1|2|3|\n-------\n|4| |5|\n-------", "1 2 3/4 0 5"},
        {"tiles:goal=[[1,2],[0,3]]", "1 2 3 0", "1 2 3 0"},
        {"tictactoe", " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   ",
         "XO./.X./..."},
        {"tictactoe", "X|O|3\n-----\n4|X|6\n-----\n7|8|9", "XO./.X./..."},
        {"tictactoe", "[\"XO \", \" X \", \"   \"]", "XO./.X./..."},
        {"tictactoe", "  a b c\n1 X O .\n2 . X .\n3 . . .", "XO./.X./..."},
        {"tictactoe", "120010000", "XO./.X./..."},
        {"tictactoe", "X0./.X./...", "XO./.X./..."},
        {"tictactoe", "❌⭕⬜\n⬜❌⬜\n⬜⬜⬜", "XO./.X./..."},
        {"connect4:size=4x4", "[2, 2, 3]", "..../..../.O../.XX."},
        {"connect4:size=4x4", "223 1", "..../..../.O../.XX."},
        {"connect4:size=4x4", "223,-2", "..../..../.O../.XX."},
        {"connect4:size=4x4", "2 0", "..../..../..../.X.."},
        {"connect4:size=4x4", "22 33", "..../..../.OO./.XX."},
        {"connect4:size=4x4", "0000/0000/0200/0110", "..../..../.O../.XX."},
        {"connect4:size=4x4", "⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪🟡⚪⚪\n⚪🔴🔴⚪",
         "..../..../.O../.XX."},
        {"connect4:size=4x4", "| | | | |\n| | | | |\n| |O| | |\n| |X|X| |\n---------\n 1 2 3 4",
         "..../..../.O../.XX."},
        {"connect4:size=4x4,first=o", "223", "..../..../.X../.OO."},
        {"klotski", "1223/1223/4556/4786/9..0", "BAAC/BAAC/DEEF/DGHF/I..J"},
        {"klotski", "[\"BXXC\", \"BXXC\", \"D  E\"]", "BAAC/BAAC/D..E"},
        {"klotski", "10 11 11 9/10 11 11 9/0 0 0 0", "BAAC/BAAC/...."},
        {"klotski:target=b", "ABC./ABC./....", "ABC./ABC./...."},
        {"hanoi", "[[3, 2], [], [1]]", "CAA"},
        {"hanoi", "3/-/12", "CCA"},
        {"hanoi", "['a', 'b', 'c']", "ABC"},
        {"jugs", "(3, 2)", "3/2"},
        {"grid", "(3, 1)", "3/1"},
        {"river", "(3, 1, 0)", "3P1D"},
        {"river", "[2, 2, 'L']", "2P2DB"},
        {"river", "331", "3P3DB"},
        {"river", "3M 2C B", "3P2DB"},
        {"sokoban", "level = [\n  \"######\",\n  \"#@ $.#\",\n  \"######\"\n];",
         "######|#@ $.#|######"},
        {"sokoban", "[['#','#','#','#','#'], ['#','@','$','.','#'], ['#','#','#','#','#']]",
         "#####|#@$.#|#####"},
        {"sokoban", "＃＃＃＃＃＃|＃＠　＄．＃|＃＃＃＃＃＃", "######|#@ $.#|######"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_read(rows[i].spec, rows[i].text, rows[i].expected);
}

/* The distances can be counted by eye, but for the river's, which is the textbooks'. */
static void the_right_puzzle_is_solved(void **unused)
{
    (void)unused;
    fixture_assert_distance("rushhour", "....AA/...B../rr.B../....../....../......", 2);
    fixture_assert_distance("rushhour", "....AA/...B../XX.B../....../....../......", 2);
    fixture_assert_distance("rushhour", "....aa/...b../xx.b../....../....../......", 2);
    fixture_assert_distance("rushhour", "000022/000300/110300/000000/000000/000000", 2);
    fixture_assert_distance("rushhour:target=Q", "....AA/...B../QQ.B../....../....../......", 2);
    fixture_assert_distance("rushhour:target=x", "....../....../AA.XX./....../....../......", 1);
    fixture_assert_distance("rushhour:target=A", "....../....../AA.XX./....../....../......", -1);
    fixture_assert_distance("rushhour", "...B.../...B.../......./AA.C.../...C.../......./.......",
                            2);
    fixture_assert_distance("klotski", "ABB./ABB./..../..../....", 3);
    fixture_assert_distance("klotski:target=A", "ABB./ABB./..../..../....", 4);
    fixture_assert_distance("klotski:target=1,goal=a2", "122./122./..../..../....", 1);
    fixture_assert_distance("tiles:goal=1 2 3/8 0 4/7 6 5", "1 2 3 8 4 0 7 6 5", 1);
    fixture_assert_distance("tiles:goal=8 7 6/5 4 3/2 1 0", "8 7 6 0 4 3 5 2 1", 3);
    fixture_assert_distance("tiles:goal=1 2 3/8 0 4/7 6 5", "1 2 3 4 5 6 7 8 0", -1);
    fixture_assert_distance("river", "3,3,1", 11);
}

static void a_dead_board_names_its_goal(void **unused)
{
    (void)unused;
    fixture subject = fixture_open("tiles", "1 2 3 8 4 0 7 6 5");
    ferry_session *session = fixture_session(subject, 0);
    assert_non_null(strstr(step_session(session, 0)->reason, "goal 1 2 3/4 5 6/7 8 0"));
    ferry_session_destroy(session);
    fixture_close(subject);
}

static void either_player_may_have_started(void **unused)
{
    (void)unused;
    static const struct {
        const char *spec, *text, *to_move;
        ferry_verdict verdict;
    } games[] = {
        {"tictactoe", "O../.X./..O", "X", FERRY_DRAW},
        {"tictactoe", "[[1,1,0],[-1,-1,0],[0,0,0]]", "X", FERRY_WIN},
        {"tictactoe:first=o", "XX./OO./...", "O", FERRY_WIN},
        {"connect4", "5454427516263721261257277765534664 4", "X", FERRY_WIN},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        fixture subject = fixture_open(games[i].spec, games[i].text);
        const bool is_second = ferry_position_turn(subject.position) == FERRY_TURN_SECOND;
        assert_string_equal(subject.model->player_names[is_second], games[i].to_move);
        ferry_session *session = fixture_session(subject, 0);
        assert_int_equal(step_session(session, 0)->verdict, games[i].verdict);
        ferry_session_destroy(session);
        fixture_close(subject);
    }
}

static void a_doubt_names_both_readings(void **unused)
{
    (void)unused;
    static const row rows[] = {
        {"rushhour", "....../....../AA.RR./....../....../......", "target=A or target=R"},
        {"rushhour", "....../....../AA.XX./....../....../......", "target=A or target=X"},
        {"rushhour", "....AA/....../ZZ..../....../....../......", "target=A or target=Z"},
        {"rushhour:target=?", NULL, "a piece's letter or number"},
        {"klotski", "ABBB/..../....", "target=A or target=B"},
        {"klotski", "BBCC/BBCC/....", "target=C or target=B"},
        {"tiles", "1 2 3 4 5 0", "size=3x2 or size=2x3"},
        {"tiles:goal=1 1/2 0", NULL, "bad goal: 1 comes twice"},
        {"tiles:goal=1 2/3 0,blank=first", NULL, "either goal or blank"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        sliding_assert_refused(rows[i].spec, rows[i].text, rows[i].expected);

    static const row states[] = {
        {"tictactoe", "X00/000/000", "an empty cell or the player O"},
        {"river", "3,3,0", "3P3DB or 3P3D"},
        {"hanoi", "[1, 2, 3]", "discs or pegs"},
        {"connect4:size=4x4", "..../..../..../O...", "first=o"},
    };
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        fixture subject = fixture_open(states[i].spec, NULL);
        ferry_error error = {0};
        ferry_position_parse(subject.position, states[i].text, &error);
        assert_error(&error, FERRY_BAD_INPUT, states[i].expected);
        fixture_close(subject);
    }
}

static void *open_and_read_each_model(void *count)
{
    for (uint32_t i = 0; ferry_bundled_type(i); i++) {
        ferry_model *model = ferry_bundled_open(ferry_bundled_type(i)->name, NULL, NULL);
        ferry_position *position = ferry_position_create(model, NULL, NULL);
        char text[1024];
        (void)snprintf(text, sizeof text, "%s", ferry_position_text(position, NULL));
        *(uint32_t *)count += ferry_position_parse(position, text, NULL) == FERRY_OK;
        ferry_position_destroy(position);
        ferry_model_close(model);
    }
    return NULL;
}

/* A game's worker threads, and WebAssembly, may have no more. */
static void models_open_on_a_stack_of_64_kib(void **unused)
{
    (void)unused;
    pthread_attr_t attributes;
    pthread_t thread = {0};
    uint32_t count = 0;
    pthread_attr_init(&attributes);
    if (pthread_attr_setstacksize(&attributes, 64 << 10) != 0 ||
        pthread_create(&thread, &attributes, open_and_read_each_model, &count) != 0)
        skip(); /* this system's threads need more */
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    assert_non_null(ferry_bundled_type(count - 1));
    assert_null(ferry_bundled_type(count));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_model_reads_every_style),
        cmocka_unit_test(other_notations_are_read),
        cmocka_unit_test(the_right_puzzle_is_solved),
        cmocka_unit_test(a_dead_board_names_its_goal),
        cmocka_unit_test(either_player_may_have_started),
        cmocka_unit_test(a_doubt_names_both_readings),
        cmocka_unit_test(models_open_on_a_stack_of_64_kib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
