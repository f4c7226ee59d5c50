/* A solution, or a game's best line, as a diagram of its own. */
#ifndef RENDER_STRIP_H
#define RENDER_STRIP_H

#include "style/style.h"

enum { STRIP_MOST_MOVES = 300 }; /* in a picture; past it the boards are too small to read */

/* The line begins where the job's path from `start` ends. */
void strip_build(diagram *out, render_job *job, const ferry_model *model, const void *start,
                 const ferry_answer *answer);
/* Whether it is a strip, or best moves that turn out to form a single line. */
bool strip_suits(const render_job *job, const diagram *d);
/* Adds its states and arrows to the canvas. */
void strip_arrange(canvas *c);

#endif
