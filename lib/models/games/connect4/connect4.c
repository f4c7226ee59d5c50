/* Connect Four: the rules. */
#include "connect4.h"

#include "models/bundled.h"

static void start(ferry_context *context, void *state)
{
    const connect4_rules *rules = context->data;
    memcpy(state, &rules->bottom, sizeof rules->bottom);
}

static ferry_turn status(ferry_context *context, const void *state)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    if (connect4_has_line(board.theirs) || !(board.tops & rules->cells)) return FERRY_END_OVER;
    return connect4_first_moves(board) ? FERRY_TURN_FIRST : FERRY_TURN_SECOND;
}

static void expand(ferry_context *context, const void *state, ferry_moves *out)
{
    const connect4_rules *rules = context->data;
    connect4_board board = connect4_load(state);
    uint64_t playable = board.tops & rules->cells;
    for (uint32_t column = 0; column < rules->width; column++) {
        uint64_t cell = playable & connect4_column(column);
        uint64_t next = connect4_after(board, cell);
        if (cell) ferry_emit(out, column + 1, 1, &next, sizeof next);
    }
}

static double payoff(ferry_context *context, const void *state)
{
    (void)context;
    connect4_board board = connect4_load(state);
    if (!connect4_has_line(board.theirs)) return 0;
    return connect4_first_moves(board) ? -1 : 1;
}

/* Compilers make one instruction of this. */
static uint64_t reverse_bytes(uint64_t word)
{
    word = (word & 0x00FF00FF00FF00FFU) << 8 | (word >> 8 & 0x00FF00FF00FF00FFU);
    word = (word & 0x0000FFFF0000FFFFU) << 16 | (word >> 16 & 0x0000FFFF0000FFFFU);
    return word << 32 | word >> 32;
}

static void canonical(ferry_context *context, void *state)
{
    const connect4_rules *rules = context->data;
    uint64_t word;
    memcpy(&word, state, sizeof word);
    uint64_t mirrored = reverse_bytes(word) >> (CONNECT4_MOST_COLUMNS - rules->width) * STEP_ACROSS;
    uint64_t least = mirrored < word ? mirrored : word;
    memcpy(state, &least, sizeof least);
}

static bool read_size(ferry_setup *setup, connect4_rules *rules)
{
    const char *text = ferry_setup_text(setup, "size");
    bool is_read = scan_size(text, &rules->width, &rules->height);
    if (!is_read || rules->width < CONNECT4_LEAST_SIDE || rules->width > CONNECT4_MOST_COLUMNS ||
        rules->height < CONNECT4_LEAST_SIDE || rules->height > CONNECT4_MOST_ROWS)
        return models_fail(setup->context,
                           "size must be columns x rows, from 4x4 to 8x7, not \"%.40s\"", text);
    ferry_setup_settle(setup, "size", models_phrase(setup, "%ux%u", rules->width, rules->height));
    return true;
}

static void lay_out(connect4_rules *rules)
{
    uint32_t middle = rules->width / 2;
    for (uint32_t i = 0; i < CONNECT4_MOST_COLUMNS && i < rules->width; i++) {
        rules->bottom |= connect4_cell(i, 0);
        rules->centre_first[i] = (uint8_t)(i % 2 ? middle - (i + 1) / 2 : middle + i / 2);
    }
    rules->cells = rules->bottom * ((1U << rules->height) - 1);
    rules->follower_rows = rules->cells & IN_EVERY_COLUMN(rules->height % 2 ? 0x55 : 0xAA);
}

static void create(ferry_setup *setup, ferry_model *model)
{
    connect4_rules *rules = ferry_setup_allocate(setup, sizeof *rules);
    if (!rules || !read_size(setup, rules)) return;
    lay_out(rules);
    const bool o_is_first = marks_o_is_first(setup, false);
    rules->letters = marks_letters(o_is_first);

    *model = (ferry_model){
        .size = sizeof *model,
        .flags = FERRY_MODEL_GAME | FERRY_MODEL_ACYCLIC | FERRY_MODEL_UNIT_COST |
                 FERRY_MODEL_THREAD_SAFE,
        .state_size = sizeof(uint64_t),
        .data = rules,
        .start = start,
        .status = status,
        .expand = expand,
        .title = models_phrase(setup, "Connect Four (%ux%u)", rules->width, rules->height),
        .legend =
            models_phrase(setup, "%c moves first, and a move names a column, from 1 on the left.",
                          rules->letters[0]),
        .player_names = {o_is_first ? "O" : "X", o_is_first ? "X" : "O"},
        .format_state = connect4_format_state,
        .parse_state = connect4_parse_state,
        .draw = connect4_draw,
        .canonical = canonical,
        .payoff = payoff,
        .payoff_limit = 1,
        .evaluate = connect4_evaluate,
        .bounds = connect4_bounds,
        .candidates = connect4_candidates,
    };
}

static const ferry_param params[] = {
    {"size", "7x6", "columns x rows, from 4x4 to 8x7"},
    {"first", NULL, "who moved first, x or o; if not given, x"},
    {0},
};

const ferry_model_type connect4_type = {
    .size = sizeof connect4_type,
    .name = "connect4",
    .version = 1,
    .summary = "Connect Four: two players drop discs into columns, and race to four in a row",
    .state_notation = "The columns played so far, such as 4455; or the rows from the top, split by "
                      "/, with X, O and a dot for an empty cell.",
    .move_notation = "The column to drop a disc into, from 1 on the left.",
    .params = params,
    .create = create,
};
