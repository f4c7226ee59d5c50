#include "name_places.h"

#include "routes.h"

#include <gvc.h>

enum { MOST_EDGES = 300 }; /* the work grows as their square */

#define NEAR 5.0 /* points */

typedef struct name {
    Agedge_t *edge;
    rect *box;
    const route *routes; /* its arrow's, end to end */
    size_t route_count;
} name;

typedef struct page {
    rect *boxes;
    route *routes;
    name *names;
    size_t box_count, route_count, name_count;
    boxf bounds;
} page;

static size_t count_routes(Agedge_t *edge)
{
    return ED_spl(edge) ? (size_t)ED_spl(edge)->list->size / 3 : 0;
}

static void add_edge(page *p, Agedge_t *edge)
{
    route *routes = p->routes + p->route_count;
    size_t count = count_routes(edge);
    for (size_t i = 0; i < count; i++)
        for (size_t corner = 0; corner < 4; corner++) {
            pointf at = ED_spl(edge)->list->list[3 * i + corner];
            routes[i].points[corner] = (spot){at.x, at.y};
        }
    p->route_count += count;
    if (!ED_label(edge)) return;
    p->boxes[p->box_count] = graphviz_label_box(edge);
    p->names[p->name_count++] = (name){edge, &p->boxes[p->box_count++], routes, count};
}

static page read_page(render_job *job, Agraph_t *graph)
{
    size_t edges = (size_t)agnedges(graph);
    size_t routes = 0;
    for (Agnode_t *n = agfstnode(graph); n; n = agnxtnode(graph, n))
        for (Agedge_t *e = agfstout(graph, n); e; e = agnxtout(graph, e)) routes += count_routes(e);
    page p = {.bounds = GD_bb(graph)};
    p.boxes = job_allocate(job, (size_t)agnnodes(graph) + edges, sizeof *p.boxes);
    p.routes = job_allocate(job, routes, sizeof *p.routes);
    p.names = job_allocate(job, edges, sizeof *p.names);
    for (Agnode_t *n = agfstnode(graph); n && !job_failed(job); n = agnxtnode(graph, n)) {
        p.boxes[p.box_count++] = graphviz_node_box(n);
        for (Agedge_t *e = agfstout(graph, n); e; e = agnxtout(graph, e)) add_edge(&p, e);
    }
    return p;
}

static bool is_well_placed(const page *p, const name *n, const rect *box)
{
    return box->centre.x - box->width / 2 > p->bounds.LL.x - NEAR &&
           box->centre.x + box->width / 2 < p->bounds.UR.x + NEAR &&
           route_count_over(n->routes, n->route_count, box, NEAR) > 0 &&
           route_count_over(p->routes, p->route_count, box, -2) == 0;
}

static void mend(const page *p, const name *n)
{
    rect place = *n->box;
    if (is_well_placed(p, n, &place)) return;
    const obstacles around = {p->boxes, p->box_count, p->routes, p->route_count};
    *n->box = (rect){{INFINITY, INFINITY}, 0, 0}; /* not in its own way */
    for (size_t i = 0; i < n->route_count; i++) {
        const route *part = &n->routes[(n->route_count / 2 + i) % n->route_count];
        rect tried = place;
        if (!route_place_label(part, &around, &tried) || !is_well_placed(p, n, &tried)) continue;
        place = tried;
        break;
    }
    *n->box = place;
    ED_label(n->edge)->pos = (pointf){place.centre.x, place.centre.y};
}

void name_places_mend(render_job *job, Agraph_t *graph)
{
    if (agnedges(graph) > MOST_EDGES) return;
    page p = read_page(job, graph);
    for (size_t i = 0; i < p.name_count; i++) mend(&p, &p.names[i]);
}
