/* Formats first and escapes afterwards, so that no caller can forget to clean a user's text. */
#include "terminal.h"

#include "base/utf8.h"
#include "console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 80, ESCAPE_WIDTH = 4 };

bool terminal_is_live(FILE *stream)
{
    static signed char is_terminal[] = {-1, -1};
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
            fwrite(unwritten, 1, (size_t)(text - unwritten), stream);
            for (size_t i = 0; i < next.length; i++)
                fprintf(stream, "\\x%02X", (unsigned)(unsigned char)text[i]);
            unwritten = text + next.length;
        }
        text += next.length;
    }
    fputs(unwritten, stream);
}

PRINTF_LIKE(3, 0)
static void print_styled(FILE *stream, terminal_style style, const char *format, va_list arguments)
{
    static const char *const codes[] = {[STYLE_STRONG] = "1",
                                        [STYLE_FAINT] = "2",
                                        [STYLE_GOOD] = "1;32",
                                        [STYLE_DOUBTFUL] = "1;33",
                                        [STYLE_BAD] = "1;31"};
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0) return;
    const bool styled = style != STYLE_PLAIN && terminal_has_colour(stream);
    if (styled) fprintf(stream, "\033[%sm", codes[style]);
    put_escaped(stream, text);
    if (styled) fputs("\033[0m", stream);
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
    fputc('\n', stream);
}

void terminal_column(terminal_style style, const char *text, int width)
{
    terminal_print(stdout, style, "%s", text);
    for (int used = terminal_width(text); used < width; used++) putchar(' ');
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
