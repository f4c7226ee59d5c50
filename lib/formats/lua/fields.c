/* The table that a rule file returns: which fields it may have, and what they say of the model. */
#include "base/spelling.h"
#include "interpreter.h"

enum { FOR_PUZZLES = 1, FOR_GAMES = 2, FOR_BOTH = 3, ANY_TYPE = LUA_TNONE };

typedef struct field {
    const char *name;
    int type;
    int use;
    const char *need; /* if it is required: what it is for */
} field;

static const field fields[] = {
    [RULE_MOVES] = {"moves", LUA_TFUNCTION, FOR_BOTH,
                    "a function(s, emit) that calls emit(name, next_state) for each move"},
    [RULE_SOLVED] = {"solved", LUA_TFUNCTION, FOR_PUZZLES,
                     "a function(s) that is true at a goal (a game has `players = 2` instead)"},
    [RULE_LOST] = {"lost", LUA_TFUNCTION, FOR_PUZZLES, NULL},
    [RULE_ESTIMATE] = {"estimate", LUA_TFUNCTION, FOR_PUZZLES, NULL},
    [RULE_TURN] = {"turn", LUA_TFUNCTION, FOR_GAMES, "a function(s) that gives 1, 2 or \"chance\""},
    [RULE_RESULT] =
        {"result", LUA_TFUNCTION, FOR_GAMES,
         "a function(s) that gives nil while play goes on, then the first player's payoff"},
    [RULE_EVALUATE] = {"evaluate", LUA_TFUNCTION, FOR_GAMES, NULL},
    [RULE_FORMAT] = {"format", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_PARSE] = {"parse", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_LABEL] = {"label", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_BOARD] = {"board", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_LOCATE] = {"locate", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_CANONICAL] = {"canonical", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_SCORE] = {"score", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_CANDIDATES] = {"candidates", LUA_TFUNCTION, FOR_BOTH, NULL},
    [RULE_ATOMS] = {"atoms", LUA_TFUNCTION, FOR_PUZZLES, NULL},
    {"weights", LUA_TTABLE, FOR_BOTH, NULL},
    {"rules", LUA_TTABLE, FOR_BOTH, NULL},
    {"scripted", LUA_TBOOLEAN, FOR_GAMES, NULL},
    {"start", ANY_TYPE, FOR_BOTH, "the first state"},
    {"goal", ANY_TYPE, FOR_PUZZLES, NULL},
    {"name", LUA_TSTRING, FOR_BOTH, NULL},
    {"title", LUA_TSTRING, FOR_BOTH, NULL},
    {"legend", LUA_TSTRING, FOR_BOTH, NULL},
    {"description", LUA_TSTRING, FOR_BOTH, NULL},
    {"acyclic", LUA_TBOOLEAN, FOR_BOTH, NULL},
    {"players", LUA_TNUMBER, FOR_BOTH, NULL},
    {"admissible", LUA_TBOOLEAN, FOR_PUZZLES, NULL},
    {"unit_cost", LUA_TBOOLEAN, FOR_PUZZLES, NULL},
    {"reversible", LUA_TBOOLEAN, FOR_PUZZLES, NULL},
    {"chance", LUA_TBOOLEAN, FOR_GAMES, NULL},
    {"player_names", LUA_TTABLE, FOR_GAMES, NULL},
    {"payoff_limit", LUA_TNUMBER, FOR_GAMES, NULL},
};

/* What other toolkits and textbooks call them. */
static const char *const synonyms[][2] = {
    {"is_goal", "solved"}, {"won", "solved"},         {"is_solved", "solved"}, {"initial", "start"},
    {"init", "start"},     {"successors", "moves"},   {"actions", "moves"},    {"dead", "lost"},
    {"draw", "board"},     {"heuristic", "estimate"}, {"payoff", "result"},    {"winner", "result"},
    {"tostring", "format"}};

const char *fields_rule_name(rule which)
{
    return fields[which].name;
}

static void refuse_unknown(lua_State *lua, const char *name)
{
    const char *guess = NULL;
    size_t slips = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (spelling_closer(name, fields[i].name, &slips)) guess = fields[i].name;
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
        while (i < COUNT_OF(fields) && strcmp(fields[i].name, name) != 0) i++;
        if (i == COUNT_OF(fields)) refuse_unknown(lua, name);
    }
}

static void check_values(lua_State *lua, int use)
{
    if (lua_getfield(lua, -1, "goal") == LUA_TFUNCTION)
        luaL_error(lua, "`goal` is a state, not a function; did you mean `solved`?");
    lua_pop(lua, 1);
    for (const field *each = fields; each < fields + COUNT_OF(fields); each++, lua_pop(lua, 1)) {
        const int type = lua_getfield(lua, -1, each->name);
        if (type == LUA_TNIL) continue;
        if (!(each->use & use))
            luaL_error(lua, "`%s` is for %s", each->name,
                       use == FOR_GAMES ? "puzzles; a game ends by its `result`"
                                        : "games, which have `players = 2`");
        if (each->type != ANY_TYPE && type != each->type)
            luaL_error(lua, "`%s` must be a %s, not a %s", each->name,
                       lua_typename(lua, each->type), lua_typename(lua, type));
    }
    for (const field *each = fields; each < fields + COUNT_OF(fields); each++, lua_pop(lua, 1))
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

static uint32_t flag_field(lua_State *lua, const char *name, bool fallback, uint32_t flag)
{
    const bool set = lua_getfield(lua, -1, name) == LUA_TNIL ? fallback : lua_toboolean(lua, -1);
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
    const char *slash = strrchr(file->name, '/');
    lua_getfield(lua, -1, "name");
    model->title = fields_pop_text(lua, setup, slash ? slash + 1 : file->name);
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
        if (lua_getfield(lua, -1, fields[i].name) == LUA_TFUNCTION)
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
}

static uint32_t read_flags(lua_State *lua, const rule_file *file, bool is_game)
{
    const uint32_t flags = FERRY_MODEL_THREAD_SAFE | FERRY_MODEL_VARIABLE_SIZE |
                           flag_field(lua, "acyclic", false, FERRY_MODEL_ACYCLIC);
    /* Solvers must know of chance before they meet it, and `turn` has to spell the word out. */
    if (is_game)
        return flags | FERRY_MODEL_GAME |
               flag_field(lua, "scripted", false, FERRY_MODEL_SCRIPTED_SECOND) |
               flag_field(lua, "chance", source_mentions(file, "\"'", "chance"),
                          FERRY_MODEL_CHANCE);
    return flags | flag_field(lua, "unit_cost", false, FERRY_MODEL_UNIT_COST) |
           flag_field(lua, "reversible", false, FERRY_MODEL_REVERSIBLE) |
           flag_field(lua, "admissible", rule_file_has(file, RULE_ESTIMATE),
                      FERRY_MODEL_ADMISSIBLE);
}

/* NULL if the file has no such field. */
static const void *read_state(lua_State *lua, ferry_setup *setup, const char *name)
{
    packer *packed = &interpreter_of(lua)->packed;
    const void *state = NULL;
    if (lua_getfield(lua, -1, name) != LUA_TNIL)
        state = keep(lua, setup, packed->bytes, pack_state(lua, packed, name));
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
    model->flags = file->flags = read_flags(lua, file, players == 2);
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
    for (size_t i = 0; i < RULE_COUNT; i++) {
        lua_getfield(lua, -1, fields[i].name);
        interpreter_of(lua)->rules[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}
