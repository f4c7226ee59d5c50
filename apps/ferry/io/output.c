/* A regular file is written under a temporary name in its folder and then renamed into place.
 * Devices and pipes cannot be replaced, so they are written directly. */
#include "output.h"

#include "formats/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

typedef struct target {
    enum { TARGET_STDOUT, TARGET_DEVICE, TARGET_FILE } kind;
    char path[PATH_MAX]; /* of a file, once links are followed */
    mode_t mode;
} target;

/* The regular files that the command reads, and those that it has said it will write. They are told
 * apart by their inodes, so that no spelling or link hides one. */
typedef struct known_file {
    dev_t device;
    ino_t inode;
    bool is_input;
    struct known_file *next;
} known_file;

static known_file *known_files;
static bool reader_left, stdout_is_input;

/* Records a file's role, and fails if it has the other too. `name` is for the message. */
static bool declare_file(const struct stat *facts, bool is_input, const char *name,
                         ferry_error *error)
{
    if (!S_ISREG(facts->st_mode)) return true;
    for (const known_file *each = known_files; each; each = each->next)
        if (each->device == facts->st_dev && each->inode == facts->st_ino)
            return each->is_input == is_input ||
                   failure_set(error, FERRY_BAD_INPUT,
                               "%.400s is both an input and the output, and would be lost; write "
                               "to another file",
                               name);
    known_file *file = malloc(sizeof *file);
    if (!file) return failure_of_memory(error);
    *file = (known_file){facts->st_dev, facts->st_ino, is_input, known_files};
    known_files = file;
    return true;
}

static bool is_stdout(const struct stat *file)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

bool output_protect(const char *input, ferry_error *error)
{
    struct stat facts;
    if (fstat(STDOUT_FILENO, &facts) == 0 && !declare_file(&facts, false, "standard output", error))
        return false;
    const bool exists = (input ? stat(input, &facts) : fstat(STDIN_FILENO, &facts)) == 0;
    if (!exists || declare_file(&facts, true, input ? input : "standard input", error)) return true;
    stdout_is_input = is_stdout(&facts);
    return false;
}

bool output_is_an_input(void)
{
    return stdout_is_input;
}

/* A file that was redirected to standard input counts as an input, read or not. */
static bool spares_inputs(const char *path, ferry_error *error)
{
    struct stat facts;
    if (!output_path(path) || stat(path, &facts) != 0) return true;
    return output_protect(NULL, error) && declare_file(&facts, false, path, error);
}

static bool fail_with(int number)
{
    errno = number;
    return false;
}

/* Replaces the last part of `path` with `name`, or all of it if that is absolute. */
static bool replace_name(char path[PATH_MAX], const char *name)
{
    const char *slash = strrchr(path, '/');
    const size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    const size_t size = strlen(name) + 1;
    if (kept + size > PATH_MAX) return fail_with(ENAMETOOLONG);
    memcpy(path + kept, name, size);
    return true;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_MAX])
{
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0) return true;
        link[length] = '\0';
        if (!replace_name(path, link)) return false;
    }
    return fail_with(ELOOP);
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool find_target(const char *path, target *found)
{
    *found = (target){.kind = TARGET_STDOUT};
    if (!path || strcmp(path, "-") == 0) return true;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && (errno != ENOENT || !*path)) return false;
    if (exists && is_stdout(&old)) return true;
    if (exists && S_ISDIR(old.st_mode)) return fail_with(EISDIR);
    if (exists && access(path, W_OK) != 0) return false;

    found->kind = exists && !S_ISREG(old.st_mode) ? TARGET_DEVICE : TARGET_FILE;
    found->mode = exists ? old.st_mode & 0777 : new_file_mode();
    return replace_name(found->path, path) && follow_links(found->path);
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0) return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

/* Closes after work that may have failed, keeping the first failure's errno. */
static bool close_after(int descriptor, bool worked)
{
    const int cause = errno;
    const bool closed = close(descriptor) == 0;
    return worked ? closed : fail_with(cause);
}

static bool write_device(const char *path, const void *bytes, size_t size)
{
    const int descriptor = open(path, O_WRONLY);
    return descriptor >= 0 && close_after(descriptor, write_all(descriptor, bytes, size));
}

static bool write_and_rename(const target *file, const void *bytes, size_t size)
{
    target draft = *file;
    if (!replace_name(draft.path, ".ferry-XXXXXX")) return false;
    const int descriptor = mkstemp(draft.path);
    if (descriptor < 0) return false;
    (void)fchmod(descriptor, file->mode); /* some file systems have no permissions to set */
    const bool written = write_all(descriptor, bytes, size) && fsync(descriptor) == 0;
    if (close_after(descriptor, written) && rename(draft.path, file->path) == 0) return true;
    const int cause = errno;
    unlink(draft.path);
    return fail_with(cause);
}

/* Signals wait meanwhile, so that Ctrl-C leaves no temporary file behind. */
static bool replace_file(const target *file, const void *bytes, size_t size)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const bool replaced = write_and_rename(file, bytes, size);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return replaced;
}

bool output_write(const char *path, const void *bytes, size_t size, ferry_error *error)
{
    target found;
    if (!spares_inputs(path, error)) return false;
    if (!find_target(path, &found)) return failure_of_file(error, "write", path);
    if (found.kind == TARGET_STDOUT) {
        fwrite(bytes, 1, size, stdout);
        return output_flush(error);
    }
    const bool written = found.kind == TARGET_FILE ? replace_file(&found, bytes, size)
                                                   : write_device(path, bytes, size);
    return written || failure_of_file(error, "write", path);
}

bool output_check(const char *path, ferry_error *error)
{
    target found;
    if (!spares_inputs(path, error)) return false;
    bool usable = find_target(path, &found);
    if (usable && found.kind == TARGET_FILE)
        usable = replace_name(found.path, ".") && access(found.path, W_OK) == 0;
    return usable || failure_of_file(error, "write", path);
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
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && !strchr(dot, '/') ? dot + 1 : NULL;
}
