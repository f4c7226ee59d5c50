/* Reads a scenario of the Moving AI benchmarks. After a line with the version, each line is a
 * query: a bucket, the map's file, its width and height, the start, the goal and the least cost. */
#include "grid.h"

#include "models/levels.h"
#include "models/text_lines.h"

#define SEPARATORS " \t,;\"|"

enum { WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, NUMBERS };
enum { LONGEST_NAME = 400 };

bool grid_is_scenario(const ferry_model_options *options)
{
    const char *extension = options->source_name ? strrchr(options->source_name, '.') : NULL;
    return options->source && extension && text_alike(extension, ".scen");
}

static const char *skip_separators(const char *at, const char *end)
{
    while (at < end && strchr(SEPARATORS, *at)) at++;
    return at;
}

/* A query opens with its bucket's number. Other lines, such as the version, are passed over. */
static bool next_query(text_lines *lines)
{
    while (lines_advance(lines)) {
        const char *first = skip_separators(lines->start, lines->end);
        if (first < lines->end && scan_is_digit(*first)) return true;
    }
    return false;
}

/* Takes a whole number and the separator after it. */
static bool take_number(const char **at, const char *end, uint32_t *number)
{
    const char *first = *at;
    for (*number = 0; *at < end && scan_is_digit(**at); ++*at)
        *number = MIN(*number * 10 + (uint32_t)(**at - '0'), GRID_LONGEST_SIDE + 1);
    const char *last = *at;
    *at = skip_separators(last, end);
    return last > first && (*at > last || last == end);
}

/* The map's name may hold spaces, so it ends where six numbers follow. */
static bool read_query(ferry_setup *setup, const text_lines *line, grid_query *query)
{
    const char *name = skip_separators(line->start, line->end);
    uint32_t numbers[NUMBERS];
    if (!take_number(&name, line->end, numbers)) return false;
    for (const char *name_end = name; name_end < line->end && name_end - name < LONGEST_NAME;
         name_end++) {
        const char *at = skip_separators(name_end, line->end);
        if (at == name_end) continue;
        size_t count = 0;
        while (count < NUMBERS && take_number(&at, line->end, &numbers[count])) count++;
        if (count < NUMBERS) continue;
        query->map_name = models_phrase(setup, "%.*s", (int)(name_end - name), name);
        query->width = numbers[WIDTH];
        query->height = numbers[HEIGHT];
        query->from = models_phrase(setup, "%u/%u", numbers[FROM_X], numbers[FROM_Y]);
        query->to = models_phrase(setup, "%u/%u", numbers[TO_X], numbers[TO_Y]);
        return true;
    }
    return false;
}

static bool find_query(ferry_setup *setup, grid_query *query)
{
    const ferry_model_options *options = setup->options;
    ferry_bookmark *mark = NULL;
    query->number = level_wanted(setup, &mark);
    if (!query->number) return false;
    text_lines lines = lines_of(options->source, options->source_size);
    for (uint32_t count = lines_resume(&lines, options->source, mark); count < query->number;
         count++)
        if (!next_query(&lines))
            return models_fail(setup->context, "%.300s has %u quer%s, so no level %u",
                               options->source_name, count, count == 1 ? "y" : "ies",
                               query->number);
    query->place = models_phrase(setup, "%.300s, level %u, line %u", options->source_name,
                                 query->number, lines.number);
    if (mark) {
        text_lines ahead = lines;
        lines_mark(&lines, options->source, next_query(&ahead), mark);
    }
    return read_query(setup, &lines, query) ||
           models_fail(setup->context,
                       "%s: expected a bucket, a map's name, its width and height, "
                       "and the X and Y of the start and the goal",
                       query->place);
}

bool grid_read_scenario(ferry_setup *setup, grid_query *query, grid_map *map)
{
    const ferry_model_options *options = setup->options;
    if (ferry_setup_given(setup, "from") || ferry_setup_given(setup, "to"))
        return models_fail(setup->context,
                           "a scenario gives from and to itself; pick a query with level=");
    if (!options->read_file)
        return models_fail(setup->context, "%.300s names a map, but no other file can be read here",
                           options->source_name);
    if (!find_query(setup, query)) return false;
    ferry_setup_settle(setup, "level", NULL); /* the map and the two ends tell it */

    size_t size = 0;
    ferry_error error = {0};
    const char *text = options->read_file(options->read_file_user, query->map_name, &size, &error);
    if (!text) return models_fail(setup->context, "%s: %s", query->place, error.message);
    if (!grid_read_map(setup, query->map_name, text, size, map)) return false;
    return (query->width == (uint32_t)map->width && query->height == (uint32_t)map->height) ||
           models_fail(setup->context, "%s: the query is for a map of %ux%u, but %.200s is %dx%d",
                       query->place, query->width, query->height, query->map_name, (int)map->width,
                       (int)map->height);
}
