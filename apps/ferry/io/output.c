#include "output.h"

#include "base/files.h"
#include "disk.h"
#include "formats/failure.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The regular files that the command reads, and those that it has said it will write. */
typedef struct known_file {
    disk_file file;
    bool is_input;
    struct known_file *next;
} known_file;

static known_file *known_files;
static bool reader_left, stdout_is_input;

static bool same_file(disk_file a, disk_file b)
{
    return a.number && a.number == b.number && a.volume == b.volume;
}

static bool is_stdout(disk_file file)
{
    disk_file out;
    return disk_find_open(stdout, &out) && same_file(out, file);
}

/* Records a file's role, and fails if it has the other too. `name` is for the message. */
static bool declare_file(disk_file file, bool is_input, const char *name, ferry_error *error)
{
    if (!file.is_regular) return true;
    const known_file *known = known_files;
    while (known && !same_file(known->file, file)) known = known->next;
    stdout_is_input |= is_input && is_stdout(file);
    if (stdout_is_input || (known && known->is_input != is_input))
        return failure_set(
            error, FERRY_BAD_INPUT,
            "%.400s is both an input and the output, and would be lost; write to another file",
            name);
    if (known) return true;
    known_file *added = malloc(sizeof *added);
    if (!added) return failure_of_memory(error);
    *added = (known_file){file, is_input, known_files};
    known_files = added;
    return true;
}

bool output_protect(const char *input, ferry_error *error)
{
    disk_file file;
    const bool exists = input ? disk_find(input, &file) : disk_find_open(stdin, &file);
    return !exists || declare_file(file, true, input ? input : "standard input", error);
}

bool output_is_an_input(void)
{
    return stdout_is_input;
}

/* Sets `path` to NULL if it leads to standard output. A file that was redirected to standard input
 * counts as an input, read or not. */
static bool declare_output(const char **path, ferry_error *error)
{
    disk_file file;
    *path = output_path(*path);
    if (!*path || !disk_find(*path, &file)) return true;
    if (!output_protect(NULL, error) || !declare_file(file, false, *path, error)) return false;
    if (is_stdout(file)) *path = NULL;
    return true;
}

bool output_write(const char *path, const void *bytes, size_t size, ferry_error *error)
{
    if (!declare_output(&path, error)) return false;
    if (path) return disk_write(path, bytes, size) || failure_of_file(error, "write", path);
    fwrite(bytes, 1, size, stdout);
    return output_flush(error);
}

bool output_check(const char *path, ferry_error *error)
{
    return declare_output(&path, error) &&
           (!path || disk_may_write(path) || failure_of_file(error, "write", path));
}

bool output_flush(ferry_error *error)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    reader_left = errno == EPIPE;
    return failure_set(error, FERRY_SYSTEM, "cannot write standard output: %s", strerror(errno));
}

bool output_reader_left(void)
{
    return reader_left;
}

const char *output_path(const char *option)
{
    return option && strcmp(option, "-") != 0 ? option : NULL;
}

const char *output_extension(const char *path)
{
    const char *dot = path ? strrchr(files_name(path), '.') : NULL;
    return dot ? dot + 1 : NULL;
}
