#include "list_scripts.h"

#include "io/terminal.h"

enum { LEAST_NAME_WIDTH = 18, VALUE_WIDTH = 7 };

static void print_row(const char *name, int width, const double *value, const char *help)
{
    fputs("  ", stdout);
    terminal_column(STYLE_STRONG, name, width);
    if (value) width += printf(" %*.10g ", VALUE_WIDTH, *value);
    putchar(' ');
    terminal_paragraph(help ? help : "", width + 3);
}

static void print_weights(const ferry_weight *weights)
{
    int width = LEAST_NAME_WIDTH;
    for (const ferry_weight *each = weights; each->name; each++)
        if (terminal_width(each->name) > width) width = terminal_width(each->name);
    puts("\nWeights (--weights FILE changes them, as in {\"NAME\": VALUE}):");
    for (const ferry_weight *each = weights; each->name; each++)
        print_row(each->name, width, &each->value, each->help);
}

void list_scripts_print(const ferry_model *model)
{
    if (model->scripts) puts("\nScripts (--script NAME; the first is the default):");
    for (const ferry_script *each = model->scripts; each && each->name; each++)
        print_row(each->name, LEAST_NAME_WIDTH, NULL, each->help);
    if (model->machines) puts("\nState machines (`ferry graph` draws one with --machine NAME):");
    for (const ferry_machine *each = model->machines; each && each->name; each++)
        print_row(each->name, LEAST_NAME_WIDTH, NULL, each->title);
    if (model->weights && model->weights->name) print_weights(model->weights);
}
