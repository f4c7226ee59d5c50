/* What the bundled models share: formatted failures and titles, and a scanner for typed text.
 *
 * The scanner works on a cursor, a pointer to the next unread byte. It forgives letter case and
 * white space, and does not depend on the locale. */
#ifndef MODELS_SUPPORT_H
#define MODELS_SUPPORT_H

#include <ferry/model_type.h>

#include <stdbool.h>

#ifdef __GNUC__
#define MODELS_PRINTF __attribute__((format(printf, 2, 3)))
#else
#define MODELS_PRINTF
#endif

/* Fails the running callback with FERRY_BAD_INPUT. Returns false, for `return models_fail(...)`. */
MODELS_PRINTF bool models_fail(ferry_context *context, const char *format, ...);
/* Text that lasts as long as the model. Otherwise fails the setup and returns "". */
MODELS_PRINTF const char *models_phrase(ferry_setup *setup, const char *format, ...);
/* A copy of `data` that lasts as long as the model. Otherwise fails the setup and returns NULL. */
void *models_keep(ferry_setup *setup, const void *data, size_t size);
/* The ending of a noun that is counted: "" or "s". */
const char *models_plural(uint32_t count);
/* Multiplies two counts of states. 0 stands for too many, in the arguments and the result. */
uint64_t models_product(uint64_t a, uint64_t b);
/* FNV-1a, to stand for level data in a model's identity. */
uint64_t models_hash(const void *bytes, size_t size);
/* Sets the text of a piece. */
MODELS_PRINTF void models_label(ferry_piece *piece, const char *format, ...);
/* Writes ASCII text of any length on a fine board. Returns the column after it. */
int models_write(ferry_board *out, int column, int row, ferry_colour colour, const char *text);

bool scan_is_digit(char character);
bool scan_is_letter(char character);
/* An ASCII letter in upper case; any other byte as it is. */
char scan_upper(char character);
/* Skips white space, and returns the next character in upper case without taking it. */
char scan_peek(const char **cursor);
/* Takes the next character if it is `wanted`, which is given in upper case. */
bool scan_take(const char **cursor, char wanted);
/* Takes a whole number if one is next. One too large to hold reads as UINT32_MAX. */
bool scan_number(const char **cursor, uint32_t *number);
/* Takes `word` if it is next, and no letter follows it. */
bool scan_word(const char **cursor, const char *word);
/* Reads a whole text such as "7x6". */
bool scan_size(const char *text, uint32_t *width, uint32_t *height);
/* Skips what may lie between two cells: white space, commas and slashes. Returns whether that ended
 * a row, as a slash or a line break does. */
bool scan_gap(const char **cursor);
/* Fails with what was expected and what is there instead. Returns false. */
bool scan_expected(ferry_context *context, const char *cursor, const char *expected);

#endif
