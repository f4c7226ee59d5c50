#include "exit_status.h"

#include "json_print.h"
#include "terminal.h"

#include <string.h>

void failure_suggest_memory(ferry_error *error)
{
    if (error->code != FERRY_NO_MEMORY || strstr(error->message, "--memory")) return;
    failure_set(error, error->code, "%s; try more --memory", error->message);
}

exit_status failure_status(const ferry_error *error)
{
    switch (error->code) {
    case FERRY_OK: return EXIT_ANSWERED;
    case FERRY_BAD_INPUT:
    case FERRY_BAD_MODEL: return EXIT_BAD_INPUT;
    case FERRY_PAST_LIMIT:
    case FERRY_NO_MEMORY: return EXIT_LIMIT;
    default: return EXIT_SYSTEM;
    }
}

void failure_report(const ferry_error *error, bool json)
{
    fflush(stdout); /* keeps the order where both streams go to one place */
    terminal_print(stderr, STYLE_BAD, "ferry: ");
    terminal_line(stderr, STYLE_PLAIN, "%s", error->message);
    if (json) {
        ferry_error ignored = {0};
        json_out_print(json_pack("{so}", "error", json_out_text(error->message)), &ignored);
    }
}
