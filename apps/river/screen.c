#include "screen.h"

#include <curses.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { FRAME_MILLISECONDS = 33, DEFAULT_COLOUR = -1 };

static const struct {
    short front, back;
    attr_t style;
} inks[INK_COUNT] = {
    [INK_PLAIN] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_NORMAL},
    [INK_STRONG] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_BOLD},
    [INK_KEY] = {COLOR_CYAN, DEFAULT_COLOUR, A_BOLD},
    [INK_GOOD] = {COLOR_GREEN, DEFAULT_COLOUR, A_BOLD},
    [INK_BAD] = {COLOR_RED, DEFAULT_COLOUR, A_BOLD},
    [INK_PRIEST] = {DEFAULT_COLOUR, DEFAULT_COLOUR, A_BOLD},
    [INK_DEVIL] = {COLOR_RED, DEFAULT_COLOUR, A_BOLD},
    [INK_GRASS] = {COLOR_BLACK, COLOR_GREEN, A_NORMAL},
    [INK_WATER] = {COLOR_CYAN, COLOR_BLUE, A_BOLD},
    [INK_BOAT] = {COLOR_BLACK, COLOR_YELLOW, A_NORMAL},
    [INK_SUN] = {COLOR_YELLOW, DEFAULT_COLOUR, A_BOLD},
};

static SCREEN *terminal;
static int top, left; /* of the page */
static volatile sig_atomic_t interruption;

static void note_signal(int number)
{
    interruption = number;
}

/* ncurses leaves alone the signals that already have a handler, so this comes first. */
static void catch_signals(void)
{
    static const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    struct sigaction action = {.sa_handler = note_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}

static void choose_colours(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) return;
    for (int i = 0; i < INK_COUNT; i++) init_pair((short)(i + 1), inks[i].front, inks[i].back);
}

bool screen_open(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        fprintf(stderr, "ferry-river: standard %s is not a terminal; in a script, use ferry hint\n",
                isatty(STDIN_FILENO) ? "output" : "input");
        return false;
    }
    catch_signals();
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal || !tigetstr("cup")) {
        if (terminal) screen_close();
        const char *name = getenv("TERM");
        fprintf(stderr, "ferry-river: TERM='%s' is unknown or cannot move the cursor\n",
                name ? name : "");
        return false;
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE); /* or an arrow key would arrive as letters, and play them */
    timeout(FRAME_MILLISECONDS);
    curs_set(0);
    choose_colours();
    return true;
}

void screen_close(void)
{
    endwin();
    delscreen(terminal);
    if (!interruption) return;
    signal(interruption, SIG_DFL);
    raise(interruption);
}

bool screen_is_interrupted(void)
{
    return interruption != 0;
}

/* Every frame is drawn whole at the size of the moment, so a resize needs nothing more. */
void screen_begin_frame(void)
{
    erase();
    top = left = 0;
}

bool screen_has_room(int rows)
{
    if (LINES < rows || COLS < PAGE_COLUMNS) return false;
    top = (LINES - rows) / 2;
    left = (COLS - PAGE_COLUMNS) / 2;
    return true;
}

int screen_columns(void)
{
    return COLS < PAGE_COLUMNS ? COLS : PAGE_COLUMNS;
}

int screen_put(int row, int column, ink colour, const char *text)
{
    chtype look = (chtype)COLOR_PAIR((int)colour + 1) | inks[colour].style;
    for (; *text; text++, column++)
        if (column < screen_columns())
            mvaddch(top + row, left + column, look | (unsigned char)*text);
    return column;
}

int screen_end_frame(void)
{
    refresh();
    return getch();
}
