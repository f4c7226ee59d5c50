/* Pattern databases between runs: one file for each set, named by its key. */
#include "table/patterns.h"

#ifdef __wasm__ /* which has no files, and must import none from its host */

void patterns_read_cache(ferry_patterns *patterns, const char *folder)
{
    (void)patterns, (void)folder;
}

ferry_code patterns_write_cache(const ferry_patterns *patterns, const char *folder,
                                ferry_error *error)
{
    (void)patterns, (void)folder;
    return error_set(error, FERRY_SYSTEM, "WebAssembly has no folders");
}

#else

#include "base/files.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { MAX_DRAFTS = 100 };

static bool find_path(char *path, const char *folder, const ferry_patterns *patterns)
{
    const int length = snprintf(path, FILES_PATH_SIZE, "%s/%016" PRIx64 ".patterns", folder,
                                patterns->progress.key);
    return length > 0 && length < FILES_PATH_SIZE;
}

/* The file is read straight into the image, so that loading takes no second copy. */
void patterns_read_cache(ferry_patterns *patterns, const char *folder)
{
    assert(patterns->progress.finished == 0 && !patterns->builder);
    char path[FILES_PATH_SIZE];
    FILE *file = find_path(path, folder, patterns) ? files_open(path) : NULL;
    if (!file) return;
    const size_t size =
        fread(patterns->image, 1, patterns->starts[patterns->progress.tables], file);
    const bool is_too_long = fgetc(file) != EOF;
    fclose(file);
    if (is_too_long || ferry_patterns_load(patterns, patterns->image, size, NULL))
        patterns_seal(patterns);
}

static int32_t write_file(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) != size;
}

/* It is written under another name first, so that no other process reads half of it. */
ferry_code patterns_write_cache(const ferry_patterns *patterns, const char *folder,
                                ferry_error *error)
{
    char path[FILES_PATH_SIZE];
    if (!find_path(path, folder, patterns))
        return error_set(error, FERRY_SYSTEM, "the cache's path is too long");
    files_make_folders(path);
    char draft[FILES_PATH_SIZE + 16];
    FILE *file = NULL;
    for (int i = 0; !file && i < MAX_DRAFTS && (i == 0 || errno == EEXIST); i++) {
        snprintf(draft, sizeof draft, "%s.%d", path, i);
        file = files_create(draft);
    }
    if (!file) return error_set(error, FERRY_SYSTEM, "cannot write %s: %s", path, strerror(errno));
    const bool is_written = !ferry_patterns_write(patterns, write_file, file, NULL);
    if (fclose(file) == 0 && is_written && files_replace(draft, path)) return FERRY_OK;
    error_set(error, FERRY_SYSTEM, "cannot write %s: %s", path, strerror(errno));
    files_remove(draft);
    return FERRY_SYSTEM;
}

#endif
