/* PNG and PDF hold the shapes of letters, and Graphviz draws a numbered box for one that no font
 * has, without a word. So labels are checked against the fonts that it will search. */
#ifndef RENDER_FONTS_H
#define RENDER_FONTS_H

#include "job.h"

/* Fails the job, naming a font to install, if its format cannot show all of `text`. Call it under
 * graphviz_lock. */
void fonts_check(render_job *job, const char *text);

#endif
