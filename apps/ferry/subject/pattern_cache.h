/* Pattern databases between runs: a file for each set, in $XDG_CACHE_HOME/ferry or ~/.cache/ferry.
 * A cache only saves time, so nothing here fails: what cannot be read is built again. */
#ifndef PATTERN_CACHE_H
#define PATTERN_CACHE_H

#include <ferry/patterns.h>

void pattern_cache_load(ferry_patterns *patterns);
/* The file appears whole or not at all. If it cannot be written, standard error gets a warning. */
void pattern_cache_save(const ferry_patterns *patterns);

#endif
