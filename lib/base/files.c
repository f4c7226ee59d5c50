#define _POSIX_C_SOURCE 200809L /* for mkdir */
#include "base/files.h"

#include <errno.h>
#include <string.h>

#if defined(_WIN32)

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#define SEPARATORS "/\\"

wide_path files_widen(const char *path)
{
    wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, FILES_PATH_SIZE))
        wide.text[0] = 0;
    return wide;
}

bool files_fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: errno = EACCES; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EIO; break;
    }
    return false;
}

FILE *files_open(const char *path)
{
    return _wfopen(files_widen(path).text, L"rb");
}

/* The C library that MinGW links has no mode "x". */
FILE *files_create(const char *path)
{
    const int descriptor = _wopen(files_widen(path).text,
                                  _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (!file && descriptor >= 0) _close(descriptor);
    return file;
}

bool files_replace(const char *from, const char *to)
{
    return MoveFileExW(files_widen(from).text, files_widen(to).text, MOVEFILE_REPLACE_EXISTING) ||
           files_fail();
}

void files_remove(const char *path)
{
    DeleteFileW(files_widen(path).text);
}

static void make_folder(const char *path)
{
    CreateDirectoryW(files_widen(path).text, NULL);
}

#else

#include <sys/stat.h>

#define SEPARATORS "/"

FILE *files_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *files_create(const char *path)
{
    return fopen(path, "wbx");
}

bool files_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void files_remove(const char *path)
{
    remove(path);
}

static void make_folder(const char *path)
{
    mkdir(path, 0700);
}

#endif

void files_make_folders(char *path)
{
    for (char *end = path; *end && (end = strpbrk(end + 1, SEPARATORS));) {
        const char separator = *end;
        *end = '\0';
        make_folder(path);
        *end = separator;
    }
}

const char *files_name(const char *path)
{
    for (const char *end; (end = strpbrk(path, SEPARATORS));) path = end + 1;
    return path;
}
