/* What a diagram of a space and a strip share: reading a state and its moves from a position. */
#include "diagram.h"

diagram diagram_begin(const render_job *job, const ferry_model *model)
{
    const char *title = job->options.title ? job->options.title : model->title;
    return (diagram){.model = model,
                     .title = title ? title : "State diagram",
                     .game = model->flags & FERRY_MODEL_GAME};
}

/* `string` is NULL only if the job has failed. */
static const char *keep_string(render_job *job, const char *string)
{
    return string ? job_copy(job, string, strlen(string) + 1) : NULL;
}

static void note_ending(const ferry_position *position, ferry_node *facts)
{
    facts->turn = ferry_position_turn(position);
    if (facts->turn == FERRY_END_LOST) facts->verdict = FERRY_LOST;
    if (facts->turn == FERRY_END_SOLVED) facts->verdict = FERRY_SOLVED;
    if (facts->turn != FERRY_END_OVER) return;
    facts->verdict = FERRY_OVER;
    facts->value = ferry_position_payoff(position);
}

void diagram_describe(const diagram *d, render_job *job, const ferry_position *position,
                      diagram_node *node)
{
    if (node->facts.verdict == FERRY_UNKNOWN) note_ending(position, &node->facts);
    node->label = node->text = keep_string(job, ferry_position_text(position, &job->error));
    if (d->model->format_label && !job_failed(job))
        node->label = keep_string(job, ferry_position_label(position, &job->error));
}

double diagram_unit_weight(const diagram *d, const ferry_position *position)
{
    if (ferry_position_turn(position) != FERRY_TURN_CHANCE)
        return d->game || !d->model->cost_scale ? 1 : (double)d->model->cost_scale;
    double total = 0;
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++)
        total += (double)ferry_position_move(position, i)->weight;
    return total;
}

void diagram_add_link(diagram *d, render_job *job, const ferry_position *position,
                      diagram_link link, double unit)
{
    if (job_failed(job)) return;
    const ferry_successor move = *ferry_position_move(position, link.index);
    link.name = keep_string(job, ferry_position_move_name(position, move.move, &job->error));
    link.weight = (double)move.weight / unit;
    diagram_node *node = &d->nodes[link.from];
    node->links[node->link_count++] = link;
    d->link_count++;
    d->weighted |= !d->game && link.weight != 1;
}

void diagram_check_size(render_job *job, const diagram *d, const uint64_t *rows, uint32_t row_count)
{
    const ferry_census census = {.size = sizeof census,
                                 .states = d->node_count,
                                 .moves = d->link_count,
                                 .depths = rows,
                                 .depth_count = row_count};
    ferry_render_options all = job->options;
    all.size = sizeof all;
    all.flags &= ~(uint32_t)(FERRY_RENDER_ONLY_BEST | FERRY_RENDER_LIMIT_DEPTH);
    all.lost = all.dead = FERRY_SHOWING_DEFAULT;
    if (!job_failed(job)) ferry_render_check(&census, &all, &job->error);
}
