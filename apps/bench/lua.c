/* What rules cost in Lua: every state of the 8-puzzle, against the bundled C model. */
#include "explore.h"

#include <ferry/lua.h>
#include <ferry/models.h>

#include <stdio.h>

static const char rules[] =
    "local beside = { {2, 4}, {1, 3, 5}, {2, 6}, {1, 5, 7}, {2, 4, 6, 8}, {3, 5, 9},\n"
    "                 {4, 8}, {5, 7, 9}, {6, 8} }\n"
    "return {\n"
    "  start = { 1, 2, 3, 4, 5, 6, 7, 8, 0 },\n"
    "  moves = function(s, emit)\n"
    "    local gap = 1\n"
    "    while s[gap] ~= 0 do gap = gap + 1 end\n"
    "    local places = beside[gap]\n"
    "    for i = 1, #places do\n"
    "      local from = places[i]\n"
    "      local tile = s[from]\n"
    "      s[gap], s[from] = tile, 0\n"
    "      emit(tile, s)\n"
    "      s[gap], s[from] = 0, tile\n"
    "    end\n"
    "  end,\n"
    "  solved = function(s)\n"
    "    for i = 1, 8 do\n"
    "      if s[i] ~= i then return false end\n"
    "    end\n"
    "    return true\n"
    "  end,\n"
    "}\n";

static bool count_in_c(const void *task)
{
    (void)task;
    ferry_error error = {0};
    return explore_model(ferry_bundled_open("tiles", NULL, &error), FERRY_STORE_HASHED, &error);
}

static bool count_in_lua(const void *task)
{
    (void)task;
    const ferry_model_options options = {
        .size = sizeof options, .source = rules, .source_size = sizeof rules - 1};
    ferry_error error = {0};
    return explore_model(ferry_model_open(ferry_lua_type(), &options, &error), FERRY_STORE_HASHED,
                         &error);
}

/* Whole processes, so Node's start and its compiling count against WebAssembly. */
static bool compare_wasm(const bench_settings *settings, const char *package)
{
    const char *file = BENCH_FOLDER "/puzzles/freecell.lua";
    const char *script = BENCH_FOLDER "/wasm_rules.mjs";
    const char *nodes = settings->quick ? "5000" : "100000";
    const side sides[] = {
        {.name = "ferry solve freecell.lua",
         .command = (const char *[]){"ferry", "solve", file, "--nodes", nodes, "--threads", "1",
                                     "--json", NULL},
         .answer = "\"status\":\"solvable\""},
        {.name = "the same under Node",
         .command = (const char *[]){"/usr/bin/env", "node", script, package, file, nodes, NULL},
         .answer = "solvable"}};
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs, costs)) return false;
    report_figure(settings, "WebAssembly against native", costs[1].wall / costs[0].wall, AT_MOST, 3,
                  "x");
    return true;
}

bool bench_lua(const bench_settings *settings)
{
    const char *answer = "181440\n"; /* 9!/2 */
    const side sides[] = {{.name = "the C model", .work = count_in_c, .answer = answer},
                          {.name = "a Lua rule file", .work = count_in_lua, .answer = answer}};
    cost costs[COUNT_OF(sides)];
    if (!measure(sides, COUNT_OF(sides), settings->runs, costs)) return false;
    report_figure(settings, "time, against the C model", costs[1].cpu / costs[0].cpu, AT_MOST, 8,
                  "x");
    const char *package = bench_peer(settings, "wasm");
    return package ? compare_wasm(settings, package)
                   : puts("  WebAssembly skipped: it needs --peer wasm=PACKAGE") >= 0;
}
