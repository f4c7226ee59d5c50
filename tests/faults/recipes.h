/* Opens a model from a spec or from a text, for the tests of faults. */
#ifndef TESTS_FAULTS_RECIPES_H
#define TESTS_FAULTS_RECIPES_H

#include "support/testing.h"

#include <ferry/lua.h>
#include <ferry/models.h>

typedef struct recipe {
    const char *spec; /* of a bundled model; with a `type`, only a name */
    const char *text;
    const ferry_model_type *(*type)(void);
} recipe;

static inline ferry_model *recipe_open(const recipe *from, const ferry_host *host,
                                       ferry_error *error)
{
    const ferry_model_options options = {.size = sizeof options,
                                         .source = from->text,
                                         .source_size = from->text ? strlen(from->text) : 0,
                                         .source_name = from->text ? from->spec : NULL,
                                         .host = host};
    return from->type ? ferry_model_open(from->type(), &options, error)
                      : ferry_bundled_open(from->spec, &options, error);
}

static inline ferry_model *recipe_require(const recipe *from)
{
    ferry_error error;
    ferry_model *model = recipe_open(from, NULL, &error);
    if (!model) fail_msg("%s: %s", from->spec, error.message);
    return model;
}

/* A race to 4 with a coin that may send a runner back: chance, cycles and states of any size. */
static const recipe coin_race = {
    "coin race",
    "return { players = 2, start = { at = { 0, 0 }, who = 1 },\n"
    "  turn = function(s) return s.toss and 'chance' or s.who end,\n"
    "  result = function(s) return s.at[1] >= 4 and 1 or s.at[2] >= 4 and -1 or nil end,\n"
    "  moves = function(s, emit)\n"
    "    local function to(n) local at = copy(s.at) at[s.who] = n\n"
    "      return { at = at, who = 3 - s.who } end\n"
    "    if s.toss then emit('heads', to(s.at[s.who] + 3), 1) emit('tails', to(0), 1)\n"
    "    else emit('walk', to(s.at[s.who] + 1)) s.toss = true emit('toss', s) end\n"
    "  end }",
    ferry_lua_type};

/* A game with cycles and no chance. */
static const recipe tug = {
    "tug",
    "return { players = 2, start = { n = 7, who = 1 },\n"
    "  turn = function(s) return s.who end,\n"
    "  result = function(s) return s.n <= 0 and (s.who == 2 and 1 or -1) or nil end,\n"
    "  moves = function(s, emit)\n"
    "    for _, d in ipairs { -1, -2, 1 } do\n"
    "      if s.n + d < 9 then emit('by' .. d, { n = s.n + d, who = 3 - s.who }) end\n"
    "    end\n"
    "  end }",
    ferry_lua_type};

static const recipe small_level = {"sokoban", "######\n#@   #\n# $$ #\n# .. #\n######\n", NULL};
static const recipe small_map = {"grid:from=0/0,to=3/2",
                                 "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n", NULL};

#endif
