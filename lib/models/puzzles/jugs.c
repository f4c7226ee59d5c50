/* Water jugs: fill, empty and pour until some jug holds the target. A state is one uint32_t a jug.
 * A move's code is its source and its destination, either of which may be the well. */
#include "models/bundled.h"
#include "models/support.h"

#include <stdio.h>

enum {
    MOST_JUGS = 64,
    LARGEST_JUG = 1000000,
    WELL = MOST_JUGS,
    SOURCE_CODE = 256,
    TALLEST_PICTURE = 5 /* in cells; larger jugs are scaled down */
};

typedef struct jugs_rules {
    uint32_t count;
    uint32_t target;
    uint32_t largest;
    uint32_t sizes[MOST_JUGS];
} jugs_rules;

static uint32_t level(const void *state, size_t jug)
{
    uint32_t amount;
    memcpy(&amount, (const char *)state + jug * sizeof amount, sizeof amount);
    return amount;
}

static void set_level(void *state, size_t jug, uint32_t amount)
{
    memcpy((char *)state + jug * sizeof amount, &amount, sizeof amount);
}

static void start(ferry_context *context, void *state)
{
    (void)context, (void)state; /* the zeroed bytes are empty jugs */
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const jugs_rules *rules = context->data;
    for (uint32_t jug = 0; jug < rules->count; jug++)
        if (level(state, jug) == rules->target) return FERRY_END_SOLVED;
    return FERRY_TURN_FIRST;
}

/* Pours until the source is dry or the destination is full, if that changes anything. */
static void emit_pour(const jugs_rules *rules, const void *state, uint32_t from, uint32_t to,
                      ferry_moves *out)
{
    uint32_t water = from == WELL ? UINT32_MAX : level(state, from);
    uint32_t room = to == WELL ? UINT32_MAX : rules->sizes[to] - level(state, to);
    uint32_t amount = water < room ? water : room;
    if (from == to || amount == 0) return;
    void *next = ferry_emit(out, from * SOURCE_CODE + to, 1, state, rules->count * sizeof amount);
    if (from != WELL) set_level(next, from, water - amount);
    if (to != WELL) set_level(next, to, level(state, to) + amount);
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const jugs_rules *rules = context->data;
    for (uint32_t jug = 0; jug < rules->count; jug++) emit_pour(rules, state, WELL, jug, out);
    for (uint32_t jug = 0; jug < rules->count; jug++) emit_pour(rules, state, jug, WELL, out);
    for (uint32_t from = 0; from < rules->count; from++)
        for (uint32_t to = 0; to < rules->count; to++) emit_pour(rules, state, from, to, out);
}

static uint64_t rank(ferry_context *context, const void *state)
{
    const jugs_rules *rules = context->data;
    uint64_t number = 0;
    for (uint32_t jug = 0; jug < rules->count; jug++)
        number = number * (rules->sizes[jug] + 1) + level(state, jug);
    return number;
}

static uint32_t common_divisor(uint32_t a, uint32_t b)
{
    while (b != 0) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static const char *why_dead(ferry_context *context, const void *state)
{
    const jugs_rules *rules = context->data;
    if (rules->target > rules->largest) return "no jug is large enough to hold the target";
    uint32_t divisor = 0;
    for (uint32_t jug = 0; jug < rules->count; jug++)
        divisor = common_divisor(common_divisor(divisor, rules->sizes[jug]), level(state, jug));
    if (common_divisor(divisor, rules->target) == divisor) return NULL;
    return "the sizes and the amounts share a factor that the target lacks";
}

/* ---- Words and pictures ---- */

static void format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const jugs_rules *rules = context->data;
    for (uint32_t jug = 0; jug < rules->count; jug++) {
        if (jug > 0) ferry_text_add_char(out, '/');
        ferry_text_add_int(out, level(state, jug));
    }
}

static void parse_state(ferry_context *context, const char *text, void *state)
{
    const jugs_rules *rules = context->data;
    uint32_t amounts[MOST_JUGS] = {0};
    uint32_t count =
        models_read_numbers(context, text, "a whole amount of water", amounts, MOST_JUGS);
    if (count != rules->count)
        models_fail(context, "it has %u amount%s for %u jug%s", count, models_plural(count),
                    rules->count, models_plural(rules->count));
    for (uint32_t jug = 0; jug < rules->count; jug++) {
        if (amounts[jug] > rules->sizes[jug])
            models_fail(context, "jug %u holds only %u", jug + 1, rules->sizes[jug]);
        set_level(state, jug, amounts[jug]);
    }
}

static void format_jug(uint32_t jug, ferry_text *out)
{
    if (jug == WELL) return;
    ferry_text_add_char(out, '-');
    ferry_text_add_int(out, jug + 1);
}

static void format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context, (void)state;
    uint32_t from = move / SOURCE_CODE;
    uint32_t to = move % SOURCE_CODE;
    ferry_text_add(out, from == WELL ? "fill" : to == WELL ? "empty" : "pour");
    format_jug(from, out);
    format_jug(to, out);
}

/* Rounded up, so that a little water still shows. */
static uint32_t cells_for(const jugs_rules *rules, uint32_t amount)
{
    if (rules->largest <= TALLEST_PICTURE) return amount;
    return (amount * TALLEST_PICTURE + rules->largest - 1) / rules->largest;
}

/* Each jug is a column of water and air, over its amount and its size. */
static void draw(ferry_context *context, const void *state, ferry_board *out)
{
    const jugs_rules *rules = context->data;
    uint32_t base = cells_for(rules, rules->largest);
    out->columns = rules->count;
    out->rows = base + 1;
    out->flags = FERRY_BOARD_ON_REQUEST;
    out->legend = "Under each jug are its water and its size.";
    for (uint32_t jug = 0; jug < rules->count; jug++) {
        uint32_t height = cells_for(rules, rules->sizes[jug]);
        uint32_t water = cells_for(rules, level(state, jug));
        ferry_piece air = {jug, base - height, 1, height - water, FERRY_SHAPE_BLOCK, FERRY_GREY,
                           "."};
        ferry_piece fill = {jug, base - water, 1, water, FERRY_SHAPE_BLOCK, FERRY_SKY, "~"};
        ferry_piece caption = {.column = jug, .row = base};
        models_label(&caption, "%u/%u", level(state, jug), rules->sizes[jug]);
        if (air.height > 0) ferry_board_add(out, &air);
        if (fill.height > 0) ferry_board_add(out, &fill);
        ferry_board_add(out, &caption);
    }
}

/* ---- The type ---- */

static bool read_sizes(ferry_setup *setup, jugs_rules *rules)
{
    const char *text = ferry_setup_text(setup, "sizes");
    rules->count =
        models_read_numbers(&(ferry_context){0}, text ? text : "", "", rules->sizes, MOST_JUGS);
    if (rules->count > MOST_JUGS)
        return models_fail(setup->context, "sizes lists %u jugs, and the most is %d", rules->count,
                           MOST_JUGS);
    bool valid = rules->count > 0;
    for (uint32_t jug = 0; jug < rules->count; jug++) {
        valid = valid && rules->sizes[jug] >= 1 && rules->sizes[jug] <= LARGEST_JUG;
        if (rules->sizes[jug] > rules->largest) rules->largest = rules->sizes[jug];
    }
    return valid || models_fail(setup->context,
                                "sizes must be whole numbers from 1 to %d split by /, as in "
                                "sizes=3/5, not \"%s\"",
                                LARGEST_JUG, text ? text : "");
}

static const char *settle_sizes(ferry_setup *setup, const jugs_rules *rules)
{
    char text[MOST_JUGS * sizeof "/1000000"] = "";
    for (uint32_t jug = 0; jug < rules->count; jug++) {
        size_t used = strlen(text);
        (void)snprintf(text + used, sizeof text - used, "%s%u", jug ? "/" : "", rules->sizes[jug]);
    }
    const char *sizes = models_phrase(setup, "%s", text);
    ferry_setup_settle(setup, "sizes", sizes);
    return sizes;
}

static void create(ferry_setup *setup, ferry_model *model)
{
    jugs_rules rules = {0};
    if (!read_sizes(setup, &rules)) return;
    const char *sizes = settle_sizes(setup, &rules);
    rules.target = (uint32_t)ferry_setup_int(setup, "target", 1, LARGEST_JUG);
    uint64_t rank_count = 1;
    for (uint32_t jug = 0; jug < rules.count; jug++)
        rank_count = models_product(rank_count, rules.sizes[jug] + 1);

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_THREAD_SAFE,
        .state_size = (uint32_t)(rules.count * sizeof(uint32_t)),
        .data = models_keep(setup, &rules, sizeof rules),
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Water jugs (%s, target %u)", sizes, rules.target),
        .legend = "A state gives the water in each jug, in order.",
        .format_state = format_state,
        .parse_state = parse_state,
        .format_move = format_move,
        .draw = draw,
        .rank = rank_count ? rank : NULL,
        .rank_count = rank_count,
        .why_dead = why_dead,
    };
}

static const ferry_param params[] = {
    {"sizes", "3/5", "what each jug holds, split by /: up to 64 jugs of 1 to 1000000"},
    {"target", "4", "the amount to measure out, from 1 to 1000000"},
    {0},
};

const ferry_model_type jugs_type = {
    .size = sizeof jugs_type,
    .name = "jugs",
    .version = 1,
    .summary = "Measure out an amount of water with unmarked jugs",
    .state_notation = "The water in each jug, split by /: 0/5.",
    .move_notation = "What to do, and to which jugs, counted from 1: fill-1, empty-2, pour-1-2.",
    .params = params,
    .create = create,
};
