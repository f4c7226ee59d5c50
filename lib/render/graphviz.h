/* All that touches Graphviz's global state. One graph is open at a time in the whole process. */
#ifndef RENDER_GRAPHVIZ_H
#define RENDER_GRAPHVIZ_H

#include "job.h"

#include <cgraph.h>

/* Around any other use of cgraph. In between, its messages are kept for aglasterr. */
void graphviz_lock(void);
void graphviz_unlock(void);

/* Waits for its turn, and opens an empty graph. Each call is paired with graphviz_close. */
Agraph_t *graphviz_open(void);
void graphviz_close(Agraph_t *graph);

/* The node named by a letter and a number, such as n7, which is made on first use. */
Agnode_t *graphviz_node(Agraph_t *graph, char letter, uint32_t number);

/* `object` is a graph, a node or an edge. No value here is users' text, unless escaped as HTML. */
void graphviz_set(void *object, const char *name, const char *value);
void graphviz_set_number(void *object, const char *name, double value);
void graphviz_set_label(void *object, const char *html);
/* NULL or empty if it is not set. */
const char *graphviz_get(void *object, const char *name);
/* For all objects of a kind, such as AGNODE. */
void graphviz_set_default(Agraph_t *graph, int kind, const char *name, const char *value);

/* Writes the graph in the job's format. */
void graphviz_write(render_job *job, Agraph_t *graph);

#endif
