/* A solution, or a game's best line, as a diagram of its own. */
#ifndef RENDER_STRIP_H
#define RENDER_STRIP_H

#include "diagram.h"

enum { STRIP_MOST_MOVES = 300 }; /* in a picture; past it the boards are too small to read */

/* The line begins where the job's path from `start` ends. */
void strip_build(diagram *out, render_job *job, const ferry_model *model, const void *start,
                 const ferry_answer *answer);

#endif
