/* A state is a rounded box: its label, and under that what is proven about it. */
#include "style.h"

#include <inttypes.h>
#include <math.h>

enum { LABEL_COLUMNS = 28, GRID_COLUMNS = 64 };

static const label_font name_font = {FONT_BOLD, 14, INK_TEXT, LABEL_COLUMNS};
static const label_font grid_font = {FONT_GRID, 14, INK_TEXT, GRID_COLUMNS};
static const label_font fields_font = {FONT_BOLD, 12, INK_TEXT, LABEL_COLUMNS};
static const label_font note_font = {FONT_TEXT, 10, INK_NOTE, 40};

const char *style_player_name(const diagram *d, int player)
{
    const char *name = d->model->player_names[player];
    if (name) return name;
    return player == 0 ? "player 1" : "player 2";
}

static void describe_distance(markup *note, const diagram *d, const ferry_node *facts)
{
    const char *bound = facts->optimal ? "" : "≤ ";
    if (d->weighted)
        markup_format(note, "cost %s%.7g to go", bound, facts->cost);
    else
        markup_format(note, "%s%" PRId64 " to go", bound, facts->moves_left);
}

static void describe_result(markup *note, const diagram *d, const diagram_node *node)
{
    const ferry_node *facts = &node->facts;
    double value = diagram_first_value(node);
    bool over = facts->verdict == FERRY_OVER;
    if (value == 0) {
        markup_add(note, over ? "drawn" : "draw");
        return;
    }
    markup_format(note, "%s %s", style_player_name(d, value < 0), over ? "has won" : "wins");
    if (!over && !facts->optimal) return;
    if (fabs(value) != 1) markup_format(note, " by %.7g", fabs(value));
    if (!over && facts->moves_left > 0) markup_format(note, " in %" PRId64, facts->moves_left);
}

static void describe(markup *note, const diagram *d, const diagram_node *node)
{
    switch (node->facts.verdict) {
    case FERRY_SOLVABLE: describe_distance(note, d, &node->facts); break;
    case FERRY_SOLVED: markup_add(note, "goal"); break;
    case FERRY_OVER:
    case FERRY_WIN:
    case FERRY_DRAW:
    case FERRY_LOSS: describe_result(note, d, node); break;
    case FERRY_EXPECTED:
        markup_format(note, "expect %+.3g", diagram_first_value(node) + 0.0); /* never -0 */
        break;
    case FERRY_UNKNOWN: markup_add(note, "?"); break;
    default: markup_add(note, ferry_verdict_name(node->facts.verdict));
    }
}

/* False if it is no player's move. */
static bool describe_mover(markup *note, const diagram *d, const diagram_node *node)
{
    ferry_turn turn = node->facts.turn;
    if (!d->game || (turn != FERRY_TURN_FIRST && turn != FERRY_TURN_SECOND)) return false;
    markup_format(note, "%s to move", style_player_name(d, turn == FERRY_TURN_SECOND));
    return true;
}

static label_font scaled(const label_font *font, double scale)
{
    label_font result = *font;
    result.points = (int)fmax(1, round(font->points * scale));
    return result;
}

static void add_text(canvas *c, const diagram_node *node, double scale)
{
    label_font fields = scaled(&fields_font, scale);
    bool as_written = c->diagram->model->format_label || job_is_plain(c->job);
    if (!as_written && label_add_fields(c, &fields, node->label)) return;
    if (c->small_names) scale *= 0.8;
    label_font name = scaled(strchr(node->label, '\n') ? &grid_font : &name_font, scale);
    label_add_row(c, &name, node->label);
}

static void add_label(canvas *c, uint32_t id, Agnode_t *shape, bool as_board, double scale)
{
    const diagram_node *node = &c->diagram->nodes[id];
    label_font note = scaled(&note_font, scale);
    if (!as_board || !label_add_board(c, id, scale)) add_text(c, node, scale);
    if (c->names_movers && describe_mover(&c->words, c->diagram, node))
        label_add_row(c, &note, markup_take(&c->words));
    if (!job_is_plain(c->job)) {
        if (id == 0) markup_add(&c->words, "start · ");
        if (node->facts.turn == FERRY_TURN_CHANCE) markup_add(&c->words, "chance · ");
        describe(&c->words, c->diagram, node);
        label_add_row(c, &note, markup_take(&c->words));
    }
    if (node->moves_cut) {
        markup_add(&c->words, "+");
        markup_count(&c->words, node->moves_cut, "move");
        label_add_row(c, &note, markup_take(&c->words));
    }
    style_list_minor(c, id);
    style_path_note(c, id);
    style_path_state(c, id, shape);
    label_attach(c, shape, 1);
}

/* The state as --state takes it, its value, and its best moves. */
static void add_tooltip(canvas *c, uint32_t id, Agnode_t *shape)
{
    const diagram_node *node = &c->diagram->nodes[id];
    ferry_turn turn = node->facts.turn;
    markup_add(&c->words, node->text);
    if (!job_is_plain(c->job)) {
        markup_add(&c->words, "\n");
        if (describe_mover(&c->words, c->diagram, node)) markup_add(&c->words, "; ");
        describe(&c->words, c->diagram, node);
        const char *before = "\nbest: ";
        for (uint32_t i = 0; i < node->link_count && turn != FERRY_TURN_CHANCE; i++) {
            if (!node->links[i].best) continue;
            markup_format(&c->words, "%s%s", before, node->links[i].name);
            before = ", ";
        }
    }
    label_set_tooltip(c, shape);
}

static void paint(Agnode_t *shape, const char *fill, const char *outline)
{
    graphviz_set(shape, "fillcolor", fill);
    graphviz_set(shape, "color", outline);
}

static void paint_puzzle_state(canvas *c, uint32_t id, Agnode_t *shape)
{
    const diagram_node *node = &c->diagram->nodes[id];
    const char *outline = node->on_solution ? INK_BLUE : INK_LINE;
    if (node->facts.verdict == FERRY_DEAD) c->shows |= SHOWS_DEAD;
    switch (node->facts.verdict) {
    case FERRY_SOLVED: paint(shape, FILL_GREEN, outline); break;
    case FERRY_LOST: paint(shape, FILL_RED, INK_RED); break;
    case FERRY_DEAD: paint(shape, FILL_GREY, outline); break;
    default: paint(shape, id == 0 ? FILL_BLUE : FILL_WHITE, outline);
    }
    if (style_runs_straight(node)) graphviz_set(shape, "group", "solution");
    if (node->on_solution || id == 0) graphviz_set(shape, "penwidth", "2");
}

static void paint_game_state(const diagram_node *node, Agnode_t *shape)
{
    double value = diagram_first_value(node);
    if (node->facts.turn == FERRY_TURN_CHANCE)
        graphviz_set(shape, "style",
                     node->moves_cut ? "diagonals,filled,dashed" : "diagonals,filled");
    if (node->facts.verdict == FERRY_UNKNOWN)
        paint(shape, FILL_GREY, INK_LINE);
    else if (value > 0)
        paint(shape, FILL_FIRST, INK_BLUE);
    else if (value < 0)
        paint(shape, FILL_SECOND, INK_ORANGE);
}

static void add_frame(canvas *c, uint32_t id, Agnode_t *shape)
{
    const diagram_node *node = &c->diagram->nodes[id];
    const ferry_node *facts = &node->facts;
    add_tooltip(c, id, shape);
    if (node->moves_cut) graphviz_set(shape, "style", "rounded,filled,dashed");
    if (facts->turn == FERRY_END_SOLVED || facts->turn == FERRY_END_OVER)
        graphviz_set(shape, "peripheries", "2");
    if (job_is_plain(c->job)) return;

    graphviz_set(shape, "class", ferry_verdict_name(facts->verdict));
    if (facts->verdict == FERRY_UNKNOWN) c->shows |= SHOWS_UNKNOWN;
    if (facts->verdict != FERRY_UNKNOWN && facts->value == 0) c->shows |= SHOWS_DRAW;
    if (facts->verdict == FERRY_EXPECTED) c->shows |= SHOWS_EXPECTED;
    if (c->diagram->game)
        paint_game_state(node, shape);
    else
        paint_puzzle_state(c, id, shape);
}

void style_state(canvas *c, uint32_t id, Agnode_t *shape)
{
    add_frame(c, id, shape);
    add_label(c, id, shape, style_shows_boards(c), 1);
}

void style_board(canvas *c, uint32_t id, Agnode_t *shape, double scale)
{
    add_frame(c, id, shape);
    add_label(c, id, shape, label_wants_boards(c), scale);
}
