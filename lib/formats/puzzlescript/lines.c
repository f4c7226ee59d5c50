/* The source as lines and words. Comments are in parentheses, which nest and may span lines. */
#include "reader.h"

#include "base/text.h"
#include "base/utf8.h"

#include <ferry/puzzlescript.h>

static const char *const section_names[PS_SECTIONS] = {"prelude",       "objects",         "legend",
                                                       "sounds",        "collisionlayers", "rules",
                                                       "winconditions", "levels"};

/* Runs of capitals in Unicode, and how far on their small letters are. At a distance of 1 the two
 * alternate. PuzzleScript's level editor writes the legend's characters in lower case. */
static const struct {
    uint16_t first, last, distance;
} capitals[] = {
    {0xC0, 0xD6, 32},    {0xD8, 0xDE, 32},    {0x100, 0x12E, 1},    {0x132, 0x136, 1},
    {0x139, 0x147, 1},   {0x14A, 0x176, 1},   {0x179, 0x17D, 1},    {0x1A0, 0x1A4, 1},
    {0x1CB, 0x1DB, 1},   {0x1DE, 0x1EE, 1},   {0x1F8, 0x21E, 1},    {0x222, 0x232, 1},
    {0x246, 0x24E, 1},   {0x388, 0x38A, 37},  {0x391, 0x3A1, 32},   {0x3A3, 0x3AB, 32},
    {0x3D8, 0x3EE, 1},   {0x400, 0x40F, 80},  {0x410, 0x42F, 32},   {0x460, 0x480, 1},
    {0x48A, 0x4BE, 1},   {0x4C1, 0x4CD, 1},   {0x4D0, 0x52E, 1},    {0x531, 0x556, 48},
    {0x1E00, 0x1E94, 1}, {0x1EA0, 0x1EFE, 1}, {0x2160, 0x216F, 16}, {0x24B6, 0x24CF, 26},
    {0xFF21, 0xFF3A, 32}};

static uint32_t lower_case(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(capitals) && code >= capitals[i].first; i++)
        if (code <= capitals[i].last &&
            (capitals[i].distance > 1 || (code - capitals[i].first) % 2 == 0))
            return code + capitals[i].distance;
    return code;
}

void ps_fold_case(char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        text[i] = text_lower(text[i]);
        utf8_character character = utf8_first(text + i);
        if (!character.valid || character.length == 1) continue;
        /* Each byte holds six bits, under a mark that stays as it is. */
        uint32_t flips = character.code ^ lower_case(character.code);
        for (size_t byte = character.length; flips; flips >>= 6)
            ((unsigned char *)text)[i + --byte] ^= flips & 0x3FU;
    }
}

static bool is_line_end(char character)
{
    return character == '\n' || character == '\r';
}

/* A message runs to the end of its line, whatever parentheses it holds. `before` is the last
 * character before it that is no space, or NUL. */
static bool starts_message(const ps_reader *reader, const char *at, char before, bool after_arrow)
{
    if (*at != 'm' || strncmp(at, "message", 7) != 0) return false;
    if (reader->section == PS_LEVELS) return !before;
    return reader->section == PS_RULES && after_arrow && strchr(" \t]>", at[-1]) &&
           (!at[7] || at[7] == '(' || text_is_space(at[7]));
}

/* Comments become spaces, so that offsets still match those of the source as written. So does a
 * stray closing parenthesis, which PuzzleScript lets pass. */
static void blank_comments(ps_reader *reader, char *line)
{
    char before = '\0';
    bool after_arrow = false, in_brackets = false;
    for (char *at = line; *at; at++) {
        if (*at == '(' && reader->comment_depth++ == 0) reader->comment_line = reader->line;
        if (reader->comment_depth || *at == ')') {
            if (*at == ')' && reader->comment_depth) reader->comment_depth--;
            *at = ' ';
        } else if (starts_message(reader, at, before, after_arrow && !in_brackets)) {
            at[7] = '\0';
            return;
        } else if (!text_is_space(*at)) {
            after_arrow |= before == '-' && *at == '>';
            in_brackets = *at == '[' || (in_brackets && *at != ']');
            before = *at;
        }
    }
}

static char *skip_spaces(char *text)
{
    while (text_is_space(*text)) text++;
    return text;
}

bool ps_next_line(ps_reader *reader)
{
    char *line = reader->rest;
    if (!line) return false;
    char *end = line + strcspn(line, "\r\n");
    reader->rest = *end ? end + 1 + (end[0] == '\r' && end[1] == '\n') : NULL;
    *end = '\0';
    reader->line++;
    reader->blank = !reader->comment_depth && !*skip_spaces(line);
    blank_comments(reader, line);
    reader->text = skip_spaces(line);
    end = reader->text + strlen(reader->text);
    while (end > reader->text && text_is_space(end[-1])) *--end = '\0';
    return true;
}

static size_t mark_length(const char *text, const char *marks)
{
    if (!*text || !strchr(marks, *text)) return 0;
    if (*text == '-') return text[1] == '>' ? 2 : 0;
    return 1;
}

ps_word ps_next_word(ps_reader *reader, const char *marks)
{
    char *text = skip_spaces(reader->text);
    size_t length = mark_length(text, marks);
    if (length == 0)
        while (text[length] && !text_is_space(text[length]) && !mark_length(text + length, marks))
            length++;
    reader->text = text + length;
    return (ps_word){text, length};
}

bool ps_word_is(ps_word word, const char *text)
{
    return strlen(text) == word.length && memcmp(word.text, text, word.length) == 0;
}

uint32_t ps_word_among(ps_word word, const char *const *list)
{
    for (uint32_t i = 0; list[i]; i++)
        if (ps_word_is(word, list[i])) return i;
    return PS_NONE;
}

ps_section ps_section_named(const char *line, size_t length)
{
    for (ps_section section = PS_OBJECTS; section < PS_SECTIONS; section++)
        if (length == strlen(section_names[section]) &&
            text_span_alike(line, length, section_names[section]))
            return section;
    return PS_PRELUDE;
}

const char *ps_section_name(ps_section section)
{
    return section_names[section];
}

/* A collection of Sokoban levels may well have a line that says "Levels" or "Legend". */
int32_t ferry_puzzlescript_recognises(const char *text, size_t size)
{
    for (size_t at = utf8_bom_length(text, size); at < size;) {
        while (at < size && text_is_space(text[at])) at++;
        size_t start = at;
        while (at < size && !text_is_space(text[at]) && text[at] != '(') at++;
        ps_section section = ps_section_named(text + start, at - start);
        while (at < size && text_is_space(text[at]) && !is_line_end(text[at])) at++;
        bool alone = at == size || is_line_end(text[at]) || text[at] == '(';
        if (alone && (section == PS_OBJECTS || section == PS_COLLISION_LAYERS ||
                      section == PS_WIN_CONDITIONS))
            return 1;
        while (at < size && !is_line_end(text[at])) at++;
    }
    return 0;
}
