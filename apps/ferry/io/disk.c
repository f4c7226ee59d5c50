#include "disk.h"

#include <errno.h>
#include <string.h>

static bool fail_with(int number)
{
    errno = number;
    return false;
}

#if defined(_WIN32)

#include "base/files.h"

#include <io.h>
#include <windows.h>

static bool describe(HANDLE handle, disk_file *file)
{
    BY_HANDLE_FILE_INFORMATION facts;
    *file = (disk_file){0};
    if (GetFileType(handle) != FILE_TYPE_DISK) return true;
    if (!GetFileInformationByHandle(handle, &facts)) return files_fail();
    *file = (disk_file){facts.dwVolumeSerialNumber,
                        (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow,
                        !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)};
    return true;
}

static HANDLE open_existing(const char *path, DWORD access)
{
    return CreateFileW(files_widen(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool disk_find(const char *path, disk_file *file)
{
    HANDLE handle = open_existing(path, 0);
    if (handle == INVALID_HANDLE_VALUE) return files_fail();
    const bool found = describe(handle, file);
    CloseHandle(handle);
    return found;
}

bool disk_find_open(FILE *stream, disk_file *file)
{
    return describe((HANDLE)_get_osfhandle(_fileno(stream)), file);
}

typedef struct target {
    bool is_device;
    char path[FILES_PATH_SIZE];       /* of a file, once links are followed */
    char draft[FILES_PATH_SIZE + 32]; /* beside it */
} target;

/* The command's manifest makes UTF-8 the code page of the calls that end in A. */
static bool find_target(const char *path, target *found)
{
    disk_file old;
    const bool exists = disk_find(path, &old);
    *found = (target){.is_device = exists && !old.is_regular};
    if (!exists && (errno != ENOENT || !*path)) return false;
    if (found->is_device) return !old.number || fail_with(EISDIR);
    snprintf(found->path, sizeof found->path, "%s", path);
    if (exists) {
        HANDLE handle = open_existing(path, GENERIC_WRITE);
        if (handle == INVALID_HANDLE_VALUE) return files_fail();
        GetFinalPathNameByHandleA(handle, found->path, sizeof found->path, 0);
        CloseHandle(handle);
    }
    snprintf(found->draft, sizeof found->draft, "%.*s.ferry-%lu",
             (int)(files_name(found->path) - found->path), found->path, GetCurrentProcessId());
    return true;
}

static bool write_and_close(FILE *file, bool to_disk, const void *bytes, size_t size)
{
    const bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                         (!to_disk || _commit(_fileno(file)) == 0);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    return written ? closed : fail_with(cause);
}

bool disk_write(const char *path, const void *bytes, size_t size)
{
    target found;
    if (!find_target(path, &found)) return false;
    FILE *file = found.is_device ? fopen(path, "wb") : files_create(found.draft);
    if (!file) return false;
    if (found.is_device) return write_and_close(file, false, bytes, size);
    if (write_and_close(file, true, bytes, size) && files_replace(found.draft, found.path))
        return true;
    const int cause = errno;
    files_remove(found.draft);
    return fail_with(cause);
}

/* Only trying tells what a folder's access list allows. */
bool disk_may_write(const char *path)
{
    target found;
    if (!find_target(path, &found)) return false;
    if (found.is_device) return true;
    FILE *file = files_create(found.draft);
    if (!file) return false;
    fclose(file);
    files_remove(found.draft);
    return true;
}

#else

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool describe(const struct stat *facts, disk_file *file)
{
    *file = (disk_file){(uint64_t)facts->st_dev, facts->st_ino, S_ISREG(facts->st_mode)};
    return true;
}

bool disk_find(const char *path, disk_file *file)
{
    struct stat facts;
    return stat(path, &facts) == 0 && describe(&facts, file);
}

bool disk_find_open(FILE *stream, disk_file *file)
{
    struct stat facts;
    return fstat(fileno(stream), &facts) == 0 && describe(&facts, file);
}

enum { MAX_LINKS = 40 };

typedef struct target {
    bool is_device;
    char path[PATH_MAX]; /* of a file, once links are followed */
    mode_t mode;
} target;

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
    *found = (target){0};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && (errno != ENOENT || !*path)) return false;
    if (exists && S_ISDIR(old.st_mode)) return fail_with(EISDIR);
    if (exists && access(path, W_OK) != 0) return false;

    found->is_device = exists && !S_ISREG(old.st_mode);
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

bool disk_write(const char *path, const void *bytes, size_t size)
{
    target found;
    if (!find_target(path, &found)) return false;
    return found.is_device ? write_device(path, bytes, size) : replace_file(&found, bytes, size);
}

bool disk_may_write(const char *path)
{
    target found;
    return find_target(path, &found) &&
           (found.is_device || (replace_name(found.path, ".") && access(found.path, W_OK) == 0));
}

#endif
