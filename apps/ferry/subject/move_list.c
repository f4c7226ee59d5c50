/* A comma ends a name wherever that makes a legal move. Whether a space does depends on the legal
 * moves at that point, since the library forgives spaces within a name and would read "1 2" as move
 * 12. */
#include "move_list.h"

#include "io/terminal.h"

#include <stdlib.h>

#define BREAKS ",\r\n"
#define SPACES " \t"

static bool any_name_has(const ferry_position *position, char character)
{
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++) {
        const ferry_move move = ferry_position_move(position, i)->move;
        const char *name = ferry_position_move_name(position, move, NULL);
        if (name && strchr(name, character)) return true;
    }
    return false;
}

static bool find_prefix(const ferry_position *position, const char *text, size_t length,
                        ferry_move *move, ferry_error *error)
{
    char *name = strndup(text, length);
    if (!name) return failure_of_memory(error);
    const ferry_code code = ferry_position_find_move(position, name, move, error);
    free(name);
    return !code;
}

/* The length of a name that goes on past the comma at `phrase`, such as the cell "3,4"; or 0. */
static size_t read_past_comma(const ferry_position *position, const char *text, size_t phrase,
                              ferry_move *move)
{
    enum { MOST_MORE_WORDS = 16 };
    if (text[phrase] != ',' || !any_name_has(position, ',')) return 0;
    size_t length = phrase;
    for (int i = 0; i < MOST_MORE_WORDS && text[length]; i++) {
        length += strspn(text + length, BREAKS SPACES);
        length += strcspn(text + length, BREAKS SPACES);
        ferry_error ignored;
        if (find_prefix(position, text, length, move, &ignored)) return length;
    }
    return 0;
}

/* The length of the move that `text` starts with, or 0; `phrase` is the length up to the next
 * break. The less likely reading is tried second, which lets "A + 2, B - 1" through. */
static size_t read_move(const ferry_position *position, const char *text, size_t phrase,
                        ferry_move *move, ferry_error *error)
{
    const size_t word = strcspn(text, BREAKS SPACES);
    const bool spaced = word != phrase && any_name_has(position, ' ');
    const size_t likely = spaced ? phrase : word;
    const size_t unlikely = spaced ? word : phrase;
    ferry_error cause;
    if (find_prefix(position, text, likely, move, &cause)) return likely;
    ferry_error ignored;
    if (find_prefix(position, text, unlikely, move, &ignored)) return unlikely;
    const size_t longer = read_past_comma(position, text, phrase, move);
    if (!longer) *error = cause;
    return longer;
}

bool move_list_play(ferry_position *position, const char *text, ferry_move *moves, size_t *count,
                    ferry_error *error)
{
    const char *next_break = text; /* kept, so that a list without commas is scanned once */
    for (*count = 0;; ++*count) {
        text += strspn(text, BREAKS SPACES);
        if (!*text) return true;
        if (next_break <= text) next_break = text + strcspn(text, BREAKS);
        const size_t phrase = (size_t)(next_break - text);
        const size_t length = read_move(position, text, phrase, &moves[*count], error);
        if (!length || ferry_position_play(position, moves[*count], error)) return false;
        text += length;
    }
}

bool move_list_print(const ferry_position *position, uint32_t most, ferry_error *error)
{
    for (uint32_t i = 0; i < ferry_position_move_count(position) && i < most; i++) {
        const char *name =
            ferry_position_move_name(position, ferry_position_move(position, i)->move, error);
        if (!name) return false;
        terminal_print(stdout, STYLE_PLAIN, "%s%s", i ? ", " : "", name);
    }
    return true;
}
