/* The rules of sliding tiles at a byte a cell, which suits any size; packed.c has faster ones
 * for small boards. Parity proves a board dead. */
#include "tiles.h"

#include "base/random.h"
#include "models/bundled.h"

enum { SCRAMBLE_MOVES = 35 }; /* odd, so that the scramble cannot end at the goal */

static uint32_t difference(uint32_t a, uint32_t b)
{
    return a > b ? a - b : b - a;
}

static uint32_t steps_between(const tiles_rules *rules, uint32_t a, uint32_t b)
{
    return difference(a / rules->width, b / rules->width) +
           difference(a % rules->width, b % rules->width);
}

static uint32_t blank_cell(const uint8_t *tiles)
{
    uint32_t cell = 0;
    while (tiles[cell] != 0) cell++;
    return cell;
}

/* A fixed walk from the goal that never steps straight back. */
static void start(ferry_context *context, void *state)
{
    const tiles_rules *rules = context->data;
    uint8_t tiles[TILES_MOST_CELLS] = {0};
    tiles_unpack(rules, rules->goal, tiles);
    uint32_t blank = rules->home[0];
    uint32_t previous = blank;
    uint32_t random = 1;
    for (uint32_t moves = 0; moves < SCRAMBLE_MOVES;) {
        random = random * 1664525 + 1013904223;
        const tiles_neighbours *around = &rules->neighbours[blank];
        uint32_t cell = around->cells[(random >> 16) % around->count];
        if (cell == previous) continue;
        tiles[blank] = tiles[cell];
        tiles[cell] = 0;
        previous = blank;
        blank = cell;
        moves++;
    }
    tiles_pack(rules, tiles, state);
}

/* A random walk that never steps straight back. */
static void scramble(ferry_context *context, const void *from, uint32_t moves,
                     random_stream *random, ferry_text *out)
{
    const tiles_rules *rules = context->data;
    uint8_t tiles[TILES_MOST_CELLS] = {0};
    uint8_t state[TILES_MOST_CELLS] = {0};
    tiles_unpack(rules, from, tiles);
    for (uint32_t blank = blank_cell(tiles), previous = blank; moves;) {
        const tiles_neighbours *around = &rules->neighbours[blank];
        const uint32_t cell = around->cells[random_below(random, around->count)];
        if (cell == previous) continue;
        tiles[blank] = tiles[cell];
        tiles[cell] = 0;
        previous = blank;
        blank = cell;
        moves--;
    }
    tiles_pack(rules, tiles, state);
    tiles_format_state(context, state, out);
}

/* From nearly solved to well mixed. */
static void deal(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    (void)state;
    const tiles_rules *rules = context->data;
    random_stream random = {seed};
    const uint32_t least = 4U << random_below(&random, 5);
    scramble(context, rules->goal, least + random_below(&random, least), &random, out);
}

static void mutate(ferry_context *context, const void *state, uint64_t seed, ferry_text *out)
{
    random_stream random = {seed};
    scramble(context, state, 1 + random_below(&random, 8), &random, out);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const tiles_rules *rules = context->data;
    return memcmp(state, rules->goal, rules->cells) == 0 ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const tiles_rules *rules = context->data;
    const uint8_t *tiles = state;
    uint32_t blank = blank_cell(tiles);
    const tiles_neighbours *around = &rules->neighbours[blank];
    for (uint32_t i = 0; i < around->count; i++) {
        uint8_t tile = tiles[around->cells[i]];
        uint8_t *next = ferry_emit(out, tile, 1, tiles, rules->cells);
        next[blank] = tile;
        next[around->cells[i]] = 0;
    }
}

/* A move swaps two cells and takes the blank one step, so the count of pairs out of order and the
 * blank's distance from home change parity together. At the goal both are zero. */
static const char *why_dead(ferry_context *context, const void *state)
{
    const tiles_rules *rules = context->data;
    uint8_t tiles[TILES_MOST_CELLS] = {0};
    tiles_unpack(rules, state, tiles);
    uint32_t parity = steps_between(rules, blank_cell(tiles), rules->home[0]);
    for (uint32_t cell = 0; cell < rules->cells; cell++)
        for (uint32_t earlier = 0; earlier < cell; earlier++)
            parity += rules->home[tiles[earlier]] > rules->home[tiles[cell]];
    return parity % 2 ? rules->dead_reason : NULL;
}

/* Returns what the title says of the goal, or NULL after failing. A goal that `blank` can give is
 * settled as that, so that it has one identity. */
static const char *read_goal(ferry_setup *setup, const tiles_rules *rules, uint8_t *goal)
{
    const char *text = ferry_setup_text(setup, "goal");
    bool blank_first = ferry_setup_choice(setup, "blank", "first|last") == 0;
    ferry_context reading = {0};
    if (text && !tiles_read(&reading, rules, text, goal))
        models_fail(setup->context, "bad goal: %s", reading.error.message);
    if (text && ferry_setup_given(setup, "blank"))
        models_fail(setup->context, "give either goal or blank, not both");
    if (setup->context->error.code) return NULL;
    if (text) blank_first = goal[0] == 0;

    uint8_t in_order[TILES_MOST_CELLS];
    for (uint32_t cell = 0; cell < rules->cells; cell++)
        in_order[cell] = (uint8_t)(blank_first ? cell : (cell + 1) % rules->cells);
    if (!text) memcpy(goal, in_order, rules->cells);
    const char *other =
        memcmp(goal, in_order, rules->cells) != 0 ? tiles_phrase(setup, rules, goal) : NULL;
    ferry_setup_settle(setup, "goal", other);
    ferry_setup_settle(setup, "blank", other ? NULL : blank_first ? "first" : "last");
    if (other) return models_phrase(setup, ", to %s", other);
    return blank_first ? ", blank first" : "";
}

static void fill_tables(tiles_rules *rules, const uint8_t *goal)
{
    for (uint32_t cell = 0; cell < rules->cells; cell++) rules->home[goal[cell]] = (uint8_t)cell;
    tiles_pack(rules, goal, rules->goal);

    for (uint32_t cell = 0; cell < rules->cells; cell++) {
        tiles_neighbours *around = &rules->neighbours[cell];
        for (uint32_t other = 0; other < rules->cells; other++) {
            uint32_t steps = steps_between(rules, cell, other);
            if (steps == 1) around->cells[around->count++] = (uint8_t)other;
            if (goal[other] != 0) rules->distance[cell][goal[other]] = (uint8_t)steps;
        }
    }
}

static void create(ferry_setup *setup, ferry_model *model)
{
    tiles_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !tiles_read_size(setup, rules)) return;
    uint8_t goal[TILES_MOST_CELLS] = {0};
    const char *goal_in_title = read_goal(setup, rules, goal);
    if (!goal_in_title) return;
    fill_tables(rules, goal);
    rules->dead_reason = models_phrase(setup,
                                       "the tiles' parity differs from that of the goal %s, and no "
                                       "move can change it; goal= sets another goal",
                                       tiles_phrase(setup, rules, goal));

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_ADMISSIBLE | FERRY_MODEL_THREAD_SAFE |
                 FERRY_MODEL_FEW_CYCLES,
        .state_size = rules->cells,
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Sliding tiles (%ux%u%s)", rules->width, rules->height,
                               goal_in_title),
        .legend = "A state lists the tiles by rows, with 0 for the blank; a move names the tile "
                  "that slides.",
        .format_state = tiles_format_state,
        .parse_state = tiles_parse_state,
        .draw = tiles_draw,
        .why_dead = why_dead,
        .deal = deal,
        .mutate = mutate,
    };
    if (rules->cells > TILES_MOST_PACKED) {
        tiles_use_conflicts(rules, model);
        return;
    }
    tiles_use_packed(rules, model);
    if (rules->home[0] == 0 || rules->home[0] == rules->cells - 1)
        tiles_use_patterns(setup, rules, model);
}

static const ferry_param params[] = {
    {"size", "3x3", "width x height, each from 2 to 6; a state gives its own size"},
    {"blank", "last", "where the blank is in the goal: first or last"},
    {"goal", NULL, "any other goal, written as a state: 1 2 3/8 0 4/7 6 5"},
    {0},
};

const ferry_model_type tiles_type = {
    .size = sizeof tiles_type,
    .flags = FERRY_TYPE_SHAPED_BY_STATE,
    .name = "tiles",
    .version = 1,
    .summary = "Slide numbered tiles into order: the 8-puzzle, the 15-puzzle and their kin",
    .state_notation = "The tiles by rows, with 0 for the blank: 1 2 3 4 5 6 7 0 8. Rows may be "
                      "split by /, which gives the size of a board that is not square.",
    .move_notation = "The number of the tile that slides: 8.",
    .params = params,
    .create = create,
};
