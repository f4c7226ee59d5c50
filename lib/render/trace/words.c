/* What a trace's picture says beside its boxes: the title, the key, and each frame's story. */
#include "trace.h"

enum { MOST_LISTED = 8, LONGEST_NAME = 40 };

const char *trace_say_number(render_job *job, double number)
{
    if (isinf(number)) return number < 0 ? "−∞" : "∞";
    markup text = {.job = job};
    const bool is_small = fabs(number) < 1;
    markup_format(&text, is_small ? "%.3g" : "%.12g",
                  is_small ? number + 0.0 : round(number * 1000) / 1000);
    return markup_take(&text);
}

static const char *say_algorithm(const trace_picture *p)
{
    render_job *job = p->job;
    if (trace_uses(p, "bfs")) return say(job, "breadth-first search");
    if (trace_uses(p, "dfs")) return say(job, "depth-first search");
    if (trace_uses(p, "iddfs")) return say(job, "iterative deepening");
    if (trace_uses(p, "ucs")) return say(job, "uniform-cost search");
    if (trace_uses(p, "gbfs")) return say(job, "greedy best-first search");
    if (trace_uses(p, "astar")) return say(job, "A* search");
    if (trace_uses(p, "idastar")) return say(job, "IDA* search");
    return trace_uses(p, "minimax") ? say(job, "minimax") : say(job, "alpha-beta pruning");
}

static const char *say_result(const trace_picture *p)
{
    render_job *job = p->job;
    const ferry_trace_summary *summary = p->summary;
    const char *visited = say_count(job, summary->visited);
    if (p->diagram.game)
        return say(job, "Value {1}, with {2} node{s} visited.",
                   trace_say_number(job, summary->value), visited);
    if (summary->solved)
        return say(job, "Cost {1}, with {2} node{s} visited.", trace_say_number(job, summary->cost),
                   visited);
    return summary->proven ? say(job, "No goal can be reached.")
                           : say(job, "No goal was found within the depth.");
}

static void add_game_key(trace_picture *p, figure *f)
{
    render_job *job = p->job;
    const char *const *players = p->diagram.model->player_names;
    if (players[0] && strcmp(players[0], "MAX") != 0)
        figure_say(f, say(job, "MAX is {1}.", style_player_name(&p->style, 0)));
    figure_say(f, say(job, "Thick blue: the best line."));
    if (p->key & KEY_EVALUATED)
        figure_say(f, p->diagram.model->evaluate
                          ? say(job, "Italic: the evaluation at the depth limit.")
                          : say(job, "Italic: taken as 0 at the depth limit."));
    if (p->key & KEY_CUT) figure_say(f, say(job, "Dashed: cut, because α ≥ β."));
}

static void add_puzzle_key(trace_picture *p, figure *f)
{
    render_job *job = p->job;
    if (trace_uses(p, "astar") || trace_uses(p, "idastar"))
        figure_say(f, say(job, "Each box shows f = g + h."));
    if (p->summary->solved) figure_say(f, say(job, "Thick blue: the path found."));
    if (p->key & KEY_FRONTIER) figure_say(f, say(job, "Orange: in the frontier."));
    if (p->key & KEY_OVER_BOUND) figure_say(f, say(job, "Dotted: f is over the limit."));
    if (p->key & KEY_REPEATED) figure_say(f, say(job, "Dashed: dropped as a repeated state."));
    if (p->key & KEY_LEFT_OUT)
        figure_say(f, trace_is_graph(p) ? say(job, "Lost states are left out.")
                                        : say(job, "Repeated and lost states are left out."));
    if (trace_is_graph(p) && !trace_has_frames(p) && ferry_trace_step_at(p->trace, p->step)->root)
        figure_say(f, say(job, "Only the last round is shown."));
}

void trace_add_heading(trace_picture *p)
{
    render_job *job = p->job;
    figure *f = &p->style.figure;
    const char *subject = say_for_model(job, p->diagram.model->title);
    f->title = subject ? say(job, "{1}: {2}", subject, say_algorithm(p)) : say_algorithm(p);
    if (job->options.title) f->title = job->options.title;

    sentence *of_layout = f->caption;
    f->caption = NULL;
    if (!trace_has_frames(p)) figure_say(f, say_result(p));
    figure_say(f, say(job, "Blue numbers: the order of visits."));
    (p->diagram.game ? add_game_key : add_puzzle_key)(p, f);
    if (p->key & KEY_PART_OF_GRAPH)
        figure_say(f, say(job, "Only the states that the search met are shown."));
    if (p->key & KEY_FEWER_ARROWS)
        figure_say(f, say(job, "Moves to repeated states are left out."));
    for (; of_layout; of_layout = of_layout->next) figure_say(f, of_layout->text);
}

const char *trace_say_value(const trace_picture *p, const ferry_trace_update *known, bool sign)
{
    markup text = {.job = p->job};
    const char *const formats[][2] = {[FERRY_VALUE_EXACT] = {sign ? "= " : "", ""},
                                      [FERRY_VALUE_AT_LEAST] = {"≥ ", ""},
                                      [FERRY_VALUE_AT_MOST] = {"≤ ", ""},
                                      [FERRY_VALUE_PARTIAL] = {"(", "…)"}};
    markup_format(&text, "%s%s%s", formats[known->relation][0],
                  trace_say_number(p->job, known->value), formats[known->relation][1]);
    return markup_take(&text);
}

/* ---- A frame's story ---- */

/* A label of several lines is a picture, for which the state's text stands in. */
static const char *name_of(const trace_picture *p, uint32_t id)
{
    const diagram_node *state = &p->diagram.nodes[p->boxes[id]];
    return text_clean(p->job, strchr(state->label, '\n') ? state->text : state->label,
                      LONGEST_NAME);
}

static void add_frontier(trace_picture *p, markup *story, uint32_t step)
{
    render_job *job = p->job;
    uint32_t nodes[MOST_LISTED];
    const uint32_t count = ferry_trace_frontier(p->trace, step, nodes, MOST_LISTED);
    const uint32_t size = ferry_trace_step_at(p->trace, step)->frontier_size;
    markup list = {.job = job};
    for (uint32_t i = 0; i < count; i++) {
        const double f = trace_node(p, nodes[i])->f;
        markup_format(&list, "%s%s", i ? ", " : "", name_of(p, nodes[i]));
        if (!isnan(f)) markup_format(&list, " (%s)", trace_say_number(job, f));
    }
    if (size > count) markup_format(&list, ", … (+%s)", say_count(job, size - count));
    markup_add(story, size ? say(job, "Frontier: {1}", markup_take(&list))
                           : say(job, "The frontier is empty."));
}

static void add_backups(trace_picture *p, markup *story, const ferry_trace_step *step)
{
    render_job *job = p->job;
    markup list = {.job = job};
    for (uint32_t i = 1; i < step->update_count; i++) {
        const ferry_trace_update *update = ferry_trace_update_at(p->trace, step->first_update + i);
        const ferry_trace_node *node = trace_node(p, update->node);
        const bool cuts =
            update->finished &&
            trace_node(p, node->first_child + node->child_count - 1)->fate == FERRY_FATE_CUT;
        markup_format(&list, "%s%s %s", i > 1 ? "; " : "", name_of(p, update->node),
                      trace_say_value(p, update, true));
        if (cuts) markup_add(&list, say(job, ", and its other moves are cut"));
    }
    if (list.length) markup_add(story, say(job, "Backed up: {1}", markup_take(&list)));
}

const char *trace_say_step(trace_picture *p, uint32_t number)
{
    render_job *job = p->job;
    const ferry_trace_step *step = ferry_trace_step_at(p->trace, number);
    const ferry_fate fate = trace_node(p, step->node)->fate;
    const char *count = say_count(job, number), *name = name_of(p, step->node);
    markup story = {.job = job};
    markup_add(&story, fate == FERRY_FATE_EXPANDED ? say(job, "Step {1}: expand {2}", count, name)
                       : fate == FERRY_FATE_GOAL ? say(job, "Step {1}: {2} is a goal", count, name)
                                                 : say(job, "Step {1}: visit {2}", count, name));
    markup_add(&story, "\n");
    if (number == p->summary->step_count)
        markup_add(&story, say_result(p));
    else if (p->diagram.game)
        add_backups(p, &story, step);
    else
        add_frontier(p, &story, number);
    return markup_take(&story);
}
