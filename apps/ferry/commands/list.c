/* ferry list: the bundled models, or one model's parameters and notation. */
#include "io/json_out.h"
#include "io/terminal.h"
#include "report/board_view.h"
#include "report/list_scripts.h"
#include "subject/move_list.h"
#include "subject/rule_files.h"
#include "subject/subject.h"

#include <ferry/models.h>

enum { NAME_WIDTH = 18 };

static json_t *param_json(const ferry_param *param)
{
    return json_pack("{so so* so*}", "name", json_out_text(param->name), "default",
                     json_out_text(param->fallback), "help", json_out_text(param->help));
}

static json_t *params_json(const ferry_param *params, ferry_error *error)
{
    json_t *array = json_array();
    for (const ferry_param *param = params; param && param->name; param++)
        json_out_append(array, param_json(param), error);
    return array;
}

static json_t *type_json(const ferry_model_type *type, const char *name, const ferry_param *params,
                         ferry_error *error)
{
    return json_pack("{so ss* so ss* ss*}", "name", json_out_text(name), "summary", type->summary,
                     "params", params_json(params, error), "state_notation", type->state_notation,
                     "move_notation", type->move_notation);
}

/* What the user writes for it. */
static const char *name_of(const model_source *source)
{
    return source->path ? source->name : source->type->name;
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

static const char *summary_of(const ferry_model *model, const char *fallback)
{
    return model->description ? model->description : fallback;
}

/* Only opening a rule file tells what it is. A broken one is listed with its fault. */
static void print_rule_file(const char *name, bool json, ferry_error *error)
{
    model_source source;
    ferry_error fault;
    ferry_model *model =
        source_open(&source, name, true, &fault) ? source_model(&source, NULL, &fault) : NULL;
    const char *summary = model ? summary_of(model, model->title) : fault.message;
    if (json)
        json_out_print(json_pack("{so so so* so*}", "name", json_out_text(name), "summary",
                                 json_out_text(summary), "params",
                                 model ? params_json(params_of(&source, model), error) : NULL,
                                 "file", source.path ? json_out_text(source.path) : NULL),
                       error);
    else
        print_entry(name, summary);
    ferry_model_close(model);
    source_close(&source);
}

static void print_rule_files(bool json, ferry_error *error)
{
    rule_files files = rule_files_list();
    if (files.count && !json) puts("\nRule files:");
    for (size_t i = 0; i < files.count && !error->code; i++)
        print_rule_file(files.names[i], json, error);
    rule_files_free(&files);
}

static void print_catalogue(ferry_error *error)
{
    puts("Models:");
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = ferry_bundled_type(i)); i++)
        print_entry(type->name, type->summary);
    print_rule_files(false, error);
    fputs("\nSolvers:", stdout);
    for (uint32_t i = 0; ferry_solver_name(i); i++)
        printf("%s %s", i ? "," : "", ferry_solver_name(i));
    puts("\n\n`ferry list MODEL` gives a model's parameters and notation.");
}

static void print_catalogue_json(ferry_error *error)
{
    const ferry_model_type *type = NULL;
    for (uint32_t i = 0; (type = ferry_bundled_type(i)); i++)
        if (!json_out_print(type_json(type, type->name, type->params, error), error)) return;
    print_rule_files(true, error);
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
    move_list_print(start, MOST_SHOWN, error);
    puts(count > MOST_SHOWN ? ", ..." : "");
}

static void print_model(const subject *about, ferry_error *error)
{
    const ferry_model_type *type = about->source.type;
    if (!board_view_heading(about->model, about->position, error)) return;
    const char *summary = summary_of(about->model, type->summary);
    if (summary) terminal_paragraph(summary, 0);
    putchar('\n');
    print_params(params_of(&about->source, about->model), name_of(&about->source));
    puts("Notation:");
    print_entry("states", type->state_notation);
    if (about->source.path) print_entry("legend", about->model->legend);
    print_entry("moves", type->move_notation);
    print_first_moves(about->position, error);
    list_scripts_print(about->model);
}

static void print_model_json(const subject *about, ferry_error *error)
{
    const model_source *source = &about->source;
    json_t *object =
        type_json(source->type, name_of(source), params_of(source, about->model), error);
    json_out_set(object, "kind", json_string(subject_is_game(about) ? "game" : "puzzle"), error);
    if (about->model->description)
        json_out_set(object, "summary", json_out_text(about->model->description), error);
    if (about->model->title)
        json_out_set(object, "title", json_out_text(about->model->title), error);
    json_out_set(object, "start", json_out_text(ferry_position_text(about->position, error)),
                 error);
    list_scripts_add_json(about->model, object, error);
    json_out_print(object, error);
}

static exit_status run(const command_options *options, ferry_error *error)
{
    if (options->model) {
        subject about;
        if (subject_open(&about, options, error))
            (options->json ? print_model_json : print_model)(&about, error);
        subject_close(&about);
    } else if (options->json) {
        print_catalogue_json(error);
    } else {
        print_catalogue(error);
    }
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
