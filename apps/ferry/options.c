/* popt splits the words and lays out the help. Every value is taken as text and read by quantity.c,
 * because popt's own numbers are lax. A shared option is a code, a table row and a case in `take`.
 */
#include "options.h"

#include "io/machine.h"
#include "io/quantity.h"
#include "io/terminal.h"

#include <ferry/space.h>

#include <stdlib.h>
#include <string.h>

enum {
    OPTION_STATE = 1,
    OPTION_AFTER,
    OPTION_BATCH,
    OPTION_SOLVER,
    OPTION_SKILL,
    OPTION_TABLE,
    OPTION_SCRIPT,
    OPTION_SCRIPTED,
    OPTION_WEIGHTS,
    OPTION_EXPLAIN,
    OPTION_ALL,
    OPTION_DEPTH,
    OPTION_PAST_GOAL,
    OPTION_SYMMETRY,
    OPTION_TIME,
    OPTION_NODES,
    OPTION_MEMORY,
    OPTION_STORE,
    OPTION_THREADS,
    OPTION_PLAN,
    OPTION_SEED,
    OPTION_JSON,
    OPTION_HELP
};

#define VALUED(name, code, value, help)                   \
    {                                                     \
        name, 0, POPT_ARG_STRING, NULL, code, help, value \
    }
#define SWITCH(name, code, help)                       \
    {                                                  \
        name, 0, POPT_ARG_NONE, NULL, code, help, NULL \
    }

static const struct shared_option {
    unsigned group; /* 0: every command has it */
    struct poptOption option;
} shared_options[] = {
    {GROUP_POSITION, VALUED("state", OPTION_STATE, "TEXT", "start from this state")},
    {GROUP_POSITION, VALUED("after", OPTION_AFTER, "MOVES", "then play these moves")},
    {GROUP_BATCH,
     VALUED("batch", OPTION_BATCH, "FILE", "answer a state a line; - is standard input")},
    {GROUP_ANSWER, SWITCH("all", OPTION_ALL, "grade every legal move")},
    {GROUP_PLAYER, VALUED("solver", OPTION_SOLVER, "NAME", "auto, or one that `ferry list` names")},
    {GROUP_PLAYER,
     VALUED("skill", OPTION_SKILL, "LEVEL", "in a game: easy, normal, hard or perfect")},
    {GROUP_PLAYER, VALUED("table", OPTION_TABLE, "FILE", "answer from a saved .ferry table")},
    {GROUP_PLAYER, VALUED("script", OPTION_SCRIPT, "NAME", "which of the model's scripts plays")},
    {GROUP_PLAYER, VALUED("scripted", OPTION_SCRIPTED, "SIDE",
                          "first, second or none: it plays by script, and hints count on that")},
    {GROUP_EXPLAIN, SWITCH("explain", OPTION_EXPLAIN, "show how the script scores each move")},
    {0, VALUED("weights", OPTION_WEIGHTS, "FILE", "change the model's weights, from JSON")},
    {GROUP_ANSWER | GROUP_POSITION,
     VALUED("plan", OPTION_PLAN, "MOVES", "the rest of an earlier plan, to keep or beat")},
    {GROUP_EXTENT, VALUED("depth", OPTION_DEPTH, "N", "go no further than N moves from the start")},
    {GROUP_PAST_GOAL, SWITCH("past-goal", OPTION_PAST_GOAL, "play on from solved states too")},
    {GROUP_EXTENT, SWITCH("symmetry", OPTION_SYMMETRY, "merge symmetric states")},
    {GROUP_BUDGET, VALUED("time", OPTION_TIME, "TIME", "stop after 50ms, 1.5s, 2m...; or none")},
    {GROUP_BUDGET, VALUED("nodes", OPTION_NODES, "N", "stop after expanding about N states")},
    {GROUP_BUDGET,
     VALUED("memory", OPTION_MEMORY, "SIZE", "256M, 4G... (default: half the machine's)")},
    {GROUP_BUDGET,
     VALUED("store", OPTION_STORE, "KIND", "how states are kept: auto, hashed or ranked")},
    {GROUP_BUDGET, VALUED("threads", OPTION_THREADS, "N", "use at most N (default: all cores)")},
    {GROUP_BUDGET, VALUED("seed", OPTION_SEED, "N", "for every random choice (default: 0)")},
    {GROUP_JSON, SWITCH("json", OPTION_JSON, "print one JSON object a line")},
    {0, {"help", 'h', POPT_ARG_NONE, NULL, OPTION_HELP, "show this help", NULL}},
};

enum { SHARED_COUNT = sizeof shared_options / sizeof *shared_options };

typedef struct option_table {
    struct poptOption rows[MAX_OWN_OPTIONS + SHARED_COUNT + 1]; /* ends with a zeroed row */
} option_table;

static option_table table_of(const command *chosen)
{
    option_table table = {0};
    size_t count = 0;
    for (const struct poptOption *own = chosen->own_options; own && own->longName; own++)
        table.rows[count++] = *own;
    for (size_t i = 0; i < SHARED_COUNT; i++)
        if (!(shared_options[i].group & ~chosen->groups))
            table.rows[count++] = shared_options[i].option;
    return table;
}

static const char *name_of(const option_table *table, int code)
{
    const struct poptOption *row = table->rows;
    while (row->val != code) row++;
    return row->longName;
}

static bool keep(char **slot, const char *text, ferry_error *error)
{
    free(*slot);
    *slot = strdup(text);
    return *slot || failure_of_memory(error);
}

/* For where letting the last value win would silently answer another question. */
static bool keep_once(char **slot, const char *text, ferry_error *error)
{
    if (*slot) return failure_set(error, FERRY_BAD_INPUT, "it may be given only once");
    return keep(slot, text, error);
}

static bool take_time(command_options *options, const char *text, ferry_error *error)
{
    if (!quantity_duration(text, &options->seconds, error)) return false;
    options->no_time_limit = options->seconds == 0;
    return true;
}

static bool take_depth(command_options *options, const char *text, ferry_error *error)
{
    uint64_t depth = 0;
    if (!quantity_count(text, 0, UINT32_MAX, &depth, error)) return false;
    options->depth = (uint32_t)depth;
    options->space_flags |= FERRY_SPACE_LIMIT_DEPTH;
    return true;
}

static bool take(command_options *options, int code, const char *text, ferry_error *error)
{
    switch (code) {
    case OPTION_STATE: return keep_once(&options->state, text, error);
    case OPTION_AFTER: return keep_once(&options->after, text, error);
    case OPTION_BATCH: return keep_once(&options->batch, text, error);
    case OPTION_SOLVER: return keep(&options->solver, text, error);
    case OPTION_SKILL: return quantity_skill(text, &options->skill, error);
    case OPTION_TABLE: return keep_once(&options->table, text, error);
    case OPTION_SCRIPT: return keep(&options->script, text, error);
    case OPTION_SCRIPTED: return quantity_scripted(text, &options->scripted, error);
    case OPTION_WEIGHTS: return weights_read_file(&options->weights, text, error);
    case OPTION_EXPLAIN: options->explain = true; return true;
    case OPTION_DEPTH: return take_depth(options, text, error);
    case OPTION_TIME: return take_time(options, text, error);
    case OPTION_NODES: return quantity_count(text, 1, INT64_MAX, &options->nodes, error);
    case OPTION_THREADS:
        return quantity_count(text, 1, FERRY_MAX_THREADS, &options->threads, error);
    case OPTION_SEED: return quantity_count(text, 0, INT64_MAX, &options->seed, error);
    case OPTION_PLAN: return keep_once(&options->plan, text, error);
    case OPTION_MEMORY: return quantity_size(text, &options->memory, error);
    case OPTION_STORE: return quantity_choice(text, "auto|hashed|ranked", &options->store, error);
    case OPTION_PAST_GOAL: options->space_flags |= FERRY_SPACE_PAST_GOAL; return true;
    case OPTION_SYMMETRY: options->space_flags |= FERRY_SPACE_SYMMETRY; return true;
    case OPTION_ALL: options->all = true; return true;
    case OPTION_JSON: options->json = true; return true;
    case OPTION_HELP: options->help = true; return true;
    default: return keep(&options->own[code - OPTION_OWN], text, error);
    }
}

static bool take_options(const command *chosen, const option_table *table, poptContext parser,
                         command_options *options, ferry_error *error)
{
    int code = 0;
    while ((code = poptGetNextOpt(parser)) > 0) {
        char *text = poptGetOptArg(parser);
        const bool taken = take(options, code, text ? text : "", error);
        free(text);
        if (!taken) return failure_locate(error, "--%s", name_of(table, code));
    }
    if (code == -1) return true;
    return failure_set(error, FERRY_BAD_INPUT, "%.80s: %s; see `ferry %s --help`",
                       poptBadOption(parser, POPT_BADOPTION_NOALIAS), poptStrerror(code),
                       chosen->name);
}

static bool take_operand(const command *chosen, poptContext parser, command_options *options,
                         ferry_error *error)
{
    const char *model = chosen->operand == OPERAND_NONE ? NULL : poptGetArg(parser);
    if (poptPeekArg(parser))
        return failure_set(error, FERRY_BAD_INPUT,
                           "unexpected argument \"%.80s\"; quote a value that holds spaces, and "
                           "give parameters as in river:priests=4,boat=3",
                           poptPeekArg(parser));
    if (model) return keep(&options->model, model, error);
    if (chosen->operand != OPERAND_MODEL) return true;
    return failure_set(error, FERRY_BAD_INPUT,
                       "a model is needed, as in `ferry %s river`; `ferry list` names them",
                       chosen->name);
}

static bool settle(const command *chosen, command_options *options, ferry_error *error)
{
    if (options->state && options->batch)
        return failure_set(error, FERRY_BAD_INPUT,
                           "--state and --batch both say where to start; give one of them");
    if (options->plan && options->batch)
        return failure_set(error, FERRY_BAD_INPUT, "a --plan is for one state, not for a --batch");
    if (!options->threads) options->threads = machine_cores();
    if (!options->memory && (chosen->groups & GROUP_BUDGET)) options->memory = machine_memory() / 2;
    return true;
}

static poptContext open_parser(const option_table *table, int count, const char **words)
{
    return poptGetContext("ferry", count, words, table->rows,
                          POPT_CONTEXT_KEEP_FIRST | POPT_CONTEXT_NO_EXEC);
}

bool options_parse(const command *chosen, int count, const char **words, command_options *options,
                   ferry_error *error)
{
    *options = (command_options){.seconds = chosen->default_seconds};
    const option_table table = table_of(chosen);
    poptContext parser = open_parser(&table, count, words);
    if (!parser) return failure_of_memory(error);
    bool parsed = take_options(chosen, &table, parser, options, error);
    if (parsed && !options->help)
        parsed = take_operand(chosen, parser, options, error) && settle(chosen, options, error);
    poptFreeContext(parser);
    return parsed;
}

void options_free(command_options *options)
{
    free(options->model);
    free(options->state);
    free(options->after);
    free(options->plan);
    free(options->batch);
    free(options->solver);
    free(options->table);
    free(options->script);
    weights_free(&options->weights);
    for (size_t i = 0; i < MAX_OWN_OPTIONS; i++) free(options->own[i]);
}

void options_print_help(const command *chosen)
{
    static const char *const operands[] = {
        [OPERAND_MODEL] = " MODEL", [OPERAND_OPTIONAL_MODEL] = " [MODEL]", [OPERAND_NONE] = ""};
    terminal_paragraph(chosen->details, 0);
    putchar('\n');

    char usage[80];
    snprintf(usage, sizeof usage, "ferry %s%s [OPTION...]", chosen->name,
             operands[chosen->operand]);
    const option_table table = table_of(chosen);
    poptContext parser = open_parser(&table, 0, (const char *[]){NULL});
    if (!parser) return;
    poptSetOtherOptionHelp(parser, usage);
    poptPrintHelp(parser, stdout, 0);
    poptFreeContext(parser);
    printf("\nExamples:\n%s", chosen->examples);
}
