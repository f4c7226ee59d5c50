/* Sokoban: levels made to catch one mistake each, and random rooms against a plain search. */
#include "sokoban_walks.h"

static const char PUSHES[] = "sokoban", MOVES[] = "sokoban:metric=moves";

static walked solve(const char *spec, const char *rows)
{
    fixture subject = fixture_open(spec, rows);
    walked result = walk_solution(subject, rows, 0);
    fixture_close(subject);
    if (result.cost < 0) {
        assert_int_equal(result.verdict, FERRY_DEAD);
        return result;
    }
    assert_true(result.optimal);
    assert_int_equal(result.cost, spec == MOVES ? result.steps : result.pushes);
    return result;
}

/* ---- The reference: every step of a small room, with no pruning ---- */

enum { WIDTH = 6, HEIGHT = 4, CELLS = WIDTH * HEIGHT, MOST_STATES = 1 << 18, NONE = -1 };

typedef struct room {
    uint32_t walls, goals, boxes; /* a bit for each cell */
    int player;
} room;

static bool has(uint32_t set, int cell)
{
    return cell != NONE && (set >> cell & 1);
}

static int beside(const room *level, int cell, uint32_t way)
{
    int column = cell % WIDTH + (way == 2) - (way == 0);
    int row = cell / WIDTH + (way == 3) - (way == 1);
    bool inside = column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT;
    return inside && !has(level->walls, row * WIDTH + column) ? row * WIDTH + column : NONE;
}

static bool take_step(room *now, uint32_t way)
{
    now->player = beside(now, now->player, way);
    if (!has(now->boxes, now->player)) return now->player != NONE;
    int beyond = beside(now, now->player, way);
    if (beyond == NONE || has(now->boxes, beyond)) return false;
    now->boxes ^= 1U << now->player | 1U << beyond;
    return true;
}

static bool is_first_visit(uint32_t *seen, const room *now)
{
    uint32_t key = now->boxes * CELLS + (uint32_t)now->player + 1;
    uint32_t slot = (key * 2654435761U >> 8) % MOST_STATES;
    while (seen[slot] && seen[slot] != key) slot = (slot + 1) % MOST_STATES;
    bool is_first = !seen[slot];
    seen[slot] = key;
    return is_first;
}

/* Breadth first, with free steps going to the front of the queue. -1 if there is no solution. */
static int64_t least_cost(room level, int64_t step_cost)
{
    static struct {
        room at;
        int64_t cost;
    } queue[MOST_STATES];
    static uint32_t seen[MOST_STATES];
    memset(seen, 0, sizeof seen);
    uint32_t head = 0;
    uint32_t tail = 1;
    queue[0].at = level;
    queue[0].cost = 0;
    while (head != tail) {
        room now = queue[head % MOST_STATES].at;
        int64_t cost = queue[head++ % MOST_STATES].cost;
        if (now.boxes == now.goals) return cost;
        if (!is_first_visit(seen, &now)) continue;
        for (uint32_t way = 0; way < 4; way++) {
            room next = now;
            if (!take_step(&next, way)) continue;
            int64_t price = next.boxes == now.boxes ? step_cost : 1;
            uint32_t slot = (price ? tail++ : --head) % MOST_STATES;
            queue[slot].at = next;
            queue[slot].cost = cost + price;
        }
    }
    return -1;
}

static int random_cell(uint64_t *seed, uint32_t taken)
{
    for (;;) {
        int cell = (int)random_below(seed, CELLS);
        if (!has(taken, cell)) return cell;
    }
}

/* Boxes are pulled off their goals, which leaves a solution. A stray push or two may spoil it. */
static room random_room(uint64_t *seed)
{
    room level = {0};
    for (uint32_t i = random_below(seed, 7); i > 0; i--) level.walls |= 1U << random_cell(seed, 0);
    for (uint32_t i = 1 + random_below(seed, 4); i > 0; i--)
        level.goals |= 1U << random_cell(seed, level.walls | level.goals);
    level.boxes = level.goals;
    level.player = random_cell(seed, level.walls | level.goals);
    for (int i = 0; i < 300; i++) {
        uint32_t way = random_below(seed, 4);
        int ahead = beside(&level, level.player, way);
        int behind = beside(&level, level.player, way ^ 2);
        if (ahead == NONE || has(level.boxes, ahead)) continue;
        if (has(level.boxes, behind)) level.boxes ^= 1U << behind | 1U << level.player;
        level.player = ahead;
    }
    for (uint32_t i = random_below(seed, 16); i > 0; i--) {
        room next = level;
        if (take_step(&next, random_below(seed, 4))) level = next;
    }
    return level;
}

static void spell_room(const room *level, char *rows)
{
    rows += sprintf(rows, "########|#");
    for (int cell = 0; cell < CELLS; cell++) {
        const char *letters = has(level->goals, cell) ? ".*+" : " $@";
        if (has(level->walls, cell)) letters = "###";
        *rows++ = letters[has(level->boxes, cell) + 2 * (cell == level->player)];
        if (cell % WIDTH == WIDTH - 1) rows += sprintf(rows, "#|#");
    }
    (void)sprintf(rows, "#######");
}

static void assert_agrees(const char *spec, const char *rows, int64_t expected)
{
    int64_t cost = solve(spec, rows).cost;
    fixture subject = fixture_open(spec, rows);
    ferry_context context = {.data = subject.model->data};
    int64_t estimate = subject.model->estimate(&context, ferry_position_state(subject.position));
    fixture_close(subject);
    if (cost != expected || (expected >= 0 && (estimate < 0 || estimate > expected)))
        fail_msg("%s %s: cost %d and estimate %d, for %d", spec, rows, (int)cost, (int)estimate,
                 (int)expected);
}

static void agrees_with_a_plain_search(void **unused)
{
    (void)unused;
    enum { ROOMS = 500 };
    uint64_t seed = 5;
    int dead = 0;
    for (int i = 0; i < ROOMS; i++) {
        room level = random_room(&seed);
        char rows[(WIDTH + 3) * (HEIGHT + 2)];
        spell_room(&level, rows);
        int64_t pushes = least_cost(level, 0);
        assert_agrees(PUSHES, rows, pushes);
        assert_agrees(MOVES, rows, least_cost(level, 1));
        dead += pushes < 0;
    }
    assert_in_range(dead, ROOMS / 10, ROOMS * 2 / 3);
}

/* With `candidates` as its only moves, a room has the same fewest pushes. */
static void corrals_keep_a_shortest_plan(void **unused)
{
    (void)unused;
    uint64_t seed = 6;
    int pruned = 0;
    for (int i = 0; i < 500; i++) {
        room level = random_room(&seed);
        char rows[(WIDTH + 3) * (HEIGHT + 2)];
        spell_room(&level, rows);
        fixture subject = fixture_open(PUSHES, rows);
        ferry_model narrow = *subject.model;
        narrow.expand = narrow.candidates;
        fixture narrowed = {&narrow, ferry_position_create(&narrow, NULL, NULL)};
        assert_int_equal(
            ferry_position_set(narrowed.position, ferry_position_state(subject.position), NULL),
            FERRY_OK);
        ferry_session *session = fixture_session(narrowed, 0);
        assert_int_equal(step_session(session, 0)->moves_left, least_cost(level, 0));
        pruned += ferry_position_move_count(narrowed.position) <
                  ferry_position_move_count(subject.position);
        ferry_session_destroy(session);
        ferry_position_destroy(narrowed.position);
        fixture_close(subject);
    }
    assert_true(pruned > 10);
}

/* ---- Single levels ---- */

static void each_metric_gets_its_own_optimum(void **unused)
{
    (void)unused;
    const char *rows = "########|#  .  @#|# $    #|## #   #|#  # # #|########";
    walked pushes = solve(PUSHES, rows);
    walked moves = solve(MOVES, rows);
    assert_int_equal(pushes.pushes, 4);
    assert_int_equal(moves.steps, 16);
    assert_true(pushes.steps > moves.steps && moves.pushes > pushes.pushes);
}

/* The only way to the second box is through the first, which must be brought back afterwards. */
static void a_box_must_first_leave_its_goal(void **unused)
{
    (void)unused;
    const char *rows = "#########|###     #|#@*   $.#|###     #|#########";
    assert_int_equal(solve(PUSHES, rows).pushes, 5);
    assert_memory_equal(solve(MOVES, rows).lurd, "RR", 2);
}

static void assert_reason(const char *rows, const char *cause)
{
    fixture subject = fixture_open(PUSHES, rows);
    ferry_session *session = fixture_session(subject, 0);
    const ferry_answer *answer = step_session(session, 0);
    assert_int_equal(answer->verdict, FERRY_DEAD);
    assert_non_null(answer->reason);
    assert_non_null(strstr(answer->reason, cause));
    ferry_session_destroy(session);
    fixture_close(subject);
}

static void deadlocks_are_proven_without_search(void **unused)
{
    (void)unused;
    assert_reason("######|#  $ #|#@ . #|#    #|######", "can reach no goal");
    assert_reason("########|#. $$ .#|# @$ . #|########", "frozen");
    assert_reason("########|# $ $ .#|#  @ . #|#      #|########", "a goal of their own");
    assert_reason("#######|#@$.#$#|#  .###|#####", "can reach no goal");
}

static void boxes_may_be_frozen_or_walled_in_on_goals(void **unused)
{
    (void)unused;
    assert_string_equal(solve(PUSHES, "########|#**  #*#|#@$. ###|######").lurd, "R");
}

static void losing_pushes_are_moves_too(void **unused)
{
    (void)unused;
    fixture subject = fixture_open(PUSHES, "#####|#@  #|# $.#|#   #|#####");
    fixture_assert_moves(subject, "r3c3-left r3c3-up r3c3-right r3c3-down");
    fixture_play(subject, "R3C3-UP");
    fixture_assert_text(subject, "#####|# $ #|# @.#|#   #|#####");
    fixture_assert_picture(subject, "#####\n# $ #\n# @.#\n#   #\n#####\n");
    fixture_close(subject);

    subject = fixture_open(MOVES, "######|#@$$.#|#  . #|######");
    fixture_assert_moves(subject, "down");
    fixture_play(subject, "d");
    fixture_assert_moves(subject, "up right");
    fixture_close(subject);
}

/* Small grids and large ones find the player's region in different ways. */
static void the_player_is_normalised_at_any_size(void **unused)
{
    (void)unused;
    for (int gap = 1; gap < 70; gap++) {
        char rows[256];
        (void)snprintf(rows, sizeof rows, "%d#|#.$%d-#-#|%d#-#-#|#%d-#-#|#-%d#-#|#%d-@#|%d#",
                       gap + 6, gap, gap + 2, gap + 2, gap + 2, gap + 3, gap + 6);
        fixture subject = fixture_open(PUSHES, rows);
        unsigned char state[4];
        assert_int_equal(subject.model->state_size, sizeof state);
        memcpy(state, ferry_position_state(subject.position), sizeof state);
        subject.model->canonical(&(ferry_context){.data = subject.model->data}, state);
        assert_int_equal(ferry_position_set(subject.position, state, NULL), FERRY_OK);
        assert_non_null(strstr(ferry_position_text(subject.position, NULL), "|#.$@"));
        fixture_close(subject);
    }
}

static void a_state_must_fit_the_level(void **unused)
{
    (void)unused;
    fixture subject = fixture_open(PUSHES, "########|#@$ .# #|########");
    static const char *const refusals[][2] = {
        {"#####|#@$.#|#####", "the level is 8 by 3"},
        {"########|#@$. # #|########", "differ from the level's at row 2, column 4"},
        {"########|# $ .#@#|########", "row 2, column 7 is outside"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        ferry_error error = {0};
        ferry_position_parse(subject.position, refusals[i][0], &error);
        assert_error(&error, FERRY_BAD_INPUT, refusals[i][1]);
    }
    fixture_close(subject);
}

static void a_level_past_the_limits_is_refused(void **unused)
{
    (void)unused;
    static const char *const refusals[][2] = {
        {"72#|#@$.67-#|69(#70-#|)72#", "4900 floor squares, and the limit is 4096"},
        {"18#|#@15-#|16(#16*#|)18#", "256 boxes, and the limit is 255"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        ferry_error error = {0};
        ferry_model_options options = {.size = sizeof options, .state = refusals[i][0]};
        assert_null(ferry_bundled_open(PUSHES, &options, &error));
        assert_error(&error, FERRY_BAD_INPUT, refusals[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_plain_search),
        cmocka_unit_test(corrals_keep_a_shortest_plan),
        cmocka_unit_test(each_metric_gets_its_own_optimum),
        cmocka_unit_test(a_box_must_first_leave_its_goal),
        cmocka_unit_test(deadlocks_are_proven_without_search),
        cmocka_unit_test(boxes_may_be_frozen_or_walled_in_on_goals),
        cmocka_unit_test(losing_pushes_are_moves_too),
        cmocka_unit_test(the_player_is_normalised_at_any_size),
        cmocka_unit_test(a_state_must_fit_the_level),
        cmocka_unit_test(a_level_past_the_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
