/* Whether a game with no `chance` field has dice. Solvers must know before they meet any.
 *
 * `turn` must return the string "chance", so a file without that string has none, and one whose
 * `turn` spells it out has. In between, the word may be only a name. Then the game's first states
 * are explored, and if those do not settle it the word is taken for dice, since that is safe. */
#ifndef FERRY_LUA_CHANCE_H
#define FERRY_LUA_CHANCE_H

#include "interpreter.h"

/* For the job that opens the model, once the file's functions are bound. */
bool chance_has_turns(interpreter *self);

#endif
