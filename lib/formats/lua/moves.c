/* `moves` and its `emit`.
 *
 * A move's code is its place in the order of emits, which every interpreter agrees on and which
 * keeps two moves of one name apart. A search never looks at names; they are found when asked for,
 * by running `moves` again. */
#include "interpreter.h"

enum { NAME = 1, NEXT_STATE, WEIGHT };

typedef struct emitter {
    ferry_moves *out; /* NULL when collecting names */
    ferry_move count;
    bool is_chance;
} emitter;

static int64_t read_weight(lua_State *lua, const rule_file *file, bool is_chance)
{
    const bool is_game = file->flags & FERRY_MODEL_GAME;
    if (is_game && !is_chance) return 1;
    if (lua_isnoneornil(lua, WEIGHT)) return WEIGHT_SCALE;
    const char *kind = is_chance ? "likelihood" : "cost";
    if (lua_type(lua, WEIGHT) != LUA_TNUMBER)
        luaL_error(lua, "the %s of the move \"%s\" must be a number, not a %s", kind,
                   lua_tostring(lua, NAME), luaL_typename(lua, WEIGHT));
    const double weight = lua_tonumber(lua, WEIGHT);
    const char *fault = NULL;
    if (weight < 0)
        fault = "is negative";
    else if (!(weight <= MOST_COST))
        fault = "is not a number up to 1e9";
    else if (is_chance && weight == 0)
        fault = "must be above 0; leave the move out";
    else if (weight != 1 && (file->flags & FERRY_MODEL_UNIT_COST))
        fault = "breaks `unit_cost = true`";
    if (fault)
        luaL_error(lua, "the %s of the move \"%s\", %s, %s", kind, lua_tostring(lua, NAME),
                   luaL_tolstring(lua, WEIGHT, NULL), fault);
    /* Costs round up and estimates down, so that an admissible estimate stays so. */
    return weight_of(weight, ceil);
}

static void note_name(lua_State *lua, const interpreter *self, ferry_move move)
{
    size_t length = 0;
    const char *name = lua_tolstring(lua, NAME, &length);
    if (length == 0 || strcspn(name, "\n\r") != length)
        luaL_error(lua, "a move's name must be one line of text, and not empty");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self->move_names);
    lua_pushvalue(lua, NAME);
    lua_rawseti(lua, -2, (lua_Integer)move + 1);
}

/* What every kind of `emit` starts with. Gives the move's code. */
static inline ferry_move begin_emit(lua_State *lua, emitter *moves)
{
    if (!moves) return (ferry_move)luaL_error(lua, "emit can be called only while `moves` runs");
    if (!lua_isstring(lua, NAME))
        luaL_error(lua,
                   "emit(name, next_state) needs a string or a number as the name, not a %s value",
                   luaL_typename(lua, NAME));
    if (moves->count == FERRY_MAX_MOVES)
        interpreter_stop(lua, "a state's moves are past the limit of 65535");
    return moves->count++;
}

static inline size_t pack_next_state(lua_State *lua, interpreter *self)
{
    lua_settop(lua, NEXT_STATE);
    return pack_state(lua, &self->packed, "next_state");
}

static int emit_state(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    emitter *moves = self->call.emitter;
    const ferry_move move = begin_emit(lua, moves);
    const int64_t weight = read_weight(lua, self->file, moves->is_chance);
    const size_t size = pack_next_state(lua, self);
    ferry_emit_call(moves->out, move, weight, self->packed.bytes, size);
    return 0;
}

static int emit_name(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    note_name(lua, self, begin_emit(lua, self->call.emitter));
    return 0;
}

void moves_bind(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    lua_newtable(lua);
    self->move_names = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/* Calls `moves` or `candidates` with the `emit` on top of the stack, which it pops. Gives the
 * number of emits. */
static ferry_move run_emitter(interpreter *self, rule which, emitter *moves)
{
    lua_State *lua = self->lua;
    interpreter_push_rule(self, which);
    unpack_state(lua, self->call.state);
    lua_rotate(lua, -3, -1);
    self->call.emitter = moves;
    lua_call(lua, 2, 1);
    self->call.emitter = NULL;
    if (moves->count == 0 && lua_istable(lua, -1))
        luaL_error(lua, "`%s` returned a table; it must call emit(name, next_state) for each move",
                   fields_rule_name(which));
    lua_pop(lua, 1);
    return moves->count;
}

static void run_moves(interpreter *self, lua_CFunction emit, ferry_moves *out)
{
    emitter moves = {.out = out};
    moves.is_chance =
        (self->file->flags & FERRY_MODEL_CHANCE) && callbacks_turn(self) == FERRY_TURN_CHANCE;
    lua_pushcfunction(self->lua, emit);
    if (run_emitter(self, RULE_MOVES, &moves) == 0 && moves.is_chance)
        luaL_error(self->lua, "`moves` emitted nothing on chance's turn");
}

static int expand_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    run_moves(self, emit_state, self->call.argument);
    return 0;
}

void moves_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    interpreter_run(context, RULE_MOVES, expand_job, state, out);
}

/* ---- Candidates ----
 *
 * A candidate needs the code of its legal move. So `candidates` only fills in a table of wanted
 * moves, and `moves` then runs with an `emit` that passes over the others. The table has each
 * candidate's key at its place in the order of emits, until a legal move matches it, and that place
 * at the key. The key is the name, followed by the packed state if one was given; the name alone
 * is then marked with `true`. */

#define WANTED lua_upvalueindex(1)

static void push_full_key(lua_State *lua, const interpreter *self)
{
    lua_pushvalue(lua, NAME);
    lua_pushliteral(lua, "\n");
    lua_pushlstring(lua, (const char *)self->packed.bytes, packed_length(self->packed.bytes));
    lua_concat(lua, 3);
}

static int emit_wanted(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    const lua_Integer place = begin_emit(lua, self->call.emitter) + 1;
    const char *name = lua_tostring(lua, NAME);
    if (lua_isnoneornil(lua, NEXT_STATE)) {
        lua_settop(lua, NAME);
    } else {
        pack_next_state(lua, self);
        if (lua_getfield(lua, WANTED, name) == LUA_TNIL) lua_pushboolean(lua, true);
        lua_setfield(lua, WANTED, name);
        push_full_key(lua, self);
    }
    lua_pushvalue(lua, -1);
    const bool is_repeat = lua_rawget(lua, WANTED) == LUA_TNUMBER;
    lua_pop(lua, 1);
    if (is_repeat) return 0;
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, WANTED, place);
    lua_pushinteger(lua, place);
    lua_rawset(lua, WANTED);
    return 0;
}

/* Strikes off the candidate whose key is on top of the stack. Gives its place; 0 if there is none.
 */
static lua_Integer match_candidate(lua_State *lua)
{
    if (lua_rawget(lua, WANTED) != LUA_TNUMBER) return 0;
    const lua_Integer place = lua_tointeger(lua, -1);
    lua_pushnil(lua);
    lua_rawseti(lua, WANTED, place);
    return place;
}

static int emit_if_wanted(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    emitter *moves = self->call.emitter;
    const ferry_move move = begin_emit(lua, moves);
    const int64_t cost = read_weight(lua, self->file, false);
    lua_tostring(lua, NAME);
    lua_pushvalue(lua, NAME);
    if (lua_rawget(lua, WANTED) == LUA_TNIL) return 0;
    lua_pop(lua, 1);
    const size_t size = pack_next_state(lua, self);
    lua_pushvalue(lua, NAME);
    const lua_Integer by_name = match_candidate(lua);
    push_full_key(lua, self);
    const lua_Integer by_state = match_candidate(lua);
    const lua_Integer place = by_name ? by_name : by_state;
    /* In a game the weight is a priority, and the first candidate is tried first. */
    const int64_t weight =
        self->file->flags & FERRY_MODEL_GAME ? FERRY_MAX_MOVES + 1 - place : cost;
    if (place) ferry_emit_call(moves->out, move, weight, self->packed.bytes, size);
    return 0;
}

static int candidates_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    lua_newtable(lua);
    const int wanted = lua_gettop(lua);
    lua_pushvalue(lua, wanted);
    lua_pushcclosure(lua, emit_wanted, 1);
    const ferry_move count = run_emitter(self, RULE_CANDIDATES, &(emitter){0});
    /* A player who has no candidate must still move. */
    if (count == 0) return self->file->flags & FERRY_MODEL_GAME ? expand_job(lua) : 0;
    lua_pushvalue(lua, wanted);
    lua_pushcclosure(lua, emit_if_wanted, 1);
    run_emitter(self, RULE_MOVES, &(emitter){.out = self->call.argument});
    self->call.rule = RULE_CANDIDATES;
    for (ferry_move place = 1; place <= count; place++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, wanted, place) == LUA_TNIL) continue;
        const char *key = lua_tostring(lua, -1);
        const size_t length = strcspn(key, "\n");
        luaL_error(lua, "the candidate \"%s\" is no legal move: `moves` does not emit it%s",
                   lua_pushlstring(lua, key, length), key[length] ? " with that next state" : "");
    }
    return 0;
}

void moves_candidates(ferry_context *context, const void *state, ferry_moves *out)
{
    interpreter_run(context, RULE_CANDIDATES, candidates_job, state, out);
}

/* ---- Names ---- */

typedef struct name_request {
    ferry_move move;
    ferry_text *out;
} name_request;

/* Callers go through one state's moves in turn, so its names are kept. */
static void push_names(interpreter *self)
{
    lua_State *lua = self->lua;
    if (!packed_same(self->named, self->call.state)) {
        memset(self->named, 0, PACKED_HEADER);
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, self->move_names);
        run_moves(self, emit_name, NULL);
        memcpy(self->named, self->call.state, packed_length(self->call.state));
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self->move_names);
}

void moves_push_codes(interpreter *self)
{
    lua_State *lua = self->lua;
    push_names(self);
    lua_newtable(lua);
    /* Backwards, so that of two moves with one name the first is meant. */
    for (lua_Integer place = (lua_Integer)lua_rawlen(lua, -2); place > 0; place--) {
        lua_rawgeti(lua, -2, place);
        lua_pushinteger(lua, place - 1);
        lua_rawset(lua, -3);
    }
}

static int name_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    const name_request *request = self->call.argument;
    push_names(self);
    if (lua_rawgeti(lua, -1, (lua_Integer)request->move + 1) == LUA_TNIL)
        return luaL_error(
            lua, "the moves differ between two calls; they must depend on the state alone");
    ferry_text_add(request->out, lua_tostring(lua, -1));
    return 0;
}

void moves_format(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    name_request request = {move, out};
    interpreter_run(context, RULE_MOVES, name_job, state, &request);
}
