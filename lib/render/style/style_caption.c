/* The caption: a title, what the picture covers, how to read a state, and a key to what is drawn.
 */
#include "style.h"

#include <inttypes.h>

enum { LEGEND_COLUMNS = 92 };

static const label_font title_font = {FONT_BOLD, 22, INK_TEXT, 60};
static const label_font legend_font = {FONT_TEXT, 12, INK_NOTE, LEGEND_COLUMNS};

/* Ends the sentences composed so far, each of which has a space after it. */
static void end_paragraph(canvas *c)
{
    if (c->words.length == 0) return;
    c->words.bytes[--c->words.length] = '\0';
    label_add_row(c, &legend_font, markup_take(&c->words));
}

static void add_extent(markup *words, const diagram *d)
{
    markup_count(words, d->node_count, "state");
    markup_add(words, " and ");
    markup_count(words, d->link_count, "move");
    if (d->cut) markup_format(words, ", to depth %" PRIu32, d->last_depth);
    markup_add(words, d->symmetric ? ", with symmetric states merged. " : ". ");
}

static bool shows_whole_solution(const diagram *d)
{
    for (uint32_t id = 0; id < d->node_count; id++)
        if (d->nodes[id].on_solution && d->nodes[id].facts.verdict == FERRY_SOLVED) return true;
    return false;
}

static void add_solution(markup *words, const diagram *d)
{
    const ferry_node *start = &d->nodes[0].facts;
    const char *best = d->weighted ? "cheapest " : "shortest ";
    markup_format(words, "Blue: %sa %ssolution, ", shows_whole_solution(d) ? "" : "the start of ",
                  start->optimal ? best : "");
    markup_count(words, (uint64_t)start->moves_left, "move");
    if (d->weighted) markup_format(words, " costing %.7g", start->cost);
    markup_add(words, ". ");
}

/* A sentence of the key is never split between lines. */
static void add_sentence(canvas *c, const char *sentence)
{
    if (c->words.length + strlen(sentence) > LEGEND_COLUMNS) end_paragraph(c);
    markup_format(&c->words, "%s ", sentence);
}

static void add_if(canvas *c, unsigned shown, const char *sentence)
{
    if (c->shows & shown) add_sentence(c, sentence);
}

/* Lines of about equal length, so that no word is left alone on the last. */
static void add_balanced(canvas *c, const char *text)
{
    enum { LONG_WORD = 10 };
    size_t length = strlen(text);
    size_t lines = length / (LEGEND_COLUMNS + 1) + 1;
    label_font font = legend_font;
    if (length / lines + LONG_WORD < font.columns) font.columns = length / lines + LONG_WORD;
    label_add_row(c, &font, text);
}

static void add_puzzle_key(canvas *c)
{
    if (c->shows & SHOWS_SOLUTION) add_solution(&c->words, c->diagram);
    if (c->diagram->nodes[0].facts.verdict == FERRY_DEAD)
        markup_add(&c->words, "There is no solution. ");
    end_paragraph(c);
    add_if(c, SHOWS_DOUBLE_ARROW, "Double arrow: the move can be undone.");
    add_if(c, SHOWS_HOLLOW_HEAD, "Hollow head: the worse way.");
    add_if(c, SHOWS_LOSSES,
           c->job->options.dead == FERRY_FOLDED ? "Red: moves after which no goal can be reached."
                                                : "Red: moves that lose at once.");
    add_if(c, SHOWS_PLAIN_LINE, "Plain line: there are moves both ways.");
    add_if(c, SHOWS_SETBACK, "Faint arrow: a long way back.");
    add_if(c, SHOWS_DEAD, "Grey: no goal can be reached.");
    if (c->diagram->weighted) add_sentence(c, "Costs are in brackets.");
}

static void add_game_key(canvas *c)
{
    const char *first = style_player_name(c->diagram, 0);
    if (c->shows & SHOWS_EXPECTED)
        markup_format(
            &c->words,
            "Figures are the mean payoff for %s, with best play. Blue: above 0; orange: below. ",
            first);
    else
        markup_format(&c->words, "With best play, blue: %s wins; orange: %s wins%s. ", first,
                      style_player_name(c->diagram, 1),
                      c->shows & SHOWS_DRAW ? "; white: a draw" : "");
    end_paragraph(c);
    add_if(c, SHOWS_BEST_MOVE, "Dark arrow: a best move.");
    add_if(c, SHOWS_SLOWER_MOVE, "Thin: the same result, at a worse pace.");
    add_if(c, SHOWS_MISTAKE, "Dashed arrow: a mistake.");
    add_if(c, SHOWS_HOLLOW_HEAD, "Hollow head: the worse way.");
    add_if(c, SHOWS_CHANCE, "Dotted arrow: chance, with its odds.");
}

static void add_space_size(canvas *c)
{
    markup sentence = {.job = c->job};
    markup_add(&sentence, "The whole space has ");
    markup_count(&sentence, c->diagram->space_states, "state");
    markup_add(&sentence, ".");
    add_sentence(c, markup_take(&sentence));
}

/* What the filters left out, and of how much. */
static void add_omissions(canvas *c)
{
    const diagram *d = c->diagram;
    const ferry_render_options *options = &c->job->options;
    if (d->cut && job_is_plain(c->job)) {
        markup_format(&c->words, "To depth %" PRIu32 ". ", d->last_depth);
        end_paragraph(c);
    }
    if (!d->filtered) return;
    if (options->flags & FERRY_RENDER_ONLY_BEST) add_sentence(c, "Only best moves are drawn.");
    if (options->lost == FERRY_HIDDEN) add_sentence(c, "Moves that lose at once are left out.");
    if (options->dead == FERRY_HIDDEN) add_sentence(c, "States that reach no goal are left out.");
    if (options->dead == FERRY_FOLDED) add_sentence(c, "Play from a dead state is left out.");
    if (d->space_complete) add_space_size(c);
    end_paragraph(c);
}

static void add_path_key(canvas *c)
{
    const uint32_t length = c->job->options.path_length;
    if (length == 0) return;
    markup_format(&c->words, "Purple, %s: the player's ",
                  c->points ? "ending at the large dot" : "numbered");
    markup_count(&c->words, length, "move");
    markup_add(&c->words, c->diagram->cut || c->diagram->filtered ? ", drawn in full. " : ". ");
    end_paragraph(c);
}

static void add_strip_extent(canvas *c)
{
    const diagram *d = c->diagram;
    if (c->job->options.path_length) {
        markup_add(&c->words, "After the player's ");
        markup_count(&c->words, c->job->options.path_length, "move");
        markup_add(&c->words, ". ");
    }
    if (d->cut) {
        markup_add(&c->words, "Only the first ");
        markup_count(&c->words, d->link_count, "move");
        markup_add(&c->words, " of the line. ");
    }
    if (d->link_count) markup_add(&c->words, "One line of play; other moves are left out. ");
    end_paragraph(c);
}

static bool has_cut_state(const diagram *d, const render_job *job)
{
    for (uint32_t id = 0; id < d->node_count; id++)
        if (d->nodes[id].moves_cut && !arrows_is_folded(job, d, id)) return true;
    return false;
}

static void add_legend(canvas *c)
{
    const diagram *d = c->diagram;
    const char *legend = c->board_legend ? c->board_legend : d->model->legend;
    if (legend) add_balanced(c, legend);
    if (!d->strip) add_extent(&c->words, d);
    if (c->points) {
        add_if(c, SHOWS_HOLLOW_POINT, "Hollow point: it has more moves than are drawn.");
        end_paragraph(c);
        return;
    }
    if (d->game) {
        end_paragraph(c);
        add_game_key(c);
    } else {
        add_puzzle_key(c);
    }
    end_paragraph(c);
    if (has_cut_state(d, c->job))
        markup_add(&c->words, "Dashed box: it has more moves than are drawn. ");
    add_if(c, SHOWS_UNKNOWN, "?: not proven within this depth.");
    end_paragraph(c);
}

/* Even a plain picture says what it leaves out. */
static void add_focus(canvas *c)
{
    if (c->diagram->strip) {
        add_strip_extent(c);
    } else {
        add_omissions(c);
        add_path_key(c);
    }
}

void style_caption(canvas *c)
{
    if (*c->diagram->title) label_add_row(c, &title_font, c->diagram->title);
    if (!job_is_plain(c->job)) add_legend(c);
    add_focus(c);
    if (c->notes.length) {
        c->notes.bytes[--c->notes.length] = '\0';
        add_balanced(c, markup_take(&c->notes));
    }
    label_add_row(c, &legend_font, ""); /* a gap above the start */
    label_attach(c, c->graph, 3);
    graphviz_set(c->graph, "labelloc", "t");
}
