/* Builds a diagram breadth first from the start, following only the moves that are to be shown.
 * With nothing left out, that numbers the states as the space does.
 *
 * Each child keeps the bytes that its first parent's move produced, not the space's symmetry
 * representative: the move's name then matches the two states that it joins. */
#include "diagram.h"

#include "focus.h"
#include "trail.h"

typedef struct builder {
    diagram *diagram;
    render_job *job;
    ferry_space *space;
    ferry_position *position;
    trail path;
    uint32_t *ids;     /* by key: the node's id plus 1, or 0 while it is not in the diagram */
    uint32_t capacity; /* of the diagram's nodes */
    uint64_t *rows;    /* the nodes at each depth; as many as there is capacity for nodes */
} builder;

static bool only_best(const builder *b)
{
    return b->job->options.flags & FERRY_RENDER_ONLY_BEST;
}

static void *enlarged(render_job *job, const void *items, size_t count, size_t room, size_t size)
{
    void *larger = job_allocate(job, room, size);
    return larger && items ? memcpy(larger, items, count * size) : larger;
}

static bool reserve(builder *b, uint32_t capacity)
{
    diagram *d = b->diagram;
    diagram_node *nodes = enlarged(b->job, d->nodes, d->node_count, capacity, sizeof *nodes);
    uint64_t *rows = enlarged(b->job, b->rows, d->node_count, capacity, sizeof *rows);
    if (!nodes || !rows) return false;
    d->nodes = nodes;
    b->rows = rows;
    b->capacity = capacity;
    return true;
}

/* Where every move costs 1, a solution that ends within the depth of a cut space is a best one:
 * any as short would lie within it too. */
static bool is_best_within_depth(const builder *b, const ferry_node *facts)
{
    return (b->diagram->model->flags & FERRY_MODEL_UNIT_COST) && facts->verdict == FERRY_SOLVABLE &&
           facts->depth + facts->moves_left <= ferry_space_settings(b->space)->depth;
}

/* Nothing is known of a state outside the space, until its moves are listed. */
static ferry_node facts_of(const builder *b, uint32_t key)
{
    ferry_node facts = {.size = sizeof facts, .moves_left = -1};
    if (key < b->diagram->space_states) ferry_space_node(b->space, key, &facts, &b->job->error);
    if (is_best_within_depth(b, &facts)) facts.optimal = true;
    return facts;
}

/* The player's state if the path passes through this one; otherwise NULL. */
static const void *visit_to(const builder *b, uint32_t key)
{
    for (uint32_t i = 0; i < b->path.stop_count; i++)
        if (b->path.stops[i].key == key) return b->path.stops[i].state;
    return NULL;
}

/* This may move the nodes. */
static void add_node(builder *b, uint32_t key, const void *state, uint32_t depth)
{
    diagram *d = b->diagram;
    if (d->node_count == b->capacity && !reserve(b, 2 * b->capacity)) return;
    const void *visit = visit_to(b, key);
    diagram_node node = {.facts = facts_of(b, key), .key = key, .played = visit != NULL};
    node.facts.depth = depth;
    if (visit)
        node.facts.state = visit;
    else if (d->symmetric)
        node.facts.state = trail_keep_state(b->job, d->model, state);
    node.folded =
        depth > 0 && !visit && focus_showing(&b->job->options, node.facts.verdict) == FERRY_FOLDED;
    d->nodes[d->node_count++] = node;
    b->ids[key] = d->node_count;
    b->rows[depth]++;
}

/* Whether the player's move number `step` (from 0) is this one. On coming back to a merged state
 * in another orientation, the player's move is known only by where it leads. */
static bool is_step(const builder *b, uint32_t step, const diagram_node *node, uint32_t index,
                    uint32_t key)
{
    const trail_stop *stop = &b->path.stops[step];
    if (stop->key != node->key) return false;
    if (trail_same_state(b->diagram->model, stop->state, node->facts.state))
        return ferry_position_move(b->position, index)->move == b->job->options.path[step];
    for (uint32_t i = 0; i < node->link_count; i++)
        if (b->diagram->nodes[node->links[i].to].key == key) return false;
    return stop[1].key == key;
}

/* Notes when the player made this move. */
static void note_steps(const builder *b, diagram_link *link, uint32_t key)
{
    const diagram_node *node = &b->diagram->nodes[link->from];
    const uint32_t length = node->played ? b->job->options.path_length : 0;
    uint32_t count = 0;
    for (uint32_t step = 0; step < length; step++)
        count += is_step(b, step, node, link->index, key);
    uint32_t *steps = count ? job_allocate(b->job, count, sizeof *steps) : NULL;
    if (!steps) return;
    for (uint32_t step = 0; step < length; step++)
        if (is_step(b, step, node, link->index, key)) steps[link->step_count++] = step + 1;
    link->steps = steps;
}

static bool is_proven(const builder *b, const ferry_node *facts)
{
    return b->diagram->space_complete || facts->optimal;
}

static bool is_filtered_out(const builder *b, const diagram_link *link, uint32_t key)
{
    const diagram_node *from = &b->diagram->nodes[link->from];
    if (from->folded) return true;
    if (only_best(b))
        return !(link->best && is_proven(b, &from->facts)) && from->facts.turn != FERRY_TURN_CHANCE;
    return focus_filters(&b->job->options) && !visit_to(b, key) &&
           focus_showing(&b->job->options, facts_of(b, key).verdict) == FERRY_HIDDEN;
}

/* Data stops cleanly at the depth limit, as a count does. A styled picture also joins the deepest
 * states to those that it shows anyway, or a reversible move would look one-way. */
static bool is_within_depth(const builder *b, const diagram_link *link, uint32_t key)
{
    if (key == FERRY_NO_NODE) return false;
    if (b->diagram->nodes[link->from].facts.depth < b->diagram->last_depth) return true;
    return b->ids[key] && !job_is_plain(b->job) && b->job->options.format != FERRY_FORMAT_JSON;
}

static void add_link(builder *b, uint32_t from, uint32_t index, double unit)
{
    diagram *d = b->diagram;
    const void *next = ferry_position_next(b->position, index);
    const int64_t weight = ferry_position_move(b->position, index)->weight;
    const uint32_t key = trail_key_of(&b->path, b->job, b->space, next);
    if (job_failed(b->job)) return;
    diagram_link link = {.from = from,
                         .index = index,
                         .best = ferry_space_is_best(b->space, d->nodes[from].key, key, weight)};
    note_steps(b, &link, key);
    if (!link.step_count && is_filtered_out(b, &link, key)) {
        d->nodes[from].moves_hidden++;
    } else if (!link.step_count && !is_within_depth(b, &link, key)) {
        d->nodes[from].moves_cut++;
    } else {
        if (!b->ids[key]) add_node(b, key, next, d->nodes[from].facts.depth + 1);
        link.to = b->ids[key] - 1;
        diagram_add_link(d, b->job, b->position, link, unit);
    }
}

static bool leads_on(const builder *b, const diagram_node *node)
{
    for (const diagram_link *link = node->links; link < node->links + node->link_count; link++)
        if (b->diagram->nodes[link->to].facts.depth > node->facts.depth ||
            (link->best && only_best(b)))
            return true;
    return false;
}

/* A state that a filter has left with no way on is marked like one that the depth has cut off. */
static void tally_omissions(const builder *b, diagram_node *node)
{
    b->diagram->cut |= node->moves_cut > 0;
    b->diagram->filtered |= node->moves_hidden > 0;
    if (node->moves_cut || !leads_on(b, node)) node->moves_cut += node->moves_hidden;
}

static void expand(builder *b, uint32_t id)
{
    diagram *d = b->diagram;
    render_job *job = b->job;
    if (ferry_position_set(b->position, d->nodes[id].facts.state, &job->error) != FERRY_OK) return;
    diagram_describe(d, job, b->position, &d->nodes[id]);
    const uint32_t move_count = ferry_position_move_count(b->position);
    const double unit = diagram_unit_weight(d, b->position);
    d->nodes[id].links = job_allocate(job, move_count, sizeof(diagram_link));
    for (uint32_t i = 0; i < move_count && !job_failed(job); i++) add_link(b, id, i, unit);
    if (!job_failed(job)) tally_omissions(b, &d->nodes[id]);
}

/* A census of the space cannot tell what a filter leaves, or what a path adds. */
static void check_size(const builder *b)
{
    const diagram *d = b->diagram;
    diagram_check_size(b->job, d, b->rows, d->nodes[d->node_count - 1].facts.depth + 1);
}

static void expand_all(builder *b)
{
    const diagram *d = b->diagram;
    uint32_t checked = 1;
    for (uint32_t id = 0; id < d->node_count && !job_failed(b->job); id++) {
        expand(b, id);
        if (d->node_count < 2 * checked) continue;
        check_size(b);
        checked = d->node_count;
    }
    check_size(b);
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

static void build(builder *b, uint32_t expected)
{
    diagram *d = b->diagram;
    render_job *job = b->job;
    const void *start = ferry_space_settings(b->space)->start;
    if (ferry_position_set(b->position, start, &job->error) != FERRY_OK) return;
    const ferry_node first = facts_of(b, 0);
    if (only_best(b) && !is_proven(b, &first))
        job_fail(job, FERRY_BAD_INPUT,
                 "the space is not deep enough to prove which moves are best");
    b->path = trail_follow(job, b->space, b->position);
    b->ids = job_allocate(job, d->space_states + b->path.stop_count, sizeof *b->ids);
    if (!b->ids || !reserve(b, (expected ? expected : 1) + b->path.stop_count)) return;
    add_node(b, 0, start, 0);
    expand_all(b);
    if (job_failed(job)) return;
    if (b->path.stop_count)
        d->nodes[b->ids[b->path.stops[b->path.stop_count - 1].key] - 1].player_is_here = true;
    mark_solution(d);
}

void diagram_build(diagram *out, render_job *job, ferry_space *space, uint32_t expected)
{
    const ferry_model *model = ferry_space_model(space);
    const ferry_space_options *settings = ferry_space_settings(space);
    *out = diagram_begin(job, model);
    out->symmetric = (settings->flags & FERRY_SPACE_SYMMETRY) && model->canonical;
    out->last_depth = last_depth(&job->options, settings);
    out->space_states = ferry_space_census(space)->states;
    out->space_complete = ferry_space_census(space)->complete;
    focus_check_model(job, model);
    if (job_failed(job)) return;

    ferry_position_options options = {.size = sizeof options,
                                      .past_goal = (settings->flags & FERRY_SPACE_PAST_GOAL) != 0,
                                      .host = job->options.host};
    builder b = {.diagram = out,
                 .job = job,
                 .space = space,
                 .position = ferry_position_create(model, &options, &job->error)};
    if (b.position) build(&b, expected);
    ferry_position_destroy(b.position);
}
