#include "script.h"

#include "base/spelling.h"
#include "fields.h"
#include "moves.h"

#include <stdlib.h>

enum { MOST_WEIGHTS = 1000, MOVE_NAME = 1, TERMS };

/* In the registry: the latest decision's note, which has to outlast the job. */
static const char note_key[] = "ferry.note";

/* ---- Scoring ---- */

static size_t weight_index(const rule_file *file, const char *name)
{
    size_t i = 0;
    while (i < file->weight_count && strcmp(file->weights[i].name, name) != 0) i++;
    return i;
}

static void check_term_name(lua_State *lua, const rule_file *file, const char *name)
{
    const char *guess = NULL;
    size_t slips = SIZE_MAX;
    if (weight_index(file, name) < file->weight_count) return;
    for (const ferry_rule *each = file->scripts[0].rules; each && each->name; each++) {
        if (strcmp(name, each->name) == 0) return;
        if (spelling_closer(name, each->name, &slips)) guess = each->name;
    }
    for (size_t i = 0; i < file->weight_count; i++)
        if (spelling_closer(name, file->weights[i].name, &slips)) guess = file->weights[i].name;
    luaL_error(lua, "the term \"%s\" is not in `weights` or `rules`%s", name,
               guess ? lua_pushfstring(lua, "; did you mean \"%s\"?", guess) : "");
}

static bool is_rule(const rule_file *file, const char *name)
{
    const ferry_rule *each = file->scripts[0].rules;
    while (each && each->name && strcmp(name, each->name) != 0) each++;
    return each && each->name;
}

/* In the order of the model's tables, so that the sum does not depend on how Lua hashes. */
static void add_terms(lua_State *lua, const rule_file *file, ferry_scores *out)
{
    for (uint32_t i = 0; i < file->weight_count; i++, lua_pop(lua, 1)) {
        const char *name = file->weights[i].name;
        const int type = lua_getfield(lua, TERMS, name);
        if (!lua_toboolean(lua, -1) || is_rule(file, name)) continue;
        const double amount = type == LUA_TNUMBER ? lua_tonumber(lua, -1) : 1;
        if ((type != LUA_TNUMBER && type != LUA_TBOOLEAN) || !isfinite(amount))
            luaL_error(lua, "the term \"%s\" must be a finite number, true or false", name);
        ferry_weigh(out, i, amount);
    }
    const ferry_rule *rules = file->scripts[0].rules;
    for (uint32_t i = 0; rules && rules[i].name; i++, lua_pop(lua, 1)) {
        if (lua_getfield(lua, TERMS, rules[i].name) != LUA_TNIL && !lua_isboolean(lua, -1))
            luaL_error(lua, "the rule \"%s\" must be true or false", rules[i].name);
        if (lua_toboolean(lua, -1)) ferry_match_rule(out, i);
    }
}

static int propose(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    ferry_scores *out = self->call.scores;
    if (!out) return luaL_error(lua, "propose can be called only while `score` runs");
    if (!lua_isstring(lua, MOVE_NAME) || !(lua_istable(lua, TERMS) || lua_isnoneornil(lua, TERMS)))
        return luaL_error(lua, "propose needs a move's name and a table of terms, as in "
                               "propose(\"take\", { gain = 2 })");
    const char *name = lua_tostring(lua, MOVE_NAME);
    if (lua_getfield(lua, lua_upvalueindex(1), name) == LUA_TNIL)
        return luaL_error(lua, "the move \"%s\" is proposed, but `moves` does not emit it", name);
    if (!lua_toboolean(lua, -1)) return luaL_error(lua, "the move \"%s\" is proposed twice", name);
    ferry_propose(out, (ferry_move)lua_tointeger(lua, -1));
    lua_pushboolean(lua, false);
    lua_setfield(lua, lua_upvalueindex(1), name);
    lua_pop(lua, 1);
    if (!lua_istable(lua, TERMS)) return 0;
    for (lua_pushnil(lua); lua_next(lua, TERMS); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) return luaL_error(lua, "a term has no name");
        check_term_name(lua, self->file, lua_tostring(lua, -2));
    }
    add_terms(lua, self->file, out);
    return 0;
}

static double number_field(lua_State *lua, const char *name)
{
    if (lua_getfield(lua, -1, name) != LUA_TNUMBER && !lua_isnil(lua, -1))
        luaL_error(lua, "`%s` must be a number, not a %s", name, luaL_typename(lua, -1));
    const double number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return number;
}

/* What `score` returned is on top of the stack. */
static void read_options(lua_State *lua, ferry_scores *out)
{
    static const char *const known[] = {"noise", "offset", "by_lot", "note"};
    if (lua_isnil(lua, -1)) return;
    bool fits = lua_istable(lua, -1);
    const int options = lua_gettop(lua);
    for (lua_pushnil(lua); fits && lua_next(lua, options); lua_pop(lua, 1)) {
        fits = false;
        for (size_t i = 0; i < COUNT_OF(known) && lua_type(lua, -2) == LUA_TSTRING; i++)
            fits |= strcmp(lua_tostring(lua, -2), known[i]) == 0;
    }
    lua_settop(lua, options);
    if (!fits)
        interpreter_refuse_result(lua, "nothing, or only `noise`, `offset`, `by_lot` and `note`");
    const double offset = number_field(lua, "offset");
    ferry_difficulty(out, offset, number_field(lua, "noise"));
    lua_getfield(lua, options, "by_lot");
    if (lua_toboolean(lua, -1)) ferry_by_lot(out);
    lua_getfield(lua, options, "note");
    ferry_note(out, lua_tostring(lua, -1));
    lua_setfield(lua, LUA_REGISTRYINDEX, note_key);
}

typedef struct score_request {
    ferry_skill skill;
    ferry_scores *out;
} score_request;

static int score_job(lua_State *lua)
{
    static const char *const skills[] = {"perfect", "easy", "normal", "hard"};
    interpreter *self = interpreter_of(lua);
    const score_request *request = self->call.argument;
    rule_moves_push_codes(self);
    lua_pushcclosure(lua, propose, 1);
    interpreter_push_rule(self, RULE_SCORE);
    unpack_state(lua, self->call.state);
    lua_pushvalue(lua, -3);
    lua_pushstring(lua, skills[request->skill]);
    self->call.scores = request->out;
    lua_call(lua, 3, 1);
    self->call.scores = NULL;
    read_options(lua, request->out);
    return 0;
}

static void score(ferry_context *context, const void *state, ferry_skill skill, ferry_scores *out)
{
    score_request request = {skill, out};
    interpreter_run(context, RULE_SCORE, score_job, state, &request);
}

/* ---- Reading the file's tables ---- */

static int compare_weights(const void *left, const void *right)
{
    return strcmp(((const ferry_weight *)left)->name, ((const ferry_weight *)right)->name);
}

/* The table is on top of the stack. */
static bool read_weights(lua_State *lua, ferry_setup *setup, rule_file *file)
{
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1), count++)
        if (lua_type(lua, -2) != LUA_TSTRING || lua_type(lua, -1) != LUA_TNUMBER ||
            !isfinite(lua_tonumber(lua, -1)))
            luaL_error(lua, "`weights` must go from names to finite numbers, as in { gain = 10 }");
    if (count > MOST_WEIGHTS) luaL_error(lua, "there are more than %d `weights`", MOST_WEIGHTS);
    ferry_weight *table = fields_allocate(lua, setup, (count + 1) * sizeof *table);
    ferry_weight *next = table;
    for (lua_pushnil(lua); lua_next(lua, -2); next++) {
        next->value = lua_tonumber(lua, -1);
        lua_copy(lua, -2, -1);
        next->name = fields_pop_text(lua, setup, NULL);
    }
    qsort(table, count, sizeof *table, compare_weights);
    const double *values = ferry_setup_weights(setup, table);
    for (size_t i = 0; values && i < count; i++) table[i].value = values[i];
    file->weights = table;
    file->weight_count = count;
    return values != NULL;
}

static ferry_rule read_rule(lua_State *lua, ferry_setup *setup, const rule_file *file)
{
    static const char *const effects[] = {"force", "forbid", "reward"}; /* as in ferry_effect */
    ferry_rule read = {0};
    size_t given = 0;
    for (size_t i = 0; i < COUNT_OF(effects) && lua_istable(lua, -1); i++) {
        lua_getfield(lua, -1, effects[i]);
        const char *name = fields_pop_text(lua, setup, NULL);
        if (name) read = (ferry_rule){name, (ferry_effect)i, (uint32_t)weight_index(file, name)};
        given += name != NULL;
    }
    if (given != 1)
        luaL_error(lua,
                   "each of `rules` is { force = NAME }, { forbid = NAME } or { reward = NAME }");
    if (read.effect == FERRY_RULE_REWARD && read.weight == file->weight_count)
        luaL_error(lua, "the reward \"%s\" needs a weight of that name", read.name);
    return read;
}

/* The list is on top of the stack. */
static const ferry_rule *read_rules(lua_State *lua, ferry_setup *setup, const rule_file *file)
{
    const size_t count = (size_t)lua_rawlen(lua, -1);
    if (count == 0 || count > FERRY_MAX_RULES)
        luaL_error(lua, "`rules` must be a list of 1 to %d rules", FERRY_MAX_RULES);
    ferry_rule *rules = fields_allocate(lua, setup, (count + 1) * sizeof *rules);
    for (size_t i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        rules[i] = read_rule(lua, setup, file);
    }
    return rules;
}

void script_read(lua_State *lua, ferry_setup *setup, rule_file *file, ferry_model *model)
{
    const int top = lua_gettop(lua);
    if (lua_getfield(lua, top, "weights") == LUA_TTABLE && !read_weights(lua, setup, file)) return;
    const bool has_rules = lua_getfield(lua, top, "rules") == LUA_TTABLE;
    file->scripts[0] = (ferry_script){"score", "the rule file's own", score,
                                      has_rules ? read_rules(lua, setup, file) : NULL};
    if (rule_file_has(file, RULE_SCORE))
        model->scripts = file->scripts;
    else if (has_rules || (file->flags & FERRY_MODEL_SCRIPTED_SECOND))
        luaL_error(lua, "`score` is missing: `rules` and `scripted` need it");
    lua_settop(lua, top);
}

void script_bind(lua_State *lua)
{
    const rule_file *file = interpreter_of(lua)->file;
    lua_getfield(lua, -1, "weights");
    for (size_t i = 0; i < file->weight_count; i++) {
        const ferry_weight *each = &file->weights[i];
        lua_getfield(lua, -1, each->name);
        const bool is_changed = lua_tonumber(lua, -1) != each->value;
        lua_pop(lua, 1);
        if (!is_changed) continue;
        /* A state may hold only integers, so a whole number arrives as one. */
        if (each->value == floor(each->value))
            lua_pushinteger(lua, (lua_Integer)each->value);
        else
            lua_pushnumber(lua, each->value);
        lua_setfield(lua, -2, each->name);
    }
    lua_pop(lua, 1);
}
