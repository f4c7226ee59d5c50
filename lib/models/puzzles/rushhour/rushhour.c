/* The rules of Rush Hour. There is no estimate: the spaces are small, and the hard boards are those
 * on which counting blockers tells little, so breadth-first search is the fastest way. */
#include "rushhour.h"

#include "models/bundled.h"

#define DEFAULT_BOARD "BBCCCDooEEEDAAFoGHooFIGHJKKIGHJLLoMM"

static void start(ferry_context *context, void *state)
{
    const rush_rules *rules = context->data;
    memcpy(state, &rules->start, sizeof rules->start);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const rush_rules *rules = context->data;
    bool is_out = rules->solved >> rush_load(state) % RUSH_ARRANGEMENTS & 1;
    return is_out ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

/* Which slides are open cannot be predicted, so they are gathered without a branch. */
static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const rush_rules *rules = context->data;
    const uint32_t digits = rush_load(state);
    const rush_slide *slides[RUSH_LANES];
    uint64_t filled = 0;
    for (uint32_t i = 0, rest = digits; i < RUSH_LANES; i++, rest /= RUSH_ARRANGEMENTS) {
        slides[i] = rules->lanes[i].slides[rest % RUSH_ARRANGEMENTS];
        filled |= rules->lanes[i].filled[rest % RUSH_ARRANGEMENTS];
    }

    const rush_slide *open[RUSH_LANES * RUSH_SLIDES];
    size_t count = 0;
    for (uint32_t i = 0; i < RUSH_LANES; i++)
        for (uint32_t j = 0; j < RUSH_SLIDES; j++) {
            open[count] = &slides[i][j];
            count += !(slides[i][j].path & filled);
        }
    for (size_t i = 0; i < count; i++) {
        uint32_t next = digits + open[i]->change;
        ferry_emit(out, open[i]->move, 1, &next, sizeof next);
    }
}

/* Nothing ever passes a wall, or a vehicle that lies along the same row. */
static const char *why_dead(ferry_context *context, const void *state)
{
    const rush_rules *rules = context->data;
    const blocks_grid grid = rush_board(rules, state);
    const ferry_piece car = rush_outline(&grid, rules->red);
    const char *row = grid.cells + (size_t)car.row * grid.width;
    for (uint32_t column = car.column + car.width; column < grid.width; column++)
        if (row[column] == BLOCKS_WALL ||
            (row[column] == row[column - 1] && row[column] != BLOCKS_EMPTY))
            return "a wall or a vehicle in the red car's own row bars the exit";
    return NULL;
}

static void settle_lanes(ferry_setup *setup, const rush_rules *rules)
{
    char text[RUSH_LANES * RUSH_SIDE + 1] = "";
    for (size_t i = 0; i < RUSH_LANES; i++) {
        const rush_lane *lane = &rules->lanes[i];
        size_t place = i < RUSH_SIDE ? lane->first : i * RUSH_SIDE;
        memcpy(text + place, lane->lines[0].cells, RUSH_SIDE);
    }
    ferry_setup_settle(setup, "lanes", text);
}

static void create(ferry_setup *setup, ferry_model *model)
{
    const char *text = setup->options ? setup->options->state : NULL;
    ferry_context reading = {0};
    blocks_grid grid = {.width = RUSH_SIDE, .height = RUSH_SIDE};
    rush_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !blocks_read_target(setup, &rules->red)) return;
    if (!rush_read(&reading, text ? text : DEFAULT_BOARD, &grid, &rules->red)) {
        models_fail(setup->context, "bad state: %s (a state looks like \"%s\")",
                    reading.error.message, DEFAULT_BOARD);
        return;
    }
    rules->width = grid.width;
    rules->height = grid.height;
    const char red[] = {rules->red, '\0'};
    ferry_setup_settle(setup, "target", rules->red == BLOCKS_TARGET ? NULL : red);

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE | FERRY_MODEL_ANY_START,
        .state_size = sizeof rules->start,
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = "Rush Hour",
        .legend = models_phrase(
            setup,
            "The red car %s must reach the right edge; a move is a vehicle and a distance, "
            "with plus for right or down.",
            red),
        .format_state = rush_format_state,
        .parse_state = rush_parse_state,
        .format_move = rush_format_move,
        .draw = rush_draw,
        .why_dead = why_dead,
        .deal = rush_deal,
        .mutate = rush_mutate,
    };
    if (grid.width != RUSH_SIDE || grid.height != RUSH_SIDE) {
        rush_use_fleet(setup, rules, &grid, model);
        return;
    }
    rush_build_lanes(rules, &grid);
    settle_lanes(setup, rules);
}

static const ferry_param params[] = {
    {"target", NULL, "the red car; if not given, whichever of A, X, R and 1 is in the exit's row"},
    {0},
};

const ferry_model_type rushhour_type = {
    .size = sizeof rushhour_type,
    .flags = FERRY_TYPE_SHAPED_BY_STATE,
    .name = "rushhour",
    .version = 1,
    .summary = "Slide cars and trucks along their lanes until the red car can leave",
    .state_notation =
        "The cells by rows, which may be split by /: o or . is empty, x a wall, A the "
        "red car, and another letter another vehicle: " DEFAULT_BOARD ".",
    .move_notation = "A vehicle and how far it goes, with plus for right or down: A+2, B-1.",
    .params = params,
    .create = create,
};
