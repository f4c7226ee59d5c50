#include "pattern_cache.h"

#include "io/output.h"
#include "io/terminal.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct cache_file {
    char path[PATH_MAX];
    ferry_error error;
} cache_file;

/* The XDG specification has a relative path ignored. */
static bool find_file(cache_file *file, const ferry_patterns *patterns)
{
    const char *folder = getenv("XDG_CACHE_HOME");
    const bool is_set = folder && folder[0] == '/';
    if (!is_set) folder = getenv("HOME");
    if (!folder || !*folder)
        return failure_set(&file->error, FERRY_SYSTEM, "neither XDG_CACHE_HOME nor HOME is set");
    const int length =
        snprintf(file->path, sizeof file->path, "%s%s/ferry/%016" PRIx64 ".patterns", folder,
                 is_set ? "" : "/.cache", ferry_patterns_status(patterns)->key);
    return length < PATH_MAX || failure_set(&file->error, FERRY_SYSTEM, "the path is too long");
}

/* A cache file is only ever replaced, so one that is mapped does not change. */
void pattern_cache_load(ferry_patterns *patterns)
{
    cache_file file;
    const int descriptor = find_file(&file, patterns) ? open(file.path, O_RDONLY | O_NONBLOCK) : -1;
    if (descriptor < 0) return;
    struct stat about;
    const size_t size = fstat(descriptor, &about) == 0 ? (size_t)about.st_size : 0;
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (bytes == MAP_FAILED) return;
    ferry_patterns_load(patterns, bytes, size, NULL);
    munmap(bytes, size);
}

/* A failure here shows when the file is written. */
static void make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static int32_t write_file(void *user, const void *bytes, size_t size)
{
    cache_file *file = user;
    make_folders(file->path);
    return !output_write(file->path, bytes, size, &file->error);
}

void pattern_cache_save(const ferry_patterns *patterns)
{
    cache_file file;
    if (find_file(&file, patterns) && !ferry_patterns_write(patterns, write_file, &file, NULL))
        return;
    terminal_line(stderr, STYLE_DOUBTFUL, "ferry: the pattern databases are not cached: %s",
                  file.error.message);
}
