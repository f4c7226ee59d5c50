/* What a session does for its front end: stopping early, pattern databases, move lists, skills and
 * automatic moves. */
#define _POSIX_C_SOURCE 200809L

#include "models/fixture.h"

#include <glob.h>
#include <unistd.h>

#define HARD_BOARD "0 9 11 10/7 8 6 5/4 3 2 1"

static ferry_session *open_at(fixture board, ferry_session_options options)
{
    ferry_error error;
    options.size = sizeof options;
    ferry_session *session = ferry_session_create(board.model, &options, &error);
    if (!session) fail_msg("%s", error.message);
    assert_int_equal(ferry_session_reset(session, ferry_position_state(board.position), NULL), 0);
    return session;
}

static void a_search_stops_at_a_plan_that_is_good_enough(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", "8 6 7/2 5 4/3 0 1"); /* 31 moves (Reinefeld, 1993) */
    ferry_answer stopped[2];
    for (int sliced = 0; sliced < 2; sliced++) {
        ferry_session *session = open_at(board, (ferry_session_options){0});
        assert_int_equal(ferry_session_set_within(session, 99, NULL), FERRY_OK);
        while (!step_session(session, sliced ? 7 : 0)->finished) continue;
        stopped[sliced] = *ferry_session_answer(session);
        assert_int_equal(stopped[sliced].stop, FERRY_STOP_DONE);
        assert_in_range(stopped[sliced].moves_left, 31, 99);
        assert_false(stopped[sliced].optimal);

        assert_int_equal(ferry_session_set_within(session, 30, NULL), FERRY_OK);
        assert_false(ferry_session_answer(session)->finished);
        assert_true(step_session(session, 0)->optimal);
        assert_int_equal(ferry_session_answer(session)->moves_left, 31);
        assert_int_equal(ferry_session_set_within(session, -1, NULL), FERRY_BAD_INPUT);
        ferry_session_destroy(session);
    }
    assert_int_equal(stopped[0].nodes, stopped[1].nodes);
    assert_int_equal(stopped[0].moves_left, stopped[1].moves_left);
    fixture_close(board);
}

typedef struct trial {
    ferry_answer answer;
    bool was_building;
} trial;

/* Steps in slices of `frame` nodes, or in one step, until the whole budget's nodes are spent. */
static trial think(fixture board, const char *cache, const ferry_budget *whole, uint64_t frame)
{
    ferry_session *session =
        open_at(board, (ferry_session_options){.build_patterns = 1, .cache_folder = cache});
    if (whole) assert_int_equal(ferry_session_expect(session, whole, NULL), FERRY_OK);
    trial result = {0};
    do {
        result.answer = *step_session(session, whole ? whole->nodes : frame);
        result.was_building |= result.answer.building;
        assert_null(result.answer.warning);
    } while (!whole && !result.answer.finished);
    ferry_session_destroy(session);
    return result;
}

static size_t empty_cache(const char *folder)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++) remove(found.gl_pathv[i]);
    globfree(&found);
    return count;
}

static void the_cache_changes_no_answer(void **unused)
{
    (void)unused;
    char folder[] = "cache-XXXXXX";
    assert_non_null(mkdtemp(folder));
    fixture board = fixture_open("tiles", HARD_BOARD);
    const ferry_budget brief = {sizeof brief, .nodes = 80000, .seconds = 1.9};
    const trial brief_cold = think(board, folder, &brief, 0);
    const trial cold = think(board, folder, NULL, 20000);
    const trial warm = think(board, folder, NULL, 0);
    const trial brief_warm = think(board, folder, &brief, 0);
    assert_true(cold.was_building && cold.answer.optimal);
    assert_true(cold.answer.assumes & FERRY_DECLARED_ABSTRACTIONS);
    assert_int_equal(cold.answer.nodes, warm.answer.nodes);
    assert_int_equal(cold.answer.move, warm.answer.move);
    assert_true(brief_cold.answer.least_cost == brief_warm.answer.least_cost);
    assert_int_equal(brief_cold.answer.moves_left, brief_warm.answer.moves_left);
    assert_int_equal(empty_cache(folder), 1);
    assert_int_equal(rmdir(folder), 0);
    fixture_close(board);
}

static void patterns_are_built_only_on_request(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", HARD_BOARD);
    for (int builds = 0; builds < 2; builds++) {
        ferry_session *session = open_at(board, (ferry_session_options){.build_patterns = builds});
        assert_false(step_session(session, 49000)->building);
        assert_int_equal(step_session(session, 2000)->building, builds);
        assert_int_equal(ferry_session_answer(session)->nodes, builds ? 50000 : 51000);
        ferry_session_destroy(session);
    }
    fixture_close(board);
}

/* Whichever solver gives way, the answer's plan may only get cheaper. */
static void a_plan_outlasts_a_lack_of_memory(void **unused)
{
    (void)unused;
    fixture board = fixture_open("tiles", HARD_BOARD);
    for (uint64_t memory = 300 << 10; memory < 2 << 20; memory += 200 << 10) {
        ferry_session *session = open_at(board, (ferry_session_options){.memory = memory});
        int64_t best = INT64_MAX;
        for (int frame = 0; frame < 400; frame++) {
            const ferry_answer *answer = step_session(session, 200);
            if (best < INT64_MAX) assert_in_range(answer->moves_left, 1, best);
            if (answer->has_move) best = answer->moves_left;
        }
        ferry_session_destroy(session);
    }
    fixture_close(board);
}

static void running_out_of_memory_says_why(void **unused)
{
    (void)unused;
    fixture board = fixture_open("river", NULL);
    const ferry_session_options options = {sizeof options, .memory = 100};
    ferry_error error = {0};
    assert_null(ferry_session_create(board.model, &options, &error));
    assert_error(&error, FERRY_NO_MEMORY, "the cap of 100 bytes");
    fixture_close(board);
}

static void a_move_list_is_read_as_people_type_it(void **unused)
{
    (void)unused;
    fixture river = fixture_open("river", NULL);
    static const char *const spellings[] = {"DD,D,DD", "dd d dd", " DD, D\r\nDD,"};
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const ferry_move *moves =
            ferry_position_read_moves(river.position, spellings[i], &count, NULL);
        assert_int_equal(count, 3);
        assert_string_equal(ferry_position_move_name(river.position, moves[0], NULL), "DD");
        assert_int_equal(moves[2], moves[0]);
        fixture_assert_text(river, "3P3DB");
    }
    assert_non_null(ferry_position_read_moves(river.position, "", &count, NULL));
    assert_int_equal(count, 0);
    ferry_error error = {0};
    assert_null(ferry_position_read_moves(river.position, "DD,PP", &count, &error));
    assert_error(&error, FERRY_BAD_INPUT, "move 2: \"PP\" is not a legal move");
    fixture_close(river);
}

static int32_t count_down(void *left, ferry_move move)
{
    (void)move;
    return --*(int *)left < 0;
}

static void automatic_moves_are_all_played_or_none(void **unused)
{
    (void)unused;
    fixture duel = fixture_open("duel", NULL);
    ferry_session *session = open_at(duel, (ferry_session_options){0});
    const ferry_position *at = ferry_session_position(session);
    assert_int_equal(ferry_session_set_difficulty(session, FERRY_SKILL_EASY, NULL), FERRY_OK);
    int scripts_turns = 0;
    for (int i = 0; i < 30 && ferry_position_move_count(at); i++) {
        const uint32_t before = ferry_session_history_length(session);
        const bool is_players = ferry_position_turn(at) == FERRY_TURN_FIRST;
        const bool is_scripts = ferry_session_is_scripts_turn(session);
        assert_int_equal(is_scripts, ferry_position_turn(at) == FERRY_TURN_SECOND);
        assert_int_equal(ferry_session_hint_skill(session),
                         is_scripts ? FERRY_SKILL_EASY : FERRY_SKILL_PERFECT);
        scripts_turns += is_scripts;
        int allowed = ferry_position_turn(at) == FERRY_TURN_CHANCE;
        const ferry_code code = ferry_session_play_automatic(session, count_down, &allowed, NULL);
        assert_int_equal(code, allowed < 0 ? FERRY_SYSTEM : FERRY_OK);
        if (code || is_players) assert_int_equal(ferry_session_history_length(session), before);
        if (code == FERRY_OK && !is_players) continue;
        if (is_players ||
            (!is_scripts && !scripts_turns)) { /* by hand, to meet the script's turn */
            const ferry_move last =
                ferry_position_move(at, ferry_position_move_count(at) - 1)->move;
            assert_int_equal(ferry_session_play(session, last, NULL), FERRY_OK);
            continue;
        }
        assert_int_equal(ferry_session_play_automatic(session, NULL, NULL, NULL), FERRY_OK);
        assert_true(ferry_session_history_length(session) > before);
    }
    assert_true(scripts_turns > 0);
    ferry_session_destroy(session);
    fixture_close(duel);
}

static void the_movers_skill_is_the_sessions_own_without_a_script(void **unused)
{
    (void)unused;
    fixture game = fixture_open("tictactoe", NULL);
    ferry_session *session = open_at(game, (ferry_session_options){0});
    assert_int_equal(ferry_session_set_difficulty(session, FERRY_SKILL_EASY, NULL), FERRY_OK);
    assert_string_equal(step_session(session, 0)->solver, "skill");
    assert_int_equal(
        ferry_session_set_movers_skill(session, ferry_session_hint_skill(session), NULL), 0);
    assert_int_equal(step_session(session, 0)->verdict, FERRY_DRAW);
    assert_int_equal(ferry_session_set_within(session, 3, NULL), FERRY_BAD_INPUT);
    ferry_session_destroy(session);
    fixture_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_stops_at_a_plan_that_is_good_enough),
        cmocka_unit_test(the_cache_changes_no_answer),
        cmocka_unit_test(patterns_are_built_only_on_request),
        cmocka_unit_test(a_plan_outlasts_a_lack_of_memory),
        cmocka_unit_test(running_out_of_memory_says_why),
        cmocka_unit_test(a_move_list_is_read_as_people_type_it),
        cmocka_unit_test(automatic_moves_are_all_played_or_none),
        cmocka_unit_test(the_movers_skill_is_the_sessions_own_without_a_script)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
