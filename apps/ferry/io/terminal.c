/* Formats first and escapes afterwards, so that no caller can forget to clean a user's text. */
#include "terminal.h"

#include "base/utf8.h"
#include "console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 80, ESCAPE_WIDTH = 4 };

static _Thread_local transcript *holding;

static void write_bytes(FILE *stream, const char *bytes, size_t size)
{
    if (holding)
        byte_buffer_write(stream == stderr ? &holding->err : &holding->out, bytes, size);
    else
        fwrite(bytes, 1, size, stream);
}

static void write_text(FILE *stream, const char *text)
{
    write_bytes(stream, text, strlen(text));
}

void terminal_hold(transcript *held)
{
    holding = held;
}

bool terminal_is_holding(void)
{
    return holding != NULL;
}

void terminal_release(transcript *held)
{
    if (held->out.size) fwrite(held->out.bytes, 1, held->out.size, stdout);
    if (held->err.size) {
        fflush(stdout); /* keeps the order where both streams go to one place */
        fwrite(held->err.bytes, 1, held->err.size, stderr);
    }
    terminal_discard(held);
}

void terminal_discard(transcript *held)
{
    free(held->out.bytes);
    free(held->err.bytes);
    *held = (transcript){0};
}

bool terminal_is_live(FILE *stream)
{
    static _Thread_local signed char is_terminal[] = {-1, -1};
    signed char *known = &is_terminal[stream == stderr];
    if (*known < 0) *known = (signed char)console_is_terminal(stream);
    if (!*known) return false;
    const char *kind = getenv("TERM");
    return !kind || strcmp(kind, "dumb") != 0;
}

bool terminal_has_colour(FILE *stream)
{
    if (!terminal_is_live(stream)) return false;
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !*refusal;
}

static bool is_harmless(utf8_character character)
{
    const uint32_t code = character.code;
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return character.valid && !control && !reorders;
}

static void put_escaped(FILE *stream, const char *text)
{
    const char *unwritten = text;
    while (*text) {
        const utf8_character next = utf8_first(text);
        if (!is_harmless(next)) {
            write_bytes(stream, unwritten, (size_t)(text - unwritten));
            for (size_t i = 0; i < next.length; i++) {
                char escape[ESCAPE_WIDTH + 1];
                snprintf(escape, sizeof escape, "\\x%02X", (unsigned)(unsigned char)text[i]);
                write_text(stream, escape);
            }
            unwritten = text + next.length;
        }
        text += next.length;
    }
    write_text(stream, unwritten);
}

PRINTF_ARGS(3, 0)
static void print_styled(FILE *stream, terminal_style style, const char *format, va_list arguments)
{
    static const char *const codes[] = {[STYLE_STRONG] = "\033[1m",
                                        [STYLE_FAINT] = "\033[2m",
                                        [STYLE_GOOD] = "\033[1;32m",
                                        [STYLE_DOUBTFUL] = "\033[1;33m",
                                        [STYLE_BAD] = "\033[1;31m"};
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0) return;
    const bool styled = style != STYLE_PLAIN && terminal_has_colour(stream);
    if (styled) write_text(stream, codes[style]);
    put_escaped(stream, text);
    if (styled) write_text(stream, "\033[0m");
    free(text);
}

void terminal_print(FILE *stream, terminal_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_styled(stream, style, format, arguments);
    va_end(arguments);
}

void terminal_line(FILE *stream, terminal_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_styled(stream, style, format, arguments);
    va_end(arguments);
    write_text(stream, "\n");
}

void terminal_put(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) return;
    write_bytes(stdout, text, (size_t)length);
    free(text);
}

void terminal_column(terminal_style style, const char *text, int width)
{
    terminal_print(stdout, style, "%s", text);
    for (int used = terminal_width(text); used < width; used++) write_text(stdout, " ");
}

void terminal_paragraph(const char *text, int indent)
{
    int column = indent;
    while (*text) {
        const int length = (int)strcspn(text, " ");
        if (column > indent) {
            const bool fits = column + 1 + length <= PAGE_WIDTH;
            printf("%s%*s", fits ? " " : "\n", fits ? 0 : indent, "");
            column = fits ? column + 1 : indent;
        }
        terminal_print(stdout, STYLE_PLAIN, "%.*s", length, text);
        column += length;
        text += length;
        text += strspn(text, " ");
    }
    putchar('\n');
}

static int character_width(utf8_character character)
{
    if (!is_harmless(character)) return ESCAPE_WIDTH * (int)character.length;
    return character.code < 0x80 ? 1 : console_width(character.code);
}

int terminal_width(const char *text)
{
    int width = 0;
    while (*text) {
        const utf8_character next = utf8_first(text);
        width += character_width(next);
        text += next.length;
    }
    return width;
}

terminal_digits terminal_count(uint64_t count)
{
    char plain[sizeof "18446744073709551615"];
    const int length = snprintf(plain, sizeof plain, "%" PRIu64, count);
    terminal_digits grouped = {{0}};
    for (int i = 0, used = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) grouped.text[used++] = ',';
        grouped.text[used++] = plain[i];
    }
    return grouped;
}

const char *terminal_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
