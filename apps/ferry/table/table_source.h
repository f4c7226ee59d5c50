/* Writes a list of hints as source code. */
#ifndef TABLE_SOURCE_H
#define TABLE_SOURCE_H

#include "hint_list.h"
#include "table_language.h"

typedef struct table_source {
    const table_language *language;
    const char *name; /* any text: it is made into an identifier */
    const char *title;
    const char *const *command; /* its words, ending with NULL */
} table_source;

/* Writes the file as output_write does, within what is left of the list's memory. */
bool table_source_write(const table_source *source, hint_list *hints, const char *path,
                        ferry_error *error);

#endif
