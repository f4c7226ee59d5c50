/* Sessions on random puzzles, and their answers held against the reference. */
#ifndef TESTS_SUPPORT_PUZZLE_SESSION_H
#define TESTS_SUPPORT_PUZZLE_SESSION_H

#include "support/puzzle_reference.h"

typedef void solver_check(const puzzle *p, ferry_session_options options);

/* Runs `check` once for each solver that accepts the puzzle, "auto" included. */
void for_fitting_solvers(const puzzle *p, solver_check *check);
/* Does that on the puzzles of the first `count` seeds. */
void for_puzzles_and_solvers(uint64_t count, solver_check *check);

ferry_session *puzzle_session(const puzzle *p, const ferry_session_options *options, uint32_t ask);
void puzzle_session_reset(const puzzle *p, ferry_session *session, int node);
int puzzle_session_node(const puzzle *p, const ferry_session *session);

/* Steps in slices of so many nodes until done, and checks every answer on the way. */
const ferry_answer *puzzle_session_finish(const puzzle *p, ferry_session *session, uint64_t slice);

/* All that the answer claims about the node is true, though it may claim nothing. */
void assert_sound(const puzzle *p, int node, const ferry_answer *answer);
/* A hash of the whole answer with its grades, but for the nodes and memory that it took. */
uint64_t answer_digest(const ferry_session *session);

#endif
