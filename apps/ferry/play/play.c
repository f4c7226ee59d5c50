/* Making and taking back moves, and showing where they lead. */
#include "play.h"

#include "io/terminal.h"
#include "report/answer.h"
#include "report/board_view.h"
#include "report/verdict_text.h"
#include "subject/move_list.h"
#include "subject/runner.h"

#include <stdlib.h>
#include <strings.h>

enum { MOST_MOVES_SHOWN = 30 };

static ferry_turn turn_of(const sitting *self)
{
    return ferry_position_turn(self->about.position);
}

static bool is_players(ferry_turn turn)
{
    return turn == FERRY_TURN_FIRST || turn == FERRY_TURN_SECOND;
}

static bool is_humans(const sitting *self, ferry_turn turn)
{
    return is_players(turn) && self->is_human[turn];
}

bool play_is_automatic(const sitting *self)
{
    return ferry_position_move_count(self->about.position) > 0 && !is_humans(self, turn_of(self));
}

/* A model may tell what a move does, in a field named "story". */
static bool tell_story(const sitting *self, ferry_move move, ferry_error *error)
{
    const ferry_field *fields = ferry_position_move_fields(self->about.position, move, error);
    for (const ferry_field *each = fields ? fields->first : NULL; each; each = each->next)
        if (strcmp(each->name, "story") == 0)
            terminal_line(stdout, STYLE_PLAIN, "  %s", each->text);
    return fields != NULL;
}

static bool make_move(sitting *self, ferry_move move, ferry_error *error)
{
    if (ferry_session_play(self->about.session, move, error)) return false;
    if (is_players(turn_of(self))) self->moves_made[turn_of(self)]++;
    self->needs_drawing = true;
    return subject_follow_session(&self->about, error);
}

bool play_begin(sitting *self, ferry_error *error)
{
    subject *about = &self->about;
    ferry_session_destroy(about->session);
    about->session = subject_new_session(about, &self->options, error);
    self->moves_made[0] = self->moves_made[1] = 0;
    self->needs_drawing = true;
    const bool has_patterns =
        about->patterns && ferry_patterns_status(about->patterns)->stop == FERRY_STOP_DONE;
    if (!about->session ||
        (has_patterns && ferry_session_use_patterns(about->session, about->patterns, error)) ||
        ferry_session_reset(about->session, ferry_position_state(about->origin), error) ||
        !subject_follow_session(about, error))
        return false;
    for (size_t i = 0; i < about->move_count; i++)
        if (!make_move(self, about->moves[i], error)) return false;
    return true;
}

static bool names_side(const sitting *self, const char *text, ferry_turn side)
{
    const char *name = self->about.model->player_names[side];
    return strcasecmp(text, side == FERRY_TURN_FIRST ? "first" : "second") == 0 ||
           strcasecmp(text, "both") == 0 || (name && strcasecmp(text, name) == 0);
}

bool play_take_side(sitting *self, const char *side, ferry_error *error)
{
    if (!subject_is_game(&self->about))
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

/* They are tried on the cursor first, so that a line with a mistake in it plays nothing. */
static bool play_several(sitting *self, const char *text, ferry_error *error)
{
    ferry_move *moves = calloc(strlen(text) + 1, sizeof *moves);
    if (!moves) return failure_of_memory(error);
    size_t count = 0;
    bool ok = subject_rewind(&self->about, error) &&
              move_list_play(self->about.cursor, text, moves, &count, error);
    if (!ok && count) failure_locate(error, "nothing was played, because of move %zu", count + 1);
    for (size_t i = 0; ok && i < count; i++) ok = make_move(self, moves[i], error);
    free(moves);
    return ok;
}

bool play_typed_moves(sitting *self, const char *text, ferry_error *error)
{
    if (!subject_is_game(&self->about)) return play_several(self, text, error);
    ferry_move move = 0;
    return !ferry_position_find_move(self->about.position, text, &move, error) &&
           tell_story(self, move, error) && make_move(self, move, error);
}

static bool think(sitting *self, ferry_move *move, ferry_error *error)
{
    answer result;
    self->options.all = false;
    if (!subject_set_skill(&self->about, self->options.skill, error) ||
        !answer_continue(&result, &self->about, 0, error))
        return false;
    const ferry_answer *found = result.found;
    *move = found->move;
    if (found->has_move) return true;
    if (found->verdict == FERRY_UNKNOWN)
        return failure_set(error, FERRY_BAD_INPUT, "no move was found, as %s",
                           runner_stop_cause(found->stop));
    return failure_set(error, FERRY_BAD_INPUT, "there is no move to suggest: the status is \"%s\"",
                       ferry_verdict_name(found->verdict));
}

bool play_automatic_move(sitting *self, ferry_error *error)
{
    const bool rolls = turn_of(self) == FERRY_TURN_CHANCE;
    ferry_move move = 0;
    if (rolls ? ferry_session_roll(self->about.session, &move, error) != FERRY_OK
              : !think(self, &move, error))
        return false;
    const char *name = ferry_position_move_name(self->about.position, move, error);
    if (!name) return false;
    fputs(rolls ? "Chance gives " : "The computer plays ", stdout);
    terminal_line(stdout, STYLE_STRONG, "%s", name);
    return tell_story(self, move, error) && make_move(self, move, error);
}

bool play_undo(sitting *self, ferry_error *error)
{
    if (!(self->is_human[0] && self->moves_made[0]) && !(self->is_human[1] && self->moves_made[1]))
        return failure_set(error, FERRY_BAD_INPUT, "you have no move to take back");
    do {
        if (ferry_session_undo(self->about.session, error) ||
            !subject_follow_session(&self->about, error))
            return false;
        if (is_players(turn_of(self))) self->moves_made[turn_of(self)]--;
    } while (!is_humans(self, turn_of(self)));
    self->needs_drawing = true;
    return true;
}

bool play_list_moves(const sitting *self, uint32_t most, ferry_error *error)
{
    const ferry_position *position = self->about.position;
    const uint32_t count = ferry_position_move_count(position);
    fputs(count ? "Moves: " : "There are no moves.", stdout);
    if (!move_list_print(position, most, error)) return false;
    if (count > most) printf(", ... (`moves` lists all %s)", terminal_count(count).text);
    putchar('\n');
    return true;
}

static void print_ending(const sitting *self)
{
    const subject *about = &self->about;
    const uint32_t made = self->moves_made[FERRY_TURN_FIRST];
    const double payoff = ferry_position_payoff(about->position);
    if (turn_of(self) == FERRY_END_SOLVED) {
        terminal_print(stdout, STYLE_GOOD, "Solved in %s move%s.", terminal_count(made).text,
                       terminal_plural(made));
    } else {
        ferry_answer ending = *ferry_session_answer(about->session);
        ending.stop = FERRY_STOP_DONE; /* counting the moves to undo is left to `hint` */
        verdict_text_full(about, &ending);
    }
    if (payoff != 0 && self->is_human[0] != self->is_human[1])
        fputs(self->is_human[payoff < 0] ? " You win!" : " The computer wins.", stdout);
    puts("\nType undo, restart or quit.");
}

bool play_draw(sitting *self, ferry_error *error)
{
    const subject *about = &self->about;
    self->needs_drawing = false;
    putchar('\n');
    if (!board_view_heading(about->model, about->position, error)) return false;
    if (!ferry_position_move_count(about->position)) {
        print_ending(self);
        return true;
    }
    if (subject_is_game(about) && is_players(turn_of(self)))
        terminal_print(stdout, STYLE_PLAIN, "You move for %s. ",
                       subject_player_name(about, turn_of(self)));
    return play_list_moves(self, MOST_MOVES_SHOWN, error);
}
