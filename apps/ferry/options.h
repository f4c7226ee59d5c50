/* Reads a command's arguments, and prints its help from the same tables. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "command.h"

/* `words` start with the command's name, and end with NULL. Call options_free even after a failure.
 */
bool options_parse(const command *chosen, int count, char **words, command_options *options,
                   ferry_error *error);
void options_free(command_options *options);
void options_print_help(const command *chosen);

#endif
