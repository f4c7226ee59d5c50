/* Fills in a language's template. The result is plain ASCII, so that no compiler's idea of an
 * encoding or of a line break can change a text. */
#include "table_source.h"

#include "base/utf8.h"
#include "formats/failure.h"
#include "io/output.h"
#include "io/terminal.h"
#include "request/quantity.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { PART_SIZE = 1000, MOST_NAME_LENGTH = 100, NAME_SIZE = MOST_NAME_LENGTH + 16 };

typedef struct writer {
    const table_source *source;
    const hint_list *hints;
    char snake[NAME_SIZE], upper[NAME_SIZE], pascal[NAME_SIZE];
    char *bytes; /* NULL while measuring */
    size_t size;
} writer;

/* Keeps the ASCII letters and digits of `text`, as lower-case words joined by underscores. */
static void make_snake_case(char *snake, const char *text)
{
    size_t length = 0;
    unsigned char before = 0;
    for (; *text && length < MOST_NAME_LENGTH; text++) {
        const unsigned char letter = (unsigned char)*text;
        if (letter < 0x80 && isalnum(letter)) {
            if (length == 0 && isdigit(letter)) length = (size_t)sprintf(snake, "hints");
            const bool starts_word =
                before >= 0x80 || !isalnum(before) || (isupper(letter) && islower(before));
            if (length > 0 && starts_word) snake[length++] = '_';
            snake[length++] = (char)tolower(letter);
        }
        before = letter;
    }
    snprintf(snake + length, NAME_SIZE - length, "%s", length ? "" : "hints");
}

static void make_names(writer *out)
{
    make_snake_case(out->snake, out->source->name);
    size_t length = 0;
    for (size_t i = 0; out->snake[i]; i++) {
        out->upper[i] = (char)toupper((unsigned char)out->snake[i]);
        const char *cased = i == 0 || out->snake[i - 1] == '_' ? out->upper : out->snake;
        if (cased[i] != '_') out->pascal[length++] = cased[i];
    }
    int32_t which;
    if (quantity_choice(out->pascal, TABLE_RESERVED_NAMES, &which, &(ferry_error){0}))
        snprintf(out->pascal + length, NAME_SIZE - length, "Hints");
}

static void put_char(writer *out, char character)
{
    if (out->bytes) out->bytes[out->size] = character;
    out->size++;
}

static void put(writer *out, const char *text)
{
    while (*text) put_char(out, *text++);
}

static void put_number(writer *out, size_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", number);
    put(out, digits);
}

/* Escapes the byte or the character at `text`, and returns the bytes that it took. */
static size_t put_escape(writer *out, const char *text, escape_style style)
{
    char escape[24];
    const utf8_character character = utf8_first(text);
    const unsigned code = character.code;
    if (style != ESCAPE_UTF16)
        snprintf(escape, sizeof escape, style == ESCAPE_OCTAL ? "\\%03o" : "\\%03u",
                 (unsigned)(unsigned char)*text);
    else if (code > 0xFFFF)
        snprintf(escape, sizeof escape, "\\u%04x\\u%04x", 0xD800 + ((code - 0x10000) >> 10),
                 0xDC00 + (code & 0x3FF));
    else
        snprintf(escape, sizeof escape, "\\u%04x", code);
    put(out, escape);
    return style == ESCAPE_UTF16 ? character.length : 1;
}

static void put_literal(writer *out, const char *text, char quote, escape_style style)
{
    put_char(out, quote);
    for (const char *at = text; *at;) {
        const bool could_be_trigraph =
            style == ESCAPE_OCTAL && *at == '?' && at > text && at[-1] == '?';
        if (*at == '\n') {
            put(out, "\\n");
            at++;
        } else if ((unsigned char)*at < ' ' || (unsigned char)*at > '~') {
            at += put_escape(out, at, style);
        } else {
            if (*at == quote || *at == '\\' || could_be_trigraph) put_char(out, '\\');
            put_char(out, *at++);
        }
    }
    put_char(out, quote);
}

/* As a shell reads it, on one line that does not end in a backslash. */
static void put_command(writer *out)
{
    static const char bare[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=_";
    for (const char *const *word = out->source->command; *word; word++) {
        if (word != out->source->command) put_char(out, ' ');
        if (**word && !(*word)[strspn(*word, bare)]) {
            put(out, *word);
            continue;
        }
        writer trial = {0};
        put_literal(&trial, *word, '\'', ESCAPE_OCTAL);
        const bool has_escapes = trial.size > strlen(*word) + 2;
        if (has_escapes) put_char(out, '$');
        put_literal(out, *word, '\'', ESCAPE_OCTAL);
    }
}

static void put_value(writer *out, char key, size_t entry)
{
    const escape_style style = out->source->language->escapes;
    switch (key) {
    case 'n': put(out, out->snake); break;
    case 'N': put(out, out->upper); break;
    case 'P': put(out, out->pascal); break;
    case 't': put_literal(out, out->source->title, '"', style); break;
    case 's': put_literal(out, out->hints->entries[entry].state, '"', style); break;
    case 'm': put_literal(out, out->hints->entries[entry].move, '"', style); break;
    case 'x': put_command(out); break;
    case 'c': put_number(out, out->hints->count); break;
    case 'i': put_number(out, entry / PART_SIZE); break;
    default: put(out, entry + 1 < out->hints->count ? "," : "");
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): one level, for `each_part` */
static void put_piece(writer *out, const char *piece, size_t entry)
{
    for (; piece && *piece; piece++) {
        if (*piece != '$')
            put_char(out, *piece);
        else if (*++piece != 'e')
            put_value(out, *piece, entry);
        else
            for (size_t first = 0; first < out->hints->count; first += PART_SIZE)
                put_piece(out, out->source->language->each_part, first);
    }
}

static void put_file(writer *out)
{
    const table_language *language = out->source->language;
    const size_t count = out->hints->count;
    out->size = 0;
    put_piece(out, language->head, 0);
    for (size_t i = 0; i < count; i++) {
        if (i % PART_SIZE == 0) put_piece(out, language->part_head, i);
        put_piece(out, language->entry, i);
        if ((i + 1) % PART_SIZE == 0 || i + 1 == count) put_piece(out, language->part_tail, i);
    }
    put_piece(out, language->tail, 0);
}

/* Equal literals are stored once, so the moves add little and are left out. */
static bool check_literals(const table_language *language, const hint_list *hints,
                           ferry_error *error)
{
    if (!language->most_literal_bytes) return true;
    uint64_t bytes = 0;
    for (size_t i = 0; i < hints->count; i++) {
        bytes += 2; /* a length and an end mark */
        for (const char *at = hints->entries[i].state; *at; at += utf8_first(at).length)
            bytes += utf8_first(at).code > 0xFFFF ? 4 : 2;
    }
    return bytes < language->most_literal_bytes ||
           failure_set(error, FERRY_PAST_LIMIT,
                       "the states take %s bytes as string literals, and this language allows %s; "
                       "write the table as .json instead",
                       terminal_count(bytes).text,
                       terminal_count(language->most_literal_bytes).text);
}

bool table_source_write(const table_source *source, hint_list *hints, const char *path,
                        ferry_error *error)
{
    if (!check_literals(source->language, hints, error)) return false;
    writer out = {.source = source, .hints = hints};
    make_names(&out);
    put_file(&out);
    out.bytes = hint_list_allocate(hints, out.size, error);
    if (!out.bytes) return false;
    put_file(&out);
    const bool written = output_write(path, out.bytes, out.size, error);
    free(out.bytes);
    return written;
}
