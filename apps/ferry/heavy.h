/* Work that needs a library which is slow to load.
 *
 * Loading Graphviz takes longer than finding a hint, so there are two programs. `ferry-full` has
 * the functions below. `ferry` has stand-ins, in hand_over.c, that run the same command line with
 * `ferry-full` in its place. So call them before anything is read or printed.
 *
 * To add one: declare it here, list its file and library under ferry-full in CMakeLists.txt, and
 * write its stand-in. */
#ifndef HEAVY_H
#define HEAVY_H

#include "command.h"

enum { DRAWING_OUTPUT, DRAWING_FORMAT, DRAWING_STYLE }; /* the own options of ferry graph */

exit_status drawing_run(const command_options *options, ferry_error *error);

#endif
