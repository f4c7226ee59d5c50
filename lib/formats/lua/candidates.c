#include "candidates.h"

#include "moves.h"

/* The table of wanted moves maps each candidate's key to its place in the order of emits, and that
 * place back to the key until a legal move matches it. The key is the name; or, if a next state was
 * given, the name, a newline and that state, and the name alone then maps to `true`. */
#define WANTED lua_upvalueindex(1)

static void push_full_key(lua_State *lua, const interpreter *self)
{
    lua_pushvalue(lua, EMIT_NAME);
    lua_pushliteral(lua, "\n");
    lua_pushlstring(lua, (const char *)self->packed.bytes, packed_length(self->packed.bytes));
    lua_concat(lua, 3);
}

static int emit_wanted(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    const lua_Integer place = emitter_begin_move(self) + 1;
    const char *name = lua_tostring(lua, EMIT_NAME);
    if (lua_isnoneornil(lua, EMIT_NEXT_STATE)) {
        lua_settop(lua, EMIT_NAME);
    } else {
        pack_state(lua, EMIT_NEXT_STATE, &self->packed, "next_state");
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
    const ferry_move move = emitter_begin_move(self);
    lua_tostring(lua, EMIT_NAME);
    lua_pushvalue(lua, EMIT_NAME);
    if (lua_rawget(lua, WANTED) == LUA_TNIL) return 0;
    lua_pop(lua, 1);
    const bool is_game = self->file->flags & FERRY_MODEL_GAME;
    const int64_t cost = is_game ? 0 : emitter_read_cost(self);
    const size_t size = pack_state(lua, EMIT_NEXT_STATE, &self->packed, "next_state");
    lua_pushvalue(lua, EMIT_NAME);
    const lua_Integer by_name = match_candidate(lua);
    push_full_key(lua, self);
    const lua_Integer by_state = match_candidate(lua);
    const lua_Integer place = by_name ? by_name : by_state;
    /* In a game the weight is a priority, and the first candidate is tried first. */
    const int64_t weight = is_game ? FERRY_MAX_MOVES + 1 - place : cost;
    ferry_moves *out = self->call.emitter->out;
    if (place && out) ferry_emit_call(out, move, weight, self->packed.bytes, size);
    return 0;
}

static int candidates_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    lua_newtable(lua);
    const int wanted = lua_gettop(lua);
    lua_pushvalue(lua, wanted);
    lua_pushcclosure(lua, emit_wanted, 1);
    const ferry_move count = emitter_run(self, RULE_CANDIDATES, &(emitter){0});
    if (count == 0) return 0;
    lua_pushvalue(lua, wanted);
    lua_pushcclosure(lua, emit_if_wanted, 1);
    emitter_run(self, RULE_MOVES, &(emitter){.out = self->call.argument});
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

void candidates_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const rule_file *file = context->data;
    const size_t first = out->count;
    interpreter_run(context, RULE_CANDIDATES, candidates_job, state, out);
    /* A player who has no candidate must still move. */
    if (out->count == first && (file->flags & FERRY_MODEL_GAME))
        rule_moves_expand(context, state, out);
}
