#include "census_out.h"

#include "fields_json.h"
#include "io/json_out.h"
#include "io/terminal.h"

json_t *census_json(const subject *about, const ferry_census *census, const ferry_error *shortfall,
                    ferry_error *error)
{
    const char *state = ferry_position_text(about->position, error);
    json_t *depths = json_array();
    for (uint32_t i = 0; i < census->depth_count; i++)
        json_out_append(depths, json_integer((json_int_t)census->depths[i]), error);
    json_t *object = json_pack("{so sI sI sI sI sI so sb}", "state", json_out_text(state), "states",
                               (json_int_t)census->states, "moves", (json_int_t)census->moves,
                               "solved", (json_int_t)census->solved, "lost",
                               (json_int_t)census->lost, "over", (json_int_t)census->over, "depths",
                               depths, "complete", census->complete && !shortfall->code);
    if (shortfall->code) {
        json_out_set(object, "stopped", json_string(ferry_stop_name(census->stop)), error);
        json_out_set(object, "error", json_string(shortfall->message), error);
    }
    fields_json_add(object, ferry_position_facts(about->position, error), error);
    return object;
}

void census_print_totals(const subject *about, const ferry_census *census)
{
    const bool done = census->stop == FERRY_STOP_DONE;
    terminal_print(stdout, STYLE_STRONG, "%s%s state%s and %s move%s", done ? "" : "At least ",
                   terminal_count(census->states).text, terminal_plural(census->states),
                   terminal_count(census->moves).text, terminal_plural(census->moves));
    if (done && !census->complete)
        printf(" to depth %s", terminal_count(about->options->depth).text);
    if ((about->options->space_flags & FERRY_SPACE_SYMMETRY) && about->model->canonical)
        fputs(", up to symmetry", stdout);
    if (subject_is_game(about))
        printf(": %s over.", terminal_count(census->over).text);
    else
        printf(": %s solved, %s lost.", terminal_count(census->solved).text,
               terminal_count(census->lost).text);
    if (done) fputs(census->complete ? " That is all of them." : " More lie beyond.", stdout);
    putchar('\n');
}
