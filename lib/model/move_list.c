/* Reads a list of moves as people type it.
 *
 * A comma ends a name wherever that makes a legal move. Whether a space does depends on the legal
 * moves at that point, since spaces within a name are forgiven and "1 2" would read as move 12. */
#include "model/position.h"

#define BREAKS ",\r\n"
#define SPACES " \t"

enum { MAX_WORDS_PAST_COMMA = 16 };

typedef struct list_reader {
    ferry_position at; /* after the moves that have been read */
    ferry_text name;
    ferry_move move; /* the last that was found */
} list_reader;

static bool any_name_has(const ferry_position *position, char character)
{
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++) {
        const ferry_move move = ferry_position_move(position, i)->move;
        const char *name = ferry_position_move_name(position, move, NULL);
        if (name && strchr(name, character)) return true;
    }
    return false;
}

static bool find_prefix(list_reader *reader, const char *text, size_t length, ferry_error *error)
{
    text_begin(&reader->name, reader->at.ctx->memory);
    text_add_bytes(&reader->name, text, length);
    const char *name = text_string(&reader->name);
    if (!name) return !error_no_memory(error);
    return !ferry_position_find_move(&reader->at, name, &reader->move, error);
}

/* The length of the move that `text` starts with, or 0; `phrase` is the length up to the next
 * break. The less likely reading is tried second, which lets "A + 2, B - 1" through. */
static size_t read_move(list_reader *reader, const char *text, size_t phrase, ferry_error *cause)
{
    const size_t word = strcspn(text, BREAKS SPACES);
    const bool spaced = word != phrase && any_name_has(&reader->at, ' ');
    const size_t likely = spaced ? phrase : word;
    const size_t unlikely = spaced ? word : phrase;
    if (find_prefix(reader, text, likely, cause)) return likely;
    if (cause->code != FERRY_BAD_INPUT) return 0;
    if (find_prefix(reader, text, unlikely, NULL)) return unlikely;

    /* A name may go on past a comma, as the cell "3,4" does. */
    if (text[phrase] != ',' || !any_name_has(&reader->at, ',')) return 0;
    size_t length = phrase;
    for (int i = 0; i < MAX_WORDS_PAST_COMMA && text[length]; i++) {
        length += strspn(text + length, BREAKS SPACES);
        length += strcspn(text + length, BREAKS SPACES);
        if (find_prefix(reader, text, length, NULL)) return length;
    }
    return 0;
}

static ferry_code read_list(list_reader *reader, const char *text, id_list *list,
                            ferry_error *error)
{
    const char *next_break = text; /* kept, so that a list without commas is scanned once */
    for (size_t number = 1;; number++) {
        text += strspn(text, BREAKS SPACES);
        if (!*text) return FERRY_OK;
        if (next_break <= text) next_break = text + strcspn(text, BREAKS);
        ferry_error cause;
        const size_t length = read_move(reader, text, (size_t)(next_break - text), &cause);
        const bool is_idle = length && position_is_idle(&reader->at, reader->move);
        if (!length || ferry_position_play(&reader->at, reader->move, &cause))
            return error_set(error, cause.code, "move %zu: %s", number, cause.message);
        if (!is_idle && !LIST_PUSH(reader->at.ctx->memory, list, reader->move))
            return error_no_memory(error);
        text += length;
    }
}

const ferry_move *ferry_position_read_moves(const ferry_position *position, const char *text,
                                            uint32_t *count, ferry_error *error)
{
    model_context *ctx = position->ctx;
    id_list *list = &position->output->move_list;
    list->count = 0;
    list_reader reader = {0};
    const bool is_ready =
        position_open(&reader.at, ctx, position->past_goal) &&
        position_set(&reader.at, position->now.state) &&
        LIST_RESERVE(ctx->memory, list, 1); /* so that an empty list is not NULL */
    const ferry_code code =
        is_ready ? read_list(&reader, text, list, error) : model_report(ctx, error);
    text_free(&reader.name);
    position_close(&reader.at);
    *count = code ? 0 : (uint32_t)list->count;
    return code ? NULL : list->items;
}
