/* Builds a diagram by putting a position on each state in turn and finding where its moves lead.
 *
 * The space numbers states breadth first, so a parent comes before its children. Each child keeps
 * the bytes that its first parent's move produced, not the space's symmetry representative: the
 * move's name then matches the two states that it joins. */
#include "diagram.h"

#include <ferry/position.h>

typedef struct builder {
    diagram *diagram;
    render_job *job;
    ferry_space *space;
    ferry_position *position;
    uint32_t last_depth; /* states this deep are not expanded */
} builder;

/* `string` is NULL only if the job has failed. */
static const char *keep_string(render_job *job, const char *string)
{
    return string ? job_copy(job, string, strlen(string) + 1) : NULL;
}

static const void *keep_state(builder *b, const void *state)
{
    const ferry_model *model = b->diagram->model;
    uint32_t size = model->state_size;
    if (model->flags & FERRY_MODEL_VARIABLE_SIZE) memcpy(&size, state, sizeof size);
    return job_copy(b->job, state, size);
}

/* The weight that counts as 1 at this state: a whole cost, or certainty. */
static double unit_weight(const builder *b)
{
    if (ferry_position_turn(b->position) != FERRY_TURN_CHANCE)
        return b->diagram->game ? 1 : (double)b->diagram->model->cost_scale;
    double total = 0;
    for (uint32_t i = 0; i < ferry_position_move_count(b->position); i++)
        total += (double)ferry_position_move(b->position, i)->weight;
    return total;
}

static void add_link(builder *b, uint32_t from, uint32_t index, double unit)
{
    diagram *d = b->diagram;
    diagram_node *node = &d->nodes[from];
    const void *next = ferry_position_next(b->position, index);
    uint32_t to = FERRY_NO_NODE;
    if (ferry_space_find(b->space, next, &to, &b->job->error) != FERRY_OK) return;
    if (to >= d->node_count) return;
    if (d->symmetric && !d->nodes[to].facts.state) d->nodes[to].facts.state = keep_state(b, next);
    if (job_failed(b->job)) return;

    ferry_successor move = *ferry_position_move(b->position, index);
    const char *name = ferry_position_move_name(b->position, move.move, &b->job->error);
    diagram_link *link = &node->links[node->link_count++];
    *link = (diagram_link){.from = from,
                           .to = to,
                           .index = index,
                           .name = keep_string(b->job, name),
                           .weight = (double)move.weight / unit,
                           .best = ferry_space_is_best(b->space, from, to, move.weight) != 0};
    d->link_count++;
    d->weighted |= !d->game && link->weight != 1;
}

/* Data stops cleanly at the depth limit, as a count does. A styled picture also joins the deepest
 * states to those that it shows anyway, or a reversible move would look one-way. */
static void add_links(builder *b, uint32_t id)
{
    diagram_node *node = &b->diagram->nodes[id];
    uint32_t move_count = ferry_position_move_count(b->position);
    bool is_data = job_is_plain(b->job) || b->job->options.format == FERRY_FORMAT_JSON;
    if (!is_data || node->facts.depth < b->last_depth) {
        double unit = unit_weight(b);
        node->links = job_allocate(b->job, move_count, sizeof *node->links);
        for (uint32_t i = 0; i < move_count && !job_failed(b->job); i++) add_link(b, id, i, unit);
    }
    node->moves_cut = move_count - node->link_count;
    b->diagram->cut |= node->moves_cut > 0;
}

static void add_node(builder *b, uint32_t id)
{
    render_job *job = b->job;
    diagram_node *node = &b->diagram->nodes[id];
    const void *oriented = node->facts.state;
    node->facts.size = sizeof node->facts;
    if (ferry_space_node(b->space, id, &node->facts, &job->error) != FERRY_OK) return;
    if (oriented) node->facts.state = oriented;
    if (ferry_position_set(b->position, node->facts.state, &job->error) != FERRY_OK) return;

    node->label = node->text = keep_string(job, ferry_position_text(b->position, &job->error));
    if (b->diagram->model->format_label && !job_failed(job))
        node->label = keep_string(job, ferry_position_label(b->position, &job->error));
    add_links(b, id);
}

static diagram_link *first_best_link(const diagram_node *node)
{
    for (uint32_t i = 0; i < node->link_count; i++)
        if (node->links[i].best) return &node->links[i];
    return NULL;
}

static void mark_solution(diagram *d)
{
    diagram_node *node = d->nodes;
    while (node->facts.verdict == FERRY_SOLVABLE) {
        diagram_link *link = first_best_link(node);
        if (!link) return;
        link->on_solution = node->on_solution = true;
        node = &d->nodes[link->to];
        node->on_solution = true;
    }
}

static uint32_t last_depth(const ferry_render_options *render, const ferry_space_options *space)
{
    uint32_t depth = render->flags & FERRY_RENDER_LIMIT_DEPTH ? render->depth : UINT32_MAX;
    return (space->flags & FERRY_SPACE_LIMIT_DEPTH) && space->depth < depth ? space->depth : depth;
}

void diagram_build(diagram *out, render_job *job, ferry_space *space, uint32_t node_count)
{
    const ferry_model *model = ferry_space_model(space);
    const ferry_space_options *settings = ferry_space_settings(space);
    const char *title = job->options.title ? job->options.title : model->title;
    *out = (diagram){.model = model,
                     .title = title ? title : "State diagram",
                     .nodes = job_allocate(job, node_count, sizeof *out->nodes),
                     .node_count = node_count,
                     .game = model->flags & FERRY_MODEL_GAME,
                     .symmetric = (settings->flags & FERRY_SPACE_SYMMETRY) && model->canonical};
    if (!out->nodes) return;
    out->nodes[0].facts.state = settings->start;

    ferry_position_options options = {.size = sizeof options,
                                      .past_goal = (settings->flags & FERRY_SPACE_PAST_GOAL) != 0,
                                      .host = job->options.host};
    builder b = {.diagram = out,
                 .job = job,
                 .space = space,
                 .position = ferry_position_create(model, &options, &job->error),
                 .last_depth = last_depth(&job->options, settings)};
    for (uint32_t id = 0; id < node_count && !job_failed(job); id++) add_node(&b, id);
    ferry_position_destroy(b.position);
    if (!job_failed(job)) mark_solution(out);
}
