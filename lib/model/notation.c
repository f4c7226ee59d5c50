/* A position's states and moves as text, both ways, with messages that show the right form. */
#include "model/position.h"

enum { MOST_MOVES_LISTED = 24 };

static const char *finish(const ferry_position *position, const ferry_text *text,
                          ferry_error *error)
{
    if (model_ok(position->ctx) && !text->failed) return text_string(text);
    model_report(position->ctx, error);
    return NULL;
}

static ferry_text *begin(const ferry_position *position, ferry_text *text)
{
    text_begin(text, position->ctx->memory);
    return text;
}

const char *ferry_position_text(const ferry_position *position, ferry_error *error)
{
    ferry_text *text = begin(position, &position->output->state);
    model_format_state(position->ctx, position->now.state, text);
    return finish(position, text, error);
}

const char *ferry_position_label(const ferry_position *position, ferry_error *error)
{
    model_context *ctx = position->ctx;
    ferry_text *text = begin(position, &position->output->label);
    if (ctx->model.format_label)
        ctx->model.format_label(&ctx->context, position->now.state, text);
    else
        model_format_state(ctx, position->now.state, text);
    return finish(position, text, error);
}

const char *ferry_position_move_name(const ferry_position *position, ferry_move move,
                                     ferry_error *error)
{
    ferry_text *text = begin(position, &position->output->move);
    uint32_t index = 0;
    if (position_is_idle(position, move))
        model_format_move(position->ctx, position->now.state, move, text);
    else if (position_index_of(position, move, &index) &&
             !position_name_move(position, index, text))
        context_lack_memory(&position->ctx->context);
    return finish(position, text, error);
}

static int hex_digit(char character)
{
    if (character >= '0' && character <= '9') return character - '0';
    int letter = (character | 0x20) - 'a';
    return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

/* The default notation. It cannot tell whether the bytes make a state that the rules allow. */
static void parse_hex(model_context *ctx, const char *text, unsigned char *state)
{
    size_t digits = 0;
    for (; *text && digits / 2 < ctx->model.state_size && hex_digit(*text) >= 0; text++, digits++)
        state[digits / 2] = (unsigned char)(state[digits / 2] << 4 | hex_digit(*text));
    if (*text || digits == 0 || digits != 2 * state_length(ctx, state))
        ferry_fail(&ctx->context, FERRY_BAD_INPUT, "expected its bytes in hexadecimal");
}

static void add_example_state(ferry_position *position, ferry_error *error)
{
    model_context *ctx = position->ctx;
    ferry_text example = {0};
    text_begin(&example, ctx->memory);
    if (state_load(ctx, position->trial.state, NULL) &&
        model_format_state(ctx, position->trial.state, &example))
        error_append(error, " (a state looks like \"%s\")", text_string(&example));
    model_recover(ctx);
    text_free(&example);
}

ferry_code ferry_position_parse(ferry_position *position, const char *text, ferry_error *error)
{
    model_context *ctx = position->ctx;
    void *state = memset(position->trial.state, 0, ctx->model.state_size);
    if (ctx->model.parse_state)
        ctx->model.parse_state(&ctx->context, text, state);
    else
        parse_hex(ctx, text, state);
    if (model_ok(ctx)) return ferry_position_set(position, state, error);
    ferry_code code = model_report(ctx, error);
    if (code != FERRY_BAD_INPUT || !error) return code;
    error_set(error, code, "bad state \"%.*s\": %s", error_quote_length(text), text,
              error->message);
    add_example_state(position, error);
    return code;
}

typedef struct move_match {
    uint32_t count;
    ferry_move move;
} move_match;

/* An exact name wins; otherwise every move whose name is alike is counted. */
static bool match_names(const ferry_position *position, const char *name, ferry_text *candidate,
                        move_match *match)
{
    for (uint32_t i = 0; i < ferry_position_move_count(position); i++) {
        ferry_move move = ferry_position_move(position, i)->move;
        if (!position_name_move(position, i, candidate)) return false;
        if (strcmp(text_string(candidate), name) == 0) {
            *match = (move_match){1, move};
            return true;
        }
        if (text_alike(text_string(candidate), name)) *match = (move_match){match->count + 1, move};
    }
    return true;
}

static bool match_other_spelling(const ferry_position *position, const char *name,
                                 move_match *match)
{
    model_context *ctx = position->ctx;
    if (ctx->model.parse_move &&
        ctx->model.parse_move(&ctx->context, position->now.state, name, &match->move))
        match->count = moves_find(&position->now.successors, match->move) <
                           ferry_position_move_count(position) ||
                       position_is_idle(position, match->move);
    return model_ok(ctx);
}

static void add_legal_moves(const ferry_position *position, ferry_error *error)
{
    uint32_t count = ferry_position_move_count(position);
    if (count == 0) {
        ferry_turn turn = position->now.turn;
        error_append(error, "; no moves are left%s",
                     turn == FERRY_END_SOLVED ? ", as the puzzle is solved"
                     : turn == FERRY_END_LOST ? ", as the puzzle is lost"
                                              : "");
    }
    for (uint32_t i = 0; i < count && i < MOST_MOVES_LISTED; i++) {
        const char *name =
            ferry_position_move_name(position, ferry_position_move(position, i)->move, NULL);
        error_append(error, "%s%s", i ? ", " : "; the legal moves are ", name ? name : "?");
    }
    if (count > MOST_MOVES_LISTED) error_append(error, ", ...");
}

ferry_code ferry_position_find_move(const ferry_position *position, const char *name,
                                    ferry_move *move, ferry_error *error)
{
    move_match match = {0};
    ferry_text candidate = {0}; /* its own buffer, as `name` may lie in the position's */
    bool ok = match_names(position, name, &candidate, &match) &&
              (match.count || match_other_spelling(position, name, &match));
    text_free(&candidate);
    if (!ok) return model_report(position->ctx, error);
    if (match.count == 1) {
        *move = match.move;
        return FERRY_OK;
    }
    error_set(error, FERRY_BAD_INPUT, "\"%.*s\" %s", error_quote_length(name), name,
              match.count ? "could be more than one move" : "is not a legal move");
    const char *state = ferry_position_text(position, NULL);
    if (state) error_append(error, " from %.*s", error_quote_length(state), state);
    add_legal_moves(position, error);
    return FERRY_BAD_INPUT;
}
