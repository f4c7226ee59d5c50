#include "sokoban_walks.h"

#include <ctype.h>

enum { SIDE = 64 };

typedef struct room {
    bool wall[SIDE * SIDE], goal[SIDE * SIDE], box[SIDE * SIDE];
    int player;
} room;

static void read_room(const char *rows, room *out)
{
    for (int at = 0; *rows; rows++) {
        out->wall[at] = *rows == '#';
        out->goal[at] = strchr(".*+", *rows) != NULL;
        out->box[at] = strchr("$*", *rows) != NULL;
        if (strchr("@+", *rows)) out->player = at;
        at = *rows == '|' ? (at / SIDE + 1) * SIDE : at + 1;
    }
}

static void replay(const char *rows, walked *result)
{
    static const char letters[] = "lurd";
    static const int strides[] = {-1, -SIDE, 1, SIDE};
    room now = {0};
    read_room(rows, &now);
    for (const char *letter = result->lurd; *letter; letter++, result->steps++) {
        const char *way = strchr(letters, tolower((unsigned char)*letter));
        assert_non_null(way);
        int stride = strides[way - letters];
        now.player += stride;
        assert_false(now.wall[now.player]);
        assert_int_equal(now.box[now.player], *letter != *way);
        if (!now.box[now.player]) continue;
        assert_false(now.wall[now.player + stride] || now.box[now.player + stride]);
        now.box[now.player] = false;
        now.box[now.player + stride] = true;
        result->pushes++;
    }
    assert_memory_equal(now.box, now.goal, sizeof now.box);
}

walked walk_solution(fixture subject, const char *rows, uint64_t nodes)
{
    ferry_session *session = fixture_session(subject, FERRY_ASK_PLAN);
    const ferry_answer *answer = step_session(session, nodes);
    walked result = {.verdict = answer->verdict, .optimal = answer->optimal, .cost = -1};
    size_t length = 0;
    for (uint32_t i = 0; i < answer->plan_length; i++) {
        const ferry_field *part =
            ferry_position_move_fields(subject.position, answer->plan[i], NULL)->first;
        assert_string_equal(part->name, "lurd");
        length +=
            (size_t)snprintf(result.lurd + length, sizeof result.lurd - length, "%s", part->text);
        assert_true(length < sizeof result.lurd);
        assert_int_equal(ferry_position_play(subject.position, answer->plan[i], NULL), FERRY_OK);
    }
    if (answer->verdict == FERRY_SOLVABLE || answer->verdict == FERRY_SOLVED) {
        result.cost = (int64_t)answer->cost;
        replay(rows, &result);
    }
    ferry_session_destroy(session);
    return result;
}
