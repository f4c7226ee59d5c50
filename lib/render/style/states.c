/* A state is a rounded box: its label or its board, and under that what is proven about it. */
#include "figure/board.h"
#include "style.h"

#include <jansson.h>

#define WIDEST_JOINED 72.0 /* a wider value has a line to itself */

static const font NAME = {FACE_BOLD, INK_TEXT, 14, 16};
static const font ROWS = {FACE_MONOSPACE, INK_TEXT, 14, 39};
static const font FIELDS = {FACE_BOLD, INK_TEXT, 12, 16};
static const font NOTE = {FACE_REGULAR, INK_NOTE, 11, 22};
static const font HERE = {FACE_BOLD, INK_PLAYER, 11, 22};
static const font CLASS = {FACE_BOLD, INK_TEXT, 13, 22};

const char *style_player_name(const picture *p, int player)
{
    const char *name = p->diagram->model->player_names[player];
    return name ? say_for_model(p->job, name) : say(p->job, "player {1}", player ? "2" : "1");
}

static int add_json(const char *bytes, size_t size, void *out)
{
    markup_add_bytes(out, bytes, size);
    return 0;
}

static bool is_json(const picture *p, const diagram_node *node)
{
    return *node->text == '{' && !p->diagram->model->format_label && !job_is_plain(p->job);
}

const char *style_label(const picture *p, const diagram_node *node)
{
    json_t *object =
        is_json(p, node) ? json_loads(node->label, JSON_REJECT_DUPLICATES, NULL) : NULL;
    markup lines = {.job = p->job};
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const json_t *value = json_object_iter_value(at);
        markup_format(&lines, "%s%s: ", lines.length ? "\n" : "", json_object_iter_key(at));
        if (json_is_string(value))
            markup_add(&lines, json_string_value(value));
        else
            json_dump_callback(value, add_json, &lines,
                               JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    }
    json_decref(object);
    return lines.length ? markup_take(&lines) : node->label;
}

static const char *describe_distance(const picture *p, const ferry_node *facts)
{
    render_job *job = p->job;
    const char *bound = facts->optimal ? "" : "≤ ";
    if (p->diagram->weighted)
        return say(job, "cost {1}{2} to go", bound, say_number(job, facts->cost));
    return say(job, "{1}{2} to go", bound, say_count(job, (uint64_t)facts->moves_left));
}

static const char *describe_result(const picture *p, const diagram_node *node)
{
    render_job *job = p->job;
    const ferry_node *facts = &node->facts;
    const double value = diagram_first_value(node);
    if (style_is_impartial(p) && value != 0) return value > 0 ? "N" : "P";
    if (value == 0) return facts->verdict == FERRY_OVER ? say(job, "drawn") : say(job, "draw");
    const char *winner = style_player_name(p, value < 0);
    if (facts->verdict == FERRY_OVER)
        return fabs(value) == 1 ? say(job, "{1} has won", winner)
                                : say(job, "payoff {1}", say_number(job, value));
    if (!facts->optimal || facts->moves_left <= 0) return say(job, "{1} wins", winner);
    const char *moves = say_count(job, (uint64_t)facts->moves_left);
    if (fabs(value) == 1) return say(job, "{1} wins in {2}", winner, moves);
    return say(job, "{1} wins by {2} in {3}", winner, say_number(job, fabs(value)), moves);
}

/* NULL if there is nothing to say. */
static const char *describe(const picture *p, const diagram_node *node)
{
    render_job *job = p->job;
    markup mean = {.job = job};
    switch (node->facts.verdict) {
    case FERRY_SOLVABLE: return describe_distance(p, &node->facts);
    case FERRY_SOLVED: return say(job, "goal");
    case FERRY_LOST: return say(job, "lost");
    case FERRY_DEAD: return p->hopeless ? NULL : say(job, "dead");
    case FERRY_UNKNOWN: return style_is_question(p) ? NULL : "?";
    case FERRY_EXPECTED:
        markup_format(&mean, "%+.3g", diagram_first_value(node) + 0.0); /* never -0 */
        return say(job, "expect {1}", markup_take(&mean));
    default: return describe_result(p, node);
    }
}

/* NULL if it is no player's move. */
static const char *describe_mover(const picture *p, const diagram_node *node)
{
    const ferry_turn turn = node->facts.turn;
    if (!p->diagram->game || turn > FERRY_TURN_SECOND || style_is_impartial(p)) return NULL;
    return say(p->job, "{1} to move", style_player_name(p, turn == FERRY_TURN_SECOND));
}

static void join(markup *out, const char *joint, const char *part)
{
    if (!part) return;
    if (out->length) markup_add(out, joint);
    markup_add(out, part);
}

/* The tooltip has the state as --state takes it, its value, and its best moves. */
void style_describe_state(picture *p, uint32_t id, figure_box *box)
{
    const diagram_node *node = &p->diagram->nodes[id];
    markup text = {.job = p->job}, best = {.job = p->job}, classes = {.job = p->job};
    if (!job_is_plain(p->job)) join(&classes, " ", ferry_verdict_name(node->facts.verdict));
    if (node->played) join(&classes, " ", "played");
    box->classes = classes.length ? markup_take(&classes) : NULL;
    if (!style_has_tooltips(p)) return;

    markup_add(&text, node->text);
    if (!job_is_plain(p->job)) {
        const char *mover = describe_mover(p, node);
        join(&text, "\n", mover);
        join(&text, mover ? "; " : "\n", describe(p, node));
        for (uint32_t i = 0; i < node->link_count && node->facts.turn != FERRY_TURN_CHANCE; i++)
            if (node->links[i].best) join(&best, ", ", node->links[i].name);
        if (best.length) join(&text, "\n", say(p->job, "best: {1}", markup_take(&best)));
    }
    box->tooltip = markup_take(&text);
}

static void add_likeness(picture *p, uint32_t id, figure_box *box)
{
    const diagram_node *node = &p->diagram->nodes[id];
    artwork *board = &p->states[id].board;
    if (p->boards && !board->first) {
        const ferry_board *drawn = board_of(p->job, p->diagram->model, node->facts.state);
        *board = board_artwork(p->job, drawn, 1);
        if (board->first) p->board_legend = drawn->legend;
    }
    box->art = *board;
    if (board->first || job_failed(p->job)) return;
    const char *label = style_label(p, node);
    const font *face = is_json(p, node) ? &FIELDS : strchr(label, '\n') ? &ROWS : &NAME;
    text_block_add(p->job, &box->text, face, label);
}

static void add_notes(picture *p, uint32_t id, figure_box *box)
{
    render_job *job = p->job;
    const diagram_node *node = &p->diagram->nodes[id];
    const char *mover = p->names_movers ? describe_mover(p, node) : NULL;
    if (mover) text_block_add(job, &box->text, &NOTE, mover);
    markup note = {.job = job};
    if (!job_is_plain(job)) {
        if (id == 0) join(&note, " · ", say(job, "start"));
        if (node->facts.turn == FERRY_TURN_CHANCE) join(&note, " · ", say(job, "chance"));
        const char *value = describe(p, node);
        join(&note, value && text_width(&NOTE, value) > WIDEST_JOINED ? "\n" : " · ", value);
    }
    if (style_is_question(p) && p->states[id].estimate >= 0) {
        join(&note, " · ", say(job, "h = {1}", say_number(job, p->states[id].estimate)));
        p->shows |= SHOWS_ESTIMATES;
    }
    if (note.length)
        text_block_add(job, &box->text, style_is_impartial(p) ? &CLASS : &NOTE, markup_take(&note));
    if (node->moves_cut)
        text_block_add(job, &box->text, &NOTE,
                       say(job, "+{1} move{s}", say_count(job, node->moves_cut)));
    if (node->player_is_here) text_block_add(job, &box->text, &HERE, say(job, "now here"));
}

static pen puzzle_pen(picture *p, uint32_t id)
{
    const diagram_node *node = &p->diagram->nodes[id];
    pen with = {node->on_solution ? INK_BLUE : INK_LINE, id == 0 ? FILL_BLUE : FILL_WHITE,
                node->on_solution || id == 0 ? 2 : 1, LINE_SOLID};
    if (node->facts.verdict == FERRY_SOLVED) with.fill = FILL_GREEN;
    if (node->facts.verdict == FERRY_LOST) with = pen_solid(INK_RED, FILL_RED, with.width);
    if (node->facts.verdict == FERRY_DEAD && !p->hopeless) {
        with.fill = FILL_GREY;
        p->shows |= SHOWS_DEAD;
    }
    return with;
}

static pen game_pen(picture *p, uint32_t id)
{
    const diagram_node *node = &p->diagram->nodes[id];
    const double value = diagram_first_value(node), width = id == 0             ? 2.6
                                                            : node->on_solution ? 2
                                                                                : 1;
    if (style_is_question(p)) return pen_solid(INK_LINE, FILL_WHITE, width);
    if (node->facts.verdict == FERRY_UNKNOWN) return pen_solid(INK_LINE, FILL_GREY, width);
    if (node->facts.verdict == FERRY_EXPECTED) p->shows |= SHOWS_EXPECTED;
    if (value == 0) p->shows |= SHOWS_DRAW;
    return value > 0   ? pen_solid(INK_BLUE, FILL_FIRST, width)
           : value < 0 ? pen_solid(INK_ORANGE, FILL_SECOND, width)
                       : pen_solid(INK_LINE, FILL_WHITE, width);
}

void style_state(picture *p, uint32_t id, figure_box *box)
{
    const diagram_node *node = &p->diagram->nodes[id];
    const ferry_turn turn = node->facts.turn;
    style_describe_state(p, id, box);
    add_likeness(p, id, box);
    add_notes(p, id, box);
    box->double_outline = turn == FERRY_END_SOLVED || turn == FERRY_END_OVER;
    if (turn == FERRY_TURN_CHANCE) box->shape = BOX_CUT_CORNERS;
    if (!job_is_plain(p->job)) box->pen = p->diagram->game ? game_pen(p, id) : puzzle_pen(p, id);
    if (node->played) box->pen.line = INK_PLAYER, box->pen.width = node->player_is_here ? 3.5 : 2;
    if (node->moves_cut) box->pen.style = LINE_DASHED, p->shows |= SHOWS_CUT;
    if (node->facts.verdict == FERRY_UNKNOWN && style_has_results(p)) p->shows |= SHOWS_UNKNOWN;
}
