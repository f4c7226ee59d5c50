/* Making and taking back moves, and showing where they lead. */
#include "play.h"

#include "context/runner.h"
#include "io/terminal.h"
#include "report/board_view.h"
#include "report/verdict_text.h"

#include <string.h>
#include <strings.h>

enum { MOST_MOVES_SHOWN = 30 };

static ferry_turn turn_of(const play_state *self)
{
    return ferry_position_turn(self->context.position);
}

static bool is_players(ferry_turn turn)
{
    return turn == FERRY_TURN_FIRST || turn == FERRY_TURN_SECOND;
}

static bool is_humans(const play_state *self, ferry_turn turn)
{
    return is_players(turn) && self->is_human[turn];
}

bool play_is_automatic(const play_state *self)
{
    return ferry_position_move_count(self->context.position) > 0 && !is_humans(self, turn_of(self));
}

/* A model may tell what a move does, in a field named "story". */
static bool tell_story(const play_state *self, ferry_move move, ferry_error *error)
{
    const ferry_field *fields = ferry_position_move_fields(self->context.position, move, error);
    for (const ferry_field *each = fields ? fields->first : NULL; each; each = each->next)
        if (strcmp(each->name, "story") == 0)
            terminal_line(stdout, STYLE_PLAIN, "  %s", each->text);
    return fields != NULL;
}

static bool make_move(play_state *self, ferry_move move, ferry_error *error)
{
    const ferry_turn mover = turn_of(self);
    if (ferry_session_play(self->context.session, move, error)) return false;
    if (is_players(mover)) self->moves_made[mover]++;
    self->needs_drawing = true;
    return true;
}

/* A new session takes up a changed seed. */
bool play_begin(play_state *self, ferry_error *error)
{
    command_context *context = &self->context;
    ferry_session_destroy(context->session);
    context->session = NULL;
    self->moves_made[0] = self->moves_made[1] = 0;
    self->needs_drawing = true;
    if (!context_read_start(context, self->options.state, error) ||
        !context_start_session(context, error))
        return false;
    for (uint32_t i = 0; i < context->move_count; i++)
        if (!make_move(self, context->moves[i], error)) return false;
    return true;
}

static bool names_side(const play_state *self, const char *text, ferry_turn side)
{
    const char *name = self->context.model->player_names[side];
    return strcasecmp(text, side == FERRY_TURN_FIRST ? "first" : "second") == 0 ||
           strcasecmp(text, "both") == 0 || (name && strcasecmp(text, name) == 0);
}

bool play_take_side(play_state *self, const char *side, ferry_error *error)
{
    if (!context_is_game(&self->context))
        return failure_set(error, FERRY_BAD_INPUT, "a puzzle has no sides");
    const bool first = names_side(self, side, FERRY_TURN_FIRST);
    const bool second = names_side(self, side, FERRY_TURN_SECOND);
    if (!first && !second)
        return failure_set(error, FERRY_BAD_INPUT,
                           "\"%.80s\" is not a side; use first, second, both or a player's name",
                           side);
    self->is_human[FERRY_TURN_FIRST] = first;
    self->is_human[FERRY_TURN_SECOND] = second;
    return true;
}

/* A line with a mistake in it plays nothing. */
static bool play_several(play_state *self, const char *text, ferry_error *error)
{
    ferry_position *cursor = self->context.cursor;
    uint32_t count = 0;
    if (ferry_position_set(cursor, ferry_position_state(self->context.position), error))
        return false;
    const ferry_move *moves = ferry_position_read_moves(cursor, text, &count, error);
    if (!moves)
        return failure_set(error, error->code, "nothing was played, because of %s", error->message);
    for (uint32_t i = 0; i < count; i++)
        if (!make_move(self, moves[i], error)) return false;
    return true;
}

bool play_typed_moves(play_state *self, const char *text, ferry_error *error)
{
    if (!context_is_game(&self->context)) return play_several(self, text, error);
    ferry_move move = 0;
    return !ferry_position_find_move(self->context.position, text, &move, error) &&
           tell_story(self, move, error) && make_move(self, move, error);
}

bool play_search(const play_state *self, uint32_t ask, ferry_skill skill, answer_report *report,
                 ferry_error *error)
{
    return !ferry_session_set_movers_skill(self->context.session, skill, error) &&
           context_search(&self->context, ask, skill, report, error);
}

static bool choose_move(const play_state *self, ferry_move *move, ferry_error *error)
{
    answer_report report;
    if (!play_search(self, 0, self->options.skill, &report, error)) return false;
    const ferry_answer *found = ferry_session_answer(self->context.session);
    *move = found->move;
    if (found->has_move) return true;
    if (found->verdict == FERRY_UNKNOWN)
        return failure_set(error, FERRY_BAD_INPUT, "no move was found, as %s",
                           runner_stop_cause(found->stop));
    return failure_set(error, FERRY_BAD_INPUT, "there is no move to suggest: the status is \"%s\"",
                       ferry_verdict_name(found->verdict));
}

bool play_automatic_move(play_state *self, ferry_error *error)
{
    const bool rolls = turn_of(self) == FERRY_TURN_CHANCE;
    ferry_move move = 0;
    if (rolls ? ferry_session_roll(self->context.session, &move, error) != FERRY_OK
              : !choose_move(self, &move, error))
        return false;
    const char *name = ferry_position_move_name(self->context.position, move, error);
    if (!name) return false;
    fputs(rolls ? "Chance gives " : "The computer plays ", stdout);
    terminal_line(stdout, STYLE_STRONG, "%s", name);
    return tell_story(self, move, error) && make_move(self, move, error);
}

bool play_undo(play_state *self, ferry_error *error)
{
    ferry_session *session = self->context.session;
    if (!(self->is_human[0] && self->moves_made[0]) && !(self->is_human[1] && self->moves_made[1]))
        return failure_set(error, FERRY_BAD_INPUT, "you have no move to take back");
    do {
        if (ferry_session_undo(session, error)) return false;
        if (is_players(turn_of(self))) self->moves_made[turn_of(self)]--;
    } while (!is_humans(self, turn_of(self)));
    self->needs_drawing = true;
    return true;
}

bool play_list_moves(const play_state *self, uint32_t most, ferry_error *error)
{
    const ferry_position *position = self->context.position;
    const uint32_t count = ferry_position_move_count(position);
    fputs(count ? "Moves: " : "There are no moves.", stdout);
    if (!board_view_moves(position, most, error)) return false;
    if (count > most) printf(", ... (`moves` lists all %s)", terminal_count(count).text);
    putchar('\n');
    return true;
}

static void print_ending(const play_state *self)
{
    const command_context *context = &self->context;
    const uint32_t made = self->moves_made[FERRY_TURN_FIRST];
    const double payoff = ferry_position_payoff(context->position);
    if (turn_of(self) == FERRY_END_SOLVED) {
        terminal_print(stdout, STYLE_GOOD, "Solved in %s move%s.", terminal_count(made).text,
                       terminal_plural(made));
    } else {
        ferry_answer ending = *ferry_session_answer(context->session);
        ending.stop = FERRY_STOP_DONE; /* counting the moves to undo is left to `hint` */
        verdict_text_full(context, &ending);
    }
    if (payoff != 0 && self->is_human[0] != self->is_human[1])
        fputs(self->is_human[payoff < 0] ? " You win!" : " The computer wins.", stdout);
    puts("\nType undo, restart or quit.");
}

bool play_draw(play_state *self, ferry_error *error)
{
    const command_context *context = &self->context;
    self->needs_drawing = false;
    putchar('\n');
    if (!board_view_heading(context->model, context->position, error)) return false;
    if (!ferry_position_move_count(context->position)) {
        print_ending(self);
        return true;
    }
    if (context_is_game(context) && is_players(turn_of(self)))
        terminal_print(stdout, STYLE_PLAIN, "You move for %s. ",
                       context_player_name(context, turn_of(self)));
    return play_list_moves(self, MOST_MOVES_SHOWN, error);
}
