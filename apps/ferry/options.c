/* getopt_long splits the words, and quantity.c reads the values. A shared option is a code, a row
 * in `shared_options` and a case in `take`. */
#include "options.h"

#include "base/error.h"
#include "base/spelling.h"
#include "io/machine.h"
#include "io/output.h"
#include "io/terminal.h"
#include "request/quantity.h"

#include <ferry/space.h>

#include <getopt.h>
#include <string.h>

enum {
    OPTION_STATE = 256, /* above the letters */
    OPTION_AFTER,
    OPTION_BATCH,
    OPTION_SOLVER,
    OPTION_SOLVERS,
    OPTION_SKILL,
    OPTION_TABLE,
    OPTION_SCRIPT,
    OPTION_SCRIPTED,
    OPTION_WEIGHTS,
    OPTION_EXPLAIN,
    OPTION_ALL,
    OPTION_ANY,
    OPTION_WITHIN,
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

static const struct shared_option {
    unsigned group; /* 0: every command has it */
    command_option option;
} shared_options[] = {
    {GROUP_POSITION, {"state", 0, OPTION_STATE, "start from this state", "TEXT"}},
    {GROUP_POSITION, {"after", 0, OPTION_AFTER, "then play these moves", "MOVES"}},
    {GROUP_BATCH, {"batch", 0, OPTION_BATCH, "answer a state a line; - is standard input", "FILE"}},
    {GROUP_ANSWER, {"all", 0, OPTION_ALL, "grade every legal move", NULL}},
    {GROUP_ANSWER, {"any", 0, OPTION_ANY, "stop at the first plan, or a game's verdict", NULL}},
    {GROUP_ANSWER, {"within", 0, OPTION_WITHIN, "stop at a plan that costs at most this", "COST"}},
    {GROUP_PLAYER, {"solver", 0, OPTION_SOLVER, "auto, or one that `ferry list` names", "NAME"}},
    {GROUP_SOLVERS, {"solver", 0, OPTION_SOLVERS, "one, several as bfs,astar, or all", "NAMES"}},
    {GROUP_PLAYER, {"skill", 0, OPTION_SKILL, "in a game: easy, normal, hard or perfect", "LEVEL"}},
    {GROUP_PLAYER, {"table", 0, OPTION_TABLE, "answer from a saved .ferry table", "FILE"}},
    {GROUP_PLAYER, {"script", 0, OPTION_SCRIPT, "which of the model's scripts plays", "NAME"}},
    {GROUP_PLAYER,
     {"scripted", 0, OPTION_SCRIPTED,
      "first, second or none: it plays by script, and hints count on that", "SIDE"}},
    {GROUP_EXPLAIN, {"explain", 0, OPTION_EXPLAIN, "show how the script scores each move", NULL}},
    {0, {"weights", 0, OPTION_WEIGHTS, "change the model's weights, from JSON", "FILE"}},
    {GROUP_ANSWER | GROUP_POSITION,
     {"plan", 0, OPTION_PLAN, "the rest of an earlier plan, to keep or beat", "MOVES"}},
    {GROUP_EXTENT, {"depth", 0, OPTION_DEPTH, "go no further than N moves from the start", "N"}},
    {GROUP_PAST_GOAL, {"past-goal", 0, OPTION_PAST_GOAL, "play on from solved states too", NULL}},
    {GROUP_EXTENT, {"symmetry", 0, OPTION_SYMMETRY, "merge symmetric states", NULL}},
    {GROUP_BUDGET, {"time", 0, OPTION_TIME, "stop after 50ms, 1.5s, 2m...; or none", "TIME"}},
    {GROUP_BUDGET, {"nodes", 0, OPTION_NODES, "stop after expanding about N states", "N"}},
    {GROUP_BUDGET,
     {"memory", 0, OPTION_MEMORY, "256M, 4G... (default: half the machine's)", "SIZE"}},
    {GROUP_BUDGET,
     {"store", 0, OPTION_STORE, "how states are kept: auto, hashed or ranked", "KIND"}},
    {GROUP_BUDGET, {"threads", 0, OPTION_THREADS, "use at most N (default: all cores)", "N"}},
    {GROUP_BUDGET, {"seed", 0, OPTION_SEED, "for every random choice (default: 0)", "N"}},
    {GROUP_JSON, {"json", 0, OPTION_JSON, "print one JSON object a line", NULL}},
    {0, {"help", 'h', OPTION_HELP, "show this help", NULL}},
};

enum { SHARED_COUNT = sizeof shared_options / sizeof *shared_options };
enum { MOST_ROWS = MAX_OWN_OPTIONS + SHARED_COUNT + 1 };

typedef struct option_table {
    command_option rows[MOST_ROWS]; /* ends with a zeroed row */
} option_table;

static option_table table_of(const command *chosen)
{
    option_table table = {0};
    size_t count = 0;
    for (const command_option *own = chosen->own_options; own && own->name; own++)
        table.rows[count++] = *own;
    for (size_t i = 0; i < SHARED_COUNT; i++)
        if (!(shared_options[i].group & ~chosen->groups))
            table.rows[count++] = shared_options[i].option;
    return table;
}

/* For where letting the last value win would silently answer another question. */
static bool keep_once(const char **slot, const char *text, ferry_error *error)
{
    if (*slot) return failure_set(error, FERRY_BAD_INPUT, "it may be given only once");
    *slot = text;
    return true;
}

static bool take_solvers(command_options *options, const char *text, ferry_error *error)
{
    const size_t used = strlen(options->solvers);
    const size_t room = sizeof options->solvers - used;
    return (size_t)snprintf(options->solvers + used, room, "%s%s", used ? "," : "", text) < room ||
           failure_set(error, FERRY_BAD_INPUT, "the list is too long");
}

static bool take_time(command_options *options, const char *text, ferry_error *error)
{
    if (!quantity_duration(text, &options->seconds, error)) return false;
    options->no_time_limit = options->seconds == 0;
    options->has_time = true;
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
    case OPTION_SOLVER: options->solver = text; return true;
    case OPTION_SOLVERS: return take_solvers(options, text, error);
    case OPTION_SKILL: return quantity_skill(text, &options->skill, error);
    case OPTION_TABLE: return keep_once(&options->table, text, error);
    case OPTION_SCRIPT: options->script = text; return true;
    case OPTION_SCRIPTED: return quantity_scripted(text, &options->scripted, error);
    case OPTION_WEIGHTS:
        return output_protect(text, error) && weights_read_file(&options->weights, text, error);
    case OPTION_EXPLAIN: options->explain = true; return true;
    case OPTION_DEPTH: return take_depth(options, text, error);
    case OPTION_TIME: return take_time(options, text, error);
    case OPTION_NODES: return quantity_count(text, 1, INT64_MAX, &options->nodes, error);
    case OPTION_THREADS:
        return quantity_count(text, 1, FERRY_MAX_THREADS, &options->threads, error);
    case OPTION_SEED: return quantity_count(text, 0, INT64_MAX, &options->seed, error);
    case OPTION_PLAN: return keep_once(&options->plan, text, error);
    case OPTION_MEMORY: return quantity_size(text, &options->memory, error);
    case OPTION_STORE: return quantity_store(text, &options->store, error);
    case OPTION_PAST_GOAL: options->space_flags |= FERRY_SPACE_PAST_GOAL; return true;
    case OPTION_SYMMETRY: options->space_flags |= FERRY_SPACE_SYMMETRY; return true;
    case OPTION_ALL: options->all = true; return true;
    case OPTION_ANY: options->any = true; return true;
    case OPTION_WITHIN: return quantity_cost(text, &options->within, error);
    case OPTION_JSON: options->json = true; return true;
    case OPTION_HELP: options->help = true; return true;
    default: options->own[code - OPTION_OWN] = text; return true;
    }
}

static bool take_operand(const command *chosen, const char *word, command_options *options,
                         ferry_error *error)
{
    if (options->model || chosen->operand == OPERAND_NONE)
        return failure_set(error, FERRY_BAD_INPUT,
                           "unexpected argument \"%.80s\"; quote a value that holds spaces, and "
                           "give parameters as in river:priests=4,boat=3",
                           word);
    options->model = word;
    return true;
}

/* The option that `word` spells. An abbreviation, which getopt_long takes, is none: it would change
 * its meaning as options are added. */
static const command_option *option_of(const option_table *table, const char *word)
{
    const size_t length = strcspn(word, "=") - 2;
    for (const command_option *row = table->rows; row->name; row++)
        if (word[1] == '-'
                ? strlen(row->name) == length && strncmp(word + 2, row->name, length) == 0
                : word[1] == row->letter)
            return row;
    return NULL;
}

static bool refuse_option(const command *chosen, const option_table *table, const char *word,
                          ferry_error *error)
{
    const command_option *row = option_of(table, word);
    const char *fault = "unknown option";
    if (row) fault = row->value ? "missing argument" : "option does not take an argument";
    failure_set(error, FERRY_BAD_INPUT, "%.80s: %s; see `ferry %s --help`", word, fault,
                chosen->name);
    if (row) return false;
    const char *nearest = NULL;
    size_t slips = SIZE_MAX;
    for (row = table->rows; row->name; row++)
        if (spelling_closer(word + strspn(word, "-"), row->name, &slips)) nearest = row->name;
    if (nearest) error_append(error, ". Did you mean --%s?", nearest);
    return false;
}

/* The table as getopt_long takes it. */
typedef struct getopt_table {
    struct option rows[MOST_ROWS];
    char letters[MOST_ROWS + MOST_ROWS + sizeof "-:"];
} getopt_table;

static getopt_table getopt_table_of(const option_table *table)
{
    /* The dash has operands come in turn, whatever POSIXLY_CORRECT says. */
    getopt_table result = {.letters = "-:"};
    char *letter = result.letters + strlen(result.letters);
    for (size_t i = 0; table->rows[i].name; i++) {
        const command_option *row = &table->rows[i];
        result.rows[i] = (struct option){row->name, row->value ? required_argument : no_argument,
                                         NULL, row->code};
        if (row->letter) *letter++ = row->letter;
        if (row->letter && row->value) *letter++ = ':';
    }
    return result;
}

static bool take_words(const command *chosen, int count, char **words, command_options *options,
                       ferry_error *error)
{
    enum { OPERAND = 1 };
    const option_table table = table_of(chosen);
    const getopt_table known = getopt_table_of(&table);
    for (;;) {
        const char *word = words[optind];
        const int found = getopt_long(count, words, known.letters, known.rows, NULL);
        if (found == -1) break;
        if (found == OPERAND) {
            if (!options->help && !take_operand(chosen, optarg, options, error)) return false;
            continue;
        }
        const command_option *row = option_of(&table, word);
        if (!row || found == '?' || found == ':') return refuse_option(chosen, &table, word, error);
        if (!take(options, row->code, row->value ? optarg : "", error))
            return failure_locate(error, "--%s", row->name);
    }
    for (; optind < count; optind++) /* what follows "--" */
        if (!take_operand(chosen, words[optind], options, error)) return false;
    return true;
}

static bool settle(const command *chosen, command_options *options, ferry_error *error)
{
    if (!options->model && chosen->operand == OPERAND_MODEL)
        return failure_set(error, FERRY_BAD_INPUT,
                           "a model is needed, as in `ferry %s river`; `ferry list` names them",
                           chosen->name);
    if (options->state && options->batch)
        return failure_set(error, FERRY_BAD_INPUT,
                           "--state and --batch both say where to start; give one of them");
    if (options->plan && options->batch)
        return failure_set(error, FERRY_BAD_INPUT, "a --plan is for one state, not for a --batch");
    if (!options->threads) options->threads = machine_cores();
    if (!options->memory && (chosen->groups & GROUP_BUDGET)) options->memory = machine_memory() / 2;
    return true;
}

bool options_parse(const command *chosen, int count, char **words, command_options *options,
                   ferry_error *error)
{
    *options = (command_options){.seconds = chosen->default_seconds};
    return take_words(chosen, count, words, options, error) &&
           (options->help || settle(chosen, options, error));
}

void options_free(command_options *options)
{
    weights_free(&options->weights);
}

void options_print_help(const command *chosen)
{
    enum { HELP_COLUMN = 25 };
    static const char *const operands[] = {
        [OPERAND_MODEL] = " MODEL", [OPERAND_OPTIONAL_MODEL] = " [MODEL]", [OPERAND_NONE] = ""};
    terminal_paragraph(chosen->details, 0);
    printf("\nUsage: ferry %s%s [OPTION...]\n", chosen->name, operands[chosen->operand]);
    const option_table table = table_of(chosen);
    for (const command_option *row = table.rows; row->name; row++) {
        int column = row->letter ? printf("  -%c, ", row->letter) : printf("      ");
        column +=
            printf("--%s%s%s", row->name, row->value ? "=" : "", row->value ? row->value : "");
        printf("%*s", MAX(HELP_COLUMN - column, 2), "");
        terminal_paragraph(row->help, MAX(HELP_COLUMN, column + 2));
    }
    printf("\nExamples:\n%s", chosen->examples);
}
