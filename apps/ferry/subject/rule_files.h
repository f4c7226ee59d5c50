/* The Lua rule files that come with the program, and are known by name. */
#ifndef RULE_FILES_H
#define RULE_FILES_H

#include <stddef.h>

typedef struct rule_files {
    char **names; /* such as "wolf-goat-cabbage", in order */
    size_t count;
} rule_files;

/* Empty if the program was copied away from its files. */
rule_files rule_files_list(void);
void rule_files_free(rule_files *files);

/* The path for a name in any letter case, to be freed; or NULL. */
char *rule_files_find(const char *name);

#endif
