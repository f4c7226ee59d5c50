/* What the command needs of the file system to write safely. A failure leaves its cause in errno.
 */
#ifndef DISK_H
#define DISK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The same under every spelling of a file's name, and through every link. */
typedef struct disk_file {
    uint64_t volume, number;
    bool is_regular; /* not a folder, a device or a pipe */
} disk_file;

bool disk_find(const char *path, disk_file *file);
bool disk_find_open(FILE *stream, disk_file *file);

/* A regular file is written under a temporary name in its folder and then renamed into place.
 * Devices and pipes cannot be replaced, so they are written directly. */
bool disk_write(const char *path, const void *bytes, size_t size);
/* Whether that is likely to work. */
bool disk_may_write(const char *path);

#endif
