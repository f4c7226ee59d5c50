/* The stand-ins that `ferry` has for what heavy.h declares. */
#include "heavy.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FULL_PROGRAM "ferry-full"

/* It is beside this program, so that a build tree and a moved installation both work. */
static bool locate_full_program(char path[PATH_MAX + sizeof FULL_PROGRAM])
{
    if (!realpath("/proc/self/exe", path)) return false;
    memcpy(strrchr(path, '/') + 1, FULL_PROGRAM, sizeof FULL_PROGRAM);
    return true;
}

/* Returns only on failure. */
static void hand_over(const command_options *options, ferry_error *error)
{
    size_t count = 0;
    while (options->words[count]) count++;
    char path[PATH_MAX + sizeof FULL_PROGRAM];
    char **arguments = calloc(count + 2, sizeof *arguments);
    if (arguments && locate_full_program(path)) {
        arguments[0] = path;
        memcpy(arguments + 1, options->words, count * sizeof *arguments);
        execv(path, arguments);
    }
    failure_set(error, FERRY_SYSTEM,
                "cannot run " FULL_PROGRAM ", which belongs in the same folder as ferry: %s",
                strerror(errno));
    free(arguments);
}

exit_status drawing_run(const command_options *options, ferry_error *error)
{
    hand_over(options, error);
    return failure_status(error);
}
