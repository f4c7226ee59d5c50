/* The rules of Sokoban. The metric decides what a move is: a push, with the walk before it free, or
 * a single step. Every legal move is offered; estimate.c knows which are hopeless. */
#include "sokoban.h"

#include "models/bundled.h"

static void start(ferry_context *context, void *state)
{
    const sokoban_rules *rules = context->data;
    memcpy(state, rules->start, sokoban_state_size(rules));
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *boxes = (const sokoban_cell *)state + 1;
    bool is_solved = memcmp(boxes, rules->goals, rules->boxes * sizeof *boxes) == 0;
    return is_solved ? FERRY_END_SOLVED : FERRY_TURN_FIRST;
}

/* Boxes are alike, so an atom is a cell that holds one, and not a place in the sorted state. */
static size_t atoms(ferry_context *context, const void *state, ferry_atom *out, size_t room)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *cells = state;
    for (size_t i = 0; i <= rules->boxes && i < room; i++)
        out[i] = i == 0 ? (ferry_atom){rules->floor, cells[0]} : (ferry_atom){cells[i], 1};
    return 1 + (size_t)rules->boxes;
}

static int64_t count_boxes_on_goals(ferry_context *context, const void *state)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *cells = state;
    int64_t count = 0;
    for (uint32_t i = 1; i <= rules->boxes; i++) count += rules->squares[cells[i]].is_goal;
    return count;
}

/* Pushes the box at state[slot] to a cell, keeping the boxes in order. */
static void push(const sokoban_rules *rules, sokoban_cell *state, uint32_t slot, sokoban_cell to)
{
    state[0] = state[slot];
    for (; slot > 1 && state[slot - 1] > to; slot--) state[slot] = state[slot - 1];
    for (; slot < rules->boxes && state[slot + 1] < to; slot++) state[slot] = state[slot + 1];
    state[slot] = to;
}

static void emit_pushes(const sokoban_rules *rules, const void *state, bool prunes,
                        ferry_moves *out)
{
    const sokoban_cell *cells = state;
    sokoban_marks marks;
    sokoban_mark_boxes(rules, cells, &marks);
    sokoban_walk(rules, cells[0], &marks);
    bool in_corral[SOKOBAN_MOST_FLOOR];
    prunes = prunes && sokoban_find_corral(rules, &marks, in_corral);
    for (uint32_t slot = 1; slot <= rules->boxes; slot++) {
        if (prunes && !in_corral[cells[slot]]) continue;
        const sokoban_cell *next = rules->squares[cells[slot]].next;
        for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
            if (marks.at[next[sokoban_opposite(way)]] != SOKOBAN_WALKED ||
                marks.at[next[way]] == SOKOBAN_BLOCKED)
                continue;
            ferry_move move = (ferry_move)cells[slot] * SOKOBAN_WAYS + way;
            push(rules, ferry_emit(out, move, 1, state, sokoban_state_size(rules)), slot,
                 next[way]);
        }
    }
}

static void expand_pushes(ferry_context *context, const void *state, ferry_moves *out)
{
    emit_pushes(context->data, state, false, out);
}

static void expand_urgent_pushes(ferry_context *context, const void *state, ferry_moves *out)
{
    emit_pushes(context->data, state, true, out);
}

/* Where in the state the box on a cell is, or 0. */
static uint32_t slot_of(const sokoban_rules *rules, const sokoban_cell *state, sokoban_cell cell)
{
    uint32_t slot = rules->boxes;
    while (slot > 0 && state[slot] != cell) slot--;
    return slot;
}

static void expand_steps(ferry_context *context, const void *state, ferry_moves *out)
{
    const sokoban_rules *rules = context->data;
    const sokoban_cell *cells = state;
    for (uint32_t way = 0; way < SOKOBAN_WAYS; way++) {
        sokoban_cell ahead = rules->squares[cells[0]].next[way];
        if (ahead == rules->floor) continue;
        sokoban_cell beyond = rules->squares[ahead].next[way];
        uint32_t slot = slot_of(rules, cells, ahead);
        if (slot && (beyond == rules->floor || slot_of(rules, cells, beyond))) continue;
        sokoban_cell *next = ferry_emit(out, way, 1, state, sokoban_state_size(rules));
        next[0] = ahead;
        if (slot) push(rules, next, slot, beyond);
    }
}

static const char *metric_of(const sokoban_rules *rules)
{
    return rules->counts_steps ? "moves" : "pushes";
}

static void describe(ferry_context *context, ferry_fields *out)
{
    const sokoban_rules *rules = context->data;
    if (rules->number) ferry_fields_number(out, "level", rules->number);
    ferry_fields_text(out, "metric", metric_of(rules));
    ferry_fields_part(out, "lurd", "");
}

static const char *make_title(ferry_setup *setup, const sokoban_rules *rules, const char *name)
{
    const char *level = rules->number ? models_phrase(setup, " level %u", rules->number) : "";
    const char *named = name && *name ? models_phrase(setup, ": %s", name) : "";
    return models_phrase(setup, "Sokoban%s%s (fewest %s)", level, named, metric_of(rules));
}

static void create(ferry_setup *setup, ferry_model *model)
{
    sokoban_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules) return;
    bool steps = rules->counts_steps = ferry_setup_choice(setup, "metric", "pushes|moves") == 1;
    const char *name = NULL;
    if (!sokoban_read_level(setup, rules, &name) || !sokoban_measure(setup, rules)) return;

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_UNIT_COST | FERRY_MODEL_ADMISSIBLE | FERRY_MODEL_THREAD_SAFE,
        .state_size = (uint32_t)sokoban_state_size(rules),
        .data = rules,
        .start = start,
        .status = status,
        .expand = steps ? expand_steps : expand_pushes,
        .title = make_title(setup, rules, name),
        .legend = "@ is the player, $ a box and . a goal; + and * are the two on a goal.",
        .format_state = sokoban_format_state,
        .parse_state = sokoban_parse_state,
        .format_move = sokoban_format_move,
        .parse_move = steps ? sokoban_parse_step : NULL,
        .draw = sokoban_draw,
        .canonical = steps ? NULL : sokoban_canonical,
        .estimate = sokoban_estimate,
        .why_dead = sokoban_why_dead,
        .describe = describe,
        .describe_move = sokoban_describe_move,
        .candidates = steps ? NULL : expand_urgent_pushes,
        .atoms = atoms,
        .progress = count_boxes_on_goals,
        .format_level = sokoban_format_level,
    };
    if (!steps) sokoban_use_bits_if_small(rules, model);
    sokoban_use_dealing(setup, rules, model);
}

static const ferry_param params[] = {
    {"level", "1", "which level of the file, counted from 1"},
    {"metric", "pushes", "what to count as a move, and so to have fewest of: pushes or moves"},
    {"room", NULL, "for generate: width x height with the walls; by default the level's own"},
    {"boxes", NULL, "for generate: how many; by default as many as the level has"},
    {0},
};

/* ferry::request turns an .slc file into XSB. */
static const char *const extensions[] = {".xsb", ".sok", ".slc", ".txt", NULL};

const ferry_model_type sokoban_type = {
    .size = sizeof(ferry_model_type),
    .flags = FERRY_TYPE_SHAPED_BY_STATE,
    .name = "sokoban",
    .version = 1,
    .summary = "Push every box onto a goal, in a level from an XSB, SOK or SLC file",
    .state_notation =
        "The rows in XSB letters, split by |: #####|#@$.#|#####. # is a wall, @ the "
        "player, $ a box, . a goal, + and * the two on a goal, and a space or - floor.",
    .move_notation =
        "A push names the box's row and column, from 1, and the way: r2c3-right. With "
        "metric=moves a move is one step: left, up, right or down, or its first letter.",
    .params = params,
    .extensions = extensions,
    .create = create,
};
