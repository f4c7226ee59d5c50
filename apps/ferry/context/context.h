/* What a command works on: the model that its arguments name, at their --state and --after, and for
 * a command that gives hints a session there. Nothing here prints an answer. */
#ifndef CONTEXT_H
#define CONTEXT_H

#include "command.h"
#include "formats/source.h"
#include "request/answer_json.h"

#include <ferry/ferry.h>

typedef enum context_kind { WITHOUT_SESSION, WITH_SESSION } context_kind;

typedef struct command_context {
    const command_options *options;
    context_kind kind;
    model_source source;
    ferry_model *model;
    ferry_table *table;      /* from --table; or NULL */
    ferry_position *origin;  /* before the moves of --after */
    const ferry_move *moves; /* those moves */
    uint32_t move_count;
    const ferry_position *position; /* after them: the session's, or else `end` */
    ferry_session *session;
    ferry_position *end;
    ferry_position *cursor; /* free for anyone to use */
    /* Under a range in the parameters: how many levels it makes, and the values of this one. */
    uint32_t range_count;
    const char *picked;
    /* A batch's question may set these: the heading of the answers, and something to collect. */
    const char *columns;
    void *note;
    bool had_session;
    bool misfit; /* the options suit no session, so another state would fail in the same way */
} command_context;

/* The options must outlive the context. Call context_close even after a failure. */
bool context_open(command_context *context, const command_options *options, context_kind kind,
                  ferry_error *error);
void context_close(command_context *context);

/* The two halves of context_open, for asking about many states. `state` may be NULL. The model and
 * the session are kept from state to state, unless one needs another model. */
bool context_load(command_context *context, const command_options *options, context_kind kind,
                  ferry_error *error);
bool context_place(command_context *context, const char *state, ferry_error *error);

/* A second context on the source of a loaded one, for another thread. It must be closed first, with
 * context_unshare. Only one thread at a time may place either. */
void context_share(command_context *context, const command_context *loaded,
                   const command_options *options);
void context_unshare(command_context *context);

/* Gives the caller the model and `end`, of a context WITHOUT_SESSION. The next state gets new ones.
 */
void context_hand_over(command_context *context, ferry_model **model, ferry_position **end);

/* The steps of context_place that come before the moves are played: setting `origin` and reading
 * `moves`, and then putting the session at the origin. */
bool context_read_start(command_context *context, const char *state, ferry_error *error);
bool context_start_session(command_context *context, ferry_error *error);

/* Another session at the model's start, with options of its own. The caller destroys it. */
ferry_session *context_new_session(const command_context *context, const command_options *options,
                                   ferry_error *error);
/* A new space from the position, with FERRY_SPACE_ `flags` added to those of the options. */
ferry_space *context_space(const command_context *context, uint32_t flags, ferry_error *error);
/* Has the session work on FERRY_ASK_ `ask`, and on --all, --any and --within, within the options'
 * budgets. `skill` is that of whoever is to move. */
bool context_search(const command_context *context, uint32_t ask, ferry_skill skill,
                    answer_report *report, ferry_error *error);

/* What the command line may open. */
source_access context_access(void);
/* The bytes of --memory that the space has not used; at least 1. */
uint64_t context_memory_left(const command_context *context, const ferry_space *space);
/* Prints an answer, with the values that it has from a range. It takes over `object`. */
void context_print_json(const command_context *context, json_t *object, ferry_error *error);
/* Whether it is one of a batch, so that its answer should take one line. */
bool context_is_one_of_many(const command_context *context);
/* What that line begins with: those values, the level's title, or else the state. */
const char *context_heading(const command_context *context, ferry_error *error);
/* MODEL as it was given, but without a folder, which has no place in a file that others may see. */
const char *context_model_name(const command_context *context);
/* The model's title, or else that name. */
const char *context_title(const command_context *context);
/* Whether the user wrote the model, and so its promises: a rule file of their own, or a plug-in. */
bool context_has_users_rules(const command_context *context);
bool context_is_game(const command_context *context);
bool context_has_chance(const command_context *context);
bool context_is_chances_turn(const command_context *context);
/* On chance's turn, the first player's. */
const char *context_player_name(const command_context *context, ferry_turn turn);

#endif
