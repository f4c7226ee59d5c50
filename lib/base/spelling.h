/* Guesses what a misspelt name was meant to be, by the Damerau-Levenshtein distance. The case of
 * ASCII letters is ignored. */
#ifndef FERRY_BASE_SPELLING_H
#define FERRY_BASE_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

bool spelling_alike(const char *left, const char *right);
/* Whether `typed` is a likely slip for `meant`, with fewer than `*slips` edits. If so, it lowers
 * `*slips` to that number. Start from SIZE_MAX to find the nearest of several names. */
bool spelling_closer(const char *typed, const char *meant, size_t *slips);

#endif
