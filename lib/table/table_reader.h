/* One caller's way of getting hints from a table. The table says which move is best and the rules
 * say where it leads, so a hint is always legal. Each is checked against the entry that it leads
 * to, so whatever the file holds, a distance falls by one with every move. */
#ifndef FERRY_TABLE_TABLE_READER_H
#define FERRY_TABLE_TABLE_READER_H

#include "table/table_image.h"

#include <ferry/table.h>

typedef struct table_reader {
    const table_image *image;
    model_context *ctx;
    moves successors;
    void *state; /* the one to ask about, for the caller to set */
    void *twin;
    unsigned char *key;
} table_reader;

typedef struct table_advice {
    outcome result;
    const ferry_successor *move; /* or NULL; it and `next` last until the next question */
    const void *next;
} table_advice;

const table_image *table_image_of(const ferry_table *table);

/* Takes all the memory that it will need. Closing is needed after a failure too, and accepts a
 * zeroed reader. The image must fit the rules. */
bool table_reader_open(table_reader *reader, const table_image *image, model_context *ctx);
void table_reader_close(table_reader *reader);

bool table_reader_ask(table_reader *reader, table_advice *advice);

#endif
