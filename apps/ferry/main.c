/* The ferry program: finds the command, reads its options, runs it, and reports how that went. */
#include "io/console.h"
#include "io/output.h"
#include "io/terminal.h"
#include "options.h"

#include <string.h>

static const command *const commands[] = {
    &cmd_list,  &cmd_graph, &cmd_hint,  &cmd_solve, &cmd_count, &cmd_analyze, &cmd_generate,
    &cmd_trace, &cmd_check, &cmd_table, &cmd_play,  &cmd_match, &cmd_serve,   NULL,
};

static void print_overview(FILE *stream)
{
    fputs("Ferry searches the states of puzzles and games.\n\n"
          "Usage: ferry COMMAND [MODEL] [OPTION...]\n\n",
          stream);
    for (const command *const *each = commands; *each; each++) {
        terminal_print(stream, STYLE_STRONG, "  %-9s", (*each)->name);
        terminal_line(stream, STYLE_PLAIN, "%s", (*each)->summary);
    }
    fputs("\nMODEL is a name from `ferry list`, with any parameters after a colon.\n"
          "`ferry COMMAND --help` explains a command; `ferry --version` gives the version.\n\n"
          "Examples:\n"
          "  ferry graph river -o river.png\n"
          "  ferry hint river --state 2P2D\n"
          "  ferry solve river:priests=4,devils=4,boat=3\n",
          stream);
}

static const command *find_command(const char *name, ferry_error *error)
{
    for (const command *const *each = commands; *each; each++)
        if (strcmp((*each)->name, name) == 0) return *each;
    failure_set(error, FERRY_BAD_INPUT,
                "\"%.80s\" is not a command; one comes first, as in `ferry hint river`, and "
                "`ferry --help` lists them",
                name);
    return NULL;
}

static exit_status run_command(int count, char **words, bool *json, ferry_error *error)
{
    const command *chosen = find_command(words[0], error);
    if (!chosen) return failure_status(error);
    command_options options;
    exit_status status = EXIT_ANSWERED;
    const bool parsed = options_parse(chosen, count, words, &options, error);
    if (parsed) *json = options.json;
    if (!parsed)
        status = failure_status(error);
    else if (options.help)
        options_print_help(chosen);
    else
        status = chosen->run(&options, error);
    if (options.memory) failure_suggest_memory(error);
    options_free(&options);
    return status;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static exit_status dispatch(int count, char **words, bool *json, ferry_error *error)
{
    if (count < 1) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    if (strcmp(words[0], "--version") == 0)
        printf("ferry %s\n", ferry_version());
    else if (!asks_for_help(words[0]))
        return run_command(count, words, json, error);
    else if (count == 1 || asks_for_help(words[1]))
        print_overview(stdout);
    else
        return run_command(2, (char *[]){words[1], (char[]){"--help"}, NULL}, json, error);
    return EXIT_ANSWERED;
}

/* Looked for apart from the other options, so that a mistake among them is reported as JSON too. */
static bool wants_json(int count, char **words)
{
    for (int i = 0; i < count; i++)
        if (strcmp(words[i], "--json") == 0) return true;
    return false;
}

int main(int argc, char **argv)
{
    console_prepare();
    ferry_error error = {0};
    bool json = wants_json(argc, argv);
    exit_status status = dispatch(argc - 1, argv + 1, &json, &error);
    if (!error.code && !output_flush(&error)) status = failure_status(&error);
    if (error.code && !output_reader_left()) failure_report(&error, json && !output_is_an_input());
    return (int)status;
}
