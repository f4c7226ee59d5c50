/* The bundled Lua rule files. rule_files.cmake compiles them in from apps/examples. */
#ifndef FERRY_FORMATS_RULE_FILES_H
#define FERRY_FORMATS_RULE_FILES_H

#include <stddef.h>

typedef struct bundled_rule_file {
    const char *name;      /* "wolf-goat-cabbage" */
    const char *file_name; /* "wolf-goat-cabbage.lua" */
    const unsigned char *text;
    size_t size;
} bundled_rule_file;

/* In the order of their names, and then a NULL name. A build without Lua has none. */
extern const bundled_rule_file bundled_rule_files[];

#endif
