/* Files by name. A path is UTF-8 on Windows too, where the C library would read it in the system's
 * code page. A failure leaves its cause in errno. */
#ifndef FERRY_BASE_FILES_H
#define FERRY_BASE_FILES_H

#include <stdbool.h>
#include <stdio.h>

enum { FILES_PATH_SIZE = 4096 };

FILE *files_open(const char *path);
/* For writing. Fails with EEXIST if the name is taken. */
FILE *files_create(const char *path);
/* Renames in one step, over any file at `to`. */
bool files_replace(const char *from, const char *to);
void files_remove(const char *path);
/* Makes those of the folders on the way to `path` that are missing. A failure shows at the file. */
void files_make_folders(char *path);
/* The last part of a path. */
const char *files_name(const char *path);

#ifdef _WIN32
/* The path as Windows's own calls take it. */
typedef struct wide_path {
    wchar_t text[FILES_PATH_SIZE];
} wide_path;
/* It is empty, and so names no file, unless `path` is UTF-8 that fits. */
wide_path files_widen(const char *path);
/* Sets errno from GetLastError, and returns false. */
bool files_fail(void);
#endif

#endif
