/* The parameter `level`, which picks from a file of levels or queries. */
#ifndef MODELS_LEVELS_H
#define MODELS_LEVELS_H

#include "base/text.h"

#include <ferry/model_type.h>

/* The number of the level to open, from 1; or 0 after failing. Under level=all, or with no `level`
 * at all, it is the one after the bookmark, and `*mark` is that bookmark, for the caller to
 * advance. Otherwise `*mark` is NULL. */
static inline uint32_t level_wanted(ferry_setup *setup, ferry_bookmark **mark)
{
    const char *text = ferry_setup_text(setup, "level");
    *mark = NULL;
    if (text && !text_alike(text, "all")) {
        const int64_t number = ferry_setup_int(setup, "level", 1, INT32_MAX);
        return setup->context->error.code ? 0 : (uint32_t)number;
    }
    *mark = setup->options->bookmark;
    if (*mark && (*mark)->offset <= setup->options->source_size) return (*mark)->level + 1;
    if (!*mark && !text) return 1;
    ferry_fail(setup->context, FERRY_BAD_INPUT,
               "level=all cannot be used here; give one level's number");
    return 0;
}

#endif
