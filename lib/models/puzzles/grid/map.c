/* Reading a map: a header that ends in "map", and then a letter for each cell. */
#include "grid.h"

#include "base/hash.h"
#include "models/text_lines.h"

static bool read_side(ferry_context *context, const char *at, const char *end, int32_t *side)
{
    for (*side = 0; at < end && *at >= '0' && *at <= '9' && *side <= GRID_LONGEST_SIDE; at++)
        *side = *side * 10 + (*at - '0');
    return (at == end && *side >= 1 && *side <= GRID_LONGEST_SIDE) ||
           models_fail(context, "a side must be a number from 1 to %d", GRID_LONGEST_SIDE);
}

/* Other lines before "map", such as a title, are passed over. */
static bool read_header(ferry_context *context, text_lines *lines, grid_map *map)
{
    while (lines_advance(lines) && lines_after_word(lines, "MAP") != lines->end) {
        const char *width = lines_after_word(lines, "WIDTH");
        const char *height = lines_after_word(lines, "HEIGHT");
        text_lines type = *lines;
        type.start = lines_after_word(lines, "TYPE");
        if (type.start && !lines_after_word(&type, "OCTILE"))
            return models_fail(context, "the only type of map is octile");
        if ((width && !read_side(context, width, lines->end, &map->width)) ||
            (height && !read_side(context, height, lines->end, &map->height)))
            return false;
    }
    return (map->width && map->height && lines_after_word(lines, "MAP")) ||
           models_fail(context, "expected the lines \"height N\", \"width N\" and \"map\"");
}

static bool next_row(text_lines *lines)
{
    while (lines_advance(lines))
        if (!lines_at_blank(lines)) return true;
    return false;
}

static bool read_row(ferry_context *context, const text_lines *line, uint8_t *cells, int32_t width)
{
    const char *letters = lines_after_word(line, "");
    if (line->end - letters != width)
        return models_fail(context, "the row has %ld cells, but the width is %d",
                           (long)(line->end - letters), (int)width);
    for (int32_t x = 0; x < width; x++) {
        char letter = scan_upper(letters[x]);
        if (!letter || !strchr(".GSW@OT#", letter))
            return models_fail(context, "column %d is none of . G S (open), @ O T (blocked) or W",
                               (int)x + 1);
        if (letter == 'W') cells[x] = GRID_WATER;
        if (strchr(".GS", letter)) cells[x] = GRID_LAND;
    }
    return true;
}

static bool read_rows(ferry_context *context, text_lines *lines, const grid_map *map)
{
    for (int32_t y = 0; y < map->height; y++) {
        if (!next_row(lines))
            return models_fail(context, "the map ends after %d of its %d rows", (int)y,
                               (int)map->height);
        if (!read_row(context, lines, map->cells + (size_t)y * (size_t)map->width, map->width))
            return false;
    }
    return !next_row(lines) ||
           models_fail(context, "there are more rows than the height of %d", (int)map->height);
}

/* The cells are part of the model's identity, whatever the file's name or line endings. */
static void settle_cells(ferry_setup *setup, const grid_map *map)
{
    uint64_t hash = hash_fnv(HASH_FNV_START, map->cells, (size_t)map->width * (size_t)map->height);
    ferry_setup_settle(setup, "map",
                       models_phrase(setup, "%dx%d-%016llx", (int)map->width, (int)map->height,
                                     (unsigned long long)hash));
}

bool grid_read_map(ferry_setup *setup, const char *name, const char *text, size_t size,
                   grid_map *map)
{
    text_lines lines = lines_of(text, size);
    ferry_context trial = {0};
    *map = (grid_map){0};
    if (read_header(&trial, &lines, map)) {
        map->cells = ferry_setup_allocate(setup, (size_t)map->width * (size_t)map->height);
        if (!map->cells) return false;
        if (read_rows(&trial, &lines, map)) settle_cells(setup, map);
    }
    if (!trial.error.code) return true;
    return models_fail(setup->context, "%.300s, line %u: %.300s", name,
                       lines.number ? lines.number : 1, trial.error.message);
}
