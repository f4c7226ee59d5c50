/* One run of one side, in a child process. */
#ifndef PROCESS_H
#define PROCESS_H

#include "bench.h"

enum { OUTPUT_SIZE = 4096 };

double wall_seconds(void);

/* Keeps the start of what it printed. Gives false, with a message, unless it exits with 0. */
bool process_run(const side *runner, cost *spent, char output[OUTPUT_SIZE]);
/* The same, with all that it prints sent to a file. */
bool process_run_into(const side *runner, int output, cost *spent);

#endif
