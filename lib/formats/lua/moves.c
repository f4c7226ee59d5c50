#include "moves.h"

#include <assert.h>

/* In the registry: the list of the moves' names, for the state in the interpreter's `named`. */
static const char names_key[] = "ferry.names";

ferry_turn rule_moves_turn(interpreter *self)
{
    lua_State *lua = self->lua;
    const int type = interpreter_ask(self, RULE_TURN);
    const lua_Integer player = type == LUA_TNUMBER ? lua_tointeger(lua, -1) : 0;
    if (player == 1 || player == 2) return player == 1 ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
    if (type != LUA_TSTRING || strcmp(lua_tostring(lua, -1), "chance") != 0)
        interpreter_refuse_result(lua, "1, 2 or \"chance\"");
    if (!(self->file->flags & FERRY_MODEL_CHANCE))
        interpreter_refuse_result(lua, "1 or 2 unless the file has `chance = true`");
    return FERRY_TURN_CHANCE;
}

/* ---- Any kind of emit ---- */

ferry_move emitter_run(interpreter *self, rule which, emitter *moves)
{
    lua_State *lua = self->lua;
    interpreter_push_rule(self, which);
    unpack_state(lua, self->call.state);
    lua_pushvalue(lua, -3);
    self->call.emitter = moves;
    lua_call(lua, 2, 1);
    self->call.emitter = NULL;
    if (moves->count == 0 && lua_istable(lua, -1))
        luaL_error(lua, "`%s` returned a table; it must call emit(name, next_state) for each move",
                   rule_fields[which].name);
    lua_pop(lua, 2);
    return moves->count;
}

static int refuse_emit(const interpreter *self)
{
    lua_State *lua = self->lua;
    if (!self->call.emitter) return luaL_error(lua, "emit can be called only while `moves` runs");
    if (self->call.emitter->count == FERRY_MAX_MOVES)
        return call_limits_stop(lua, "a state's moves are past the limit of 65535");
    return luaL_error(
        lua, "emit(name, next_state) needs a string or a number as the name, not a %s value",
        luaL_typename(lua, EMIT_NAME));
}

ferry_move emitter_begin_move(interpreter *self)
{
    emitter *moves = self->call.emitter;
    if (!moves || moves->count == FERRY_MAX_MOVES || !lua_isstring(self->lua, EMIT_NAME))
        return (ferry_move)refuse_emit(self);
    return moves->count++;
}

/* ---- Costs and likelihoods ---- */

static int refuse_weight(lua_State *lua, const char *kind, const char *fault)
{
    return luaL_error(lua, "the %s of the move \"%s\", %s, %s", kind, lua_tostring(lua, EMIT_NAME),
                      luaL_tolstring(lua, EMIT_WEIGHT, NULL), fault);
}

static double read_weight(lua_State *lua, const char *kind)
{
    if (lua_isnoneornil(lua, EMIT_WEIGHT)) return 1;
    if (lua_type(lua, EMIT_WEIGHT) != LUA_TNUMBER)
        luaL_error(lua, "the %s of the move \"%s\" must be a number, not a %s", kind,
                   lua_tostring(lua, EMIT_NAME), luaL_typename(lua, EMIT_WEIGHT));
    const double weight = lua_tonumber(lua, EMIT_WEIGHT);
    if (weight < 0) refuse_weight(lua, kind, "is negative");
    return weight;
}

int64_t emitter_read_cost(interpreter *self)
{
    lua_State *lua = self->lua;
    if (lua_gettop(lua) < EMIT_WEIGHT) return UNITS_PER_ONE;
    const double cost = read_weight(lua, "cost");
    if (!(cost <= MOST_COST)) refuse_weight(lua, "cost", "is not a number up to 1e9");
    if (cost != 1 && (self->file->flags & FERRY_MODEL_UNIT_COST))
        refuse_weight(lua, "cost", "breaks `unit_cost = true`");
    /* Below this lies only the noise of a subtraction that was meant to give 0. */
    const double least_meant = 1e-14;
    if (cost > least_meant && units_of(cost, floor) == 0)
        refuse_weight(lua, "cost", "is too small: costs count to nine decimals, so scale them up");
    /* Costs round up and estimates down, so that an admissible estimate stays so. */
    return units_of(cost, ceil);
}

/* Likelihoods are relative, so they can be scaled only once all are known. Until then each waits in
 * its move's weight, as the bits of a double. */
static int64_t hold_likelihood(lua_State *lua)
{
    const double likelihood = read_weight(lua, "likelihood");
    if (likelihood == 0) refuse_weight(lua, "likelihood", "must be above 0; leave the move out");
    if (!isfinite(likelihood)) refuse_weight(lua, "likelihood", "is not a finite number");
    int64_t bits = 0;
    memcpy(&bits, &likelihood, sizeof bits);
    return bits;
}

static double held_likelihood(const ferry_successor *outcome)
{
    double likelihood = 0;
    memcpy(&likelihood, &outcome->weight, sizeof likelihood);
    return likelihood;
}

/* Saved tables depend on the weights, so likelihoods keep their own scale wherever nine decimals
 * hold each one well and the whole very well. Others are scaled to add up to MOST_COST. */
static void scale_likelihoods(ferry_successor *outcomes, size_t count)
{
    const double most_error_of_one = 1e-4;
    const double most_error_of_all = 1e-6;
    double greatest = 0;
    for (size_t i = 0; i < count; i++) greatest = fmax(greatest, held_likelihood(&outcomes[i]));
    bool keeps_scale = greatest <= MOST_COST;
    double total = 0; /* this and the next are in multiples of the greatest */
    double total_error = 0;
    for (size_t i = 0; i < count; i++) {
        const double likelihood = held_likelihood(&outcomes[i]);
        total += likelihood / greatest;
        if (!keeps_scale) continue;
        const double error = (double)units_of(likelihood, ceil) / UNITS_PER_ONE - likelihood;
        keeps_scale = error <= likelihood * most_error_of_one;
        total_error += error / greatest;
    }
    keeps_scale = keeps_scale && total_error <= total * most_error_of_all;
    for (size_t i = 0; i < count; i++) {
        const double own = held_likelihood(&outcomes[i]);
        const int64_t weight =
            units_of(keeps_scale ? own : own / greatest / total * MOST_COST, ceil);
        outcomes[i].weight = MAX(weight, 1);
    }
}

/* ---- Expanding ---- */

static int emit_state(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    const ferry_move move = emitter_begin_move(self);
    const emitter *moves = self->call.emitter;
    if (!moves->out) return luaL_error(lua, "this emit was kept from an earlier call of `moves`");
    int64_t weight = 1;
    if (!(self->file->flags & FERRY_MODEL_GAME))
        weight = emitter_read_cost(self);
    else if (moves->is_chance)
        weight = hold_likelihood(lua);
    const size_t size = pack_state(lua, EMIT_NEXT_STATE, &self->packed, "next_state");
    ferry_emit_call(moves->out, move, weight, self->packed.bytes, size);
    return 0;
}

static int expand_job(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    ferry_moves *out = self->call.argument;
    const size_t first = out->count;
    emitter moves = {.out = out};
    moves.is_chance =
        (self->file->flags & FERRY_MODEL_CHANCE) && rule_moves_turn(self) == FERRY_TURN_CHANCE;
    lua_pushcfunction(lua, emit_state);
    emitter_run(self, RULE_MOVES, &moves);
    if (!moves.is_chance) return 0;
    if (moves.count == 0) return luaL_error(lua, "`moves` emitted nothing on chance's turn");
    if (out->count > first) scale_likelihoods(out->items + first, out->count - first);
    return 0;
}

void rule_moves_expand(ferry_context *context, const void *state, ferry_moves *out)
{
    interpreter_run(context, RULE_MOVES, expand_job, state, out);
}

/* ---- Names ---- */

static int emit_name(lua_State *lua)
{
    const ferry_move move = emitter_begin_move(interpreter_of(lua));
    size_t length = 0;
    const char *name = lua_tolstring(lua, EMIT_NAME, &length);
    if (length == 0 || strcspn(name, "\n\r") != length)
        luaL_error(lua, "a move's name must be one line of text, and not empty");
    lua_settop(lua, EMIT_NAME);
    lua_rawseti(lua, lua_upvalueindex(1), (lua_Integer)move + 1);
    return 0;
}

/* Callers go through one state's moves in turn, so its names are kept. */
static void push_names(interpreter *self)
{
    lua_State *lua = self->lua;
    if (!packed_same(self->named, self->call.state)) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_pushcclosure(lua, emit_name, 1);
        emitter_run(self, RULE_MOVES, &(emitter){0});
        lua_rawsetp(lua, LUA_REGISTRYINDEX, names_key);
        memcpy(self->named, self->call.state, packed_length(self->call.state));
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, names_key);
    assert(lua_istable(lua, -1));
}

void rule_moves_push_codes(interpreter *self)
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

typedef struct name_request {
    ferry_move move;
    ferry_text *out;
} name_request;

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

void rule_moves_format(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    name_request request = {move, out};
    interpreter_run(context, RULE_MOVES, name_job, state, &request);
}
