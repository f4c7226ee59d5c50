/* Tables in memory, for the tests. */
#ifndef TESTS_HINT_SAVING_H
#define TESTS_HINT_SAVING_H

#include "support/testing.h"

/* The bytes start at an odd address and end with their block, so that a sanitizer sees both an
 * aligned read and one past the end. */
typedef struct saved {
    unsigned char *bytes;
    size_t size;
} saved;

static inline saved saved_copy(const void *bytes, size_t size)
{
    unsigned char *block = malloc(size + 1);
    if (!block) abort();
    return (saved){memcpy(block + 1, bytes, size), size};
}

static inline void saved_free(saved file)
{
    if (file.bytes) free(file.bytes - 1);
}

static inline int32_t saved_take(void *user, const void *bytes, size_t size)
{
    saved *file = user;
    assert_null(file->bytes);
    *file = saved_copy(bytes, size);
    return 0;
}

static inline ferry_space *solved_space(const ferry_model *model, ferry_space_options options)
{
    options.size = sizeof options;
    options.flags |= FERRY_SPACE_SOLVE;
    ferry_space *space = ferry_space_create(model, &options, NULL);
    assert_non_null(space);
    step_space(space, 0);
    return space;
}

static inline saved save_table(const ferry_model *model, uint32_t flags)
{
    ferry_space *space = solved_space(model, (ferry_space_options){.flags = flags});
    saved file = {0};
    ferry_error error;
    if (ferry_table_write(space, NULL, saved_take, &file, &error)) fail_msg("%s", error.message);
    ferry_space_destroy(space);
    return file;
}

static inline ferry_table *open_table(const ferry_model *model, saved file, const ferry_host *host)
{
    const ferry_table_options options = {.size = sizeof options, .host = host};
    ferry_error error;
    ferry_table *table = ferry_table_open(model, file.bytes, file.size, &options, &error);
    if (!table) fail_msg("%s", error.message);
    return table;
}

static inline ferry_table_hint look_up(ferry_table *table, const void *state)
{
    ferry_table_hint hint = {.size = sizeof hint};
    ferry_error error;
    if (ferry_table_lookup(table, state, &hint, &error)) fail_msg("%s", error.message);
    return hint;
}

#endif
