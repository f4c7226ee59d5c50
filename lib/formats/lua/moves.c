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

static int emit(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    emitter *moves = self->call.emitter;
    if (!moves) return luaL_error(lua, "emit can be called only while `moves` runs");
    if (!lua_isstring(lua, NAME))
        return luaL_error(
            lua, "emit(name, next_state) needs a string or a number as the name, not a %s value",
            luaL_typename(lua, NAME));
    if (moves->count == FERRY_MAX_MOVES)
        return interpreter_stop(lua, "a state's moves are past the limit of 65535");
    if (moves->out) {
        const int64_t weight = read_weight(lua, self->file, moves->is_chance);
        lua_settop(lua, NEXT_STATE);
        const size_t size = pack_state(lua, &self->packed, "next_state");
        ferry_emit_call(moves->out, moves->count, weight, self->packed.bytes, size);
    } else {
        note_name(lua, self, moves->count);
    }
    moves->count++;
    return 0;
}

void moves_bind(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    lua_newtable(lua);
    self->move_names = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void run_moves(interpreter *self, ferry_moves *out)
{
    lua_State *lua = self->lua;
    emitter moves = {.out = out};
    moves.is_chance =
        (self->file->flags & FERRY_MODEL_CHANCE) && callbacks_turn(self) == FERRY_TURN_CHANCE;
    interpreter_push_rule(self, RULE_MOVES);
    unpack_state(lua, self->call.state);
    lua_pushcfunction(lua, emit);
    self->call.emitter = &moves;
    lua_call(lua, 2, 1);
    self->call.emitter = NULL;
    if (moves.count == 0 && lua_istable(lua, -1))
        luaL_error(lua,
                   "`moves` returned a table; it must call emit(name, next_state) for each move");
    if (moves.count == 0 && moves.is_chance)
        luaL_error(lua, "`moves` emitted nothing on chance's turn");
}

static int expand_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    run_moves(self, self->call.argument);
    return 0;
}

void moves_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    interpreter_run(context, RULE_MOVES, expand_job, state, out);
}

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
        run_moves(self, NULL);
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
