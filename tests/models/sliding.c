#include "sliding.h"

enum { MOST_BOARDS = 1 << 16, TABLE_SLOTS = 2 * MOST_BOARDS, MOST_PLACES = 64 };

typedef struct search {
    sliding_rule rule;
    int pitch, length; /* of the text */
    sliding_board queue[MOST_BOARDS];
    int depths[MOST_BOARDS];
    int count;
    uint64_t moves;
    int table[TABLE_SLOTS]; /* places in the queue, plus 1 */
} search;

static bool is_piece(char cell)
{
    return cell >= 'A' && cell <= 'Z';
}

/* Letters in reading order, so that swapping like pieces gives the same text. */
static sliding_board reletter(sliding_board board)
{
    char letters[128] = {['A'] = 'A'};
    char next = 'B';
    for (char *cell = board.text; *cell; cell++) {
        if (!is_piece(*cell)) continue;
        if (!letters[(int)*cell]) letters[(int)*cell] = next++;
        *cell = letters[(int)*cell];
    }
    return board;
}

static void meet(search *all, sliding_board board, int depth)
{
    if (all->rule != SLIDE_IN_LANE) board = reletter(board);
    int slot = 0;
    for (int i = 0; i < all->length; i++) slot = (slot * 31 + board.text[i]) % TABLE_SLOTS;
    for (; all->table[slot]; slot = (slot + 1) % TABLE_SLOTS)
        if (strcmp(all->queue[all->table[slot] - 1].text, board.text) == 0) return;
    assert_true(all->count < MOST_BOARDS);
    all->queue[all->count] = board;
    all->depths[all->count++] = depth;
    all->table[slot] = all->count;
}

/* The '/' between rows stops a piece as a wall does. */
static bool shift(const search *all, const char *from, char piece, int offset, sliding_board *to)
{
    for (int i = 0; i < all->length; i++) to->text[i] = (char)(from[i] == piece ? '.' : from[i]);
    for (int i = 0; i < all->length; i++) {
        if (from[i] != piece) continue;
        if (i + offset < 0 || i + offset >= all->length || to->text[i + offset] != '.')
            return false;
        to->text[i + offset] = piece;
    }
    return true;
}

static void move_piece(search *all, int index, char piece)
{
    const char *from = all->queue[index].text;
    const int steps[] = {1, -1, all->pitch, -all->pitch};
    const bool lies_in_row = strchr(from, piece)[1] == piece;
    int offsets[MOST_PLACES] = {0};
    for (int i = 0, count = 1; i < (all->rule == SLIDE_ONE_STEP ? 1 : count); i++)
        for (int way = 0; way < 4; way++) {
            if (all->rule == SLIDE_IN_LANE && lies_in_row != (way < 2)) continue;
            int offset = offsets[i] + steps[way];
            bool is_new = true;
            for (int j = 0; j < count; j++) is_new = is_new && offsets[j] != offset;
            sliding_board next = {{0}};
            if (!is_new || !shift(all, from, piece, offset, &next)) continue;
            offsets[count++] = offset;
            all->moves++;
            meet(all, next, all->depths[index] + 1);
        }
}

int sliding_assert_agreement(const char *spec, sliding_board board, sliding_rule rule, int goal)
{
    search *all = calloc(1, sizeof *all);
    assert_non_null(all);
    all->rule = rule;
    all->pitch = (int)strcspn(board.text, "/") + 1;
    all->length = (int)strlen(board.text);
    int fewest = -1;
    meet(all, board, 0);
    for (int i = 0; i < all->count; i++) {
        const char *text = all->queue[i].text;
        if (fewest < 0 && strchr(text, 'A') == text + goal) fewest = all->depths[i];
        for (int piece = 'A'; strchr(text, piece); piece++) move_piece(all, i, (char)piece);
    }

    fixture subject = fixture_open(spec, board.text);
    ferry_space *space = fixture_space(subject, FERRY_SPACE_PAST_GOAL, FERRY_STORE_AUTO, 0);
    assert_int_equal(ferry_space_census(space)->states, all->count);
    assert_int_equal(ferry_space_census(space)->moves, all->moves);
    if (fewest == 0)
        assert_int_equal(ferry_position_turn(subject.position), FERRY_END_SOLVED);
    else
        fixture_assert_distance(spec, board.text, fewest);
    ferry_space_destroy(space);
    fixture_close(subject);
    free(all);
    return fewest;
}

void sliding_assert_refused(const char *spec, const char *text, const char *cause)
{
    ferry_error error;
    ferry_model_options options = {.size = sizeof options, .state = text};
    assert_null(ferry_bundled_open(spec, &options, &error));
    assert_error(&error, FERRY_BAD_INPUT, cause);
}

void sliding_assert_read(const char *spec, const char *text, const char *expected)
{
    fixture subject = fixture_open(spec, text);
    fixture_assert_text(subject, expected);
    fixture_close(subject);
}
