/* ferry list: the bundled models, or one model's parameters and notation. */
#include "context/context.h"
#include "io/json_print.h"
#include "io/terminal.h"
#include "report/board_view.h"
#include "report/list_scripts.h"
#include "request/model_json.h"

enum { NAME_WIDTH = 18 };

/* What the user writes for it. */
static const char *name_of(const model_source *source)
{
    return source->file_name ? source->name : source->type->name;
}

static const ferry_param *params_of(const model_source *source, const ferry_model *model)
{
    return model->params ? model->params : source->type->params;
}

static void print_entry(const char *name, const char *text)
{
    if (!text) return;
    fputs("  ", stdout);
    terminal_column(STYLE_STRONG, name, NAME_WIDTH);
    if (terminal_width(name) > NAME_WIDTH && *text) printf("\n%*s", NAME_WIDTH + 2, "");
    putchar(' ');
    terminal_paragraph(text, NAME_WIDTH + 3);
}

static void print_catalogue(const json_t *models)
{
    bool among_rule_files = false;
    puts("Models:");
    for (size_t i = 0; i < json_array_size(models); i++) {
        const json_t *model = json_array_get(models, i);
        if (json_object_get(model, "file") && !among_rule_files) {
            among_rule_files = true;
            puts("\nRule files:");
        }
        print_entry(json_string_value(json_object_get(model, "name")),
                    json_string_value(json_object_get(model, "summary")));
    }
    fputs("\nSolvers:", stdout);
    for (uint32_t i = 0; ferry_solver_name(i); i++)
        printf("%s %s", i ? "," : "", ferry_solver_name(i));
    puts("\n\n`ferry list MODEL` gives a model's parameters and notation.");
}

static void list_all(bool json, ferry_error *error)
{
    const source_access access = context_access();
    json_t *models = json_out_checked(model_catalogue_json(&access, error), error);
    for (size_t i = 0; json && i < json_array_size(models); i++)
        json_out_print(json_incref(json_array_get(models, i)), error);
    if (models && !json) print_catalogue(models);
    json_decref(models);
}

static void print_params(const ferry_param *params, const char *name)
{
    if (!params || !params->name) return;
    terminal_line(stdout, STYLE_PLAIN,
                  "Parameters, with their defaults (write %s:NAME=VALUE,...):", name);
    for (const ferry_param *param = params; param->name; param++) {
        char setting[128];
        snprintf(setting, sizeof setting, "%s%s%s", param->name, param->fallback ? "=" : "",
                 param->fallback ? param->fallback : "");
        print_entry(setting, param->help ? param->help : "");
    }
    putchar('\n');
}

/* Examples, since a type that reads rules from a file can say nothing of their notation. */
static void print_first_moves(const ferry_position *start, ferry_error *error)
{
    enum { MOST_SHOWN = 6 };
    const uint32_t count = ferry_position_move_count(start);
    if (!count) return;
    fputs("  ", stdout);
    terminal_column(STYLE_STRONG, "first moves", NAME_WIDTH + 1);
    board_view_moves(start, MOST_SHOWN, error);
    puts(count > MOST_SHOWN ? ", ..." : "");
}

static void print_model(const command_context *context, ferry_error *error)
{
    const ferry_model_type *type = context->source.type;
    if (!board_view_heading(context->model, context->position, error)) return;
    const char *summary = context->model->description ? context->model->description : type->summary;
    if (summary) terminal_paragraph(summary, 0);
    putchar('\n');
    print_params(params_of(&context->source, context->model), name_of(&context->source));
    puts("Notation:");
    print_entry("states", type->state_notation);
    if (context->source.file_name) print_entry("legend", context->model->legend);
    print_entry("moves", type->move_notation);
    print_first_moves(context->position, error);
    list_scripts_print(context->model);
}

static void list_one(const command_options *options, ferry_error *error)
{
    command_context context;
    const bool opened = context_open(&context, options, WITHOUT_SESSION, error);
    if (opened && options->json)
        json_out_print(model_json(&context.source, context.model, context.cursor, error), error);
    else if (opened)
        print_model(&context, error);
    context_close(&context);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    if (options->model)
        list_one(options, error);
    else
        list_all(options->json, error);
    return failure_status(error);
}

const command cmd_list = {
    .name = "list",
    .summary = "the bundled models; for one, its parameters and notation",
    .details = "Lists the bundled models, rule files and solvers. Given one, or a file, shows its "
               "start, its parameters and how its states and moves are written.",
    .examples = "  ferry list\n"
                "  ferry list river\n"
                "  ferry list hanoi:discs=5 --json\n",
    .operand = OPERAND_OPTIONAL_MODEL,
    .groups = GROUP_JSON,
    .run = run,
};
