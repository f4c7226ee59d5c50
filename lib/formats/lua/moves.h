/* `moves` and its `emit`.
 *
 * A move's code is its place in the order of emits, which every interpreter agrees on and which
 * keeps two moves of one name apart. A search never looks at names; they are found when asked for,
 * by running `moves` again. */
#ifndef FERRY_LUA_MOVES_H
#define FERRY_LUA_MOVES_H

#include "interpreter.h"

/* The model's callbacks. */
void rule_moves_expand(ferry_context *context, const void *state, ferry_moves *out);
void rule_moves_format(ferry_context *context, const void *state, ferry_move move, ferry_text *out);

/* The rest is for jobs, and is about the job's state. */

/* Whose turn it is, in a game. */
ferry_turn rule_moves_turn(interpreter *self);
/* Pushes a table from the names of the moves to their codes. */
void rule_moves_push_codes(interpreter *self);

/* The arguments of `emit`. */
enum { EMIT_NAME = 1, EMIT_NEXT_STATE, EMIT_WEIGHT };

/* What an `emit` works with, in one call of `moves` or `candidates`. */
typedef struct emitter {
    ferry_moves *out;
    ferry_move count;
    bool is_chance;
} emitter;

/* Calls one of those two with the `emit` on top of the stack, which it pops. Gives the number of
 * emits. */
ferry_move emitter_run(interpreter *self, rule which, emitter *moves);
/* What every kind of `emit` starts with. Gives the move's code. */
ferry_move emitter_begin_move(interpreter *self);
/* The cost that a puzzle gave to `emit`, in the engine's units. */
int64_t emitter_read_cost(interpreter *self);

#endif
