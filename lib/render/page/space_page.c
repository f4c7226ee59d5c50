/* The explorer's page: every state of a diagram, with its place, its value and its moves. */
#include "figure/board.h"
#include "page.h"

static uint32_t number_move(page_writer *w, catalogue *moves, const diagram_link *link)
{
    render_job *job = w->picture.job;
    markup *key = &w->looks.scratch;
    markup_add_bytes(key, (const char *)&link->weight, sizeof link->weight);
    markup_add(key, link->best ? "+" : "-");
    markup_add(key, link->name);
    const size_t size = key->length;
    const uint32_t number = catalogue_number(job, moves, markup_take(key), size);
    if (number == json_array_size(moves->values))
        catalogue_add(job, moves,
                      json_pack("[ooi]", looks_text(&w->looks, link->name),
                                page_number(link->weight), link->best));
    return number;
}

static json_t *state_row(page_writer *w, catalogue *moves, uint32_t id)
{
    const picture *p = &w->picture;
    const diagram_node *node = &p->diagram->nodes[id];
    const ferry_node *facts = &node->facts;
    json_t *links = json_array();
    for (const diagram_link *link = node->links; link < node->links + node->link_count; link++) {
        page_append(p->job, links, json_integer(link->to));
        page_append(p->job, links, json_integer(number_move(w, moves, link)));
    }
    const bool has_value =
        p->diagram->game ? facts->verdict != FERRY_UNKNOWN : facts->verdict == FERRY_SOLVABLE;
    const double value = p->diagram->game ? diagram_first_value(node) : facts->cost;
    const spot at = p->figure.boxes[id].place.centre;
    const char *label = style_label(p, node);
    return json_pack(
        "[ooosiIoiio]",
        looks_row(&w->looks, node->text, label, board_of(p->job, p->diagram->model, facts->state)),
        page_coordinate(at.x), page_coordinate(at.y), ferry_verdict_name(facts->verdict),
        (int)facts->turn, (json_int_t)facts->moves_left, page_number(has_value ? value : 0),
        facts->optimal != 0, (int)MAX(node->moves_cut, node->moves_hidden), links);
}

static json_t *spot_value(spot at)
{
    return json_pack("[oo]", page_coordinate(at.x), page_coordinate(at.y));
}

static json_t *route_row(page_writer *w, const figure_arrow *line)
{
    render_job *job = w->picture.job;
    json_t *corners = json_array();
    for (uint32_t i = 0; i < line->route.corner_count; i++)
        page_append(job, corners, spot_value(line->route.corners[i]));
    markup name = {.job = job};
    for (const text_line *each = line->name.first; each && line->name_place.width > 0;
         each = each->next)
        markup_format(&name, "%s%s", name.length ? "\n" : "", each->text);
    return json_pack("{si si so so so* so}", "from", (int)line->from, "to", (int)line->to,
                     "corners", corners, "rounding", page_coordinate(line->route.rounding), "name",
                     looks_text(&w->looks, name.bytes), "nameAt",
                     spot_value(line->name_place.centre));
}

/* The player's moves, each by its place among those of its state. */
static json_t *path_array(const picture *p)
{
    const uint32_t length = p->diagram->strip ? 0 : p->job->options.path_length;
    uint32_t *places = job_allocate(p->job, length, sizeof *places);
    const diagram_node *const end = p->diagram->nodes + p->diagram->node_count;
    for (const diagram_node *node = p->diagram->nodes; places && length && node < end; node++)
        for (uint32_t i = 0; i < node->link_count; i++)
            for (uint32_t k = 0; k < node->links[i].step_count; k++)
                places[node->links[i].steps[k] - 1] = i;
    json_t *path = json_array();
    for (uint32_t i = 0; places && i < length; i++)
        page_append(p->job, path, json_integer(places[i]));
    return path;
}

void page_write_space(render_job *job, diagram *d)
{
    /* A player has to be able to go wherever a move leads. */
    for (uint32_t id = 0; id < d->node_count; id++) d->nodes[id].folded = false;
    page_writer w = page_create(job, d);
    const figure *f = &w.picture.figure;
    const bool routed = page_lay_out(&w);
    if (job_failed(job)) return;

    catalogue moves = {0};
    page_begin(&w, "space");
    page_begin_list(&w, "states");
    for (uint32_t id = 0; id < d->node_count && !job_failed(job); id++)
        page_add_row(&w, state_row(&w, &moves, id));
    page_end_list(&w);
    if (routed) {
        page_begin_list(&w, "routes");
        for (uint32_t i = 0; i < f->arrow_count; i++)
            page_add_row(&w, route_row(&w, &f->arrows[i]));
        page_end_list(&w);
    }
    page_end(&w, json_pack("{sb sb so so}", "weighted", d->weighted, "symmetric", d->symmetric,
                           "moves", catalogue_take(&moves), "path", path_array(&w.picture)));
}
