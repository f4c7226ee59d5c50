#ifndef FERRY_TABLE_TABLE_SOLVER_H
#define FERRY_TABLE_TABLE_SOLVER_H

#include "search/solver.h"

/* Answers from the table in the session's options, and finishes with nothing where that lacks the
 * root. */
extern const solver_type table_solver;

/* Fails the rules unless the table was made from them. */
bool table_solver_fits(const ferry_table *table, model_context *ctx);

#endif
