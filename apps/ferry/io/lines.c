/* Reads a byte at a time, which bounds the memory that any file can take. */
#include "lines.h"

#include "base/files.h"
#include "base/utf8.h"
#include "formats/failure.h"
#include "output.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool lines_open(line_reader *lines, const char *path, ferry_error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    *lines = (line_reader){.file = piped ? stdin : files_open(path),
                           .name = piped ? "standard input" : path};
    if (!lines->file) return failure_of_file(error, "read", path);
    if (!output_protect(piped ? NULL : path, error)) return false;
    lines->text = malloc(LINES_MAX_LENGTH + 1);
    return lines->text || failure_of_memory(error);
}

void lines_close(line_reader *lines)
{
    if (lines->file && lines->file != stdin) fclose(lines->file);
    free(lines->text);
}

/* The next byte, with every kind of line ending as one '\n'. */
static int next_byte(line_reader *lines)
{
    int byte = getc(lines->file);
    if (byte == '\n' && lines->after_return) byte = getc(lines->file);
    lines->after_return = byte == '\r';
    return byte == '\r' ? '\n' : byte;
}

/* Returns what ended the line: '\n', EOF or a zero byte. */
static int read_line(line_reader *lines, bool *blank)
{
    size_t length = 0;
    bool in_field = true;
    int byte = 0;
    *blank = true;
    lines->too_long = false;
    while ((byte = next_byte(lines)) != EOF && byte != '\n' && (byte || lines->whole)) {
        if (!isspace(byte)) *blank = false;
        if (byte == '\t' && !lines->whole) in_field = false;
        if (!in_field) continue;
        if (length < LINES_MAX_LENGTH)
            lines->text[length++] = (char)byte;
        else
            lines->too_long = true;
        /* On any line, since files get joined with cat. */
        if (utf8_bom_length(lines->text, length) == length) {
            length = 0;
            *blank = true;
        }
    }
    lines->text[length] = '\0';
    lines->length = length;
    lines->number++;
    return byte;
}

bool lines_next(line_reader *lines, ferry_error *error)
{
    bool blank = true;
    while (blank && !feof(lines->file)) {
        if (read_line(lines, &blank) == '\0')
            return failure_set(error, FERRY_BAD_INPUT,
                               "%.400s, line %zu: a zero byte, as in UTF-16 or a binary file; save "
                               "it as UTF-8 text",
                               lines->name, lines->number);
        if (ferror(lines->file)) return failure_of_file(error, "read", lines->name);
        if (lines->keep_blank && !feof(lines->file)) return true;
    }
    return !blank;
}
