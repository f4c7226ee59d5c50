#include "panel.h"

#include "scene.h"
#include "screen.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 96 };

/* Where the next word goes. */
typedef struct pen {
    int row, column;
} pen;

static void make_room(pen *at, size_t width)
{
    if (at->column > 0 && at->column + (int)width > screen_columns()) *at = (pen){at->row + 1, 0};
}

static void end_line(pen *at)
{
    if (at->column > 0) *at = (pen){at->row + 1, 0};
}

/* Wraps between words. */
static void write_words(pen *at, ink colour, const char *text)
{
    while (*text) {
        char word[LINE_SIZE];
        size_t length = strcspn(text, " ");
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        make_room(at, length);
        at->column = screen_put(at->row, at->column, colour, word) + 1;
        text += length + strspn(text + length, " ");
    }
}

static void write_count(pen *at, ink colour, int64_t moves, const char *ending)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%d move%s%s", (int)moves, moves == 1 ? "" : "s", ending);
    write_words(at, colour, line);
}

static void write_standing(pen *at, const game *play)
{
    const ferry_answer *answer = ferry_session_answer(play->session);
    uint32_t played = ferry_session_history_length(play->session);
    if (answer->verdict == FERRY_SOLVED) {
        write_words(at, INK_GOOD, "Everyone is across in");
        write_count(at, INK_GOOD, played, "!");
    } else if (answer->verdict == FERRY_LOST) {
        write_words(at, INK_BAD, "The devils outnumber the priests!");
        if (answer->undo > 0) write_count(at, INK_BAD, answer->undo, " to undo.");
    } else {
        write_count(at, INK_STRONG, played, " made.");
    }
    if (play->autoplay) write_words(at, INK_KEY, "Autoplay.");
    write_words(at, INK_PLAIN, play->notice);
    end_line(at);
}

/* Each degree adds to the one before. */
static void write_hint(pen *at, game *play)
{
    const ferry_answer *answer = ferry_session_answer(play->session);
    if (play->degree == HINT_OFF || answer->verdict == FERRY_SOLVED) return;
    write_words(at, INK_KEY, "Hint:");
    if (answer->verdict != FERRY_SOLVABLE) {
        const char *unknown = answer->finished ? "None was found." : "Thinking...";
        write_words(at, INK_PLAIN, answer->verdict == FERRY_UNKNOWN ? unknown : "No way on.");
        return;
    }
    write_words(at, INK_PLAIN, "It can be done.");
    if (play->degree < HINT_DISTANCE) return;
    if (!answer->optimal) write_words(at, INK_PLAIN, "At most");
    write_count(at, INK_PLAIN, answer->moves_left, " left.");
    if (play->degree < HINT_MOVE || !answer->has_move) return;
    write_words(at, INK_PLAIN, "Play");
    write_words(at, INK_GOOD, answer->move_name);
    if (play->degree < HINT_SOLUTION || answer->plan_length < 2) return;
    write_words(at, INK_PLAIN, "and then");
    for (uint32_t i = 1; i < answer->plan_length; i++) {
        const char *name = ferry_session_plan_name(play->session, i, &play->error);
        if (!name) return;
        write_words(at, INK_PLAIN, name);
    }
}

static void write_keys(pen *at)
{
    static const char *const keys[][2] = {
        {"p d", "board a priest, a devil"},
        {"P D", "land one"},
        {"space", "sail"},
        {"u", "undo"},
        {"r", "restart"},
        {"n", "Next: one right step"},
        {"h", "hint, then more"},
        {"a", "autoplay"},
        {"q", "quit"},
    };
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        make_room(at, strlen(keys[i][0]) + 1 + strlen(keys[i][1]));
        write_words(at, INK_KEY, keys[i][0]);
        write_words(at, INK_PLAIN, keys[i][1]);
        at->column += 2;
    }
}

void panel_draw(game *play, int row)
{
    pen at = {row, 0};
    write_standing(&at, play);
    write_hint(&at, play);
    write_keys(&(pen){row + PANEL_ROWS - 2, 0});
}

void panel_draw_small(game *play)
{
    pen at = {1, 0};
    scene_draw_small(play, 0);
    write_standing(&at, play);
    write_hint(&at, play);
    end_line(&at);
    write_keys(&at);
}
