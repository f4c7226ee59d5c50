/* All that touches Graphviz's global state. One graph is open at a time in the whole process. */
#ifndef RENDER_GRAPHVIZ_H
#define RENDER_GRAPHVIZ_H

#include "job.h"
#include "layout/plane.h"

#include <cgraph.h>

/* Around any other use of cgraph. In between, its messages are kept for aglasterr. */
void graphviz_lock(void);
void graphviz_unlock(void);

/* Waits for its turn, and opens an empty graph. Each call is paired with graphviz_close. */
Agraph_t *graphviz_open(void);
void graphviz_close(Agraph_t *graph);
/* A second graph within the same turn. It is paired with agclose. */
Agraph_t *graphviz_open_another(void);

/* The node named by a letter and a number, such as n7, which is made on first use. */
Agnode_t *graphviz_node(Agraph_t *graph, char letter, uint32_t number);
/* A new edge between the nodes of two states. */
Agedge_t *graphviz_edge(Agraph_t *graph, uint32_t tail, uint32_t head);

/* `object` is a graph, a node or an edge. No value here is users' text, unless escaped as HTML. */
void graphviz_set(void *object, const char *name, const char *value);
void graphviz_set_number(void *object, const char *name, double value);
void graphviz_set_spot(void *object, const char *name, spot value);
void graphviz_set_label(void *object, const char *html);
/* NULL or empty if it is not set. */
const char *graphviz_get(void *object, const char *name);
/* 0 if it is not set. */
double graphviz_get_number(void *object, const char *name);
/* For all objects of a kind, such as AGNODE. */
void graphviz_set_default(Agraph_t *graph, int kind, const char *name, const char *value);

/* From now on nodes and edges stay at their `pos`, rather than go where `dot` puts them. */
void graphviz_pin(Agraph_t *graph);
/* Lays the graph out, and calls `read`, during which the next two give boxes in points. */
void graphviz_measure(render_job *job, Agraph_t *graph, void (*read)(Agraph_t *graph, void *user),
                      void *user);
rect graphviz_node_box(Agnode_t *node);
/* Of no width if the edge has no label. */
rect graphviz_label_box(Agedge_t *edge);

/* Writes the graph in the job's format. */
void graphviz_write(render_job *job, Agraph_t *graph);

#endif
