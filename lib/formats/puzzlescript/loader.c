#include "loader.h"

#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_ARGS(4, 0)
static void fail(const ps_loader *loader, ferry_code code, uint32_t line, const char *format,
                 va_list arguments)
{
    ferry_error *error = &loader->setup->context->error;
    if (error->code) return;
    char cause[512];
    vsnprintf(cause, sizeof cause, format, arguments);
    if (line)
        error_set(error, code, "%.300s:%u: %s", loader->file, (unsigned)line, cause);
    else
        error_set(error, code, "%.300s: %s", loader->file, cause);
}

bool ps_mistake(const ps_loader *loader, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail(loader, FERRY_BAD_INPUT, line, format, arguments);
    va_end(arguments);
    return false;
}

bool ps_too_big(const ps_loader *loader, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail(loader, FERRY_PAST_LIMIT, line, format, arguments);
    va_end(arguments);
    return false;
}

void *ps_allocate(const ps_loader *loader, size_t count, size_t size)
{
    if (size == 0 || count <= SIZE_MAX / size)
        return ferry_setup_allocate(loader->setup, count * size);
    context_lack_memory(loader->setup->context);
    return NULL;
}

const char *ps_phrase(const ps_loader *loader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = ps_allocate(loader, size, 1);
    if (!text) return "";
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

bool ps_grow(const ps_loader *loader, void *items, size_t *capacity, size_t item_size)
{
    size_t wanted = MAX(2 * *capacity, (size_t)4);
    void *grown = ps_allocate(loader, wanted, item_size);
    if (!grown) return false;
    void *old = NULL;
    memcpy((void *)&old, items, sizeof old);
    if (old) memcpy(grown, old, *capacity * item_size);
    memcpy(items, (void *)&grown, sizeof grown);
    *capacity = wanted;
    return true;
}
