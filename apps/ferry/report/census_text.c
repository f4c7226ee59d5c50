#include "census_text.h"

#include "io/json_print.h"
#include "io/terminal.h"

void census_print_totals(const command_context *context, const ferry_census *census)
{
    const bool done = census->stop == FERRY_STOP_DONE;
    terminal_print(stdout, STYLE_STRONG, "%s%s state%s and %s move%s", done ? "" : "At least ",
                   terminal_count(census->states).text, terminal_plural(census->states),
                   terminal_count(census->moves).text, terminal_plural(census->moves));
    if (done && !census->complete)
        printf(" to depth %s", terminal_count(context->options->depth).text);
    if ((context->options->space_flags & FERRY_SPACE_SYMMETRY) && context->model->canonical)
        fputs(", up to symmetry", stdout);
    if (context_is_game(context))
        printf(": %s over.", terminal_count(census->over).text);
    else
        printf(": %s solved, %s lost.", terminal_count(census->solved).text,
               terminal_count(census->lost).text);
    if (done) fputs(census->complete ? " That is all of them." : " More lie beyond.", stdout);
    putchar('\n');
}

void census_print_json(json_t *object, const ferry_error *shortfall, ferry_error *error)
{
    if (shortfall->code) json_out_set(object, "error", json_string(shortfall->message), error);
    json_out_print(object, error);
}
