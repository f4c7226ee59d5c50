/* The rules of Klotski, for pieces of any shape on a board of up to 64 cells. */
#include "klotski.h"

#include "models/bundled.h"

#include <inttypes.h>
#include <stdio.h>

#define HUARONG_DAO "BAAC/BAAC/DEEF/DGHF/I..J"

static void start(ferry_context *context, void *state)
{
    const klotski_rules *rules = context->data;
    memcpy(state, rules->start, rules->count);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const klotski_rules *rules = context->data;
    return *(const uint8_t *)state == rules->goal ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

/* The corners at which a piece covers only free cells. */
static uint64_t corners_within(const klotski_slot *slot, uint64_t free_cells)
{
    uint64_t corners = slot->corners;
    for (uint64_t rest = slot->shape; rest; rest &= rest - 1)
        corners &= free_cells >> blocks_first(rest);
    return corners;
}

/* Gives a piece a new corner, and keeps it in order among its like. */
static void place(const klotski_slot *slot, uint8_t *corners, uint32_t at, uint8_t corner)
{
    for (; at > slot->first_alike && corners[at - 1] > corner; at--) corners[at] = corners[at - 1];
    for (; at + 1 < slot->end_alike && corners[at + 1] < corner; at++)
        corners[at] = corners[at + 1];
    corners[at] = corner;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const klotski_rules *rules = context->data;
    const uint8_t *corners = state;
    const uint32_t width = rules->ground.width;
    uint64_t gaps = rules->floor;
    for (uint32_t i = 0; i < rules->count; i++) gaps ^= rules->slots[i].shape << corners[i];

    for (uint32_t i = 0; i < rules->count; i++) {
        const klotski_slot *slot = &rules->slots[i];
        uint64_t here = blocks_bit(corners[i]);
        uint64_t fits = corners_within(slot, gaps | slot->shape << corners[i]) & ~here;
        uint64_t targets = blocks_beside(here, fits, width, rules->left_edge);
        if (rules->whole_path) targets = blocks_flood(targets, fits, width, rules->left_edge);
        for (uint32_t lead = blocks_first(slot->shape); targets; targets &= targets - 1) {
            uint32_t corner = blocks_first(targets);
            ferry_move move = (corners[i] + lead) * KLOTSKI_FROM_UNIT + corner + lead;
            place(slot, ferry_emit(out, move, 1, corners, rules->count), i, (uint8_t)corner);
        }
    }
}

static void canonical(ferry_context *context, void *state)
{
    const klotski_rules *rules = context->data;
    const uint8_t *corners = state;
    const uint32_t width = rules->ground.width;
    uint8_t image[KLOTSKI_MOST_PIECES];
    /* The slots not yet filled sort last. */
    memset(image, UINT8_MAX, sizeof image);
    for (uint32_t i = 0; i < rules->count; i++) {
        const klotski_slot *slot = &rules->slots[i];
        uint32_t corner = corners[i] + width - slot->width - 2 * (corners[i] % width);
        place(&rules->slots[slot->mirror], image, slot->mirror, (uint8_t)corner);
    }
    if (memcmp(image, state, rules->count) < 0) memcpy(state, image, rules->count);
}

static const char *why_dead(ferry_context *context, const void *state)
{
    const klotski_rules *rules = context->data;
    uint64_t reach = blocks_flood(blocks_bit(*(const uint8_t *)state),
                                  corners_within(rules->slots, rules->floor), rules->ground.width,
                                  rules->left_edge);
    return reach & blocks_bit(rules->goal) ? NULL
                                           : "the walls alone keep the piece to free from the goal";
}

static uint32_t bottom_middle(const klotski_rules *rules)
{
    uint32_t last = BLOCKS_MOST_CELLS - 1;
    while (!(rules->slots[0].corners & blocks_bit(last))) last--;
    return last - (last % rules->ground.width + 1) / 2;
}

static bool read_goal(ferry_setup *setup, klotski_rules *rules)
{
    const char *text = ferry_setup_text(setup, "goal");
    const uint32_t width = rules->ground.width;
    const uint32_t lead = blocks_first(rules->slots[0].shape);
    uint32_t cell = bottom_middle(rules) + lead;
    const char *cursor = text;
    if (text && (!klotski_scan_cell(rules, &cursor, &cell) || scan_peek(&cursor)))
        return models_fail(setup->context, "goal must be a cell from a1 to %c%u, not \"%s\"",
                           (char)('a' + width - 1), rules->ground.height, text);
    const char *name = models_phrase(setup, "%c%u", (char)('a' + cell % width), cell / width + 1);
    if (cell < lead || !(corners_within(rules->slots, rules->floor) & blocks_bit(cell - lead)))
        return models_fail(
            setup->context,
            "the piece to free does not fit at the goal, %s; give another with goal=", name);
    rules->goal = (uint8_t)(cell - lead);
    ferry_setup_settle(setup, "goal", name);
    return true;
}

static void settle_pieces(ferry_setup *setup, const klotski_rules *rules)
{
    char text[(KLOTSKI_MOST_PIECES + 2) * sizeof "/ffffffffffffffff"];
    int used = snprintf(text, sizeof text, "%ux%u/%" PRIx64, rules->ground.width,
                        rules->ground.height, rules->floor);
    for (uint32_t i = 0; i < rules->count; i++)
        used +=
            snprintf(text + used, sizeof text - (size_t)used, "/%" PRIx64, rules->slots[i].shape);
    ferry_setup_settle(setup, "layout", text);
}

static void describe(ferry_context *context, ferry_fields *out)
{
    const klotski_rules *rules = context->data;
    ferry_fields_text(out, "metric", rules->whole_path ? "pieces" : "steps");
}

static void create(ferry_setup *setup, ferry_model *model)
{
    const char *text = setup->options ? setup->options->state : NULL;
    klotski_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !blocks_read_target(setup, &rules->target)) return;
    ferry_setup_settle(setup, "target", NULL); /* the layout tells it */
    rules->has_goal = ferry_setup_given(setup, "goal");
    ferry_context reading = {0};
    if (!klotski_read(&reading, text ? text : HUARONG_DAO, rules)) {
        models_fail(setup->context, "bad state: %s (a state looks like \"%s\")",
                    reading.error.message, HUARONG_DAO);
        return;
    }
    rules->whole_path = ferry_setup_choice(setup, "metric", "steps|pieces") == 1;
    if (!read_goal(setup, rules)) return;
    settle_pieces(setup, rules);

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
        .state_size = rules->count,
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = rules->whole_path ? "Klotski (piece moves)" : "Klotski (steps)",
        .legend = models_phrase(
            setup,
            "Piece %c must reach the goal; a move takes a piece's first cell from one "
            "place to another, with a1 at the top left.",
            klotski_target(rules)),
        .format_state = klotski_format_state,
        .parse_state = klotski_parse_state,
        .format_move = klotski_format_move,
        .parse_move = klotski_parse_move,
        .draw = klotski_draw,
        .canonical = klotski_find_mirrors(rules) ? canonical : NULL,
        .why_dead = why_dead,
        .describe = describe,
    };
}

static const ferry_param params[] = {
    {"metric", "steps", "what one move is: steps, of one cell, or pieces, along any path"},
    {"target", NULL, "the piece to free; if not given, the largest"},
    {"goal", NULL, "where its first cell must go, such as b4; if not given, the bottom middle"},
    {0},
};

const ferry_model_type klotski_type = {
    .size = sizeof klotski_type,
    .flags = FERRY_TYPE_SHAPED_BY_STATE,
    .name = "klotski",
    .version = 1,
    .summary = "Slide blocks of any shape until the big one reaches the exit: Huarong Dao",
    .state_notation = "Rows split by /, with a letter or a digit for each piece, . for "
                      "a gap and x for a wall: " HUARONG_DAO ".",
    .move_notation = "Where a piece's first cell is and where it goes, with a1 at the top left: "
                     "b4-b5.",
    .params = params,
    .create = create,
};
