/* What can be typed in `ferry play`. A legal move's name comes before a command's, so a command may
 * also be written with a slash. */
#include "play.h"

#include "io/terminal.h"
#include "report/answer_text.h"
#include "request/quantity.h"

#include <string.h>
#include <strings.h>

typedef struct play_command {
    const char *name;
    char letter;         /* its short form; or 0 */
    const char *operand; /* for the help; NULL if it takes none */
    const char *help;
    bool (*run)(play_state *self, const char *operand, ferry_error *error);
} play_command;

static bool give_hint(play_state *self, bool all, ferry_error *error)
{
    answer_report report;
    const ferry_skill skill = ferry_session_hint_skill(self->context.session);
    if (!play_search(self, all ? FERRY_ASK_GRADES : 0, skill, &report, error)) return false;
    answer_print_advice(&self->context, &report, ANSWER_NEXT_MOVE, error);
    return !error->code;
}

static bool hint(play_state *self, const char *operand, ferry_error *error)
{
    if (*operand && strcasecmp(operand, "all") != 0)
        return failure_set(error, FERRY_BAD_INPUT, "type `hint`, or `hint all`");
    return give_hint(self, *operand != '\0', error);
}

static bool go(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    return play_automatic_move(self, error);
}

static bool undo(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    return play_undo(self, error);
}

static bool restart(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    self->options.seed++; /* or the same moves would meet the same replies and dice */
    return play_begin(self, error);
}

static bool list_moves(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    return play_list_moves(self, UINT32_MAX, error);
}

static bool draw_board(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    return play_draw(self, error);
}

static bool set_skill(play_state *self, const char *operand, ferry_error *error)
{
    if (!quantity_skill(operand, &self->options.skill, error) ||
        ferry_session_set_difficulty(self->context.session, self->options.skill, error))
        return false;
    terminal_line(stdout, STYLE_PLAIN, "The computer's skill is now %s.", operand);
    return true;
}

static bool set_side(play_state *self, const char *operand, ferry_error *error)
{
    if (!play_take_side(self, operand, error)) return false;
    self->needs_drawing = true;
    return true;
}

static bool quit(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    (void)error;
    self->has_left = true;
    return true;
}

static bool help(play_state *self, const char *operand, ferry_error *error);

static const play_command commands[] = {
    {"hint", 'h', "[all]", "the best move; with all, what every move leads to", hint},
    {"go", 'g', NULL, "let the computer make this move", go},
    {"undo", 'u', NULL, "take back your last move", undo},
    {"restart", 0, NULL, "start again", restart},
    {"moves", 'm', NULL, "list the legal moves", list_moves},
    {"board", 0, NULL, "draw the board again", draw_board},
    {"side", 0, "SIDE", "in a game, play first, second or both", set_side},
    {"skill", 0, "LEVEL", "make the computer easy, normal, hard or perfect", set_skill},
    {"help", '?', NULL, "show this list", help},
    {"quit", 'q', NULL, "leave; so does Ctrl-D", quit},
    {0},
};

static bool help(play_state *self, const char *operand, ferry_error *error)
{
    (void)operand;
    (void)error;
    const char *notation = self->context.source.type->move_notation;
    if (notation) terminal_line(stdout, STYLE_PLAIN, "A move: %s", notation);
    puts("Type a move, or one of these. If a move has the same name, put / first.");
    for (const play_command *each = commands; each->name; each++) {
        terminal_print(stdout, STYLE_STRONG, "  %c  %-7s", each->letter ? each->letter : ' ',
                       each->name);
        printf(" %-6s %s\n", each->operand ? each->operand : "", each->help);
    }
    return true;
}

/* The command that the line gives; or NULL. */
static const play_command *find_command(const char *line, const char **operand)
{
    const size_t length = strcspn(line, " \t");
    *operand = line + length + strspn(line + length, " \t");
    for (const play_command *each = commands; each->name; each++) {
        const bool in_full =
            length == strlen(each->name) && strncasecmp(line, each->name, length) == 0;
        const bool in_short = length == 1 && *line == each->letter;
        if ((in_full || in_short) && (each->operand || !**operand)) return each;
    }
    return NULL;
}

bool play_line(play_state *self, const char *line, ferry_error *error)
{
    ferry_move move = 0;
    const bool is_move = !ferry_position_find_move(self->context.position, line, &move, NULL);
    const char *operand = NULL;
    const play_command *given = is_move ? NULL : find_command(line + (*line == '/'), &operand);
    return given ? given->run(self, operand, error) : play_typed_moves(self, line, error);
}
