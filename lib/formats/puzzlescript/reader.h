/* Reading a game's source: lines without their comments, then a function for each section. */
#ifndef FERRY_PUZZLESCRIPT_READER_H
#define FERRY_PUZZLESCRIPT_READER_H

#include "game.h"

typedef enum ps_section {
    PS_PRELUDE,
    PS_OBJECTS,
    PS_LEGEND,
    PS_SOUNDS,
    PS_COLLISION_LAYERS,
    PS_RULES,
    PS_WIN_CONDITIONS,
    PS_LEVELS,
    PS_SECTIONS
} ps_section;

typedef enum ps_object_part { PS_OBJECT_NAME, PS_OBJECT_COLOURS, PS_OBJECT_SPRITE } ps_object_part;

/* Part of the line. It is empty at the line's end. */
typedef struct ps_word {
    char *text;
    size_t length;
} ps_word;

typedef struct ps_reader {
    const ps_loader *loader;
    ps_game *game;
    ps_section section;

    char *rest; /* the lines still to read; NULL after the last */
    uint32_t line;
    uint32_t comment_depth, comment_line;
    char *text; /* what is left of the line */
    bool blank; /* it had not even a comment */

    ps_word backdrop;    /* the prelude's colour, which waits for its palette */
    ps_object_part part; /* that comes next */
    uint32_t colours[10], colour_count, sprite_rows;
    uint32_t loop_count, loop_line; /* the line is 0 outside a loop */
    bool in_level;
} ps_reader;

/* For "%.*s". */
#define PS_QUOTE(word) (int)MIN((word).length, (size_t)60), (word).text

#define PS_MISTAKE(reader, ...) ps_mistake((reader)->loader, (reader)->line, __VA_ARGS__)

/* ---- lines.c ---- */

/* Takes the next line, less its comments, the text of a message and spaces at both ends. */
bool ps_next_line(ps_reader *reader);
/* Each of the `marks` is a word by itself, and so is "->" if '-' is among them. */
ps_word ps_next_word(ps_reader *reader, const char *marks);
bool ps_word_is(ps_word word, const char *text);
/* The word's place in a list that ends with NULL, or PS_NONE. */
uint32_t ps_word_among(ps_word word, const char *const *list);
/* The section that a line opens, or PS_PRELUDE. */
ps_section ps_section_named(const char *line, size_t length);
const char *ps_section_name(ps_section section);

/* ---- names.c ---- */

/* A new name with no objects yet, which lasts until the next is declared; or NULL. */
ps_name *ps_declare(ps_reader *reader, ps_word word, ps_name_kind kind);
/* Fails if the word is no name, with the nearest that is. */
bool ps_look_up(ps_reader *reader, ps_word word, uint32_t *name);
bool ps_read_legend(ps_reader *reader);
bool ps_read_layer(ps_reader *reader);
/* Once the whole source is read. */
bool ps_finish_names(ps_reader *reader);

/* ---- colours.c ---- */

uint32_t ps_palette_named(ps_word word); /* or PS_NONE */
bool ps_read_colour(uint32_t palette, ps_word word, uint32_t *colour);

/* ---- read_rule.c ---- */

bool ps_read_rule(ps_reader *reader);

#endif
