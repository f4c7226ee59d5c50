/* The structs that cross the API with their size first. The caller's may be shorter than ours, from
 * older headers, or longer, from newer ones. */
#ifndef FERRY_BASE_SIZED_H
#define FERRY_BASE_SIZED_H

#include "base/error.h"

/* Copies a caller's struct. What it lacks, or all of it if NULL, becomes zero. Fails if it sets a
 * field that ours lacks, since to ignore that would be to do something other than was asked. */
bool sized_read(void *ours, size_t size, const void *theirs, const char *name, ferry_error *error);
/* Fills in as much of a caller's struct as it has, and zeroes any fields that ours lacks. */
ferry_code sized_write(void *theirs, const void *ours, size_t size, const char *name,
                       ferry_error *error);

/* The same refusal for flags, of which this version knows those up to `last`. */
ferry_code sized_check_flags(uint32_t flags, uint32_t last, const char *name, ferry_error *error);

#endif
