#include "fields.h"

#include "base/spelling.h"
#include "formats/path.h"
#include "interpreter.h"

/* What other toolkits and textbooks call them. */
static const char *const synonyms[][2] = {
    {"is_goal", "solved"}, {"won", "solved"},         {"is_solved", "solved"}, {"initial", "start"},
    {"init", "start"},     {"successors", "moves"},   {"actions", "moves"},    {"dead", "lost"},
    {"draw", "board"},     {"heuristic", "estimate"}, {"payoff", "result"},    {"winner", "result"},
    {"tostring", "format"}};

static void refuse_unknown(lua_State *lua, const char *name)
{
    const char *guess = NULL;
    size_t slips = SIZE_MAX;
    for (size_t i = 0; rule_fields[i].name; i++)
        if (spelling_closer(name, rule_fields[i].name, &slips)) guess = rule_fields[i].name;
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (spelling_closer(name, synonyms[i][0], &slips)) guess = synonyms[i][1];
    if (guess) luaL_error(lua, "unknown field `%s`; did you mean `%s`?", name, guess);
    luaL_error(lua, "unknown field `%s`; keep your own data and helpers in local variables", name);
}

static void check_names(lua_State *lua)
{
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            luaL_error(lua, "the table of rules has a %s with no name", luaL_typename(lua, -1));
        const char *name = lua_tostring(lua, -2);
        size_t i = 0;
        while (rule_fields[i].name && strcmp(rule_fields[i].name, name) != 0) i++;
        if (!rule_fields[i].name) refuse_unknown(lua, name);
    }
}

static void check_values(lua_State *lua, int use)
{
    if (lua_getfield(lua, -1, "goal") == LUA_TFUNCTION)
        luaL_error(lua, "`goal` is a state, not a function; did you mean `solved`?");
    lua_pop(lua, 1);
    for (const rule_field *each = rule_fields; each->name; each++, lua_pop(lua, 1)) {
        const int type = lua_getfield(lua, -1, each->name);
        if (type == LUA_TNIL) continue;
        if (!(each->use & use))
            luaL_error(lua, "`%s` is for %s", each->name,
                       use == FOR_GAMES ? "puzzles; a game ends by its `result`"
                                        : "games, which have `players = 2`");
        if (each->type != LUA_TNONE && type != each->type)
            luaL_error(lua, "`%s` must be a %s, not a %s", each->name,
                       lua_typename(lua, each->type), lua_typename(lua, type));
    }
    for (const rule_field *each = rule_fields; each->name; each++, lua_pop(lua, 1))
        if (lua_getfield(lua, -1, each->name) == LUA_TNIL && each->need && (each->use & use))
            luaL_error(lua, "`%s` is missing: %s", each->name, each->need);
}

static double number_field(lua_State *lua, const char *name, double fallback)
{
    const double number =
        lua_getfield(lua, -1, name) == LUA_TNIL ? fallback : lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return number;
}

static uint32_t flag_field(lua_State *lua, const char *name, uint32_t flag)
{
    const bool set = lua_getfield(lua, -1, name) != LUA_TNIL && lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return set ? flag : 0;
}

void *fields_allocate(lua_State *lua, ferry_setup *setup, size_t size)
{
    void *bytes = ferry_setup_allocate(setup, size);
    if (!bytes) luaL_error(lua, "out of memory");
    return bytes;
}

static const void *keep(lua_State *lua, ferry_setup *setup, const void *bytes, size_t size)
{
    void *kept = fields_allocate(lua, setup, size);
    return kept ? memcpy(kept, bytes, size) : NULL;
}

const char *fields_pop_text(lua_State *lua, ferry_setup *setup, const char *fallback)
{
    const char *text = lua_tostring(lua, -1);
    if (text) text = keep(lua, setup, text, strlen(text) + 1);
    lua_pop(lua, 1);
    return text ? text : fallback;
}

static void read_words(lua_State *lua, ferry_setup *setup, const rule_file *file,
                       ferry_model *model)
{
    lua_getfield(lua, -1, "name");
    model->title = fields_pop_text(lua, setup, path_last_part(file->name));
    lua_getfield(lua, -1, "title");
    model->title = fields_pop_text(lua, setup, model->title);
    lua_getfield(lua, -1, "legend");
    model->legend = fields_pop_text(lua, setup, NULL);
    lua_getfield(lua, -1, "description");
    model->description = fields_pop_text(lua, setup, NULL);
    const bool named = lua_getfield(lua, -1, "player_names") == LUA_TTABLE;
    for (int i = 0; named && i < 2; i++) {
        if (lua_geti(lua, -1, i + 1) != LUA_TSTRING)
            luaL_error(lua, "`player_names` must be a list of two strings");
        model->player_names[i] = fields_pop_text(lua, setup, NULL);
    }
    lua_pop(lua, 1);
}

static void read_lines(lua_State *lua, rule_file *file)
{
    for (size_t i = 0; i < RULE_COUNT; i++) {
        lua_Debug function = {0};
        if (lua_getfield(lua, -1, rule_fields[i].name) == LUA_TFUNCTION)
            lua_getinfo(lua, ">S", &function);
        else
            lua_pop(lua, 1);
        file->lines[i] = function.linedefined;
    }
    if (rule_file_has(file, RULE_FORMAT) && !rule_file_has(file, RULE_PARSE))
        luaL_error(lua, "`parse` is missing: `format` needs it to read states back (for text that "
                        "is only shown, use `label`)");
    if (rule_file_has(file, RULE_PARSE) && !rule_file_has(file, RULE_FORMAT))
        luaL_error(lua, "`format` is missing: it writes the text that `parse` reads");
    if (rule_file_has(file, RULE_MUTATE) && !rule_file_has(file, RULE_DEAL))
        luaL_error(lua, "`deal` is missing: it makes the levels that `mutate` changes");
}

static uint32_t read_flags(lua_State *lua, const rule_file *file, bool is_game)
{
    const uint32_t flags = FERRY_MODEL_THREAD_SAFE | FERRY_MODEL_VARIABLE_SIZE |
                           flag_field(lua, "acyclic", FERRY_MODEL_ACYCLIC);
    if (is_game)
        return flags | FERRY_MODEL_GAME | flag_field(lua, "scripted", FERRY_MODEL_SCRIPTED_SECOND) |
               flag_field(lua, "chance", FERRY_MODEL_CHANCE);
    return flags | flag_field(lua, "unit_cost", FERRY_MODEL_UNIT_COST) |
           flag_field(lua, "reversible", FERRY_MODEL_REVERSIBLE) |
           (rule_file_has(file, RULE_ESTIMATE)
                ? flag_field(lua, "admissible", FERRY_MODEL_ADMISSIBLE)
                : 0);
}

/* NULL if the file has no such field. */
static const void *read_state(lua_State *lua, ferry_setup *setup, const char *name)
{
    packer *packed = &interpreter_of(lua)->packed;
    const void *state = NULL;
    if (lua_getfield(lua, -1, name) != LUA_TNIL)
        state = keep(lua, setup, packed->bytes, pack_state(lua, -1, packed, name));
    lua_pop(lua, 1);
    return state;
}

void fields_read(lua_State *lua, ferry_setup *setup, rule_file *file, ferry_model *model)
{
    check_names(lua);
    const double players = number_field(lua, "players", 1);
    if (players != 1 && players != 2) luaL_error(lua, "`players` must be 1 or 2");
    check_values(lua, players == 2 ? FOR_GAMES : FOR_PUZZLES);
    read_lines(lua, file);
    read_words(lua, setup, file, model);
    file->flags = read_flags(lua, file, players == 2);
    model->payoff_limit = number_field(lua, "payoff_limit", 0);
    if (!(model->payoff_limit >= 0)) luaL_error(lua, "`payoff_limit` must be 0 or more");

    file->start = read_state(lua, setup, "start");
    file->goal = read_state(lua, setup, "goal");
    if ((file->flags & FERRY_MODEL_REVERSIBLE) && !file->goal)
        luaL_error(lua,
                   "`goal` is missing: `reversible` needs the solved state to search back from");
}

void fields_bind(lua_State *lua)
{
    interpreter *self = interpreter_of(lua);
    for (size_t i = 0; i < RULE_COUNT; i++) {
        lua_getfield(lua, -1, rule_fields[i].name);
        self->rules[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    self->loaded_serial = self->limits.memory.serial;
}
