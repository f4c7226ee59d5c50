/* Makes a diagram's figure. Where all its arrows would be a tangle, figures with fewer of them are
 * laid out too, at a price for each that they leave out, and the best is drawn. */
#include "figure/board.h"
#include "formats.h"
#include "layout/layout.h"
#include "strip.h"
#include "style.h"

#include <assert.h>

enum { MOST_BOXES_UNASKED = 200, MOST_MARKS_UNASKED = 60000 };

/* More boxes than this become points if their text would be too small to read. */
enum { MOST_BOXES_UNREAD = 60 };
#define LEAST_ZOOM 0.55

/* In crossings: for leaving any arrows out, for each up to one a box, and for each past that. */
#define SPARE_ARROW 0.3
static const struct {
    double any, each;
} PRICES[] = {[KEEP_ALL] = {0, 0}, [KEEP_USEFUL] = {4, 0.6}, [KEEP_TREE] = {8, 1.8}};

/* Whether it is a strip, or best moves that turn out to form a single line. */
static bool is_line(const picture *p)
{
    const diagram *d = p->diagram;
    const ferry_render_options *options = &p->job->options;
    if (d->strip) return true;
    if (!(options->flags & FERRY_RENDER_ONLY_BEST) || options->engine ||
        d->node_count > STRIP_MOST_MOVES + 1)
        return false;
    for (uint32_t id = 0; id + 1 < d->node_count; id++)
        if (d->nodes[id].link_count != 1 || d->nodes[id + 1].folded) return false;
    return d->link_count == d->node_count - 1;
}

/* `count` is how many would be drawn. */
static bool wants_boards(const picture *p, uint32_t count)
{
    const ferry_render_options *options = &p->job->options;
    if (options->labels == FERRY_LABELS_TEXT || options->format == FERRY_FORMAT_MERMAID)
        return false;
    if (job_is_plain(p->job) && options->labels == FERRY_LABELS_AUTO) return false;
    const ferry_board *board =
        board_of(p->job, p->diagram->model, p->diagram->nodes[0].facts.state);
    if (!board_effort(board)) return false;
    return options->labels == FERRY_LABELS_BOARDS ||
           (!(board->flags & FERRY_BOARD_ON_REQUEST) &&
            board_effort(board) * count <= MOST_MARKS_UNASKED);
}

/* Whether the state's board has a piece on the very cell that it is located at. */
static bool is_on_its_board(const ferry_board *board, spot home)
{
    for (uint32_t i = 0; board && i < board->piece_count; i++) {
        const ferry_piece *piece = &board->pieces[i];
        if (piece->column == home.x && piece->row == home.y && piece->shape != FERRY_SHAPE_BLOCK)
            return true;
    }
    return false;
}

/* The blocks of the start's board on which no state stands, such as the walls of a maze. */
static void add_map(picture *p)
{
    figure *f = &p->figure;
    const diagram *d = p->diagram;
    for (uint32_t i = 2; i-- > 0;) {
        const figure_box *box = &f->boxes[i * (f->box_count / 2)];
        if (!is_on_its_board(board_of(p->job, d->model, d->nodes[box->number].facts.state),
                             box->home))
            return;
    }
    const ferry_board *board = board_of(p->job, d->model, d->nodes[0].facts.state);
    bool *taken = board ? job_allocate(p->job, board->rows, board->columns) : NULL;
    for (const figure_box *box = f->boxes; taken && box < f->boxes + f->box_count; box++) {
        const spot at = box->home;
        if (at.x < 0 || at.y < 0 || at.x >= board->columns || at.y >= board->rows) return;
        bool *cell = &taken[(size_t)at.y * board->columns + (size_t)at.x];
        if (*cell) return; /* a state is more than a place */
        *cell = true;
    }
    p->on_a_map = taken;
    for (uint32_t i = 0; taken && i < board->piece_count; i++) {
        const ferry_piece *piece = &board->pieces[i];
        if (piece->shape != FERRY_SHAPE_BLOCK || taken[piece->row * board->columns + piece->column])
            continue;
        const spot low = {piece->column - 0.5, piece->row - 0.5};
        artwork_add_rect(
            p->job, &f->backdrop, pen_solid(FILL_WHITE, board_fill(piece->colour), 0.5),
            rect_from_corners(low, (spot){low.x + piece->width, low.y + piece->height}), 0);
    }
}

void style_locate(picture *p)
{
    render_job *job = p->job;
    figure *f = &p->figure;
    ferry_position *position = job_position(job, p->diagram->model);
    for (figure_box *box = f->boxes; box < f->boxes + f->box_count && !job_failed(job); box++)
        if (ferry_position_set(position, p->diagram->nodes[box->number].facts.state, &job->error) ==
            FERRY_OK)
            ferry_position_locate(position, &box->home.x, &box->home.y, &job->error);
    f->has_homes = true;
    if (!job_failed(job)) add_map(p);
}

static bool uses_homes(const picture *p)
{
    const ferry_render_options *options = &p->job->options;
    return p->diagram->model->locate && !options->direction && !is_line(p) &&
           (options->engine == FERRY_ENGINE_AUTO || options->engine == FERRY_ENGINE_MODEL);
}

static void make_figure(picture *p)
{
    const diagram *d = p->diagram;
    figure *f = &p->figure;
    *f = figure_create(p->job, d->node_count, 2 * (p->arrows.count - p->arrows.listed));
    f->flow = is_line(p) ? FLOW_WINDING : d->game ? FLOW_ONE_WAY : FLOW_ANY;
    p->shows = 0;
    for (uint32_t id = 0; id < d->node_count && !job_failed(p->job); id++) {
        if (arrows_is_folded(p->job, d, id)) continue;
        p->states[id].box = f->box_count;
        style_state(p, id, figure_add_box(f, 'n', id));
    }
    if (!job_failed(p->job) && uses_homes(p)) style_locate(p);
    style_list_moves(p);
    for (size_t i = 0; i < p->arrows.count && !job_failed(p->job); i++)
        if (!p->arrows.items[i].listed) style_add_arrow(p, &p->arrows.items[i]);
    if (job_failed(p->job)) return;
    style_caption(p, false);
}

static double price_of_thinning(const picture *p, uint32_t boxes)
{
    const double listed = (double)p->arrows.listed, missed = MIN(listed, boxes);
    const double price = PRICES[p->thinning].any + PRICES[p->thinning].each * missed +
                         SPARE_ARROW * (listed - missed);
    return listed == 0 ? 0 : uses_homes(p) || style_is_question(p) ? 3 * price : price;
}

static void choose_figure(picture *p, uint32_t boxes)
{
    const bool may_thin = !job_is_plain(p->job) && !is_line(p);
    /* The likeliest first, since its cost lets the others be given up early. */
    const bool is_dense = may_thin && p->arrows.count > 2 * (size_t)boxes;
    figure best = {0};
    double least = INFINITY;

    for (int i = 0; i <= (may_thin ? KEEP_TREE : KEEP_ALL) && !job_failed(p->job); i++) {
        p->thinning = (thinning)(is_dense ? KEEP_TREE - i : i);
        if (p->thinning) arrows_thin(p->job, p->diagram, &p->arrows, p->thinning - 1);
        const size_t last_listed = p->thinning ? p->arrows.listed : SIZE_MAX;
        arrows_thin(p->job, p->diagram, &p->arrows, p->thinning);
        const size_t listed = p->arrows.listed, drawn = p->arrows.count - listed;
        const double price = price_of_thinning(p, boxes);
        const bool is_hopeless = best.boxes && drawn > 60 && drawn > 5 * (size_t)boxes;
        if (listed == last_listed || price >= least || drawn > LAYOUT_MOST_ARROWS || is_hopeless)
            continue;

        make_figure(p);
        const double cost = job_failed(p->job) ? (double)INFINITY
                                               : price + layout_figure(&p->figure, least - price);
        if (cost < least) least = cost, best = p->figure;
    }
    if (!best.boxes)
        job_fail(p->job, FERRY_PAST_LIMIT, "%zu moves are too tangled to draw between boxes",
                 p->diagram->link_count);
    p->figure = best;
}

static void make_boxes(picture *p, uint32_t count)
{
    p->boards = wants_boards(p, is_line(p) ? 1 : count);
    p->names_movers = p->diagram->game && !job_is_plain(p->job) &&
                      (style_is_question(p) || views_has_look_alikes(p));
    if (p->job->options.format == FERRY_FORMAT_MERMAID)
        make_figure(p);
    else
        choose_figure(p, count);
}

void picture_write(render_job *job, diagram *d, ferry_space *space)
{
    assert(d->node_count > 0);
    const ferry_render_options *options = &job->options;
    picture p = {
        .job = job, .diagram = d, .states = job_allocate(job, d->node_count, sizeof *p.states)};
    if (options->engine == FERRY_ENGINE_MODEL && !d->model->locate)
        job_fail(job, FERRY_BAD_INPUT, "the model engine needs a model that has `locate`");
    if (job_failed(job)) return;

    if (space) views_count_past_goal(&p, space);
    if (style_is_impartial(&p)) {
        p.boards = wants_boards(&p, 1);
        views_merge_movers(&p);
    } else if (d->game && !d->strip && style_has_results(&p)) {
        views_mark_best_line(d);
    }
    if (style_is_question(&p)) views_hide_results(&p);
    p.hopeless = d->nodes[0].facts.verdict == FERRY_DEAD && !d->strip;
    p.arrows = arrows_gather(job, d);
    if (job_failed(job)) return;

    uint32_t boxes = 0;
    for (uint32_t id = 0; id < d->node_count; id++) boxes += !arrows_is_folded(job, d, id);
    const bool may_be_points = !options->engine && !options->direction &&
                               options->format != FERRY_FORMAT_MERMAID && !is_line(&p);
    const bool points =
        options->engine == FERRY_ENGINE_POINTS || (may_be_points && boxes > MOST_BOXES_UNASKED);
    if (!points) make_boxes(&p, boxes);
    if (job_failed(job)) return;
    if (points ||
        (may_be_points && boxes > MOST_BOXES_UNREAD && figure_zoom(&p.figure) < LEAST_ZOOM)) {
        p.boards = wants_boards(&p, 1);
        p.names_movers = false;
        style_points(&p);
    }
    if (!job_failed(job)) figure_write(&p.figure);
}
