/* Reads a player of a match: a solver and its settings, as in "mcts:nodes=2000". */
#ifndef PLAYER_SPEC_H
#define PLAYER_SPEC_H

#include "command.h"

/* `player` arrives holding the defaults. Its `solver` is then a new string for the caller to free,
 * even after a failure. */
bool player_spec_read(const char *spec, command_options *player, ferry_error *error);

#endif
