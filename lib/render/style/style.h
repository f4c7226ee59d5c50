/* How a picture looks: the palette, and the parts that dress a cgraph graph.
 *
 * Colour never speaks alone: each meaning also has a word, a line style or a weight. */
#ifndef RENDER_STYLE_H
#define RENDER_STYLE_H

#include "arrows.h"
#include "escape.h"
#include "graphviz.h"
#include "layout/layout.h"

/* Bold is a face rather than <b>, inside which Graphviz parses the text again as Pango markup. */
#define FONT_TEXT "Helvetica"
#define FONT_BOLD "Helvetica-Bold"
#define FONT_ITALIC "Helvetica-Oblique"
#define FONT_GRID "Courier-Bold"

#define INK_TEXT "#1c2128"
#define INK_NOTE "#474e58"
#define INK_LINE "#868e99"
#define INK_GRID "#a5acb5"
#define INK_FAINT "#c9ced6"
#define INK_BLUE "#0b62b0"
#define INK_ORANGE "#b45309"
#define INK_PLAYER "#a3218e"
#define INK_RED "#b8352a"
#define INK_PALE_RED "#d98f88"
#define FILL_WHITE "#ffffff"
#define FILL_BLUE "#d7eafd"
#define FILL_FIRST "#a6cbf2" /* the players' fills are 10% apart in lightness, for grey print */
#define FILL_SECOND "#ffdfb5"
#define FILL_GREEN "#d4f0dc"
#define FILL_RED "#fdeeec"
#define FILL_GREY "#e7e9ec"

#define BARE_TABLE "border=\"0\" cellspacing=\"0\" cellpadding=\"0\""

/* What a picture turned out to contain, so that its legend explains that and no more. */
enum {
    SHOWS_SOLUTION = 1 << 0,
    SHOWS_LOSSES = 1 << 1,
    SHOWS_DEAD = 1 << 2,
    SHOWS_UNKNOWN = 1 << 3,
    SHOWS_DOUBLE_ARROW = 1 << 4,
    SHOWS_BEST_MOVE = 1 << 5,
    SHOWS_SLOWER_MOVE = 1 << 6,
    SHOWS_MISTAKE = 1 << 7,
    SHOWS_SETBACK = 1 << 8,
    SHOWS_HOLLOW_HEAD = 1 << 9,
    SHOWS_HOLLOW_POINT = 1 << 10,
    SHOWS_DRAW = 1 << 11,
    SHOWS_PLAIN_LINE = 1 << 16,
    SHOWS_CHANCE = 1 << 17,
    SHOWS_EXPECTED = 1 << 18
};

/* What becomes of the arrows that the layout calls minor. */
typedef enum { MINOR_FAINT, MINOR_LISTED, MINOR_COUNTED } minor_fate;

typedef struct canvas {
    render_job *job;
    const diagram *diagram;
    Agraph_t *graph;
    markup label; /* the HTML label being composed */
    markup words; /* a phrase being composed, to be escaped into it */
    markup notes; /* what the layout adds to the legend: sentences, each with a space after it */
    bool points;  /* states are points, which the notes explain */
    unsigned shows;
    ferry_labels labels;      /* once style_shows_boards has chosen */
    bool names_movers;        /* each state of a game says whose move it is */
    const char *board_legend; /* that of the boards drawn so far, if they have one */
    bool small_names;         /* of states, which would otherwise make the rows too wide */
    minor_fate minor;
    const struct move_list *minor_moves; /* by state */
} canvas;

/* An empty graph in the usual fonts and inks, to be closed by graphviz_close. */
canvas style_open_canvas(render_job *job, const diagram *d);

/* Whether style_state draws boards, rather than text. */
bool style_shows_boards(canvas *c);
/* Before any state is styled: sets `names_movers` if two look alike but for that. */
void style_choose_movers(canvas *c);
/* As a board or as text, whichever the picture uses. */
void style_state(canvas *c, uint32_t id, Agnode_t *shape);
/* As a board, however many states the picture has, at `scale` times the usual size. Where there
 * is no board, or the options or the model prefer text, it is text of that size. */
void style_board(canvas *c, uint32_t id, Agnode_t *shape, double scale);
/* Lists a state's losing moves in one box beside it, if it has any. */
void style_losses(canvas *c, uint32_t id, Agnode_t *shape);
/* Before any state is styled: sets `minor`, and explains it in the notes. */
void style_choose_minor(canvas *c, const layout *plan);
/* Adds rows to a state's label for its moves that have no arrow. */
void style_list_minor(canvas *c, uint32_t id);
/* In brackets after a name: a fraction, if there is a simple one. */
void style_add_odds(markup *out, double odds);
void style_arrow(canvas *c, const arrow *a, Agedge_t *edge);
/* The title and the legend. It comes last, since it reads `shows`. */
void style_caption(canvas *c);

/* A label is a column of rows, each of users' text in one font, wrapped at `columns`. */
typedef struct label_font {
    const char *face;
    int points;
    const char *colour;
    size_t columns;
} label_font;

void label_add_row(canvas *c, const label_font *font, const char *text);
void label_add_left_row(canvas *c, const label_font *font, const char *text);
/* It lasts until the next call. NULL if the state has none that a picture can hold. */
const ferry_board *label_board_of(canvas *c, uint32_t id);
/* A state's board as a row. False if it has none that fits. */
bool label_add_board(canvas *c, uint32_t id, double scale);
/* A JSON object as a row with a line for each field. False if the text is anything else. */
bool label_add_fields(canvas *c, const label_font *font, const char *text);
/* Whether the options and the model ask for boards, the picture's size aside. */
bool label_wants_boards(canvas *c);
/* Gives the rows so far to a graph, a node or an edge. */
void label_attach(canvas *c, void *object, int padding);

/* The player's path. Each of these does nothing to what is not on it. */
void style_path_state(canvas *c, uint32_t id, Agnode_t *shape);
void style_path_arrow(canvas *c, const arrow *a, Agedge_t *edge, bool on_solution);
/* Adds a row to the label of the state where the path ends. */
bool style_path_is_on(const arrow *a);
void style_path_note(canvas *c, uint32_t id);
/* Adds to `words` the numbers that go before a move's name. */
void style_path_steps(canvas *c, const diagram_link *link);
label_font style_path_font(const arrow_way *way, label_font otherwise);

/* Gives `words` to a node or an edge as its tooltip. No label may be half composed. */
void label_set_tooltip(canvas *c, void *object);

/* The solution is kept to a straight line, but not where that would push a wide fan to one side. */
static inline bool style_runs_straight(const diagram_node *node)
{
    return node->on_solution && node->link_count <= 5;
}

/* "X", or "player 1". `player` is 0 or 1. */
const char *style_player_name(const diagram *d, int player);

#endif
