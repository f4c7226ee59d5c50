/* Turns pasted text into what its writer would have typed. */
#ifndef FERRY_BASE_PASTED_TEXT_H
#define FERRY_BASE_PASTED_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PASTED_INVISIBLE = 0, PASTED_NO_MATCH = -1 };

/* The ASCII character that a code point stands for. A box's sides become | and its other lines =.
 * Gives PASTED_INVISIBLE for one with no width, and PASTED_NO_MATCH if there is none. */
int pasted_ascii(uint32_t code);

/* Copies `text` in ASCII where it can, with line feeds for all line breaks. It leaves out the code
 * around a value: fences, comments, a leading "name =" or "name:", constructors such as np.array,
 * and keyword arguments. Returns false if that takes more than `size` bytes. */
bool pasted_clean(const char *text, char *out, size_t size);

#endif
