/* The rules of walking on a grid: eight directions, with diagonals that cost the square root of two
 * and cut no corner. The estimate is the cost with no obstacles. */
#include "grid.h"

#include "models/bundled.h"

#include <stdlib.h>

/* Ten decimals keep the longest path on the largest map within the limit on costs. */
#define STRAIGHT INT64_C(10000000000)
#define DIAGONAL INT64_C(14142135624)

enum { VIEW_WIDTH = 64, VIEW_HEIGHT = 32 }; /* of a larger map, the part around the walker */

typedef struct place {
    int16_t x, y;
} place;

typedef struct grid_rules {
    grid_map map;
    place from, to;
    grid_query query;
} grid_rules;

static const struct direction {
    const char *name;
    int8_t x, y;
} directions[] = {{"N", 0, -1}, {"NE", 1, -1}, {"E", 1, 0},  {"SE", 1, 1},
                  {"S", 0, 1},  {"SW", -1, 1}, {"W", -1, 0}, {"NW", -1, -1}};

static const char small_map[] = "type octile\nheight 4\nwidth 6\nmap\n"
                                "..@...\n"
                                "..@.@.\n"
                                "....@.\n"
                                ".@@.@.\n";

static void start(ferry_context *context, void *state)
{
    const grid_rules *rules = context->data;
    *(place *)state = rules->from;
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const grid_rules *rules = context->data;
    return memcmp(state, &rules->to, sizeof(place)) == 0 ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const grid_map *map = &((const grid_rules *)context->data)->map;
    const place here = *(const place *)state;
    const grid_terrain ground = grid_at(map, here.x, here.y);
    for (ferry_move move = 0; move < sizeof directions / sizeof *directions; move++) {
        const struct direction *way = &directions[move];
        place next = {(int16_t)(here.x + way->x), (int16_t)(here.y + way->y)};
        if (grid_at(map, next.x, next.y) == ground && grid_at(map, next.x, here.y) == ground &&
            grid_at(map, here.x, next.y) == ground)
            ferry_emit(out, move, way->x && way->y ? DIAGONAL : STRAIGHT, &next, sizeof next);
    }
}

static int64_t estimate(ferry_context *context, const void *state)
{
    const grid_rules *rules = context->data;
    const place *here = state;
    int across = abs(here->x - rules->to.x);
    int down = abs(here->y - rules->to.y);
    return (across < down ? across : down) * DIAGONAL + abs(across - down) * STRAIGHT;
}

static uint64_t rank(ferry_context *context, const void *state)
{
    const grid_rules *rules = context->data;
    const place *here = state;
    return (uint64_t)here->y * (uint64_t)rules->map.width + (uint64_t)here->x;
}

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    (void)context;
    ferry_text_add_int(out, ((const place *)state)->x);
    ferry_text_add_char(out, '/');
    ferry_text_add_int(out, ((const place *)state)->y);
}

static void locate(ferry_context *context, const void *state, double *x, double *y)
{
    (void)context;
    *x = ((const place *)state)->x;
    *y = ((const place *)state)->y;
}

static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context;
    (void)state;
    ferry_text_add(out, directions[move % 8].name);
}

static bool read_place(ferry_context *context, const grid_map *map, const char *text, place *found)
{
    uint32_t numbers[2] = {0};
    if (models_read_numbers(context, text, "a column and a row, from 0", numbers, 2) != 2)
        return models_fail(context, "expected two numbers, X/Y: a column and a row, from 0");
    const uint32_t x = numbers[0];
    const uint32_t y = numbers[1];
    if (x >= (uint32_t)map->width || y >= (uint32_t)map->height)
        return models_fail(context, "%u/%u is off the map, which runs from 0/0 to %d/%d", x, y,
                           (int)map->width - 1, (int)map->height - 1);
    *found = (place){(int16_t)x, (int16_t)y};
    return grid_at(map, found->x, found->y) != GRID_BLOCKED ||
           models_fail(context, "the cell %u/%u is blocked", x, y);
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    read_place(context, &((const grid_rules *)context->data)->map, text, state);
}

static int32_t view_start(int32_t centre, int32_t view, int32_t whole)
{
    int32_t first = centre - view / 2 < whole - view ? centre - view / 2 : whole - view;
    return first > 0 ? first : 0;
}

static ferry_piece piece_at(const grid_rules *rules, const place *walker, int32_t x, int32_t y)
{
    if (x == walker->x && y == walker->y)
        return (ferry_piece){.shape = FERRY_SHAPE_DISC, .colour = FERRY_BLUE, .text = "@"};
    if (x == rules->to.x && y == rules->to.y)
        return (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_GREEN, .text = "X"};
    if (grid_at(&rules->map, x, y) == GRID_BLOCKED)
        return (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_GREY, .text = "#"};
    if (grid_at(&rules->map, x, y) == GRID_WATER)
        return (ferry_piece){.shape = FERRY_SHAPE_BLOCK, .colour = FERRY_SKY, .text = "~"};
    return (ferry_piece){0};
}

static void draw(ferry_context *context, const void *state, ferry_board *out)
{
    const grid_rules *rules = context->data;
    const place *walker = state;
    int32_t left = view_start(walker->x, VIEW_WIDTH, rules->map.width);
    int32_t top = view_start(walker->y, VIEW_HEIGHT, rules->map.height);
    out->columns = (uint32_t)(rules->map.width < VIEW_WIDTH ? rules->map.width : VIEW_WIDTH);
    out->rows = (uint32_t)(rules->map.height < VIEW_HEIGHT ? rules->map.height : VIEW_HEIGHT);
    out->flags = FERRY_BOARD_FINE | FERRY_BOARD_LINES | FERRY_BOARD_ON_REQUEST;
    for (uint32_t row = 0; row < out->rows; row++)
        for (uint32_t column = 0; column < out->columns; column++) {
            ferry_piece piece = piece_at(rules, walker, left + (int32_t)column, top + (int32_t)row);
            piece.column = column;
            piece.row = row;
            if (piece.text[0]) ferry_board_add(out, &piece);
        }
}

static bool find_open_cell(const grid_map *map, bool last, place *found)
{
    int32_t count = map->width * map->height;
    for (int32_t i = 0; i < count; i++) {
        int32_t cell = last ? count - 1 - i : i;
        *found = (place){(int16_t)(cell % map->width), (int16_t)(cell / map->width)};
        if (map->cells[cell] != GRID_BLOCKED) return true;
    }
    return false;
}

/* `queried` is the end that a scenario gives, or NULL. */
static bool read_end(ferry_setup *setup, const grid_rules *rules, const char *name,
                     const char *queried, place *end)
{
    const grid_map *map = &rules->map;
    const char *text = queried ? queried : ferry_setup_text(setup, name);
    ferry_context trial = {0};
    if (!text && !find_open_cell(map, strcmp(name, "to") == 0, end))
        return models_fail(setup->context, "the map has no open cell");
    if (text && !read_place(&trial, map, text, end))
        return queried ? models_fail(setup->context, "%s: %.300s", rules->query.place,
                                     trial.error.message)
                       : models_fail(setup->context, "%s: %.300s; the form is from=0/0,to=5/3",
                                     name, trial.error.message);
    ferry_setup_settle(setup, name, models_phrase(setup, "%d/%d", end->x, end->y));
    return true;
}

static bool read_source(ferry_setup *setup, grid_rules *rules)
{
    const ferry_model_options *options = setup->options;
    if (grid_is_scenario(options)) return grid_read_scenario(setup, &rules->query, &rules->map);
    if (ferry_setup_given(setup, "level"))
        return models_fail(setup->context, "level picks a query from a .scen file");
    const char *name = options->source_name ? options->source_name : "the map";
    if (!options->source)
        return grid_read_map(setup, name, small_map, strlen(small_map), &rules->map);
    return grid_read_map(setup, name, options->source, options->source_size, &rules->map);
}

static void describe(ferry_context *context, ferry_fields *out)
{
    ferry_fields_number(out, "level", ((const grid_rules *)context->data)->query.number);
}

static void create(ferry_setup *setup, ferry_model *model)
{
    grid_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !read_source(setup, rules) ||
        !read_end(setup, rules, "from", rules->query.from, &rules->from) ||
        !read_end(setup, rules, "to", rules->query.to, &rules->to))
        return;
    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_ADMISSIBLE | FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(place),
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Grid map (%dx%d, to %d/%d)", (int)rules->map.width,
                               (int)rules->map.height, rules->to.x, rules->to.y),
        .legend = "A state is the walker's column and row, counted from 0 at the top left.",
        .format_state = format_state,
        .parse_state = parse_state,
        .format_move = format_move,
        .draw = draw,
        .locate = locate,
        .rank = rank,
        .rank_count = (uint64_t)rules->map.width * (uint64_t)rules->map.height,
        .cost_scale = STRAIGHT,
        .estimate = estimate,
        .describe = rules->query.number ? describe : NULL,
    };
}

static const ferry_param params[] = {
    {"from", NULL, "where the walker starts, as X/Y; by default the first open cell"},
    {"to", NULL, "the goal, as X/Y; by default the last open cell"},
    {"level", NULL, "which query of a .scen file, counted from 1; by default each in turn"},
    {0},
};

static const char *const extensions[] = {".map", ".scen", NULL};

const ferry_model_type grid_type = {
    .size = sizeof grid_type,
    .flags = FERRY_TYPE_SHAPED_BY_STATE, /* so that each query opens a model of its own */
    .name = "grid",
    .version = 1,
    .summary = "The cheapest walk across a grid; it opens Moving AI .map and .scen files",
    .state_notation = "The walker's column and row, from 0 at the top left: 3/1.",
    .move_notation = "A compass direction: N, NE, E and so on. Diagonals cost 1.414.",
    .params = params,
    .extensions = extensions,
    .create = create,
};
