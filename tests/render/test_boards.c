/* States drawn as boards, and the colours that they are drawn in. */
#include "drawing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 7, MOST_PIECES = 9, COLOUR_LENGTH = 7 };

static ferry_piece pieces[MOST_PIECES];
static uint32_t piece_count;
static uint32_t board_flags;

static void draw_pieces(ferry_context *context, const void *state, ferry_board *out)
{
    (void)context;
    (void)state;
    out->columns = out->rows = SIDE;
    out->flags = board_flags;
    for (uint32_t i = 0; i < piece_count; i++) ferry_board_add(out, &pieces[i]);
}

/* One state, whose board has `pieces`. */
static drawing try_pieces(ferry_format format)
{
    table_puzzle puzzle = {0};
    ferry_model model = table_model(&puzzle);
    model.draw = draw_pieces;
    ferry_space *space = solved_space(&model, 0, 0);
    drawing out = try_draw(space, (ferry_render_options){.format = format});
    ferry_space_destroy(space);
    return out;
}

static Agraph_t *bundled(const char *spec, uint32_t space_flags, uint32_t depth,
                         ferry_labels labels)
{
    ferry_model *model = ferry_bundled_open(spec, NULL, NULL);
    ferry_space *space = solved_space(model, space_flags, 0);
    Agraph_t *graph =
        draw_graph(space, (ferry_render_options){
                              .flags = FERRY_RENDER_LIMIT_DEPTH, .depth = depth, .labels = labels});
    ferry_space_destroy(space);
    ferry_model_close(model);
    return graph;
}

static int boards_in(const char *spec, ferry_labels labels)
{
    Agraph_t *graph = bundled(spec, 0, 1, labels);
    /* A board shows through its node, from the background. */
    int boards = agnnodes(graph) - count_nodes(graph, "style", "filled");
    agclose(graph);
    return boards;
}

/* Hanoi has two first moves, and the river three that are safe. */
static void the_model_chooses_boards_or_text_unless_told(void **unused)
{
    (void)unused;
    assert_int_equal(boards_in("hanoi", FERRY_LABELS_AUTO), 3);
    assert_int_equal(boards_in("hanoi", FERRY_LABELS_TEXT), 0);
    assert_int_equal(boards_in("river", FERRY_LABELS_AUTO), 0);
    assert_int_equal(boards_in("river", FERRY_LABELS_BOARDS), 4);
}

/* Three discs have 39 edges, of which 7 solve it, and 2 end at the goal. */
static void only_the_solution_is_named_between_boards(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled("hanoi:discs=3", 0, UINT32_MAX, FERRY_LABELS_AUTO);
    assert_int_equal(count_edges(graph, "label", "<font"), 7);
    assert_int_equal(count_edges(graph, "dir", "both"), 39 - 2);
    assert_int_equal(count_edges(graph, "tooltip", "-"), 39);
    assert_int_equal(count_nodes(graph, "tooltip", "7 to go\\nbest: "), 8);
    agclose(graph);
}

/* The marks on a tic-tac-toe board, from its tooltip, which has them as they are drawn. */
static void read_marks(Agnode_t *node, char marks[9])
{
    const char *rows = attribute(node, "tooltip");
    for (int i = 0; i < 9; i++) marks[i] = rows[i + i / 3];
}

static long number_of(Agnode_t *node)
{
    return strtol(agnameof(node) + 1, NULL, 10);
}

/* States are numbered breadth first. */
static Agnode_t *first_parent(Agraph_t *graph, Agnode_t *node)
{
    Agnode_t *first = node;
    for (Agedge_t *edge = agfstedge(graph, node); edge; edge = agnxtedge(graph, edge, node))
        if (number_of(edge->node) < number_of(first)) first = edge->node;
    return first;
}

static void a_merged_child_is_its_first_parent_with_one_more_mark(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled("tictactoe", FERRY_SPACE_SYMMETRY, 3, FERRY_LABELS_AUTO);
    assert_int_equal(agnnodes(graph), 1 + 3 + 12 + 38);
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        char child[9];
        char parent[9];
        read_marks(node, child);
        read_marks(first_parent(graph, node), parent);
        int changes = 0;
        for (int i = 0; i < 9; i++) changes += child[i] != parent[i];
        assert_int_equal(changes, number_of(node) > 0);
    }
    agclose(graph);
}

typedef struct rectangle {
    char fill[COLOUR_LENGTH + 1];
    double left, right, top, bottom;
} rectangle;

/* The next polygon of an SVG that has its colour as a number. NULL after the last. */
static const char *read_rectangle(const char *svg, rectangle *r)
{
    svg = strstr(svg, "<polygon fill=\"#");
    if (!svg) return NULL;
    (void)snprintf(r->fill, sizeof r->fill, "%.7s", strchr(svg, '#'));
    char *at = strstr(svg, "points=\"") + strlen("points=");
    double *const coordinates[] = {&r->left, &r->top, &r->right, &r->top, &r->right, &r->bottom};
    for (int i = 0; i < 6; i++) *coordinates[i] = strtod(at + 1, &at);
    return at;
}

static rectangle fill_at(const char *svg, double x, double y)
{
    rectangle topmost = {0};
    for (rectangle r; (svg = read_rectangle(svg, &r));)
        if (r.left < x && x < r.right && r.top < y && y < r.bottom) topmost = r;
    return topmost;
}

static rectangle fill_of_cell(const char *svg, uint32_t column, uint32_t row)
{
    rectangle board = {0};
    assert_non_null(read_rectangle(svg, &board));
    double pitch = (board.right - board.left) / SIDE;
    return fill_at(svg, board.left + (column + 0.5) * pitch,
                   board.top + (row + 0.5) * (board.bottom - board.top) / SIDE);
}

/* The shade of each ferry_colour, and last that of an empty cell. */
static void read_palette(rectangle palette[FERRY_COLOUR_COUNT + 1])
{
    board_flags = FERRY_BOARD_LINES;
    for (piece_count = 0; piece_count < FERRY_COLOUR_COUNT; piece_count++)
        pieces[piece_count] = (ferry_piece){piece_count % SIDE, piece_count / SIDE,        1, 1,
                                            FERRY_SHAPE_BLOCK,  (ferry_colour)piece_count, ""};
    drawing svg = try_pieces(FERRY_FORMAT_SVG);
    for (uint32_t i = 0; i <= FERRY_COLOUR_COUNT; i++)
        palette[i] = fill_of_cell(svg.bytes, i % SIDE, i / SIDE);
    free(svg.bytes);
}

static uint32_t random_below(uint32_t *seed, uint32_t bound)
{
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 16) % bound;
}

static void overlapping_pieces_show_the_topmost_in_every_cell(void **unused)
{
    (void)unused;
    rectangle palette[FERRY_COLOUR_COUNT + 1];
    read_palette(palette);
    for (uint32_t round = 0, seed = 1; round < 60; round++) {
        ferry_colour wanted[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) wanted[i] = FERRY_COLOUR_COUNT;
        piece_count = round % MOST_PIECES + 1;
        for (ferry_piece *p = pieces; p < pieces + piece_count; p++) {
            *p = (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .text = "WW"};
            p->column = random_below(&seed, SIDE);
            p->row = random_below(&seed, SIDE);
            p->width = 1 + random_below(&seed, SIDE - p->column);
            p->height = 1 + random_below(&seed, SIDE - p->row);
            p->colour = (ferry_colour)random_below(&seed, FERRY_COLOUR_COUNT);
            for (uint32_t i = 0; i < p->width * p->height; i++)
                wanted[(p->row + i / p->width) * SIDE + p->column + i % p->width] = p->colour;
        }
        drawing svg = try_pieces(FERRY_FORMAT_SVG);
        assert_int_equal(svg.error.code, FERRY_OK);
        for (uint32_t i = 0; i < SIDE * SIDE; i++)
            assert_string_equal(fill_of_cell(svg.bytes, i % SIDE, i / SIDE).fill,
                                palette[wanted[i]].fill);
        free(svg.bytes);
    }
}

/* Normal sight; protanopia, deuteranopia and tritanopia, by the model of Machado, Oliveira and
 * Fernandes; and grey print. Each acts on linear RGB. */
enum { GREY_PRINT = 4 };
static const double sights[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
    {{0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}},
};

static void transform(const double matrix[3][3], double v[3])
{
    const double given[3] = {v[0], v[1], v[2]};
    for (int i = 0; i < 3; i++)
        v[i] = fmin(1, fmax(0, matrix[i][0] * given[0] + matrix[i][1] * given[1] +
                                   matrix[i][2] * given[2]));
}

static void to_lab(const char *colour, int sight, double lab[3])
{
    static const double to_xyz[3][3] = {
        {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};
    unsigned long rgb = strtoul(colour + 1, NULL, 16);
    double v[3];
    for (int i = 0; i < 3; i++) {
        double level = (double)(rgb >> (16 - 8 * i) & 255) / 255;
        v[i] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    transform(sights[sight], v);
    transform(to_xyz, v);
    for (int i = 0; i < 3; i++) v[i] = v[i] > 0.008856 ? cbrt(v[i]) : 7.787 * v[i] + 16.0 / 116;
    lab[0] = 116 * v[1] - 16;
    lab[1] = 500 * (v[0] - v[1]);
    lab[2] = 200 * (v[1] - v[2]);
}

/* By CIE76, in which about 2.3 is just noticeable. */
static void assert_told_apart(const char *one, const char *other, double least_in_grey)
{
    for (int sight = 0; sight <= GREY_PRINT; sight++) {
        double a[3];
        double b[3];
        to_lab(one, sight, a);
        to_lab(other, sight, b);
        double apart = hypot(a[0] - b[0], hypot(a[1] - b[1], a[2] - b[2]));
        if (apart < (sight == GREY_PRINT ? least_in_grey : 15))
            fail_msg("%s and %s are %.1f apart to sight %d", one, other, apart, sight);
    }
}

static void pieces_differ_to_every_eye_and_in_grey(void **unused)
{
    (void)unused;
    rectangle palette[FERRY_COLOUR_COUNT + 1];
    read_palette(palette);
    for (int i = 0; i <= FERRY_COLOUR_COUNT; i++)
        for (int j = 0; j < i; j++) assert_told_apart(palette[i].fill, palette[j].fill, 4);
}

static const char *fill_where(Agraph_t *graph, const char *note)
{
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        if (strstr(attribute(node, "label"), note)) return attribute(node, "fillcolor");
    fail_msg("no state says %s", note);
    return "";
}

static void results_differ_to_every_eye_and_in_grey(void **unused)
{
    (void)unused;
    Agraph_t *graph = bundled("tictactoe", FERRY_SPACE_SYMMETRY, 3, FERRY_LABELS_TEXT);
    const char *fills[] = {fill_where(graph, "X wins"), fill_where(graph, "O wins"),
                           fill_where(graph, "draw")};
    for (int i = 0; i < 3; i++) assert_told_apart(fills[i], fills[(i + 1) % 3], 9);
    agclose(graph);
}

static void text_on_a_board_stays_text(void **unused)
{
    (void)unused;
    piece_count = 1;
    pieces[0] = (ferry_piece){.width = SIDE, .text = "<b>&lt;\\N"};
    drawing svg = try_pieces(FERRY_FORMAT_SVG);
    assert_non_null(strstr(svg.bytes, ">&lt;b&gt;&amp;lt;\\N<"));
    free(svg.bytes);
}

/* Unicode has assigned nothing to U+50000. */
static void a_letter_that_no_font_has_is_named(void **unused)
{
    (void)unused;
    piece_count = 1;
    pieces[0] = (ferry_piece){.text = "\xF1\x90\x80\x80"};
    drawing png = try_pieces(FERRY_FORMAT_PNG);
    assert_int_equal(png.error.code, FERRY_SYSTEM);
    assert_int_equal(png.size, 0);
    assert_non_null(strstr(png.error.message, "U+50000"));
    drawing svg = try_pieces(FERRY_FORMAT_SVG);
    assert_int_equal(svg.error.code, FERRY_OK);
    free(svg.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_chooses_boards_or_text_unless_told),
        cmocka_unit_test(only_the_solution_is_named_between_boards),
        cmocka_unit_test(a_merged_child_is_its_first_parent_with_one_more_mark),
        cmocka_unit_test(overlapping_pieces_show_the_topmost_in_every_cell),
        cmocka_unit_test(pieces_differ_to_every_eye_and_in_grey),
        cmocka_unit_test(results_differ_to_every_eye_and_in_grey),
        cmocka_unit_test(text_on_a_board_stays_text),
        cmocka_unit_test(a_letter_that_no_font_has_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
