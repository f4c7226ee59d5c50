/* ferry-river: priests and devils in a terminal. This file has the keys and the frame loop. */
#include "game.h"
#include "panel.h"
#include "scene.h"
#include "screen.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_USAGE = 2, EXIT_SYSTEM = 4 }; /* as the ferry command has them */

static const char usage[] =
    "usage: ferry-river\n\n"
    "Take three priests and three devils across a river, in a boat for two. Devils must never\n"
    "outnumber the priests on a bank. The keys are shown on the screen; q quits.\n";

/* Returns false to quit. */
static bool obey(game *play, int key)
{
    switch (key) {
    case 'p': game_move(play, "board-P", "That takes a priest on this bank and a seat."); break;
    case 'd': game_move(play, "board-D", "That takes a devil on this bank and a seat."); break;
    case 'P': game_move(play, "land-P", "No priest is aboard."); break;
    case 'D': game_move(play, "land-D", "No devil is aboard."); break;
    case ' ': game_move(play, "sail", "Someone has to row."); break;
    case 'n':
    case 'N': game_next(play); break;
    case 'h':
    case 'H': game_hint_more(play); break;
    case 'a':
    case 'A': game_toggle_autoplay(play); break;
    case 'u':
    case 'U': game_undo(play); break;
    case 'r':
    case 'R': game_restart(play); break;
    case 'q':
    case 'Q': return false;
    default: break;
    }
    return true;
}

static void run(game *play)
{
    scene view = {0};
    do {
        game_update(play);
        screen_begin_frame();
        if (screen_has_room(SCENE_ROWS + PANEL_ROWS))
            panel_draw(play, scene_draw(&view, play));
        else
            panel_draw_small(play);
    } while (play->error.code == FERRY_OK && obey(play, screen_end_frame()) &&
             !screen_is_interrupted());
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        bool asked = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0;
        if (!asked) fprintf(stderr, "ferry-river: unknown argument '%s'\n", argv[1]);
        fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : EXIT_USAGE;
    }
    if (!screen_open()) return EXIT_USAGE;
    game play;
    if (game_open(&play)) run(&play);
    game_close(&play);
    screen_close();
    if (play.error.code == FERRY_OK) return 0;
    fprintf(stderr, "ferry-river: %s\n", play.error.message);
    return EXIT_SYSTEM;
}
