/* The default hint in a wide game with no `evaluate`, against a brute-force search. In the game,
 * players take turns to mark a cell, and whoever owns the four corners of an upright square wins.
 */
#include "support/testing.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, POSITIONS = 12 };

typedef struct board {
    uint64_t cells[2];
    uint32_t mover;
    uint32_t is_won; /* by the other player */
} board;

static bool owns(uint64_t cells, int row, int column)
{
    return row >= 0 && row < SIDE && column >= 0 && column < SIDE &&
           cells >> (row * SIDE + column) & 1;
}

static bool is_empty(const board *now, int cell)
{
    return !((now->cells[0] | now->cells[1]) >> cell & 1);
}

static board after(const board *now, int cell)
{
    board next = *now;
    const uint64_t own = now->cells[now->mover];
    const int row = cell / SIDE;
    const int column = cell % SIDE;
    for (int other = 0; other < SIDE; other++) {
        if (!owns(own, row, other)) continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            const int far_row = row + sign * (other - column);
            next.is_won |= owns(own, far_row, column) && owns(own, far_row, other);
        }
    }
    next.cells[now->mover] |= UINT64_C(1) << cell;
    next.mover = !now->mover;
    return next;
}

static void start(ferry_context *context, void *state)
{
    *(board *)state = *(const board *)context->data;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    (void)context;
    const board *now = state;
    if (now->is_won || (now->cells[0] | now->cells[1]) == UINT64_MAX) return FERRY_END_OVER;
    return now->mover ? FERRY_TURN_SECOND : FERRY_TURN_FIRST;
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    const board *now = state;
    if (!now->is_won) return 0;
    return now->mover ? 1 : -1;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    (void)context;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!is_empty(state, cell)) continue;
        const board next = after(state, cell);
        ferry_emit(out, (ferry_move)cell, 1, &next, sizeof next);
    }
}

/* ---- The reference ---- */

static bool wins_in_one(const board *now)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (is_empty(now, cell) && after(now, cell).is_won) return true;
    return false;
}

static bool loses_in_two(const board *now)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (!is_empty(now, cell)) continue;
        const board next = after(now, cell);
        if (next.is_won || !wins_in_one(&next)) return false;
    }
    return true;
}

static bool wins_in_three(const board *now)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (!is_empty(now, cell)) continue;
        const board next = after(now, cell);
        if (next.is_won || loses_in_two(&next)) return true;
    }
    return false;
}

static int safe_moves(const board *now)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        const board next = after(now, cell);
        count += is_empty(now, cell) && !wins_in_three(&next);
    }
    return count;
}

/* ---- The tests ---- */

/* The answer's pointers do not outlast the call. */
static ferry_answer hint(board *now, uint64_t nodes, uint64_t slice)
{
    const ferry_model model = {.size = sizeof model,
                               .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC,
                               .state_size = sizeof *now,
                               .data = now,
                               .start = start,
                               .status = status,
                               .expand = expand,
                               .payoff = payoff};
    ferry_session *session = ferry_session_create(&model, NULL, NULL);
    assert_non_null(session);
    ferry_answer answer = {0};
    for (uint64_t spent = 0; spent < nodes; spent += slice) answer = *step_session(session, slice);
    ferry_session_destroy(session);
    return answer;
}

/* A random position in which nobody is about to win in one. */
static board quiet_position(uint64_t *seed)
{
    for (;;) {
        board now = {0};
        for (int marks = 0; marks < 11 && !now.is_won;) {
            const int cell = (int)random_below(seed, CELLS);
            if (!is_empty(&now, cell)) continue;
            now = after(&now, cell);
            marks++;
        }
        board passed = now;
        passed.mover = !now.mover;
        if (!now.is_won && !wins_in_one(&now) && !wins_in_one(&passed)) return now;
    }
}

static void a_fork_is_prevented_at_any_slice_size(void **unused)
{
    (void)unused;
    uint64_t seed = 1;
    for (int tried = 0; tried < POSITIONS;) {
        board now = quiet_position(&seed);
        board passed = now;
        passed.mover = !now.mover;
        if (!wins_in_three(&passed) || wins_in_three(&now) || !safe_moves(&now)) continue;
        tried++;
        const ferry_answer answer = hint(&now, 4000, 4000);
        const board next = after(&now, (int)answer.move);
        assert_false(wins_in_three(&next));
        assert_int_equal(hint(&now, 4000, 40).move, answer.move);
    }
}

static void a_fork_is_played(void **unused)
{
    (void)unused;
    uint64_t seed = 2;
    for (int tried = 0; tried < POSITIONS;) {
        board now = quiet_position(&seed);
        if (!wins_in_three(&now)) continue;
        tried++;
        const ferry_answer answer = hint(&now, 4000, 4000);
        assert_int_equal(answer.verdict, FERRY_WIN);
        assert_int_equal(answer.moves_left, 3);
        assert_false(answer.arbitrary);
    }
}

static void a_move_that_nothing_favours_is_arbitrary(void **unused)
{
    (void)unused;
    board empty = {0};
    board threatened = {{1 | 2 | 1 << SIDE, UINT64_C(5) << 40}, .mover = 1};
    for (uint64_t nodes = 1; nodes <= 1000; nodes *= 10) {
        assert_true(hint(&empty, nodes, nodes).arbitrary);
        const ferry_answer block = hint(&threatened, nodes, nodes);
        assert_int_equal(block.move, SIDE + 1);
        assert_false(block.arbitrary);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fork_is_prevented_at_any_slice_size),
        cmocka_unit_test(a_fork_is_played),
        cmocka_unit_test(a_move_that_nothing_favours_is_arbitrary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
