#include "picture_options.h"

#include "io/output.h"
#include "request/quantity.h"

#include <stdio.h>
#include <string.h>

#define FORMATS "dot|png|svg|pdf|json|mmd|tex|html" /* in the order of ferry_format */

/* Reads a format's extension, or another name that it goes by. */
static bool read_format(const char *name, ferry_format *format)
{
    static const ferry_format others[] = {FERRY_FORMAT_DOT, FERRY_FORMAT_MERMAID,
                                          FERRY_FORMAT_TIKZ};
    int32_t other = 0;
    if (!quantity_choice(name, "gv|mermaid|tikz", &other, &(ferry_error){0}))
        return quantity_choice(name, FORMATS, format, &(ferry_error){0});
    *format = others[other];
    return true;
}

static bool choose_format(const command_options *options, ferry_format *format, ferry_error *error)
{
    const char *named = options->own[OWN_FORMAT];
    const char *extension = output_extension(options->own[OWN_OUTPUT]);
    if (named)
        return read_format(named, format) ||
               failure_set(error, FERRY_BAD_INPUT, "--format: \"%.40s\" is not one of " FORMATS,
                           named);
    return !extension || read_format(extension, format) ||
           failure_set(error, FERRY_BAD_INPUT,
                       "\".%.40s\" is not a format; end the file's name in one of " FORMATS
                       ", or give --format",
                       extension);
}

static bool read_side(const char *text, size_t length, uint32_t *pixels)
{
    char digits[16];
    uint64_t count = 0;
    ferry_error ignored = {0};
    if (length == 0) return true;
    if (length >= sizeof digits) return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    if (!quantity_count(digits, FERRY_MIN_IMAGE_SIDE, FERRY_MAX_IMAGE_SIDE, &count, &ignored))
        return false;
    *pixels = (uint32_t)count;
    return true;
}

static bool read_size(const char *text, ferry_render_options *render, ferry_error *error)
{
    if (!text) return true;
    const size_t split = strcspn(text, "xX");
    const char *height = text[split] ? text + split + 1 : "";
    if (read_side(text, split, &render->width) &&
        read_side(height, strlen(height), &render->height) && (render->width || render->height))
        return true;
    return failure_set(error, FERRY_BAD_INPUT,
                       "--size: \"%.40s\" is not a size; give pixels from %d to %d, as in "
                       "1200x800, 1200 (the width) or x800 (the height)",
                       text, FERRY_MIN_IMAGE_SIDE, FERRY_MAX_IMAGE_SIDE);
}

bool picture_options_read(const command_options *options, ferry_render_options *render,
                          ferry_error *error)
{
    const char *labels = options->own[OWN_LABELS], *direction = options->own[OWN_DIRECTION];
    if (labels && !quantity_choice(labels, "auto|boards|text", &render->labels, error))
        return failure_locate(error, "--labels");
    if (direction &&
        !quantity_choice(direction, "auto|down|right|up|left", &render->direction, error))
        return failure_locate(error, "--direction");
    render->title = options->own[OWN_TITLE];
    render->caption = options->own[OWN_CAPTION];
    render->language = options->own[OWN_LANG];
    return choose_format(options, &render->format, error) &&
           read_size(options->own[OWN_SIZE], render, error);
}
