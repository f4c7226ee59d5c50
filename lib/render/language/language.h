/* Ferry's words in the job's language. A phrase is known by its English, as with gettext, and a
 * language is a table of them: see chinese.c, and add its row in language.c.
 *
 * In a phrase, {1} to {9} stand for the texts that follow it, in whatever order a language needs,
 * and {s} is the plural of the number before it. What is returned lasts as the job does, and is
 * empty if that has failed. */
#ifndef RENDER_LANGUAGE_H
#define RENDER_LANGUAGE_H

#include "job.h"

typedef struct phrase {
    const char *english, *translated;
} phrase;

/* Each ends with a row of NULLs. */
extern const phrase chinese_phrases[];
extern const phrase chinese_model_phrases[];

/* Fails the job if there is no such language. */
void language_check(render_job *job);

/* say(job, "{1} move{s}", say_count(job, 3)). tests/cli/graph_figures.sh checks that every table
 * has each phrase that is written out in a call. */
const char *say(render_job *job, const char *english, ...);
/* "2,048". */
const char *say_count(render_job *job, uint64_t count);
const char *say_number(render_job *job, double number);

/* A title, a legend or a name from a model, translated if it is one that Ferry ships; otherwise as
 * it is, NULL included. */
const char *say_for_model(render_job *job, const char *text);

#endif
