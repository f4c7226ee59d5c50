/* The terminal, through ncurses: a centred page that clips whatever does not fit. */
#ifndef RIVER_SCREEN_H
#define RIVER_SCREEN_H

#include <stdbool.h>

enum { PAGE_COLUMNS = 76 };

typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_KEY,
    INK_GOOD,
    INK_BAD,
    INK_PRIEST,
    INK_DEVIL,
    INK_GRASS,
    INK_WATER,
    INK_BOAT,
    INK_SUN,
    INK_COUNT
} ink;

/* Says why on standard error if there is no terminal fit for the game. */
bool screen_open(void);
/* Restores the terminal. After a signal, the program then dies of it, as its parent expects. */
void screen_close(void);
bool screen_is_interrupted(void);

void screen_begin_frame(void);
/* Whether a whole page of this height fits. If so, it is centred for the rest of the frame. */
bool screen_has_room(int rows);
/* How much of the page can be seen. */
int screen_columns(void);
/* Returns the column after the text. */
int screen_put(int row, int column, ink colour, const char *text);
/* Shows the frame, and waits for the next one or a key. Returns the key, or -1. */
int screen_end_frame(void);

#endif
