/* Paths as users write them, which may come from another system than this one. */
#ifndef FERRY_FORMATS_PATH_H
#define FERRY_FORMATS_PATH_H

/* What follows the last slash of either kind. */
static inline const char *path_last_part(const char *path)
{
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') path = at + 1;
    return path;
}

#endif
