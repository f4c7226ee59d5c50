/* The board, a character a cell: each fighter with a health bar, the intent, and the cards. */
#include "duel.h"

#include <stdarg.h>
#include <stdio.h>

enum { COLUMNS = 100, MARGIN = 14, BAR = 20, COST_COLUMN = 8, NOTE_COLUMN = 60 };

typedef struct pen {
    ferry_board *board;
    uint32_t column, row;
    ferry_colour colour;
} pen;

static void put_piece(pen *at, ferry_piece piece)
{
    piece.column = at->column;
    piece.row = at->row;
    piece.colour = at->colour;
    at->column += piece.width;
    if (piece.width && at->column <= COLUMNS) ferry_board_add(at->board, &piece);
}

/* A piece holds only a short text, so each word is one. */
static PRINTF_ARGS(2, 3) void print(pen *at, const char *format, ...)
{
    char line[COLUMNS + 1];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (const char *word = line; *word; word += *word == ' ', at->column++) {
        ferry_piece piece = {.width = (uint32_t)strcspn(word, " ")};
        models_label(&piece, "%.*s", (int)piece.width, word);
        word += piece.width;
        put_piece(at, piece);
    }
}

static void new_line(pen *at, uint32_t column, ferry_colour colour)
{
    *at = (pen){at->board, column, at->row + 1, colour};
}

static void draw_conditions(const duel *game, int side, pen *at)
{
    const duel_fighter *fighter = &game->now.fighters[side];
    at->colour = FERRY_ORANGE;
    if (side == FOE && game->rules->enemy == INFERNO_LORD)
        print(at, "[%s]", duel_phase_names[game->now.phase]);
    if (side == FOE && duel_rage(game)) print(at, "[rage %d]", duel_rage(game));
    at->colour = FERRY_PURPLE;
    for (duel_effect effect = STUNNED; effect < EFFECTS; effect++)
        if (fighter->turns[effect])
            print(at, "[%s %d]", duel_effect_names[effect], fighter->turns[effect]);
}

static void draw_fighter(const duel *game, int side, pen *at)
{
    const duel_fighter *fighter = &game->now.fighters[side];
    const uint32_t full = (uint32_t)duel_full_health(game, side);
    const uint32_t filled = (fighter->health * (uint32_t)BAR + full - 1) / full;
    at->colour = side == HERO ? FERRY_GREEN : FERRY_RED;
    print(at, "%s", game->rules->builds[side].name);
    at->column = MARGIN;
    put_piece(at, (ferry_piece){.width = filled, .shape = FERRY_SHAPE_BLOCK, .text = "#"});
    at->colour = FERRY_GREY;
    put_piece(at, (ferry_piece){.width = BAR - filled, .text = "."});
    at->colour = FERRY_INK;
    print(at, " %d/%u", fighter->health, full);
    new_line(at, MARGIN, FERRY_INK);
    print(at, "attack %d  armour %d  energy %d ", duel_attack(game, side), duel_armour(game, side),
          fighter->energy);
    draw_conditions(game, side, at);
}

static void draw_card(const duel *game, uint32_t card, pen *at)
{
    const duel_skill *row = duel_skill_of(game, card);
    const bool ready = duel_is_ready(game, HERO, card);
    new_line(at, 0, ready ? FERRY_SKY : FERRY_GREY);
    print(at, ready ? "%s" : "(%s)", row->name);
    at->column = COST_COLUMN + 1;
    at->colour = ready ? FERRY_INK : FERRY_GREY;
    print(at, "%d", row->cost);
    at->column = MARGIN;
    print(at, "%s", duel_action_phrase(game, duel_intend(game, HERO, card)).text);
    if (at->column < NOTE_COLUMN) at->column = NOTE_COLUMN;
    if (row->uses) print(at, "%d left", row->uses - game->now.used[card]);
    if (game->now.cooldowns[card]) print(at, "back in %d", game->now.cooldowns[card]);
}

void duel_draw(ferry_context *context, const void *state, ferry_board *out)
{
    enum { FIGHTERS_ROWS = 6, CARDS_ROWS = 2 + CARD_REST };
    const duel game = duel_load(context, state);
    const bool shows_cards = game.now.stage == STAGE_PLAY && !duel_is_over(&game);
    out->columns = COLUMNS;
    out->rows = FIGHTERS_ROWS + (shows_cards ? CARDS_ROWS : 0);
    out->flags = FERRY_BOARD_FINE | FERRY_BOARD_ON_REQUEST;

    pen at = {.board = out};
    draw_fighter(&game, FOE, &at);
    new_line(&at, 0, FERRY_YELLOW);
    if (!duel_is_over(&game)) {
        print(&at, "  intends");
        at.column = MARGIN;
        print(&at, "%s", duel_intent_phrase(&game).text);
    }
    at.row++;
    new_line(&at, 0, FERRY_INK);
    draw_fighter(&game, HERO, &at);
    if (!shows_cards) return;
    at.row++;
    new_line(&at, 0, FERRY_GREY);
    print(&at, "card    cost");
    for (uint32_t card = CARD_STRIKE; card <= CARD_REST; card++) draw_card(&game, card, &at);
}
