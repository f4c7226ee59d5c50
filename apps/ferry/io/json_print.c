#include "json_print.h"

#include "terminal.h"

#include <stdlib.h>

bool json_out_print(json_t *value, ferry_error *error)
{
    char *line = json_out_line(value, error);
    if (line) terminal_put("%s\n", line);
    free(line);
    return !error->code;
}

json_t *json_out_file(const char *path, const char *format)
{
    return json_pack("{so ss}", "file", json_out_text(path), "format", format);
}
