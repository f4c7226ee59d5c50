/* Finding a level in a collection. Boards are told from titles, notes and banners by their look, so
 * one with a wrong letter in it keeps its number, and is refused at that line. */
#include "xsb.h"

enum { FEWEST_ROWS = 3, LONGEST_TITLE = 80 };

typedef struct span {
    const char *start, *end;
} span;

/* A board that is found but not yet read. */
typedef struct entry {
    text_lines first;
    uint32_t line_count;
    span title;
} entry;

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static bool is_board_letter(char character)
{
    return xsb_plain_cell(character) || is_one_of(character, "0123456789()|\xC2\xA0");
}

/* A row starts and ends in a wall, or in a box that can never move. */
static bool is_row(const text_lines *line)
{
    const char *start = line->start;
    const char *remark = memchr(start, ';', (size_t)(line->end - start));
    const char *end = remark ? remark : line->end;
    bool has_wall = memchr(start, '#', (size_t)(end - start)) != NULL;
    bool is_clean = true;
    for (const char *at = start; at < end; at++) is_clean &= is_board_letter(*at);
    if (is_clean && has_wall && !is_one_of(end[-1], "0123456789")) return true;
    while (start < end && is_one_of(*start, " \t-_")) start++;
    while (end > start && is_one_of(end[-1], " \t-_")) end--;
    return start < end && (is_clean ? *start == '*' : *start == '#' && end[-1] == '#');
}

/* Moves to the last row of a block, and tells whether that is a level and not a banner. */
static bool pass_rows(text_lines *lines, entry *found)
{
    size_t rows = 0;
    bool has_pieces = false;
    bool has_wall = false;
    bool is_clean = true;
    found->first = *lines;
    found->line_count = 0;
    text_lines ahead = *lines;
    do {
        *lines = ahead;
        found->line_count++;
        rows++;
        for (const char *at = lines->start; at < lines->end && *at != ';'; at++) {
            rows += *at == '|';
            has_pieces |= is_one_of(*at, "@+$");
            has_wall |= *at == '#';
            is_clean &= is_board_letter(*at) || *at == '\t';
        }
    } while (lines_advance(&ahead) && is_row(&ahead));
    return has_wall && (is_clean ? has_pieces || rows >= FEWEST_ROWS : has_pieces && rows > 1);
}

/* A comment block may hold boards. A "Comment:" that nothing closes is one line long. */
static bool pass_comment(text_lines *lines)
{
    if (!lines_after_word(lines, "COMMENT:")) return false;
    for (text_lines ahead = *lines; lines_advance(&ahead) && !lines_after_word(&ahead, "COMMENT:");)
        if (lines_after_word(&ahead, "COMMENT-END") || lines_after_word(&ahead, "COMMENT_END")) {
            *lines = ahead;
            break;
        }
    return true;
}

static bool is_note(const text_lines *line)
{
    return !lines_after_word(line, ";") && !is_row(line) &&
           memchr(line->start, ':', (size_t)(line->end - line->start));
}

static void take_title(const text_lines *line, span *title)
{
    const char *start = lines_after_word(line, "TITLE:");
    if (!start) start = lines_after_word(line, ";");
    if (!start && !is_note(line)) start = lines_after_word(line, "");
    if (start && start < line->end) *title = (span){start, line->end};
}

/* Notes such as "Title:" and "Author:" that follow a board directly belong to it. */
static void pass_notes(text_lines *lines, span *title)
{
    for (text_lines ahead = *lines; lines_advance(&ahead) && is_note(&ahead); *lines = ahead)
        if (!pass_comment(&ahead)) take_title(&ahead, title);
}

static bool next_entry(text_lines *lines, entry *found)
{
    found->title = (span){0};
    while (lines_advance(lines)) {
        if (pass_comment(lines)) continue;
        if (!is_row(lines)) {
            take_title(lines, &found->title);
        } else if (pass_rows(lines, found)) {
            pass_notes(lines, &found->title);
            return true;
        }
    }
    return false;
}

static const char *file_name(const ferry_setup *setup)
{
    return setup->options->source_name ? setup->options->source_name : "the collection";
}

static bool refuse_empty(ferry_setup *setup)
{
    return models_fail(setup->context,
                       "%.300s has no Sokoban level: rows of # @ + $ * . and spaces",
                       file_name(setup));
}

static bool find_by_number(ferry_setup *setup, text_lines lines, entry *found, uint32_t *number)
{
    *number = (uint32_t)ferry_setup_int(setup, "level", 1, INT32_MAX);
    if (setup->context->error.code) return false;
    for (uint32_t count = 0; count < *number; count++) {
        if (next_entry(&lines, found)) continue;
        if (count == 0) return refuse_empty(setup);
        return models_fail(setup->context, "%.300s has %u level%s, so no level %u",
                           file_name(setup), count, models_plural(count), *number);
    }
    return true;
}

static bool find_by_bookmark(ferry_setup *setup, text_lines lines, entry *found, uint32_t *number)
{
    ferry_bookmark *mark = setup->options->bookmark;
    if (!mark || mark->offset > setup->options->source_size)
        return models_fail(setup->context,
                           "level=all cannot be used here; give one level's number");
    if (mark->level) lines.rest = setup->options->source + mark->offset;
    lines.number = (uint32_t)mark->line;
    if (!next_entry(&lines, found)) return refuse_empty(setup);
    *number = mark->level + 1;
    *mark = (ferry_bookmark){.level = *number,
                             .line = lines.number,
                             .offset = (uint64_t)(lines.rest - setup->options->source)};
    entry next;
    mark->more = next_entry(&lines, &next);
    ferry_setup_settle(setup, "level", models_phrase(setup, "%u", *number));
    return true;
}

static bool wants_all(ferry_setup *setup)
{
    const char *text = ferry_setup_text(setup, "level");
    return text && scan_take(&text, 'A') && scan_take(&text, 'L') && scan_take(&text, 'L') &&
           !scan_peek(&text);
}

static const char *keep_title(ferry_setup *setup, span title)
{
    if (!title.start) return NULL;
    int length = LONGEST_TITLE;
    if (title.end - title.start <= LONGEST_TITLE)
        length = (int)(title.end - title.start);
    else
        while (length > 0 && ((unsigned char)title.start[length] & 0xC0) == 0x80) length--;
    return models_phrase(setup, "%.*s", length, title.start);
}

static bool only_numbers_it(const char *title, uint32_t number)
{
    uint32_t said = 0;
    return scan_number(&title, &said) && said == number && !scan_peek(&title);
}

static bool read_from_source(ferry_setup *setup, xsb_level *level, xsb_grid *grid)
{
    text_lines lines = lines_of(setup->options->source, setup->options->source_size);
    entry found = {0};
    if (!(wants_all(setup) ? find_by_bookmark : find_by_number)(setup, lines, &found,
                                                                &level->number))
        return false;
    level->title = keep_title(setup, found.title);
    if (level->title && only_numbers_it(level->title, level->number)) level->title = NULL;
    ferry_context trial = {0};
    return xsb_read_board(&trial, &found.first, found.line_count, grid) ||
           models_fail(setup->context, "%.300s, level %u, line %u: %.300s", file_name(setup),
                       level->number, found.first.number, trial.error.message);
}

static bool read_from_text(ferry_setup *setup, const char *text, xsb_grid *grid)
{
    if (ferry_setup_given(setup, "level"))
        return models_fail(setup->context, "a level is picked from a file, as in pack.xsb:level=2");
    ferry_context trial = {0};
    return xsb_read_rows(&trial, text, grid) ||
           models_fail(setup->context, "not a Sokoban board: %.300s; the form is #####|#@$.#|#####",
                       trial.error.message);
}

bool xsb_read_level(ferry_setup *setup, const char *fallback, xsb_level *level)
{
    const ferry_model_options *options = setup->options;
    xsb_grid grid = {0};
    *level = (xsb_level){0};
    if (!(options->source
              ? read_from_source(setup, level, &grid)
              : read_from_text(setup, options->state ? options->state : fallback, &grid)))
        return false;
    level->width = grid.width;
    level->height = grid.height;
    level->cells = models_keep(setup, grid.cells, (size_t)grid.width * grid.height);
    return !setup->context->error.code;
}
