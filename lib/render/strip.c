/* A strip: a diagram that is one line of play. It needs no space, since what an answer proves of
 * its first state holds, a move at a time, for the rest of its plan. */
#include "strip.h"

#include "trail.h"

#include <inttypes.h>

typedef struct walker {
    diagram *diagram;
    render_job *job;
    ferry_position *position;
    const ferry_answer *answer;
    diagram_node ahead; /* the facts of the next state, so far as the last one tells them */
} walker;

static ferry_verdict result_for_mover(double value)
{
    if (value == 0) return FERRY_DRAW;
    return value > 0 ? FERRY_WIN : FERRY_LOSS;
}

/* Restates the facts for whoever is to move at the position. */
static ferry_node facts_here(const walker *w)
{
    ferry_node facts = w->ahead.facts;
    facts.turn = ferry_position_turn(w->position);
    if (facts.turn > FERRY_TURN_CHANCE) facts.verdict = FERRY_UNKNOWN; /* the rules will say */
    if (!w->diagram->game || facts.verdict == FERRY_UNKNOWN) return facts;
    facts.value = diagram_first_value(&w->ahead);
    if (facts.turn == FERRY_TURN_SECOND) facts.value = -facts.value;
    if (facts.verdict != FERRY_EXPECTED) facts.verdict = result_for_mover(facts.value);
    return facts;
}

static diagram_node *add_state(walker *w)
{
    diagram *d = w->diagram;
    diagram_node *node = &d->nodes[d->node_count];
    node->facts = facts_here(w);
    node->facts.depth = d->node_count++;
    node->facts.state = trail_keep_state(w->job, d->model, ferry_position_state(w->position));
    node->on_solution = w->answer->verdict == FERRY_SOLVABLE;
    diagram_describe(d, w->job, w->position, node);
    return node;
}

static uint32_t index_of(const ferry_position *position, ferry_move move)
{
    const uint32_t count = ferry_position_move_count(position);
    uint32_t index = 0;
    while (index < count && ferry_position_move(position, index)->move != move) index++;
    return index;
}

static void add_move(walker *w, diagram_node *node)
{
    const uint32_t id = node->facts.depth;
    const bool proven = node->facts.optimal || node->facts.verdict == FERRY_DRAW;
    const bool by_chance = node->facts.turn == FERRY_TURN_CHANCE;
    const diagram_link link = {.from = id,
                               .to = id + 1,
                               .index = index_of(w->position, w->answer->plan[id]),
                               .best = proven && !by_chance,
                               .on_solution = node->on_solution};
    node->links = job_allocate(w->job, 1, sizeof link);
    if (link.index < ferry_position_move_count(w->position))
        diagram_add_link(w->diagram, w->job, w->position, link,
                         diagram_unit_weight(w->diagram, w->position));
    if (!trail_play(w->job, w->position, w->answer->plan, id, "plan")) return;

    w->ahead = *node;
    ferry_node *next = &w->ahead.facts;
    if (next->moves_left > 0) next->moves_left--;
    if (!w->diagram->game) next->cost = next->moves_left ? next->cost - node->links->weight : 0;
    if (by_chance) next->verdict = FERRY_UNKNOWN;
}

static void walk(walker *w, uint32_t length)
{
    const ferry_answer *answer = w->answer;
    w->ahead.facts = (ferry_node){.size = sizeof(ferry_node),
                                  .turn = ferry_position_turn(w->position),
                                  .verdict = answer->verdict,
                                  .optimal = answer->optimal,
                                  .moves_left = answer->moves_left,
                                  .cost = answer->cost,
                                  .value = answer->value};
    diagram_node *node = add_state(w);
    for (uint32_t i = 0; i < length && !job_failed(w->job); i++) {
        add_move(w, node);
        node = add_state(w);
    }
    node->moves_cut = ferry_position_move_count(w->position);
    w->diagram->cut = length < answer->plan_length;
    w->diagram->filtered = true;
}

static uint32_t length_shown(render_job *job, const ferry_answer *answer)
{
    const ferry_render_options *options = &job->options;
    uint32_t length = answer->plan_length;
    if ((options->flags & FERRY_RENDER_LIMIT_DEPTH) && options->depth < length)
        length = options->depth;
    if (length > STRIP_MOST_MOVES && !job_is_data(job))
        job_fail(job, FERRY_PAST_LIMIT,
                 "a line of %" PRIu32 " moves is too long for a strip, which holds %d", length,
                 STRIP_MOST_MOVES);
    return length;
}

static void check(render_job *job, const ferry_answer *answer)
{
    if ((job->options.flags & FERRY_RENDER_ONLY_BEST) || job->options.lost || job->options.dead)
        job_fail(job, FERRY_BAD_INPUT, "a strip is a single line, with no other states to filter");
    if ((job->options.flags & FERRY_RENDER_IMPARTIAL) || job->options.results)
        job_fail(job, FERRY_BAD_INPUT, "a strip is an answer, and is drawn only as that");
    if (answer->verdict == FERRY_UNKNOWN)
        job_fail(job, FERRY_BAD_INPUT, "a strip needs an answer that has a verdict");
    if (answer->verdict == FERRY_SOLVABLE && answer->plan_length == 0)
        job_fail(job, FERRY_BAD_INPUT, "a strip needs an answer to FERRY_ASK_PLAN");
}

void strip_build(diagram *out, render_job *job, const ferry_model *model, const void *start,
                 const ferry_answer *answer)
{
    *out = diagram_begin(job, model);
    out->strip = true;
    check(job, answer);
    out->last_depth = length_shown(job, answer);
    out->nodes = job_allocate(job, (size_t)out->last_depth + 1, sizeof *out->nodes);
    if (!out->nodes) return;

    const ferry_position_options options = {.size = sizeof options, .host = job->options.host};
    walker w = {.diagram = out,
                .job = job,
                .position = ferry_position_create(model, &options, &job->error),
                .answer = answer};
    if (w.position) ferry_position_set(w.position, start, &job->error);
    for (uint32_t i = 0; i < job->options.path_length && !job_failed(job); i++)
        trail_play(job, w.position, job->options.path, i, "path");
    if (!job_failed(job)) walk(&w, out->last_depth);
    ferry_position_destroy(w.position);
}
