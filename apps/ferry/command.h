/* A command, and the options that it is run with. To add one: write commands/NAME.c, declare it
 * below, and give it a line in main.c's table and in CMakeLists.txt. */
#ifndef COMMAND_H
#define COMMAND_H

#include "io/exit_status.h"
#include "request/weights.h"

#include <ferry/session.h>

/* The groups of shared options that a command picks from. */
enum {
    GROUP_POSITION = 1 << 0,  /* --state --after */
    GROUP_BATCH = 1 << 1,     /* --batch */
    GROUP_ANSWER = 1 << 2,    /* --all --any --within, and with GROUP_POSITION --plan */
    GROUP_EXTENT = 1 << 3,    /* --depth --symmetry */
    GROUP_BUDGET = 1 << 4,    /* --time --nodes --memory --store --threads --seed */
    GROUP_JSON = 1 << 5,      /* --json */
    GROUP_PLAYER = 1 << 6,    /* --solver --skill --table --script --scripted */
    GROUP_EXPLAIN = 1 << 7,   /* --explain */
    GROUP_PAST_GOAL = 1 << 8, /* --past-goal */
    GROUP_SOLVERS = 1 << 12,  /* --solver, as often as wanted */
    GROUP_SPACE = GROUP_EXTENT | GROUP_PAST_GOAL,
    GROUP_SOLVER = GROUP_PLAYER | GROUP_ANSWER
};

/* A command's own options have the codes OPTION_OWN + n, which lie above those of the letters. */
enum { OPTION_OWN = 512, MAX_OWN_OPTIONS = 24 };

typedef struct command_option {
    const char *name;
    char letter; /* or 0 */
    int code;
    const char *help;
    const char *value; /* what the help calls it; NULL for a switch */
} command_option;

/* The command line, read and checked. Texts lie in the program's arguments. A text is NULL, and a
 * number 0, where it has no value. */
typedef struct command_options {
    const char *model;
    const char *state, *after, *plan, *batch, *solver, *table, *script;
    char solvers[200]; /* the values of GROUP_SOLVERS's option, between commas */
    double seconds, within;
    bool has_time;      /* --time was given */
    bool no_time_limit; /* --time none */
    uint64_t nodes, memory, threads, seed;
    ferry_store store;
    ferry_skill skill;
    ferry_scripted scripted;
    weight_list weights;
    /* In a match, the other player, whose script and skill a scripted side has. Otherwise NULL, and
     * it has these options' own. */
    const struct command_options *opponent;
    uint32_t depth;
    uint32_t space_flags; /* FERRY_SPACE_ */
    bool all, any, explain, json, help;
    const char *own[MAX_OWN_OPTIONS]; /* the value of own option n; "" if it takes none */
} command_options;

typedef enum command_operand {
    OPERAND_MODEL,
    OPERAND_OPTIONAL_MODEL,
    OPERAND_NONE
} command_operand;

typedef struct command {
    const char *name;
    const char *summary;  /* one line, for the list of commands */
    const char *details;  /* a paragraph, for its own help */
    const char *examples; /* indented lines */
    command_operand operand;
    unsigned groups;
    const command_option *own_options; /* ends with a NULL name; or NULL */
    double default_seconds;
    /* On failure it fills in `error` and returns failure_status(error); main prints the message. */
    exit_status (*run)(const command_options *options, ferry_error *error);
} command;

extern const command cmd_list;
extern const command cmd_graph;
extern const command cmd_hint;
extern const command cmd_solve;
extern const command cmd_count;
extern const command cmd_check;
extern const command cmd_analyze;
extern const command cmd_generate;
extern const command cmd_serve;
extern const command cmd_table;
extern const command cmd_play;
extern const command cmd_match;
extern const command cmd_trace;

#endif
