/* What the bundled models share: formatted failures and titles, and a scanner for typed text.
 *
 * The scanner works on a cursor, a pointer to the next unread byte. It forgives letter case and
 * white space, and does not depend on the locale. */
#ifndef MODELS_SUPPORT_H
#define MODELS_SUPPORT_H

#include "base/compiler.h"
#include "base/grid_text.h"
#include "base/text.h"

#include <ferry/model_type.h>

#include <assert.h>
#include <stdbool.h>

/* Fails the running callback with FERRY_BAD_INPUT. Returns false, for `return models_fail(...)`. */
PRINTF_ARGS(2, 3) bool models_fail(ferry_context *context, const char *format, ...);
/* Text that lasts as long as the model. Otherwise fails the setup and returns "". */
PRINTF_ARGS(2, 3) const char *models_phrase(ferry_setup *setup, const char *format, ...);
/* A copy of `data` that lasts as long as the model. Otherwise fails the setup and returns NULL. */
void *models_keep(ferry_setup *setup, const void *data, size_t size);
/* The ending of a noun that is counted: "" or "s". */
const char *models_plural(uint32_t count);
/* Multiplies two counts of states. 0 stands for too many, in the arguments and the result. */
uint64_t models_product(uint64_t a, uint64_t b);
/* The side of a square of so many cells; 0 if there is none. */
uint32_t models_square_side(uint32_t cells);
/* A real number as %g writes it in the C locale, whatever the host has set. */
const char *models_real(ferry_setup *setup, double value);
/* Sets the text of a piece. */
PRINTF_ARGS(2, 3) void models_label(ferry_piece *piece, const char *format, ...);
/* Writes ASCII text of any length on a fine board. Returns the column after it. */
int models_write(ferry_board *out, int column, int row, ferry_colour colour, const char *text);

/* As grid_text_read, but it fails the running callback. */
bool models_read_grid(ferry_context *context, const char *text, grid_form form, grid_text *grid);
/* Fails with what was expected and the cell that is there instead. Returns false. */
bool models_refuse_cell(ferry_context *context, const grid_cell *cell, const char *expected);
/* Reads a list of whole numbers that are not negative, such as 3/5 or (3, 5). Returns how many it
 * has, of which it writes at most `room`. On failure, `what` says what each should have been. */
uint32_t models_read_numbers(ferry_context *context, const char *text, const char *what,
                             uint32_t *numbers, uint32_t room);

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
