#include "callbacks.h"

#include "atoms.h"
#include "board.h"
#include "candidates.h"
#include "moves.h"
#include "state_json.h"

#include <stdlib.h>

static void start(ferry_context *context, void *state)
{
    const rule_file *file = context->data;
    memcpy(state, file->start, packed_length(file->start));
}

static void goal(ferry_context *context, void *state)
{
    const rule_file *file = context->data;
    memcpy(state, file->goal, packed_length(file->goal));
}

/* ---- Status ---- */

/* Lua takes 0 for true, which is seldom what was meant. */
static bool holds(interpreter *self, rule which)
{
    if (interpreter_ask(self, which) == LUA_TNUMBER && lua_tonumber(self->lua, -1) == 0)
        interpreter_refuse_result(self->lua, "true or false");
    return lua_toboolean(self->lua, -1);
}

static int puzzle_status_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    ferry_turn *turn = self->call.argument;
    if (rule_file_has(self->file, RULE_LOST) && holds(self, RULE_LOST))
        *turn = FERRY_END_LOST;
    else
        *turn = holds(self, RULE_SOLVED) ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
    return 0;
}

static ferry_turn puzzle_status(ferry_context *context, const void *state)
{
    ferry_turn turn = FERRY_END_LOST;
    interpreter_run(context, RULE_SOLVED, puzzle_status_job, state, &turn);
    return turn;
}

/* A loop that stops at the first wrong cell gets further as the goal nears, so the instructions
 * that `solved` runs are a measure of progress. */
static int progress_job(lua_State *lua)
{
    interpreter_ask(interpreter_of(lua), RULE_SOLVED);
    return 0;
}

static int64_t progress(ferry_context *context, const void *state)
{
    interpreter *self = context->scratch;
    call_limits_start_counting(&self->limits);
    interpreter_run(context, RULE_SOLVED, progress_job, state, NULL);
    return call_limits_stop_counting(&self->limits);
}

static int game_status_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    ferry_turn *turn = self->call.argument;
    if (interpreter_ask(self, RULE_RESULT) == LUA_TNUMBER) return 0;
    if (lua_toboolean(lua, -1))
        return interpreter_refuse_result(lua,
                                         "nil while play goes on, then the first player's payoff");
    *turn = rule_moves_turn(self);
    return 0;
}

static ferry_turn game_status(ferry_context *context, const void *state)
{
    ferry_turn turn = FERRY_END_OVER;
    interpreter_run(context, RULE_RESULT, game_status_job, state, &turn);
    return turn;
}

/* ---- Numbers ---- */

static int number_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    double *number = self->call.argument;
    const rule which = self->call.rule;
    const double value = interpreter_ask(self, which) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    if (which == RULE_ESTIMATE && !(value >= 0))
        return interpreter_refuse_result(lua, "a number from 0, or math.huge for a dead state");
    if (which != RULE_ESTIMATE && !isfinite(value))
        return interpreter_refuse_result(lua, "a finite number");
    *number = value;
    return 0;
}

static double ask_number(ferry_context *context, rule which, const void *state)
{
    double number = 0;
    interpreter_run(context, which, number_job, state, &number);
    return number;
}

static double payoff(ferry_context *context, const void *state)
{
    return ask_number(context, RULE_RESULT, state);
}

static double evaluate(ferry_context *context, const void *state)
{
    return ask_number(context, RULE_EVALUATE, state);
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const double cost = ask_number(context, RULE_ESTIMATE, state);
    /* Only an admissible estimate may rule a state out. Any other puts it last. */
    const rule_file *file = context->data;
    if (isinf(cost) && (file->flags & FERRY_MODEL_ADMISSIBLE)) return -1;
    return units_of(fmin(cost, MOST_COST), floor);
}

static int locate_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    double *coordinates = self->call.argument;
    interpreter_push_rule(self, RULE_LOCATE);
    unpack_state(lua, self->call.state);
    lua_call(lua, 1, 2);
    for (int i = 1; i >= 0; i--) {
        coordinates[i] = lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
        if (!isfinite(coordinates[i]))
            return interpreter_refuse_result(lua, "two finite numbers, x and y");
        lua_pop(lua, 1);
    }
    return 0;
}

static void locate(ferry_context *context, const void *state, double *x, double *y)
{
    double coordinates[2] = {0, 0};
    interpreter_run(context, RULE_LOCATE, locate_job, state, coordinates);
    *x = coordinates[0];
    *y = coordinates[1];
}

/* ---- Text ---- */

static int text_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    interpreter_ask(self, self->call.rule);
    if (!lua_isstring(lua, -1)) return interpreter_refuse_result(lua, "a string");
    ferry_text_add(self->call.argument, lua_tostring(lua, -1));
    return 0;
}

static void format_label(ferry_context *context, const void *state, ferry_text *out)
{
    interpreter_run(context, RULE_LABEL, text_job, state, out);
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    interpreter_run(context, RULE_FORMAT, text_job, state, out);
}

static void format_json(ferry_context *context, const void *state, ferry_text *out)
{
    char *text = state_json_text(state);
    if (text) {
        ferry_text_add(out, text);
    } else {
        char message[FERRY_MESSAGE_SIZE];
        snprintf(message, sizeof message,
                 "%.400s: a state has a string that is not UTF-8, so it has no JSON; save the file "
                 "as UTF-8, or give it `format` and `parse`",
                 ((const rule_file *)context->data)->name);
        ferry_fail(context, FERRY_BAD_MODEL, message);
    }
    free(text);
}

static int parse_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    interpreter_push_rule(self, RULE_PARSE);
    lua_pushstring(lua, *(const char **)self->call.argument);
    lua_call(lua, 1, 2);
    if (lua_isnil(lua, -2))
        return luaL_error(lua, "%s",
                          lua_isstring(lua, -1) ? lua_tostring(lua, -1)
                                                : "`parse` does not accept it");
    lua_pop(lua, 1);
    pack_state(lua, -1, &self->packed, "state");
    return 0;
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    const interpreter *self = context->scratch;
    if (interpreter_run(context, RULE_PARSE, parse_job, NULL, (void *)&text))
        memcpy(state, self->packed.bytes, packed_length(self->packed.bytes));
}

static int pack_json(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    state_json_push(lua, self->call.argument);
    pack_state(lua, -1, &self->packed, "state");
    return 0;
}

static void parse_json(ferry_context *context, const char *text, void *state)
{
    interpreter *self = context->scratch;
    json_error_t error;
    json_t *json =
        json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &error);
    if (!json) {
        char message[sizeof error.text + 32];
        snprintf(message, sizeof message, "it is not JSON: %s", error.text);
        ferry_fail(context, FERRY_BAD_INPUT, message);
        return;
    }
    if (interpreter_run(context, RULE_PARSE, pack_json, NULL, json))
        memcpy(state, self->packed.bytes, packed_length(self->packed.bytes));
    json_decref(json);
}

/* ---- Atoms ---- */

static int atoms_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    if (interpreter_ask(self, RULE_ATOMS) == LUA_TNIL)
        return interpreter_refuse_result(lua, "the facts of the state, as a table or a string");
    pack_state(lua, -1, &self->packed, "atoms");
    return 0;
}

static size_t own_atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room)
{
    const interpreter *self = context->scratch;
    if (!interpreter_run(context, RULE_ATOMS, atoms_job, state, NULL)) return 0;
    return packed_atoms(context, self->packed.bytes, out, room);
}

/* ---- Symmetry ---- */

static int canonical_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    if (interpreter_ask(self, RULE_CANONICAL) == LUA_TNIL)
        return interpreter_refuse_result(lua, "a state");
    const size_t length = pack_state(lua, -1, &self->packed, "state");
    memcpy(self->call.argument, self->packed.bytes, length);
    return 0;
}

static void canonical(ferry_context *context, void *state)
{
    interpreter_run(context, RULE_CANONICAL, canonical_job, state, state);
}

/* ---- Making levels ---- */

typedef struct level_order {
    uint64_t seed;
    void *state; /* room for the level */
} level_order;

static int level_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    const level_order *order = self->call.argument;
    self->call.random = order->seed;
    self->call.seeded = true;
    if (interpreter_ask(self, self->call.rule) == LUA_TNIL)
        return interpreter_refuse_result(lua, "a state");
    const size_t length = pack_state(lua, -1, &self->packed, "state");
    memcpy(order->state, self->packed.bytes, length);
    return 0;
}

static void make_level(ferry_context *context, rule which, const void *state, uint64_t seed,
                       ferry_text *out)
{
    level_order order = {seed, malloc(FERRY_MAX_STATE_SIZE)};
    if (!order.state)
        ferry_fail(context, FERRY_NO_MEMORY, "out of memory for a level");
    else if (interpreter_run(context, which, level_job, state, &order))
        (rule_file_has(context->data, RULE_FORMAT) ? format_state : format_json)(context,
                                                                                 order.state, out);
    free(order.state);
}

static void deal(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    make_level(context, RULE_DEAL, state, seed, out);
}

static void mutate(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    make_level(context, RULE_MUTATE, state, seed, out);
}

void callbacks_install(const rule_file *file, ferry_model *model)
{
    const bool is_game = file->flags & FERRY_MODEL_GAME;
    const bool has_notation = rule_file_has(file, RULE_FORMAT);
    model->start = start;
    model->status = is_game ? game_status : puzzle_status;
    model->expand = rule_moves_expand;
    model->format_move = rule_moves_format;
    model->format_state = has_notation ? format_state : format_json;
    model->parse_state = has_notation ? parse_state : parse_json;
    if (is_game) {
        model->payoff = payoff;
    } else {
        model->cost_scale = UNITS_PER_ONE;
        model->atoms = rule_file_has(file, RULE_ATOMS) ? own_atoms : packed_atoms;
        model->progress = progress;
    }
    if (file->goal) model->goal = goal;
    if (rule_file_has(file, RULE_CANDIDATES)) model->candidates = candidates_expand;
    if (rule_file_has(file, RULE_LABEL)) model->format_label = format_label;
    if (rule_file_has(file, RULE_BOARD)) model->draw = rule_board_draw;
    if (rule_file_has(file, RULE_LOCATE)) model->locate = locate;
    if (rule_file_has(file, RULE_CANONICAL)) model->canonical = canonical;
    if (rule_file_has(file, RULE_ESTIMATE)) model->estimate = estimate;
    if (rule_file_has(file, RULE_EVALUATE)) model->evaluate = evaluate;
    if (rule_file_has(file, RULE_DEAL)) model->deal = deal;
    if (rule_file_has(file, RULE_MUTATE)) model->mutate = mutate;
}
