/* ferry play: a line in, a reply out, so that a terminal and a pipe are served alike. */
#include "play/play.h"
#include "context/runner.h"
#include "io/console.h"
#include "io/lines.h"
#include "io/output.h"
#include "io/terminal.h"

#include <ctype.h>
#include <string.h>

enum { OWN_SIDE };
enum { MOST_AUTOMATIC_MOVES = 1000 }; /* in a row, where the person's turn may never come */

static const command_option own_options[] = {
    {"side", 0, OPTION_OWN + OWN_SIDE,
     "yours in a game: first (default), second, both, or a player's name", "SIDE"},
    {0}};

static bool await_turn(play_state *self, ferry_error *error)
{
    for (int i = 0; play_is_automatic(self) && !runner_interrupted(); i++) {
        if (i == MOST_AUTOMATIC_MOVES) {
            printf("Your turn has not come in %d moves.\n", MOST_AUTOMATIC_MOVES);
            break;
        }
        if (!play_automatic_move(self, error) || !output_flush(error)) return false;
    }
    return !self->needs_drawing || play_draw(self, error);
}

/* The next line without the spaces around it; NULL at the end. A line that no terminal has echoed
 * is printed, so that the output reads as a dialogue. */
static const char *ask(line_reader *lines, ferry_error *error)
{
    terminal_print(stdout, STYLE_STRONG, "> ");
    if (!output_flush(error)) return NULL;
    if (!lines_next(lines, error)) {
        putchar('\n');
        return NULL;
    }
    char *end = lines->text + strlen(lines->text);
    while (end > lines->text && isspace((unsigned char)end[-1])) *--end = '\0';
    const char *line = lines->text + strspn(lines->text, " \t");
    if (!console_is_terminal(stdin)) terminal_line(stdout, STYLE_PLAIN, "%.200s", line);
    return line;
}

static void converse(play_state *self, line_reader *lines, ferry_error *error)
{
    terminal_line(stdout, STYLE_FAINT, "Type a move, or hint, undo, restart, help or quit.");
    while (!self->has_left && !runner_interrupted() && await_turn(self, error)) {
        const char *line = runner_interrupted() ? NULL : ask(lines, error);
        if (!line) return;
        if (lines->too_long)
            failure_set(error, FERRY_BAD_INPUT, "a line holds at most %d bytes", LINES_MAX_LENGTH);
        else if (!*line || play_line(self, line, error))
            continue;
        if (error->code != FERRY_BAD_INPUT) return;
        terminal_line(stdout, STYLE_DOUBTFUL, "%s", error->message);
        error->code = FERRY_OK;
    }
}

static exit_status run(const command_options *options, ferry_error *error)
{
    play_state self = {.options = *options, .is_human = {true, false}};
    const char *side = options->own[OWN_SIDE];
    /* A solver that is named is meant as the opponent, in place of the game's own. */
    if (options->solver && !options->scripted) self.options.scripted = FERRY_SCRIPTED_NONE;
    line_reader lines;
    if (lines_open(&lines, "-", error) &&
        context_load(&self.context, &self.options, WITH_SESSION, error) &&
        play_begin(&self, error) &&
        (!side || play_take_side(&self, side, error) || failure_locate(error, "--side"))) {
        lines.whole = true;
        lines.keep_blank = console_is_terminal(stdin); /* a bare Enter gets a new prompt */
        converse(&self, &lines, error);
    }
    lines_close(&lines);
    context_close(&self.context);
    return failure_status(error);
}

const command cmd_play = {
    .name = "play",
    .summary = "play a puzzle, or a game against the computer",
    .details = "Draws the board and reads a move a line, from a terminal or a pipe. You can also "
               "type hint, undo, restart, help or quit. --skill is the computer's; hints are "
               "always at full strength. Each of its moves and hints takes at most 2 s unless "
               "--time says otherwise.",
    .examples = "  ferry play river\n"
                "  ferry play connect4 --skill normal --side second\n"
                "  ferry play pig --seed $RANDOM\n"
                "  printf '5\\nhint\\n' | ferry play tictactoe\n",
    .groups = GROUP_POSITION | GROUP_PLAYER | GROUP_BUDGET,
    .own_options = own_options,
    .default_seconds = 2,
    .run = run,
};
