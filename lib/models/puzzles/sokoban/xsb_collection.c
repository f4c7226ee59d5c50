/* Finding a level in a collection. Boards are told from titles, notes and banners by their look, so
 * one with a wrong letter in it keeps its number, and is refused at that line. Titles, saved
 * games and empty rows follow the SOK format, version 0.17. */
#include "xsb.h"

#include "base/utf8.h"
#include "models/levels.h"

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

static bool is_made_of(const text_lines *line, const char *set, const char *needed)
{
    bool has_needed = false;
    for (const char *at = line->start; at < line->end; at++) {
        if (!is_one_of(*at, set)) return false;
        has_needed |= is_one_of(*at, needed);
    }
    return has_needed;
}

/* Whether the rows from this line on hold a player. */
static bool block_has_player(text_lines lines)
{
    do {
        for (const char *at = lines.start; at < lines.end && *at != ';'; at++)
            if (is_one_of(*at, "@+pP")) return true;
    } while (lines_advance(&lines) && is_row(&lines));
    return false;
}

/* Moves to a board's next row. An empty row within a board is written as dashes. Between two parts
 * that each have a player, dashes are a rule between levels. */
static bool next_row(text_lines *lines, bool *has_player)
{
    bool passed_dashes = false;
    while (lines_advance(lines)) {
        if (is_row(lines)) {
            if (!passed_dashes) return true;
            const bool has_another = block_has_player(*lines);
            if (*has_player && has_another) return false;
            *has_player |= has_another;
            return true;
        }
        if (!is_made_of(lines, " \t-_", "-_")) break;
        passed_dashes = true;
    }
    return false;
}

/* Moves to the last row of a block, and tells whether that is a level and not a banner. */
static bool pass_rows(text_lines *lines, entry *found)
{
    size_t rows = 0;
    bool has_pieces = false;
    bool has_wall = false;
    bool is_clean = true;
    found->first = *lines;
    bool has_player = block_has_player(*lines);
    text_lines ahead = *lines;
    do {
        *lines = ahead;
        found->line_count = lines->number - found->first.number + 1;
        rows++;
        for (const char *at = lines->start; at < lines->end && *at != ';'; at++) {
            rows += *at == '|';
            has_pieces |= is_one_of(*at, "@+$");
            has_wall |= *at == '#';
            is_clean &= is_board_letter(*at) || *at == '\t';
        }
    } while (next_row(&ahead, &has_player));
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

/* "Author: Name", or a comment that opens with "::". */
static bool is_note(const text_lines *line)
{
    return !lines_after_word(line, ";") && !is_row(line) &&
           memchr(line->start, ':', (size_t)(line->end - line->start));
}

static bool take_title(const text_lines *line, const char *opening, span *title)
{
    const char *start = lines_after_word(line, opening);
    if (start && start < line->end) *title = (span){start, line->end};
    return start != NULL;
}

/* The notes in the paragraph that follows a board directly belong to it. */
static void pass_notes(text_lines *lines, span *title)
{
    for (text_lines ahead = *lines; lines_advance(&ahead) && !lines_at_blank(&ahead) &&
                                    !is_row(&ahead) && !lines_after_word(&ahead, ";");) {
        if (!is_note(&ahead)) continue;
        if (!pass_comment(&ahead)) take_title(&ahead, "TITLE:", title);
        *lines = ahead;
    }
}

/* A board's title is the last line of text before it, if that line opens its paragraph and is not
 * the moves of a saved game. A "Title:" or a comment after a semicolon serves too. */
static bool next_entry(text_lines *lines, entry *found)
{
    found->title = (span){0};
    bool may_be_title = true;
    while (lines_advance(lines)) {
        if (is_row(lines)) {
            if (!pass_rows(lines, found)) continue;
            pass_notes(lines, &found->title);
            return true;
        }
        if (lines_at_blank(lines) || take_title(lines, ";", &found->title)) {
            may_be_title = true;
        } else if (pass_comment(lines) || take_title(lines, "TITLE:", &found->title) ||
                   is_note(lines)) {
            may_be_title = false;
        } else {
            found->title = (span){0};
            if (may_be_title && !is_made_of(lines, "lurdLURD0123456789()[]* ", "lurdLURD"))
                take_title(lines, "", &found->title);
            may_be_title = false;
        }
    }
    return false;
}

static const char *file_name(const ferry_setup *setup)
{
    return setup->options->source_name ? setup->options->source_name : "the collection";
}

static bool find_entry(ferry_setup *setup, entry *found, uint32_t *number)
{
    const ferry_model_options *options = setup->options;
    text_lines lines = lines_of(options->source, options->source_size);
    ferry_bookmark *mark = NULL;
    *number = level_wanted(setup, &mark);
    if (!*number) return false;
    for (uint32_t count = lines_resume(&lines, options->source, mark); count < *number; count++) {
        if (next_entry(&lines, found)) continue;
        if (count == 0)
            return models_fail(setup->context,
                               "%.300s has no Sokoban level: rows of # @ + $ * . and spaces",
                               file_name(setup));
        return models_fail(setup->context, "%.300s has %u level%s, so no level %u",
                           file_name(setup), count, models_plural(count), *number);
    }
    text_lines ahead = lines;
    if (mark) lines_mark(&lines, options->source, next_entry(&ahead, &(entry){0}), mark);
    return true;
}

static const char *keep_title(ferry_setup *setup, span title)
{
    if (!title.start) return NULL;
    size_t length = (size_t)(title.end - title.start);
    if (length > LONGEST_TITLE) length = utf8_cut(title.start, LONGEST_TITLE);
    return models_phrase(setup, "%.*s", (int)length, title.start);
}

static bool only_numbers_it(const char *title, uint32_t number)
{
    uint32_t said = 0;
    return scan_number(&title, &said) && said == number && !scan_peek(&title);
}

static bool read_from_source(ferry_setup *setup, xsb_level *level, xsb_grid *grid)
{
    entry found = {0};
    if (!find_entry(setup, &found, &level->number)) return false;
    ferry_setup_settle(setup, "level", models_phrase(setup, "%u", level->number));
    level->title = keep_title(setup, found.title);
    if (level->title && only_numbers_it(level->title, level->number)) level->title = NULL;
    ferry_context trial = {0};
    return (xsb_read_board(&trial, &found.first, found.line_count, grid) &&
            xsb_keep_board(setup, &trial, grid, level)) ||
           models_fail(setup->context, "%.300s, level %u, line %u: %.300s", file_name(setup),
                       level->number, found.first.number, trial.error.message);
}

static bool read_from_text(ferry_setup *setup, const char *text, xsb_level *level, xsb_grid *grid)
{
    if (ferry_setup_given(setup, "level"))
        return models_fail(setup->context, "a level is picked from a file, as in pack.xsb:level=2");
    ferry_context trial = {0};
    return (xsb_read_rows(&trial, text, grid) && xsb_keep_board(setup, &trial, grid, level)) ||
           models_fail(setup->context, "not a Sokoban board: %.300s; the form is #####|#@$.#|#####",
                       trial.error.message);
}

bool xsb_read_level(ferry_setup *setup, const char *fallback, xsb_level *level)
{
    const ferry_model_options *options = setup->options;
    xsb_grid grid = {0};
    *level = (xsb_level){0};
    if (options->source) return read_from_source(setup, level, &grid);
    return read_from_text(setup, options->state ? options->state : fallback, level, &grid);
}
