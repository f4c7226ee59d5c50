/* The folder is found from where the program lies, so an installed tree can be moved. */
#include "rule_files.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define EXTENSION ".lua"

/* To be freed; or NULL. */
static char *find_folder(void)
{
    static const char *const places[] = {RULES_IN_BUILD_TREE, RULES_WHEN_INSTALLED};
    char *program = realpath("/proc/self/exe", NULL);
    if (!program) return NULL;
    *strrchr(program, '/') = '\0';
    char *folder = NULL;
    for (size_t i = 0; !folder && i < sizeof places / sizeof *places; i++) {
        char *path = NULL;
        if (asprintf(&path, "%s/%s", program, places[i]) < 0) break;
        folder = realpath(path, NULL);
        free(path);
    }
    free(program);
    return folder;
}

static int is_rule_file(const struct dirent *entry)
{
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && extension && strcmp(extension, EXTENSION) == 0;
}

static rule_files list_folder(const char *folder)
{
    rule_files files = {0};
    struct dirent **entries = NULL;
    const int count = folder ? scandir(folder, &entries, is_rule_file, alphasort) : 0;
    if (count > 0) files.names = calloc((size_t)count, sizeof *files.names);
    for (int i = 0; i < count; i++) {
        const char *file = entries[i]->d_name;
        char *name = files.names ? strndup(file, strlen(file) - strlen(EXTENSION)) : NULL;
        if (name) files.names[files.count++] = name;
        free(entries[i]);
    }
    free(entries);
    return files;
}

rule_files rule_files_list(void)
{
    char *folder = find_folder();
    const rule_files files = list_folder(folder);
    free(folder);
    return files;
}

void rule_files_free(rule_files *files)
{
    for (size_t i = 0; i < files->count; i++) free(files->names[i]);
    free(files->names);
}

char *rule_files_find(const char *name)
{
    char *folder = find_folder();
    rule_files files = list_folder(folder);
    char *path = NULL;
    for (size_t i = 0; !path && i < files.count; i++)
        if (strcasecmp(files.names[i], name) == 0 &&
            asprintf(&path, "%s/%s" EXTENSION, folder, files.names[i]) < 0)
            path = NULL;
    rule_files_free(&files);
    free(folder);
    return path;
}
