/* The caption: how to read a state, what the picture covers, a key, and what is left out. */
#include "style.h"

#define SAY(p, ...) figure_say(&(p)->figure, say((p)->job, __VA_ARGS__))

static const char *moves(const picture *p, uint64_t count)
{
    return say(p->job, "{1} move{s}", say_count(p->job, count));
}

static void add_extent(picture *p)
{
    const diagram *d = p->diagram;
    const char *states = say_count(p->job, d->node_count);
    if (d->cut)
        SAY(p, "{1} state{s} and {2} move{s}, to depth {3}.", states,
            say_count(p->job, d->link_count), say_count(p->job, d->last_depth));
    else
        SAY(p, "{1} state{s} and {2} move{s}.", states, say_count(p->job, d->link_count));
    if (d->symmetric) SAY(p, "Symmetric states are merged.");
}

static bool shows_whole_solution(const diagram *d)
{
    for (uint32_t id = 0; id < d->node_count; id++)
        if (d->nodes[id].on_solution && d->nodes[id].facts.verdict == FERRY_SOLVED) return true;
    return false;
}

static void add_solution(picture *p, const char *colour_name)
{
    render_job *job = p->job;
    const diagram *d = p->diagram;
    const ferry_node *start = &d->nodes[0].facts;
    const char *what = !start->optimal ? say(job, "a solution")
                       : d->weighted   ? say(job, "a cheapest solution")
                                       : say(job, "a shortest solution");
    if (!shows_whole_solution(d)) what = say(job, "the start of {1}", what);
    const char *length = moves(p, (uint64_t)start->moves_left);
    if (d->weighted) length = say(job, "{1} costing {2}", length, say_number(job, start->cost));
    SAY(p, "{1}: {2}, {3}.", colour_name, what, length);
}

/* A state machine says so, and is no puzzle without a solution. */
static bool is_meant_to_have_no_goal(picture *p)
{
    ferry_position *position = job_position(p->job, p->diagram->model);
    for (const ferry_field *fact = position ? ferry_position_facts(position, &p->job->error) : NULL;
         fact; fact = fact->next)
        if (strcmp(fact->name, "goal") == 0 && strcmp(fact->text, "none") == 0) return true;
    return false;
}

static void add_puzzle_key(picture *p, bool points)
{
    const diagram_node *start = &p->diagram->nodes[0];
    if (start->on_solution) add_solution(p, points ? say(p->job, "Orange") : say(p->job, "Blue"));
    if (start->facts.verdict == FERRY_DEAD && !is_meant_to_have_no_goal(p))
        SAY(p, "There is no solution.");
    if (points) return;
    if (p->shows & SHOWS_DOUBLE_ARROW) SAY(p, "Double arrow: the move can be undone.");
    if ((p->shows & SHOWS_LOSSES) && p->job->options.dead == FERRY_FOLDED)
        SAY(p, "Red: moves after which no goal can be reached.");
    else if (p->shows & SHOWS_LOSSES)
        SAY(p, "Red: moves that lose at once.");
    if (p->shows & SHOWS_SETBACK) SAY(p, "Faint arrow: a long way back.");
    if (p->shows & SHOWS_DEAD) SAY(p, "Grey: no goal can be reached.");
    if (p->shows & SHOWS_BARE_COSTS)
        SAY(p, "The numbers on the arrows are costs.");
    else if (p->shows & SHOWS_BRACKETS)
        SAY(p, "Costs are in brackets.");
    if (p->shows & SHOWS_ESTIMATES) SAY(p, "h: an estimate of the cost to go.");
}

static void add_game_key(picture *p, bool points)
{
    const char *first = style_player_name(p, 0), *second = style_player_name(p, 1);
    if (style_is_question(p)) {
        if (!style_is_impartial(p)) SAY(p, "Payoffs are for {1}.", first);
    } else if (style_is_impartial(p)) {
        SAY(p, "N, blue: the next player wins.");
        SAY(p, "P, orange: the previous player wins.");
    } else if (p->shows & SHOWS_EXPECTED) {
        SAY(p, "Figures are the mean payoff for {1}, with best play.", first);
        SAY(p, "Blue: above 0; orange: below.");
    } else {
        SAY(p, "With best play, blue: {1} wins; orange: {2} wins.", first, second);
    }
    if (p->diagram->nodes[0].on_solution && !p->diagram->strip)
        SAY(p, "Thick line: one game of best play.");
    if (points) return;
    if ((p->shows & SHOWS_DRAW) && !(p->shows & SHOWS_EXPECTED)) SAY(p, "White: a draw.");
    if ((p->shows & SHOWS_BEST_MOVE) && style_is_impartial(p))
        SAY(p, "Dark arrow: a winning move.");
    else if (p->shows & SHOWS_BEST_MOVE)
        SAY(p, "Dark arrow: a best move.");
    if (p->shows & SHOWS_SLOWER_MOVE) SAY(p, "Thin: the same result, at a worse pace.");
    if (p->shows & SHOWS_MISTAKE) SAY(p, "Dashed arrow: a mistake.");
    if (p->shows & SHOWS_CHANCE) SAY(p, "Dotted arrow: chance, with its odds.");
}

static void add_thinning(picture *p, bool points)
{
    size_t count = 0;
    for (const arrow *a = p->arrows.items; a < p->arrows.items + p->arrows.count; a++)
        if (a->listed) count += a->forth.count + a->back.count;
    if (count == 0) return;
    const char *number = say_count(p->job, count);
    const char *what = p->thinning == KEEP_TREE ? say(p->job, "{1} other move{s}", number)
                       : p->diagram->game
                           ? say(p->job, "{1} poorer move{s}", number)
                           : say(p->job, "{1} move{s} back towards the start", number);
    if (p->thinning == KEEP_TREE) SAY(p, "Lines give one way to each state.");
    if (points)
        SAY(p, "Left out: {1}.", what);
    else
        SAY(p, "In italics, with no arrows: {1}.", what);
}

static void add_omissions(picture *p)
{
    const diagram *d = p->diagram;
    const ferry_render_options *options = &p->job->options;
    if (d->cut && job_is_plain(p->job)) SAY(p, "To depth {1}.", say_count(p->job, d->last_depth));
    if (p->past_goal == UINT64_MAX)
        SAY(p, "States beyond a goal are not drawn.");
    else if (p->past_goal)
        SAY(p, "Not drawn: {1} state{s} beyond a goal.", say_count(p->job, p->past_goal));
    if (!d->filtered) return;
    if (options->flags & FERRY_RENDER_ONLY_BEST) SAY(p, "Only best moves are drawn.");
    if (options->lost == FERRY_HIDDEN) SAY(p, "Moves that lose at once are left out.");
    if (options->dead == FERRY_HIDDEN) SAY(p, "States that reach no goal are left out.");
    if (options->dead == FERRY_FOLDED) SAY(p, "Play from a dead state is left out.");
    if (d->space_complete)
        SAY(p, "The whole space has {1} state{s}.", say_count(p->job, d->space_states));
}

static void add_path_key(picture *p, bool points)
{
    const uint32_t length = p->job->options.path_length;
    if (length == 0) return;
    const char *what = moves(p, length);
    if (p->diagram->cut || p->diagram->filtered) what = say(p->job, "{1}, drawn in full", what);
    if (points)
        SAY(p, "Purple, ending at the large dot: the player's {1}.", what);
    else
        SAY(p, "Purple, numbered: the player's {1}.", what);
}

static void add_strip_extent(picture *p)
{
    const diagram *d = p->diagram;
    const uint32_t played = p->job->options.path_length;
    if (played) SAY(p, "After the player's {1}.", moves(p, played));
    if (d->cut) SAY(p, "Only the first {1} of the line.", moves(p, d->link_count));
    if (d->link_count) SAY(p, "One line of play; other moves are left out.");
}

/* Even a plain picture says what it leaves out. */
void style_caption(picture *p, bool points)
{
    const diagram *d = p->diagram;
    render_job *job = p->job;
    const char *title = job->options.title ? job->options.title : d->model->title;
    /* The command line passes the model's own title on. */
    const bool is_models = title && d->model->title && strcmp(title, d->model->title) == 0;
    p->figure.title = !title      ? say(job, "State diagram")
                      : is_models ? say_for_model(job, title)
                                  : title;
    if (!job_is_plain(job)) {
        figure_say(&p->figure,
                   say_for_model(job, p->board_legend ? p->board_legend : d->model->legend));
        if (!d->strip) add_extent(p);
        (d->game ? add_game_key : add_puzzle_key)(p, points);
        if ((p->shows & SHOWS_CUT) && !points)
            SAY(p, "Dashed box: it has more moves than are drawn.");
        if ((p->shows & SHOWS_UNKNOWN) && !points) SAY(p, "?: not proven within this depth.");
    }
    if (d->strip) {
        add_strip_extent(p);
        return;
    }
    add_omissions(p);
    add_path_key(p, points);
    add_thinning(p, points);
}
