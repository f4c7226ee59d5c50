/* ferry table: solves the whole space, and saves every hint. */
#include "base/files.h"
#include "base/platform.h"
#include "context/context.h"
#include "context/runner.h"
#include "io/console.h"
#include "io/json_print.h"
#include "io/output.h"
#include "io/terminal.h"
#include "request/quantity.h"
#include "table/table_source.h"

#include <stdlib.h>
#include <string.h>

enum { OWN_OUTPUT, OWN_FORMAT, OWN_NAME };

#define FORMATS "json|h|cs|mjs|lua|ferry"
static const table_language *const languages[] = {&table_json, &table_c, &table_csharp,
                                                  &table_javascript, &table_lua};

enum { FORMAT_FERRY = sizeof languages / sizeof(const table_language *) };

static const command_option own_options[] = {
    {"output", 'o', OPTION_OWN + OWN_OUTPUT, "the file to write; - is standard output", "FILE"},
    {"format", 0, OPTION_OWN + OWN_FORMAT,
     "ferry, json, h, cs, mjs or lua (default: FILE's extension)", "NAME"},
    {"name", 0, OPTION_OWN + OWN_NAME, "what the generated code is called (default: FILE's name)",
     "NAME"},
    {0}};

/* NULL for standard output. */
static const char *path_of(const command_options *options)
{
    return output_path(options->own[OWN_OUTPUT]);
}

static bool choose_format(const command_options *options, int32_t *format, ferry_error *error)
{
    const char *named = options->own[OWN_FORMAT];
    if (named)
        return quantity_choice(named, FORMATS, format, error) || failure_locate(error, "--format");
    const char *extension = output_extension(path_of(options));
    if (!extension)
        return failure_set(error, FERRY_BAD_INPUT,
                           "name a file with an extension, as in -o hints.json, or give --format");
    return quantity_choice(extension, FORMATS, format, error) ||
           failure_locate(error, "the file's extension");
}

/* --name, or else the name of the file or the model, without an extension. The caller frees it. */
static char *choose_name(const command_context *context)
{
    if (context->options->own[OWN_NAME]) return strdup(context->options->own[OWN_NAME]);
    const char *path = path_of(context->options);
    char *name = strdup(files_name(path ? path : context->source.name));
    if (output_extension(name)) *strrchr(name, '.') = '\0';
    return name;
}

enum { MOST_COMMAND_WORDS = 16 };

/* Only what decides the file's contents, so that it is the same wherever it is made. */
static void spell_command(const command_context *context, const char **words)
{
    const command_options *options = context->options;
    const char *path = path_of(options);
    const char *const given[][2] = {{"table", context_model_name(context)},
                                    {"--state", options->state},
                                    {"--after", options->after},
                                    {"--format", options->own[OWN_FORMAT]},
                                    {"--name", options->own[OWN_NAME]},
                                    {"-o", path ? files_name(path) : NULL}};
    *words++ = "ferry";
    for (size_t i = 0; i < sizeof given / sizeof *given; i++) {
        if (!given[i][1]) continue;
        *words++ = given[i][0];
        *words++ = given[i][1];
    }
    if (options->space_flags & FERRY_SPACE_PAST_GOAL) *words++ = "--past-goal";
    *words = NULL;
}

static void report_json(const command_context *context, int32_t format, const char *counted,
                        uint64_t count, ferry_error *error)
{
    static const char *const names[] = {"json", "h", "cs", "mjs", "lua", "ferry"};
    json_t *object = json_out_file(path_of(context->options), names[format]);
    json_out_set(object, counted, json_integer((json_int_t)count), error);
    json_out_print(object, error);
}

static void write_source(const command_context *context, ferry_space *space, int32_t format,
                         double start, ferry_error *error)
{
    const command_options *options = context->options;
    const char *path = path_of(options);
    const char *words[MOST_COMMAND_WORDS];
    spell_command(context, words);
    char *name = choose_name(context);
    const table_source source = {languages[format], name, context_title(context), words};
    hint_list hints = {.memory = context_memory_left(context, space),
                       .deadline = options->seconds > 0 ? start + options->seconds : 0};
    if (!name)
        failure_of_memory(error);
    else if (hint_list_fill(&hints, space, error) &&
             table_source_write(&source, &hints, path, error) && path)
        terminal_line(stderr, STYLE_PLAIN, "Wrote %s hint%s to %s%s.",
                      terminal_count(hints.count).text, terminal_plural(hints.count), path,
                      hints.count ? "" : ": the start is finished, or no goal can be reached");
    if (!error->code && options->json) report_json(context, format, "hints", hints.count, error);
    hint_list_free(&hints);
    free(name);
}

typedef struct destination {
    const char *path;
    size_t size;
    ferry_error failure;
} destination;

static int32_t save_file(void *user, const void *bytes, size_t size)
{
    destination *file = user;
    file->size = size;
    return !output_write(file->path, bytes, size, &file->failure);
}

static void write_binary(const command_context *context, ferry_space *space, ferry_error *error)
{
    const ferry_table_options options = {.size = sizeof options,
                                         .memory = context_memory_left(context, space)};
    const uint64_t states = ferry_space_census(space)->states;
    destination file = {.path = path_of(context->options)};
    const ferry_code code = ferry_table_write(space, &options, save_file, &file, error);
    if (file.failure.code)
        *error = file.failure;
    else if (code == FERRY_NO_MEMORY)
        failure_set(error, code, "the table does not fit in the memory budget; try more --memory");
    else if (!code && file.path)
        terminal_line(stderr, STYLE_PLAIN, "Wrote %s state%s to %s, in %s bytes.",
                      terminal_count(states).text, terminal_plural(states), file.path,
                      terminal_count(file.size).text);
    if (!error->code && context->options->json)
        report_json(context, FORMAT_FERRY, "states", states, error);
}

static bool check_destination(const command_options *options, bool binary, ferry_error *error)
{
    if (options->json && !path_of(options))
        return failure_set(error, FERRY_BAD_INPUT,
                           "--json reports on a file; give -o FILE, or --format json without it");
    if (!binary) return true;
    if (options->own[OWN_NAME])
        return failure_set(error, FERRY_BAD_INPUT, "--name is for source code, not a .ferry table");
    return path_of(options) || !console_is_terminal(stdout) ||
           failure_set(error, FERRY_BAD_INPUT,
                       "a .ferry table is binary; give -o FILE, or redirect the output");
}

static bool solve(const command_context *context, ferry_space *space, ferry_error *error)
{
    if (!runner_space(space, context->options, NULL, error)) return false;
    const ferry_census *census = ferry_space_census(space);
    return census->stop == FERRY_STOP_DONE ||
           failure_set(error, FERRY_PAST_LIMIT,
                       "%s after %s state%s, and a table needs them all; try %s",
                       runner_stop_cause(census->stop), terminal_count(census->states).text,
                       terminal_plural(census->states), runner_stop_remedy(census->stop));
}

static exit_status run(const command_options *options, ferry_error *error)
{
    int32_t format = 0;
    if (!choose_format(options, &format, error) || !output_check(path_of(options), error))
        return failure_status(error);
    const bool binary = format == FORMAT_FERRY;
    if (!check_destination(options, binary, error)) return failure_status(error);
    command_context context;
    if (context_open(&context, options, WITHOUT_SESSION, error)) {
        const double start = platform_clock(NULL);
        ferry_space *space = context_space(
            &context, FERRY_SPACE_SOLVE | (binary ? FERRY_SPACE_SYMMETRY : 0U), error);
        const bool solved = space && solve(&context, space, error);
        if (solved && binary) write_binary(&context, space, error);
        if (solved && !binary) write_source(&context, space, format, start, error);
        ferry_space_destroy(space);
    }
    context_close(&context);
    return failure_status(error);
}

const command cmd_table = {
    .name = "table",
    .summary = "every hint, saved as data or as source code",
    .details = "Solves every state that can be reached and saves a best move for each, so that a "
               "game can give hints with no search. A .ferry table is for the library and for "
               "--table. JSON is one object from state to move; a C "
               "header, a C# class, an ES module and a Lua module each come with a lookup.",
    .examples = "  ferry table tiles -o tiles.ferry\n"
                "  ferry table river -o river_hints.h\n"
                "  ferry table river:clicks=true -o RiverHints.cs\n"
                "  ferry table tictactoe -o tictactoe.mjs\n"
                "  ferry table jugs --format json\n",
    .groups = GROUP_POSITION | GROUP_PAST_GOAL | GROUP_BUDGET | GROUP_JSON,
    .own_options = own_options,
    .run = run,
};
