/* One level's size and characters, and its boards as text. */
#ifndef FERRY_PUZZLESCRIPT_LEVEL_H
#define FERRY_PUZZLESCRIPT_LEVEL_H

#include "planes.h"

/* A name of one character that stands for a whole cell. */
typedef struct ps_glyph {
    char text[5]; /* as the source spells it */
    uint64_t key; /* of its objects, the background among them */
    uint32_t name;
} ps_glyph;

typedef struct ps_level {
    const ps_game *game;
    uint32_t number; /* from 1 */
    uint32_t line;
    ps_grid grid;
    uint32_t background;       /* the object under a character that names none of that layer */
    uint64_t *board;           /* as drawn in the source */
    LIST(ps_glyph) glyphs;     /* those that the level uses come first */
    const ps_object **by_name; /* all the objects, sorted */
} ps_level;

/* Fills a zeroed level. */
bool ps_level_read(const ps_loader *loader, const ps_game *game, uint32_t number, ps_level *level);

/* Of a cell's contents; or NULL. */
const ps_glyph *ps_glyph_at(const ps_level *level, const uint64_t *board, uint32_t cell);

void ps_write_board(const ps_level *level, const uint64_t *board, ferry_text *out);
/* Reads one board into `board`. Returns the rest of the text; or NULL, having set `error`. */
const char *ps_read_board(const ps_level *level, const char *text, uint64_t *board,
                          ferry_error *error);

#endif
