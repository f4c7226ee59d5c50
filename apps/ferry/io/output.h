/* Where results go: standard output, and files that appear whole or not at all. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include <ferry/base.h>

#include <stdbool.h>

/* Writes to `path`, or to standard output if that is NULL or "-". After a failure an old file is
 * as it was. A replaced file keeps its permissions, and a symbolic link keeps pointing at it. */
bool output_write(const char *path, const void *bytes, size_t size, ferry_error *error);
/* Fails as output_write would on a missing folder or a lack of permission: call before long work.
 */
bool output_check(const char *path, ferry_error *error);
/* Call it on every file that the command reads; NULL is standard input. It fails if output goes to
 * that file, under any name, and from then on so do the two above. */
bool output_protect(const char *input, ferry_error *error);
/* Whether that was standard output, which must then be left alone. */
bool output_is_an_input(void);
/* The value of -o as a path: NULL for standard output. */
const char *output_path(const char *option);
/* What follows the last dot of a file's name; NULL if there is none, or for NULL. */
const char *output_extension(const char *path);

/* Fails if anything printed on standard output so far could not be written. */
bool output_flush(ferry_error *error);
/* Whether a write failed because the reader closed the pipe, as `head` does. That needs no message.
 */
bool output_reader_left(void);

#endif
