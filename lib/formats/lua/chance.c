#include "chance.h"

#include "lexer.h"
#include "moves.h"

enum { MOST_EXPLORED = 2000 };

typedef enum mention { NOT_MENTIONED, ONLY_AS_NAME, MAYBE_AS_TURN } mention;

/* Whether a string after these two tokens names the game or a move. */
static bool introduces_name(token first, token second)
{
    static const char *const fields[] = {"name", "title", "description", "legend"};
    if (token_is(second, TOKEN_SYMBOL, "(")) return token_is(first, TOKEN_WORD, "emit");
    for (size_t i = 0; i < COUNT_OF(fields) && token_is(second, TOKEN_SYMBOL, "="); i++)
        if (token_is_like(first, TOKEN_WORD, fields[i])) return true;
    return false;
}

static mention find_mention(const char *text)
{
    mention found = NOT_MENTIONED;
    for (token before[2] = {{0}}; *text;) {
        const token next = lexer_next(&text);
        if (token_is(next, TOKEN_STRING, "chance") && !introduces_name(before[0], before[1]))
            return MAYBE_AS_TURN;
        if (token_is_like(next, TOKEN_STRING, "chance")) found = ONLY_AS_NAME;
        before[0] = before[1];
        before[1] = next;
    }
    return found;
}

/* lua_dump writes each of a function's constants as one piece. */
static int find_constant(lua_State *lua, const void *piece, size_t size, void *found)
{
    (void)lua;
    *(bool *)found |= size == strlen("chance") && memcmp(piece, "chance", size) == 0;
    return 0;
}

static bool turn_spells_it_out(interpreter *self)
{
    bool found = false;
    interpreter_push_rule(self, RULE_TURN);
    lua_dump(self->lua, find_constant, &found, true);
    lua_pop(self->lua, 1);
    return found;
}

/* Adds a state to a table that is both a queue of packed states and the set of them. */
static void enqueue(lua_State *lua, int queue, const void *state)
{
    lua_pushlstring(lua, state, packed_length(state));
    lua_pushvalue(lua, -1);
    const lua_Integer count = (lua_Integer)lua_rawlen(lua, queue);
    if (lua_rawget(lua, queue) == LUA_TNIL && count <= MOST_EXPLORED) {
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, queue, count + 1);
        lua_pushvalue(lua, -2);
        lua_pushboolean(lua, true);
        lua_rawset(lua, queue);
    }
    lua_pop(lua, 2);
}

static int emit_to_queue(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    emitter_begin_move(self);
    pack_state(lua, EMIT_NEXT_STATE, &self->packed, "next_state");
    enqueue(lua, lua_upvalueindex(1), self->packed.bytes);
    return 0;
}

/* Breadth first. Returns whether chance has a turn; or nothing, if there are too many states. */
static int explore(lua_State *lua)
{
    enum { QUEUE = 1 };
    interpreter *self = interpreter_of(lua);
    lua_newtable(lua);
    enqueue(lua, QUEUE, self->file->start);
    bool found = false;
    for (lua_Integer i = 1; !found && lua_rawgeti(lua, QUEUE, i) != LUA_TNIL; i++) {
        if (lua_rawlen(lua, QUEUE) > MOST_EXPLORED) return 0;
        self->call.state = lua_tostring(lua, -1);
        if (interpreter_ask(self, RULE_RESULT) != LUA_TNUMBER) {
            found = interpreter_ask(self, RULE_TURN) == LUA_TSTRING;
            lua_pushvalue(lua, QUEUE);
            lua_pushcclosure(lua, emit_to_queue, 1);
            emitter_run(self, RULE_MOVES, &(emitter){0});
        }
        lua_settop(lua, QUEUE);
    }
    lua_pushboolean(lua, found);
    return 1;
}

bool chance_has_turns(interpreter *self)
{
    lua_State *lua = self->lua;
    const mention found = find_mention(self->file->text);
    if (found == NOT_MENTIONED) return false;
    if (turn_spells_it_out(self)) return true;
    /* A mistake in the rules is left for a search to report, if it gets that far. */
    const interpreter_call call = self->call;
    self->quiet = true;
    lua_pushcfunction(lua, explore);
    const bool settled = lua_pcall(lua, 0, 1, 0) == LUA_OK && lua_isboolean(lua, -1);
    const bool has_turns = settled ? lua_toboolean(lua, -1) : found == MAYBE_AS_TURN;
    lua_pop(lua, 1);
    self->call = call;
    return has_turns;
}
