/* Sliding tiles: known answers, parity, and both forms of state against plain rules. */
#include "fixture.h"

#include <ferry/patterns.h>

typedef struct board {
    int width, height;
    bool blank_first;
    int tiles[36];
} board;

static fixture open_board(const board *b)
{
    char text[200] = "";
    for (int cell = 0; cell < b->width * b->height; cell++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%d%c", b->tiles[cell],
                 (cell + 1) % b->width ? ' ' : '/');
    }
    return fixture_open(b->blank_first ? "tiles:blank=first" : "tiles", text);
}

static void swap(board *b, int one, int other)
{
    int tile = b->tiles[one];
    b->tiles[one] = b->tiles[other];
    b->tiles[other] = tile;
}

static int steps_between(const board *b, int one, int other)
{
    return abs(one / b->width - other / b->width) + abs(one % b->width - other % b->width);
}

/* Slides random tiles from the goal, so the board is solvable. Returns the blank's cell. */
static int scramble(board *b, uint64_t *seed)
{
    int cells = b->width * b->height;
    int blank = b->blank_first ? 0 : cells - 1;
    for (int cell = 0; cell < cells; cell++) b->tiles[cell] = (cell + !b->blank_first) % cells;
    for (int tries = 0; tries < 5000; tries++) {
        int cell = (int)random_below(seed, (uint32_t)cells);
        if (steps_between(b, cell, blank) != 1) continue;
        swap(b, cell, blank);
        blank = cell;
    }
    return blank;
}

static void the_8_puzzle_has_two_hardest_boards(void **unused)
{
    (void)unused;
    assert_int_equal(fixture_count("tiles", 0).states, 181440);
    fixture tiles = fixture_open("tiles", NULL);
    ferry_space *space = fixture_space(tiles, FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
    int hardest = 0;
    for (uint32_t id = 0; id < 181440; id++) {
        ferry_node node = fixture_node(space, id);
        assert_in_range(node.moves_left, 0, 31);
        hardest += node.moves_left == 31;
    }
    assert_int_equal(hardest, 2);
    fixture_assert_distance("tiles", "8 6 7 2 5 4 3 0 1", 31);
    fixture_assert_distance("tiles", "6 4 7 8 5 0 3 2 1", 31);
    ferry_space_destroy(space);
    fixture_close(tiles);
}

static void the_14_15_kind_of_board_is_dead_at_once(void **unused)
{
    (void)unused;
    fixture tiles = fixture_open("tiles", "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0");
    ferry_session *session = fixture_session(tiles, 0);
    const ferry_answer *answer = step_session(session, 1);
    assert_int_equal(answer->verdict, FERRY_DEAD);
    assert_non_null(strstr(answer->reason, "parity"));
    ferry_session_destroy(session);
    fixture_close(tiles);
}

/* Heading for the best estimate goes round in circles here. */
static void small_budgets_end_at_the_goal_or_say_unknown(void **unused)
{
    (void)unused;
    fixture tiles = fixture_open("tiles", "2 1 3 4 5 6 0 8 7");
    ferry_session *session = fixture_session(tiles, 0);
    const ferry_answer *answer = step_session(session, 200);
    for (int64_t left = INT64_MAX; answer->has_move; answer = step_session(session, 200)) {
        assert_int_equal(answer->verdict, FERRY_SOLVABLE);
        assert_true(answer->moves_left < left);
        left = answer->moves_left;
        assert_int_equal(ferry_session_play(session, answer->move, NULL), FERRY_OK);
    }
    assert_true(answer->verdict == FERRY_SOLVED ||
                (answer->verdict == FERRY_UNKNOWN && answer->stop == FERRY_STOP_NODES));
    ferry_session_destroy(session);
    fixture_close(tiles);
}

static bool is_dead(fixture tiles)
{
    ferry_context context = {.data = tiles.model->data};
    return tiles.model->why_dead(&context, ferry_position_state(tiles.position)) != NULL;
}

/* How many tiles must leave a line of cells, for those that belong in it to be in order. */
static int conflicts_in_line(const board *b, int first, int stride, int count)
{
    int homes[6];
    int runs[6]; /* the longest run in order that ends at each */
    int members = 0;
    int longest = 0;
    for (int i = 0; i < count; i++) {
        int tile = b->tiles[first + i * stride];
        int home = tile - !b->blank_first - first;
        if (!tile || home < 0 || home % stride || home / stride >= count) continue;
        homes[members] = home;
        runs[members] = 1;
        for (int earlier = 0; earlier < members; earlier++)
            if (homes[earlier] < home && runs[earlier] >= runs[members])
                runs[members] = runs[earlier] + 1;
        if (runs[members] > longest) longest = runs[members];
        members++;
    }
    return members - longest;
}

static void assert_estimate(fixture tiles, const board *b)
{
    int distance = 0;
    for (int cell = 0; cell < b->width * b->height; cell++)
        if (b->tiles[cell]) distance += steps_between(b, cell, b->tiles[cell] - !b->blank_first);
    if (b->width * b->height > 16) {
        for (int row = 0; row < b->height; row++)
            distance += 2 * conflicts_in_line(b, row * b->width, 1, b->width);
        for (int column = 0; column < b->width; column++)
            distance += 2 * conflicts_in_line(b, column, b->width, b->height);
    }
    ferry_context context = {.data = tiles.model->data};
    assert_int_equal(tiles.model->estimate(&context, ferry_position_state(tiles.position)),
                     distance);
    assert_int_equal(ferry_position_turn(tiles.position) == FERRY_END_SOLVED, distance == 0);
}

static void assert_slides(fixture tiles, board *b, int blank)
{
    if (ferry_position_turn(tiles.position) == FERRY_END_SOLVED) return;
    uint32_t index = 0;
    for (int cell = 0; cell < b->width * b->height; cell++) {
        if (steps_between(b, cell, blank) != 1) continue;
        assert_true(index < ferry_position_move_count(tiles.position));
        assert_int_equal(ferry_position_move(tiles.position, index)->move, b->tiles[cell]);
        swap(b, cell, blank);
        fixture next = open_board(b);
        assert_memory_equal(ferry_position_next(tiles.position, index++),
                            ferry_position_state(next.position), tiles.model->state_size);
        fixture_close(next);
        swap(b, cell, blank);
    }
    assert_int_equal(ferry_position_move_count(tiles.position), index);
}

static void every_size_follows_the_plain_rules(void **unused)
{
    (void)unused;
    uint64_t seed = 5;
    for (int round = 0; round < 500; round++) {
        board b = {2 + round % 5, 2 + round / 5 % 5, round / 25 % 2, {0}};
        int cells = b.width * b.height;
        int blank = scramble(&b, &seed);
        fixture tiles = open_board(&b);
        assert_int_equal(tiles.model->state_size, cells <= 16 ? 8 : cells);
        assert_estimate(tiles, &b);
        assert_slides(tiles, &b, blank);
        assert_false(is_dead(tiles));
        fixture_close(tiles);

        swap(&b, (blank + 1) % cells, (blank + 2) % cells);
        tiles = open_board(&b);
        assert_true(is_dead(tiles));
        fixture_close(tiles);
    }
}

static void every_default_start_is_a_live_scramble(void **unused)
{
    (void)unused;
    for (int round = 0; round < 50; round++) {
        char spec[60];
        snprintf(spec, sizeof spec, "tiles:size=%dx%d,blank=%s", 2 + round % 5, 2 + round / 5 % 5,
                 round < 25 ? "first" : "last");
        fixture tiles = fixture_open(spec, NULL);
        assert_int_equal(ferry_position_turn(tiles.position), FERRY_TURN_FIRST);
        assert_false(is_dead(tiles));
        fixture_close(tiles);
    }
}

static void size_is_width_by_height(void **unused)
{
    (void)unused;
    fixture tiles = fixture_open("tiles:size=3x2", "1 2 3 4 0 5");
    fixture_assert_picture(tiles, "123\n"
                                  "4 5\n");
    fixture_assert_moves(tiles, "2 4 5");
    fixture_close(tiles);
}

/* The first release saved these tables for the usual goal. They serve any goal whose blank is in
 * the first or the last cell, and never overestimate the depth at which a walk from it arrives. */
static void released_pattern_databases_serve_any_goal(void **unused)
{
    (void)unused;
    char bytes[512];
    FILE *file = fopen(RELEASED "/tiles.patterns", "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);

    static const char *const goals[] = {"1 2 3/4 5 0", "4 1 5/3 2 0", "0 5 2/3 1 4"};
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        char spec[40];
        (void)snprintf(spec, sizeof spec, "tiles:goal=%s", goals[i]);
        fixture tiles = fixture_open(spec, goals[i]);
        ferry_patterns *patterns = ferry_patterns_create(tiles.model, NULL, NULL);
        assert_int_equal(ferry_patterns_load(patterns, bytes, size, NULL), FERRY_OK);
        ferry_space *space =
            fixture_space(tiles, FERRY_SPACE_PAST_GOAL | FERRY_SPACE_SOLVE, FERRY_STORE_AUTO, 0);
        for (uint32_t id = 0; id < 360; id++) {
            const ferry_node node = fixture_node(space, id);
            int64_t estimate = -1;
            ferry_patterns_estimate(patterns, node.state, &estimate, NULL);
            assert_in_range(estimate, id > 0, node.depth);
        }
        ferry_space_destroy(space);
        ferry_patterns_destroy(patterns);
        fixture_close(tiles);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_8_puzzle_has_two_hardest_boards),
        cmocka_unit_test(the_14_15_kind_of_board_is_dead_at_once),
        cmocka_unit_test(small_budgets_end_at_the_goal_or_say_unknown),
        cmocka_unit_test(every_size_follows_the_plain_rules),
        cmocka_unit_test(every_default_start_is_a_live_scramble),
        cmocka_unit_test(released_pattern_databases_serve_any_goal),
        cmocka_unit_test(size_is_width_by_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
