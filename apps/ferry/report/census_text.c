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
        terminal_put(" to depth %s", terminal_count(context->options->depth).text);
    if ((context->options->space_flags & FERRY_SPACE_SYMMETRY) && context->model->canonical)
        terminal_put(", up to symmetry");
    if (context_is_game(context))
        terminal_put(": %s over.", terminal_count(census->over).text);
    else
        terminal_put(": %s solved, %s lost.", terminal_count(census->solved).text,
                     terminal_count(census->lost).text);
    if (done) terminal_put("%s", census->complete ? " That is all of them." : " More lie beyond.");
    terminal_put("\n");
}

void census_print_json(const command_context *context, json_t *object, const ferry_error *shortfall,
                       ferry_error *error)
{
    if (shortfall->code) json_out_set(object, "error", json_string(shortfall->message), error);
    context_print_json(context, object, error);
}
