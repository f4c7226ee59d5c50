/* A model's file, whole and in UTF-8. */
#ifndef FERRY_FORMATS_TEXT_FILE_H
#define FERRY_FORMATS_TEXT_FILE_H

#include <ferry/base.h>

#include <stdbool.h>

enum { TEXT_FILE_MAX_MEGABYTES = 64 };

typedef struct text_file {
    char *text; /* a zero follows its `size` bytes; the caller frees it, even after a failure */
    size_t size;
} text_file;

/* UTF-16 with a byte-order mark, as Windows may save it, becomes UTF-8. All else stays as it is. */
bool text_file_read(text_file *file, const char *path, ferry_error *error);
/* The same for a file that is in memory already. */
bool text_file_copy(text_file *file, const char *name, const void *bytes, size_t size,
                    ferry_error *error);

#endif
