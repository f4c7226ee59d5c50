/* What tic-tac-toe and Connect Four share: a board of two players' marks, as people type it. */
#ifndef MODELS_MARKS_H
#define MODELS_MARKS_H

#include "models/support.h"

/* Reads a board of that size as X, O and a dot for each cell, by rows from the top. It also takes
 * red and yellow, or 1 and 2 or -1 with 0 for an empty cell. */
bool marks_read(ferry_context *context, const char *text, uint32_t width, uint32_t height,
                char *marks);

/* The parameter `first`: whether O moves first. If it is not given, `fallback` counts. */
bool marks_o_is_first(ferry_setup *setup, bool fallback);

/* The players' letters, in the order in which they move. */
static inline const char *marks_letters(bool o_is_first)
{
    return o_is_first ? "OX" : "XO";
}

/* Checks that two players who take turns can have so many marks and lines. Index 0 is the first. */
bool marks_check_turns(ferry_context *context, const char *letters, const uint32_t counts[2],
                       const bool has_line[2]);

#endif
