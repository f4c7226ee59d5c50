#include "base/sized.h"

#include <string.h>

static size_t declared_size(const void *theirs, const char *name, ferry_error *error)
{
    uint32_t size = 0;
    memcpy(&size, theirs, sizeof size);
    if (size >= sizeof size && size <= FERRY_MAX_STRUCT_SIZE) return size;
    error_set(error, FERRY_BAD_INPUT, "the `size` field of a %s must be set to its sizeof", name);
    return 0;
}

static ferry_code refuse_newer(const char *name, const char *part, ferry_error *error)
{
    return error_set(error, FERRY_BAD_INPUT, "a %s sets a %s that Ferry %s does not have", name,
                     part, FERRY_VERSION);
}

bool sized_read(void *ours, size_t size, const void *theirs, const char *name, ferry_error *error)
{
    memset(ours, 0, size);
    if (theirs) {
        size_t declared = declared_size(theirs, name, error);
        if (!declared) return false;
        for (size_t i = size; i < declared; i++)
            if (((const char *)theirs)[i]) return !refuse_newer(name, "field", error);
        memcpy(ours, theirs, MIN(size, declared));
    }
    *(uint32_t *)ours = (uint32_t)size;
    return true;
}

ferry_code sized_write(void *theirs, const void *ours, size_t size, const char *name,
                       ferry_error *error)
{
    size_t declared = declared_size(theirs, name, error);
    if (!declared) return FERRY_BAD_INPUT;
    const size_t skip = sizeof(uint32_t);
    memcpy((char *)theirs + skip, (const char *)ours + skip, MIN(size, declared) - skip);
    if (declared > size) memset((char *)theirs + size, 0, declared - size);
    return FERRY_OK;
}

ferry_code sized_check_flags(uint32_t flags, uint32_t last, const char *name, ferry_error *error)
{
    return flags / 2 < last ? FERRY_OK : refuse_newer(name, "flag", error);
}
