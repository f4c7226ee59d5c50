/* The handle behind ferry_patterns. Its tables lie in one block, behind a header, just as they are
 * saved; lib/table/README.md gives the bytes. */
#ifndef FERRY_TABLE_PATTERNS_H
#define FERRY_TABLE_PATTERNS_H

#include "model/context.h"

typedef struct distances distances;

enum { PATTERNS_HEADER_SIZE = 64 };

struct ferry_patterns {
    heap memory;
    model_context ctx;
    uint32_t threads;
    ferry_abstraction items[FERRY_MAX_LOOKUPS]; /* defaults filled in */
    size_t starts[FERRY_MAX_LOOKUPS + 1];       /* of each table in the image, and then its end */
    unsigned char *image;
    size_t image_room;
    lookups reading;
    distances *builder; /* of the first table that is not finished; or NULL */
    ferry_patterns_progress progress;
};

/* Makes `ctx` read the tables. Fails unless they are finished, and are those of its model. */
bool patterns_attach(const ferry_patterns *patterns, model_context *ctx);
/* Notes that the first `count` tables are there, and drops any work on them. */
void patterns_finish(ferry_patterns *patterns, uint32_t count);

/* patterns_file.c */
/* Sets the key from the abstractions' names, sizes and a sample of their moves. */
bool patterns_find_key(ferry_patterns *patterns, ferry_error *error);
/* Writes the header for the tables that are finished. */
void patterns_seal(ferry_patterns *patterns);

/* patterns_cache.c */
/* For a new handle. A cache only saves time, so what cannot be read is left to be built. */
void patterns_read_cache(ferry_patterns *patterns, const char *folder);
ferry_code patterns_write_cache(const ferry_patterns *patterns, const char *folder,
                                ferry_error *error);

#endif
