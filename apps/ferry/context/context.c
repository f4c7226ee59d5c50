/* Owns a model and every handle on it, so that they are replaced together. */
#include "context.h"

#include "base/atomic.h"
#include "base/files.h"
#include "base/param_range.h"
#include "io/json_print.h"
#include "io/machine.h"
#include "io/output.h"
#include "io/terminal.h"
#include "runner.h"

#include <ferry/lua.h>
#include <ferry/render.h>

#include <string.h>

/* ---- The model ---- */

source_access context_access(void)
{
    static const ferry_model_type *types[2];
    types[0] = ferry_dot_type();
    return (source_access){
        .types = types, .files = true, .plugins = true, .will_read = output_protect};
}

static void drop_model(command_context *context)
{
    ferry_session_destroy(context->session);
    ferry_table_close(context->table);
    ferry_position_destroy(context->cursor);
    ferry_position_destroy(context->end);
    ferry_position_destroy(context->origin);
    ferry_model_close(context->model);
    context->session = NULL;
    context->table = NULL;
    context->position = context->cursor = context->end = context->origin = NULL;
    context->model = NULL;
}

static bool create_position(const command_context *context, ferry_position **position,
                            ferry_error *error)
{
    const ferry_position_options options = {
        .size = sizeof options,
        .past_goal = (context->options->space_flags & FERRY_SPACE_PAST_GOAL) != 0};
    *position = ferry_position_create(context->model, &options, error);
    return *position != NULL;
}

static bool load_table(command_context *context, ferry_error *error)
{
    const char *path = context->options->table;
    if (!path) return true;
    const ferry_table_options options = {.size = sizeof options,
                                         .memory = context->options->memory};
    if (output_protect(path, error))
        context->table = ferry_table_load(context->model, path, &options, error);
    return context->table != NULL;
}

/* Levels with one identity may still differ in their starts and titles. */
static bool takes_level_after_level(const command_context *context)
{
    return context->picked || (context->source.bookmark && context->source.bookmark->level);
}

static bool open_model(command_context *context, const char *state, ferry_error *error)
{
    ferry_model *model = source_model(&context->source, state, error);
    if (!model) return false;
    if (context->model && !takes_level_after_level(context) &&
        strcmp(context->model->identity, model->identity) == 0) {
        ferry_model_close(model);
        return true;
    }
    drop_model(context);
    context->model = model;
    if (create_position(context, &context->origin, error) &&
        create_position(context, &context->cursor, error) &&
        (context->kind == WITH_SESSION || create_position(context, &context->end, error)) &&
        load_table(context, error))
        return true;
    drop_model(context);
    return false;
}

static bool is_shaped_by_state(const command_context *context)
{
    return (context->source.type->flags & FERRY_TYPE_SHAPED_BY_STATE) != 0;
}

/* A level of a file is the same for every state, and finding it again means reading the file. */
static bool needs_new_model(const command_context *context)
{
    const bool keeps_level =
        context->model && context->source.file.text && !context->source.bookmark;
    return !context->model || context->picked || (is_shaped_by_state(context) && !keeps_level);
}

bool context_load(command_context *context, const command_options *options, context_kind kind,
                  ferry_error *error)
{
    const source_access access = context_access();
    *context = (command_context){.options = options, .kind = kind};
    if (!source_open(&context->source, options->model, NULL, &access, error)) return false;
    context->source.weights = options->weights.items;
    context->source.weight_count = options->weights.count;
    return param_range_count(context->source.params, &context->range_count, error) &&
           (context->range_count || is_shaped_by_state(context) ||
            open_model(context, NULL, error));
}

void context_share(command_context *context, const command_context *loaded,
                   const command_options *options)
{
    *context =
        (command_context){.options = options, .kind = loaded->kind, .source = loaded->source};
}

void context_unshare(command_context *context)
{
    drop_model(context);
}

void context_hand_over(command_context *context, ferry_model **model, ferry_position **end)
{
    *model = context->model;
    *end = context->end;
    context->model = NULL;
    context->end = NULL;
    drop_model(context);
}

/* ---- The session ---- */

/* Unless a solver is named, the move that is explained is the move that is hinted. A scripted
 * side's is so anyway. */
static const char *solver_of(const command_context *context, const command_options *options)
{
    const bool has_scripted_side =
        options->scripted
            ? options->scripted != FERRY_SCRIPTED_NONE
            : (context->model->flags & FERRY_MODEL_SCRIPTED_SECOND) && !context->table;
    const bool by_script = options->explain && context->model->scripts && !has_scripted_side;
    return !options->solver && by_script ? "greedy" : options->solver;
}

ferry_session *context_new_session(const command_context *context, const command_options *options,
                                   ferry_error *error)
{
    const command_options *opponent = options->opponent ? options->opponent : options;
    const ferry_session_options chosen = {.size = sizeof chosen,
                                          .store = options->store,
                                          .solver = solver_of(context, options),
                                          .table = context->table,
                                          .seed = options->seed,
                                          .skill = options->skill,
                                          .script = options->script,
                                          .scripted = options->scripted,
                                          .opponent_script = opponent->script,
                                          .opponent_skill = opponent->skill,
                                          .memory = options->memory,
                                          .threads = (uint32_t)options->threads,
                                          .build_patterns = 1,
                                          .cache_folder = machine_cache_folder()};
    ferry_session *session = ferry_session_create(context->model, &chosen, error);
    if (!session) return NULL;
    /* In a match, each side has a skill of its own. */
    if (!options->opponent) ferry_session_set_difficulty(session, options->skill, NULL);
    if (options->within == 0 || !ferry_session_set_within(session, options->within, error))
        return session;
    failure_locate(error, "--within");
    ferry_session_destroy(session);
    return NULL;
}

static const ferry_move *read_moves(const ferry_position *position, const char *option,
                                    const char *text, uint32_t *count, ferry_error *error)
{
    const ferry_move *moves = ferry_position_read_moves(position, text ? text : "", count, error);
    if (!moves) failure_set(error, error->code, "%s, %s", option, error->message);
    return moves;
}

static bool offer_plan(const command_context *context, ferry_error *error)
{
    if (!context->options->plan) return true;
    uint32_t length = 0;
    const ferry_move *plan =
        read_moves(context->position, "--plan", context->options->plan, &length, error);
    return plan && (!length || !ferry_session_offer_plan(context->session, plan, length, error) ||
                    failure_locate(error, "--plan"));
}

bool context_start_session(command_context *context, ferry_error *error)
{
    if (!context->session) context->session = context_new_session(context, context->options, error);
    context->misfit = !context->session && !context->had_session && error->code == FERRY_BAD_INPUT;
    if (!context->session) return false;
    context->had_session = true;
    context->position = ferry_session_position(context->session);
    return !ferry_session_reset(context->session, ferry_position_state(context->origin), error);
}

/* The session plays the moves itself, so that it can say how many to take back. */
static bool place_session(command_context *context, ferry_error *error)
{
    if (!context_start_session(context, error)) return false;
    for (uint32_t i = 0; i < context->move_count; i++)
        if (ferry_session_play(context->session, context->moves[i], error)) return false;
    return offer_plan(context, error);
}

bool context_search(const command_context *context, uint32_t ask, ferry_skill skill,
                    answer_report *report, ferry_error *error)
{
    const command_options *options = context->options;
    *report = (answer_report){
        .model = context->model,
        .session = context->session,
        .cursor = context->cursor,
        .ask = ask | (options->all ? FERRY_ASK_GRADES : 0U) |
               (options->any ? FERRY_ASK_VERDICT_ONLY : 0U),
        .explain = options->explain,
        .script = {.script = options->script, .skill = skill, .seed = options->seed}};
    ferry_session_ask(context->session, report->ask);
    if (!runner_session(context->session, options, &report->seconds, error)) return false;
    static shared_int warned;
    const char *warning = ferry_session_answer(context->session)->warning;
    if (warning && !shared_exchange(&warned, 1))
        terminal_line(stderr, STYLE_DOUBTFUL, "ferry: %s", warning);
    return true;
}

/* ---- The position ---- */

bool context_read_start(command_context *context, const char *state, ferry_error *error)
{
    if (context->range_count)
        return failure_set(error, FERRY_BAD_INPUT,
                           "a range of parameters makes a batch, which is for hint, solve, count, "
                           "analyze and generate; give one value");
    if (needs_new_model(context) && !open_model(context, state, error)) return false;
    if (state ? ferry_position_parse(context->origin, state, error)
              : ferry_position_set(context->origin, NULL, error))
        return false;
    context->moves = read_moves(context->origin, "--after", context->options->after,
                                &context->move_count, error);
    return context->moves != NULL;
}

bool context_place(command_context *context, const char *state, ferry_error *error)
{
    if (!context_read_start(context, state, error)) return false;
    if (context->kind == WITH_SESSION) return place_session(context, error);

    context->position = context->end;
    if (ferry_position_set(context->end, ferry_position_state(context->origin), error))
        return false;
    for (uint32_t i = 0; i < context->move_count; i++)
        if (ferry_position_play(context->end, context->moves[i], error)) return false;
    return true;
}

bool context_open(command_context *context, const command_options *options, context_kind kind,
                  ferry_error *error)
{
    return context_load(context, options, kind, error) &&
           context_place(context, options->state, error);
}

void context_close(command_context *context)
{
    drop_model(context);
    source_close(&context->source);
}

ferry_space *context_space(const command_context *context, uint32_t flags, ferry_error *error)
{
    const ferry_space_options options = {.size = sizeof options,
                                         .flags = flags | context->options->space_flags,
                                         .start = ferry_position_state(context->position),
                                         .depth = context->options->depth,
                                         .store = context->options->store,
                                         .memory = context->options->memory,
                                         .threads = (uint32_t)context->options->threads};
    return ferry_space_create(context->model, &options, error);
}

uint64_t context_memory_left(const command_context *context, const ferry_space *space)
{
    const uint64_t used = ferry_space_census(space)->peak_memory;
    return context->options->memory > used ? context->options->memory - used : 1;
}

/* ---- Names ---- */

void context_print_json(const command_context *context, json_t *object, ferry_error *error)
{
    if (context->picked) json_out_set(object, "params", json_out_text(context->picked), error);
    json_out_print(object, error);
}

bool context_is_one_of_many(const command_context *context)
{
    return context->options->batch || takes_level_after_level(context);
}

const char *context_heading(const command_context *context, ferry_error *error)
{
    if (context->picked) return context->picked;
    if (takes_level_after_level(context)) return context->model->title;
    return ferry_position_text(context->position, error);
}

const char *context_model_name(const command_context *context)
{
    const char *path = context->source.name;
    return context->options->model + (files_name(path) - path);
}

const char *context_title(const command_context *context)
{
    return context->model->title ? context->model->title : context_model_name(context);
}

bool context_has_users_rules(const command_context *context)
{
    const model_source *source = &context->source;
    return source->library ||
           (source->type == ferry_lua_type() && source->file_name == source->name);
}

bool context_is_game(const command_context *context)
{
    return (context->model->flags & FERRY_MODEL_GAME) != 0;
}

bool context_has_chance(const command_context *context)
{
    return (context->model->flags & FERRY_MODEL_CHANCE) != 0;
}

bool context_is_chances_turn(const command_context *context)
{
    return ferry_position_turn(context->position) == FERRY_TURN_CHANCE;
}

const char *context_player_name(const command_context *context, ferry_turn turn)
{
    const bool second = turn == FERRY_TURN_SECOND;
    const char *name = context->model->player_names[second];
    if (name) return name;
    return second ? "the second player" : "the first player";
}
