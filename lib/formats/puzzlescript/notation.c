/* States and moves as text, and as pictures.
 *
 * A state's text is its board. The little that a board cannot show follows it in words: "won" or
 * "playing" where the board suggests the opposite, and "checkpoint" with a second board. */
#include "model.h"

#include "base/error.h"
#include "base/text.h"
#include "base/utf8.h"

static const char *const input_names[PS_INPUTS] = {"up", "left", "down", "right", "action", "tick"};

static bool same_boards(const ps_model *model, const uint64_t *a, const uint64_t *b)
{
    return memcmp(a, b, model->game.objects.count * model->level.grid.words * sizeof *a) == 0;
}

/* A level is won only by a turn, so its start may meet the conditions and still be unsolved. */
static bool looks_won(ferry_context *context, const ps_position *position)
{
    const ps_model *model = context->data;
    const ps_program *program = &model->program;
    ps_machine *machine = &((ps_scratch *)context->scratch)->machine;
    if (same_boards(model, position->board, model->start.board)) return model->start.won;
    if (ps_conditions_hold(&model->game, program->grid, position->board)) return true;
    if (!(program->commands & PS_WIN)) return false;
    ps_machine_load(machine, position);
    for (size_t i = 0; i < program->instructions.count; i++) {
        const ps_instruction *each = &program->instructions.items[i];
        if (each->commands & PS_WIN && model->game.rules.items[each->source].late &&
            ps_instruction_matches(machine, each))
            return true;
    }
    return false;
}

void ps_format_state(ferry_context *context, const void *state, ferry_text *out)
{
    const ps_model *model = context->data;
    const ps_position *position = ps_unpack_state(context, state);
    if (!position) return;
    ps_write_board(&model->level, position->board, out);
    if (position->won != looks_won(context, position))
        ferry_text_add(out, position->won ? " won" : " playing");
    if (position->saved && !(model->start.saved &&
                             same_boards(model, position->checkpoint, model->start.checkpoint))) {
        ferry_text_add(out, " checkpoint ");
        ps_write_board(&model->level, position->checkpoint, out);
    }
}

static bool take_word(const char **text, const char *word)
{
    while (text_is_space(**text)) ++*text;
    size_t length = strcspn(*text, " \t\r\n");
    if (!text_span_alike(*text, length, word)) return false;
    *text += length;
    return true;
}

bool ps_read_state(const ps_level *level, const char *text, ps_position *position,
                   ps_outcome *outcome, ferry_error *error)
{
    text = ps_read_board(level, text, position->board, error);
    if (!text) return false;
    *outcome = PS_AS_IT_LOOKS;
    if (take_word(&text, "won"))
        *outcome = PS_SAID_WON;
    else if (take_word(&text, "playing"))
        *outcome = PS_SAID_PLAYING;
    position->saved = take_word(&text, "checkpoint");
    if (position->saved) text = ps_read_board(level, text, position->checkpoint, error);
    if (!text) return false;
    return take_word(&text, "") ||
           !error_set(error, FERRY_BAD_INPUT, "level %u has %u rows, so \"%.*s\" is too much",
                      (unsigned)level->number, (unsigned)level->grid.height,
                      error_quote_length(text), text);
}

static bool fits(ferry_context *context, const uint64_t *board)
{
    const ps_model *model = context->data;
    uint32_t object = ps_packing_misfit(&model->packing, board);
    return object == PS_NONE ||
           !error_set(&context->error, FERRY_BAD_INPUT,
                      "no play of level %u can leave \"%.60s\" like this",
                      (unsigned)model->level.number, model->game.objects.items[object].name);
}

void ps_parse_state(ferry_context *context, const char *text, void *state)
{
    const ps_model *model = context->data;
    ps_scratch *scratch = context->scratch;
    ps_position read = scratch->position;
    ps_outcome outcome = PS_AS_IT_LOOKS;
    if (ps_read_state(&model->level, text, &read, &outcome, &context->error) &&
        fits(context, read.board) && (!read.saved || fits(context, read.checkpoint))) {
        read.won = outcome == PS_AS_IT_LOOKS ? looks_won(context, &read) : outcome == PS_SAID_WON;
        if (!read.saved) read.checkpoint = model->start.checkpoint;
        read.saved = (read.saved || model->start.saved) && model->has_checkpoints && !read.won;
        ps_pack_state(context, &read, state);
    }
    ps_forget_position(model, scratch);
}

void ps_format_move(ferry_context *context, const void *state, ferry_move move, ferry_text *out)
{
    (void)context, (void)state;
    ferry_text_add(out, input_names[move % PS_INPUTS]);
}

/* By its name, or its first letter. */
int32_t ps_parse_move(ferry_context *context, const void *state, const char *text, ferry_move *move)
{
    (void)context, (void)state;
    for (*move = 0; *move < PS_INPUTS; ++*move)
        if (text_alike(text, input_names[*move]) || text_span_alike(input_names[*move], 1, text))
            return 1;
    return 0;
}

/* Without colour, a cell is its legend character, or else the initial of its topmost object. */
static ferry_piece piece_for(const ps_level *level, const uint64_t *board, uint32_t cell,
                             const ps_object *topmost)
{
    ferry_piece piece = {.column = cell / level->grid.height, .row = cell % level->grid.height};
    const ps_glyph *glyph = ps_glyph_at(level, board, cell);
    if (glyph)
        memcpy(piece.text, glyph->text, sizeof glyph->text);
    else if (topmost)
        memcpy(piece.text, topmost->name, utf8_first(topmost->name).length);
    return piece;
}

void ps_draw(ferry_context *context, const void *state, ferry_board *out)
{
    const ps_model *model = context->data;
    const ps_game *game = &model->game;
    const ps_grid *grid = &model->level.grid;
    const ps_position *position = ps_unpack_state(context, state);
    if (!position) return;
    out->columns = grid->width;
    out->rows = grid->height;
    out->flags = FERRY_BOARD_FINE;
    out->cell_pixels = PS_SPRITE_SIDE;
    uint32_t backdrop[PS_SPRITE_SIDE * PS_SPRITE_SIDE];
    for (size_t i = 0; i < COUNT_OF(backdrop); i++) backdrop[i] = game->backdrop;
    for (uint32_t cell = 0; cell < grid->cells; cell++) {
        uint32_t column = cell / grid->height, row = cell % grid->height;
        const ps_object *topmost = NULL;
        ferry_board_add_sprite(out, column, row, backdrop);
        for (size_t layer = 0; layer < game->layers.count; layer++) {
            const id_list *objects = &model->program.layers[layer];
            for (size_t i = 0; i < objects->count; i++) {
                if (!ps_has(PS_PLANE(grid, position->board, objects->items[i]), cell)) continue;
                topmost = &game->objects.items[objects->items[i]];
                ferry_board_add_sprite(out, column, row, topmost->pixels);
            }
        }
        ferry_piece piece = piece_for(&model->level, position->board, cell, topmost);
        ferry_board_add(out, &piece);
    }
}
